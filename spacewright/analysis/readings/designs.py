"""About the space, and where the designs lie in it."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from spacewright.analysis.figures import Report
from spacewright.analysis.novelty import Distances
from spacewright.analysis.wording import listed, number, percent_range, span
from spacewright.schemas.method import NEW
from spacewright.schemas.space import NONE, UNKNOWN
from spacewright.schemas.text import counted


def space_readings(report: Report, index: int) -> dict[str, str]:
    """Those of one space, under keys that end in its place among the report's spaces."""
    space = report.spaces[index]
    labels = Counter(label for reference in space.references for label in reference.labels)
    used = [(c.references, c.id, m.id) for m in space.modules for c in m.choices]
    used = [use for use in used if not use[1].startswith(NEW)]
    varied = max(space.modules, key=lambda m: sum(c.references > 0 for c in m.choices))
    count, choice, module = max(
        used, key=lambda use: use[0] * (use[1] != NONE), default=(0, "", "")
    )
    references = counted(len(space.references), "reference")
    readings = {
        "graph": f"Data flows through {counted(len(space.modules), 'module')} with "
        f"{counted(len(used), 'choice')}; the references vary most in {varied.id}.",
        "matrix": f"The space holds {references} at "
        f"{counted(len({r.labels for r in space.references}), 'recorded coordinate')}; "
        f"{labels[UNKNOWN]:,} of {counted(labels.total(), 'cell')} are unknown.",
        "choices": f"The commonest choice is {choice} in {module}, with {count:,} of {references}."
        if count
        else "No reference is known to use any choice.",
    }
    return {f"{name}-{index + 1}": text for name, text in readings.items()}


def distance(report: Report) -> str:
    if not report.novelty:
        return ""
    all_ = report.novelty.overall
    return (
        f"Of {counted(all_.at_zero.total, 'designed method')}, {all_.at_zero} match a reference "
        f"in every module, {all_.within_one} differ in at most one, and {all_.out_of_space} are "
        "out of space."
    )


def extremes(kind: str, groups: Sequence[Distances]) -> str:
    if len(groups) < 2:
        return ""
    ordered = sorted(groups, key=lambda group: group.within_one.middle)
    far, near = ordered[0], ordered[-1]
    return (
        f"By {kind}, the share within one module of a reference runs from {far.within_one} "
        f"({far.group}) to {near.within_one} ({near.group})."
    )


def seen_choices(report: Report) -> str:
    if not report.novelty or not (seen := report.novelty.overall.seen_choices):
        return ""
    module = next(iter(report.novelty.differing), "")
    where = f", and methods depart from their nearest reference most often in {module}"
    return f"{seen} of module choices are ones that a reference uses{where if module else ''}."


def sensitivity(report: Report) -> str:
    spaces = report.novelty.sensitivity if report.novelty else ()
    if not spaces:
        return ""
    space = max(spaces, key=lambda s: s.without[0].at_zero.middle - s.whole.at_zero.middle)
    name, whole, out = space.space, space.whole.at_zero, space.without[0]
    if out.at_zero.middle == whole.middle:
        return "Leaving out any one module does not change the share at distance 0."
    alike = " or ".join(other.module for other in space.without if other.at_zero == out.at_zero)
    return (
        f"Leaving out {alike} moves the share at distance 0 most"
        f"{f' in {name}' if len(spaces) > 1 else ''}, from {whole} to {out.at_zero}."
    )


def distinct(report: Report) -> str:
    if not report.breadth or not report.breadth.median_distinct:
        return ""
    methods = median(run.methods for run in report.breadth.runs)
    return (
        "The median number of distinct coordinates in a run is "
        f"{span(report.breadth.median_distinct)}, and of methods in the space {number(methods)}."
    )


def concentration(report: Report) -> str:
    if not report.breadth:
        return ""
    tasks = len(report.breadth.concentration)
    held = percent_range(*report.breadth.mean_concentration)
    averaged = f", on average over {tasks} tasks" if tasks > 1 else ""
    return f"The five most visited coordinates hold {held} of the methods{averaged}."


def steps(report: Report) -> str:
    if not report.steps:
        return ""
    steps = report.steps.overall.steps
    parts = (f"{count:,} {route}" for route, count in steps.items())
    return f"The runs take {counted(sum(steps.values()), 'step')}: {listed(parts)}."


def untried(report: Report) -> str:
    if not report.untried:
        return ""
    first = report.untried[0]
    return (
        f"No method here is known to have tried {first.base} with {first.choice} instead of "
        f"{first.instead_of} in {first.module}."
    )
