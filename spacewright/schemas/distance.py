"""How far apart two methods are."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from spacewright.schemas.space import OUT_OF_SPACE, UNKNOWN

Coordinate = Mapping[str, str]
NO_ANSWER = (UNKNOWN, OUT_OF_SPACE)


class Distance(NamedTuple):
    """An interval: each module that is unknown on either side may or may not differ."""

    low: int
    high: int

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


class Nearest(NamedTuple):
    distance: Distance
    references: tuple[str, ...]
    differing: tuple[str, ...]
    """The modules known to differ from the first of `references`."""


def differing(a: Coordinate, b: Coordinate) -> tuple[str, ...]:
    return tuple(m for m in a if a[m] != b[m] and a[m] not in NO_ANSWER and b[m] not in NO_ANSWER)


def distance(a: Coordinate, b: Coordinate) -> Distance:
    low = len(differing(a, b))
    return Distance(low, low + sum(a[m] in NO_ANSWER or b[m] in NO_ANSWER for m in a))


def nearest(coordinate: Coordinate, references: Mapping[str, Coordinate]) -> Nearest | None:
    """Bounds on the distance to the nearest reference, and the references most surely near.

    The two bounds may come from different references. None for a method that is out of space.
    """
    placed = {name: other for name, other in references.items() if _in_space(other.values())}
    if not placed or not _in_space(coordinate.values()):
        return None
    distances = {name: distance(coordinate, other) for name, other in placed.items()}
    surest = min(distances.values(), key=lambda d: (d.high, d.low))
    names = tuple(sorted(name for name, d in distances.items() if d == surest))
    bounds = Distance(min(d.low for d in distances.values()), surest.high)
    return Nearest(bounds, names, differing(coordinate, placed[names[0]]))


def _in_space(labels: Iterable[str]) -> bool:
    return OUT_OF_SPACE not in labels
