"""A run on disk: DIR/explore/RUN/, whose two logs only grow."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from spacewright.errors import SpacewrightError, UsageError
from spacewright.explore.history import Attempt, History, Outcome, Plan, Verdict
from spacewright.explore.settings import Settings
from spacewright.files import to_json_line, write_atomically
from spacewright.parsing import parse_shape
from spacewright.pipeline.disk import append_durably, locked
from spacewright.pipeline.store import file_stem
from spacewright.schemas.base import Shape, Stored

Tier = Literal["in-loop", "audit", "blind"]
LOG = "archive.jsonl"
HELD_OUT = "held-out.jsonl"


class Header(Shape):
    settings: Settings
    space: str
    """A hash of its modules."""
    version: str = ""
    evaluator: str = ""
    """A hash of the command, from which nothing can be run."""


class Measurement(Shape):
    tier: Tier = "in-loop"
    step: int
    candidate: str = ""
    """A hash, since repairs give one step several programs."""
    evaluator: str = ""
    """A hash, for a held-out tier, whose command may change within a run."""
    outcome: Outcome


class Line(Stored):
    """One of these is set."""

    header: Header | None = None
    plan: Plan | None = None
    measurement: Measurement | None = None
    attempt: Attempt | None = None
    verdict: Verdict | None = None


class Archive:
    def __init__(self, root: Path, name: str) -> None:
        if file_stem(name) != name:
            raise UsageError(f"{name!r} cannot name a run; use a-z, 0-9, - and _")
        self.name = name
        self.folder = root / "explore" / name
        self.header: Header | None = None
        self.history: History
        """Exists once there is a header."""
        self._root = root.resolve()
        self._measured: dict[tuple[Tier, int, str], Measurement] = {}
        self._read = dict.fromkeys((LOG, HELD_OUT), 0)
        self._writing = threading.Lock()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Have the run to ourselves, up to date with what other processes added."""
        if not (ignore := self.path(".gitignore")).exists():
            write_atomically(ignore, ".lock\n")
        refusal = f"another process is working on {self.folder}; wait for it, or name another --run"
        with locked(self.path(".lock"), refusal):
            for name in self._read:
                self._catch_up(name)
            yield

    def stored_header(self) -> Header | None:
        if self.path(LOG).exists():
            with self.held():
                return self.header
        return None

    def path(self, name: str) -> Path:
        # A workspace from someone else may hold links that lead elsewhere.
        path = self._root / "explore" / self.name / name
        if path.resolve() != path:
            raise SpacewrightError(f"{self.folder / name} is behind a link; remove the link")
        return path

    def add(self, line: Line) -> None:
        """Returns once `line` is on the disk. Safe in any thread."""
        name = HELD_OUT if line.measurement and line.measurement.tier != "in-loop" else LOG
        with self._writing:
            self._read[name] = append_durably(self.path(name), to_json_line(line))
            self._take(line)

    def held_out(self, tier: Tier, step: int) -> float | None:
        taken = self._measured.get((tier, step, ""))
        return taken.outcome.score if taken else None

    def measure(
        self,
        tier: Tier,
        step: int,
        evaluate: Callable[[], Outcome],
        *,
        candidate: str = "",
        evaluator: str = "",
    ) -> Outcome:
        """The stored outcome, or else a new one: a resumed step repeats no evaluation."""
        taken = self._measured.get((tier, step, candidate))
        if not taken or taken.evaluator != evaluator:
            taken = Measurement(
                tier=tier, step=step, candidate=candidate, evaluator=evaluator, outcome=evaluate()
            )
            self.add(Line(measurement=taken))
        return taken.outcome

    def _catch_up(self, name: str) -> None:
        path = self.path(name)
        if not path.exists():
            return
        with path.open("r+b") as file:
            file.seek(self._read[name])
            while raw := file.readline():
                try:
                    if raw.strip():
                        self._take(parse_shape(raw.decode("utf-8-sig"), Line, name))
                except (SpacewrightError, ValueError) as error:
                    if raw.endswith(b"\n"):
                        raise self._damaged(name, error) from None
                    # A kill in the middle of a write left it, so it was never acknowledged.
                    file.truncate(self._read[name])
                    return
                if not raw.endswith(b"\n"):
                    file.write(b"\n")
                self._read[name] = file.tell()

    def _damaged(self, name: str, error: Exception) -> SpacewrightError:
        number = self.path(name).read_bytes().count(b"\n", 0, self._read[name]) + 1
        cause = str(error).partition(": ")[2] or error
        return SpacewrightError(
            f"{self.folder / name}, line {number} is damaged ({cause}); "
            "restore the file, or cut it off before that line"
        )

    def _take(self, line: Line) -> None:
        if line.header and not self.header:
            self.header, self.history = line.header, History(line.header.settings)
        elif not self.header:
            raise ValueError("the run's header is missing")
        elif taken := line.measurement:
            self._measured[taken.tier, taken.step, taken.candidate] = taken
        elif line.plan and line.plan.step == self.history.next_step:
            self.history.plans[line.plan.step] = line.plan
        elif line.attempt and line.attempt.step in self.history.plans:
            self.history.attempts[line.attempt.step] = line.attempt
        elif line.verdict:
            self.history.verdicts.append(line.verdict)
        else:
            raise ValueError("it does not follow from the lines before")
