"""What each figure shows, in a sentence, or in a line why it is missing."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from statistics import median

from spacewright.analysis.collapse import FEWEST_STEPS, TIERS
from spacewright.analysis.figures import Report
from spacewright.analysis.novelty import OUTSIDE, Distances
from spacewright.analysis.shares import percent, percent_range
from spacewright.analysis.study import HUMAN, grouped
from spacewright.schemas.text import counted


def number(value: float | None, digits: int = 4) -> str:
    if value is None:
        return "\N{EN DASH}"
    if isinstance(value, int) or 10**digits <= abs(value) < 1e15:
        return f"{value:,.0f}"
    return f"{value:.{digits}g}"


def span(bounds: Sequence[float]) -> str:
    return "\N{EN DASH}".join(dict.fromkeys(map(number, bounds)))


def _listed(names: Iterable[str]) -> str:
    *first, last = names
    return f"{', '.join(first)} and {last}" if first else last


def _engines(report: Report) -> str:
    made = report.provenance
    by = [f"{counted(count, 'method')} by {name}" for name, count in made.engines.items()]
    if not by:
        return ""
    unknown = f"; {made.unknown_cells:,} of their {counted(made.cells, 'cell')} are unknown"
    return f"Mapped: {_listed(by)}{unknown if made.unknown_cells else ''}."


def _audit(report: Report) -> str:
    made = report.provenance
    if not made.error_interval:
        return "No reviewer has checked any of these mappings." if made.engines else ""
    return (
        f"Reviewers checked {counted(made.audited_cells, 'cell')} in {made.audited_methods:,} of "
        f"{counted(sum(made.engines.values()), 'mapping')} and found "
        f"{percent(made.error_rate or 0)} wrong (95% interval "
        f"{percent_range(*made.error_interval)})."
    )


def _review(report: Report) -> str:
    unseen, items = report.provenance.accepted_unseen, report.provenance.accepted_items
    if not unseen:
        return (
            f"Reviewers accepted the space's {counted(items, 'item')} one by one." if items else ""
        )
    return f"{unseen:,} of the space's {counted(items, 'review item')} were accepted unseen."


def _versions(report: Report) -> str:
    made = report.provenance
    clauses = [
        f"{counted(count, 'mapping')} made in version {version} migrated to the current one"
        for version, count in made.migrated.items()
    ]
    if made.unversioned:
        clauses.append(f"{counted(made.unversioned, 'mapping')} made in an unpublished space")
    if not clauses:
        return ""
    return f"The figures include {_listed(clauses)}; a cell that no longer fits reads as unknown."


def _unplaced(report: Report) -> str:
    count = report.provenance.without_cells
    if not count:
        return ""
    return f"{counted(count, 'row')} without a coordinate: left out of every distance."


def _directions(report: Report) -> str:
    assumed = [task.task for task in report.scores.tasks if task.assumed] if report.scores else []
    if not assumed:
        return ""
    return f"A higher score is assumed better in {_listed(assumed)}; set `better` in task.yaml."


def _distance(report: Report) -> str:
    if not report.novelty:
        return ""
    all_ = report.novelty.overall
    return (
        f"Of {counted(all_.at_zero.total, 'designed method')}, {all_.at_zero} match a reference "
        f"in every module, {all_.within_one} differ in at most one, and {all_.out_of_space} are "
        "out of space."
    )


def _extremes(groups: Sequence[Distances]) -> str:
    if len(groups) < 2:
        return ""
    ordered = sorted(groups, key=lambda group: group.within_one.low + group.within_one.high)
    far, near = ordered[0], ordered[-1]
    return (
        f"The share within one module of a reference runs from {far.within_one} ({far.group}) "
        f"to {near.within_one} ({near.group})."
    )


def _seen_choices(report: Report) -> str:
    if not report.novelty or not (seen := report.novelty.overall.seen_choices):
        return ""
    module = next(iter(report.novelty.differing), "")
    where = f", and methods depart from their nearest reference most often in {module}"
    return f"{seen} of module choices are ones that a reference uses{where if module else ''}."


def _sensitivity(report: Report) -> str:
    spaces = report.novelty.sensitivity if report.novelty else ()
    moves = [
        (out.at_zero.low + out.at_zero.high - whole.low - whole.high, whole, out, space.space)
        for space in spaces
        for whole, out in [(space.whole.at_zero, space.without[0])]
    ]
    if not moves:
        return ""
    move, whole, out, name = max(moves, key=lambda item: item[0])
    if not move:
        return "Leaving out any one module does not change the share at distance 0."
    return (
        f"Leaving out {out.module} moves the share at distance 0 most"
        f"{f' in {name}' if len(spaces) > 1 else ''}, from {whole} to {out.at_zero}."
    )


def _distinct(report: Report) -> str:
    if not report.breadth or not report.breadth.median_distinct:
        return ""
    methods = median(run.methods for run in report.breadth.runs)
    return (
        f"The median run visits {span(report.breadth.median_distinct)} distinct coordinates, "
        f"and has {number(methods)} methods in the space."
    )


def _concentration(report: Report) -> str:
    if not report.breadth:
        return ""
    tasks = len(report.breadth.concentration)
    return (
        f"The five most visited coordinates hold {percent_range(*report.breadth.mean_concentration)}"
        f" of the methods{f', on average over {tasks} tasks' if tasks > 1 else ''}."
    )


def _steps(report: Report) -> str:
    if not report.steps:
        return ""
    steps = report.steps.overall.steps
    parts = (f"{count:,} {route}" for route, count in steps.items())
    return f"The runs take {counted(sum(steps.values()), 'step')}: {_listed(parts)}."


def _untried(report: Report) -> str:
    first = next((idea for space in report.spaces for idea in space.untried), None)
    if not first:
        return ""
    return (
        f"No method here is known to be {first.base} with {first.choice} instead of "
        f"{first.instead_of} in {first.module}."
    )


def _score_by_distance(report: Report) -> str:
    tasks = [task for task in report.scores.tasks if task.best_band] if report.scores else []
    if len(tasks) > 1:
        near = sum(task.best_band in ("0", "1") for task in tasks)
        return (
            f"In {near} of {len(tasks)} tasks, the best design is known to differ from a "
            "reference in at most one module."
        )
    for task in tasks:
        if task.best_band == OUTSIDE:
            return "The best design is out of space."
        unsure = any(band.uncertain for band in task.by_distance)
        return f"The best design lies at distance {'at least ' * unsure}{task.best_band}."
    return ""


def _human(report: Report) -> str:
    scores = report.scores
    if not scores or not scores.compared_with_human:
        return ""
    compared = [task for task in scores.tasks if task.human_best is not None]
    reached = sum(any(c.reaches_human for c in task.configurations) for task in compared)
    where = f", on {reached} of {len(compared)} tasks" if len(compared) > 1 else ""
    seen = scores.seen_choices_of_reaching
    return (
        f"{scores.reaching_human:,} of {counted(scores.compared_with_human, 'configuration')} "
        f"reach the human best{where}"
        f"{f'; references use {seen} of the choices in their best methods' if seen else ''}."
    )


def _ranks(report: Report) -> str:
    ranked = [s for s in report.scores.standings if s.mean_rank] if report.scores else []
    agents = [standing for standing in ranked if standing.contestant != HUMAN]
    if not agents:
        return ""
    level = [s.contestant for s in agents if s.mean_rank == agents[0].mean_rank]
    text = f"The best mean rank of a configuration is {agents[0].mean_rank:.2f} ({_listed(level)})"
    for human in (standing for standing in ranked if standing.contestant == HUMAN):
        text += f", against {human.mean_rank:.2f} for the human best"
    uneven = len({standing.tasks for standing in ranked}) > 1
    return text + ("; not all were tried on the same tasks." if uneven else ".")


def _best_scores(report: Report) -> str:
    rows = [s for s in report.scores.standings if s.contestant != HUMAN] if report.scores else []
    if len(rows) > 4 or len({row.tasks for row in rows}) != 1 or rows[0].mean_score is None:
        return ""
    means = (f"{number(row.mean_score)} ({row.contestant})" for row in rows)
    tasks = counted(rows[0].tasks, "task")
    return f"On average over {tasks}, a run's best design scores {_listed(means)}."


def _paired(report: Report) -> str:
    if not report.scores or not report.scores.paired:
        return ""
    pair = min(report.scores.paired, key=lambda pair: pair.p_value)
    clearest = "In the clearest comparison, " if len(report.scores.paired) > 1 else "Paired, "
    return (
        f"{clearest}{pair.condition} against {pair.against} is better in {pair.better}, worse in "
        f"{pair.worse} and equal in {pair.equal} (sign test p = {pair.p_value:.2g})."
    )


def _collapse(report: Report) -> str:
    runs = [run for run in report.collapse if run.checkpoints]
    clauses = []
    for measure in ("surface", "semantic", "mechanism"):
        ends = [[getattr(run.checkpoints[end], measure) for end in (0, -1)] for run in runs]
        if known := [pair for pair in ends if None not in pair]:
            early, late = (f"{median(side):.3g}" for side in zip(*known, strict=True))
            clauses.append(f"{measure} diversity goes from {early} to {late}")
    if not clauses:
        return ""
    decays = [run.decay for run in runs if run.decay is not None]
    decay = f"; cluster decay is {median(decays):.2f}" if decays else ""
    whose = f" (medians of {len(runs):,} runs)" if len(runs) > 1 else ""
    return f"From a run's first fifth to its last, {_listed(clauses)}{decay}{whose}."


def _faithfulness(report: Report) -> str:
    ratios = grouped((p for r in report.collapse for p in r.faithfulness.items()), lambda p: p[0])
    parts = [
        f"{median(ratio for _, ratio in ratios[tier]):.2f} on the {tier} score"
        for tier in TIERS
        if tier in ratios
    ]
    return f"Each unit of in-loop gain is worth a median {_listed(parts)}." if parts else ""


def _behaviour(report: Report) -> str:
    if not report.behaviour:
        return ""
    coverages = [row.coverage for row in report.behaviour]
    cosines = [round(row.similarity, 2) for row in report.behaviour if row.similarity is not None]
    alike = f", with a mean similarity of {span((min(cosines), max(cosines)))}" if cosines else ""
    covered = percent_range(min(coverages), max(coverages))
    return f"Between them, a run's designs solve {covered} of the examples{alike}."


def _break_even(report: Report) -> str:
    rows = report.break_even
    paying = sorted((row.examples, row.configuration) for row in rows if row.examples is not None)
    if not paying:
        return "No search ever pays for itself in cost per correct answer." if rows else ""
    examples, name = paying[0]
    return (
        f"{len(paying)} of {counted(len(rows), 'configuration')} pay back the cost of search, "
        f"the soonest after about {float(f'{examples:.3g}'):,.0f} examples ({name})."
    )


def space_readings(report: Report, index: int) -> dict[str, str]:
    """Those of one space, under keys that end in its place among the report's spaces."""
    space = report.spaces[index]
    labels = Counter(label for reference in space.references for label in reference.labels)
    used = [(c.references, c.id, m.id) for m in space.modules for c in m.choices]
    varied = max(space.modules, key=lambda m: sum(c.references > 0 for c in m.choices))
    count, choice, module = max(used, key=lambda use: use[0], default=(0, "", ""))
    references = counted(len(space.references), "reference")
    readings = {
        "graph": f"Data flows through {counted(len(space.modules), 'module')} with "
        f"{counted(len(used), 'choice')}; the references vary most in {varied.id}.",
        "matrix": f"The space holds {references} at "
        f"{counted(len({r.labels for r in space.references}), 'recorded coordinate')}; "
        f"{labels['unknown']:,} of {counted(labels.total(), 'cell')} are unknown.",
        "choices": f"The commonest choice is {choice} in {module}, with {count:,} of {references}."
        if count
        else "No reference is known to use any choice.",
    }
    return {f"{name}-{index + 1}": text for name, text in readings.items()}


