"""One edit in plain words."""

from collections.abc import Iterable
from typing import assert_never

from spacewright.schemas import edits as e
from spacewright.schemas.method import NEW, Cell, State
from spacewright.schemas.space import NONE, UNKNOWN, Choice, Space


def describe(edit: e.Edit, state: State) -> str:
    """`edit` in the ids of `state`, which it is about to change. It need not still apply."""
    space = state.space
    match edit:
        case e.AddModule(module=new):
            feeders = ", ".join(_id(space, name) for name in new.after)
            after = f" after {feeders}" if feeders else ""
            return f"Add module {new.id}{after}" + (f": {_ids(new.choices)}" if new.choices else "")
        case e.AddChoice():
            return f"Add choice {edit.choice.id} to {_id(space, edit.module)}"
        case e.Drop():
            return f"Drop {_part(space, edit.module, edit.choice)}"
        case e.Rename():
            return f"Rename {_part(space, edit.module, edit.choice)} to {edit.to}"
        case e.Redefine():
            part = _part(space, edit.module, edit.choice)
            verb = "Change the meaning of" if edit.changes_meaning else "Reword"
            return f"{verb} {part}: {edit.text}"
        case e.MergeChoices():
            kept = _id(space, edit.module, edit.into)
            return f"Merge {_part(space, edit.module, edit.choice)} into {kept}"
        case e.MergeModules():
            return f"Merge {_part(space, edit.module)} into {_id(space, edit.into)}"
        case e.SplitChoice():
            return f"Split {_part(space, edit.module, edit.choice)} into {_ids(edit.into)}"
        case e.SplitModule():
            moved = ", ".join(_id(space, edit.module, name) for name in edit.choices)
            return f"Split {_part(space, edit.module)}: new module {edit.new.id} takes {moved}"
        case e.MoveChoice():
            return f"Move {_part(space, edit.module, edit.choice)} to {_id(space, edit.to)}"
        case e.Link() | e.Unlink():
            verb = "Add" if isinstance(edit, e.Link) else "Remove"
            return f"{verb} the edge from {_id(space, edit.after)} to {_id(space, edit.module)}"
        case e.AddMethod(method=method):
            return f"{'Update' if method.id in state.methods else 'Add'} method {method.id}"
        case e.DropMethod():
            return f"Drop method {edit.method}"
        case e.SetCell():
            cell = f"{edit.method}'s {_id(space, edit.module)}"
            if edit.cell is None:
                return f"Reopen {cell}"
            return f"Set {cell} to {_label(space, edit.module, edit.cell)}"
        case e.SetTask():
            return f"Reword the task: {edit.text}"
        case _:
            assert_never(edit)


def _id(space: Space, module: str, choice: str | None = None) -> str:
    """The present id of a part, or for one that has gone the name that its uid was made from."""
    found = space.find(module)
    if choice is None:
        return found.id if found else module.removeprefix("m:")
    if found and (part := found.find(choice)):
        return part.id
    return choice.partition("/")[2] if choice.startswith("c:") else choice


def _part(space: Space, module: str, choice: str | None = None) -> str:
    if choice is None:
        return f"module {_id(space, module)}"
    return f"choice {_id(space, module, choice)} of {_id(space, module)}"


def _ids(choices: Iterable[Choice]) -> str:
    return ", ".join(choice.id for choice in choices)


def _label(space: Space, module: str, cell: Cell) -> str:
    if cell.choice:
        return _id(space, module, cell.choice)
    if cell.new:
        return NEW + cell.new.id
    return NONE if cell.status == "absent" else UNKNOWN
