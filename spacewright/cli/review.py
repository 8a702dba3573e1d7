"""`spacewright review`."""

import sys
from typing import Annotated, Any

import typer

from spacewright.cli.arguments import HERE, Directory
from spacewright.cli.output import emit_json
from spacewright.errors import UsageError


def _switch(name: str, help: str) -> Any:
    return typer.Option(name, help=help)


def _value(metavar: str, help: str) -> Any:
    return typer.Option(metavar=metavar, help=help)


def command(
    directory: Directory = HERE,
    size: Annotated[
        int | None,
        typer.Argument(metavar="N", min=1, help="With --audit: how many cells to sample (50)."),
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
    flags = {"--accept-all": accept_all or None, "--item": item, "--search": search, "--do": do}
    chosen = [name for name, value in flags.items() if value is not None]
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
    from spacewright.cli import review_modes as modes

    if do == "-":
        do = sys.stdin.buffer.read().decode("utf-8-sig", "replace")
    if chosen in ([], ["--audit"]) and not as_json:
        modes.require_terminal(directory, audit)

    if audit:
        modes.audit(directory, reviewer, size, seed or 0, do, as_json=as_json, dry_run=dry_run)
    elif accept_all:
        from spacewright.review.approval import accept_all as approve

        modes.report_bulk(approve(directory, reviewer), directory, as_json)
    elif chosen or as_json:
        emit_json(
            modes.scripted(directory, reviewer, item, search, do, context=context, dry_run=dry_run)
        )
    else:
        modes.interactive(directory, reviewer)
