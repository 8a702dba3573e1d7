"""Mode collapse along each run: diversity by fifths, cluster decay and faithfulness."""

from collections.abc import Mapping, Sequence

from spacewright.analysis import diversity
from spacewright.analysis.steps import Step
from spacewright.analysis.study import Contest, Entry, title
from spacewright.schemas.base import Shape
from spacewright.schemas.task import finite

PARTS = 5
FEWEST_STEPS = 2 * PARTS
MOST_DESCRIPTIONS = 100
TIERS = ("audit", "blind", "test")


class Checkpoint(Shape):
    """At the end of one fifth of a run."""

    step: int
    """How many designs there are so far."""
    surface: float | None
    semantic: int | None
    mechanism: float | None


class RunCollapse(Shape):
    run: str
    group: str
    """Its agent and condition."""
    checkpoints: tuple[Checkpoint, ...]
    """Empty for a run too short to divide, or with nothing to measure."""
    decay: float | None
    faithfulness: dict[str, float]
    """By tier of held-out score: audit, blind or test."""


def collapse(task: Contest, steps: Mapping[Entry, Step]) -> list[RunCollapse]:
    result = []
    for run in task.runs:
        ordered = [entry for entry in run if entry.designed and entry.trial.step is not None]
        points = _checkpoints(ordered, steps)
        ratios = {t: ratio for t in TIERS if (ratio := _faithfulness(task, run, t)) is not None}
        early, late = (points[0].semantic, points[-1].semantic) if points else (None, None)
        if points or ratios:
            result.append(
                RunCollapse(
                    run=title(*run[0].run or ()),
                    group=title(*run[0].configuration[1:]) or "unnamed",
                    checkpoints=points,
                    decay=diversity.cluster_decay(early, late) if early and late else None,
                    faithfulness=ratios,
                )
            )
    return result


def _checkpoints(designs: Sequence[Entry], steps: Mapping[Entry, Step]) -> tuple[Checkpoint, ...]:
    if len(designs) < FEWEST_STEPS:
        return ()
    ends = [len(designs) * part // PARTS for part in range(1, PARTS + 1)]
    so_far = [[entry for entry in designs[:end] if entry.trial.kept is not False] for end in ends]
    # Equal windows throughout, since more steps would mean more clusters and more entropy.
    width, recent = min(ends[0], MOST_DESCRIPTIONS), min(max(len(so_far[0]), 2), diversity.WINDOW)
    descriptions = [entry.trial.description for entry in designs]
    ideas = diversity.semantic_diversity(
        [list(filter(None, descriptions[end - width : end])) for end in ends]
    )
    points = [
        Checkpoint(
            step=end,
            surface=diversity.surface_diversity([e.trial.change for e in kept if e.trial.change]),
            semantic=count or None,
            mechanism=_mechanism([steps[e] for e in kept[-recent:] if e in steps]),
        )
        for end, kept, count in zip(ends, so_far, ideas, strict=True)
    ]
    measured = any((p.surface, p.semantic, p.mechanism) != (None, None, None) for p in points)
    return tuple(points) if measured else ()


def _mechanism(steps: Sequence[Step]) -> float | None:
    """Steps that only tune have no diversity; undetermined ones say nothing."""
    changed = [module for step in steps for module in step.changed]
    if not changed and any(step.route == "tuning" for step in steps):
        return 0
    return diversity.mechanism_diversity(changed)


def _faithfulness(task: Contest, run: Sequence[Entry], tier: str) -> float | None:
    """From the best seed, or else the first step, to the accepted design that the loop rates best.

    Only designs with both scores can be the ends.
    """
    held_out = {
        entry: task.merit(score)
        for entry in run
        if entry.score is not None
        and (score := finite(getattr(entry.trial, f"{tier}_score"))) is not None
    }
    starts = task.ranked(e for e in held_out if e.trial.seed) or task.ranked(list(held_out)[:1])
    ends = task.ranked(e for e in held_out if e.designed and e.trial.kept is not False)
    if not starts or not ends:
        return None
    (first, start), (last, end) = starts[0], ends[0]
    return diversity.faithfulness(task.merit(last - first), held_out[end] - held_out[start])
