"""`spacewright diff`."""

import re
from typing import Annotated, Literal

import typer

from spacewright.cli.arguments import AsJson
from spacewright.cli.output import emit, emit_json, say
from spacewright.errors import UsageError

_VERSION = re.compile(r"v?\d+(\.\d+)+|candidate")


def command(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="SPACE",
            help="[DIR] [A] [B], where A and B are versions of DIR, `candidate`, DIR@VERSION "
            "or space files. By default A is the newest version and B the candidate.",
            show_default=False,
        ),
    ] = None,
    format: Annotated[
        Literal["text", "markdown", "json"],
        typer.Option("--format", "-f", help="What to print."),
    ] = "text",
    as_json: AsJson = False,
) -> None:
    """Show what changed between two versions, or between one and the candidate."""
    from spacewright.pipeline.compare import compare_spaces
    from spacewright.pipeline.export.changes import comparison_markdown, comparison_text

    comparison = compare_spaces(*_spaces(words or ["."]))
    if as_json or format == "json":
        emit_json(comparison.model_dump(mode="json"))
    elif format == "markdown":
        emit(comparison_markdown(comparison))
    else:
        say(comparison_text(comparison).rstrip())


def _spaces(words: list[str]) -> list[str]:
    """One or two SPACE arguments, with each bare version put to its workspace."""
    first, *rest = words
    directory = "."
    if rest and not _VERSION.fullmatch(first):
        folder, _, version = first.rpartition("@")
        if folder and _VERSION.fullmatch(version):
            directory = folder
        elif len(rest) > 1 or _VERSION.fullmatch(rest[0]):
            directory, words = first, rest
    if len(words) > 2:
        raise UsageError("diff compares two things; give at most DIR, A and B")
    return [f"{directory}@{word}" if _VERSION.fullmatch(word) else word for word in words]
