"""The ways in which `review` runs. Only the two with a screen import Textual."""

import gc
import sys
from pathlib import Path

import typer

from spacewright.cli.output import command_line, emit_json, say, warn
from spacewright.cli.status import next_command
from spacewright.errors import SpacewrightError, UsageError
from spacewright.review.approval import Bulk
from spacewright.review.session import Review
from spacewright.schemas.text import counted


def require_terminal(directory: Path, auditing: bool) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        line = command_line("review", directory, *["--audit"] * auditing)
        bulk = "" if auditing else f"\n  {line} --accept-all  approves without looking"
        raise UsageError(
            f"the review UI needs a terminal. Without one:\n  {line} --json  lists the queue\n"
            f"  {line} --do JSON  takes decisions{bulk}"
        )


def scripted(
    directory: Path,
    reviewer: str | None,
    item: str | None,
    words: str | None,
    do: str | None,
    *,
    context: bool,
    dry_run: bool,
) -> object:
    from spacewright.review import scripting
    from spacewright.review.search import search

    if do is not None:
        return scripting.perform(directory, scripting.parse_actions(do), reviewer, dry_run=dry_run)
    review = Review(directory, reviewer)
    if words is not None:
        return [hit.model_dump() for hit in search(review.queue, words)]
    if item is not None:
        return scripting.detail(review, item, context=context)
    return scripting.listing(review)


def interactive(directory: Path, reviewer: str | None) -> None:
    from spacewright.review.ui.review_app import ReviewApp

    review = Review(directory, reviewer)
    gc.freeze()  # or a collection would walk every cell in the middle of a key press
    app = ReviewApp(review)
    app.run()
    if app.return_code:
        raise typer.Exit(app.return_code)
    left = review.queue.open()
    kinds = {item.kind for item in left}
    say(f"{counted(len(left), 'item')} still open." if left else "Everything is settled.")
    if "note" in kinds:
        say(f"Next: {command_line('revise', directory)} --model NAME")
    elif left and not any(review.queue.awaits(item, review.reviewer) for item in left):
        say("Next: commit and push review/, for the other reviewers.")
    else:
        step = "build" if "open" in kinds else "review" if left else "publish"
        say(f"Next: {command_line(step, directory)}")


def audit(
    directory: Path,
    reviewer: str | None,
    size: int | None,
    seed: int,
    do: str | None,
    *,
    as_json: bool,
    dry_run: bool,
) -> None:
    from spacewright.review.audit import Audit, Judge, audit_data
    from spacewright.review.scripting import parse_actions

    sample = Audit(directory, size, seed, reviewer)
    if as_json or do is not None:
        emit_json(audit_data(sample, parse_actions(do or "", Judge), dry_run))
        return
    from spacewright.review.ui.audit_app import AuditApp

    AuditApp(sample).run()
    say(f"The error rate is in: {command_line('report', directory)}")


def report_bulk(bulk: Bulk, directory: Path, as_json: bool) -> None:
    from spacewright.review.status import status

    if as_json:
        named = {k: [i.key for i in v] for k, v in vars(bulk).items() if isinstance(v, tuple)}
        emit_json(vars(bulk) | named)
    else:
        say(f"Accepted {counted(bulk.accepted, 'item')} without looking, as {bulk.reviewer}.")
        for item in bulk.declined:
            say(f"Left as it is, since nobody looked: {item.title}")
    if bulk.unfilled:
        warn(f"{counted(bulk.unfilled, 'open cell')} will be unknown, unless you build again.")
    if bulk.for_a_person:
        titles = "".join(f"\n  {item.kind}: {item.title}" for item in bulk.for_a_person)
        raise SpacewrightError(
            f"--accept-all does not settle these; run {command_line('review', directory)}{titles}"
        )
    if bulk.for_others:
        warn(f"{counted(bulk.for_others, 'item')} still short of the quorum in task.yaml.")
    else:
        warn(f"Next: {next_command(directory, status(directory))}")
