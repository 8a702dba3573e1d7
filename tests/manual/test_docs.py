import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import cli

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md"), *ROOT.glob("examples/*/README.md")]


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.fixture
def tutorial(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ROOT / "examples/tutorial", tmp_path / "tutorial"))


def test_the_tutorials_commands_print_what_it_says(tutorial):
    for step in "".join(blocks("tutorial.md", "console")).split("$ spacewright ")[1:]:
        command, *promised = step.splitlines()
        result = cli(*shlex.split(command))
        assert result.code == 0, result.err
        for line in promised:
            assert line.removesuffix(" ...") in result.out, command


def test_the_python_example_runs(tutorial, capsys):
    exec(blocks("python.md", "python")[0], {})
    printed = capsys.readouterr().out
    assert re.search(r"^first \S+ \('brook',\)", printed, re.MULTILINE)
    assert "'decomposition': 'moving-average'" in printed


def test_the_command_reference_is_up_to_date():
    script = runpy.run_path(str(ROOT / "docs/cli.py"))
    assert script["PAGE"].read_text(encoding="utf-8") == script["reference"](), "make generated"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_to_files(page):
    prose = re.sub(r"`[^`]+`", "", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!http)([^)#]+)[^)]*\)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("arguments", [["--help"], ["status", "space"]])
def test_help_and_status_import_nothing_heavy(tutorial, arguments):
    assert cli("build", "space").code == 0
    command = [sys.executable, "-X", "importtime", "-m", "spacewright", *arguments]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = set(re.findall(r"\| +(\w+)", run.stderr))
    assert "spacewright" in imported
    assert not imported & {
        "numpy",
        "textual",
        "openai",
        "anthropic",
        "instructor",
        "langchain_core",
    }
