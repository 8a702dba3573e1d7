"""Runs one evaluator, and ends all that it started when it exits or our standard input closes.

It is a process of its own, so that this holds even when the search is killed outright.
Usage: python warden.py COMMAND INPUT_FILE SCRATCH_FOLDER
"""

import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

GRACE_SECONDS = 2.0
"""Between asking and forcing, in which `docker run` or `srun` can pass the request on."""


def _end_group(group: int) -> None:
    if sys.platform == "win32":
        return
    deadline = time.monotonic() + GRACE_SECONDS
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGTERM)
        while time.monotonic() < deadline:
            time.sleep(0.01)
            os.killpg(group, 0)
        os.killpg(group, signal.SIGKILL)


def _end_tree(pid: int) -> None:
    """Reaches descendants that have left the group, too."""
    import psutil

    family = []
    with suppress(psutil.Error):
        family = psutil.Process().children(recursive=True)
    _end_group(pid)
    for process in family:
        with suppress(psutil.Error):
            process.kill()


def main(command: str, input_file: str, scratch: str) -> int:
    source = os.open(input_file, os.O_RDONLY)
    child = subprocess.Popen(command, shell=True, stdin=source, cwd=scratch, start_new_session=True)
    os.close(source)
    over = threading.Event()

    def await_exit() -> None:
        child.wait()
        over.set()

    def await_hang_up() -> None:
        os.read(0, 1)
        over.set()

    for watch in (await_exit, await_hang_up):
        threading.Thread(target=watch, daemon=True).start()
    signal.signal(signal.SIGTERM, lambda *_: over.set())
    over.wait()
    if child.returncode is None:
        _end_tree(child.pid)
    else:
        _end_group(child.pid)
    shutil.rmtree(scratch, ignore_errors=True)
    status = child.wait()
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
