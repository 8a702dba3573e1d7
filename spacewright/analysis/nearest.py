"""`schemas.distance.nearest` for many thousands of methods at once."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from spacewright.analysis.study import Labels
from spacewright.schemas.distance import NO_ANSWER, Distance, Nearest, differing
from spacewright.schemas.space import OUT_OF_SPACE

Codes = NDArray[np.int32]
NO_CODE = -1
_CELLS_AT_ONCE = 250_000
"""Small enough to stay in the processor's cache."""


def encode(rows: Sequence[Labels]) -> Codes:
    """One line per module and one column per row. Equal labels get equal numbers."""
    numbers = dict.fromkeys(NO_ANSWER, NO_CODE)
    codes = [[numbers.setdefault(label, len(numbers)) for label in row] for row in rows]
    return np.ascontiguousarray(np.array(codes, dtype=np.int32).T)


def _comparisons(
    rows: Sequence[Labels], references: Sequence[Labels]
) -> Iterator[tuple[NDArray[np.bool_], NDArray[np.bool_]]]:
    """By module, row and reference: whether they surely differ, and whether they may."""
    codes = encode([*references, *rows])
    theirs = codes[:, None, : len(references)]
    size = max(1, _CELLS_AT_ONCE // theirs.size)
    for start in range(len(references), codes.shape[1], size):
        ours = codes[:, start : start + size, None]
        unknown = (ours == NO_CODE) | (theirs == NO_CODE)
        unequal = ours != theirs
        yield unequal & ~unknown, unequal | unknown


def placed(references: Mapping[str, Labels]) -> dict[str, Labels]:
    return {name: row for name, row in sorted(references.items()) if OUT_OF_SPACE not in row}


def nearest_of_each(
    rows: Sequence[Labels], references: Mapping[str, Labels], modules: Sequence[str]
) -> list[Nearest | None]:
    references = placed(references)
    distinct = list(dict.fromkeys(row for row in rows if row and OUT_OF_SPACE not in row))
    if not references or not distinct:
        return [None] * len(rows)
    names = list(references)
    coordinates = [dict(zip(modules, row, strict=True)) for row in references.values()]
    found: dict[Labels, Nearest] = {}
    waiting = iter(distinct)
    for sure, possible in _comparisons(distinct, list(references.values())):
        lows, highs = sure.sum(axis=0, dtype=np.int32), possible.sum(axis=0, dtype=np.int32)
        order = highs * (len(modules) + 1) + lows
        surest = order == order.min(axis=1, keepdims=True)
        bounds = zip(lows.min(axis=1).tolist(), highs.min(axis=1).tolist(), strict=True)
        for (low, high), marks in zip(bounds, surest, strict=True):
            row, indices = next(waiting), marks.nonzero()[0].tolist()
            apart = differing(dict(zip(modules, row, strict=True)), coordinates[indices[0]])
            found[row] = Nearest(Distance(low, high), tuple(map(names.__getitem__, indices)), apart)
    return [found.get(row) for row in rows]


def distances_without_each(
    rows: Sequence[Labels], references: Mapping[str, Labels]
) -> NDArray[np.int16]:
    """By bound (low, high), module left out and row: the distance to the nearest reference."""
    chunks = [
        [(marks.sum(axis=0, dtype=np.int16) - marks).min(axis=2) for marks in bounds]
        for bounds in _comparisons(rows, list(placed(references).values()))
    ]
    return np.concatenate(chunks, axis=2)
