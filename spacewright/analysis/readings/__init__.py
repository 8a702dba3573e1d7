"""What each figure shows, in a sentence, or in a line why it is missing."""

from collections.abc import Callable

from spacewright.analysis.collapse import FEWEST_STEPS
from spacewright.analysis.figures import Report
from spacewright.analysis.readings import designs, notes, results
from spacewright.analysis.scores import MOST_CONDITIONS

_PLACED = "No designed method has been placed beside a reference; the map command does that."
_RUNS = "needs placed methods with a run and a step, as a recorded run gives."
NOTES = ("engines", "audit", "review", "coarseness", "versions", "unplaced", "directions")
"""The readings about the report itself."""
_FIGURES: dict[str, tuple[Callable[[Report], str], str]] = {
    "engines": (notes.engines, ""),
    "audit": (notes.audit, ""),
    "review": (notes.review, ""),
    "coarseness": (notes.coarseness, ""),
    "versions": (notes.versions, ""),
    "unplaced": (notes.unplaced, ""),
    "directions": (notes.directions, ""),
    "distance": (designs.distance, _PLACED),
    "by-task": (lambda r: designs.extremes("task", r.novelty.by_task if r.novelty else ()), ""),
    "by-agent": (
        lambda r: designs.extremes("agent", r.novelty.by_agent if r.novelty else ()),
        "Distance by agent needs placed methods from two agents or more.",
    ),
    "seen-choices": (
        designs.seen_choices,
        "The share of choices seen needs a method in the space.",
    ),
    "sensitivity": (
        designs.sensitivity,
        "Leaving a module out needs two modules and a method in them.",
    ),
    "distinct": (designs.distinct, f"Counting coordinates per run {_RUNS}"),
    "concentration": (designs.concentration, "Concentration needs designed methods in the space."),
    "steps": (designs.steps, f"Classing steps {_RUNS}"),
    "untried": (
        designs.untried,
        "No untried combination lies one known choice from a leading method.",
    ),
    "human": (
        results.human,
        "There is no human best: score the references, or add rows whose agent is human.",
    ),
    "score-by-distance": (
        results.score_by_distance,
        "Score by distance needs placed, scored methods.",
    ),
    "ranks": (results.ranks, "Ranks need two configurations on a task, or one and a human best."),
    "best-scores": (results.best_scores, ""),
    "paired": (
        results.paired,
        f"Pairing needs one agent scored on one task under 2 to {MOST_CONDITIONS} conditions.",
    ),
    "collapse": (
        results.collapse,
        f"Diversity along a run needs {FEWEST_STEPS} steps or more, with diffs, descriptions or "
        "changed modules.",
    ),
    "faithfulness": (
        results.faithfulness,
        "Faithfulness needs audit, blind or test scores in a run that gained.",
    ),
    "behaviour": (results.behaviour, "Behavioural diversity and coverage need per-example scores."),
    "break-even": (
        results.break_even,
        "Break-even needs seeds, per-example costs and design costs.",
    ),
}


def with_readings(report: Report) -> Report:
    readings: dict[str, str] = {}
    missing = {}
    for index in range(len(report.spaces)):
        readings |= designs.space_readings(report, index)
    for name, (read, need) in _FIGURES.items():
        if text := read(report):
            readings[name] = text
        elif need and report.methods:
            missing[name] = need
    return report.but(readings=readings, missing=missing)
