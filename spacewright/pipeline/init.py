"""`init`: the two optional files of a workspace, ready to fill in."""

import csv
import io
from pathlib import Path

from spacewright.files import write_atomically
from spacewright.pipeline.discover import find_table
from spacewright.pipeline.scope import sources_of
from spacewright.pipeline.workspace import Workspace
from spacewright.schemas.base import FORMAT

_TASK = f"""\
format: {FORMAT}

# What the methods are for, in a sentence or two. A model reads this to judge what matters.
task: ""

# What the `score` column of references.csv measures, and which way is better.
# metric: top-1 accuracy
# better: higher

# How many reviewers must agree on each item before it can be published.
quorum: 1
"""
_COLUMNS = ("method", "paper", "code", "score", "year", "variant")


def init(directory: str | Path) -> list[Path]:
    """Write task.yaml and references.csv where they are missing, and return what was written."""
    root = Path(directory).expanduser()
    root.mkdir(parents=True, exist_ok=True)
    files = {}
    if not any(root.glob("task.y*ml")):
        files[root / "task.yaml"] = _TASK
    if find_table(root) is None:
        sources = [s for s in sources_of(Workspace(root)) if not (s.inline_code or s.inline_paper)]
        if sources:
            files[root / "references.csv"] = _table([(s.id, s.paper, s.code) for s in sources])
        else:
            # An empty table would hide the papers that are put here later.
            (root / "papers").mkdir(exist_ok=True)
    for path, text in files.items():
        write_atomically(path, text)
    return list(files)


def _table(rows: list[tuple[str, str, str]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_COLUMNS)
    for method, *paths in rows:
        # A spreadsheet would run a name such as "=x.pdf" as a formula.
        safe = [f"./{path}" if path.startswith(tuple("=+-@")) else path for path in paths]
        writer.writerow([method.lstrip("=+-@"), *safe, "", "", ""])
    return text.getvalue()
