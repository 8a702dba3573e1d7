"""The logs in review/. Each has one writer and only grows, so they never conflict in git."""

import uuid
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from spacewright.errors import SpacewrightError
from spacewright.files import read_text, to_json_line
from spacewright.parsing import parse_shape
from spacewright.pipeline.disk import append_durably
from spacewright.pipeline.store import file_stem
from spacewright.pipeline.workspace import Workspace
from spacewright.schemas.answers import Question
from spacewright.schemas.candidate import Candidate
from spacewright.schemas.decisions import Decision, Log
from spacewright.schemas.describe import describe
from spacewright.schemas.edits import Edit, SetCell
from spacewright.schemas.replay import Replayed, replay

FOLDER = "review"


def read_decisions(workspace: Workspace) -> Log:
    workspace.settle()
    paths = (workspace.root / FOLDER).glob("[!.]*.jsonl")
    return Log(decision for path in sorted(paths) for decision in _read(path))


def _read(path: Path) -> list[Decision]:
    *lines, unfinished = read_text(path).split("\n")
    decisions = []
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                decisions.append(parse_shape(line, Decision, path.name))
            except SpacewrightError as error:
                cause = str(error).partition(": ")[2]
                raise SpacewrightError(
                    f"{path}, line {number} is not a decision ({cause}); "
                    "restore the file from git, or remove that line"
                ) from None
    # A kill in the middle of a write leaves part of a line, which was never acknowledged.
    with suppress(SpacewrightError):
        decisions.append(parse_shape(unfinished, Decision, path.name))
    return decisions


class Sitting:
    """One reviewer's new log. Its file appears with the first decision."""

    def __init__(self, workspace: Workspace, reviewer: str) -> None:
        self._folder = workspace.root / FOLDER
        self._stem = file_stem(reviewer.lower().replace(" ", "-"))
        self._path = self._new_path()

    def append(self, decision: Decision) -> None:
        """Returns once `decision` is on the disk."""
        if self._folder.is_symlink():
            raise SpacewrightError(f"{self._folder} is a link; replace it with a real folder")
        try:
            self._folder.mkdir(exist_ok=True)
            append_durably(self._path, to_json_line(decision))
        except OSError as error:
            # The file may now end in part of a line, and nothing may follow that.
            self._path = self._new_path()
            raise SpacewrightError(
                f"the decision was not recorded: cannot write to {self._folder}: {error.strerror}"
            ) from None

    def _new_path(self) -> Path:
        return self._folder / f"{self._stem}-{uuid.uuid4().hex[:10]}.jsonl"


def accepted(workspace: Workspace, candidate: Candidate | None = None) -> Replayed:
    candidate = candidate or workspace.candidate()
    return replay(candidate.state, read_decisions(workspace), candidate.ledger.consumed)


def record_fills(workspace: Workspace, edits: Sequence[Edit], engine: str) -> None:
    """Store an engine's answers for the cells that reviewers' edits left open."""
    if edits:
        heads = read_decisions(workspace).heads
        fill = Decision(reviewer=engine, verdict="fill", edits=tuple(edits), heads=heads)
        workspace.write({f"{FOLDER}/fill-{fill.id}.jsonl": to_json_line(fill)})


def retire_decisions(
    workspace: Workspace, candidate: Candidate
) -> tuple[tuple[str, ...], tuple[Question, ...]]:
    """To start afresh from `candidate`: the ids to mark consumed, and people's edits as proposals.

    Open notes are not retired: they are words, and may well apply to the new space.
    """
    log = read_decisions(workspace)
    standing = log.standing()
    voted = {decision.seen for decision in standing}
    answered = {q.answers for q in candidate.ledger.questions if q.id in voted}
    notes = {decision.id for decision in standing if decision.verdict == "note"} - answered
    questions: dict[str, Question] = {}
    for decision in standing:
        # An engine's cells, in a fill or an accepted revision, are not the reviewer's work.
        edits = tuple(edit for edit in decision.edits if not _is_an_engines(edit))
        if not edits or decision.verdict == "fill":
            continue
        # The title has the names as they were before the edit; the candidate may not.
        words = decision.title
        if decision.verdict != "edit":
            words = "; ".join(describe(edit, candidate.state) for edit in edits)
        text = f"Before the fresh build, {decision.reviewer} decided: {words}"
        questions.setdefault(repr(edits), Question(kind="earlier-decision", text=text, edits=edits))
    return tuple(sorted({d.id for d in log} - notes)), tuple(questions.values())


def _is_an_engines(edit: Edit) -> bool:
    return isinstance(edit, SetCell) and edit.cell is not None and edit.cell.status != "reviewer"
