"""Changing several files of a workspace as one step, and one process at a time."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from spacewright.errors import SpacewrightError
from spacewright.files import read_shape, to_json, write_atomically
from spacewright.pipeline.disk import locked
from spacewright.schemas.base import Stored, digest, slug

Changes = Mapping[str, str | None]
"""Text by path from the workspace's root, with forward slashes. None deletes the file."""

OWN_FOLDERS = ("candidate", "review", "published", "mapped", "explore")
_PORTABLE_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,79}")


class Journal(Stored):
    changes: dict[str, str | None]


def file_stem(name: str) -> str:
    """A file name for any id that no other id gets, even where letter case is ignored."""
    if _PORTABLE_NAME.fullmatch(name):
        return name
    readable = slug(name).encode("ascii", "ignore").decode()[:60]
    return f"{readable or 'method'}.{digest(name)[:10]}"


class Store:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._private = root / ".spacewright"
        self._journal = self._private / "journal.json"

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Hold the workspace for writing. It nests, and a killed process lets go."""
        if not (self._private / ".gitignore").exists():
            write_atomically(self._private / ".gitignore", "*\n")
        refusal = (
            f"another spacewright command is writing to {self.root}; "
            "run this one again when it has ended"
        )
        with locked(self._private.resolve() / "lock", refusal, nests=True):
            if self._journal.exists():
                self._carry_out(read_shape(self._journal, Journal).changes)
            yield

    def settle(self) -> None:
        """Before reading: wait for a write under way, or complete one that was killed."""
        if self._journal.exists():
            with self.lock():
                pass

    def write(self, changes: Changes) -> None:
        """Make all of `changes`, or after a kill leave a journal from which the rest follows."""
        with self.lock():
            needed = {name: text for name, text in changes.items() if self._differs(name, text)}
            if needed:
                write_atomically(self._journal, to_json(Journal(changes=needed)))
                self._carry_out(needed)

    def _path(self, name: str) -> Path:
        # A workspace from someone else may hold a journal, or links, that lead elsewhere.
        root = self.root.resolve()
        path = (root / name).resolve()
        if not any(path.is_relative_to(root / folder) for folder in OWN_FOLDERS):
            raise SpacewrightError(
                f"{self.root / name} leads outside the workspace's own folders; "
                f"replace the link with a real folder, and remove {self._journal} if it exists"
            )
        return path

    def _differs(self, name: str, text: str | None) -> bool:
        path = self._path(name)
        if not path.exists():
            return text is not None
        # Git may have checked the file out with CRLF, which is no change.
        return text is None or path.read_bytes().replace(b"\r\n", b"\n") != text.encode()

    def _carry_out(self, changes: Changes) -> None:
        for name, text in changes.items():
            if text is None:
                self._path(name).unlink(missing_ok=True)
            else:
                write_atomically(self._path(name), text)
        self._journal.unlink()
