"""Bringing methods that were mapped under one version to a later one."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from spacewright.errors import SpacewrightError
from spacewright.pipeline.releases import position, releases
from spacewright.pipeline.workspace import Workspace
from spacewright.schemas.apply import apply
from spacewright.schemas.diff import METHOD_EDITS
from spacewright.schemas.draft import fit
from spacewright.schemas.edits import AddChoice, Edit
from spacewright.schemas.mapped import Mapped
from spacewright.schemas.method import Cell, Method, State, cell_basis
from spacewright.schemas.release import Release
from spacewright.schemas.space import Space

BATCH = 500


def migrate(
    workspace: Workspace, mapped: Iterable[Mapped], to: str | None = None
) -> Iterator[Mapped]:
    """`mapped`, in order, as of version `to` or the newest. No file changes.

    Renames, merges and moves carry their cells along. A cell that a split, a drop or a change of
    meaning leaves in doubt is removed, which marks it for reassignment.
    """
    history = releases(workspace)
    if to is not None:
        history = history[: position(history, to) + 1] if to else []
    known = ["", *(release.version for release in history)]
    entries = iter(mapped)
    while batch := list(islice(entries, BATCH)):
        for entry in batch:
            if entry.version not in known:
                raise _out_of_reach(workspace, entry, known[-1])
        # By place, since nothing says that the ids differ.
        moving = {
            str(place): entry for place, entry in enumerate(batch) if entry.version != known[-1]
        }
        methods = _migrated(moving, history) if moving else {}
        for place, entry in enumerate(batch):
            if method := methods.get(str(place)):
                audit = {uid: check for uid, check in entry.audit.items() if uid in method.cells}
                method = method.but(id=entry.method.id)
                entry = entry.but(method=method, version=known[-1], audit=audit)
            yield entry


def adopted_choices(space: Space, history: Sequence[Edit]) -> dict[str, dict[str, str]]:
    """What became of each choice that `history` added to `space`: see `Release.adopted`.

    Reviewers may rename a proposed choice, or merge it into another, before it is ever published.
    The methods that asked for it must follow, or they would go on counting as new.
    """
    proposals = [
        (module.uid, edit.choice)
        for edit in history
        if isinstance(edit, AddChoice) and (module := space.find(edit.module))
    ]
    askers = {
        str(place): Method(id=str(place), cells={uid: Cell(status="stated", new=choice)})
        for place, (uid, choice) in enumerate(proposals)
    }
    edits = (edit for edit in history if not isinstance(edit, METHOD_EDITS))
    ended = apply(State(space=space, methods=askers), edits).methods.values()
    adopted: dict[str, dict[str, str]] = {}
    for (uid, choice), asker in zip(proposals, ended, strict=True):
        if (cell := asker.cells.get(uid)) and cell.choice:
            adopted.setdefault(uid, {})[choice.id] = cell.choice
    return adopted


def _out_of_reach(workspace: Workspace, entry: Mapped, target: str) -> SpacewrightError:
    placed = f"{entry.method.id} was mapped under version {entry.version}"
    if any(release.version == entry.version for release in releases(workspace)):
        return SpacewrightError(
            f"{placed} and cannot go back to {target or 'the candidate'}; use {entry.version} or "
            "a later version, or map it against a space file, which stores nothing"
        )
    return SpacewrightError(
        f"{placed}, which {workspace.root} does not have; "
        "run `git pull`, or delete its file in mapped/ and map it again"
    )


def _migrated(entries: dict[str, Mapped], history: list[Release]) -> dict[str, Method]:
    def placed_in(version: str) -> dict[str, Method]:
        return {key: e.method.but(id=key) for key, e in entries.items() if e.version == version}

    methods: dict[str, Method] = {}
    for earlier, later in pairwise(history):
        methods |= placed_in(earlier.version)
        if methods:
            methods = _step(State.model_construct(space=earlier.space, methods=methods), later)
    newest = history[-1].space
    return methods | {key: still_valid(method, newest) for key, method in placed_in("").items()}


def _step(state: State, release: Release) -> dict[str, Method]:
    moves = release.comparison.moved if release.comparison else ()
    corrected = {(move.method, move.module): move.after for move in moves}
    changed = {m.uid for m in release.space.modules if m != state.space.find(m.uid)}
    changed |= release.adopted.keys()
    methods = {}
    for key, method in apply(state, release.edits).methods.items():
        cells = {}
        for module in release.space.modules:
            cell = method.cells.get(module.uid)
            if cell is None:
                continue
            if cell.new and (uid := release.adopted.get(module.uid, {}).get(cell.new.id)):
                cell = fit(cell.but(choice=uid), module)
            base_now = corrected.get((cell.base, module.id))
            if cell.status == "inherited" and base_now not in (None, cell.label(module)):
                continue
            if module.uid in changed and cell.basis:
                # Its reviewers said that the new wording means the same.
                cell = cell.but(basis=cell_basis(method, module, cell))
            cells[module.uid] = cell
        methods[key] = method.but(cells=dict(sorted(cells.items())))
    return methods


def still_valid(method: Method, space: Space) -> Method:
    """No edits lead from an unpublished space: the cells stay that rest on the same words."""
    cells = {
        uid: fit(cell, module)
        for uid, cell in method.cells.items()
        if (module := space.find(uid))
        and (cell.choice is None or module.find(cell.choice))
        and cell.basis == cell_basis(method, module, cell)
    }
    return method.but(cells=cells)
