"""One call to a model, in terms that no provider owns."""

import re
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from spacewright.schemas.base import Shape

Stop = Literal["done", "length", "refused"]
Cause = Literal[
    "unreachable", "timeout", "key", "quota", "busy", "too-long", "not-found", "rejected"
]


@dataclass(frozen=True)
class Request:
    messages: list[dict[str, str]]
    """The system message, and then the turns."""
    schema: dict[str, Any]
    answer_limit: int
    context: int

    @property
    def text(self) -> str:
        return "\n".join(message["content"] for message in self.messages)


class Reply(Shape):
    text: str
    stop: Stop = "done"
    input_tokens: int = 0
    """0 where the server does not say."""
    output_tokens: int = 0


class Failure(Exception):
    """A call that brought no reply. Its message may quote the server, and so the key."""

    def __init__(self, cause: Cause, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.cause = cause
        self.retry_after = retry_after


class Wire(Protocol):
    def send(self, request: Request) -> Reply:
        """Exactly one HTTP request for an answer. Raises Failure."""

    def adapt(self, complaint: str) -> bool:
        """Whether `complaint` is about a parameter that later requests will do without."""


# The first rule whose statuses and words both match names the cause.
_RULES: tuple[tuple[Cause, range | tuple[int, ...], str], ...] = (
    ("key", (401, 403), ""),
    ("key", (400,), r"api.?key"),
    ("quota", (402,), ""),
    ("quota", (400, 429), r"insufficient.quota|credit balance"),
    ("too-long", (413,), ""),
    ("too-long", (429,), r"request too large"),
    (
        "too-long",
        (400, 422, 500),
        r"context.(length|window|size|limit)|prompt is too long|input token count|maximum prompt",
    ),
    ("not-found", (404, 405, 501, *range(300, 400)), ""),
    ("not-found", (400, 422), r"(invalid|unknown) model|model.{0,80}not.(found|exist|a valid)"),
    ("busy", (408, 409, 429), ""),
    ("busy", range(500, 600), ""),
)


def cause_of(status: int, complaint: str) -> Cause:
    for cause, statuses, words in _RULES:
        if status in statuses and re.search(words, complaint, re.IGNORECASE):
            return cause
    return "rejected"
