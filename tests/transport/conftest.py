from contextlib import ExitStack

import pytest

from spacewright.engines.llm import caller
from tests.llm_server import LlmServer, in_turn


@pytest.fixture(params=["openai", "anthropic", "ollama"])
def wire(request):
    return request.param


@pytest.fixture
def serve(monkeypatch):
    """Starts a server that gives these replies in turn, or follows one script."""
    monkeypatch.setattr(caller, "BACKOFF", lambda state: 0)
    with ExitStack() as servers:

        def start(*replies, **settings):
            script = replies[0] if callable(replies[0]) else in_turn(*replies)
            return servers.enter_context(LlmServer(script, **settings))

        yield start
