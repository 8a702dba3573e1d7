"""The one function that changes a space and its coordinates."""

from collections.abc import Iterable
from typing import assert_never

from spacewright.errors import EditError
from spacewright.schemas import edits as e
from spacewright.schemas.draft import Draft
from spacewright.schemas.method import Cell, State, method_named
from spacewright.schemas.space import NONE, Choice, Module


def apply(state: State, edits: Iterable[e.Edit]) -> State:
    """`state` after `edits`: all of them, or an EditError that says which rule they break.

    Unique names and the absence of cycles are checked at the end, so a batch can swap two names
    or turn an edge round. A cell that an edit leaves in doubt is removed, which reopens it.
    """
    draft = Draft(state)
    for edit in edits:
        apply_to(draft, edit)
    return draft.finish()


def apply_to(draft: Draft, edit: e.Edit) -> None:
    """One step of a batch, without the checks at its end."""
    match edit:
        case e.AddModule():
            draft.add(edit.module)
        case e.AddChoice():
            module = draft.module(edit.module)
            # Two clones, or a reviewer and a rebuild, may well add the same choice.
            if not module.find(edit.choice.uid or edit.choice.id):
                draft.put(module.but(choices=(*module.choices, edit.choice)))
        case e.Drop(choice=str(name)):
            module = draft.module(edit.module)
            draft.put(_without(module, module.choice(name)))
        case e.Drop():
            module = draft.module(edit.module)
            draft.remove(module, feeders_instead=module.after)
        case e.Rename():
            _reword(draft, edit.module, edit.choice, id=edit.to)
        case e.Redefine():
            _redefine(draft, edit)
        case e.MergeChoices():
            _merge_choices(draft, edit)
        case e.MergeModules():
            _merge_modules(draft, edit)
        case e.SplitChoice():
            _split_choice(draft, edit)
        case e.SplitModule():
            _split_module(draft, edit)
        case e.MoveChoice():
            _move_choice(draft, edit.module, edit.choice, edit.to)
        case e.Link():
            module = draft.module(edit.module)
            draft.rewire(module, {*module.after, draft.module(edit.after).uid})
        case e.Unlink():
            module = draft.module(edit.module)
            draft.rewire(module, set(module.after) - {draft.module(edit.after).uid})
        case e.AddMethod():
            draft.methods[edit.method.id] = edit.method.but(cells={})
            for name, cell in edit.method.cells.items():
                draft.set_cell(edit.method.id, draft.module(name), cell)
        case e.DropMethod():
            del draft.methods[draft.method(edit.method).id]
        case e.SetCell():
            draft.set_cell(edit.method, draft.module(edit.module), edit.cell)
        case e.SetTask():
            draft.space = draft.space.but(task=edit.text)
        case _:
            assert_never(edit)


def _without(module: Module, choice: Choice) -> Module:
    return module.but(choices=tuple(c for c in module.choices if c.uid != choice.uid))


def _reword(draft: Draft, module_name: str, choice_name: str | None, **words: str) -> None:
    module = draft.module(module_name)
    if choice_name is None:
        draft.put(module.but(**words))
        return
    choice = module.choice(choice_name)
    draft.put(module.but(choices=(*_without(module, choice).choices, choice.but(**words))))


def _redefine(draft: Draft, edit: e.Redefine) -> None:
    module = draft.module(edit.module)
    if edit.choice is None:
        _reword(draft, edit.module, None, role=edit.text)
        resting_on_it = list(draft.methods)
    else:
        _reword(draft, edit.module, edit.choice, definition=edit.text)
        resting_on_it = list(draft.users(module, module.choice(edit.choice)))
    if edit.changes_meaning:
        for method in resting_on_it:
            draft.set_cell(method, module, None)


def _merge_choices(draft: Draft, edit: e.MergeChoices) -> None:
    module = draft.module(edit.module)
    gone, kept = module.choice(edit.choice), module.choice(edit.into)
    if gone.uid == kept.uid:
        raise EditError(f"{gone.id} cannot be merged with itself; name another choice")
    for method, cell in draft.users(module, gone).items():
        draft.carry(method, module, cell, kept)
    draft.put(_without(module, gone))


def _split_choice(draft: Draft, edit: e.SplitChoice) -> None:
    module = draft.module(edit.module)
    choice = module.choice(edit.choice)
    users = draft.users(module, choice)
    draft.put(_without(module, choice))
    # The old uid stays taken: a part, even one of the same name, is not the whole.
    module = draft.put(
        module.but(choices=(*_without(module, choice).choices, *edit.into)), retired=choice.uid
    )
    for method_name, name in edit.methods.items():
        if (method := method_named(draft.methods, method_name)) and method.id in users:
            draft.carry(method.id, module, users[method.id], module.choice(name))


def _move_choice(draft: Draft, origin_name: str, choice_name: str, target_name: str) -> None:
    origin, target = draft.module(origin_name), draft.module(target_name)
    choice = origin.choice(choice_name)
    if origin.uid == target.uid:
        raise EditError(f"{choice.id} is already in {origin.id}; name another module")
    users = draft.users(origin, choice)
    draft.put(_without(origin, choice))
    target = draft.put(target.but(choices=(*target.choices, choice)))
    for method, cell in users.items():
        if _uses_something(target, draft.methods[method].cell(target)):
            draft.set_cell(method, target, None)  # it cannot have both
        else:
            draft.carry(method, target, cell, choice)


def _split_module(draft: Draft, edit: e.SplitModule) -> None:
    module = draft.module(edit.module)
    new = draft.add(edit.new.but(after=(*module.after, *edit.new.after)))
    for follower in draft.followers(module):
        if follower.uid != new.uid:
            draft.rewire(follower, {*follower.after, new.uid})
    for name in edit.choices:
        _move_choice(draft, module.uid, name, new.uid)


def _merge_modules(draft: Draft, edit: e.MergeModules) -> None:
    gone, kept = draft.module(edit.module), draft.module(edit.into)
    if gone.uid == kept.uid:
        raise EditError(f"{gone.id} cannot be merged with itself; name another module")
    before = dict(draft.methods)
    draft.remove(gone, feeders_instead=(kept.uid,))
    merged = draft.put(
        kept.but(
            after=tuple(sorted({*kept.after, *gone.after} - {gone.uid, kept.uid})),
            choices=(*kept.choices, *(c for c in gone.choices if not kept.find(c.id))),
        )
    )
    for method in before.values():
        answers = [(module, method.cell(module)) for module in (gone, kept)]
        used = [(module, cell) for module, cell in answers if _uses_something(module, cell)]
        module, cell = (used or answers)[-1]
        if len({cell.label(module) for module, cell in used or answers}) > 1:
            draft.set_cell(method.id, merged, None)
        elif module is gone:
            choice = merged.choice(cell.label(gone)) if cell.choice else None
            draft.carry(method.id, merged, cell, choice)


def _uses_something(module: Module, cell: Cell) -> bool:
    choice = cell.new or module.find(cell.choice)
    return choice is not None and choice.id != NONE
