"""The nearest combinations that nobody has tried."""

from collections.abc import Sequence
from typing import NamedTuple

from spacewright.analysis.nearest import NO_CODE, encode
from spacewright.analysis.space import ChoiceUse, SpaceFigures
from spacewright.analysis.study import Contest, Labels
from spacewright.schemas.base import Shape
from spacewright.schemas.space import OUT_OF_SPACE, UNKNOWN

MOST = 10


class Untried(Shape):
    """A leading method with one module changed, to a coordinate that no method is known to have."""

    space: str
    base: str
    base_score: float | None
    module: str
    instead_of: str
    choice: str
    coordinate: dict[str, str]
    possibly_tried_by: int
    """Methods whose unknown cells could hide this very coordinate."""


class _Base(NamedTuple):
    id: str
    score: float | None
    labels: Labels


def untried(space: SpaceFigures, tasks: Sequence[Contest]) -> list[Untried]:
    """Each task's best design, then the best references, each with the best swap not yet offered.

    The references' scores count only if task.yaml says which way they point.
    """
    sign = {"higher": 1, "lower": -1, None: 0}[space.better]
    own = [[e for e in t.entries if e.in_space and e.ground.task.name == space.name] for t in tasks]
    references = [r for r in space.references if OUT_OF_SPACE not in r.labels]
    references.sort(key=lambda r: (r.score is None, -sign * (r.score or 0)))
    leaders = [
        _Base(entry.id, score, entry.labels)
        for task, entries in zip(tasks, own, strict=True)
        for score, entry in task.ranked(e for e in entries if e.designed)[:1]
    ]
    bases = leaders[: MOST // 2] + [_Base(r.id, r.score, r.labels) for r in references[:MOST]]
    swaps = [
        (i, c) for i, module in enumerate(space.modules) for c in module.choices if c.references
    ]
    swaps.sort(key=lambda swap: _promise(swap[1], sign), reverse=True)
    tried = [*(r.labels for r in references), *(e.labels for entries in own for e in entries)]
    return _first_free(space, bases, [(index, choice.id) for index, choice in swaps], tried)[:MOST]


def _promise(choice: ChoiceUse, sign: int) -> tuple[bool, float, int]:
    if sign and choice.scores:
        return True, sign * choice.scores.median, choice.references
    return False, 0, choice.references


def _first_free(
    space: SpaceFigures, bases: list[_Base], swaps: list[tuple[int, str]], tried: list[Labels]
) -> list[Untried]:
    variants = [
        (base, index, (*base.labels[:index], choice, *base.labels[index + 1 :]))
        for base in bases
        for index, choice in swaps
        if base.labels[index] != UNKNOWN
    ]
    codes = encode([*tried, *(row for _, _, row in variants)])
    names = [module.id for module in space.modules]
    found: list[Untried] = []
    offered: set[object] = set()
    for place, (base, index, row) in enumerate(variants, len(tried)):
        parts = {base, (index, row[index]), row}
        if parts & offered:
            continue
        known, wanted = codes[:, : len(tried)], codes[:, place, None]
        agrees = (known == wanted) | (wanted == NO_CODE)
        if not agrees.all(axis=0).any():
            offered |= parts
            found.append(
                Untried(
                    space=space.name,
                    base=base.id,
                    base_score=base.score,
                    module=names[index],
                    instead_of=base.labels[index],
                    choice=row[index],
                    coordinate=dict(zip(names, row, strict=True)),
                    possibly_tried_by=int((agrees | (known == NO_CODE)).all(axis=0).sum()),
                )
            )
    return found
