"""What a reviewer can do. The UI's keys and scripts' JSON both become these."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from spacewright.schemas.base import Shape
from spacewright.schemas.edits import Edit


class Vote(Shape):
    action: Literal["accept", "reject"]
    item: str
    seen: str = ""
    """The item's `seen` as it was listed. The vote is refused if the item has changed since."""


class Adjudicate(Shape):
    action: Literal["adjudicate"] = "adjudicate"
    item: str
    side: Annotated[int, Field(ge=1)]


class Correct(Shape):
    action: Literal["correct"] = "correct"
    method: str
    module: str
    choice: str
    """A choice of the module, `unknown`, or with a `definition` a choice to add."""
    definition: str = ""
    reason: str = ""


class Change(Shape):
    action: Literal["edit"] = "edit"
    edits: Annotated[tuple[Edit, ...], Field(min_length=1)]


class Note(Shape):
    action: Literal["note"] = "note"
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    item: str = ""


class Step(Shape):
    action: Literal["undo", "redo"]


Action = Annotated[
    Vote | Adjudicate | Correct | Change | Note | Step, Field(discriminator="action")
]
