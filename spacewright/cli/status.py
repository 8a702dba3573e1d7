"""`spacewright status`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from spacewright.cli.arguments import HERE, AsJson, Directory
from spacewright.schemas.text import counted, some

if TYPE_CHECKING:
    from spacewright.review.headway import ReviewStatus
    from spacewright.review.status import Overview


def command(directory: Directory = HERE, as_json: AsJson = False) -> None:
    """Say where things stand, and what to run next."""
    from spacewright.cli.output import emit_json, say
    from spacewright.review.status import status

    overview = status(directory)
    if as_json:
        emit_json(overview.model_dump(mode="json"))
        return
    for label, text in [*_lines(overview), ("Next", next_command(directory, overview))]:
        say(f"{label:<11}{text}")


def next_command(directory: Path, overview: "Overview") -> str:
    from spacewright.cli.output import command_line
    from spacewright.schemas.usage import EMBEDDED, model_flag

    words: list[str] = [overview.next]
    if overview.next == "map":
        words += ["--space"] if overview.mapped else ["SOURCE", "--space"]
    engine = overview.engine or EMBEDDED
    if overview.next in ("build", "revise", "map") and engine != EMBEDDED:
        return command_line(*words, directory, "--model", model_flag(engine))
    return command_line(*words, directory)


def _lines(overview: "Overview") -> Iterator[tuple[str, str]]:
    yield "Sources", f"{counted(overview.sources, 'method')} found"
    if overview.unbuilt:
        yield "", f"new, changed or removed: {some(overview.unbuilt)}"
    if overview.left_out:
        yield "", f"left out: {some(overview.left_out)}"
    if overview.unreadable:
        yield "", f"not wholly readable: {some(overview.unreadable)}"
    if overview.review is None:
        yield "Candidate", "none yet"
        return
    sizes = f"{counted(overview.modules, 'module')}, {counted(overview.methods, 'method')}"
    yield "Candidate", f"{sizes}, {overview.unknown_cells:,} unknown, by {overview.engine}"
    if overview.open_cells:
        yield "", f"{counted(overview.open_cells, 'cell')} to assign again"
    yield from _review_lines(overview.review)
    changed = ", with changes since" if overview.unpublished else ""
    yield "Published", f"{overview.version}{changed}" if overview.version else "nothing yet"
    if overview.mapped:
        behind = ", not yet in this version" if overview.mapped_behind else ""
        yield "Mapped", counted(overview.mapped, "method") + behind


def _review_lines(review: "ReviewStatus") -> Iterator[tuple[str, str]]:
    settled, left = sum(review.settled.values()), sum(review.open.values())
    bulk = f" ({review.bulk} in bulk)" if review.bulk else ""
    quorum = f", quorum {review.quorum}" if review.quorum > 1 else ""
    progress = f"{settled} of {settled + left} settled{bulk}{quorum}"
    yield "Review", progress if settled + left else "nothing to review"
    if left:
        yield "", "open: " + ", ".join(f"{kind} {count}" for kind, count in review.open.items())
    if review.reviewers:
        yield "", "by: " + ", ".join(f"{name} {count}" for name, count in review.reviewers.items())
    if agreed := review.agreement:
        alpha = "" if agreed.alpha is None else f", Krippendorff's alpha {agreed.alpha:.2f}"
        yield "", f"agreement on {agreed.unanimous} of {agreed.items} shared items{alpha}"
