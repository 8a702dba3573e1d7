import gc
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from spacewright.cli.arguments import HERE, Directory
from spacewright.errors import SpacewrightError, UsageError

if TYPE_CHECKING:
    from spacewright.review.approval import Bulk


def _switch(name: str, help: str) -> Any:
    return typer.Option(name, help=help)


def _value(metavar: str, help: str) -> Any:
    return typer.Option(metavar=metavar, help=help)


def command(
    directory: Directory = HERE,
    size: Annotated[
        int | None,
        typer.Argument(metavar="[N]", min=1, help="With --audit: how many cells to sample (50)."),
    ] = None,
    reviewer: Annotated[str | None, _value("NAME", "Who decides; git's user by default.")] = None,
    accept_all: Annotated[
        bool, _switch("--accept-all", "Approve without looking, and record it as such.")
    ] = False,
    as_json: Annotated[bool, _switch("--json", "Print the queue as JSON.")] = False,
    item: Annotated[str | None, _value("KEY", "Print one item, with its evidence.")] = None,
    context: Annotated[bool, _switch("--context", "With --item: the surrounding text.")] = False,
    search: Annotated[str | None, _value("WORDS", "Print what holds these words.")] = None,
    do: Annotated[
        str | None, _value("JSON", "Take these actions; - reads them from stdin.")
    ] = None,
    dry_run: Annotated[bool, _switch("--dry-run", "With --do: only preview.")] = False,
    audit: Annotated[bool, _switch("--audit", "Check a sample of the mapped methods.")] = False,
    seed: Annotated[int | None, _value("S", "With --audit: chooses the sample (0).")] = None,
) -> None:
    """Accept, reject or edit the candidate, in a terminal UI or from a script."""
    modes = {"--accept-all": accept_all or None, "--item": item, "--search": search, "--do": do}
    chosen = [name for name, value in modes.items() if value is not None]
    if audit and chosen != ["--do"]:
        chosen.append("--audit")
    if len(chosen) > 1:
        raise UsageError(f"{' and '.join(chosen)} do not go together; give one")
    for given, name, needed, present in (
        (context, "--context", "--item", item),
        (dry_run, "--dry-run", "--do", do),
        (size is not None or seed is not None, "N or --seed", "--audit", audit),
    ):
        if given and not present:
            raise UsageError(f"{name} needs {needed}")
    if do == "-":
        do = sys.stdin.buffer.read().decode("utf-8-sig", "replace")
    if not (chosen and chosen != ["--audit"]) and not as_json:
        _require_terminal(directory, audit)

    if audit:
        _audit(directory, reviewer, size, seed or 0, do, as_json=as_json, dry_run=dry_run)
    elif accept_all:
        from spacewright.review.approval import accept_all as approve

        _report(approve(directory, reviewer), directory, as_json)
    elif chosen or as_json:
        _print(_scripted(directory, reviewer, item, search, do, context=context, dry_run=dry_run))
    else:
        _interactive(directory, reviewer)


def _require_terminal(directory: Path, audit: bool) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        from spacewright.cli.output import command_line

        line = command_line("review", directory, *["--audit"] * audit)
        bulk = "" if audit else f"\n  {line} --accept-all  approves without looking"
        raise UsageError(
            f"the review UI needs a terminal. Without one:\n  {line} --json  lists the queue\n"
            f"  {line} --do JSON  takes decisions{bulk}"
        )


def _print(data: object) -> None:
    from spacewright.cli.output import emit

    emit(json.dumps(data, indent=1, ensure_ascii=False) + "\n")


def _scripted(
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
    from spacewright.review.session import Review

    if do is not None:
        return scripting.perform(directory, scripting.parse_actions(do), reviewer, dry_run=dry_run)
    review = Review(directory, reviewer)
    if words is not None:
        return [hit.model_dump() for hit in search(review.queue, words)]
    if item is not None:
        return scripting.detail(review, item, context=context)
    return scripting.listing(review)


def _interactive(directory: Path, reviewer: str | None) -> None:
    from spacewright.cli.output import command_line, say
    from spacewright.review.session import Review
    from spacewright.review.ui.review_app import ReviewApp
    from spacewright.schemas.text import counted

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


def _audit(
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

    audit = Audit(directory, size, seed, reviewer)
    if as_json or do is not None:
        _print(audit_data(audit, parse_actions(do or "", Judge), dry_run))
        return
    from spacewright.cli.output import command_line, say
    from spacewright.review.ui.audit_app import AuditApp

    AuditApp(audit).run()
    say(f"The error rate is in: {command_line('report', directory)}")


def _report(bulk: "Bulk", directory: Path, as_json: bool) -> None:
    from spacewright.cli.output import command_line, say, warn
    from spacewright.schemas.text import counted

    if as_json:
        named = {k: [i.key for i in v] for k, v in vars(bulk).items() if isinstance(v, tuple)}
        _print(vars(bulk) | named)
    else:
        say(f"Accepted {counted(bulk.accepted, 'item')} without looking, as {bulk.reviewer}.")
        for item in bulk.declined:
            say(f"Left as it is, since nobody looked: {item.title}")
    if bulk.unfilled:
        build = command_line("build", directory)
        warn(f"{counted(bulk.unfilled, 'open cell')} will be unknown, unless you run {build}.")
    if bulk.for_a_person:
        titles = "".join(f"\n  {item.kind}: {item.title}" for item in bulk.for_a_person)
        raise SpacewrightError(
            f"--accept-all does not settle these; run {command_line('review', directory)}{titles}"
        )
    if bulk.for_others:
        warn(f"{counted(bulk.for_others, 'item')} still short of the quorum in task.yaml.")
    else:
        warn(f"Next: {command_line('publish', directory)}")
