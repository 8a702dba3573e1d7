"""`spacewright build`."""

from typing import TYPE_CHECKING, Annotated

import typer

from spacewright.cli.arguments import HERE, Directory, DryRun
from spacewright.cli.model_options import describe_usage, with_model_options

if TYPE_CHECKING:
    from spacewright.schemas.usage import ModelOptions

ROWS_SHOWN = 60


@with_model_options
def command(
    directory: Directory = HERE,
    start_from: Annotated[
        str | None,
        typer.Option("--from", metavar="SPACE", help="Start from a space file or a workspace."),
    ] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Start again; earlier decisions return as proposals.")
    ] = False,
    keep_space: Annotated[
        bool,
        typer.Option("--keep-space", help="Change the engine, keep the space, assign again."),
    ] = False,
    dry_run: DryRun = False,
    *,
    options: "ModelOptions",
) -> None:
    """Read the papers and code, and propose a design space."""
    from spacewright.cli.output import command_line, say, warn
    from spacewright.cli.status import next_command
    from spacewright.cli.views import matrix_view, space_view
    from spacewright.cli.working import require_all_answered, working
    from spacewright.pipeline.build import build
    from spacewright.review.status import status

    with working(options, dry_run=dry_run) as (engine, progress):
        built = build(
            directory,
            model=engine,
            start_from=start_from,
            fresh=fresh,
            keep_space=keep_space,
            dry_run=dry_run,
            progress=progress,
        )
    if dry_run:
        say(describe_usage(built.usage, estimate=True))
        return
    methods = list(built.state.methods.values())
    say(
        "\n".join([*space_view(built.state), *matrix_view(built.state.space, methods[:ROWS_SHOWN])])
    )
    if len(methods) > ROWS_SHOWN:
        say(f"... and {len(methods) - ROWS_SHOWN:,} more: {command_line('show', directory)}")
    require_all_answered(built.failed)
    warn(f"\nEvidence: {command_line('show', directory, methods[0].id)}")
    warn(f"Next: {next_command(directory, status(directory))}")
