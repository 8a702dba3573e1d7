"""Sharing files with other processes, and outlasting a kill."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from spacewright.errors import SpacewrightError

LOCK_PATIENCE_SECONDS = 10


@contextmanager
def locked(
    path: Path, refusal: str, *, patience: float = LOCK_PATIENCE_SECONDS, nests: bool = False
) -> Iterator[None]:
    """Hold the lock at `path`, or fail with `refusal`. A killed process lets go."""
    from filelock import FileLock, Timeout

    lock = FileLock(path, timeout=patience, is_singleton=nests)
    try:
        lock.acquire()
    except Timeout:
        raise SpacewrightError(refusal) from None
    try:
        yield
    finally:
        lock.release()


def append_durably(path: Path, text: str) -> int:
    """Returns once `text` is on the disk, with the file's new size."""
    with path.open("ab") as file:
        file.write(text.encode())
        file.flush()
        os.fsync(file.fileno())
        return file.tell()
