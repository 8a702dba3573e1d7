"""Which edits does this reviewer's note ask for?"""

from typing import Literal

from spacewright.engines.llm.questions.interview import Interview, Reply
from spacewright.schemas import edits
from spacewright.schemas.answers import Revision
from spacewright.schemas.apply import apply
from spacewright.schemas.method import Cell, State
from spacewright.schemas.space import Choice, Module

_USERS_SHOWN = 8


class NewChoice(Reply):
    id: str
    definition: str = ""


class EditReply(Reply):
    """One flat form for every edit, since small models and strict modes stumble over unions."""

    op: Literal[
        "add-module",
        "add-choice",
        "drop",
        "rename",
        "redefine",
        "merge-choices",
        "merge-modules",
        "split-choice",
        "split-module",
        "move-choice",
        "link",
        "unlink",
        "set-cell",
        "drop-method",
    ]
    module: str = ""
    choice: str = ""
    target: str = ""
    text: str = ""
    choices: list[NewChoice] = []
    changes_meaning: bool = False


class RevisionReply(Reply):
    reason: str
    edits: list[EditReply]


def revise(interview: Interview, state: State, note: str, about: str) -> Revision:
    users = {module.id: _users(state, module, note) for module in state.space.modules}
    prompt = interview.prompt("revise", space=state.space, users=users, note=note, about=about)

    def check(reply: RevisionReply) -> None:
        _revision(reply, state)

    return _revision(interview.asker.ask(prompt, RevisionReply, check), state)


def _users(state: State, module: Module, note: str) -> dict[str, list[str]]:
    """A few methods for each choice, always with those that the note names."""
    users: dict[str, list[str]] = {}
    for name, method in sorted(state.methods.items()):
        shown = users.setdefault(method.cell(module).label(module), [])
        named = any(word and word.lower() in note.lower() for word in (name, method.name))
        if named or len(shown) < _USERS_SHOWN:
            shown.append(name)
    return users


def _revision(reply: RevisionReply, state: State) -> Revision:
    made = []
    for number, item in enumerate(reply.edits, 1):
        try:
            edit = _edit(item, state)
            state = apply(state, [edit])
        except ValueError as error:
            raise ValueError(f"edit {number} ({item.op}): {error}") from None
        made.append(edit)
    return Revision(edits=tuple(made), reason=reply.reason)


def _edit(item: EditReply, state: State) -> edits.Edit:
    """With uids, so that the edit still holds if something is renamed before it is accepted."""
    choices = tuple(Choice(id=choice.id, definition=choice.definition) for choice in item.choices)
    if not item.text and item.op in ("add-module", "add-choice", "redefine", "split-module"):
        raise ValueError("text is missing")
    if item.op == "add-module":
        return edits.AddModule(module=Module(id=item.module, role=item.text, choices=choices))
    if item.op == "drop-method":
        return edits.DropMethod(method=item.target)
    module = state.space.module(item.module)
    uid = module.uid

    def choice() -> str:
        return module.choice(item.choice).uid

    def target() -> str:
        return state.space.module(item.target).uid

    match item.op:
        case "add-choice":
            return edits.AddChoice(module=uid, choice=Choice(id=item.choice, definition=item.text))
        case "drop":
            return edits.Drop(module=uid, choice=choice() if item.choice else None)
        case "rename":
            return edits.Rename(
                module=uid, choice=choice() if item.choice else None, to=item.target
            )
        case "redefine":
            return edits.Redefine(
                module=uid,
                choice=choice() if item.choice else None,
                text=item.text,
                changes_meaning=item.changes_meaning,
            )
        case "merge-choices":
            into = module.choice(item.target).uid
            return edits.MergeChoices(module=uid, choice=choice(), into=into)
        case "merge-modules":
            return edits.MergeModules(module=uid, into=target())
        case "split-choice":
            return edits.SplitChoice(module=uid, choice=choice(), into=choices)
        case "split-module":
            moved = tuple(module.choice(part.id).uid for part in choices)
            new = Module(id=item.target, role=item.text)
            return edits.SplitModule(module=uid, choices=moved, new=new)
        case "move-choice":
            return edits.MoveChoice(module=uid, choice=choice(), to=target())
        case "link":
            return edits.Link(module=uid, after=target())
        case "unlink":
            return edits.Unlink(module=uid, after=target())
        case "set-cell":
            cell = Cell(status="reviewer", choice=choice(), reason=item.text)
            return edits.SetCell(method=item.target, module=uid, cell=cell)
