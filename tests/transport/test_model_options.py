import pytest

from spacewright.cli.model_options import describe_usage
from spacewright.schemas.usage import Usage
from tests.helpers import cli
from tests.transport.sorting import answer, write_papers


@pytest.mark.parametrize(
    ("flag", "value"),
    [("--max-cost", "nan"), ("--max-tokens", "-1"), ("--concurrency", "0"), ("--timeout", "inf")],
)
def test_a_limit_that_cannot_hold_is_wrong_usage(tmp_path, flag, value):
    result = cli("build", tmp_path, flag, value)
    assert result.code == 2 and flag in result.err


def test_the_model_may_come_from_the_environment(serve, tmp_path, monkeypatch):
    server = serve(answer)
    monkeypatch.setenv("SPACEWRIGHT_MODEL", "openai/local")
    monkeypatch.setenv("SPACEWRIGHT_BASE_URL", server.url)
    assert "Usage: 3 model calls" in cli("build", write_papers(tmp_path, 1)).err
    assert {call.body["model"] for call in server.calls} == {"local"}


def test_usage_in_one_line():
    usage = Usage(calls=1, cached=2, input_tokens=1200, output_tokens=30, cost=0.00123)
    line = "Usage: 1 model call; 1,200 tokens in, 30 out; $0.0012; 2 stored answers reused"
    assert describe_usage(usage) == line
    assert "price unknown" in describe_usage(usage.but(cost=None), estimate=True)
