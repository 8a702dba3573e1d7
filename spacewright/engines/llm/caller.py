"""Getting one reply from a server that may be busy, slow or wrongly set up, within the caps."""

import json
import re
import threading
import time
from concurrent.futures import Future
from dataclasses import replace

import tenacity

from spacewright.engines.llm.asker import TooLong
from spacewright.engines.llm.budget import Budget, cap_reached
from spacewright.engines.llm.calls import Failure, Reply, Request
from spacewright.engines.llm.catalogue import list_price
from spacewright.engines.llm.providers import Endpoint
from spacewright.engines.llm.tokens import is_context_size, is_too_few, likely_tokens, most_tokens
from spacewright.engines.llm.wires import open_wire
from spacewright.errors import AnswerError, SpacewrightError
from spacewright.schemas.text import one_line
from spacewright.schemas.usage import Usage

BACKOFF = tenacity.wait_exponential(max=30) + tenacity.wait_random(0, 0.5)
_ATTEMPTS = {"busy": 6, "unreachable": 4, "timeout": 2, "rejected": 6}
_LONGEST_PAUSE_SECONDS = 300
_FAILURES_THAT_STOP_A_RUN = 5
_SHORTEST_ANSWER_LIMIT = 2000
_LIMIT_TOO_HIGH = re.compile(r"max_(completion_)?tokens.*(too large|at most|>|range|less than)")


