"""`spacewright export`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from spacewright.cli.arguments import HERE
from spacewright.cli.output import emit

Format = Literal["csv", "json", "markdown", "latex", "mermaid", "json-schema"]


def command(
    space: Annotated[
        Path,
        typer.Argument(
            metavar="DIR", help="A workspace, DIR@VERSION, DIR@candidate or a space file."
        ),
    ] = HERE,
    format: Annotated[Format, typer.Option("--format", "-f", help="What to print.")] = "csv",
) -> None:
    """Print the newest version, or the candidate before the first, for another tool."""
    from spacewright.pipeline.export import export

    emit(export(space, format))
