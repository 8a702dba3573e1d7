"""The edits that lead from one state to another."""

from collections.abc import Iterable, Iterator

from spacewright.errors import EditError
from spacewright.schemas import edits as e
from spacewright.schemas.apply import apply, apply_to
from spacewright.schemas.draft import Draft
from spacewright.schemas.method import Method, State
from spacewright.schemas.space import Module, Space, all_uids

METHOD_EDITS = (e.AddMethod, e.DropMethod, e.SetCell)


def diff(a: State, b: State, hints: Iterable[e.Edit] = ()) -> list[e.Edit]:
    """Edits that, applied to `a` as one batch, give `b` (but for its version).

    Two states cannot tell a merge from a drop, so `hints` gives the edits recorded between them.
    Those that decide what becomes of `a`'s choices are kept. The rest is compared by uid.
    """
    script = _Script(a.space)
    _keep_hints(script, hints)
    script.reach(b.space)
    return [*script.edits, *_method_edits(apply(a, script.edits).methods, b.methods)]


def steps(state: State, edits: Iterable[e.Edit]) -> Iterator[tuple[e.Edit, State]]:
    """Each edit of a batch with the state just before it, which holds until the next is asked."""
    draft = Draft(state)
    for edit in edits:
        yield edit, State.model_construct(space=draft.space, methods=draft.methods)
        apply_to(draft, edit)


def _after(space: Space, edit: e.Edit) -> Space:
    draft = Draft(State.model_construct(space=space, methods={}))
    apply_to(draft, edit)
    return draft.space


class _Script:
    """Edits to a space, and where they have led so far."""

    def __init__(self, space: Space) -> None:
        self.space = space
        self.edits: list[e.Edit] = []

    def do(self, edit: e.Edit) -> None:
        self.space = _after(self.space, edit)
        self.edits.append(edit)

    def reach(self, goal: Space) -> None:
        if self.space.task != goal.task:
            self.do(e.SetTask(text=goal.task))
        modules = goal.in_flow_order().modules
        homes = {c.uid: module.uid for module in self.space.modules for c in module.choices}
        for module in modules:
            if not self.space.find(module.uid):
                new = tuple(choice for choice in module.choices if choice.uid not in homes)
                self.do(e.AddModule(module=module.but(choices=new)))
            for choice in module.choices:
                if choice.uid in homes and not self.space.module(module.uid).find(choice.uid):
                    self.do(
                        e.MoveChoice(module=homes[choice.uid], choice=choice.uid, to=module.uid)
                    )
        for module in self.space.modules:
            if not goal.find(module.uid):
                self.do(e.Drop(module=module.uid))
        for module in modules:
            self.match(module)
            self._rewire(module)

    def match(self, goal: Module) -> None:
        """Give one module the names, words and choices of `goal`."""
        uid = goal.uid
        module = self.space.find(uid)
        if module is None:
            self.do(e.AddModule(module=goal.but(after=())))
            return
        if module.id != goal.id:
            self.do(e.Rename(module=uid, to=goal.id))
        if module.role != goal.role:
            self.do(e.Redefine(module=uid, text=goal.role))
        for choice in module.choices:
            wanted = goal.find(choice.uid)
            if wanted is None:
                self.do(e.Drop(module=uid, choice=choice.uid))
                continue
            if choice.id != wanted.id:
                self.do(e.Rename(module=uid, choice=choice.uid, to=wanted.id))
            if choice.definition != wanted.definition:
                self.do(e.Redefine(module=uid, choice=choice.uid, text=wanted.definition))
        for choice in goal.choices:
            if not module.find(choice.uid):
                self.do(e.AddChoice(module=uid, choice=choice))

    def _rewire(self, goal: Module) -> None:
        feeders = set(self.space.module(goal.uid).after)
        for feeder in sorted(feeders - set(goal.after)):
            self.do(e.Unlink(module=goal.uid, after=feeder))
        for feeder in sorted(set(goal.after) - feeders):
            self.do(e.Link(module=goal.uid, after=feeder))


def _keep_hints(script: _Script, hints: Iterable[e.Edit]) -> None:
    """Follow the recorded history, and keep each step that acts on a part the first state had."""
    space = script.space
    old = set(all_uids(space.modules))
    for hint in hints:
        if isinstance(hint, METHOD_EDITS):
            continue
        try:
            following = _after(space, hint)
        except EditError:
            continue
        if pinned := _pinned(hint, space, following):
            edit, subject, heirs = pinned
            if subject in old:
                # What the edit leads into may itself be new since the first state.
                for module in space.modules:
                    if heirs and module.uid in (edit.module, *heirs):
                        script.match(module)
                script.do(edit)
                old |= heirs
        space = following
        old &= set(all_uids(space.modules))


_Lineage = (
    e.Drop
    | e.Redefine
    | e.MergeChoices
    | e.MergeModules
    | e.SplitChoice
    | e.SplitModule
    | e.MoveChoice
)


def _pinned(edit: e.Edit, before: Space, after: Space) -> tuple[_Lineage, str, set[str]] | None:
    """`edit` with every name a uid, the uid that it acts on, and the uids that take its cells.

    None for an edit that comparing two states shows just as well.
    """
    if not isinstance(edit, _Lineage) or not getattr(edit, "changes_meaning", True):
        return None
    module = before.module(edit.module)
    edit, subject = edit.but(module=module.uid), module.uid
    if name := getattr(edit, "choice", None):
        subject = module.choice(name).uid
        edit = edit.but(choice=subject)
    match edit:
        case e.MergeChoices():
            kept = module.choice(edit.into).uid
            return edit.but(into=kept), subject, {kept}
        case e.MergeModules():
            merged = after.module(before.module(edit.into).uid)
            heirs = {merged.choice(choice.id).uid for choice in module.choices}
            return edit.but(into=merged.uid), subject, {merged.uid, *heirs}
        case e.SplitChoice():
            parts = after.module(module.uid).choices[-len(edit.into) :]
            # Its answers for single methods show as cells, and hold for no mapped namesake.
            return edit.but(into=parts, methods={}), subject, {part.uid for part in parts}
        case e.SplitModule():
            added = after.modules[-1]
            new = added.but(after=(), choices=added.choices[: len(edit.new.choices)])
            choices = tuple(module.choice(name).uid for name in edit.choices)
            return edit.but(new=new, choices=choices), subject, {new.uid}
        case e.MoveChoice():
            target = before.module(edit.to).uid
            return edit.but(to=target), subject, {target}
    return edit, subject, set()


def _method_edits(old: dict[str, Method], new: dict[str, Method]) -> Iterator[e.Edit]:
    for name in sorted(old.keys() - new.keys()):
        yield e.DropMethod(method=name)
    for name, method in sorted(new.items()):
        if name not in old:
            yield e.AddMethod(method=method)
            continue
        cells = old[name].cells
        if method.but(cells=cells) != old[name]:
            yield e.AddMethod(method=method.but(cells=cells))
        for uid in sorted(cells.keys() | method.cells.keys()):
            if cells.get(uid) != method.cells.get(uid):
                yield e.SetCell(method=name, module=uid, cell=method.cells.get(uid))
