"""task.yaml: what a space is for."""

from typing import Annotated, Literal

from pydantic import Field

from spacewright.schemas.base import Stored


class Task(Stored):
    name: str = ""
    """A short name for reports; the folder's name by default."""
    task: str = ""
    """What the methods are for, in a sentence or two. The prompts use it."""
    metric: str = ""
    better: Literal["higher", "lower"] | None = None
    quorum: Annotated[int, Field(ge=1)] = 1
    """How many reviewers must agree on each item."""
