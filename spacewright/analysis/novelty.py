"""How far the designed methods lie from the references."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import inf

import numpy as np

from spacewright.analysis.nearest import distances_without_each
from spacewright.analysis.shares import Share, share, units_of
from spacewright.analysis.study import Entry, grouped
from spacewright.schemas.base import Shape
from spacewright.schemas.space import UNKNOWN

FAR = 4
OUTSIDE = "out of space"
BANDS = (*map(str, range(FAR)), f"{FAR}+", OUTSIDE)


class Distances(Shape):
    """Of one group of methods. Those out of space count in each share's denominator."""

    group: str
    at_zero: Share
    within_one: Share
    out_of_space: Share
    seen_choices: Share | None
    """Of the cells of the methods in the space: those with a choice that a reference uses."""
    at_least: dict[str, int]
    """Methods by the lower bound of their distance."""
    at_most: dict[str, int]


class LeftOut(Shape):
    """One space's headline shares if it lacked one module."""

    module: str
    at_zero: Share
    within_one: Share


class Sensitivity(Shape):
    space: str
    whole: Distances
    without: tuple[LeftOut, ...]
    """The module that moves the shares most comes first."""


class Novelty(Shape):
    overall: Distances
    by_task: tuple[Distances, ...]
    by_agent: tuple[Distances, ...]
    """Empty unless some method names its agent."""
    differing: dict[str, int]
    """For each module, the methods known to differ there from their nearest reference."""
    sensitivity: tuple[Sensitivity, ...]


def measured(entries: Sequence[Entry]) -> list[Entry]:
    """The designs that have a distance, or are out of space."""
    return [e for e in entries if e.designed and (e.nearest or (e.labels and not e.in_space))]


def band(entry: Entry, *, upper: bool = False) -> str:
    if not entry.nearest:
        return OUTSIDE
    return BANDS[min(entry.nearest.distance[upper], FAR)]


def novelty(entries: Sequence[Entry]) -> Novelty | None:
    designs = measured(entries)
    if not designs:
        return None

    def by(key: Callable[[Entry], str]) -> tuple[Distances, ...]:
        return tuple(distances(name, group) for name, group in grouped(designs, key).items())

    named = any(entry.trial.agent for entry in designs)
    modules = Counter(m for e in designs if e.nearest for m in e.nearest.differing)
    spaces = grouped(designs, lambda entry: entry.ground.task.name).values()
    return Novelty(
        overall=distances("all", designs),
        by_task=by(lambda entry: entry.task),
        by_agent=by(lambda entry: entry.trial.agent or "unnamed") if named else (),
        differing=dict(sorted(modules.items(), key=lambda item: (-item[1], item[0]))),
        sensitivity=tuple(filter(None, map(sensitivity, spaces))),
    )


def distances(group: str, designs: Sequence[Entry]) -> Distances:
    units = units_of(designs)
    low, high = np.array([e.nearest.distance if e.nearest else (inf, inf) for e in designs]).T
    at_least = Counter(band(entry) for entry in designs)
    at_most = Counter(band(entry, upper=True) for entry in designs)
    return Distances(
        group=group,
        at_zero=share(units, high == 0, low == 0, 1),
        within_one=share(units, high <= 1, low <= 1, 1),
        out_of_space=share(units, low == inf, low == inf, 1),
        seen_choices=seen_choices(designs),
        at_least={name: at_least[name] for name in BANDS},
        at_most={name: at_most[name] for name in BANDS},
    )


def seen_choices(designs: Sequence[Entry]) -> Share | None:
    inside = [entry for entry in designs if entry.in_space]
    if not inside:
        return None
    seen = np.array([sum(map(set.__contains__, e.ground.seen, e.labels)) for e in inside])
    unknown = np.array([entry.labels.count(UNKNOWN) for entry in inside])
    return share(units_of(inside), seen, seen + unknown, [len(entry.labels) for entry in inside])


def sensitivity(designs: Sequence[Entry]) -> Sensitivity | None:
    """For designs of one space. Those out of space stay so."""
    ground, units = designs[0].ground, units_of(designs)
    inside = {place: entry.labels for place, entry in enumerate(designs) if entry.nearest}
    if len(ground.modules) < 2 or not inside:
        return None
    bounds = np.full((2, len(ground.modules), len(designs)), inf)
    bounds[..., list(inside)] = distances_without_each(list(inside.values()), ground.references)
    without = [
        LeftOut(
            module=module,
            at_zero=share(units, high == 0, low == 0, 1),
            within_one=share(units, high <= 1, low <= 1, 1),
        )
        for module, low, high in zip(ground.modules, *bounds, strict=True)
    ]
    without.sort(key=lambda out: (-out.at_zero.middle, -out.within_one.middle))
    whole = distances(ground.task.name, designs)
    return Sensitivity(space=ground.task.name, whole=whole, without=tuple(without))
