"""Recorded runs of search loops and coding agents, recognised by their shape."""

from collections.abc import Container, Iterator
from pathlib import Path

from spacewright.papers.runs import adas, aide, asi_evolve, autoresearch, openevolve
from spacewright.papers.runs.steps import Run, as_sources
from spacewright.schemas.sources import Source

MAX_DEPTH = 4
_READERS = (adas.read, aide.read, asi_evolve.read, openevolve.read, autoresearch.read)


def find_runs(path: Path, skip: Container[str] = ()) -> Iterator[tuple[Path, list[Source]]]:
    """The run at `path`, or each run below it outside the folders in `skip`, with its steps."""
    root = path if path.is_dir() else path.parent
    for place, run in _find(path, 0, skip):
        *folders, name = place.relative_to(root).parts or (place.resolve().name,)
        if place.is_file():
            name = run.name or place.stem
        # Studies file their runs as TASK/CONDITION/RUN.
        task = folders[-2] if len(folders) > 1 else run.task
        condition = folders[-1] if folders else ""
        yield place, list(as_sources(run, "/".join([*folders, name]), task, condition, root))


def _find(path: Path, depth: int, skip: Container[str] = ()) -> Iterator[tuple[Path, Run]]:
    for read in _READERS:
        if run := read(path):
            yield path, run
            return  # a run that is nested in another is a stray copy
    if path.is_dir() and depth < MAX_DEPTH and not (depth and path.is_symlink()):
        for child in sorted(path.iterdir()):
            wanted = child.suffix == ".json" or child.is_dir()
            if wanted and not child.name.startswith(".") and child.name not in skip:
                yield from _find(child, depth + 1)
