"""Which model to ask within which caps, and what asking it took."""

from pathlib import Path

from pydantic import Field

from spacewright.schemas.base import Shape

EMBEDDED = "embedded"
EXCHANGE = "exchange"


def model_flag(recorded: str) -> str:
    """What to give `--model` for an engine as it was recorded, which is without its folder."""
    return f"{EXCHANGE}:FOLDER" if recorded == EXCHANGE else recorded


class ModelOptions(Shape):
    """These come from flags or the environment, never from a workspace file."""

    model: str = EMBEDDED
    base_url: str | None = None
    max_cost: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    """In US dollars."""
    max_tokens: int | None = Field(default=None, ge=0)
    concurrency: int | None = Field(default=None, ge=1, le=256)
    context: int | None = Field(default=None, ge=1024)
    """The model's context window in tokens, where it cannot be looked up."""
    timeout: float | None = Field(default=None, gt=0, le=86_400)
    prompts: Path | None = None
    """A folder of templates that replace ours of the same name."""
    lexicon: Path | None = None
    """A folder of lexicon files that the embedded engine reads besides its own."""


class Usage(Shape):
    calls: int = 0
    cached: int = 0
    """Answers that were already stored, and cost nothing."""
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None
    """In US dollars; None where the price is not known."""

    def __add__(self, other: "Usage") -> "Usage":
        costs = [usage.cost for usage in (self, other) if usage.cost is not None]
        return Usage(
            calls=self.calls + other.calls,
            cached=self.cached + other.cached,
            input_tokens=self.input_tokens + other.input_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
            cost=sum(costs) if costs else None,
        )
