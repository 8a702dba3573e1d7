"""`spacewright report`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from spacewright.cli.output import command_line, emit, say

if TYPE_CHECKING:
    from spacewright.analysis.figures import Report


def command(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="DIR",
            help="Workspaces, one per task. A table of scores or a recorded run may stand for one.",
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="The file to write; report.html in the first DIR."),
    ] = None,
    form: Annotated[
        Literal["html", "json"],
        typer.Option("--format", help="json prints the figures and writes no page."),
    ] = "html",
) -> None:
    """Analyse how the mapped methods differ from the references, as a page that works offline."""
    from spacewright.analysis.files import to_json, write_generated, write_report
    from spacewright.analysis.report import report

    paths = paths or [Path()]
    figures = report(*paths)
    if form == "json" and not output:
        emit(to_json(figures))
        return
    target = output or (paths[0] if paths[0].is_dir() else Path())
    if target.is_dir():
        target /= f"report.{form}"
    if form == "json" or target.suffix.lower() == ".json":
        write_generated({target: to_json(figures)})
        written = [target]
    else:
        written = write_report(figures, target)
    _summarize(figures, paths[0])
    say(f"\nWrote {', '.join(map(str, written))}")


def _summarize(figures: "Report", directory: Path) -> None:
    from spacewright.analysis.readings import NOTES
    from spacewright.schemas.text import counted

    for space in figures.spaces:
        size = f"{counted(len(space.modules), 'module')}, "
        size += counted(len(space.references), "reference")
        say(f"{space.name} {space.version or '(not published)'}: {size}")
    for name in NOTES:
        if name in figures.readings:
            say(figures.readings[name])
    if not figures.methods:
        say(f"Nothing is mapped yet; run `{command_line('map', 'SOURCE', '--space', directory)}`.")
        return
    say()
    for name, text in figures.readings.items():
        if name not in NOTES and not name[-1].isdigit():  # a numbered one describes a space
            say(f"- {text}")
