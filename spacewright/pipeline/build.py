"""`build`: from a workspace's sources to its candidate.

The candidate is written once, at the end. Until then every answer rests in its engine's cache,
so a build that is stopped, or waits for an exchange, leaves the workspace as it was.
"""

from dataclasses import dataclass, field
from pathlib import Path

from spacewright.engines.base import Engine
from spacewright.engines.choose import Model, open_engine
from spacewright.errors import SpacewrightError
from spacewright.pipeline.assign import assign_references, at_hand, fill_open_cells, open_modules
from spacewright.pipeline.decision_log import accepted, record_fills
from spacewright.pipeline.discover import find_table
from spacewright.pipeline.folding import caught_up
from spacewright.pipeline.ingest import Library
from spacewright.pipeline.merge import merge, unused_additions
from spacewright.pipeline.new_choices import adopt_new_choices
from spacewright.pipeline.roster import RECOMPUTED, call_roll
from spacewright.pipeline.scope import left_out, sources_of
from spacewright.pipeline.start import starting_point
from spacewright.pipeline.summarize import summarize
from spacewright.pipeline.workspace import Workspace
from spacewright.progress import Progress
from spacewright.schemas.answers import Question, Summary
from spacewright.schemas.apply import apply
from spacewright.schemas.base import digest
from spacewright.schemas.candidate import Candidate
from spacewright.schemas.edits import AddMethod, DropMethod, Edit, SetTask
from spacewright.schemas.method import State
from spacewright.schemas.sources import Fingerprint
from spacewright.schemas.text import counted, some
from spacewright.schemas.usage import Usage


@dataclass(frozen=True)
class Built:
    state: State
    """The candidate with the decisions made so far. In a dry run, as it stood before."""
    usage: Usage
    """What the build spent, or in a dry run would spend."""
    questions: tuple[Question, ...] = ()
    failed: dict[str, str] = field(default_factory=dict)
    """The methods that the engine gave no answer for, and why. The next build asks again."""


def build(
    directory: str | Path,
    *,
    model: Model = None,
    start_from: str | Path | None = None,
    fresh: bool = False,
    keep_space: bool = False,
    dry_run: bool = False,
    progress: Progress | None = None,
) -> Built:
    """Read, summarise, merge and assign whatever is new in `directory`; write the candidate."""
    workspace, engine = Workspace(directory), open_engine(model)
    with workspace.lock():
        start = starting_point(
            workspace, engine.record, start_from, fresh=fresh, keep_space=keep_space
        )
        run = _Build(workspace, engine, progress or Progress(), *start)
        run.take_in_sources()
        if keep_space:
            run.require_sources()
        if dry_run:
            return Built(run.state, run.estimate())
        before = run.state.space
        run.summarize()
        run.merge(keep_space=keep_space)
        run.assign()
        if not run.failed:
            run.state = apply(run.state, unused_additions(before, run.state))
        return run.finish()


