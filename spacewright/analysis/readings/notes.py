"""About the report itself: who mapped, who checked, and what was assumed."""

from spacewright.analysis.figures import Report
from spacewright.analysis.wording import listed, percent, percent_range
from spacewright.schemas.text import counted


def engines(report: Report) -> str:
    made = report.provenance
    by = [f"{counted(count, 'method')} with {name}" for name, count in made.engines.items()]
    if not by:
        return ""
    unknown = f"; {made.unknown_cells:,} of their {counted(made.cells, 'cell')} are unknown"
    return f"Mapped {listed(by)}{unknown if made.unknown_cells else ''}."


def audit(report: Report) -> str:
    made = report.provenance
    if not made.error_interval:
        return "No reviewer has checked any of these mappings." if made.engines else ""
    return (
        f"Reviewers checked {counted(made.audited_cells, 'cell')} in {made.audited_methods:,} of "
        f"{counted(sum(made.engines.values()), 'mapping')} and found "
        f"{percent(made.error_rate or 0)} wrong (95% interval "
        f"{percent_range(*made.error_interval)})."
    )


def review(report: Report) -> str:
    unseen, items = report.provenance.accepted_unseen, report.provenance.accepted_items
    if not unseen:
        return (
            f"Reviewers accepted the space's {counted(items, 'item')} one by one." if items else ""
        )
    return f"{unseen:,} of the space's {counted(items, 'review item')} were accepted unseen."


def coarseness(report: Report) -> str:
    """Where most references look alike, a match says more about the space than the method."""
    clauses = [
        f"{space.name} puts its {len(space.references):,} references at "
        f"{counted(points, 'coordinate')}"
        for space in report.spaces
        if (points := len({r.labels for r in space.references})) < len(space.references) / 2
    ]
    return f"Take care: {listed(clauses)}, so a match there means little." if clauses else ""


def versions(report: Report) -> str:
    made = report.provenance
    clauses = [
        f"{counted(count, 'mapping')} made in version {version} migrated to the current one"
        for version, count in made.migrated.items()
    ]
    if made.unversioned:
        clauses.append(f"{counted(made.unversioned, 'mapping')} made in an unpublished space")
    if not clauses:
        return ""
    return f"The figures include {listed(clauses)}; a cell that no longer fits reads as unknown."


def unplaced(report: Report) -> str:
    count = report.provenance.without_cells
    if not count:
        return ""
    return f"{counted(count, 'row')} without a coordinate: left out of every distance."


def directions(report: Report) -> str:
    assumed = [task.task for task in report.scores.tasks if task.assumed] if report.scores else []
    if not assumed:
        return ""
    return f"A higher score is assumed better in {listed(assumed)}; set `better` in task.yaml."
