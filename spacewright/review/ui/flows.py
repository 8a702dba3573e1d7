"""What each key puts to the reviewer, and the action that the answers make."""

from collections.abc import Callable, Generator, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from spacewright.errors import EditError, SpacewrightError
from spacewright.review.actions import Action, Change, Correct
from spacewright.review.context import surroundings
from spacewright.review.editing import preview
from spacewright.review.ui.evidence import alternative, context_lines, preview_lines
from spacewright.review.ui.prompts import Ask, Confirm, Flow, Page, Prompt, pick
from spacewright.review.ui.views import Spot, users_of
from spacewright.schemas import edits as e
from spacewright.schemas.method import Method, State
from spacewright.schemas.sources import Evidence
from spacewright.schemas.space import NONE, NONE_DEFINITION, UNKNOWN, Choice, Module, check_id

Answer = TypeVar("Answer")
Asking = Generator[Prompt, Any, Answer]


def confirm(state: State, edits: Sequence[e.Edit]) -> Flow:
    change = preview(state, edits)
    yield Confirm("Apply this?", lambda width: preview_lines(change, width))


def show_context(origin: Path, method: str, quotes: Sequence[Evidence]) -> Flow:
    if not quotes:
        raise SpacewrightError("put the cursor on something that has a quote first")
    found = [surroundings(origin, method, quote) for quote in quotes]
    page = Page(f"{method} in context", partial(context_lines, found), start=1)
    page.full_screen = True
    yield page


def ask_answer(method: Method, module: Module) -> Asking[tuple[str, str]]:
    """The id of the right choice for a cell and, if the module lacks it, its definition."""
    options: list[tuple[object, str, str]] = [(c.id, c.id, c.definition) for c in module.choices]
    if not module.find(NONE):
        options.append((NONE, NONE, NONE_DEFINITION))
    options += [(UNKNOWN, UNKNOWN, "The sources do not say."), (True, "a new choice…", "")]
    cell = method.cell(module)
    title = f"{method.id}'s {module.id} is {cell.label(module)}; it should be"
    name = yield pick(title, options, alternative(cell, module))
    if name is not True:
        return name, ""
    choice = yield from _ask_choice(f"The name of the new choice in {module.id}")
    return choice.id, choice.definition


def runner_up_of(method: Method, module: Module) -> str:
    if name := alternative(method.cell(module), module):
        return name
    raise EditError("this cell has no runner-up; c corrects it")


def _ask_choice(title: str) -> Asking[Choice]:
    name = yield Ask(title, check=check_id)
    return Choice(id=name, definition=(yield Ask(f"What does {name} mean?")))


def _ask_module(title: str) -> Asking[Module]:
    name = yield Ask(title, check=check_id)
    return Module(id=name, role=(yield Ask(f"What does {name} decide?")))


def _pick_module(title: str, modules: Iterable[Module]) -> Prompt:
    options = [(module.uid, module.id, module.role) for module in modules]
    if not options:
        raise EditError("there is no module for which that can be done")
    return pick(title, options)


def _pick_choice(title: str, choices: Iterable[Choice]) -> Prompt:
    options = [(choice.uid, choice.id, choice.definition) for choice in choices]
    if not options:
        raise EditError("there is no choice for which that can be done")
    return pick(title, options)


