"""Results go to standard output; progress and warnings go to standard error."""

import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from spacewright.progress import Progress
from spacewright.schemas.text import printable

if TYPE_CHECKING:
    from rich.console import Console


def console(*, stderr: bool = False) -> "Console":
    """A console on which brackets and colons in users' text mean nothing."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def say(text: str = "") -> None:
    """A line of the result, for people."""
    encoding = sys.stdout.encoding or "utf-8"
    print(printable(text).encode(encoding, "replace").decode(encoding))


def emit(text: str) -> None:
    """The whole result, for programs: the same bytes on every platform."""
    sys.stdout.flush()
    sys.stdout.buffer.write((printable(text) if sys.stdout.isatty() else text).encode())
    sys.stdout.buffer.flush()


def emit_json(value: object) -> None:
    from spacewright.pipeline.export.data import json_text

    emit(json_text(value))


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr)


def command_line(*words: object) -> str:
    """A command to suggest, ready to paste."""
    line = ["spacewright", *map(str, words)]
    if sys.platform == "win32":
        from subprocess import list2cmdline

        return list2cmdline(line)
    return shlex.join(line)


class _Lines(Progress):
    """For logs: a line a stage."""

    def start(self, stage: str, total: int) -> None:
        if total:
            warn(f"{stage} ({total:,})")

    def note(self, text: str) -> None:
        warn(text)

    def close(self) -> None:
        """Give the terminal back."""


class _Bar(_Lines):
    def __init__(self) -> None:
        from rich import progress as rich

        self.bar = rich.Progress(
            rich.SpinnerColumn(),
            rich.TextColumn("{task.description}", markup=False),
            rich.BarColumn(),
            rich.MofNCompleteColumn(),
            rich.TimeElapsedColumn(),
            console=console(stderr=True),
            transient=True,
            redirect_stdout=False,
        )
        self._task = self.bar.add_task("Starting", total=None)

    def start(self, stage: str, total: int) -> None:
        self.bar.reset(self._task, description=stage, total=total)

    def advance(self) -> None:
        self.bar.advance(self._task)

    def close(self) -> None:
        self.bar.stop()


@contextmanager
def shown_progress() -> Iterator[_Lines]:
    if not sys.stderr.isatty():
        yield _Lines()
        return
    progress = _Bar()
    with progress.bar:
        yield progress
