"""How the designs score: against the human best, against each other, and by distance."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from math import comb
from statistics import fmean

from spacewright.analysis.novelty import BANDS, band, measured, seen_choices
from spacewright.analysis.shares import Interval, Share, Spread, mean_interval, spread
from spacewright.analysis.study import HUMAN, Contest, Entry, grouped, title
from spacewright.schemas.base import Shape
from spacewright.schemas.distance import Distance
from spacewright.schemas.task import Better, merit

FEWEST_FOR_A_BOX = 8
MOST_CONDITIONS = 20
"""For one agent on one task, since pairs grow with the square."""


class Configuration(Shape):
    """One agent under one condition on one task."""

    agent: str
    condition: str
    run_bests: tuple[float, ...]
    score: float
    """The mean over its runs of the best designed score."""
    reaches_human: bool | None
    best_method: str
    best_distance: Distance | None

    @property
    def contestant(self) -> str:
        return title(self.agent, self.condition) or "unnamed"


class Band(Shape):
    """The scores at one distance, taken at its lower bound."""

    distance: str
    scores: Spread
    points: tuple[float, ...]
    """All of them, where they are too few for a box."""
    uncertain: int
    """How many may lie farther."""


class TaskScores(Shape):
    task: str
    metric: str
    better: Better
    assumed: bool
    human_best: float | None
    human_scores: Spread | None
    configurations: tuple[Configuration, ...]
    by_distance: tuple[Band, ...]
    best_band: tuple[str, str] | None
    """Where the best of the placed designs lies, at least and at most."""


class Standing(Shape):
    contestant: str
    tasks: int
    mean_rank: float | None
    """None with nobody to rank it against. Ties share their mean rank."""
    mean_score: float | None
    """Over tasks; None if they differ in direction."""
    interval: Interval | None


class Paired(Shape):
    """Configurations that differ only in their condition. `condition` wins at least as often."""

    condition: str
    against: str
    better: int
    worse: int
    equal: int
    p_value: float
    """Of a two-sided sign test."""


class Scores(Shape):
    tasks: tuple[TaskScores, ...]
    reaching_human: int
    compared_with_human: int
    seen_choices_of_reaching: Share | None
    """In the best method of each configuration that reaches the human best."""
    standings: tuple[Standing, ...]
    paired: tuple[Paired, ...]


def scores(contests: Sequence[Contest]) -> Scores | None:
    scored = [task for task in contests if task.ranked(task.designs)]
    if not scored:
        return None
    tasks = [_task_scores(task) for task in scored]
    verdicts = Counter(c.reaches_human for task in tasks for c in task.configurations)
    winners = {(t.task, c.best_method) for t in tasks for c in t.configurations if c.reaches_human}
    return Scores(
        tasks=tuple(tasks),
        reaching_human=verdicts[True],
        compared_with_human=verdicts[True] + verdicts[False],
        seen_choices_of_reaching=seen_choices(
            [e for task in scored for e in task.designs if (e.task, e.id) in winners]
        ),
        standings=standings(tasks),
        paired=paired(tasks),
    )


def _task_scores(task: Contest) -> TaskScores:
    designs = [entry for entry in task.designs if entry.score is not None]
    placed = task.ranked(measured(designs))
    bands = grouped(placed, lambda pair: band(pair[1]))
    return TaskScores(
        task=task.name,
        metric=task.metric,
        better=task.better,
        assumed=task.assumed,
        human_best=task.human_best,
        human_scores=spread(task.human_scores),
        configurations=tuple(
            _configuration(task, group)
            for group in grouped(designs, lambda entry: entry.configuration).values()
        ),
        by_distance=tuple(_band(name, bands[name]) for name in BANDS if name in bands),
        best_band=(band(placed[0][1]), band(placed[0][1], upper=True)) if placed else None,
    )


def _configuration(task: Contest, designs: list[Entry]) -> Configuration:
    runs = grouped(designs, lambda entry: entry.trial.run).values()
    bests = tuple(task.ranked(run)[0][0] for run in runs)
    best, human = task.ranked(designs)[0][1], task.human_best
    # Rounded, or three runs that each equal the human best could average a hair below it.
    score = bests[0] if len(set(bests)) == 1 else float(f"{fmean(bests):.12g}")
    return Configuration(
        agent=best.trial.agent,
        condition=best.trial.condition,
        run_bests=bests,
        score=score,
        reaches_human=None if human is None else task.merit(score) >= task.merit(human),
        best_method=best.id,
        best_distance=best.nearest.distance if best.nearest else None,
    )


def _band(name: str, scored: list[tuple[float, Entry]]) -> Band:
    values = [score for score, _ in scored]
    return Band(
        distance=name,
        scores=spread(values),
        points=tuple(values) if len(values) < FEWEST_FOR_A_BOX else (),
        uncertain=sum(band(entry, upper=True) != name for _, entry in scored),
    )


def ranks(results: dict[str, float], better: Better) -> dict[str, float]:
    order = sorted(results.values(), reverse=better == "higher")
    places = grouped(range(len(order)), order.__getitem__, sort=False)
    return {name: fmean(places[score]) + 1 for name, score in results.items()}


def standings(tasks: Sequence[TaskScores]) -> tuple[Standing, ...]:
    places: dict[str, list[float]] = defaultdict(list)
    runs: dict[str, list[tuple[float, ...]]] = defaultdict(list)
    for task in tasks:
        results = {c.contestant: c.score for c in task.configurations}
        for configuration in task.configurations:
            runs[configuration.contestant].append(configuration.run_bests)
        if task.human_best is not None:
            results[HUMAN] = task.human_best
            runs[HUMAN].append((task.human_best,))
        if len(results) > 1:
            for name, place in ranks(results, task.better).items():
                places[name].append(place)
    one_direction = len({task.better for task in tasks}) == 1
    rows = (
        Standing(
            contestant=name,
            tasks=len(strata),
            mean_rank=fmean(places[name]) if places[name] else None,
            mean_score=fmean(map(fmean, strata)) if one_direction else None,
            interval=mean_interval(strata) if one_direction else None,
        )
        for name, strata in runs.items()
    )
    return tuple(sorted(rows, key=lambda s: (s.mean_rank is None, s.mean_rank, s.contestant)))


def paired(tasks: Sequence[TaskScores]) -> tuple[Paired, ...]:
    outcomes: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)
    for task in tasks:
        for group in grouped(task.configurations, lambda c: c.agent).values():
            named = sorted((c.condition, merit(c.score, task.better)) for c in group if c.condition)
            if len(named) > MOST_CONDITIONS:
                continue
            for (first, one), (second, other) in combinations(named, 2):
                outcomes[first, second][(one > other) - (one < other)] += 1
    result = []
    for names, count in sorted(outcomes.items()):
        condition, against = names if count[1] >= count[-1] else names[::-1]
        worse, better = sorted((count[1], count[-1]))
        tail = sum(comb(better + worse, k) for k in range(worse + 1)) / 2 ** (better + worse)
        result.append(
            Paired(
                condition=condition,
                against=against,
                better=better,
                worse=worse,
                equal=count[0],
                p_value=min(1, 2 * tail),
            )
        )
    return tuple(result)
