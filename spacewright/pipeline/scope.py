"""Which of the sources at a path are meant: a workspace's references, or the methods to map."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from spacewright.papers.formats import paper_format
from spacewright.pipeline.discover import COLLECTIONS, could_be_source, discover, find_table
from spacewright.pipeline.workspace import Workspace
from spacewright.progress import Progress
from spacewright.schemas.mapped import Mapped
from spacewright.schemas.sources import Source
from spacewright.schemas.text import printable

_IMPORT = re.compile(rb"^[ \t]*(?:from|import)[ \t]+\.?(\w+)", re.MULTILINE)


def sources_of(workspace: Workspace) -> list[Source]:
    """The references. Of a recorded run they are the seeds: what the search made is for `map`.

    A mapped method that lies in the workspace is none, or it would be measured against itself.
    """
    sources = discover(workspace.root)
    if not find_table(workspace.root):
        mapped = _mapped(workspace, [s for s in sources if not workspace.is_reference(s.id)])
        sources = [source for source in sources if source.id not in mapped]
    seeds = {s.inline_code: s for s in reversed(sources) if s.inline_code and s.trial.seed}
    others = [s for s in sources if not (s.inline_code or s.inline_paper)]
    return [*others, *reversed(seeds.values())] if seeds else sources


def left_out(workspace: Workspace, sources: Sequence[Source]) -> list[str]:
    """The papers that a table does not name or, where there is none, that were mapped."""
    root = workspace.root
    named = {(s.root / spec).resolve() for s in sources for spec in (s.paper, s.code) if spec}
    # At the top, other text files are more often notes than papers.
    files = [path for path in root.iterdir() if paper_format(path) == "pdf"]
    files += filter(paper_format, root.glob("papers/*"))
    unnamed = [path for path in files if path.resolve() not in named and could_be_source(path)]
    names = [printable(path.relative_to(root).as_posix()) for path in unnamed]
    stray = [Source(id=name, root=root, paper=name) for name in names]
    mapped = _mapped(workspace, stray)
    return sorted(set(names) - mapped if find_table(root) else mapped)


def methods_to_map(path: Path, progress: Progress | None = None) -> list[Source]:
    """A folder's entries are each one method, unless they are plainly the parts of one program."""
    found = discover(path)
    parts = [source.id for source in found if source.code]
    papers = [source.paper for source in found if source.paper]
    if len(parts) < 2 or len(papers) > 1 or not path.is_dir() or find_table(path):
        return found
    if any(source.inline_code for source in found):
        return found
    starts = set(parts) - _imported(path)
    if len(starts) == 1 or _is_package(path):
        return [Source(id=path.resolve().name, root=path, code=".", paper="".join(papers))]
    if progress and (len(starts) < len(parts) or (path / ".git").exists()):
        progress.note(
            f"Each of the {len(found)} entries of {path} is mapped as a method. "
            "If they are one program, list the folder in a table instead."
        )
    return found


def _imported(folder: Path) -> set[str]:
    return {
        name.decode()
        for script in folder.glob("*.py")
        if script.is_file()
        for name in set(_IMPORT.findall(script.read_bytes())) - {os.fsencode(script.stem)}
    }


def _is_package(folder: Path) -> bool:
    packages = [*folder.glob("*/__init__.py"), *folder.glob("src/*/__init__.py")]
    return (folder / "setup.py").exists() or bool(packages and (folder / "pyproject.toml").exists())


def _mapped(workspace: Workspace, sources: Sequence[Source]) -> set[str]:
    """The ids of those that are mapped, or hold a mapped method. papers/ and code/ never are."""
    places = {
        (source.root / spec).resolve(): source.id
        for source in sources
        for spec in (source.paper, source.code)
        if spec and spec.partition("/")[0].lower() not in COLLECTIONS
    }
    found: set[str] = set()
    # There may be many thousands, so they are read only while there is something to find.
    for entry in workspace.mapped() if places else ():
        for path in _files_of(workspace, entry):
            found |= {places.pop(place) for place in (path, *path.parents) if place in places}
        if not places:
            break
    return found | {s.id for s in sources if s.inline_code and workspace.mapped_method(s.id)}


def _files_of(workspace: Workspace, entry: Mapped) -> list[Path]:
    origin = workspace.root / entry.origin
    folder = origin if origin.is_dir() else origin.parent
    specs = filter(None, (entry.method.paper, entry.method.code))
    return [origin.resolve(), *((folder / spec).resolve() for spec in specs)]
