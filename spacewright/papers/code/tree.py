"""The files of one source, wherever they lie, and the part of them that the user pointed at."""

import json
import re
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import partial
from pathlib import Path

from spacewright.errors import SourceError
from spacewright.papers.code.kinds import is_wanted, suffix

MAX_FILES = 100_000
MAX_FILE_BYTES = 2_000_000
MAX_NOTEBOOK_BYTES = 50_000_000
MAX_SOURCE_BYTES = 500_000_000

_MAGIC = re.compile(r"^([ \t]*)(?=[%!][A-Za-z./])", re.MULTILINE)
_PYTHON_CELL = re.compile(r"(?!\s*%%)|\s*%%(time|capture)")


@dataclass
class Tree:
    files: dict[str, Callable[[], bytes]]
    """How to load each file, by its path with forward slashes."""
    focus: list[str]
    """The files that the user pointed at. The others are read when these lead to them."""
    label: Callable[[str], str] = str
    """A path as evidence shows it."""
    warnings: list[str] = field(default_factory=list)
    _texts: dict[str, str] = field(default_factory=dict)

    def text(self, path: str) -> str:
        """A file's text, or a notebook's code. An unreadable file is empty, with a warning."""
        if path not in self._texts:
            try:
                self._texts[path] = decode(path, self.files[path]())
            except (OSError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
                cause = getattr(error, "strerror", None) or error
                self.warnings.append(f"{self.label(path)} was skipped: {cause}")
                self._texts[path] = ""
        return self._texts[path]


def size_limit(path: str) -> int:
    return MAX_NOTEBOOK_BYTES if suffix(path) == ".ipynb" else MAX_FILE_BYTES


def check_size(name: str, files: int, size: int) -> None:
    if files > MAX_FILES or size > MAX_SOURCE_BYTES:
        raise SourceError(
            f"{name} is over the limit of {MAX_FILES:,} files or {MAX_SOURCE_BYTES:,} bytes of "
            "code; give the folder that holds the method"
        )


def decode(path: str, content: bytes) -> str:
    if len(content) > size_limit(path):
        raise ValueError(f"it is over the limit of {size_limit(path):,} bytes")
    text = content.decode("utf-8-sig", errors="replace")
    if "\0" in text:
        raise ValueError("it is not UTF-8 text; save it as UTF-8")
    return re.sub(r"\r\n?", "\n", _code_cells(text) if suffix(path) == ".ipynb" else text)


def _code_cells(notebook: str) -> str:
    try:
        cells = [cell for cell in json.loads(notebook)["cells"] if cell["cell_type"] == "code"]
        sources = ["".join(cell["source"]).rstrip() for cell in cells]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise ValueError("it is not a whole notebook; save it again from Jupyter") from None
    return "\n\n".join(_MAGIC.sub(r"\1pass  # ", s) for s in sources if _PYTHON_CELL.match(s))


@contextmanager
def open_archive(path: Path, inside: str, name: str) -> Iterator[Tree]:
    """Members are read in memory, so no name in an archive can lead anywhere on the disk."""
    try:
        archive = zipfile.ZipFile(path)
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        raise SourceError(f"{name} is not a whole zip archive; download it again") from None

    def load(member: zipfile.ZipInfo) -> bytes:
        with archive.open(member) as stream:
            return stream.read(size_limit(member.filename) + 1)

    def is_inside(file: str) -> bool:
        return f"{file}/".startswith(f"{inside}/") or not inside

    def is_readable(member: zipfile.ZipInfo) -> bool:
        file = member.filename
        if stat.S_ISLNK(member.external_attr >> 16) or file.startswith("/") or member.is_dir():
            return False
        # What the user names is read even from a folder that is otherwise passed over.
        return file == inside or is_wanted(file.removeprefix(f"{inside}/"))

    with archive:
        members = sorted(filter(is_readable, archive.infolist()), key=lambda m: m.filename)
        size = sum(min(member.file_size, size_limit(member.filename)) for member in members)
        check_size(name, len(members), size)
        files: dict[str, Callable[[], bytes]] = {m.filename: partial(load, m) for m in members}
        focus = list(filter(is_inside, files))
        if inside and not focus:
            folders = {file.rpartition("/")[0] for file in files}
            near = get_close_matches(inside, [*files, *sorted(folders)], n=1)
            fix = f"did you mean #{near[0]}?" if near else "correct the path after #"
            raise SourceError(f"{name} has no code at {inside}; {fix}")
        yield Tree(files, focus)