class Caller:
    def __init__(self, endpoint: Endpoint, budget: Budget, timeout: float) -> None:
        self._endpoint = endpoint
        self._budget = budget
        self._timeout = timeout
        self._wire = open_wire(endpoint, timeout)
        self._longest_answer: int | None = None
        self._paused_until = 0.0
        self._has_connected = False
        self._failures_in_a_row = 0
        self._stopped = threading.Event()
        self._why_stopped = ""

    def call(self, request: Request) -> Reply:
        """After any error but an AnswerError, no thread sends anything more."""
        try:
            reply = self._persist(request)
            if not self._was_cut(request, reply):
                return reply
            error = SpacewrightError(
                f"{self._endpoint.server} read only {reply.input_tokens:,} tokens of a longer "
                "prompt, so its answer was discarded. Give the server a larger context, or pass "
                f"--context {reply.input_tokens}. With Ollama, --model ollama/NAME sets it for you"
            )
        except Failure as failure:
            error = self._explain(failure)
        except SpacewrightError as raised:
            error = raised
        if not isinstance(error, AnswerError):
            self._why_stopped = self._why_stopped or str(error)
            self._stopped.set()
        # Raised out here, so that it keeps no link to the server's own words.
        raise error

    def _persist(self, request: Request) -> Reply:
        retrying = tenacity.Retrying(
            retry=self._should_retry, wait=self._pause, sleep=self._sleep, reraise=True
        )
        return retrying(self._attempt, request)

    def _was_cut(self, request: Request, reply: Reply) -> bool:
        if is_too_few(reply.input_tokens, request.text):
            return True
        if self._endpoint.is_hosted or not is_context_size(reply.input_tokens):
            return False
        # It may be chance. If so, the count grows with the prompt.
        *earlier, last = request.messages
        longer = [*earlier, last | {"content": last["content"] + " x" * 32}]
        probe = self._persist(replace(request, messages=longer, answer_limit=1))
        return probe.input_tokens < reply.input_tokens + 16

    def _attempt(self, request: Request) -> Reply:
        self._sleep(self._paused_until - time.monotonic())
        wanted = min(request.answer_limit, self._longest_answer or request.answer_limit)
        schema = "" if self._endpoint.provider.takes_grammar else json.dumps(request.schema)
        hold = self._budget.reserve(most_tokens(request.text + schema), wanted)
        spent, reported = Usage(), True
        try:
            self._sleep(0)
            spent = Usage(calls=1)
            reply = self._send_in_time(replace(request, answer_limit=hold.output_tokens))
            spent = self._priced(
                reply.input_tokens or likely_tokens(request.text),
                reply.output_tokens or likely_tokens(reply.text),
            )
            reported = bool(reply.input_tokens)
        except Failure as failure:
            self._has_connected |= failure.cause != "unreachable"
            if failure.cause == "timeout":
                spent, reported = self._priced(likely_tokens(request.text), 0), False
            if _LIMIT_TOO_HIGH.search(str(failure)) and wanted // 2 >= _SHORTEST_ANSWER_LIMIT:
                self._longest_answer = wanted // 2
            raise
        finally:
            self._budget.settle(hold, spent, reported=reported)
        self._has_connected, self._failures_in_a_row = True, 0
        if reply.stop == "length" and hold.output_tokens < wanted:
            raise cap_reached("the cap")
        return reply

    def _send_in_time(self, request: Request) -> Reply:
        """HTTP timeouts bound each read, so a server that trickles bytes would outlast them."""
        result: Future[Reply] = Future()

        def send() -> None:
            try:
                result.set_result(self._wire.send(request))
            except Exception as error:
                result.set_exception(error)

        threading.Thread(target=send, daemon=True).start()
        try:
            return result.result(self._timeout)
        except TimeoutError:
            raise Failure("timeout", "timed out") from None

    def _priced(self, input_tokens: int, output_tokens: int) -> Usage:
        cost = list_price(self._endpoint, input_tokens, output_tokens)
        return Usage(calls=1, input_tokens=input_tokens, output_tokens=output_tokens, cost=cost)

    def _should_retry(self, state: tenacity.RetryCallState) -> bool:
        failure = _failure_in(state)
        if not failure or state.attempt_number >= _ATTEMPTS.get(failure.cause, 1):
            return False
        if failure.cause == "rejected":
            return bool(_LIMIT_TOO_HIGH.search(str(failure))) or self._wire.adapt(str(failure))
        return self._has_connected and (failure.retry_after or 0) <= _LONGEST_PAUSE_SECONDS

    def _pause(self, state: tenacity.RetryCallState) -> float:
        failure = _failure_in(state)
        if not failure or failure.cause == "rejected":
            return 0
        if failure.retry_after is None:
            return BACKOFF(state)
        # A rate limit is the account's, so every thread waits.
        self._paused_until = max(self._paused_until, time.monotonic() + failure.retry_after)
        return 0

    def _sleep(self, seconds: float) -> None:
        if self._stopped.wait(max(0, seconds)):
            raise SpacewrightError(self._why_stopped)

    def _explain(self, failure: Failure) -> SpacewrightError:
        endpoint = self._endpoint
        said = one_line(endpoint.redact(str(failure)))[:300]
        model, server, is_ollama = (
            endpoint.model,
            endpoint.server,
            endpoint.provider.wire == "ollama",
        )
        if failure.cause == "too-long":
            return TooLong(f"the prompt does not fit {model} ({said}); pass its real --context")
        if failure.cause == "key":
            # What a server says about a key tends to quote part of it.
            keys = " or ".join(endpoint.provider.key_variables) or "--base-url"
            return SpacewrightError(
                f"{server} refused the key for {model} ({said[:8]}); check {keys}"
            )
        if failure.cause == "quota":
            return SpacewrightError(
                f"the account has no credit left ({said}); add some and run again"
            )
        if failure.cause == "not-found":
            fix = (
                f"run `ollama pull {endpoint.name}`"
                if is_ollama
                else "check --model and --base-url"
            )
            return SpacewrightError(f"{server} does not serve {model} ({said}); {fix}")
        if failure.cause == "unreachable":
            fix = (
                "start it with `ollama serve`" if is_ollama else "check the network and --base-url"
            )
            return SpacewrightError(f"cannot reach {server} ({said}); {fix}")
        if (pause := failure.retry_after or 0) > _LONGEST_PAUSE_SECONDS:
            return SpacewrightError(
                f"{server} asks for a pause of {pause / 60:.0f} minutes ({said}); run again then"
            )
        fix = {
            "timeout": f"; raise --timeout from {self._timeout:g} seconds, or lower --concurrency",
            "busy": "; run again later, or lower --concurrency",
        }.get(failure.cause, "")
        self._failures_in_a_row += 1
        if self._failures_in_a_row >= _FAILURES_THAT_STOP_A_RUN:
            return SpacewrightError(f"{server} keeps failing ({said}){fix}")
        return AnswerError(f"no answer from {model} ({said}){fix}")


def _failure_in(state: tenacity.RetryCallState) -> Failure | None:
    error = state.outcome.exception() if state.outcome else None
    return error if isinstance(error, Failure) else None
