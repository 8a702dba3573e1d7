"""Time and memory of `spacewright report` on a large synthetic workspace, and of its page."""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from spacewright.files import to_json
from spacewright.pipeline.workspace import Workspace
from spacewright.schemas.answers import EngineRecord
from spacewright.schemas.candidate import Candidate, Ledger
from spacewright.schemas.mapped import Mapped
from spacewright.schemas.method import Cell, Method, State
from spacewright.schemas.sources import Evidence, Trial
from spacewright.schemas.space import Space

MODULES, CHOICES, STEPS, EXAMPLES = 12, 6, 100, 32
WORDS = [f"{a}{b}" for a in ("con", "lay", "mix", "nor", "pat", "res") for b in range(100)]


def prose(rng: random.Random, words: int) -> str:
    return " ".join(rng.choices(WORDS, k=words))


def choice(rng: random.Random) -> int | None:
    """Skewed as in a real field, and one in fifty unknown."""
    return None if rng.random() < 0.02 else min(int(rng.expovariate(1.3)), CHOICES - 1)


def method(rng: random.Random, space: Space, name: str, row: list[int | None]) -> Method:
    cells = {}
    for module, index in zip(space.modules, row, strict=True):
        if index is not None:
            quote = Evidence(kind="code", file=f"{name}.py", lines=(10, 14), text=prose(rng, 40))
            uid = module.choices[index].uid
            cells[module.uid] = Cell(status="stated", choice=uid, evidence=(quote,))
    return Method(id=name, code=f"{name}.py", score=rng.gauss(70, 5), cells=cells)


def fill(folder: Path, methods: int, references: int) -> None:
    """Runs of 100 steps, each step with evidence, a diff, a description and per-example results."""
    rng = random.Random(0)
    modules = [
        {
            "id": f"module-{m}",
            "after": [f"module-{n}" for n in rng.sample(range(m), min(m, rng.randint(1, 2)))],
            "choices": [f"choice-{c}" for c in range(CHOICES)],
        }
        for m in range(MODULES)
    ]
    space = Space.model_validate({"task": "A synthetic task.", "modules": modules})
    rows = [[choice(rng) for _ in range(MODULES)] for _ in range(references)]
    known = {f"ref-{n}": method(rng, space, f"ref-{n}", row) for n, row in enumerate(rows)}
    ledger = Ledger(engine=EngineRecord(model="embedded"))
    workspace = Workspace(folder)
    state = State(space=space, methods=known)
    workspace.write(workspace.candidate_files(Candidate(state=state, ledger=ledger)))
    (folder / "task.yaml").write_text("name: task-0\nbetter: higher\n")
    (folder / "mapped").mkdir()
    for number in range(methods):
        run, step = divmod(number, STEPS)
        if step % 10 == 0:
            row, idea = list(rng.choice(rows)), prose(rng, 15)
        row[rng.randrange(MODULES)] = choice(rng)
        trial = Trial(
            task=f"task-{run % 5}",
            agent=f"agent-{run // 5 % 5}",
            condition=f"condition-{run // 25 % 2}",
            run=f"run-{run}",
            step=step,
            seed=step == 0,
            better="higher",
            description=f"{idea} {prose(rng, 10)}",
            change=prose(rng, 100),
            audit_score=rng.gauss(68, 5),
            example_scores=tuple(rng.choices((0, 1), k=EXAMPLES)),
            example_costs=(0.002,) * EXAMPLES,
            design_cost=0.3,
        )
        placed = method(rng, space, f"design-{number}", row)
        text = to_json(Mapped(method=placed, trial=trial, engine="embedded"))
        (folder / "mapped" / f"{placed.id}.json").write_text(text, encoding="utf-8")


def time_command(folder: Path) -> None:
    start = time.perf_counter()
    command = [sys.executable, "-m", "spacewright", "report", str(folder)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("the report failed")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    print(
        f"report: {time.perf_counter() - start:.1f} s, {usage.ru_utime + usage.ru_stime:.1f} s of "
        f"CPU, peak {megabytes:.0f} MB; page {(folder / 'report.html').stat().st_size / 1e6:.1f} MB"
    )


def time_page(page_file: Path, chromium: str) -> None:
    from playwright.sync_api import sync_playwright

    actions = {
        "sort": "table.querySelector('th button').click()",
        "next page": "table.querySelector('.next').click()",
        "first search": "box.value = 'design-9'; box.oninput()",
        "next search": "box.value = 'design-99'; box.oninput()",
        "evidence": "await table.querySelector('.link').onclick()",
    }
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.goto(page_file.resolve().as_uri())
        loaded = page.evaluate("performance.getEntriesByType('navigation')[0].domComplete")
        print(f"browser: load {loaded:.0f} ms")
        for name, action in actions.items():
            took = page.evaluate(
                "async () => { const table = document.getElementById('method-table'),"
                f" box = table.querySelector('input'), start = performance.now(); {action};"
                " await new Promise(requestAnimationFrame); return performance.now() - start }"
            )
            print(f"browser: {name} {took:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--methods", type=int, default=10_000)
    parser.add_argument("--references", type=int, default=500)
    parser.add_argument("--keep", type=Path, help="make the workspace here, or reuse it")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch, "synthetic")
        if not folder.exists():
            folder.mkdir(parents=True)
            fill(folder, arguments.methods, arguments.references)
        time_command(folder)
        if chromium := shutil.which("chromium"):
            time_page(folder / "report.html", chromium)


if __name__ == "__main__":
    main()
