"""Parsing in other processes, so that a file that hangs or crashes a parser costs only itself.

Workers are plain subprocesses. multiprocessing would run the caller's script again wherever it
spawns, and concurrent.futures can neither stop one job nor survive a crash.
"""

import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from spacewright.errors import SourceError
from spacewright.papers.formats import paper_format

MAX_SECONDS = 120.0
MAX_MEMORY = 1_000_000_000
POLL_SECONDS = 0.1
SHORT_TEXT_BYTES = 20_000
# -P: a file in the user's folder must not be imported in place of a library.
COMMAND = [sys.executable, "-P", "-m", "spacewright.papers.workers"]


class Worker:
    """One process that reads one paper at a time."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # A notebook may have found this package through a change to sys.path.
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as replies:
            for reply in replies:
                self._replies.put(reply)
        self._replies.put(b"")

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def read(self, path: Path, name: str) -> str:
        """The paper's Reading as JSON."""
        assert self._process.stdin
        with suppress(OSError):  # A dead process gives an empty reply.
            self._process.stdin.write(json.dumps([str(path.absolute()), name]).encode() + b"\n")
            self._process.stdin.flush()
        reply = self._await_reply()
        if isinstance(reply, str):
            self.stop()
            raise SourceError(f"{name} {reply}; print it to a new PDF, or give it as text")
        if reply.startswith(b'"'):
            raise SourceError(json.loads(reply))
        return reply.decode()

    def _await_reply(self) -> bytes | str:
        """The next line from the process, or why none will come."""
        import psutil

        for _ in range(round(MAX_SECONDS / POLL_SECONDS)):
            with suppress(Empty):
                reply = self._replies.get(timeout=POLL_SECONDS)
                return reply if reply.endswith(b"\n") else "crashed the parser"
            with suppress(psutil.Error):
                if psutil.Process(self._process.pid).memory_info().rss > MAX_MEMORY:
                    return f"took over {MAX_MEMORY // 10**6} MB of memory to parse"
        return f"took over {MAX_SECONDS:g} seconds to parse"

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()


class Workers:
    """As many workers as there are threads reading at once."""

    def __init__(self) -> None:
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        self._started: list[Worker] = []

    def read(self, path: Path, name: str) -> str:
        if _is_short_text(path):
            from spacewright.papers.paper import paper_fields

            return json.dumps(paper_fields(path, name))
        try:
            worker = self._idle.get_nowait()
        except Empty:
            worker = Worker()
            self._started.append(worker)
        try:
            return worker.read(path, name)
        finally:
            if worker.alive:
                self._idle.put(worker)

    def close(self) -> None:
        for worker in self._started:
            worker.stop()


def _is_short_text(path: Path) -> bool:
    """Too small to hang its parser, and read sooner than a process starts."""
    is_text = paper_format(path) in ("markdown", "text") and path.is_file()
    return is_text and path.stat().st_size <= SHORT_TEXT_BYTES


def serve() -> None:
    """Answer each `[path, name]` line with a Reading, or with a string that says why not."""
    from spacewright.papers.paper import paper_fields

    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    for request in sys.stdin.buffer:
        path, name = json.loads(request)
        try:
            reply = json.dumps(paper_fields(Path(path), name))
        except SourceError as error:
            reply = json.dumps(str(error))
        except Exception as error:
            reply = json.dumps(f"{name} could not be parsed ({error!r}); give it in another format")
        replies.write(reply.encode() + b"\n")
        replies.flush()


if __name__ == "__main__":
    serve()
