"""Which earlier steps the model is shown. The first of them is the one to build on."""

import math
from collections import Counter
from collections.abc import Callable

from numpy.random import Generator

from spacewright.explore.history import Attempt, History
from spacewright.explore.settings import Sampler

SAMPLE = 3
EXPLORATION = 1.414


def sample(history: History, random: Generator) -> list[Attempt]:
    shown = _SAMPLERS[history.settings.sampler](history, random)
    # Seeds that all fail still show what a program must look like.
    return shown or _seeds(history)


def _seeds(history: History) -> list[Attempt]:
    seeds = (attempt for attempt in history.attempts.values() if attempt.plan.given)
    return sorted(seeds, key=history.merit, reverse=True)


def _cumulative(history: History, _: Generator) -> list[Attempt]:
    return history.ranked() + [a for a in history.attempts.values() if a.score is None]


def _drawn(attempts: list[Attempt], random: Generator) -> list[Attempt]:
    return [attempts[index] for index in random.permutation(len(attempts))[:SAMPLE]]


def _ucb1(history: History, _: Generator) -> list[Attempt]:
    ranked = history.ranked()
    if not ranked:
        return []
    visits = Counter(step for plan in history.plans.values() for step in plan.shown)
    best, worst = history.merit(ranked[0]), history.merit(ranked[-1])

    def bound(attempt: Attempt) -> float:
        if not visits[attempt.step]:
            return math.inf
        scaled = (history.merit(attempt) - worst) / (best - worst or 1)
        return scaled + EXPLORATION * math.sqrt(math.log(visits.total()) / visits[attempt.step])

    return sorted(ranked, key=bound, reverse=True)[:SAMPLE]


def _map_elites(history: History, random: Generator) -> list[Attempt]:
    elites: dict[tuple[str, ...], Attempt] = {}
    for attempt in history.ranked():
        elites.setdefault(tuple(attempt.coordinate.values()), attempt)
    return _drawn(list(elites.values()), random)


_SAMPLERS: dict[Sampler, Callable[[History, Generator], list[Attempt]]] = {
    "cumulative": _cumulative,
    "parallel": lambda history, _: _seeds(history),
    "evolutionary": lambda history, _: history.ranked()[: len(history.settings.programs) or 1],
    "random": lambda history, random: _drawn(history.ranked(), random),
    "greedy": lambda history, _: history.ranked()[:SAMPLE],
    "ucb1": _ucb1,
    "map-elites": _map_elites,
}
