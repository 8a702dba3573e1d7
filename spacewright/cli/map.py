"""`spacewright map`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from spacewright.cli.arguments import DryRun
from spacewright.cli.model_options import describe_usage, with_model_options

if TYPE_CHECKING:
    from spacewright.schemas.usage import ModelOptions


@with_model_options
def command(
    space: Annotated[
        str,
        typer.Option("--space", metavar="SPACE", help="A workspace, DIR@VERSION or a space file."),
    ],
    sources: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="SOURCE",
            help="A file, a table of methods, a recorded run, or a folder whose entries are each "
            "one method. With none, what the workspace has mapped is brought up to date.",
        ),
    ] = None,
    output_format: Annotated[
        Literal["text", "csv", "json"], typer.Option("--format", help="How to print the result.")
    ] = "text",
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Map again what is already mapped.")
    ] = False,
    dry_run: DryRun = False,
    *,
    options: "ModelOptions",
) -> None:
    """Place new methods in a space, and say how each differs from the references."""
    from spacewright.cli.output import command_line, emit, emit_json, say, warn
    from spacewright.cli.placed_view import placed_data, placed_view
    from spacewright.cli.working import require_all_answered, working
    from spacewright.pipeline.export import export_state
    from spacewright.pipeline.mapping import map_methods

    with working(options, dry_run=dry_run) as (engine, progress):
        placed = map_methods(
            *sources or (),
            space=space,
            model=engine,
            fresh=fresh,
            dry_run=dry_run,
            progress=progress,
        )
    if dry_run:
        say(describe_usage(placed.usage, estimate=True))
        return
    if output_format == "csv":
        methods = {name: entry.method for name, entry in placed.mapped.items()}
        emit(export_state(placed.known.but(methods=methods), "csv"))
    elif output_format == "json":
        emit_json(placed_data(placed))
    else:
        say("\n".join(placed_view(placed)).strip("\n"))
    require_all_answered(placed.failed)
    if placed.stored_in and output_format == "text":
        warn(f"\nNext: {command_line('report', placed.stored_in)}")
