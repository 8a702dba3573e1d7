from concurrent.futures import ThreadPoolExecutor

import pytest

from spacewright.engines.llm.open_asker import open_asker
from spacewright.errors import SpacewrightError, UsageError
from tests.llm_server import Say, Trickle
from tests.transport.question import GOOD, PICK, Pick, ask, prompt


def greedy(call):
    """Bills all that it may, and needs a second try for every answer."""
    text = '{"choice": "a"}' if len(call.turns) > 1 else "no"
    return Say(text, input_tokens=len(call.text), output_tokens=call.body["max_tokens"])


def ask_many(asker, count):
    with ThreadPoolExecutor(8) as pool:
        futures = [pool.submit(asker.ask, prompt(str(number)), Pick) for number in range(count)]
    return [str(future.exception()) for future in futures if future.exception()]


def test_the_token_cap_holds_with_concurrent_calls_and_retries(serve):
    server = serve(greedy, latency=0.02)
    errors = ask_many(open_asker(server.options(max_tokens=20_000, context=4096)), 12)
    assert errors and all("--max-tokens 20000" in error for error in errors)
    assert 18_000 < sum(map(sum, server.billed)) <= 20_000


def test_the_cost_cap_holds_with_concurrent_calls_and_retries(serve):
    server = serve(greedy, latency=0.02)
    asker = open_asker(server.options("anthropic", max_cost=0.25, context=4096))
    assert "--max-cost 0.25" in ask_many(asker, 12)[0]
    cost = sum(read * 3 + written * 15 for read, written in server.billed) / 1e6
    assert 0.23 < cost <= 0.25
    assert asker.usage.cost == pytest.approx(cost)


def test_a_cap_that_the_job_fits_only_slows_it(serve):
    assert ask_many(open_asker(serve(GOOD).options(max_tokens=4000)), 12) == []


def test_a_call_that_timed_out_counts_in_full(serve):
    server = serve(Trickle())
    with pytest.raises(SpacewrightError, match="--max-tokens"):
        ask(server, max_tokens=3500, context=4096, timeout=0.3)
    assert len(server.calls) == 1


def test_an_answer_cut_short_by_the_cap_is_not_remembered_as_too_long(serve):
    server = serve(Say("{", cut_off=True), GOOD)
    with pytest.raises(SpacewrightError, match="higher cap"):
        ask(server, max_tokens=3000)
    assert ask(server) == PICK


def test_a_cost_cap_needs_a_price(serve):
    with pytest.raises(UsageError, match="--max-tokens"):
        ask(serve(GOOD), model="openai/unlisted", max_cost=1)
