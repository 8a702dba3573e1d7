"""Shares as bounds, with bootstrap intervals that resample whole runs."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from spacewright.analysis.study import Entry
from spacewright.analysis.wording import percent_range
from spacewright.schemas.base import Shape

RESAMPLES = 1000
FEWEST_UNITS = 5
"""With fewer runs than this, a bootstrap interval says more about the bootstrap than the data."""
Interval = tuple[float, float]


class Share(Shape):
    """A fraction: `low` if every unknown cell counts against it, `high` if every one counts for."""

    low: float
    high: float
    total: int
    interval: Interval | None = None
    """95%: from below `low` to above `high`."""

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2

    def __str__(self) -> str:
        return percent_range(self.low, self.high)


def share(units: NDArray[np.intp], sure: ArrayLike, possible: ArrayLike, total: ArrayLike) -> Share:
    """From counts per method. Methods with the same number in `units` are resampled together."""
    sums = [
        np.bincount(units, np.broadcast_to(n, units.shape)).astype(int).tolist()
        for n in (sure, possible, total)
    ]
    # Units with equal counts are interchangeable, so drawing how many of each kind is enough.
    kinds, times = map(
        np.array, zip(*sorted(Counter(zip(*sums, strict=True)).items()), strict=True)
    )
    low, high, whole = (times @ kinds).tolist()
    interval = None
    if times.sum() >= FEWEST_UNITS:
        drawn = _generator().multinomial(times.sum(), times / times.sum(), RESAMPLES) @ kinds
        interval = _ends(drawn[:, 0] / drawn[:, 2], drawn[:, 1] / drawn[:, 2])
    return Share(low=low / whole, high=high / whole, total=whole, interval=interval)


def units_of(entries: Sequence[Entry]) -> NDArray[np.intp]:
    """A number for each run, and for each method outside any run."""
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(entry.run or entry, len(numbers)) for entry in entries])


def mean_interval(strata: Sequence[Sequence[float]]) -> Interval | None:
    """For the mean of the strata's means, resampling the runs within each stratum."""
    if min(map(len, strata)) < 2 or sum(map(len, strata)) < FEWEST_UNITS:
        return None
    generator = _generator()
    means = [
        [generator.choice(runs, len(runs)).mean() for _ in range(RESAMPLES)]
        if len(runs) > RESAMPLES  # one resample at a time keeps memory linear
        else generator.choice(runs, (RESAMPLES, len(runs))).mean(axis=1)
        for runs in map(np.array, strata)
    ]
    overall = np.mean(means, axis=0)
    return _ends(overall, overall)


def _generator() -> np.random.Generator:
    return np.random.default_rng(0)


def _ends(lows: NDArray[np.float64], highs: NDArray[np.float64]) -> Interval | None:
    """None where every resample is the same, which shows no certainty."""
    low, high = float(np.quantile(lows, 0.025)), float(np.quantile(highs, 0.975))
    return (low, high) if low < high else None


class Spread(Shape):
    count: int
    least: float
    first_quartile: float
    median: float
    third_quartile: float
    most: float


def spread(values: Sequence[float]) -> Spread | None:
    if not values:
        return None
    least, first, median, third, most = np.quantile(values, [0, 0.25, 0.5, 0.75, 1]).tolist()
    return Spread(
        count=len(values),
        least=least,
        first_quartile=first,
        median=median,
        third_quartile=third,
        most=most,
    )
