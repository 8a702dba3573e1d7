"""Scoring a candidate with the user's own command, or Python function."""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError
from pathlib import Path
from typing import IO, Any

from spacewright.errors import UsageError
from spacewright.explore import warden
from spacewright.explore.history import Outcome
from spacewright.explore.scores import read_output, read_value
from spacewright.files import exists
from spacewright.schemas.base import digest

Candidate = Mapping[str, str] | str
"""A coordinate or a program."""
Evaluate = str | Callable[[Any], object]
"""A shell command, or a function of the candidate that returns what a command would print."""

DEFAULT_TIME_LIMIT = 3600.0
MAX_OUTPUT_BYTES = 4_000_000
MAX_ERROR_BYTES = 2_000
NOT_FOUND = 127
# Every provider's key, and whatever else is named like a secret.
_SECRET = re.compile(r"(^|_)(API_?KEYS?|KEY|TOKEN|SECRET|PASSWORD|CREDENTIALS)(_|$)|_BASE_URL$")
_SCRIPTS = (".py", ".sh", ".bash", ".r", ".jl", ".js", ".rb", ".pl", ".bat", ".ps1")
_WORD = re.compile(r"""(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\;|&<>()])+""")


class Evaluator:
    def __init__(
        self,
        evaluate: Evaluate,
        file_name: str,
        time_limit: float = DEFAULT_TIME_LIMIT,
        passed: tuple[str, ...] = (),
    ) -> None:
        """`passed` names variables that the command gets although they look like secrets."""
        if isinstance(evaluate, str) and not evaluate.strip():
            raise UsageError("an evaluator's command is empty; give one that prints a score")
        if not 0 < time_limit < 1e9:
            raise UsageError("--time-limit takes a number of seconds above 0")
        self._evaluate = _anchored(evaluate, file_name) if isinstance(evaluate, str) else evaluate
        self._file_name, self._time_limit, self._passed = file_name, time_limit, passed
        self.identity = identity(evaluate)
        self._lifelines: set[IO[bytes]] = set()
        self._stopped = self._has_scored = False

    def __call__(self, candidate: Candidate, step: int) -> Outcome:
        if isinstance(self._evaluate, str):
            return self._by_command(self._evaluate, candidate, step)
        try:
            given = candidate if isinstance(candidate, str) else dict(candidate)
            return read_value(self._evaluate(given))
        except Exception as error:  # The user's function may fail in any way.
            return Outcome(failure=f"{type(error).__name__}: {error}"[:MAX_ERROR_BYTES])

    def stop(self) -> None:
        """End the running commands, of which nothing is then recorded."""
        self._stopped = True
        for lifeline in list(self._lifelines):
            lifeline.close()

    def _by_command(self, command: str, candidate: Candidate, step: int) -> Outcome:
        text = candidate if isinstance(candidate, str) else json.dumps(dict(candidate)) + "\n"
        with tempfile.TemporaryDirectory(prefix="spacewright-", ignore_cleanup_errors=True) as name:
            scratch = Path(name).resolve()
            file = scratch / self._file_name
            file.write_bytes(text.encode())
            command = _WORD.sub(lambda w: _quoted(file) if _bare(w[0]) == "{}" else w[0], command)
            status, output, errors = self._run(command, file, step)
        # The folder's name is random, and would make prompts differ from one run to the next.
        output, errors = (said.replace(f"{scratch}{os.sep}", "") for said in (output, errors))
        by_model = isinstance(candidate, str) and step > 0
        if status == NOT_FOUND and not self._has_scored and not by_model:
            raise UsageError(f"the evaluator could not be started: {errors.strip()}")
        if status is None:
            cause = f"no result within the time limit of {self._time_limit:g} s"
        elif status:
            cause = f"exit status {status}"
        else:
            try:
                outcome = read_output(output)
                self._has_scored = True
                return outcome
            except ValueError as error:
                cause = str(error)
        return Outcome(failure=f"{cause}\n{errors or output[-MAX_ERROR_BYTES:]}".strip())

    def _run(self, command: str, file: Path, step: int) -> tuple[int | None, str, str]:
        """The exit status, or None past the time limit, and the ends of the two outputs."""
        environment = {
            name: value
            for name, value in os.environ.items()
            if name in self._passed or not _SECRET.search(name.upper())
        }
        process = subprocess.Popen(
            [sys.executable, "-P", warden.__file__, command, file, file.parent],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            env=environment | {"SPACEWRIGHT_STEP": str(step)},
            start_new_session=True,
        )
        assert process.stdin and process.stdout and process.stderr
        output = _Tail(process.stdout, MAX_OUTPUT_BYTES)
        errors = _Tail(process.stderr, MAX_ERROR_BYTES)
        self._lifelines.add(process.stdin)
        try:
            status = None if self._stopped else process.wait(self._time_limit)
        except subprocess.TimeoutExpired:
            status = None
        finally:
            self._lifelines.discard(process.stdin)
            process.stdin.close()
            process.wait()
        if self._stopped:
            raise CancelledError
        return status, output.text(), errors.text()


def identity(evaluate: Evaluate) -> str:
    """A hash of a command and its scripts; its other files may be logs. A function has none."""
    if not isinstance(evaluate, str):
        return ""
    paths = (Path(_bare(word)) for word in _WORD.findall(evaluate))
    scripts = [path for path in paths if path.suffix.lower() in _SCRIPTS and exists(path)]
    return digest(evaluate.split(), [path.read_bytes().hex() for path in scripts])


class _Tail(threading.Thread):
    """Drains a pipe, and keeps only its end."""

    def __init__(self, pipe: IO[bytes], limit: int) -> None:
        super().__init__(daemon=True)
        self._pipe, self._limit, self._kept = pipe, limit, bytearray()
        self.start()

    def run(self) -> None:
        with self._pipe:
            while chunk := self._pipe.read(65_536):
                self._kept += chunk
                del self._kept[: -self._limit]

    def text(self) -> str:
        self.join(warden.GRACE_SECONDS)  # A daemon that got away may hold the pipe open.
        return self._kept.decode(errors="replace")


def _anchored(command: str, file_name: str) -> str:
    """`command` with the paths in it made absolute, since it runs in a scratch folder."""

    def anchor(word: re.Match[str]) -> str:
        option, equals, rest = word[0].partition("=") if word[0].startswith("-") else ("", "", "")
        name = _bare(rest if equals else word[0])
        # A bare word may be a subcommand or a module that shares its name with a file.
        is_path = ("/" in name or "." in name) and exists(Path(name))
        if not is_path or Path(name) in (Path(file_name), Path()):
            return word[0]
        return (option + equals if equals else "") + _quoted(Path(name).absolute())

    return _WORD.sub(anchor, command)


def _bare(word: str) -> str:
    return word.strip("\"'")


def _quoted(path: Path) -> str:
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))
