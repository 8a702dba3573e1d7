"""What `check` finds."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import BaseModel

from spacewright.errors import SpacewrightError


class Findings(BaseModel):
    problems: list[str] = []
    """Each names a file, the cause and the fix. The workspace is sound if there are none."""
    notes: list[str] = []
    """What could not be checked here, and what waits for somebody."""
    quotes_checked: int = 0
    quotes_unchecked: int = 0
    """Their source is absent, remote, or no longer the one that was read."""

    def problem(self, text: str) -> None:
        if text not in self.problems:
            self.problems.append(text)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    @contextmanager
    def catching(self) -> Iterator[None]:
        try:
            yield
        except SpacewrightError as error:
            self.problem(str(error))
