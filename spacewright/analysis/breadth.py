"""How much of the space the designs cover: distinct coordinates, and the most visited."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, median

from spacewright.analysis.nearest import NO_CODE, encode
from spacewright.analysis.shares import Share
from spacewright.analysis.study import Contest, Entry, grouped, title
from spacewright.schemas.base import Shape
from spacewright.schemas.distance import Distance

MOST_VISITED = 5


class RunBreadth(Shape):
    run: str
    methods: int
    """In the space."""
    distinct: tuple[int, int]
    """At least and at most."""


class Visited(Shape):
    coordinate: dict[str, str]
    methods: int
    nearest: tuple[str, ...]
    distance: Distance | None


class Concentration(Shape):
    task: str
    methods: int
    most_visited: tuple[Visited, ...]
    """As recorded: two unknown cells read alike here, but not in `share`."""
    share: Share


class Breadth(Shape):
    runs: tuple[RunBreadth, ...]
    median_distinct: tuple[float, float] | None
    concentration: tuple[Concentration, ...]
    mean_concentration: tuple[float, float]


def breadth(tasks: Sequence[Contest]) -> Breadth | None:
    by_task = [found for task in tasks if (found := concentration(task))]
    if not by_task:
        return None
    runs = [
        RunBreadth(run=title(*run[0].run or ()), methods=len(inside), distinct=distinct(inside))
        for task in tasks
        for run in task.runs
        if (inside := [entry for entry in run if entry.designed and entry.in_space])
    ]
    lows, highs = ([run.distinct[bound] for run in runs] for bound in (0, 1))
    shares = [found.share for found in by_task]
    return Breadth(
        runs=tuple(runs),
        median_distinct=(median(lows), median(highs)) if runs else None,
        concentration=tuple(by_task),
        mean_concentration=(fmean(s.low for s in shares), fmean(s.high for s in shares)),
    )


def distinct(entries: Sequence[Entry]) -> tuple[int, int]:
    """Bounds on the number of coordinates. The lower is a set of methods that all surely differ."""
    low = 0
    for group in grouped(entries, lambda entry: entry.ground, sort=False).values():
        codes = encode(sorted({entry.labels for entry in group}))
        codes = codes[:, (codes == NO_CODE).sum(axis=0).argsort(kind="stable")]
        while codes.size:
            first = codes[:, :1]
            apart = (codes != first) & (codes != NO_CODE) & (first != NO_CODE)
            codes = codes.compress(apart.any(axis=0), axis=1)
            low += 1
    return low, len(_surely_alike(entries))


def _surely_alike(entries: Sequence[Entry]) -> Counter[object]:
    """Unknown cells hide the same choice only where the sources are identical."""
    return Counter(
        (entry.ground, entry.labels, entry.complete or entry.sources or entry) for entry in entries
    )


def concentration(task: Contest) -> Concentration | None:
    designs = [entry for entry in task.designs if entry.labels]
    inside = [entry for entry in designs if entry.in_space]
    if not inside:
        return None
    complete = [entry for entry in inside if entry.complete]
    sure = _top(_surely_alike(inside))
    possible = _top(_surely_alike(complete)) + len(inside) - len(complete)
    recorded = grouped(inside, lambda entry: (entry.ground.task.name, entry.labels)).values()
    return Concentration(
        task=task.name,
        methods=len(designs),
        most_visited=tuple(map(_visited, sorted(recorded, key=len, reverse=True)[:MOST_VISITED])),
        share=Share(low=sure / len(designs), high=possible / len(designs), total=len(designs)),
    )


def _top(visits: Counter[object]) -> int:
    return sum(count for _, count in visits.most_common(MOST_VISITED))


def _visited(visitors: list[Entry]) -> Visited:
    first = visitors[0]
    return Visited(
        coordinate=dict(zip(first.ground.modules, first.labels, strict=True)),
        methods=len(visitors),
        nearest=first.nearest.references if first.nearest else (),
        distance=first.nearest.distance if first.nearest else None,
    )
