"""From workspaces, score tables or recorded runs to a `Report`. `files.py` renders it."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from spacewright.analysis.breadth import breadth
from spacewright.analysis.collapse import collapse
from spacewright.analysis.economics import behaviour, break_even
from spacewright.analysis.figures import MethodRow, Report
from spacewright.analysis.load import load
from spacewright.analysis.novelty import novelty
from spacewright.analysis.provenance import Tally
from spacewright.analysis.readings import with_readings
from spacewright.analysis.scores import scores
from spacewright.analysis.space import space_figures
from spacewright.analysis.steps import Step, steps_of, summarize_steps
from spacewright.analysis.study import Entry, Ground, contests
from spacewright.analysis.untried import untried
from spacewright.errors import UsageError
from spacewright.schemas.space import UNKNOWN

MOST_NEAREST = 10


def report(*paths: str | Path) -> Report:
    """The analysis of one workspace or several, or of score tables and recorded runs."""
    if not paths:
        raise UsageError("name a workspace, a table of scores or a recorded run to report on")
    with _collector_paused():
        return analyse(*load(paths))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Nothing here makes cycles, and searching so many objects for them takes much of the time."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def analyse(grounds: Sequence[Ground], entries: Sequence[Entry], tally: Tally) -> Report:
    tasks = contests(entries)
    steps = {step.entry: step for task in tasks for step in steps_of(task)}
    inside = [entry.labels for entry in entries if entry.in_space]
    unknown = sum(labels.count(UNKNOWN) for labels in inside)
    names = [ground.task.name for ground in grounds]
    spaces = tuple(space_figures(ground, entries) for ground in grounds if ground.modules)
    figures = Report(
        title=", ".join(names) if len(names) <= 3 else f"{names[0]} and {len(names) - 1} more",
        provenance=tally.provenance(len(entries), sum(map(len, inside)), unknown),
        novelty=novelty(entries),
        breadth=breadth(tasks),
        scores=scores(tasks),
        steps=summarize_steps(list(steps.values())),
        collapse=tuple(run for task in tasks for run in collapse(task, steps)),
        behaviour=tuple(row for task in tasks for row in behaviour(task)),
        break_even=tuple(row for task in tasks for row in break_even(task)),
        spaces=spaces,
        untried=tuple(idea for space in spaces if space.designs for idea in untried(space, tasks)),
        methods=tuple(_row(entry, steps.get(entry)) for entry in sorted(entries, key=_order)),
    )
    return with_readings(figures)


def _order(entry: Entry) -> tuple[object, ...]:
    trial = entry.trial
    return entry.configuration, trial.run, not trial.seed, trial.step or 0, entry.id


def _row(entry: Entry, step: Step | None) -> MethodRow:
    trial, nearest = entry.trial, entry.nearest
    return MethodRow(
        id=entry.id,
        name=entry.name,
        space=entry.ground.task.name if entry.labels else "",
        task=entry.task,
        agent=trial.agent,
        condition=trial.condition,
        run=trial.run,
        step=trial.step,
        seed=trial.seed,
        score=entry.score,
        labels=entry.labels,
        out_of_space=entry.out_of_space,
        distance=nearest.distance if nearest else None,
        nearest=nearest.references[:MOST_NEAREST] if nearest else (),
        nearest_count=len(nearest.references) if nearest else 0,
        differing=nearest.differing if nearest else (),
        route=step.route if step else None,
        cells=entry.cells,
    )
