"""A run's steps as mapped methods, which is how `report`, `show` and `review` come to see them."""

from collections.abc import Iterable

from spacewright.explore.archive import Archive
from spacewright.explore.history import Attempt
from spacewright.papers.runs.steps import change_between
from spacewright.pipeline.mapped_store import MappedStore
from spacewright.pipeline.workspace import Workspace
from spacewright.progress import Progress
from spacewright.schemas.mapped import Mapped
from spacewright.schemas.method import Cell, Method, State
from spacewright.schemas.sources import Trial

CHOSEN = "recombine"
"""In place of an engine, for coordinates that were chosen and not read."""


def feed(workspace: Workspace, known: State, archive: Archive, attempts: Iterable[Attempt]) -> None:
    with workspace.lock():
        entries = []
        for attempt in attempts:
            entry = _mapped(known, archive, attempt)
            stored = workspace.mapped_method(entry.method.id)
            # Since it was stored, reviewers may have corrected it or a new version moved it.
            same = stored and _design(stored) == _design(entry)
            entries.append(stored.but(trial=entry.trial) if stored and same else entry)
        if any(cell.new for entry in entries for cell in entry.method.cells.values()):
            MappedStore(workspace, known, Progress()).save(entries)  # also proposes the choices
        else:
            workspace.write(workspace.mapped_files(entries))


def _design(entry: Mapped) -> object:
    return entry.method.score, entry.method.fingerprint, entry.trial.description


def _mapped(known: State, archive: Archive, attempt: Attempt) -> Mapped:
    history, space = archive.history, known.space
    settings, parent = history.settings, history.parent(attempt.plan)
    method, engine = attempt.placed, attempt.engine
    if not method:
        cells = {}
        for module_id, choice in attempt.coordinate.items():
            module = space.module(module_id)
            uid = module.choice(choice).uid
            cells[module.uid] = Cell(status="stated", choice=uid, reason="The search chose it.")
        method, engine = Method(id="", cells=cells), CHOSEN if cells else ""

    trial = Trial(
        agent=settings.proposer,
        condition=settings.preset,
        run=archive.name,
        step=attempt.step,
        better=settings.better,
        parents=(f"{archive.name}/{parent.label}",) if parent else (),
        seed=bool(attempt.plan.given),
        kept=history.improved(attempt) and attempt.step not in history.withdrawn(),
        description=attempt.description,
        change=change_between(_text(parent), _text(attempt)) if parent and _text(attempt) else "",
        audit_score=archive.held_out("audit", attempt.step),
        blind_score=archive.held_out("blind", attempt.step),
        example_scores=attempt.outcome.examples,
        design_cost=attempt.cost,
    )
    name = f"{archive.name}/{attempt.label}"
    return Mapped(
        method=method.but(id=name, name=attempt.name, score=attempt.score),
        trial=trial,
        origin=f"explore/{archive.name}/programs",
        version=space.version,
        engine=engine,
    )


def _text(attempt: Attempt) -> str:
    return attempt.program or "\n".join(f"{m}: {c}" for m, c in attempt.coordinate.items())
