"""A file or folder on the disk, with the files around it that it imports or names."""

import os
import posixpath
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from spacewright.papers.code.kinds import (
    CONFIG,
    PYTHON,
    SHELL,
    is_skipped_folder,
    is_wanted,
    suffix,
)
from spacewright.papers.code.tree import Tree, check_size, size_limit

_IMPORT = re.compile(
    r"^[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import[ \t]+(\([^()]*\)|.*)", re.MULTILINE
)
_NAMED_FILE = re.compile(r"(?<![\w.-])\w[\w./-]{0,200}\.(?:py|ya?ml|json|toml)\b")
_LEVELS_UP = 2
"""How far above a file its project's top may be, beyond the packages that hold it."""


def open_local(given: str, root: Path) -> Tree:
    path = (root / Path(given).expanduser()).resolve()
    folder = path if path.is_dir() else path.parent
    tops = _import_roots(folder, root.resolve(), climb=path.is_file())
    base = tops[-1]

    def key(file: Path) -> str:
        return file.relative_to(base).as_posix()

    def label(file: str) -> str:
        shown = path.name if Path(given).expanduser().is_absolute() else given
        if base / file == path:
            return posixpath.normpath(shown)
        return posixpath.normpath(f"{shown}/{posixpath.relpath(f'/{file}', f'/{key(path)}')}")

    found = _walk(path, given) if path.is_dir() else [path]
    tree = Tree({key(file): partial(_load, file) for file in found}, list(map(key, found)), label)
    if path == base:
        return tree
    for file in found:  # It grows as imports are followed.
        if suffix(file.name) not in PYTHON + SHELL:
            continue
        for other in _mentioned(tree.text(key(file)), file, tops):
            is_new = other.is_relative_to(base) and key(other) not in tree.files
            # Unlike Path, os.path takes an overlong name as absent.
            is_file = is_new and is_wanted(_below(other, folder)) and os.path.isfile(other)  # noqa: PTH113
            if is_file and other.resolve() == other:
                tree.files[key(other)] = partial(_load, other)
                found.append(other)
    return tree


def _import_roots(folder: Path, root: Path, climb: bool) -> list[Path]:
    """The folders that an absolute import may start from, the nearest first."""
    tops, spare = [folder], _LEVELS_UP if climb else 0
    for parent in folder.parents:
        if not (tops[-1] / "__init__.py").is_file():
            if not spare or not parent.is_relative_to(root):
                break
            spare -= 1
        tops.append(parent)
    return tops


def _mentioned(text: str, file: Path, tops: list[Path]) -> Iterator[Path]:
    """Every path that the text could import or open. Few of them exist."""
    for dots, module, listed in _IMPORT.findall(text):
        names = re.findall(r"(?:^|[,(])\s*(\w[\w.]*)", re.sub(r"#.*", "", listed))
        starts = file.parents[len(dots) - 1 : len(dots)] if dots else [file.parent, *tops]
        for start in dict.fromkeys(starts):
            for name in names or [""]:
                place = start
                for step in filter(None, f"{module}.{name}".split(".")):
                    yield place / f"{step}.py"
                    yield place / "__init__.py"
                    place /= step
                    if not os.path.isdir(place):  # noqa: PTH112
                        break
                else:
                    yield place / "__init__.py"
    for name in _NAMED_FILE.findall(text):
        if suffix(name) in CONFIG or suffix(file.name) in SHELL:
            yield from (start / name for start in (file.parent, *tops))


def _below(file: Path, folder: Path) -> str:
    """The steps down to the file from where its path and the folder's part."""
    return file.relative_to(os.path.commonpath([file, folder])).as_posix()


def _walk(top: Path, name: str) -> list[Path]:
    found: list[Path] = []
    size = 0
    for place, folders, files in os.walk(top):
        is_environment = "pyvenv.cfg" in files or "conda-meta" in folders
        folders[:] = [f for f in folders if not is_skipped_folder(f) and not is_environment]
        for file in (Path(place, file) for file in files if is_wanted(file)):
            leads_out = file.is_symlink() and not Path(os.path.realpath(file)).is_relative_to(top)
            if not leads_out and file.is_file():
                found.append(file)
                size += min(file.stat().st_size, size_limit(file.name))
                check_size(name, len(found), size)
    return sorted(found, key=Path.as_posix)


def _load(path: Path) -> bytes:
    with path.open("rb") as stream:
        return stream.read(min(path.stat().st_size, size_limit(path.name)) + 1)
