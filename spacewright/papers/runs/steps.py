"""What the formats of recorded runs have in common."""

import difflib
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from spacewright.errors import SpacewrightError
from spacewright.schemas.sources import Source, Trial
from spacewright.schemas.task import Better

Record = TypeVar("Record")

MAX_RUN_BYTES = 500_000_000
MAX_CHANGE_CHARACTERS = 4_000
MAX_DESCRIPTION_CHARACTERS = 2_000
_HEAD_BYTES = 200_000


@dataclass
class Step:
    key: str
    """What the run calls it, and what its children's `parents` hold."""
    code: str
    score: float | None
    trial: Trial


@dataclass
class Run:
    agent: str
    better: Better | None
    steps: list[Step] = field(default_factory=list)
    name: str = ""
    """For a run whose file is called the same in every run."""
    task: str = ""


def starts_with_keys(path: Path, opening: bytes, *keys: str) -> bool:
    """A cheap look at a JSON file that may be anything, and large."""
    if path.suffix.lower() != ".json" or not path.is_file():
        return False
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES).lstrip(b"\xef\xbb\xbf \t\r\n")
    return head.startswith(opening) and all(f'"{key}"'.encode() in head for key in keys)


def read_records(path: Path, shape: TypeAdapter[Record], system: str) -> Record:
    if path.stat().st_size > MAX_RUN_BYTES:
        raise SpacewrightError(
            f"{path} is over the limit of {MAX_RUN_BYTES:,} bytes; split the run"
        )
    try:
        # Python's own parser, since these files hold its -Infinity and NaN.
        if path.suffix == ".jsonl":
            lines = path.read_bytes().splitlines()
            return shape.validate_python([json.loads(line) for line in lines if line.strip()])
        return shape.validate_python(json.loads(path.read_bytes()))
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    except (ValueError, RecursionError) as error:
        cause = f"{error}; if the run is still being written, copy it again"
    raise SpacewrightError(f"{path} looks like a run of {system} but cannot be read ({cause})")


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value) if value else ""


def change_between(before: str, after: str) -> str:
    lines = difflib.unified_diff(before.splitlines(), after.splitlines(), n=0, lineterm="")
    changed = (line for line in list(lines)[2:] if not line.startswith("@@"))
    return "\n".join(changed)[:MAX_CHANGE_CHARACTERS]


def as_sources(run: Run, name: str, task: str, condition: str, root: Path) -> Iterator[Source]:
    code_of = {step.key: step.code for step in run.steps}
    previous = ""
    for step in run.steps:
        parents = step.trial.parents
        before = code_of.get(parents[0], "") if parents else "" if step.trial.seed else previous
        trial = step.trial.but(
            task=task,
            agent=run.agent,
            condition=condition,
            run=name,
            better=run.better,
            parents=tuple(f"{name}/{parent}" for parent in parents),
            description=_encodable(step.trial.description[:MAX_DESCRIPTION_CHARACTERS]),
            change=_encodable(change_between(before, step.code)) if before and step.code else "",
        )
        label = f"{name}/{step.key}"
        source = Source(id=label, root=root, score=step.score, trial=trial)
        if step.code.strip():
            yield source.but(code=f"{label}.py", inline_code=_encodable(step.code))
        elif trial.description.strip():
            yield source.but(paper=label, inline_paper=trial.description)
        else:
            yield source
        previous = step.code


def _encodable(text: str) -> str:
    """JSON can hold half of a surrogate pair; UTF-8 cannot."""
    return text.encode(errors="replace").decode()
