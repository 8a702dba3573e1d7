import email.utils
import logging
import sys
import time
import traceback

import pytest

from spacewright.engines.llm.asker import TooLong
from spacewright.engines.llm.open_asker import open_asker
from spacewright.engines.llm.providers import find_endpoint
from spacewright.errors import AnswerError, SpacewrightError, UsageError
from spacewright.files import cache_folder
from tests.llm_server import Fail, LlmServer, Say, Trickle
from tests.transport.question import GOOD, PICK, Pick, ask, prompt

KEY = "sk-test-0123456789"


def test_a_busy_server_is_tried_again(serve, wire):
    server = serve(Fail(429), Fail(500), Fail(529), GOOD)
    asker = open_asker(server.options(wire))
    assert asker.ask(prompt(), Pick) == PICK
    assert asker.usage.calls == len(server.calls) == 4


@pytest.mark.parametrize("header", [{"retry-after": "0.2"}, {"retry-after-ms": "200"}])
def test_retry_after_is_honoured(serve, header):
    server = serve(Fail(429, headers=header), GOOD)
    ask(server)
    assert server.calls[1].arrived - server.calls[0].arrived >= 0.2


def test_a_very_long_pause_ends_the_run(serve):
    date = email.utils.formatdate(time.time() + 3600, usegmt=True)
    with pytest.raises(SpacewrightError, match="pause of 60 minutes"):
        ask(serve(Fail(429, headers={"retry-after": date})))


@pytest.mark.parametrize(
    ("failure", "fix"),
    [
        (Fail(401), "refused the key"),
        (Fail(400, "API key not valid"), "refused the key"),
        (Fail(404, "no such model"), "check --model|ollama pull tiny"),
        (Fail(429, "insufficient_quota"), "no credit"),
        (Fail(307, headers={"location": "/v1/elsewhere"}), "does not serve"),
    ],
)
def test_what_retrying_cannot_mend_stops_every_question(serve, wire, failure, fix):
    server = serve(failure)
    asker = open_asker(server.options(wire))
    for text in "ab":
        with pytest.raises(SpacewrightError, match=fix) as caught:
            asker.ask(prompt(text), Pick)
        assert not isinstance(caught.value, AnswerError)
    assert len(server.calls) == 1


def test_one_failing_question_costs_only_itself_but_a_failing_server_ends_the_run(serve):
    server = serve(lambda call: GOOD if call.user == "good" else Fail(400))
    asker = open_asker(server.options())
    for text in ["a", "b", "good", "c", "d", "e", "f"]:
        if text == "good":
            assert asker.ask(prompt(text), Pick) == PICK
        else:
            with pytest.raises(AnswerError):
                asker.ask(prompt(text), Pick)
    with pytest.raises(SpacewrightError, match="keeps failing"):
        asker.ask(prompt("g"), Pick)


def test_a_reply_in_another_format_is_explained(serve):
    with pytest.raises(AnswerError, match="not in the API's format"):
        ask(serve(Say("", extra={"choices": None})))


def test_a_server_that_is_not_running_is_named(wire):
    with LlmServer(None) as server:
        pass
    with pytest.raises(SpacewrightError, match=f"cannot reach .*{server.server_port}"):
        ask(server, wire)


def test_the_timeout_holds_against_a_trickle(serve, wire):
    server = serve(Trickle())
    with pytest.raises(AnswerError, match="--timeout"):
        ask(server, wire, timeout=0.15)


@pytest.mark.parametrize(
    "complaint",
    [
        "This model's maximum context length is 8192 tokens",
        "prompt is too long: 210000 tokens > 200000 maximum",
        "the input length exceeds the context length",
    ],
)
def test_a_prompt_that_the_server_finds_too_long_splits_the_job(serve, complaint):
    with pytest.raises(TooLong):
        ask(serve(Fail(400, complaint)))


def test_parameters_that_a_model_rejects_are_changed_once(serve):
    def fussy(call):
        if "max_tokens" in call.body:
            return Fail(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
        if "response_format" in call.body:
            return Fail(400, "'response_format' of type 'json_schema' is not supported")
        if call.body["max_completion_tokens"] > 4096:
            return Fail(400, "max_tokens is too large: this model supports at most 4096")
        return GOOD

    server = serve(fussy)
    asker = open_asker(server.options())
    assert asker.ask(prompt(), Pick) == PICK
    before = len(server.calls)
    asker.ask(prompt("next"), Pick)
    assert len(server.calls) == before + 1


@pytest.mark.parametrize("status", [400, 401, 404, 500])
@pytest.mark.parametrize("provider", ["openai", "anthropic"])
def test_a_key_reaches_its_server_and_nothing_else(serve, monkeypatch, caplog, provider, status):
    monkeypatch.setenv(f"{provider.upper()}_API_KEY", f"{KEY}\n")
    caplog.set_level(logging.INFO)
    server = serve(GOOD, Fail(status, f"you sent {KEY}"))
    ask(server, provider)
    with pytest.raises(SpacewrightError) as caught:
        ask(server, provider, prompt("next"))
    assert KEY in str(server.calls[0].headers)
    files = "".join(path.read_text() for path in cache_folder().rglob("*.json"))
    assert KEY not in "".join(traceback.format_exception(caught.value)) + caplog.text + files


@pytest.mark.parametrize("model", ["ollama/tiny", "groq/tiny", "google/tiny", "anthropic/tiny"])
def test_one_providers_secrets_never_go_to_another(serve, monkeypatch, model):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Gateway: {KEY}")
    server = serve(GOOD, ollama_context=None)
    ask(server, model=model)
    assert KEY not in str(server.calls[0].headers)


def test_a_missing_key_names_its_variable():
    with pytest.raises(SpacewrightError, match="set GEMINI_API_KEY"):
        find_endpoint("google/gemini-2.5-pro", None).key()


def test_a_missing_package_names_the_extra(serve, monkeypatch):
    monkeypatch.setitem(sys.modules, "anthropic", None)
    with pytest.raises(SpacewrightError, match=r"spacewright\[anthropic\]"):
        ask(serve(GOOD), "anthropic")


@pytest.mark.parametrize(
    ("model", "given", "url"),
    [
        ("openai/a/b", "http://host:8000/v1/chat/completions", "http://host:8000/v1"),
        ("anthropic/a", "https://host/v1/", "https://host"),
        ("Ollama/a", "host", "http://host:11434"),
        ("ollama/a", "host:1/v1", "http://host:1"),
    ],
)
def test_addresses_as_people_paste_them(model, given, url):
    assert find_endpoint(model, given).url == url


@pytest.mark.parametrize(
    ("model", "url"),
    [("gpt-5", None), ("openai/", None), ("openai/a", "host:80"), ("openai/a", "http://host:x")],
)
def test_a_model_or_address_that_makes_no_sense_is_refused(model, url):
    with pytest.raises(UsageError):
        find_endpoint(model, url)
