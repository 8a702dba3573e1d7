"""About scores, and how runs went."""

from statistics import median

from spacewright.analysis.collapse import TIERS
from spacewright.analysis.figures import Report
from spacewright.analysis.novelty import OUTSIDE
from spacewright.analysis.study import HUMAN, grouped
from spacewright.analysis.wording import DASH, listed, number, percent_range, span
from spacewright.schemas.text import counted


def score_by_distance(report: Report) -> str:
    bests = [t.best_band for t in report.scores.tasks if t.best_band] if report.scores else []
    if len(bests) > 1:
        near = [sum(best[bound] in ("0", "1") for best in bests) for bound in (1, 0)]
        return (
            f"In {span(near)} of {len(bests)} tasks, the best design lies within one module of a "
            "reference."
        )
    if bests and OUTSIDE in bests[0]:
        return "The best design is out of space."
    return f"The best design lies at distance {DASH.join(dict.fromkeys(*bests))}." if bests else ""


def human(report: Report) -> str:
    scores = report.scores
    if not scores or not scores.compared_with_human:
        return ""
    compared = [task for task in scores.tasks if task.human_best is not None]
    reached = sum(any(c.reaches_human for c in task.configurations) for task in compared)
    where = f", on {reached} of {len(compared)} tasks" if len(compared) > 1 else ""
    seen = scores.seen_choices_of_reaching
    return (
        f"{scores.reaching_human:,} of {counted(scores.compared_with_human, 'configuration')} "
        f"{'reaches' if scores.reaching_human == 1 else 'reach'} the human best{where}"
        f"{f'; references use {seen} of the choices in their best methods' if seen else ''}."
    )


def ranks(report: Report) -> str:
    ranked = [s for s in report.scores.standings if s.mean_rank] if report.scores else []
    agents = [standing for standing in ranked if standing.contestant != HUMAN]
    if not agents:
        return ""
    level = [s.contestant for s in agents if s.mean_rank == agents[0].mean_rank]
    text = f"The best mean rank of a configuration is {agents[0].mean_rank:.2f} ({listed(level)})"
    for human in (standing for standing in ranked if standing.contestant == HUMAN):
        text += f", against {human.mean_rank:.2f} for the human best"
    uneven = len({standing.tasks for standing in ranked}) > 1
    return text + ("; not all were tried on the same tasks." if uneven else ".")


def best_scores(report: Report) -> str:
    if not report.scores:
        return ""
    rows = [standing for standing in report.scores.standings if standing.contestant != HUMAN]
    task, *others = report.scores.tasks
    comparable = len({row.tasks for row in rows}) == 1 and rows[0].mean_score is not None
    if others and comparable and 1 < len(rows) <= 4:
        means = listed(f"{number(row.mean_score)} ({row.contestant})" for row in rows)
        return f"On average over {counted(rows[0].tasks, 'task')}, a run's best scores {means}."
    best = (max if task.better == "higher" else min)(task.configurations, key=lambda c: c.score)
    return (
        f"On {task.task}, the best configuration scores {number(best.score, 6)}, and its best "
        f"method is {best.best_method}."
    )


def paired(report: Report) -> str:
    if not report.scores or not report.scores.paired:
        return ""
    pair = min(report.scores.paired, key=lambda pair: pair.p_value)
    lead = "The clearest contrast: condition" if report.scores.paired[1:] else "Condition"
    return (
        f"{lead} {pair.condition} is better than {pair.against} in {counted(pair.better, 'pair')}, "
        f"worse in {pair.worse} and equal in {pair.equal} (sign test p = {pair.p_value:.2g})."
    )


def collapse(report: Report) -> str:
    runs = [run for run in report.collapse if run.checkpoints]
    clauses = []
    for measure in ("surface", "semantic", "mechanism"):
        ends = [[getattr(run.checkpoints[end], measure) for end in (0, -1)] for run in runs]
        if known := [pair for pair in ends if None not in pair]:
            early, late = (f"{median(side):.3g}" for side in zip(*known, strict=True))
            change = f"stays at {late}" if early == late else f"goes from {early} to {late}"
            clauses.append(f"{measure} diversity {change}")
    if not clauses:
        return ""
    decays = [run.decay for run in runs if run.decay is not None]
    decay = f"; cluster decay is {median(decays):.2f}" if decays else ""
    whose = f" (medians of {len(runs):,} runs)" if len(runs) > 1 else ""
    return f"From a run's first fifth to its last, {listed(clauses)}{decay}{whose}."


def faithfulness(report: Report) -> str:
    ratios = grouped((p for r in report.collapse for p in r.faithfulness.items()), lambda p: p[0])
    parts = [
        f"{median(ratio for _, ratio in ratios[tier]):.2f} on the {tier} score"
        for tier in TIERS
        if tier in ratios
    ]
    return f"Each unit of in-loop gain is worth a median {listed(parts)}." if parts else ""


def behaviour(report: Report) -> str:
    if not report.behaviour:
        return ""
    coverages = [row.coverage for row in report.behaviour]
    cosines = [round(row.similarity, 2) for row in report.behaviour if row.similarity is not None]
    alike = f", with a mean similarity of {span((min(cosines), max(cosines)))}" if cosines else ""
    covered = percent_range(min(coverages), max(coverages))
    return f"Between them, a run's designs solve {covered} of the examples{alike}."


def break_even(report: Report) -> str:
    rows = report.break_even
    paying = sorted((row.examples, row.configuration) for row in rows if row.examples is not None)
    if not paying:
        return "No search ever pays for itself in cost per correct answer." if rows else ""
    examples, name = paying[0]
    return (
        f"{len(paying)} of {counted(len(rows), 'configuration')} "
        f"{'pay' if paying[1:] else 'pays'} back the cost of search, "
        f"the soonest after about {float(f'{examples:.3g}'):,.0f} examples ({name})."
    )
