"""The real command in a real terminal, killed."""

import os
import subprocess
import sys
import time

import pytest

from spacewright.review.session import Review
from tests.helpers import workspace_with
from tests.review.steps import act, open_keys

pty = pytest.importorskip("pty")

# The third decision gets half way to the disk, and there the process is killed.
DIES_WHILE_WRITING = """
import os, signal, sys
from spacewright.cli.app import main

def fsync(descriptor, calls=[]):
    calls.append(descriptor)
    if len(calls) == 3:
        os.ftruncate(descriptor, os.fstat(descriptor).st_size - 40)
        os.kill(os.getpid(), signal.SIGKILL)

os.fsync = fsync
main(sys.argv[1:])
"""


def start(program, folder):
    screen, child = pty.openpty()
    command = [sys.executable, *program, "review", str(folder)]
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "80", "LINES": "24"}
    process = subprocess.Popen(command, stdin=child, stdout=child, stderr=child, env=environment)
    os.close(child)
    wait_for(screen, b"0/3 settled")
    return process, screen


def wait_for(screen, text):
    shown, deadline = b"", time.monotonic() + 60
    while text not in shown:
        assert time.monotonic() < deadline
        shown += os.read(screen, 1 << 16)


def test_what_the_screen_acknowledged_survives_a_kill(tmp_path):
    workspace_with(tmp_path)
    process, screen = start(["-m", "spacewright"], tmp_path)
    # Typed all at once: the letters of the name must not be taken for commands.
    os.write(screen, b"nearly\raa")
    wait_for(screen, b"2/3 settled")
    process.kill(), process.wait(), os.close(screen)
    review = Review(tmp_path)
    assert open_keys(review) == ["module:norm"]
    assert review.state.space.modules[0].id == "early"


def test_a_kill_in_the_middle_of_a_write_loses_only_that_key(tmp_path):
    workspace_with(tmp_path)
    process, screen = start(["-c", DIES_WHILE_WRITING], tmp_path)
    os.write(screen, b"aaa")
    with pytest.raises(OSError):
        wait_for(screen, b"3/3 settled")
    assert process.wait() == -9
    os.close(screen)
    (log,) = (tmp_path / "review").iterdir()
    assert not log.read_text().endswith("\n")
    review = Review(tmp_path)
    assert open_keys(review) == ["module:norm"]
    act(review, "accept", item="module:norm")
    assert open_keys(Review(tmp_path)) == []
