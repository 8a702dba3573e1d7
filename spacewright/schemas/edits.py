"""The edits, which are the only way a space changes. `apply.py` gives them their meaning.

Modules and choices are named by uid or by id. Stored edits use uids, which survive renames.
"""

from typing import Annotated, Literal

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer

from spacewright.schemas.base import Shape
from spacewright.schemas.method import Cell, Method
from spacewright.schemas.space import Choice, Id, Module, Text


class BaseEdit(Shape):
    op: str

    @model_serializer(mode="wrap")
    def _keep_op(self, handler: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        # Files leave out defaults, but this one says which edit it is. A return annotation
        # would replace the edit's JSON Schema.
        return {"op": self.op, **handler(self)}


class AddModule(BaseEdit):
    op: Literal["add-module"] = "add-module"
    module: Module


class AddChoice(BaseEdit):
    """Cells that asked for a new choice of this id take it."""

    op: Literal["add-choice"] = "add-choice"
    module: str
    choice: Choice


class Drop(BaseEdit):
    """Drop a choice, whose cells reopen, or without `choice` the module, bridging its edges."""

    op: Literal["drop"] = "drop"
    module: str
    choice: str | None = None


class Rename(BaseEdit):
    op: Literal["rename"] = "rename"
    module: str
    choice: str | None = None
    to: Id


class Redefine(BaseEdit):
    """Reword a choice's definition, or without `choice` the module's role."""

    op: Literal["redefine"] = "redefine"
    module: str
    choice: str | None = None
    text: Text
    changes_meaning: bool = False
    """The cells that rest on the old meaning reopen, and the next version is a major one."""


class MergeChoices(BaseEdit):
    op: Literal["merge-choices"] = "merge-choices"
    module: str
    choice: str
    into: str


class MergeModules(BaseEdit):
    """Choices of the same id become one. A method with two different choices reopens."""

    op: Literal["merge-modules"] = "merge-modules"
    module: str
    into: str


class SplitChoice(BaseEdit):
    """Replace a choice by several. Its cells reopen, except those of the `methods` named."""

    op: Literal["split-choice"] = "split-choice"
    module: str
    choice: str
    into: Annotated[tuple[Choice, ...], Field(min_length=2)]
    methods: dict[str, str] = {}
    """Method id to the id of its new choice."""


class SplitModule(BaseEdit):
    """Move some choices to a new module, which takes the same place in the data flow."""

    op: Literal["split-module"] = "split-module"
    module: str
    choices: Annotated[tuple[str, ...], Field(min_length=1)]
    new: Module


class MoveChoice(BaseEdit):
    op: Literal["move-choice"] = "move-choice"
    module: str
    choice: str
    to: str


class Link(BaseEdit):
    """`module` comes after `after` in the data flow."""

    op: Literal["link"] = "link"
    module: str
    after: str


class Unlink(BaseEdit):
    op: Literal["unlink"] = "unlink"
    module: str
    after: str


class AddMethod(BaseEdit):
    """Add a method, or replace the one of the same id."""

    op: Literal["add-method"] = "add-method"
    method: Method


class DropMethod(BaseEdit):
    op: Literal["drop-method"] = "drop-method"
    method: str


class SetCell(BaseEdit):
    """Set a cell with its evidence, or without `cell` reopen it."""

    op: Literal["set-cell"] = "set-cell"
    method: str
    module: str
    cell: Cell | None = None


class SetTask(BaseEdit):
    op: Literal["set-task"] = "set-task"
    text: Text


Edit = Annotated[
    AddModule
    | AddChoice
    | Drop
    | Rename
    | Redefine
    | MergeChoices
    | MergeModules
    | SplitChoice
    | SplitModule
    | MoveChoice
    | Link
    | Unlink
    | AddMethod
    | DropMethod
    | SetCell
    | SetTask,
    Field(discriminator="op"),
]
