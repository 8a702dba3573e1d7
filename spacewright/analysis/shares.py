"""Shares as bounds, with bootstrap intervals that resample whole runs."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from spacewright.schemas.base import Shape

RESAMPLES = 2000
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

    def __str__(self) -> str:
        return percent_range(self.low, self.high)


def percent(fraction: float) -> str:
    """Never rounds some to none, or most to all."""
    if 0 < fraction < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= fraction < 1 else f"{fraction:.1%}".replace(".0%", "%")


def percent_range(low: float, high: float) -> str:
    first, last = percent(low), percent(high)
    return first if first == last else f"{first.removesuffix('%')}\N{EN DASH}{last}"


def share(tallies: Iterable[tuple[Hashable, int, int, int]]) -> Share | None:
    """From (unit, sure, possible, total) tallies. Those of one unit are resampled together."""
    units: dict[Hashable, tuple[int, int, int]] = defaultdict(lambda: (0, 0, 0))
    for unit, sure, possible, total in tallies:
        before = units[unit]
        units[unit] = (before[0] + sure, before[1] + possible, before[2] + total)
    # Units with equal tallies are interchangeable, so drawing how many of each kind is enough.
    kinds = sorted(Counter(tally for tally in units.values() if tally[2]).items())
    if not kinds:
        return None
    tally, times = np.array([kind for kind, _ in kinds]), np.array([n for _, n in kinds])
    sure, possible, total = (times @ tally).tolist()
    interval = None
    if times.sum() >= FEWEST_UNITS:
        drawn = _generator().multinomial(times.sum(), times / times.sum(), RESAMPLES) @ tally
        interval = _ends(drawn[:, 0] / drawn[:, 2], drawn[:, 1] / drawn[:, 2])
    return Share(low=sure / total, high=possible / total, total=total, interval=interval)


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


def _ends(lows: NDArray[np.float64], highs: NDArray[np.float64]) -> Interval:
    return float(np.quantile(lows, 0.025)), float(np.quantile(highs, 0.975))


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
