"""From what a reviewer names to the edits that are stored, and what those would change."""

from collections.abc import Iterator, Sequence
from typing import Any

from spacewright.schemas.apply import apply
from spacewright.schemas.base import Shape
from spacewright.schemas.describe import describe
from spacewright.schemas.edits import AddChoice, Edit, MergeModules, SetCell
from spacewright.schemas.method import Cell, Method, State
from spacewright.schemas.space import (
    NONE,
    NONE_DEFINITION,
    UNKNOWN,
    Choice,
    Module,
    Space,
    check_id,
)

EDITS_NAMED = 4
OPEN = "(open)"
NO_CELL = "(no cell)"


def with_uids(edit: Edit, space: Space) -> Edit:
    """`edit` naming things by uid, so that it outlasts renames and its clashes can be seen."""

    def module_uid(name: str) -> str:
        found = space.find(name)
        return found.uid if found else name

    def choice_uid(name: str) -> str:
        found = module and module.find(name)
        return found.uid if found else name

    module = space.find(name) if isinstance(name := getattr(edit, "module", None), str) else None
    changes: dict[str, Any] = {}
    for field, value in edit:
        names_module = field in ("module", "after") or (field, edit.op) == ("to", "move-choice")
        if isinstance(value, Module):
            changes[field] = value.but(after=tuple(map(module_uid, value.after)))
        elif isinstance(value, Cell):
            # Whatever a person sets is marked as theirs, and no engine overwrites it.
            absent = NONE if value.status == "absent" and module and module.find(NONE) else None
            choice = value.choice or absent
            changes[field] = value.but(status="reviewer", choice=choice and choice_uid(choice))
        elif field == "choices":
            changes[field] = tuple(map(choice_uid, value))
        elif isinstance(value, str):
            if names_module or (field == "into" and isinstance(edit, MergeModules)):
                changes[field] = module_uid(value)
            elif field in ("choice", "into"):
                changes[field] = choice_uid(value)
    return edit.but(**changes)


def corrected(
    method: Method, module: Module, name: str, definition: str = "", reason: str = ""
) -> Cell:
    """`method`'s cell with another choice, and whatever evidence there is for that one."""
    cell = method.cell(module)
    if name == UNKNOWN:
        return Cell(status="reviewer", reason=reason, runner_up=cell.choice)
    choice, new = module.find(name), None
    by_paper = cell.conflict and cell.conflict.choice in (name, choice and choice.uid)
    if not choice and (definition or by_paper or name == NONE):
        new = Choice(id=check_id(name), definition=definition or NONE_DEFINITION * (name == NONE))
    uid = None if new else module.choice(name).uid
    evidence = cell.evidence if uid and uid == cell.choice else ()
    return Cell(
        status="reviewer",
        choice=uid,
        new=new,
        reason=reason,
        evidence=cell.conflict.evidence if cell.conflict and by_paper else evidence,
        runner_up=cell.choice if cell.choice != uid else cell.runner_up,
    )


def setting(method: str, module: Module, cell: Cell) -> list[Edit]:
    additions: list[Edit] = [AddChoice(module=module.uid, choice=cell.new)] if cell.new else []
    return [*additions, SetCell(method=method, module=module.uid, cell=cell)]


def in_words(edits: Sequence[Edit], state: State) -> str:
    words = [describe(edit, state) for edit in edits[:EDITS_NAMED]]
    if rest := edits[EDITS_NAMED:]:
        words.append(f"and {len(rest):,} more")
    return "; ".join(words)


class CellChange(Shape):
    method: str
    module: str
    before: str
    after: str


class Preview(Shape):
    edits: tuple[str, ...]
    """In words."""
    cells: tuple[CellChange, ...]


def preview(state: State, edits: Sequence[Edit]) -> Preview:
    """What `edits` would do, or an EditError that says why they cannot be made."""
    cells = changed_cells(state, apply(state, edits))
    words = [describe(edit, state) for edit in edits if not isinstance(edit, SetCell)]
    return Preview(edits=tuple(words), cells=tuple(cells))


def changed_cells(before: State, after: State) -> Iterator[CellChange]:
    if before is after:
        return
    for uid, module in {m.uid: m for m in (*before.space.modules, *after.space.modules)}.items():
        old, new = before.space.find(uid), after.space.find(uid)
        for name in {**before.methods, **after.methods}:
            was, now = _label(before, name, old), _label(after, name, new)
            if was != now:
                yield CellChange(method=name, module=module.id, before=was, after=now)


def _label(state: State, name: str, module: Module | None) -> str:
    if module is None or name not in state.methods:
        return NO_CELL
    cell = state.methods[name].cells.get(module.uid)
    return cell.label(module) if cell else OPEN
