"""What a run has spent, and the caps that it may not pass."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from spacewright.errors import SpacewrightError
from spacewright.schemas.usage import Usage

Price = Callable[[int, int], float | None]

_SHORTEST_USEFUL_ANSWER = 500


@dataclass(frozen=True, eq=False)
class Hold:
    """The most that one call can take."""

    input_tokens: int
    output_tokens: int


class Budget:
    """A call's worst case is set aside before it is sent, so concurrent calls cannot overspend."""

    def __init__(self, price: Price, max_cost: float | None, max_tokens: int | None) -> None:
        self.usage = Usage()
        self._price = price
        self._max_cost = max_cost
        self._max_tokens = max_tokens
        self._in_flight: list[Hold] = []
        self._unreported: list[Hold] = []
        self._changed = threading.Condition()

    def reserve(self, input_tokens: int, output_tokens: int) -> Hold:
        """Waits for calls in flight to leave room. The last calls get a shorter answer limit."""
        with self._changed:
            while cap := self._cap_passed_by(hold := Hold(input_tokens, output_tokens)):
                if self._in_flight:
                    self._changed.wait()
                elif output_tokens // 2 >= _SHORTEST_USEFUL_ANSWER:
                    output_tokens //= 2
                else:
                    raise cap_reached(cap)
            self._in_flight.append(hold)
            return hold

    def settle(self, hold: Hold, spent: Usage, *, reported: bool) -> None:
        """A call whose size the server did not report counts against the caps in full."""
        with self._changed:
            self._in_flight.remove(hold)
            self.usage += spent
            if not reported:
                self._unreported.append(
                    Hold(
                        max(0, hold.input_tokens - spent.input_tokens),
                        max(0, hold.output_tokens - spent.output_tokens),
                    )
                )
            self._changed.notify_all()

    def count_cached(self) -> None:
        with self._changed:
            self.usage += Usage(cached=1)

    def _cap_passed_by(self, hold: Hold) -> str:
        holds = [hold, *self._in_flight, *self._unreported]
        if self._max_tokens is not None:
            tokens = self.usage.input_tokens + self.usage.output_tokens
            tokens += sum(each.input_tokens + each.output_tokens for each in holds)
            if tokens > self._max_tokens:
                return f"--max-tokens {self._max_tokens}"
        if self._max_cost is not None:
            held = sum(self._price(each.input_tokens, each.output_tokens) or 0 for each in holds)
            if (self.usage.cost or 0) + held > self._max_cost:
                return f"--max-cost {self._max_cost:g}"
        return ""


def cap_reached(cap: str) -> SpacewrightError:
    return SpacewrightError(
        f"stopped, because one more answer could pass {cap}. The answers so far are kept: "
        "run the command again to continue, with a higher cap if it got no further"
    )
