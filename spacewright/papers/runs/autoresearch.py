"""autoresearch: a table of experiments, whose code is train.py at each one's commit."""

import csv
import re
import shutil
import subprocess
from pathlib import Path

from spacewright.errors import SpacewrightError
from spacewright.files import read_text
from spacewright.papers.runs.steps import Run, Step
from spacewright.schemas.sources import Trial
from spacewright.schemas.task import finite

_COLUMNS = {b"commit", b"val_bpb", b"status"}
_COMMIT = re.compile(r"[0-9a-f]{6,40}")


def read(path: Path) -> Run | None:
    file = path / "results.tsv" if path.is_dir() else path
    if file.suffix.lower() != ".tsv" or not file.is_file():
        return None
    with file.open("rb") as opened:
        if not _COLUMNS.issubset(re.findall(rb"\w+", opened.readline(1000))):
            return None
    lines = read_text(file).splitlines()
    rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))
    run = Run("autoresearch", "lower", name=file.resolve().parent.name)
    last_kept: tuple[str, ...] = ()
    for position, row in enumerate(rows):
        commit, status = row["commit"].strip(), row["status"].strip().lower()
        code = _code_at(file.parent, commit)
        if position == 0 and not code and len(rows) > 1:
            # The baseline often has no commit of its own; the first experiment was made on it.
            code = _code_at(file.parent, rows[1]["commit"].strip(), "^")
        trial = Trial(
            step=position,
            seed=position == 0,
            kept=status == "keep",
            parents=last_kept,
            description=row.get("description", ""),
        )
        key = f"{position:03}"
        score = None if status == "crash" else _score(row["val_bpb"], f"{file}, row {position + 2}")
        run.steps.append(Step(key, code, score, trial))
        if trial.kept:
            last_kept = (key,)
    return run


def _score(text: str, where: str) -> float | None:
    try:
        return finite(float(text or 0)) or None  # a crash is written as 0
    except ValueError:
        raise SpacewrightError(f"{where}: val_bpb is {text!r}; write a number") from None


def _code_at(folder: Path, commit: str, step_back: str = "") -> str:
    """Empty where the commit was discarded, or the table came without its repository."""
    if not _COMMIT.fullmatch(commit) or not shutil.which("git"):
        return ""
    command = ["git", "-C", str(folder), "cat-file", "blob", f"{commit}{step_back}:./train.py"]
    return subprocess.run(command, capture_output=True, check=False).stdout.decode(errors="replace")
