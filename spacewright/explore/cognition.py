"""The cognition base: the space's evidence, the user's notes and the analyzer's lessons."""

from collections.abc import Sequence

from spacewright.analysis.diversity import similarities
from spacewright.explore.history import Attempt, History
from spacewright.schemas.base import Shape
from spacewright.schemas.distance import Coordinate
from spacewright.schemas.method import State
from spacewright.schemas.sources import Evidence

QUOTES_PER_CHOICE = 2
QUOTE_CHARACTERS = 400
ITEMS_OF_A_KIND = 4
"""Retrieved from each of the three kinds, so that none crowds the others out."""
MOST_LESSONS = 500


class Quote(Shape):
    method: str
    evidence: Evidence


class Grounds(Shape):
    """What the space knows about one choice."""

    module: str
    choice: str
    definition: str
    used_by: tuple[str, ...]
    quotes: tuple[Quote, ...]


def grounds(known: State, module_id: str, choice_id: str) -> Grounds:
    module = known.space.module(module_id)
    choice = module.choice(choice_id)
    users = [m for m in known.methods.values() if m.cell(module).choice == choice.uid]
    surest = sorted(users, key=lambda method: -method.cell(module).confidence)
    quotes = [
        Quote(method=method.id, evidence=cell.evidence[0])
        for method in surest
        if (cell := method.cell(module)).evidence and cell.status != "inherited"
    ]
    return Grounds(
        module=module.id,
        choice=choice.id,
        definition=choice.definition,
        used_by=tuple(method.id for method in users),
        quotes=tuple(quotes[:QUOTES_PER_CHOICE]),
    )


def retrieve(
    known: State, history: History, shown: Sequence[Attempt], aim: Coordinate
) -> list[str]:
    """The evidence for what `aim` changes, and the items nearest to the sampled steps' lessons."""
    settings = history.settings
    query = " ".join(f"{attempt.lesson} {attempt.description}" for attempt in shown)
    left_out = history.withdrawn() | {attempt.step for attempt in shown}
    lessons = [
        f"Lesson of step {attempt.label}: {attempt.lesson}"
        for attempt in history.attempts.values()
        if attempt.lesson and attempt.step not in left_out
    ]
    present = shown[0].coordinate if shown else {}
    items = _evidence(known, [pair for pair in aim.items() if pair not in present.items()])
    if settings.evidence:
        pairs = [(m.id, choice.id) for m in known.space.modules for choice in m.choices]
        items += _nearest(query, _evidence(known, pairs))
    items += _nearest(query, [f"Note: {note}" for note in settings.notes])
    return list(dict.fromkeys(items + _nearest(query, lessons[-MOST_LESSONS:])))


def _evidence(known: State, pairs: Sequence[tuple[str, str]]) -> list[str]:
    return [
        f"{quote.method} on {module} = {choice}: {quote.evidence.text[:QUOTE_CHARACTERS]}"
        for module, choice in pairs
        for quote in grounds(known, module, choice).quotes
    ]


def _nearest(query: str, items: list[str]) -> list[str]:
    if len(items) <= ITEMS_OF_A_KIND:
        return items
    likeness = similarities([query, *items])[0, 1:]
    return [items[index] for index in (-likeness).argsort(kind="stable")[:ITEMS_OF_A_KIND]]
