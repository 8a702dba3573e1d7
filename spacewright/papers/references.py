import csv
from pathlib import Path

from spacewright.schemas.sources import Source


def read_references(path: Path) -> list[Source]:
    rows = csv.DictReader(path.read_text().splitlines())
    return [
        Source(
            id=r["method"],
            root=path.parent,
            paper=r.get("paper") or "",
            code=r.get("code") or "",
            score=float(r["score"]) if r.get("score") else None,
        )
        for r in rows
    ]
