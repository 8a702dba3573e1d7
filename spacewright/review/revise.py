"""`revise`: reviewers' notes become proposed edits, with the cells that they affect reassigned."""

from dataclasses import dataclass, field
from pathlib import Path

from spacewright.engines.base import Engine
from spacewright.engines.choose import Model, open_engine
from spacewright.errors import EditError, WaitingForAnswers
from spacewright.pipeline.assign import fill_open_cells, open_modules
from spacewright.pipeline.batch import ask_each
from spacewright.pipeline.decision_log import record_fills
from spacewright.pipeline.workspace import Workspace
from spacewright.progress import Progress
from spacewright.review.queue import Queue
from spacewright.review.session import load_queue
from spacewright.schemas.answers import Question, Revision
from spacewright.schemas.apply import apply
from spacewright.schemas.decisions import Decision
from spacewright.schemas.edits import Edit, SetCell
from spacewright.schemas.method import Cell, State


@dataclass
class Revised:
    state: State
    """The accepted state, which the proposals would change."""
    filled: int = 0
    """Cells that direct edits had left open, and that now have an answer."""
    proposed: list[Question] = field(default_factory=list)
    still_open: list[tuple[str, str]] = field(default_factory=list)
    """Each note that gave no edits, and why."""


def revise(directory: str | Path, model: Model = None, progress: Progress | None = None) -> Revised:
    workspace, engine, progress = Workspace(directory), open_engine(model), progress or Progress()
    with workspace.lock():
        queue, filled = load_queue(workspace), 0
        # Only the engine that built the candidate may change it without a reviewer's yes.
        if engine.record.model == queue.candidate.ledger.engine.model:
            fills = fill_open_cells(workspace, queue.state, engine, progress)
            record_fills(workspace, fills, engine.record.model)
            filled = sum(isinstance(edit, SetCell) for edit in fills)
            queue = load_queue(workspace) if fills else queue
        result = Revised(queue.state, filled)
        _answer_notes(workspace, queue, engine, progress, result)
        if result.proposed:
            ledger = queue.candidate.ledger
            ledger = ledger.but(questions=(*ledger.questions, *result.proposed))
            workspace.write(workspace.candidate_files(queue.candidate.but(ledger=ledger)))
    return result


def _answer_notes(
    workspace: Workspace, queue: Queue, engine: Engine, progress: Progress, result: Revised
) -> None:
    open_notes = {item.closes for item in queue.items if item.kind == "note"}
    notes = {decision.id: decision for decision in queue.log if decision.id in open_notes}

    def ask(id: str) -> Revision:
        return engine.revise(queue.state, notes[id].note, notes[id].title)

    answers = ask_each("Revising", list(notes), ask, engine.concurrency, progress)
    result.still_open += [(notes[id].note, cause) for id, cause in answers.failed.items()]
    waiting = None
    for id, revision in answers.given.items():
        if not revision.edits:
            result.still_open.append((notes[id].note, revision.reason))
            continue
        try:
            after = apply(_without_gaps(queue.state), revision.edits)
            cells = fill_open_cells(workspace, after, engine, progress)
            result.proposed.append(_proposal(notes[id], revision, cells, engine.record.model))
        except EditError as error:
            result.still_open.append((notes[id].note, f"The edits do not apply: {error}"))
        except WaitingForAnswers as error:
            waiting = error  # go on, so that one round of answers serves every note
    if waiting:
        raise waiting


def _without_gaps(state: State) -> State:
    """So that a revision reassigns the cells that it affects, and no others."""
    methods = {
        name: method.but(
            cells=method.cells | {m.uid: Cell() for m in open_modules(method, state.space)}
        )
        for name, method in state.methods.items()
    }
    return state.but(methods=methods)


def _proposal(note: Decision, revision: Revision, cells: list[Edit], model: str) -> Question:
    text = f'"{note.note}" ({note.reviewer}), as edits by {model}. {revision.reason}'
    edits = (*revision.edits, *cells)
    return Question(kind="revision", text=text.strip(), edits=edits, answers=note.id)
