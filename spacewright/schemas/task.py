"""task.yaml: what a space is for, and how its scores compare."""

import math
import re
from typing import Annotated, Literal

from pydantic import AliasChoices, Field, field_validator

from spacewright.schemas.base import Stored

Better = Literal["higher", "lower"]


def merit(score: float, better: Better) -> float:
    """`score`, signed so that more is better."""
    return score if better == "higher" else -score


def finite(value: object) -> float | None:
    """A score, unless it stands for a failure."""
    if isinstance(value, int | float) and not isinstance(value, bool) and math.isfinite(value):
        return float(value)
    return None


def direction(text: str) -> Better:
    """Which scores are better, in the words that people and optimisers use for it."""
    word = re.sub(r"[ _-]*(is[ _-]*)?better$", "", text.strip().lower())
    if re.fullmatch(r"high(er|est)?|max(imi[sz]e|imum)?|larger|greater|up|\u2191", word):
        return "higher"
    if re.fullmatch(r"low(er|est)?|min(imi[sz]e|imum)?|smaller|less|down|\u2193", word):
        return "lower"
    raise ValueError(f"{text!r} is no direction; write higher or lower")


class Task(Stored):
    name: str = ""
    """A short name for reports; the folder's name by default."""
    task: str = Field("", validation_alias=AliasChoices("task", "description"))
    """What the methods are for, in a sentence or two. The prompts use it."""
    metric: str = ""
    better: Better | None = Field(None, validation_alias=AliasChoices("better", "direction"))
    quorum: Annotated[int, Field(ge=1)] = 1
    """How many reviewers must agree on each item."""

    @field_validator("better", mode="before")
    @classmethod
    def _any_wording(cls, value: object) -> object:
        return direction(value) if isinstance(value, str) else value
