import json
import shutil
from pathlib import Path

import pytest

from tests.helpers import cli, small_state, workspace_with

TUTORIAL = Path(__file__).parents[2] / "examples/tutorial"


@pytest.fixture
def papers(tmp_path):
    return shutil.copytree(TUTORIAL / "space/papers", tmp_path / "my papers")


def test_a_bare_folder_prints_in_80_columns_and_names_the_next_command(papers, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    result = cli("build", papers)
    assert max(map(len, result.out.splitlines())) <= 80
    assert "moving-average" in result.out
    assert result.err.endswith(f"Next: spacewright review '{papers}'\n")


def test_init_lists_the_papers_and_replaces_nothing(papers):
    cli("init", papers)
    assert "brook,brook.md,,,," in (papers / "references.csv").read_text().splitlines()
    (papers / "task.yaml").write_text("task: Mine.\n")
    assert "Nothing to write" in cli("init", papers).out
    assert (papers / "task.yaml").read_text() == "task: Mine.\n"


def test_papers_added_after_init_of_an_empty_folder_are_found(tmp_path, papers):
    cli("init", tmp_path / "new")
    shutil.copy(papers / "brook.md", tmp_path / "new/papers")
    assert json.loads(cli("status", tmp_path / "new", "--json").out)["unbuilt"] == ["brook"]


def test_csv_is_all_that_map_prints(tmp_path):
    space = tmp_path / "space.yaml"
    space.write_text("modules:\n- id: backbone\n  choices: [transformer, mlp]\n")
    result = cli("map", TUTORIAL / "space/papers/delta.md", "--space", space, "--format", "csv")
    assert result.out == "method,backbone\ndelta,transformer\n"


def test_show_keeps_escape_codes_and_brackets_as_text(tmp_path):
    workspace_with(tmp_path, small_state(rows={"[red]\x1b[2J": ["conv", "conv", "none"]}))
    printed = cli("show", tmp_path).out + cli("show", tmp_path, "[red]\x1b[2J", "stem").out
    assert "[red]" in printed and "page 2" in printed and "\x1b" not in printed


@pytest.mark.parametrize(
    ("arguments", "code", "advice"),
    [
        (["build", "nowhere"], 1, "does not exist"),
        (["build", "empty"], 1, "holds no papers or code"),
        (["build", "built", "--fresh", "--keep-space"], 2, "give only one"),
        (["show", "empty"], 1, "spacewright build"),
        (["show", "built", "alpah"], 1, "did you mean alpha?"),
        (["show", "built", "alpha", "head"], 1, "it has stem, mixer, norm"),
        (["map", "empty", "--space", "built"], 1, "holds no papers, code or recorded runs"),
        (["map", "--space", "built"], 2, "name a SOURCE"),
    ],
)
def test_mistakes_get_advice(tmp_path, monkeypatch, arguments, code, advice):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").mkdir()
    workspace_with(tmp_path / "built")
    result = cli(*arguments)
    assert (result.code, result.out) == (code, "")
    assert advice in result.err
