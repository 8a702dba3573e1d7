"""`spacewright check`."""

import typer

from spacewright.cli.arguments import HERE, AsJson, Directory
from spacewright.cli.output import emit_json, say, shown_progress, warn
from spacewright.schemas.text import counted


def command(directory: Directory = HERE, as_json: AsJson = False) -> None:
    """Validate a workspace, for CI or a pre-commit hook. It changes nothing and asks no model."""
    from spacewright.pipeline.check import check

    with shown_progress() as progress:
        findings = check(directory, progress=progress)
    if as_json:
        emit_json(findings.model_dump(mode="json"))
    else:
        for note in findings.notes:
            warn(note)
        for problem in findings.problems:
            say(problem)
        outcome = counted(len(findings.problems), "problem") if findings.problems else "No problems"
        say(
            f"{outcome}. {counted(findings.quotes_checked, 'quote')} checked against the sources"
            + (f", {findings.quotes_unchecked:,} not." if findings.quotes_unchecked else ".")
        )
    if findings.problems:
        raise typer.Exit(1)
