"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Directory = Annotated[Path, typer.Argument(metavar="DIR", help="The workspace.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
HERE = Path()
DryRun = Annotated[
    bool, typer.Option("--dry-run", help="Estimate the calls, tokens and price, and ask nothing.")
]
