"""Asking a model over HTTP, paying for each answer once."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from spacewright.engines.llm.answer_cache import AnswerCache, Kept
from spacewright.engines.llm.answer_format import parse_answer, schema_text
from spacewright.engines.llm.asker import Answer, Prompt, TooLong
from spacewright.engines.llm.budget import Budget
from spacewright.engines.llm.calls import Request
from spacewright.engines.llm.catalogue import list_price, listed_context
from spacewright.engines.llm.providers import find_endpoint
from spacewright.engines.llm.tokens import answer_limit, likely_tokens, room_in
from spacewright.errors import AnswerError, UsageError
from spacewright.prompts.wrappers import wrap
from spacewright.schemas.base import digest
from spacewright.schemas.usage import ModelOptions, Usage

if TYPE_CHECKING:
    from spacewright.engines.llm.caller import Caller


class ApiAsker:
    def __init__(self, options: ModelOptions) -> None:
        self._options = options
        self._endpoint = find_endpoint(options.model, options.base_url)
        self.model = self._endpoint.model
        self.concurrency = options.concurrency or self._endpoint.provider.concurrency
        if options.max_cost is not None and self.price(1, 1) is None:
            raise UsageError(
                f"the price of {self.model} is not known, so --max-cost cannot hold; "
                "use --max-tokens, or upgrade genai-prices"
            )
        self._budget = Budget(self.price, options.max_cost, options.max_tokens)
        self._cache = AnswerCache()
        self._slots = threading.Semaphore(self.concurrency)
        self._connecting = threading.Lock()
        self._caller: Caller | None = None

    @property
    def room(self) -> int:
        return room_in(self._context)

    @property
    def usage(self) -> Usage:
        return self._budget.usage

    def price(self, input_tokens: int, output_tokens: int) -> float | None:
        return list_price(self._endpoint, input_tokens, output_tokens)

    def ask(
        self,
        prompt: Prompt,
        answer_type: type[Answer],
        check: Callable[[Answer], None] | None = None,
        *,
        sample: int = 0,
    ) -> Answer:
        messages = _messages(prompt, answer_type)
        key = self._key(messages, sample)
        kept = self._cache.read(key)
        if kept and not kept.text and kept.too_long_for == self._context:
            raise TooLong(
                f"this question is too long for {self.model}; a larger --context may help"
            )
        if kept and kept.text:
            with suppress(ValueError):
                answer = parse_answer(kept.text, answer_type, check)
                self._budget.count_cached()
                return answer
        caller = self._connect()
        from spacewright.engines.llm.reasking import ask_until_valid

        grammar = prompt.grammar if self._endpoint.provider.takes_grammar else None
        schema = grammar or json.loads(schema_text(answer_type))
        # A run that ended between a faulty reply and its correction goes on from there.
        unfinished = [kept.text] if kept and kept.text else []

        def send(turns: list[dict[str, str]]) -> str:
            return unfinished.pop() if unfinished else self._call(caller, key, turns, schema)

        try:
            return ask_until_valid(send, messages, answer_type, check)
        except TooLong:
            self._cache.write(key, Kept(too_long_for=self._context))
            raise
        except ValueError as reason:
            self._cache.forget(key)
            raise AnswerError(f"{self.model} gave no valid answer: {reason}") from None

    def estimate(self, prompt: Prompt, answer_type: type[BaseModel], answer_tokens: int) -> Usage:
        messages = _messages(prompt, answer_type)
        if self._cache.read(self._key(messages, 0)):
            return Usage(cached=1)
        tokens = sum(likely_tokens(message["content"]) for message in messages)
        cost = self.price(tokens, answer_tokens)
        return Usage(calls=1, input_tokens=tokens, output_tokens=answer_tokens, cost=cost)

    def _call(
        self, caller: "Caller", key: str, turns: list[dict[str, str]], schema: dict[str, Any]
    ) -> str:
        text = "".join(turn["content"] for turn in turns)
        if likely_tokens(text) > self._context:
            raise TooLong(
                f"a prompt of about {likely_tokens(text):,} tokens does not fit a context of "
                f"{self._context:,}; if {self.model} takes more, say so with --context"
            )
        limit = answer_limit(self._context, text)
        request = Request(turns, schema, limit, self._context)
        with self._slots:
            reply = caller.call(request)
            if reply.stop == "length":
                raise TooLong(f"the answer of {self.model} was cut off at its token limit")
            if reply.stop == "refused":
                raise AnswerError(f"{self.model} declined to answer")
            self._cache.write(key, Kept(text=reply.text))
        return reply.text

    def _key(self, messages: list[dict[str, str]], sample: int) -> str:
        return digest(self.model, self._endpoint.url, messages, sample)

    def _connect(self) -> "Caller":
        with self._connecting:
            if self._caller is None:
                self._endpoint.key()
                self._cache.check_writable()
                from spacewright.engines.llm.caller import Caller

                timeout = self._options.timeout or self._endpoint.provider.timeout
                self._caller = Caller(self._endpoint, self._budget, timeout)
            return self._caller

    @cached_property
    def _context(self) -> int:
        given = self._options.context
        if self._endpoint.provider.wire != "ollama":
            return given or listed_context(self._endpoint)
        from spacewright.engines.llm.wires import ollama_context

        wanted = given or self._endpoint.provider.context
        return min(wanted, ollama_context(self._endpoint) or wanted)


def _messages(prompt: Prompt, answer_type: type[BaseModel]) -> list[dict[str, str]]:
    system = wrap("system", prompt=prompt, schema=schema_text(answer_type))
    return [{"role": "system", "content": system}, {"role": "user", "content": prompt.user}]