class Editor:
    """Flows that act on what the cursor is on. On a cell, that is the cell's choice."""

    def __init__(self, state: State, spot: Spot, do: Callable[[Action], None]) -> None:
        self._state, self._spot, self._do = state, spot, do
        self._here = state.space.find(spot.module)
        self._method = state.methods.get(spot.method)
        used = self._method.cell(self._here).choice if self._here and self._method else None
        self._choice = self._here.find(spot.choice or used) if self._here else None
        self._uid = self._choice.uid if self._choice else None

    @property
    def _module(self) -> Module:
        if not self._here:
            raise EditError("put the cursor on a module, a choice or a cell first")
        return self._here

    @property
    def _subject(self) -> str:
        return f"choice {self._choice.id}" if self._choice else f"module {self._module.id}"

    def _others(self) -> list[Module]:
        return [module for module in self._state.space.modules if module is not self._module]

    def _here_or_picked(self, title: str) -> Asking[Module]:
        space = self._state.space
        return self._here or space.module((yield _pick_module(title, space.modules)))

    def _apply(self, *edits: e.Edit) -> None:
        self._do(Change(edits=edits))

    def _previewed(self, edit: e.Edit) -> Flow:
        yield from confirm(self._state, [edit])
        self._apply(edit)

    def rename(self) -> Flow:
        old = (self._choice or self._module).id
        name = yield Ask(f"Rename {self._subject} to", old, check_id)
        if name != old:
            self._apply(e.Rename(module=self._module.uid, choice=self._uid, to=name))

    def redefine(self) -> Flow:
        old = self._choice.definition if self._choice else self._module.role
        text = yield Ask(f"Define {self._subject}", old)
        if text == old:
            return
        edit = e.Redefine(module=self._module.uid, choice=self._uid, text=text)
        options = [
            (1, "the same meaning", "Only the wording changes. The cells stay."),
            (2, "a new meaning", "The cells that rest on it are assigned again."),
        ]
        if (yield pick("The new text has", options)) == 1:
            self._apply(edit)
        else:
            yield from self._previewed(edit.but(changes_meaning=True))

    def merge(self) -> Flow:
        module, title = self._module, f"Merge {self._subject} into"
        if self._uid:
            into = yield _pick_choice(title, (c for c in module.choices if c.uid != self._uid))
            edit = e.MergeChoices(module=module.uid, choice=self._uid, into=into)
            yield from self._previewed(edit)
        else:
            into = yield _pick_module(title, self._others())
            yield from self._previewed(e.MergeModules(module=module.uid, into=into))

    def split(self) -> Flow:
        yield from self._split_choice(self._choice) if self._choice else self._split_module()

    def _split_choice(self, choice: Choice) -> Flow:
        parts = []
        for which in ("first", "second"):
            parts.append((yield from _ask_choice(f"Split {choice.id}: the {which} part's name")))
        later = (True, "leave the rest open", "`spacewright build` assigns them.")
        options = [later, *((part.id, part.id, part.definition) for part in parts)]
        methods = {}
        for method in users_of(self._state, self._module, choice.uid):
            if (name := (yield pick(f"Which does {method.id} use?", options))) is True:
                break
            methods[method.id] = name
        yield from self._previewed(
            e.SplitChoice(
                module=self._module.uid, choice=choice.uid, into=tuple(parts), methods=methods
            )
        )

    def _split_module(self) -> Flow:
        module = self._module
        new = yield from _ask_module(f"Split {module.id}: the new module's name")
        moved = [(yield _pick_choice(f"Move to {new.id}", module.choices))]
        while rest := [(c.uid, c.id, c.definition) for c in module.choices if c.uid not in moved]:
            if (uid := (yield pick("And also", [(True, "no more", ""), *rest]))) is True:
                break
            moved.append(uid)
        yield from self._previewed(e.SplitModule(module=module.uid, choices=tuple(moved), new=new))

    def move(self) -> Flow:
        module = self._module
        uid = self._uid or (yield _pick_choice("Move which choice?", module.choices))
        to = yield _pick_module(f"Move {module.choice(uid).id} to", self._others())
        yield from self._previewed(e.MoveChoice(module=module.uid, choice=uid, to=to))

    def add(self) -> Flow:
        here = self._here
        to, after = (f"to {here.id}", f"after {here.id}") if here else ("", "")
        if (yield pick("Add a", [(1, "choice", to), (2, "module", after)])) == 1:
            module = yield from self._here_or_picked("Add a choice to")
            choice = yield from _ask_choice(f"The name of the new choice in {module.id}")
            if module.find(choice.id):
                raise EditError(f"{module.id} has a choice called {choice.id} already")
            self._apply(e.AddChoice(module=module.uid, choice=choice))
        else:
            new = yield from _ask_module("The new module's name")
            feeders = (here.uid,) if here else ()
            yield from self._previewed(e.AddModule(module=new.but(after=feeders)))

    def drop(self) -> Flow:
        edit: e.Edit = e.Drop(module=self._module.uid, choice=self._uid)
        if method := self._method:
            whole_row = e.DropMethod(method=method.id)
            options = [(edit, self._subject, ""), (whole_row, f"method {method.id}", "")]
            edit = yield pick("Drop", options)
        yield from self._previewed(edit)

    def link(self) -> Flow:
        module = self._module
        free = (other for other in self._others() if other.uid not in module.after)
        feeder = yield _pick_module(f"{module.id} also comes after", free)
        self._apply(e.Link(module=module.uid, after=feeder))

    def unlink(self) -> Flow:
        module = self._module
        edges = [
            (e.Unlink(module=to.uid, after=start.uid), f"{start.id} → {to.id}", "")
            for other in self._others()
            for start, to in ((other, module), (module, other))
            if start.uid in to.after
        ]
        if not edges:
            raise EditError(f"{module.id} has no edges")
        self._apply((yield pick("Remove the edge", edges)))

    def correct(self) -> Flow:
        module, method = (yield from self._here_or_picked("Correct a cell of")), self._method
        if not method:
            among = self._spot.choice and users_of(self._state, module, self._spot.choice)
            methods = among or self._state.methods.values()
            options = [(m, m.id, m.cell(module).label(module)) for m in methods]
            method = yield pick(f"Correct whose {module.id}?", options)
        assert method
        name, definition = yield from ask_answer(method, module)
        self._do(Correct(method=method.id, module=module.uid, choice=name, definition=definition))

    def runner_up(self) -> None:
        if not self._method:
            raise EditError("put the cursor on a method first; Enter lists a choice's methods")
        name = runner_up_of(self._method, self._module)
        self._do(Correct(method=self._method.id, module=self._module.uid, choice=name))
