"""Finding an item, a choice or a cell by a few words."""

from collections.abc import Iterator
from itertools import islice

from spacewright.review.queue import Queue
from spacewright.schemas.base import Shape

MOST_HITS = 50


class Hit(Shape):
    item: str
    """The key of the item that shows it."""
    text: str
    choice: str = ""
    method: str = ""


def search(queue: Queue, words: str) -> list[Hit]:
    """What holds all of `words`, in any case: items first, then choices, cells and their quotes."""
    wanted = words.casefold().split()
    found = (hit for hit in _everything(queue) if all(w in hit[1].casefold() for w in wanted))
    return [
        Hit(item=item, text=" ".join(text.split()), choice=choice, method=method)
        for item, text, choice, method in islice(found, MOST_HITS)
    ]


def _everything(queue: Queue) -> Iterator[tuple[str, str, str, str]]:
    for item in queue.items:
        yield item.key, f"{item.kind} {item.title}", "", ""
    modules = [
        (item.key, queue.columns[item.module])
        for item in queue.items
        if item.kind == "module" and item.module
    ]
    for key, column in modules:
        module = column.module
        yield key, f"{module.id}: {module.role}", "", ""
        for choice in module.choices:
            yield key, f"{module.id} = {choice.id}: {choice.definition}", choice.uid, ""
    for key, column in modules:
        for name, cell in column.cells.items():
            if cell:
                quotes = " ".join([quote.text for quote in cell.evidence])
                label = cell.label(column.module)
                yield key, f"{name} {column.module.id} = {label}  {quotes}", "", name
