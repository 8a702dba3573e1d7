"""How far the designed methods lie from the references."""

from collections import Counter
from collections.abc import Callable, Sequence

from spacewright.analysis.nearest import distances_without_each
from spacewright.analysis.shares import Share, share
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
    bounds = [entry.nearest and entry.nearest.distance for entry in designs]
    lows = Counter(band(entry) for entry in designs)
    highs = Counter(band(entry, upper=True) for entry in designs)
    return Distances(
        group=group,
        at_zero=_within(0, designs, bounds),
        within_one=_within(1, designs, bounds),
        out_of_space=_of_methods(designs, [(not bound, not bound) for bound in bounds]),
        seen_choices=seen_choices(designs),
        at_least={name: lows[name] for name in BANDS},
        at_most={name: highs[name] for name in BANDS},
    )


def seen_choices(designs: Sequence[Entry]) -> Share | None:
    def tally(entry: Entry) -> tuple[int, int, int]:
        seen = sum(map(set.__contains__, entry.ground.seen, entry.labels))
        return seen, seen + entry.labels.count(UNKNOWN), len(entry.labels)

    return share((entry.run or entry, *tally(entry)) for entry in designs if entry.in_space)


def sensitivity(designs: Sequence[Entry]) -> Sensitivity | None:
    """For designs of one space. Those out of space stay so."""
    ground = designs[0].ground
    inside = [entry for entry in designs if entry.nearest]
    if len(ground.modules) < 2 or not inside:
        return None
    ordered = inside + [entry for entry in designs if not entry.nearest]
    lows, highs = distances_without_each([e.labels for e in inside], ground.references).tolist()
    without = []
    for module, low, high in zip(ground.modules, lows, highs, strict=True):
        bounds = [*zip(low, high, strict=True), *[None] * (len(ordered) - len(inside))]
        at_zero, within_one = (_within(limit, ordered, bounds) for limit in (0, 1))
        without.append(LeftOut(module=module, at_zero=at_zero, within_one=within_one))
    without.sort(key=lambda out: (-_middle(out.at_zero), -_middle(out.within_one)))
    whole = distances(ground.task.name, designs)
    return Sensitivity(space=ground.task.name, whole=whole, without=tuple(without))


def _middle(bounds: Share) -> float:
    return (bounds.low + bounds.high) / 2


def _within(
    limit: int, designs: Sequence[Entry], bounds: Sequence[tuple[int, int] | None]
) -> Share:
    marks = [(b[1] <= limit, b[0] <= limit) if b else (False, False) for b in bounds]
    return _of_methods(designs, marks)


def _of_methods(designs: Sequence[Entry], marks: Sequence[tuple[bool, bool]]) -> Share:
    result = share((e.run or e, *mark, 1) for e, mark in zip(designs, marks, strict=True))
    assert result, "a group has at least one method"
    return result
