"""Each step of a run as tuning, recombination or expansion."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, get_args

from spacewright.analysis.study import Contest, Entry, grouped, title
from spacewright.schemas.base import Shape
from spacewright.schemas.distance import NO_ANSWER

Route = Literal["tuning", "recombination", "expansion", "undetermined"]
ROUTES: tuple[Route, ...] = get_args(Route)


class Step(NamedTuple):
    entry: Entry
    route: Route
    changed: tuple[str, ...] = ()
    improved: bool | None = None
    """Whether it beat what it started from, where both have scores."""


class Routes(Shape):
    group: str
    steps: dict[Route, int]
    scored: dict[Route, int]
    """The steps that have a score, as has what they started from."""
    improved: dict[Route, int]


class Steps(Shape):
    overall: Routes
    by_group: tuple[Routes, ...]
    """By agent and condition."""


def steps_of(task: Contest) -> Iterator[Step]:
    """A step starts from its nearest parent or, if it names none, from the step before."""
    for run in task.runs:
        by_id = {entry.id: entry for entry in run if entry.labels}
        before: list[Entry] = []
        for entry in run:
            if not entry.labels:
                continue
            parents = [by_id[name] for name in entry.trial.parents if name in by_id]
            starts = parents if entry.trial.parents else before
            if entry.designed and (entry.trial.parents or (before and _is_ordered(entry))):
                start = min(starts, key=lambda s: len(_changed(s, entry)), default=None)
                yield _step(task, start, entry)
            before = [entry]


def _is_ordered(entry: Entry) -> bool:
    return entry.trial.step is not None


def _changed(start: Entry, entry: Entry) -> list[int]:
    pairs = enumerate(zip(start.labels, entry.labels, strict=False))
    return [i for i, (a, b) in pairs if a != b and a not in NO_ANSWER and b not in NO_ANSWER]


def _step(task: Contest, start: Entry | None, entry: Entry) -> Step:
    if start is None or start.ground is not entry.ground:
        return Step(entry, "undetermined")
    changed = _changed(start, entry)
    improved = None
    if start.score is not None and entry.score is not None:
        improved = task.merit(entry.score) > task.merit(start.score)
    modules = tuple(entry.ground.modules[index] for index in changed)
    return Step(entry, _route(start, entry, changed), modules, improved)


def _route(start: Entry, entry: Entry, changed: list[int]) -> Route:
    if start.in_space and not entry.in_space:
        return "expansion"
    if any(entry.labels[index] not in entry.ground.seen[index] for index in changed):
        return "expansion"
    if changed:
        return "recombination"
    identical = entry.in_space and entry.sources is not None and entry.sources == start.sources
    return "tuning" if identical or (start.complete and entry.complete) else "undetermined"


def summarize_steps(steps: Sequence[Step]) -> Steps | None:
    if not steps:
        return None
    groups = grouped(steps, lambda step: title(*step.entry.configuration[1:]) or "unnamed")
    return Steps(
        overall=_routes("all", steps),
        by_group=tuple(_routes(name, group) for name, group in groups.items()),
    )


def _routes(group: str, steps: Sequence[Step]) -> Routes:
    counts = Counter((step.route, step.improved) for step in steps)

    def having(*outcomes: bool | None) -> dict[Route, int]:
        return {route: sum(counts[route, outcome] for outcome in outcomes) for route in ROUTES}

    return Routes(
        group=group,
        steps=having(True, False, None),
        scored=having(True, False),
        improved=having(True),
    )
