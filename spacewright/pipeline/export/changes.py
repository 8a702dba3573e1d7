"""What changed between versions, for the terminal, a pull request and the changelog."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from textwrap import shorten

from spacewright.pipeline.export.markdown import escaped, markdown_table
from spacewright.schemas.base import GENERATED
from spacewright.schemas.release import Comparison, Release
from spacewright.schemas.text import counted, one_line
from spacewright.schemas.versions import STRONGEST_FIRST


def comparison_text(comparison: Comparison) -> str:
    lines = [_headline(comparison)]
    for heading, items in _sections(comparison, one_line):
        lines += ["", heading, *(f"  {item}" for item in items)]
    if comparison.moved:
        lines += ["", "Cells that moved"]
    for method, moves in groupby(comparison.moved, lambda move: move.method):
        lines.append(f"  {one_line(method)}")
        lines += [f"    {m.module}: {m.before or '(new module)'} -> {m.after}" for m in moves]
    return "\n".join(lines) + "\n"


def comparison_markdown(comparison: Comparison) -> str:
    blocks = [f"<!-- {GENERATED} -->", f"## {escaped(_headline(comparison))}"]
    return "\n\n".join([*blocks, *_markdown_blocks(comparison)]) + "\n"


def changelog(history: Sequence[Release]) -> str:
    blocks = [f"<!-- {GENERATED} -->", "# Changelog"]
    for release in reversed(history):
        blocks.append(f"## {release.version} ({escaped(release.date)})")
        blocks.append(escaped(f"{size(release)}. {acceptance(release)}"))
        if release.comparison:
            blocks += _markdown_blocks(release.comparison)
    return "\n\n".join(blocks) + "\n"


def size(release: Release) -> str:
    modules = release.space.modules
    choices = sum(len(module.choices) for module in modules)
    counts = {"module": len(modules), "choice": choices, "reference": len(release.sources)}
    return ", ".join(counted(count, noun) for noun, count in counts.items())


def gist(release: Release) -> str:
    """A version's weightiest change, and how many more it has."""
    if release.comparison is None:
        return "The first version."
    items = [item for _, items in _sections(release.comparison, one_line) for item in items]
    first = [shorten(item, 70, placeholder="...") for item in items[:1]]
    counts = {"more change": len(items[1:]), "moved cell": len(release.comparison.moved)}
    rest = [counted(count, noun) for noun, count in counts.items() if count]
    return f"{str(release.comparison.level).capitalize()}: {'; '.join([*first, *rest])}"


def acceptance(release: Release) -> str:
    """Who accepted how much, and whether they looked."""
    items: defaultdict[tuple[str, bool], int] = defaultdict(int)
    for accepted in release.acceptances:
        for reviewer in accepted.reviewers:
            items[reviewer, accepted.bulk] += 1
    shares = ", ".join(
        f"{reviewer} ({counted(count, 'item')}{' in bulk' if bulk else ''})"
        for (reviewer, bulk), count in sorted(items.items())
    )
    return f"Accepted by {shares}." if shares else "No item needed another review."


def _headline(comparison: Comparison) -> str:
    outcome = f"a {comparison.level} change" if comparison.level else "no change"
    return f"From {comparison.old} to {comparison.new}: {outcome}"


def _sections(
    comparison: Comparison, inert: Callable[[str], str]
) -> Iterator[tuple[str, list[str]]]:
    for level in STRONGEST_FIRST:
        items = [inert(change.text) for change in comparison.changes if change.level == level]
        if level == "patch" and comparison.evidence_changed:
            items.append(f"Update the evidence of {counted(comparison.evidence_changed, 'cell')}")
        if items:
            yield level.capitalize(), items


def _markdown_blocks(comparison: Comparison) -> Iterator[str]:
    for heading, items in _sections(comparison, escaped):
        yield f"### {heading}"
        yield "\n".join(f"- {item}" for item in items)
    if comparison.moved:
        rows = [(m.method, m.module, m.before or "", m.after) for m in comparison.moved]
        yield "### Cells that moved"
        yield markdown_table([("method", "module", "before", "after"), *rows])
