import math
import subprocess
import sys
import time

import psutil
import pytest

from spacewright.engines.llm.providers import PROVIDERS
from spacewright.errors import UsageError
from spacewright.explore.evaluator import Evaluator
from spacewright.explore.history import Outcome
from spacewright.explore.scores import read_output
from tests.explore.field import hand_written

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the commands are for sh")


def evaluate(command, **more):
    return Evaluator(command, "coordinate.json", **more)({"stem": "conv"}, 3)


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_gone(pid_file):
    try:
        return psutil.Process(int(pid_file.read_text())).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    "text",
    [
        "0.5",
        "\ufeff5e-1\r\n\r\n",
        "epoch 1: 0.9\nScore: 0.5\n",
        "10%\r100%\r0.5",
        '{"loss": 2}\n{"score": 0.5, "other": 1}',
        '{"loss": 2}\n{\n  "score": 0.5,\n  "more": {\n  }\n}\n',
    ],
)
def test_the_score_ends_the_output(text):
    assert read_output(text) == Outcome(score=0.5)


@pytest.mark.parametrize("text", ["", "0.5\ndone", "0,5", "epoch 3", '{"a": 1}', '{"score": "x"}'])
def test_nothing_else_is_taken_for_a_score(text):
    with pytest.raises(ValueError, match="end with a number"):
        read_output(text)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("echo 0.9; echo broken >&2; exit 4", "exit status 4\nbroken"),
        ("echo 0.9; kill -9 $$", "exit status 137"),
        ("echo NaN", "the score was nan"),
        ("""echo '{"score": -Infinity}'""", "the score was -inf"),
        ("true", "no score was given"),
    ],
)
def test_a_failure_is_never_a_score(command, cause):
    outcome = evaluate(command)
    assert outcome.score is None and cause in outcome.failure


def test_a_function_fails_in_the_same_ways():
    assert evaluate(lambda _: math.nan).score is None
    assert "ZeroDivisionError" in evaluate(lambda _: 1 / 0).failure
    assert evaluate(lambda _: {"score": 1, "examples": [1, math.nan], "cost": 2}) == Outcome(
        score=1, examples=(1, None), cost=2
    )


def test_the_candidate_arrives_three_ways_and_paths_are_the_callers(tmp_path, monkeypatch):
    (here := tmp_path / "my work").mkdir()
    monkeypatch.chdir(here)
    (here / "coordinate.json").write_text("stale")
    (here / "a b.sh").write_text(
        'grep -q conv && grep -q conv "$1" && grep -q conv "$2" && touch litter && '
        'test -f "${3#--with=}" && echo $SPACEWRIGHT_STEP'
    )
    assert evaluate("sh 'a b.sh' {} coordinate.json --with='a b.sh'").score == 3
    assert not (here / "litter").exists()


def test_no_key_reaches_the_command(tmp_path, monkeypatch):
    names = [name for provider in PROVIDERS.values() for name in provider.key_variables]
    for name in [*names, "HF_TOKEN", "AWS_SECRET_ACCESS_KEY", "ANTHROPIC_AUTH_TOKEN"]:
        monkeypatch.setenv(name, "made-up")
    monkeypatch.setenv("TOKENIZERS_PARALLELISM", "made-up")
    assert evaluate("env | grep -c made-up").score == 1
    assert evaluate("env | grep -c made-up", passed=("HF_TOKEN",)).score == 2


def test_output_is_bounded():
    assert evaluate("head -c 20000000 /dev/zero; echo; echo 2").score == 2
    assert len(evaluate("yes | head -c 1000000 >&2; exit 1").failure) < 2100


def test_a_mistyped_command_stops_the_run():
    with pytest.raises(UsageError, match="could not be started"):
        evaluate("no-such-evaluator")


def test_the_time_limit_ends_a_grandchild_that_ignores_it(tmp_path):
    pid = tmp_path / "pid"
    outcome = evaluate(f"trap '' TERM; sleep 99 & echo $! > {pid}; echo 1; wait", time_limit=1.5)
    assert outcome.score is None and "time limit" in outcome.failure
    eventually(lambda: is_gone(pid))


def test_what_a_finished_command_left_running_is_ended(tmp_path):
    assert evaluate(f"sleep 99 & echo $! > {tmp_path}/pid; echo 1").score == 1
    eventually(lambda: is_gone(tmp_path / "pid"))


def test_a_killed_search_leaves_no_evaluator_and_resumes(tmp_path):
    field, pid, calls = hand_written(tmp_path / "field"), tmp_path / "pid", tmp_path / "calls"
    hang = f"test $SPACEWRIGHT_STEP = 2 -a ! -e {pid} && {{ sleep 99 & echo $! > {pid}; wait; }}"
    command = [sys.executable, "-m", "spacewright", "explore", field, "--steps", "3", "--evaluate"]
    command.append(f"echo $SPACEWRIGHT_STEP >> {calls}; {hang}; echo $SPACEWRIGHT_STEP")
    with subprocess.Popen(command) as search:
        eventually(lambda: pid.exists() and pid.read_text())
        search.kill()
    eventually(lambda: is_gone(pid))
    assert b"Best: 3 at step 3" in subprocess.run(command, capture_output=True).stdout
    assert calls.read_text().split() == ["1", "2", "2", "3"]
