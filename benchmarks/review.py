"""How fast the review UI opens and answers keys, in a real pseudo-terminal (POSIX only).

A key's time runs from writing it to the terminal until the screen that answers it has arrived.
"""

import argparse
import fcntl
import os
import pty
import random
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

from spacewright.pipeline.workspace import Workspace
from spacewright.review.session import Review
from spacewright.schemas.answers import EngineRecord
from spacewright.schemas.candidate import Candidate, Ledger
from spacewright.schemas.method import Cell, Conflict, Method, State
from spacewright.schemas.sources import Evidence
from spacewright.schemas.space import Space

DOWN, ENTER = "\x1b[B", "\r"
QUIET_SECONDS = 0.25


def write_workspace(folder: Path, methods: int, modules: int, items: int) -> None:
    chance = random.Random(0)
    space = Space.model_validate(
        {
            "modules": [
                {
                    "id": f"step-{m}",
                    "role": f"Decides how step {m} is carried out.",
                    "after": [f"step-{m - 1}"] if m else [],
                    "choices": [{"id": f"way-{c}", "definition": f"Way {c}."} for c in range(6)],
                }
                for m in range(modules)
            ]
        }
    )
    conflicts = set(chance.sample(range(methods * modules), items - modules))
    rows = {}
    for row in range(methods):
        name, cells = f"method-{row:04}", {}
        for column, module in enumerate(space.modules):
            used, other = chance.sample(module.choices, 2)
            text = f"In {name}, {module.id} follows {used.id}, as the next section sets out. " * 3
            quote = Evidence(kind="paper", file=f"papers/{name}.pdf", page=3, text=text)
            disputed = row * modules + column in conflicts
            cells[module.uid] = Cell(
                status="stated",
                choice=used.uid,
                runner_up=other.uid,
                confidence=0.9,
                evidence=(quote,),
                conflict=Conflict(choice=other.uid, evidence=(quote,)) if disputed else None,
            )
        rows[name] = Method(id=name, cells=cells)
    state, ledger = State(space=space, methods=rows), Ledger(engine=EngineRecord(model="embedded"))
    workspace = Workspace(folder)
    workspace.write(workspace.candidate_files(Candidate(state=state, ledger=ledger)))


class Terminal:
    def __init__(self, folder: Path) -> None:
        self._screen, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("4H", 40, 120, 0, 0))
        command = [sys.executable, "-m", "spacewright", "review", folder, "--reviewer", "timer"]
        environment = os.environ | {"TERM": "xterm-256color"}
        start, shown = time.perf_counter(), b""
        self._process = subprocess.Popen(
            command, stdin=child, stdout=child, stderr=child, env=environment
        )
        os.close(child)
        while b"Decides how" not in shown and b"The code shows" not in shown:
            shown += os.read(self._screen, 1 << 16)
        self.opening = time.perf_counter() - start
        self._last_output(1.0)

    def _last_output(self, patience: float) -> float:
        last = time.perf_counter()
        while select.select([self._screen], [], [], patience)[0]:
            os.read(self._screen, 1 << 16)
            last, patience = time.perf_counter(), QUIET_SECONDS
        return last

    def press(self, key: str) -> float:
        start = time.perf_counter()
        os.write(self._screen, key.encode())
        return self._last_output(5.0) - start

    def close(self) -> None:
        os.write(self._screen, b"q")
        self._process.wait(10)
        os.close(self._screen)


def time_keys(terminal: Terminal, rounds: int) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {}

    def timed(*steps: tuple[str, str]) -> None:
        for _ in range(rounds):
            for name, key in steps:
                times.setdefault(name, []).append(terminal.press(key))

    timed(("move in a module", DOWN))
    timed(("accept a module", "a"))
    timed(("open the matrix", "M"), ("move in the matrix", DOWN), ("close it", "q"))
    for key in ("/", "conflict", ENTER):
        terminal.press(key)
    timed(("accept a cell", "a"), ("skip", "s"))
    timed(("correct a cell", "x"), ("undo it", "u"), ("redo it", "U"), ("skip", "s"))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--methods", type=int, default=500)
    parser.add_argument("--modules", type=int, default=15)
    parser.add_argument("--items", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=10)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_workspace(folder, options.methods, options.modules, options.items)
        items = len(Review(folder, "timer").queue.items)
        print(f"{options.methods} methods, {options.modules} modules, {items} items, 120x40")
        openings = []
        for last in (False, False, True):
            terminal = Terminal(folder)
            openings.append(terminal.opening)
            times = time_keys(terminal, options.rounds) if last else {}
            terminal.close()
        recorded = len(list(Review(folder, "timer").queue.log))
        if recorded != 5 * options.rounds:
            sys.exit(f"only {recorded} keys made a decision, so the times mean nothing")
    print(f"from the command to the first screen: {statistics.median(openings):.2f} s, median of 3")
    for key, seconds in times.items():
        median, worst = statistics.median(seconds) * 1000, max(seconds) * 1000
        print(f"{key:<20} median {median:4.0f} ms, worst {worst:4.0f} ms")


if __name__ == "__main__":
    main()
