"""HDBSCAN for clusters of two or more, where it comes down to one pass over the sorted pairs.

A report clusters hundreds of tiny sets, on which scikit-learn's set-up took most of its time.
The tests check that the two agree.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class _Branch(NamedTuple):
    """A cluster of the condensed tree while it grows. Density is one over distance."""

    size: int = 1
    mass: float = 0
    """The sum of the densities at which its points joined it."""
    stability_below: float = 0
    groups_below: int = 1
    """How many groups its points form if it is not itself selected."""

    def selected(self, density: float) -> tuple[float, int]:
        """The stability and the number of groups of the best selection, were it born here."""
        stability = self.mass - self.size * density
        if stability >= self.stability_below - 1e-9:
            return max(stability, 0), 1
        return self.stability_below, self.groups_below


def count_groups(distances: NDArray[np.float64], nearest: float, farthest: float) -> int:
    """The clusters, plus the points in none.

    Points closer than `nearest` are never parted, and no cluster bridges a gap of `farthest`.
    """
    branches = dict.fromkeys(range(len(distances)), _Branch())
    owner = list(branches)
    pairs = np.argwhere(np.triu(distances < farthest, 1))
    lengths = distances[pairs[:, 0], pairs[:, 1]].clip(nearest)
    for length, (one, other) in sorted(zip(lengths.tolist(), pairs.tolist(), strict=True)):
        kept, gone = owner[one], owner[other]
        if kept != gone:
            branches[kept] = _joined(branches[kept], branches.pop(gone), 1 / length)
            owner = [kept if name == gone else name for name in owner]
    return sum(branch.selected(1 / farthest)[1] for branch in branches.values())


def _joined(one: _Branch, other: _Branch, density: float) -> _Branch:
    small, large = sorted((one, other))
    size = small.size + large.size
    if large.size == 1:
        return _Branch(size, size * density)
    if small.size == 1:
        return _Branch(size, large.mass + density, large.stability_below, large.groups_below + 1)
    left, right = small.selected(density), large.selected(density)
    return _Branch(size, size * density, left[0] + right[0], left[1] + right[1])
