"""The boundary between the questions and the way that they reach a model."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from pydantic import BaseModel

from spacewright.errors import AnswerError
from spacewright.schemas.base import Shape
from spacewright.schemas.usage import Usage

Answer = TypeVar("Answer", bound=BaseModel)


class Prompt(Shape):
    name: str
    """Which question this is."""
    system: str
    user: str
    grammar: dict[str, Any] | None = None
    """A tighter schema than the answer's own, for a server that can enforce it. Never shown."""


class TooLong(AnswerError):
    """The prompt does not fit, or the answer was cut off. The caller should split the job."""


class Asker(Protocol):
    @property
    def model(self) -> str:
        """As the candidate records it: no path and no address."""

    @property
    def concurrency(self) -> int: ...

    @property
    def room(self) -> int:
        """How many characters of prompt and schema fit the context beside the answer."""

    @property
    def usage(self) -> Usage: ...

    def ask(
        self,
        prompt: Prompt,
        answer_type: type[Answer],
        check: Callable[[Answer], None] | None = None,
        *,
        sample: int = 0,
    ) -> Answer:
        """The stored answer, or else a new one. Safe to call from several threads.

        `check` rejects an answer by raising ValueError with a reason, which the model is told.
        Each `sample` of one prompt is answered separately.

        AnswerError costs this question alone, WaitingForAnswers means that it is pending, and any
        other SpacewrightError stops the run.
        """

    def estimate(self, prompt: Prompt, answer_type: type[BaseModel], answer_tokens: int) -> Usage:
        """What `ask` would take. Nothing is sent or written."""

    def price(self, input_tokens: int, output_tokens: int) -> float | None:
        """In US dollars; None where the price is not known."""