class _Build:
    def __init__(
        self,
        workspace: Workspace,
        engine: Engine,
        progress: Progress,
        candidate: Candidate,
        summaries: dict[str, Summary],
    ) -> None:
        self.workspace, self.engine, self.progress = workspace, engine, progress
        self.state, self.ledger, self.summaries = candidate.state, candidate.ledger, summaries
        self.library = Library(progress)
        found = sources_of(workspace)
        if unlisted := left_out(workspace, found):
            fix = "a row in the table" if find_table(workspace.root) else "a place in papers/"
            progress.note(f"Left out: {some(unlisted)}. A reference needs {fix}.")
        self.sources = {s.id: s for s in found if s.id not in self.ledger.excluded}
        self.questions = [q for q in self.ledger.questions if q.kind not in RECOMPUTED]
        self.failed: dict[str, str] = {}

    def take_in_sources(self) -> None:
        known = self.state.methods
        roster = call_roll(
            list(self.sources.values()),
            known,
            self.summaries,
            listed=find_table(self.workspace.root) is not None,
            library=self.library,
            progress=self.progress,
        )
        if not roster.methods:
            raise SpacewrightError(_nothing_to_build(self.workspace.root, roster.questions))
        outdated = {
            name
            for name, method in known.items()
            if name not in roster.methods or roster.methods[name].fingerprint != method.fingerprint
        }
        self.questions = [
            question
            for question in self.questions
            if not (question.methods and outdated.issuperset(question.methods))
            or question.kind in ("hand-edit", "revision", "earlier-decision", "new-choice")
        ] + roster.questions
        self.summaries = roster.summaries
        edits: list[Edit] = [DropMethod(method=name) for name in known.keys() - roster.methods]
        edits += [AddMethod(method=m) for m in roster.methods.values() if m != known.get(m.id)]
        if task := self.workspace.task().task:
            edits.append(SetTask(text=task))
        self.state = apply(self.state, edits)

    def require_sources(self) -> None:
        """Another engine's answers are given up only where they can be replaced."""
        if not self.workspace.has_candidate():
            return
        candidate = self.workspace.candidate()
        if candidate.ledger.engine.model == self.engine.record.model:
            return
        kept = accepted(self.workspace, Candidate(state=self.state, ledger=self.ledger)).state
        methods = [m for m in kept.methods.values() if m.fingerprint != Fingerprint()]
        readable = at_hand(methods, self.sources, self.library, Progress())
        if absent := [method.id for method in methods if method.id not in readable]:
            raise SpacewrightError(
                f"--keep-space would lose the answers for {counted(len(absent), 'method')} that "
                f"cannot be read here ({some(absent)}); run it where the sources are, or drop "
                "those methods in review"
            )

    def estimate(self) -> Usage:
        methods, space = self.state.methods.values(), self.state.space
        new = any(method.id not in self.summaries for method in methods)
        todo = [m for m in methods if m.id not in self.summaries or open_modules(m, space)]
        sources = at_hand(todo, self.sources, self.library, self.progress).values()
        return self.engine.estimate(self.state, map(self.library.material, sources), summarize=new)

    def summarize(self) -> None:
        todo = [method for name, method in self.state.methods.items() if name not in self.summaries]
        sources = at_hand(todo, self.sources, self.library, self.progress)
        answers = summarize(
            self.state.space.task, sources, self.engine, self.library, self.progress
        )
        self.summaries |= answers.given
        self.failed |= answers.failed
        if answers.failed and not self.summaries:
            raise SpacewrightError("no method could be summarised, for the reasons above")

    def merge(self, *, keep_space: bool) -> None:
        hashes = {name: digest(s.but(method="")) for name, s in sorted(self.summaries.items())}
        covered = set(self.ledger.merged.values())
        if keep_space:
            covered |= {hashes[name] for name in self.ledger.merged.keys() & hashes}
        # In the order of their content, so that the files' names decide nothing.
        ordered = sorted(hashes, key=lambda name: (hashes[name], name))
        new = [self.summaries[name] for name in ordered if hashes[name] not in covered]
        earlier = [self.summaries[name] for name in ordered if hashes[name] in covered]
        if new:
            self.state, questions = merge(self.state, new, earlier, self.engine, self.progress)
            self.questions += questions
            self.ledger = self.ledger.but(engine=self.engine.record)
        self.ledger = self.ledger.but(merged=hashes)

    def assign(self) -> None:
        # A method whose summary failed waits until the space has had a chance to cover it.
        ready = {name: m for name, m in self.state.methods.items() if name not in self.failed}
        answers = assign_references(
            self.state.but(methods=ready),
            self.sources,
            self.summaries,
            self.engine,
            self.library,
            self.progress,
        )
        self.failed |= answers.failed
        if assigned := answers.given.values():
            placed = [AddMethod(method=method) for method in assigned]
            adopted = adopt_new_choices(self.state.space, assigned)
            self.state = apply(self.state, [*placed, *adopted])
            self.ledger = self.ledger.but(engine=self.engine.record)

    def finish(self) -> Built:
        if not self.state.space.modules:
            raise SpacewrightError(
                f"{self.engine.record.model} found no design decisions in these sources. Add more "
                "methods, start from your own space with --from, or name a model with --model"
            )
        workspace = self.workspace
        self.questions += [
            Question(kind="unreadable", text=f"{name} got no answer: {cause}", methods=(name,))
            for name, cause in self.failed.items()
        ]
        distinct = {question.id: question for question in self.questions}.values()
        questions = tuple(sorted(distinct, key=lambda q: (q.kind, q.text, q.id)))
        candidate = Candidate(state=self.state, ledger=self.ledger.but(questions=questions))
        candidate = caught_up(workspace, candidate)
        summaries = workspace.summary_files(self.summaries.values())
        workspace.write(workspace.candidate_files(candidate) | summaries)

        state = accepted(workspace, candidate).state
        if state != self.state:  # reviewers' edits may have reopened cells
            fills = fill_open_cells(workspace, state, self.engine, self.progress)
            record_fills(workspace, fills, self.engine.record.model)
            state = accepted(workspace, candidate).state
        return Built(state, self.engine.usage, questions, self.failed)


def _nothing_to_build(root: Path, questions: list[Question]) -> str:
    if not questions:
        return (
            f"{root} holds no papers or code. Put them there, or list them in references.csv "
            f"(`spacewright init {root}` writes one)"
        )
    return f"none of the sources could be read. The first: {questions[0].text}"