_PLACED = "No designed method has been placed beside a reference; `spacewright map` does that."
_RUNS = "needs placed methods with a run and a step, as a recorded run gives."
NOTES = ("engines", "audit", "review", "versions", "unplaced", "directions")
"""The readings about the report itself."""
_FIGURES: dict[str, tuple[Callable[[Report], str], str]] = {
    "engines": (_engines, ""),
    "audit": (_audit, ""),
    "review": (_review, ""),
    "versions": (_versions, ""),
    "unplaced": (_unplaced, ""),
    "directions": (_directions, ""),
    "distance": (_distance, _PLACED),
    "by-task": (lambda r: _extremes(r.novelty.by_task if r.novelty else ()), ""),
    "by-agent": (
        lambda r: _extremes(r.novelty.by_agent if r.novelty else ()),
        "Distance by agent needs placed methods from two agents or more.",
    ),
    "seen-choices": (_seen_choices, "The share of choices seen needs a method in the space."),
    "sensitivity": (_sensitivity, "Leaving a module out needs two modules and a method in them."),
    "distinct": (_distinct, f"Counting coordinates per run {_RUNS}"),
    "concentration": (_concentration, "Concentration needs designed methods in the space."),
    "steps": (_steps, f"Classing steps {_RUNS}"),
    "untried": (_untried, "No untried combination lies one known choice from a leading method."),
    "human": (_human, "There is no human best: score the references, or add rows of agent human."),
    "score-by-distance": (_score_by_distance, "Score by distance needs placed, scored methods."),
    "ranks": (_ranks, "Ranks need two configurations on a task, or one and a human best."),
    "best-scores": (_best_scores, ""),
    "paired": (_paired, "Pairing needs one agent scored on one task under two conditions."),
    "collapse": (
        _collapse,
        f"Diversity along a run needs {FEWEST_STEPS} steps or more, with diffs, descriptions or "
        "changed modules.",
    ),
    "faithfulness": (
        _faithfulness,
        "Faithfulness needs audit, blind or test scores in a run that gained.",
    ),
    "behaviour": (_behaviour, "Behavioural diversity and coverage need per-example scores."),
    "break-even": (_break_even, "Break-even needs seeds, per-example costs and design costs."),
}


def with_readings(report: Report) -> Report:
    readings: dict[str, str] = {}
    missing = {}
    for index in range(len(report.spaces)):
        readings |= space_readings(report, index)
    for name, (read, need) in _FIGURES.items():
        if text := read(report):
            readings[name] = text
        elif need and report.methods:
            missing[name] = need
    return report.but(readings=readings, missing=missing)
