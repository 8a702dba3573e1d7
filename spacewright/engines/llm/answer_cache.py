"""The latest reply to each question, kept from the moment that it arrives."""

from pathlib import Path

from pydantic import ValidationError

from spacewright.errors import SpacewrightError
from spacewright.files import cache_folder, to_json, write_atomically
from spacewright.schemas.base import Stored


class Kept(Stored):
    text: str = ""
    too_long_for: int | None = None
    """The context in which the question proved too long, so that it is not paid for twice."""


class AnswerCache:
    def __init__(self) -> None:
        self._folder = cache_folder() / "answers"

    def read(self, key: str) -> Kept | None:
        try:
            return Kept.model_validate_json(self._path(key).read_bytes())
        except (OSError, ValidationError):
            return None

    def write(self, key: str, kept: Kept) -> None:
        try:
            write_atomically(self._path(key), to_json(kept))
        except OSError as error:
            raise SpacewrightError(
                f"cannot keep answers in {self._folder}: {error.strerror}; "
                "set SPACEWRIGHT_CACHE to a folder that can be written"
            ) from None

    def forget(self, key: str) -> None:
        self._path(key).unlink(missing_ok=True)

    def check_writable(self) -> None:
        """Before anything is paid for."""
        self.write("probe", Kept())
        self.forget("probe")

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.json"
