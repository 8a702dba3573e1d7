"""CPU time to migrate mapped methods across a major version, at two sizes."""

import argparse
import os
import tempfile
import time
from pathlib import Path

from spacewright.pipeline.migrate import migrate
from spacewright.schemas import edits as e
from spacewright.schemas.mapped import Mapped
from spacewright.schemas.space import Choice, Module
from tests.helpers import small_state
from tests.versions.steps import published, release

CHOICES = {f"module-{m}": [f"choice-{c}" for c in range(6)] for m in range(12)}
EDITS = [
    *(e.Rename(module=f"module-{m}", choice="choice-0", to="first") for m in range(6)),
    *(e.MergeChoices(module=f"module-{m}", choice="choice-1", into="choice-2") for m in range(6)),
    e.SplitChoice(module="module-7", choice="choice-3", into=(Choice(id="a"), Choice(id="b"))),
    e.AddModule(module=Module(id="head", choices=(Choice(id="linear"),))),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--methods", type=int, default=10_000)
    most = parser.parse_args().methods
    for who in ("AUTHOR", "COMMITTER"):
        os.environ[f"GIT_{who}_NAME"] = "benchmark"
        os.environ[f"GIT_{who}_EMAIL"] = "benchmark@example.org"
    rows = {f"method-{n}": [f"choice-{(n + m) % 6}" for m in range(12)] for n in range(6)}
    state = small_state(CHOICES, rows)
    methods = list(state.methods.values())
    with tempfile.TemporaryDirectory() as folder:
        workspace = published(Path(folder), state)
        release(folder, *EDITS)
        for count in (most // 10, most):
            mapped = [Mapped(method=methods[n % 6], version="1.0.0") for n in range(count)]
            start = time.process_time()
            cells = sum(len(entry.method.cells) for entry in migrate(workspace, mapped))
            seconds = time.process_time() - start
            print(f"{count:,} methods, {len(EDITS)} edits: {seconds:.2f} s, {cells:,} cells kept")


if __name__ == "__main__":
    main()
