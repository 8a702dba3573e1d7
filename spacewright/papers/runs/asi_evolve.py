"""ASI-Evolve: a database of nodes by id."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, TypeAdapter

from spacewright.papers.runs.steps import Run, Step, as_text, read_records, starts_with_keys
from spacewright.schemas.sources import Trial
from spacewright.schemas.task import finite


class _Node(BaseModel, defer_build=True):
    name: Any = ""
    motivation: Any = ""
    code: str | None = ""
    score: float | None = None
    parent: list[int] | None = None


class _Database(BaseModel, defer_build=True):
    nodes: dict[int, _Node]


def read(path: Path) -> Run | None:
    places = (
        [path / "database_data" / "nodes.json", path / "nodes.json"] if path.is_dir() else [path]
    )
    file = next((p for p in places if starts_with_keys(p, b"{", "nodes", "parent", "score")), None)
    if file is None:
        return None
    folder = file.resolve().parent
    name = (folder.parent if folder.name == "database_data" else folder).name
    run = Run("ASI-Evolve", "higher", name=name if file.stem == "nodes" else "")
    for number, node in sorted(read_records(file, TypeAdapter(_Database), run.agent).nodes.items()):
        trial = Trial(
            step=number,
            seed=number == 0 and not node.parent,
            parents=tuple(f"{parent:03}" for parent in node.parent or ()),
            description=as_text(node.motivation) or as_text(node.name),
        )
        run.steps.append(Step(f"{number:03}", node.code or "", finite(node.score), trial))
    return run
