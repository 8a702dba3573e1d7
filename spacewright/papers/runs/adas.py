"""ADAS: a JSON list of designs, with their costs and test results in files beside it."""

import re
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from typing import Any

from pydantic import BaseModel, TypeAdapter

from spacewright.papers.runs.steps import Run, Step, as_text, read_records, starts_with_keys
from spacewright.schemas.base import slug
from spacewright.schemas.sources import Trial
from spacewright.schemas.task import finite

_MEDIAN = re.compile(r"Median:\s*(-?\d+(?:\.\d+)?)")
_SUFFIX = "_run_archive"


class _Design(BaseModel, defer_build=True):
    name: Any = ""
    thought: Any = ""
    code: str | None = ""
    generation: int | str | None = None
    fitness: str | float | None = None
    test_fitness: str | float | None = None
    acc_list: list[float | None] | None = None
    cost_list: list[float | None] | None = None
    test_cost_list: list[float | None] | None = None


def read(path: Path) -> Run | None:
    if not _is_archive(path) or _extends_another(path):
        return None
    name = path.stem.removesuffix(_SUFFIX)
    tested = {
        design.code: design
        for other in sorted(path.parent.iterdir())
        if other.name.startswith(f"{path.stem}_") and _is_archive(other)
        for design in _designs(other)
        if design.test_fitness
    }
    spent = _generation_costs(path.with_name(f"{name}_generation_costs.jsonl"))
    # ADAS names an experiment DATASET_MODEL_results.
    run = Run("ADAS", "higher", name=name, task=name.split("_")[0] if "_results" in name else "")
    for position, design in enumerate(_designs(path)):
        test = design if design.test_fitness else tested.get(design.code, design)
        costs = _known(design.cost_list)
        # A generation may be listed twice and is paid for once.
        proposing = spent.pop(str(design.generation), None)
        trial = Trial(
            step=position,
            seed=design.generation == "initial",
            description=f"{as_text(design.name)}. {as_text(design.thought)}",
            test_score=_median(test.test_fitness),
            test_cost=fmean(each) if (each := _known(test.test_cost_list)) else None,
            example_scores=tuple(map(finite, design.acc_list or ())),
            example_costs=tuple(map(finite, design.cost_list or ())),
            design_cost=(proposing or 0) + sum(costs) if costs or proposing else None,
        )
        key = f"{position:03}-{slug(as_text(design.name))[:40]}".rstrip("-")
        run.steps.append(Step(key, design.code or "", _median(design.fitness), trial))
    return run


def _is_archive(path: Path) -> bool:
    return starts_with_keys(path, b"[", "thought", "code")


def _extends_another(path: Path) -> bool:
    """`X_run_archive_evaluate.json` and its like add to `X_run_archive.json`."""
    head, suffix, rest = path.stem.partition(_SUFFIX)
    return bool(rest) and path.with_name(f"{head}{suffix}.json").exists()


def _designs(path: Path) -> list[_Design]:
    return read_records(path, TypeAdapter(list[_Design]), "ADAS")


def _generation_costs(path: Path) -> dict[str, float]:
    costs: dict[str, float] = defaultdict(float)
    if path.exists():
        for record in read_records(path, TypeAdapter(list[dict[str, Any]]), "ADAS"):
            generation = str(record.pop("generation", ""))
            costs[generation] += sum(_known(list(record.values())))
    return costs


def _known(values: list[Any] | None) -> list[float]:
    return [number for value in values or () if (number := finite(value)) is not None]


def _median(fitness: str | float | None) -> float | None:
    """The sentence's interval is sometimes miscomputed; its median is sound."""
    if isinstance(fitness, str):
        return float(match[1]) if (match := _MEDIAN.search(fitness)) else None
    return finite(fitness)
