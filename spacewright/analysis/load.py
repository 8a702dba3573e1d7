"""Reading workspaces, score tables and recorded runs into what the analyses need."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from spacewright.analysis.nearest import nearest_of_each
from spacewright.analysis.provenance import Tally, is_placed
from spacewright.analysis.space import cells_as_json
from spacewright.analysis.study import Entry, Ground, Labels
from spacewright.errors import SpacewrightError
from spacewright.pipeline.migrate import migrate
from spacewright.pipeline.releases import is_hand_written, releases, resolve
from spacewright.pipeline.workspace import MAPPED, Workspace
from spacewright.schemas.base import unused
from spacewright.schemas.mapped import Mapped
from spacewright.schemas.method import NEW, Method, State
from spacewright.schemas.sources import Trial
from spacewright.schemas.space import OUT_OF_SPACE, UNKNOWN
from spacewright.schemas.task import Task, finite

Choices = dict[str, dict[str | None, str]]
"""By module uid, each choice's id by its uid."""


def load(paths: Iterable[str | Path]) -> tuple[list[Ground], list[Entry], Tally]:
    grounds: dict[str, Ground] = {}
    entries: list[Entry] = []
    tally = Tally()
    given = (Path(path).expanduser() for path in paths)
    for path in {path.resolve(): path for path in given}.values():
        workspace = Workspace(path) if path.is_dir() else None
        if workspace and (state := _state(workspace)):
            ground = Ground(workspace.task(), state)
            tally.add_releases(releases(workspace))
            entries += _mapped(workspace, ground, tally)
        else:
            ground = Ground(workspace.task() if workspace else Task(name=path.stem))
            entries += _recorded(path, ground)
        ground.task = ground.task.but(name=unused(ground.task.name, grounds))
        grounds[ground.task.name] = ground
    return list(grounds.values()), entries, tally


def _state(workspace: Workspace) -> State | None:
    """The newest version, or before the first the candidate as reviewed so far."""
    if workspace.has_candidate() or releases(workspace) or is_hand_written(workspace):
        return resolve(workspace.root)[1]
    return State() if (workspace.root / MAPPED).is_dir() else None


def _mapped(workspace: Workspace, ground: Ground, tally: Tally) -> list[Entry]:
    space = ground.state.space
    choices: Choices = {m.uid: {c.uid: c.id for c in m.choices} for m in space.modules}

    def counted() -> Iterator[Mapped]:
        # Before migration, which would drop the checks of reopened cells from the error rate.
        for mapped in workspace.mapped():
            tally.add(mapped, space.version)
            yield mapped

    entries = [_entry(mapped, ground, choices) for mapped in migrate(workspace, counted())]
    rows = [entry.labels for entry in entries]
    found = nearest_of_each(rows, ground.references, ground.modules)
    for entry, nearest in zip(entries, found, strict=True):
        entry.nearest = nearest
    return entries


def _entry(mapped: Mapped, ground: Ground, choices: Choices) -> Entry:
    method = mapped.method
    paper, code = method.fingerprint.paper, method.fingerprint.code
    return Entry(
        id=method.id,
        ground=ground,
        trial=mapped.trial,
        score=finite(method.score),
        name=method.name,
        labels=_labels(method, choices) if is_placed(mapped) else (),
        out_of_space=method.out_of_space,
        sources=(paper, code, method.variant) if paper or code else None,
        cells=cells_as_json(method),
    )


def _labels(method: Method, choices: Choices) -> Labels:
    """As `Method.coordinate`, but a choice that has left an unpublished space reads as unknown."""
    if method.out_of_space:
        return (OUT_OF_SPACE,) * len(choices)
    labels = []
    for module, ids in choices.items():
        cell = method.cells.get(module)
        if cell and cell.new:
            # Reviewers may have added the choice since.
            adopted = cell.new.id in ids.values()
            labels.append(sys.intern(cell.new.id if adopted else NEW + cell.new.id))
        else:
            labels.append(ids.get(cell.choice, UNKNOWN) if cell else UNKNOWN)
    return tuple(labels)


def _recorded(path: Path, ground: Ground) -> list[Entry]:
    from spacewright.pipeline.discover import discover

    sources = discover(path)
    # A folder's own references table has scores too, but they are not an agent's.
    if not any(s.trial != Trial() or (path.is_file() and s.score is not None) for s in sources):
        raise SpacewrightError(
            f"{path} has no space yet and is no recorded run; run `spacewright build {path}`"
            if path.is_dir()
            else f"{path} holds no scores; place it with `spacewright map {path} --space DIR` "
            "and run `spacewright report DIR`"
        )
    return [Entry(source.id, ground, source.trial, finite(source.score)) for source in sources]
