"""OpenEvolve: checkpoints, each holding the programs that had survived until then."""

from pathlib import Path
from statistics import fmean
from typing import Any

from pydantic import BaseModel, TypeAdapter

from spacewright.papers.runs.steps import Run, Step, as_text, read_records
from spacewright.schemas.sources import Trial
from spacewright.schemas.task import finite


class _Program(BaseModel, defer_build=True):
    id: str
    code: str
    parent_id: str | None = None
    iteration_found: int = 0
    metrics: dict[str, Any] = {}
    metadata: dict[str, Any] = {}
    changes_description: str | None = None


def read(path: Path) -> Run | None:
    if not path.is_dir():
        return None
    checkpoints = [*path.glob("checkpoints/checkpoint_*"), *path.glob("checkpoint_*")]
    if path.resolve().name.startswith("checkpoint_"):
        checkpoints.append(path)
    # A survivor stands in many checkpoints, under its id.
    files = {file.name: file for c in sorted(checkpoints) for file in c.glob("programs/*.json")}
    if not files:
        return None
    shape = TypeAdapter(_Program)
    programs = {p.id: p for p in (read_records(f, shape, "OpenEvolve") for f in files.values())}
    originals = [program for program in programs.values() if not program.metadata.get("migrant")]
    originals.sort(key=lambda program: (program.iteration_found, program.id))
    keys = {program.id: f"{program.iteration_found:04}-{program.id[:8]}" for program in originals}
    run = Run("OpenEvolve", "higher")
    for program in originals:
        parent = _original(program.parent_id, programs)
        trial = Trial(
            step=program.iteration_found,
            seed=parent is None and program.iteration_found == 0,
            parents=(keys.get(parent, parent[:8]),) if parent else (),
            description=program.changes_description or as_text(program.metadata.get("changes")),
        )
        run.steps.append(Step(keys[program.id], program.code, _score(program.metrics), trial))
    return run


def _original(name: str | None, programs: dict[str, _Program]) -> str | None:
    """A migrant is a copy of its parent, so its children are that parent's."""
    seen = set()
    while name in programs and name not in seen and programs[name].metadata.get("migrant"):
        seen.add(name)
        name = programs[name].parent_id
    return name


def _score(metrics: dict[str, Any]) -> float | None:
    if "combined_score" in metrics:
        return finite(metrics["combined_score"])
    numbers = [value for value in metrics.values() if type(value) in (int, float)]
    return finite(fmean(numbers)) if numbers and None not in map(finite, numbers) else None
