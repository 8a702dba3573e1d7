"""Asking through files: FOLDER/ID.md is a request, and FOLDER/ID.json its answer."""

import json
import threading
from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel

from spacewright.engines.llm.answer_format import parse_answer, schema_text
from spacewright.engines.llm.asker import Answer, Prompt
from spacewright.engines.llm.tokens import likely_tokens, room_in
from spacewright.errors import SpacewrightError, WaitingForAnswers
from spacewright.files import write_atomically
from spacewright.prompts.wrappers import wrap
from spacewright.schemas.base import digest, slug
from spacewright.schemas.usage import EXCHANGE, Usage

DEFAULT_CONTEXT = 100_000


class ExchangeAsker:
    """Its usage counts pending requests as calls, and answered ones as cached."""

    model = EXCHANGE
    concurrency = 1

    def __init__(self, folder: Path, context: int | None = None) -> None:
        if folder.exists() and not folder.is_dir():
            raise SpacewrightError(f"{folder} is a file; name a folder after `exchange:`")
        self.room = room_in(context or DEFAULT_CONTEXT)
        self.usage = Usage()
        self._folder = folder
        self._lock = threading.Lock()

    def ask(
        self,
        prompt: Prompt,
        answer_type: type[Answer],
        check: Callable[[Answer], None] | None = None,
        *,
        sample: int = 0,
    ) -> Answer:
        name, request = self._request(prompt, answer_type, sample)
        complaint = self._folder / f"{name}.error.txt"
        try:
            saved = (self._folder / f"{name}.json").read_bytes()
            answer = parse_answer(saved.decode(json.detect_encoding(saved)), answer_type, check)
        except FileNotFoundError:
            complaint.unlink(missing_ok=True)
        except UnicodeDecodeError:
            write_atomically(complaint, f"{name}.json is not UTF-8 text; save it as UTF-8\n")
        except ValueError as reason:
            write_atomically(complaint, f"{name}.json was not accepted: {reason}\n")
        else:
            complaint.unlink(missing_ok=True)
            self._count(Usage(cached=1))
            return answer
        write_atomically(self._folder / f"{name}.md", request)
        self._count(Usage(calls=1, input_tokens=likely_tokens(request)))
        raise WaitingForAnswers(
            f"Give each ID.md in {self._folder} to a model, save its answer beside it as ID.json, "
            "and run the same command again. ID.error.txt says why an answer was not accepted."
        )

    def estimate(self, prompt: Prompt, answer_type: type[BaseModel], answer_tokens: int) -> Usage:
        name, request = self._request(prompt, answer_type, 0)
        if (self._folder / f"{name}.json").exists():
            return Usage(cached=1)
        return Usage(calls=1, input_tokens=likely_tokens(request), output_tokens=answer_tokens)

    def price(self, input_tokens: int, output_tokens: int) -> float | None:
        return None

    def _request(
        self, prompt: Prompt, answer_type: type[BaseModel], sample: int
    ) -> tuple[str, str]:
        schema = schema_text(answer_type)
        name = f"{slug(prompt.name)}-{digest(prompt.but(grammar=None), schema, sample)[:12]}"
        return name, wrap("exchange", prompt=prompt, schema=schema, name=name)

    def _count(self, spent: Usage) -> None:
        with self._lock:
            self.usage += spent
