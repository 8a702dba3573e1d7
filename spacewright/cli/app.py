"""The `spacewright` command. A command imports what it needs when it runs, so this starts fast."""

import atexit
import gc
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from spacewright.errors import SpacewrightError, WaitingForAnswers

# In the order of the work. Each is the function `command` in the module of its name.
COMMANDS = (
    "init",
    "build",
    "review",
    "revise",
    "publish",
    "status",
    "show",
    "log",
    "diff",
    "check",
    "export",
    "map",
    "report",
    "explore",
)

app = typer.Typer(
    help="Turn a field's papers and code into a design space, and measure how new a method is.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # A traceback with local variables could show an API key.
    pretty_exceptions_enable=False,
)
for name in COMMANDS:
    app.command(name)(import_module(f"spacewright.cli.{name}").command)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"spacewright {version('spacewright')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def main(arguments: list[str] | None = None) -> None:
    # Imports and parsing make many objects and few cycles; collecting less often saves a fifth.
    gc.set_threshold(50_000)
    # Looking for pydantic plug-ins is slow, and one that logs would see the papers.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    atexit.register(gc.freeze)  # nothing is worth collecting on the way out
    try:
        app(arguments, prog_name="spacewright")
    except SpacewrightError as error:
        _stop(str(error), error.exit_code)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        _stop(f"{where}{error.strerror or error}", 1)


def _stop(message: str, exit_code: int) -> None:
    from spacewright.cli.output import warn

    warn(message if exit_code == WaitingForAnswers.exit_code else f"Error: {message}")
    sys.exit(exit_code)
