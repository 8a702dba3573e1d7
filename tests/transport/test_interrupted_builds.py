"""Whole builds through the command line, stopped in each way that users meet."""

import signal
import subprocess
import sys
import threading

import pytest

from tests.helpers import cli
from tests.llm_server import Fail
from tests.transport.sorting import answer, write_papers

METHODS = 6
CALLS = 2 * METHODS + 1
RUN = "from spacewright.cli.app import main; main()"


@pytest.fixture
def field(tmp_path):
    return write_papers(tmp_path / "field", METHODS)


def rows(field):
    return cli("export", field, "--format", "csv").out.splitlines()[1:]


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGINT"])
def test_a_rerun_repeats_only_the_calls_in_flight(serve, field, name):
    answered, hanging = [], threading.Semaphore(0)

    def hang_after_three(call):
        if server.calls.index(call) < 3:
            answered.append(call.text)
        else:
            hanging.release()
            server.closing.wait()
        return answer(call)

    server = serve(hang_after_three)
    arguments = ["build", str(field), *server.flags(), "--concurrency", "2"]
    command = [sys.executable, "-c", RUN, *arguments]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert hanging.acquire(timeout=60) and hanging.acquire(timeout=60)
            process.send_signal(getattr(signal, name))
            assert "Traceback" not in process.communicate(timeout=15)[1]
        finally:
            process.kill()
    server.script, server.calls = answer, []
    assert cli(*arguments).code == 0
    assert len(server.calls) == CALLS - 3
    assert not {call.text for call in server.calls} & set(answered)
    assert len(rows(field)) == METHODS


def test_a_build_stopped_by_its_cap_reports_its_usage_and_goes_on_later(serve, field):
    server = serve(answer)
    stopped = cli("build", field, *server.flags(), "--max-tokens", "7000")
    assert stopped.code == 1
    assert "--max-tokens 7000" in stopped.err and "Usage:" in stopped.err
    assert 0 < sum(map(sum, server.billed)) <= 7000
    assert cli("build", field, *server.flags()).code == 0
    assert len(server.calls) == CALLS


def test_one_failing_method_does_not_discard_the_others(serve, field):
    server = serve(lambda call: Fail(500) if "Sorter 4 takes" in call.user else answer(call))
    result = cli("build", field, *server.flags("anthropic"))
    assert "sort-004" in result.err
    assert "sort-005,median" in rows(field)
    server.script = answer
    assert cli("build", field, *server.flags("anthropic")).code == 0
    assert "sort-004,random" in rows(field)


def test_a_dry_run_prices_the_build_and_asks_nothing(serve, field):
    server = serve(answer)
    result = cli("build", field, *server.flags(), "--dry-run")
    assert result.code == 0 and "$0.0" in result.out + result.err
    assert not server.calls and not (field / "candidate").exists()
