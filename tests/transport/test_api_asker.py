import subprocess
import sys

import pytest

from spacewright.engines.llm.asker import TooLong
from spacewright.engines.llm.open_asker import open_asker
from spacewright.errors import AnswerError, SpacewrightError
from spacewright.files import cache_folder
from spacewright.schemas.usage import Usage
from tests.llm_server import Fail, Say
from tests.transport.question import GOOD, PICK, Pick, ask, prompt

MISCITED = {"choice": "patch", "cites": ["p9"]}


def test_an_answer_is_paid_for_once(serve, wire):
    server = serve(GOOD)
    first, second = open_asker(server.options(wire)), open_asker(server.options(wire))
    assert first.ask(prompt(), Pick) == second.ask(prompt(), Pick) == PICK
    assert server.billed == [(first.usage.input_tokens, first.usage.output_tokens)]
    assert second.usage == Usage(cached=1)
    assert "temperature" not in str(server.calls[0].body)


def test_the_cache_key_holds_what_shapes_the_answer_and_nothing_else(serve):
    server = serve(GOOD)
    ask(server)
    ask(server, timeout=9, concurrency=2, max_tokens=1, context=9000)
    assert len(server.calls) == 1
    ask(server, model="openai/other")
    ask(server, question=prompt("other"))
    open_asker(server.options()).ask(prompt(), Pick, sample=1)
    assert len(server.calls) == 4


def test_a_stored_answer_needs_no_sdk(serve):
    server = serve(GOOD)
    ask(server)
    code = f"""
import sys
from spacewright.schemas.usage import ModelOptions
from tests.transport.question import *
assert open_asker({server.options()!r}).ask(prompt(), Pick) == PICK
assert not {{"openai", "instructor", "httpx2"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_damaged_cache_entry_is_asked_again(serve):
    server = serve(GOOD)
    ask(server)
    (entry,) = (cache_folder() / "answers").iterdir()
    entry.write_bytes(b"\xff{")
    assert ask(server) == PICK
    assert len(server.calls) == 2


def test_nothing_is_bought_that_cannot_be_kept(serve, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SPACEWRIGHT_CACHE", str(tmp_path / "file"))
    server = serve(GOOD)
    with pytest.raises(SpacewrightError, match="SPACEWRIGHT_CACHE"):
        ask(server)
    assert not server.calls


def test_a_faulty_answer_is_asked_again_with_the_reason(serve, wire):
    server = serve("", MISCITED, '<think>{"choice": 1}</think>```json\n{"choice": "a"}\n```')
    assert ask(server, wire) == Pick(choice="a")
    assert "no passage p9" in server.calls[2].turns[-1]
    assert [len(call.turns) for call in server.calls] == [1, 3, 3]
    assert all(server.calls[1].turns)


def test_a_question_that_keeps_failing_starts_afresh_in_the_next_run(serve):
    server = serve(MISCITED, MISCITED, MISCITED, GOOD)
    with pytest.raises(AnswerError, match="no passage p9"):
        ask(server)
    assert ask(server) == PICK
    assert len(server.calls[3].turns) == 1


def test_a_run_stopped_before_a_correction_goes_on_from_there(serve):
    server = serve(MISCITED, Fail(401), GOOD)
    with pytest.raises(SpacewrightError, match="key"):
        ask(server)
    assert ask(server) == PICK
    assert server.calls[2].turns == server.calls[1].turns


def test_a_cut_off_answer_is_never_resent(serve, wire):
    server = serve(Say('{"choice": "pa', cut_off=True), GOOD)
    for _ in range(2):
        with pytest.raises(TooLong):
            ask(server, wire, context=4096)
    assert len(server.calls) == 1
    assert ask(server, wire, context=8192) == PICK
    assert len(server.calls[1].turns) == 1


def test_a_refusal_costs_one_question(serve):
    server = serve(Say("", extra={"stop_reason": "refusal"}))
    with pytest.raises(AnswerError, match="declined"):
        ask(server, "anthropic")


def test_a_paper_is_not_a_template(serve):
    text = "{{ 7 * 7 }} {% raise %} https://example.org/figure.png"
    server = serve(GOOD)
    ask(server, question=prompt(text))
    assert server.calls[0].user == text


def test_an_estimate_sends_and_writes_nothing(serve):
    server = serve(GOOD)
    asker, question = open_asker(server.options()), prompt("word " * 2000)
    estimate = asker.estimate(question, Pick, 100)
    assert not server.calls and not cache_folder().exists()
    assert estimate.cost == pytest.approx((estimate.input_tokens * 0.15 + 100 * 0.6) / 1e6)
    asker.ask(question, Pick)
    assert estimate.input_tokens == pytest.approx(asker.usage.input_tokens, rel=0.1)
    assert asker.estimate(question, Pick, 100) == Usage(cached=1)


def test_a_prompt_beyond_the_context_is_not_sent(serve, wire):
    server = serve(GOOD)
    with pytest.raises(TooLong, match="--context"):
        ask(server, wire, prompt("word " * 5000), context=4096)
    assert not server.calls


@pytest.mark.parametrize("words", [11_000, 3300])
def test_a_silently_cut_prompt_stops_the_run(serve, words):
    context = 4096
    server = serve(
        lambda call: Say(PICK.model_dump_json(), input_tokens=min(len(call.text) // 4, context))
    )
    question = prompt("word " * words)
    with pytest.raises(SpacewrightError, match=r"read only 4,096 .* --context 4096"):
        ask(server, question=question)
    context = 32_768
    assert ask(server, question=question) == PICK


def test_a_prompt_that_happens_to_be_of_a_round_size_is_accepted(serve):
    server = serve(Say(PICK.model_dump_json(), input_tokens=4096), Say("{", input_tokens=4128))
    assert ask(server) == PICK
    assert server.calls[1].body["max_tokens"] == 1


def test_ollama_is_given_the_context_that_its_model_supports(serve):
    server = serve(GOOD, ollama_context=8192)
    ask(server, "ollama")
    body = server.calls[0].body
    assert (body["options"]["num_ctx"], body["truncate"], body["shift"]) == (8192, False, False)
    assert body["format"] == server.calls[0].schema


def test_ollama_behind_a_gateway_is_reached_in_the_openai_format(serve):
    server = serve(GOOD, ollama_context=None)
    assert ask(server, "ollama") == PICK
    assert server.calls[0].path == "/v1/chat/completions"
