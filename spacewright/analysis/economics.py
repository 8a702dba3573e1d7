"""Behavioural diversity, coverage and break-even, from per-example scores and costs."""

from collections.abc import Sequence
from statistics import fmean, mode
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacewright.analysis.study import Contest, Entry, grouped, title
from spacewright.schemas.base import Shape
from spacewright.schemas.task import finite

Basis = Literal["test", "training"]


class Behaviour(Shape):
    """Of one configuration's designs; `similarity` and `coverage` are means over its runs."""

    configuration: str
    runs: int
    designs: int
    fail_everything: int
    """Left out of `similarity`, where they would look diverse."""
    similarity: float | None
    coverage: float


class BreakEven(Shape):
    """One configuration's best design against its best seed; each figure is a mean over runs."""

    configuration: str
    runs: int
    basis: Basis
    design_cost: float
    score: float
    cost: float
    seed_score: float
    seed_cost: float
    examples: float | None
    """None if the design never overtakes the seed in cost per correct answer."""


class _Offer(NamedTuple):
    score: float
    cost: float


def break_even_examples(design_cost: float, design: _Offer, seed: _Offer) -> float | None:
    """Where (design_cost + n * cost) / (n * score) falls to the seed's cost / score."""
    if seed.score <= 0:
        return 0 if design.score > 0 else None
    saving = design.score * seed.cost / seed.score - design.cost
    return design_cost / saving if saving > 0 else None


def mean_cosine(scores: NDArray[np.float64]) -> float | None:
    """Over all pairs of rows that are not all zero."""
    solving = scores[scores.any(axis=1)]
    count = len(solving)
    if count < 2:
        return None
    total = (solving / np.linalg.norm(solving, axis=1, keepdims=True)).sum(axis=0)
    return float((total @ total - count) / (count * (count - 1)))


def _configurations(task: Contest) -> dict[str, list[list[Entry]]]:
    """Runs by configuration. Correct answers are counted, so more must be better."""
    entries = (e for e in task.entries if task.better == "higher" and not e.human)
    return {
        title(*name): list(grouped(members, lambda entry: entry.trial.run).values())
        for name, members in grouped(entries, lambda entry: entry.configuration).items()
    }


def behaviour(task: Contest) -> list[Behaviour]:
    tables = {
        name: [table for run in runs if (table := _example_table(run)).size]
        for name, runs in _configurations(task).items()
    }
    # Partial credit does not solve an example, whether full marks are 1 or 100.
    full_marks = max((table.max() for runs in tables.values() for table in runs), default=0)
    result = []
    for name, runs in tables.items():
        if runs:
            cosines = [cosine for table in runs if (cosine := mean_cosine(table)) is not None]
            solved = (((table >= full_marks) & (table > 0)).any(axis=0) for table in runs)
            result.append(
                Behaviour(
                    configuration=name,
                    runs=len(runs),
                    designs=sum(map(len, runs)),
                    fail_everything=sum(int((~table.any(axis=1)).sum()) for table in runs),
                    similarity=fmean(cosines) if cosines else None,
                    coverage=fmean(marks.mean() for marks in solved),
                )
            )
    return result


def _example_table(run: Sequence[Entry]) -> NDArray[np.float64]:
    """A row per design scored on the run's usual examples. A missing score is a failure."""
    rows = [e.trial.example_scores for e in run if e.designed and e.trial.example_scores]
    usual = mode(map(len, rows)) if rows else 0
    table = np.array([row for row in rows if len(row) == usual], dtype=float)
    table[~np.isfinite(table)] = 0
    return table


def break_even(task: Contest) -> list[BreakEven]:
    found = (_break_even(task, name, runs) for name, runs in _configurations(task).items())
    return list(filter(None, found))


def _break_even(task: Contest, name: str, runs: list[list[Entry]]) -> BreakEven | None:
    costs, finalists = [], []
    for run in runs:
        designs = task.ranked(entry for entry in run if entry.designed)
        seeds = task.ranked(entry for entry in run if entry.trial.seed)
        spent = [finite(entry.trial.design_cost) for entry in run if entry.designed]
        if designs and seeds and any(cost is not None for cost in spent):
            costs.append(sum(cost or 0 for cost in spent))
            finalists += [designs[0][1], seeds[0][1]]
    # The best training score is the luckiest too, so test figures come first.
    bases: tuple[Basis, ...] = ("test", "training")
    for basis in bases:
        offers = [offer for entry in finalists if (offer := _offer(entry, basis))]
        if finalists and len(offers) == len(finalists):
            design, seed = (_Offer(*np.mean(offers[side::2], axis=0)) for side in (0, 1))
            return BreakEven(
                configuration=name,
                runs=len(costs),
                basis=basis,
                design_cost=fmean(costs),
                score=design.score,
                cost=design.cost,
                seed_score=seed.score,
                seed_cost=seed.cost,
                examples=break_even_examples(fmean(costs), design, seed),
            )
    return None


def _offer(entry: Entry, basis: Basis) -> _Offer | None:
    score, cost = finite(entry.trial.test_score), finite(entry.trial.test_cost)
    if basis == "training":
        costs = [cost for cost in map(finite, entry.trial.example_costs) if cost is not None]
        score, cost = entry.score, fmean(costs) if costs else None
    return None if score is None or cost is None else _Offer(score, cost)
