"""The items that follow from a state alone, whatever anyone has decided."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from spacewright.review.claims import Column, Concern, method_claim
from spacewright.review.item import Item, Offer, question_item
from spacewright.schemas.answers import Question
from spacewright.schemas.base import digest, slug
from spacewright.schemas.edits import AddChoice, Drop, DropMethod, MergeChoices, SetCell
from spacewright.schemas.method import Cell, Method, State
from spacewright.schemas.space import UNKNOWN, Choice, Module
from spacewright.schemas.text import counted

CELLS_IN_AN_ITEM = 8
"""As many doubtful cells as can be compared on one screen."""
SAME_WORDS = 0.85


def column_items(column: Column) -> list[Item]:
    by_concern: dict[Concern, list[str]] = defaultdict(list)
    for name, concern in column.concerns.items():
        by_concern[concern].append(name)
    items = [_module(column), *map(question_item, _near_duplicates(column.module))]
    users = Counter(cell.choice for cell in column.cells.values() if cell)
    for concern, names in by_concern.items():
        size = {"open": len(names), "doubt": CELLS_IN_AN_ITEM}.get(concern, 1)
        groups = (names[start : start + size] for start in range(0, len(names), size))
        items += [_cells(column, concern, group, users) for group in groups]
    return items


def _module(column: Column) -> Item:
    module = column.module
    return Item(
        key=f"module:{_name(module)}",
        title=module.id,
        why="This module is not yet accepted as it now stands.",
        claims=(column.structure, *column.plain),
        accept=Offer(f"accept it with {counted(len(column.plain), 'cell')}"),
        reject=Offer("drop it", (Drop(module=module.uid),)),
        module=module.uid,
    )


def _name(module: Module) -> str:
    return module.uid.removeprefix("m:")


def cell_key(concern: Concern, method: str, module: Module) -> str:
    return f"{concern}:{method}/{_name(module)}"


def _cells(
    column: Column, concern: Concern, names: Sequence[str], users: Counter[str | None]
) -> Item:
    module, single = column.module, len(names) == 1
    cells = [column.cells[name] or Cell() for name in names]
    first, them = cells[0], "it" if single else "them"
    accept = Offer(f"keep {first.label(module)}" if single else "keep them as shown")
    blank = Cell(status="reviewer")
    blanks = tuple(SetCell(method=name, module=module.uid, cell=blank) for name in names)
    reject: Offer | None = Offer(f"mark {them} unknown", blanks)
    advice = ""
    if concern == "open":
        accept, reject = Offer(f"leave {them} unknown"), None
        advice = f"`spacewright build` has the engine fill {them}, or correct {them} here."
    elif first.new:
        addition = AddChoice(module=module.uid, choice=first.new)
        accept = Offer(f"add the choice {first.new.id}", (addition,))
    return Item(
        key=cell_key(concern, names[0] if single else digest(names)[:8], module),
        title=f"{module.id}: {names[0] if single else counted(len(names), 'method')}",
        why=_why(concern, cells, module),
        claims=tuple(column.claims[name] for name in names),
        accept=accept,
        reject=reject,
        advice=advice,
        module=module.uid,
        methods=tuple(names),
        about_cells=True,
        # A choice that few methods use stands or falls with this cell.
        weight=sum((1.1 - cell.confidence) * (1 + 1 / (users[cell.choice] or 1)) for cell in cells),
    )


def _why(concern: Concern, cells: Sequence[Cell], module: Module) -> str:
    cell = cells[0]
    if concern == "open":
        return "An edit has left these cells without an answer."
    if concern == "correction":
        return f"A reviewer set this cell to {cell.label(module)}."
    if cell.new:
        return f"No choice fits. The method does this: {cell.new.definition or cell.new.id}"
    if cell.conflict:
        by_paper = choice_name(module, cell.conflict.choice)
        return f"The code shows {cell.label(module)}, but the paper says {by_paper}."
    both = sum(cell.also_used for cell in cells)
    reasons = [
        f"The engine is unsure of {counted(len(cells) - both, 'cell')}." * (both < len(cells)),
        f"In {counted(both, 'method')} a second choice seems to be in use too." * (both > 0),
    ]
    return " ".join(reasons).strip()


def choice_name(module: Module, name: str) -> str:
    choice = module.find(name)
    return choice.id if choice else name


def _near_duplicates(module: Module) -> Iterator[Question]:
    ordered = sorted(module.choices, key=lambda choice: (len(choice.id), choice.id))
    for kept, gone in combinations(ordered, 2):
        if _alike(kept, gone):
            yield Question(
                kind="near-duplicate",
                text=f"Merge {gone.id} into {kept.id}?",
                module=module.uid,
                edits=(MergeChoices(module=module.uid, choice=gone.uid, into=kept.uid),),
            )


def _alike(a: Choice, b: Choice) -> bool:
    """The same name but for spacing and plurals, or nearly the same words in the definition."""
    names = {slug(choice.id).replace("-", "").removesuffix("s") for choice in (a, b)}
    ours, theirs = (set(slug(choice.definition).split("-")) - {""} for choice in (a, b))
    return len(names) == 1 or len(ours & theirs) > SAME_WORDS * len(ours | theirs)


def method_item(method: Method, table: dict[str, Column], why: str) -> Item:
    shown = [column for column in table.values() if method.id in column.claims]
    row = [column.claims[method.id] for column in shown if method.id not in column.concerns]
    return Item(
        key=f"method:{method.id}",
        title=method.id,
        why=why,
        claims=(method_claim(method), *row),
        accept=Offer("keep the method as shown"),
        reject=Offer("drop the method", (DropMethod(method=method.id),)),
        methods=(method.id,),
    )


def row_items(state: State, table: dict[str, Column]) -> Iterator[Item]:
    """Methods that are out of space or hardly known, and methods that nothing tells apart."""
    rows: dict[tuple[str | None, ...], list[str]] = defaultdict(list)
    answers = zip(*(column.answers for column in table.values()), strict=True)
    for method in state.methods.values():
        row = () if method.out_of_space else next(answers, ())
        unknown = row.count(UNKNOWN)
        if method.out_of_space:
            yield method_item(method, table, f"It is out of space: {method.out_of_space}")
        elif 2 * unknown > len(row):
            yield method_item(method, table, f"{unknown} of its {len(row)} cells are unknown.")
        elif None not in row and 2 * unknown < len(row):
            rows[row].append(method.id)
    for names in rows.values():
        if len(names) > 1:
            claim = digest("identical", names)
            yield Item(
                key=f"identical:{claim}",
                title=" = ".join(names),
                why="These methods have the same row, so the space may miss what sets them apart.",
                claims=(claim,),
                accept=Offer("let them be the same in this space"),
                advice="To tell them apart, correct a cell, split a choice or add a module.",
                methods=tuple(names),
            )
