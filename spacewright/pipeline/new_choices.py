"""Choices that methods need and their modules lack."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from spacewright.engines.base import Engine
from spacewright.pipeline.batch import ask_each
from spacewright.progress import Progress
from spacewright.schemas.answers import Question
from spacewright.schemas.edits import AddChoice
from spacewright.schemas.method import Method
from spacewright.schemas.space import NONE, Choice, Space

EXAMPLES_SHOWN = 3


def _wanted(methods: Iterable[Method]) -> dict[str, dict[str, Choice]]:
    """By module uid and choice id, each as the first method to need it words it."""
    wanted: dict[str, dict[str, Choice]] = defaultdict(dict)
    for method in methods:
        for uid, cell in method.cells.items():
            if cell.new and not method.out_of_space:
                wanted[uid].setdefault(cell.new.id, cell.new)
    return wanted


def unify_new_choices(
    space: Space,
    methods: dict[str, Method],
    others: Iterable[Method],
    engine: Engine,
    progress: Progress,
) -> dict[str, Method]:
    """`methods` with one id for the new choices that mean the same. `others` keep theirs."""
    known, wanted = _wanted(others), _wanted(methods.values())

    def comparable(choices: dict[str, Choice]) -> list[Choice]:
        return [choice for name, choice in sorted(choices.items()) if name != NONE]

    def ask(uid: str) -> dict[str, str]:
        new = [choice for choice in comparable(wanted[uid]) if choice.id not in known[uid]]
        return engine.same_choices(space.module(uid), comparable(known[uid]), new)

    doubtful = [
        uid
        for uid in sorted(wanted)
        if wanted[uid].keys() - {NONE, *known[uid]}
        and len(comparable(wanted[uid] | known[uid])) > 1
    ]
    same = ask_each("Comparing new choices", doubtful, ask, engine.concurrency, progress).given

    def unified(method: Method) -> Method:
        cells = dict(method.cells)
        for uid, cell in method.cells.items():
            if cell.new and not method.out_of_space:
                name = same.get(uid, {}).get(cell.new.id, cell.new.id)
                cells[uid] = cell.but(new=known[uid].get(name) or wanted[uid].get(name, cell.new))
        return method.but(cells=cells)

    return {name: unified(method) for name, method in methods.items()}


def adopt_new_choices(space: Space, methods: Iterable[Method]) -> list[AddChoice]:
    return [
        AddChoice(module=uid, choice=choice)
        for uid, choices in sorted(_wanted(methods).items())
        for choice in choices.values()
        if (module := space.find(uid)) and not module.find(choice.id)
    ]


def propose_new_choices(space: Space, methods: list[Method]) -> Iterator[Question]:
    """A question for review about each choice that mapped methods need."""
    users: dict[tuple[str, str], list[Method]] = defaultdict(list)
    for method in methods:
        for uid, cell in method.cells.items():
            if cell.new:
                users[uid, cell.new.id].append(method)
    for edit in adopt_new_choices(space, methods):
        choice, examples = edit.choice, users[edit.module, edit.choice.id][:EXAMPLES_SHOWN]
        yield Question(
            kind="new-choice",
            text=f"Mapped methods need a choice that {space.module(edit.module).id} lacks, "
            f"{choice.id}: {choice.definition}",
            methods=tuple(method.id for method in examples),
            module=edit.module,
            evidence=tuple(e for m in examples for e in m.cells[edit.module].evidence[:1]),
            edits=(edit,),
        )
