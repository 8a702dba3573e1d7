import json
import os
import re
import runpy
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from tests.helpers import cli

ROOT = Path(__file__).parents[2]
IGNORED = shutil.ignore_patterns("explore", "mapped", "requests")


@pytest.fixture
def examples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples", ignore=IGNORED)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("OMP_NUM_THREADS", "1")


def test_the_commands_in_the_docs_run(examples, monkeypatch):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/exploring.md").read_text(), re.DOTALL)
    results = []
    for program, *arguments in map(shlex.split, "".join(blocks).splitlines()):
        if program == "cd":
            monkeypatch.chdir(*arguments)
        else:
            results.append(cli(*arguments))
    assert [result.code for result in results] == [0] * 4
    assert "15 tried, 0 failed" in results[0].out and "Blind score" in results[0].out
    assert "Mapped 15 methods" in results[1].out


def test_circle_packing_scores_its_seed_and_waits_for_a_model(examples, monkeypatch):
    monkeypatch.chdir("examples/circle-packing")
    command = re.search(r"spacewright (explore .*?)\n\n", Path("README.md").read_text(), re.DOTALL)
    assert cli(*shlex.split(command[1].replace("\\\n", ""))).code == 3
    assert '"score": 2.5414' in next(Path("explore").glob("*/archive.jsonl")).read_text()


def test_the_packing_check_has_no_tolerance():
    sum_of_radii = runpy.run_path(ROOT / "examples/circle-packing/check.py")["sum_of_radii"]
    circles = [[(1 + 2 * (i % 8)) / 16, (1 + 2 * (i // 8)) / 16, 1 / 16] for i in range(26)]
    assert sum_of_radii(json.dumps(circles)) == 26 / 16
    x, y, r = circles.pop(9)
    for last, problem in (
        ([[x, y, r + 1e-16]], "overlap"),
        ([[0.5, 0.95, r]], "border"),
        ([[x, y, -r]], "no area"),
        ([[x, y, float("nan")]], "NaN"),
        ([], "expected 26"),
    ):
        with pytest.raises(ValueError, match=problem):
            sum_of_radii(json.dumps(circles + last))
