"""What all shapes share: immutability, a format version, hashes and names."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Container
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, field_validator
from pydantic_core import to_jsonable_python

FORMAT = 1
GENERATED = "spacewright:generated"
"""Near the start of an export or report, so that it is never taken for a source."""


class Shape(BaseModel):
    """Frozen, so that an edit's result shares all that it did not change with its input."""

    # Building validators on first use keeps the CLI quick to start.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields replaced, not validated again."""
        return self.model_copy(update=changes)


class Stored(Shape):
    """The top of a stored file, or of one line of a log."""

    format: int = FORMAT

    @field_validator("format")
    @classmethod
    def _known_format(cls, value: int) -> int:
        if value > FORMAT:
            raise ValueError(
                f"this file has format {value} and this Spacewright reads up to {FORMAT}; "
                "upgrade Spacewright"
            )
        return value


def digest(*parts: object) -> str:
    """A short hash of shapes and plain data that is the same on every machine."""
    text = json.dumps(parts, sort_keys=True, default=_plain)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _plain(value: object) -> object:
    if isinstance(value, BaseModel):
        # Without defaults, a field added in a later release changes no stored hash.
        return value.model_dump(mode="json", exclude_defaults=True)
    return to_jsonable_python(value)


def slug(text: str) -> str:
    """`text` as lower-case words joined by hyphens."""
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).lower()))


def as_id(name: str) -> str:
    """macOS stores accents apart from their letters; ids are the same everywhere."""
    return unicodedata.normalize("NFC", name).strip()


def unused(name: str, taken: Container[str]) -> str:
    """`name`, numbered if it is taken."""
    result, number = name, 1
    while result in taken:
        number += 1
        result = f"{name}-{number}"
    return result
