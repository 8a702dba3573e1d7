"""Commands in unusual orders, with files that move between them."""

import os
import shutil
import subprocess
import sys

import pytest

import spacewright as sw
from spacewright.errors import SpacewrightError
from spacewright.pipeline.lookup import find_method, working_state
from spacewright.pipeline.workspace import Workspace
from spacewright.review.scripting import parse_actions, perform
from tests.pipeline.literal import PAPERS, LiteralEngine, snapshot, write_paper


def do(folder, action):
    perform(folder, parse_actions(action), None, dry_run=False)


def release(folder):
    sw.accept_all(folder)
    return sw.publish(folder)


def table(folder, names=PAPERS, score=1):
    rows = "".join(f"{name},{name}.md,{score}\n" for name in names)
    (folder / "references.csv").write_text(f"method,paper,score\n{rows}")


@pytest.fixture
def space(folder, engine):
    sw.build(folder, model=engine)
    return folder


def test_decisions_follow_a_paper_through_two_renames(space, engine):
    do(space, '{"action": "correct", "method": "beta", "module": "stem", "choice": "conv"}')
    do(space, '{"action": "edit", "edits": [{"op": "drop-method", "method": "gamma"}]}')
    sw.accept_all(space)
    for old, new in (("beta", "b"), ("b", "bee"), ("gamma", "g")):
        (space / f"{old}.md").rename(space / f"{new}.md")
        sw.build(space, model=engine)
    assert sw.status(space).next == "publish"
    sw.publish(space)
    assert sw.load(space).coordinates["bee"]["stem"] == "conv"
    assert list(sw.build(space, model=engine).state.methods) == ["alpha", "bee", "delta"]


def test_keep_space_never_gives_up_answers_that_it_cannot_replace(space):
    (space / "beta.md").unlink()
    before = snapshot(space)
    with pytest.raises(SpacewrightError, match=r"would lose the answers .*\(beta\)"):
        sw.build(space, model=LiteralEngine("other"), keep_space=True)
    assert snapshot(space) == before
    do(space, '{"action": "edit", "edits": [{"op": "drop-method", "method": "beta"}]}')
    assert len(sw.build(space, model=LiteralEngine("other"), keep_space=True).state.methods) == 3


@pytest.mark.parametrize("fresh", [False, True])
def test_mapped_methods_inside_the_workspace_never_become_references(space, engine, fresh):
    write_paper(space / "found", "one", "stem patch, mixer fourier, norm batch")
    sw.map_methods(space / "found", space / "beta.md", space=space, model=engine)
    built = sw.build(space, model=engine, fresh=fresh)
    assert built.state.methods.keys() == PAPERS.keys()
    assert [question.kind for question in built.questions] == ["new-choice"]
    (space / "found").rename(space / "papers")
    assert "one" in sw.build(space, model=engine).state.methods


def test_status_follows_the_table(space, engine):
    table(space)
    assert sw.status(space).unbuilt == tuple(PAPERS)
    sw.build(space, model=engine)
    write_paper(space / "papers", "omega", "stem conv")
    (space / "papers/README.md").write_text("Where the papers come from.")
    table(space, ["alpha", "beta", "gamma"])
    overview = sw.status(space)
    assert (overview.unbuilt, overview.left_out) == (("delta",), ("papers/omega.md",))


def test_a_clone_without_the_papers_is_not_sent_to_build_for_ever(space, engine):
    table(space)
    sw.build(space, model=engine)
    do(space, '{"action": "edit", "edits": [{"op": "drop", "module": "stem", "choice": "conv"}]}')
    assert sw.status(space).next == "build"
    for paper in space.glob("*.md"):
        paper.unlink()
    assert sw.status(space).next == "review"


def test_output_saved_in_the_workspace_is_no_paper(space):
    with (space / "out.txt").open("w") as out:
        command = [sys.executable, "-m", "spacewright"]
        subprocess.run([*command, "status", space], stdout=out, check=True)
    assert "4 methods found" in (space / "out.txt").read_text()
    with (space / "out.txt").open("w") as out:
        subprocess.run([*command, "show", space], stdout=out, check=True)
    assert sw.status(space).sources == 4


def test_mapped_methods_follow_a_new_version_and_a_new_name(space, engine, tmp_path):
    release(space)
    write_paper(tmp_path / "new", "one", "stem patch, mixer attention, norm batch")
    sw.map_methods(tmp_path / "new", space=space, model=engine)
    do(space, '{"action": "edit", "edits": [{"op": "rename", "module": "stem", "to": "root"}]}')
    release(space)
    assert sw.status(space).next == "map"
    for spec, name in ((space, "root"), (f"{space}@1.0.0", "stem")):
        placed_in, method = find_method(*working_state(spec), "one")
        assert method.coordinate(placed_in)[name] == "patch"
    (tmp_path / "new/one.md").rename(tmp_path / "new/uno.md")
    engine.calls.clear()
    sw.map_methods(tmp_path / "new", space=space, model=engine)
    assert ([entry.method.id for entry in Workspace(space).mapped()], engine.calls) == (["uno"], [])
    assert sw.status(space).next == "report"


@pytest.mark.parametrize(
    ("files", "methods"),
    [
        ({"train": "import model", "model": "from layers import x", "layers": "x = 1"}, ["repo"]),
        ({"setup": "x = 1", "train": "x = 2", "serve": "x = 3"}, ["repo"]),
        ({"a": "import shared", "b": "import shared", "shared": "x = 1"}, ["a", "b", "shared"]),
    ],
)
def test_a_folder_that_is_one_program_is_one_method(space, engine, tmp_path, files, methods):
    (tmp_path / "repo").mkdir()
    for name, text in files.items():
        (tmp_path / "repo" / f"{name}.py").write_text(f"{text}\nprint(1)\n")
    for fresh in (False, True):
        sw.map_methods(tmp_path / "repo", space=space, model=engine, fresh=fresh)
    assert list(sw.map_methods(space=space, model=engine, fresh=True).mapped) == methods
    assert all(entry.method.cells for entry in Workspace(space).mapped())
    findings = sw.check(space)
    assert (findings.problems, findings.quotes_unchecked) == ([], 0)


def test_a_candidate_from_before_a_version_does_not_publish_its_edits_again(space, tmp_path):
    release(space)
    ours = shutil.copytree(space / "candidate", tmp_path / "ours")
    do(space, '{"action": "edit", "edits": [{"op": "drop", "module": "mixer"}]}')
    assert release(space).version == "2.0.0"
    shutil.copytree(ours, space / "candidate", dirs_exist_ok=True)
    assert sw.status(space).next == "build"
    with pytest.raises(SpacewrightError, match=r"dates from before 2\.0\.0"):
        sw.publish(space)
    write_paper(space, "omega", "stem conv, norm group")
    sw.build(space, model=LiteralEngine())
    assert release(space).version == "2.1.0"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_name_that_is_not_utf8_is_named(space, engine):
    (space / os.fsdecode(b"caf\xe9.md")).write_text("# The old network\n")
    with pytest.raises(SpacewrightError, match=r"caf.*is not UTF-8; rename"):
        sw.build(space, model=engine)
    (space / "papers").mkdir()
    next(space.glob("caf*")).rename(space / "papers" / os.fsdecode(b"caf\xe9.md"))
    table(space)
    assert sw.status(space).left_out == ("papers/caf\ufffd.md",)
    (space / "program").mkdir()
    (space / "program" / os.fsdecode(b"caf\xe9.py")).write_text("print(1)\n")
    (space / "new.csv").write_text("method,code\nprogram,program\n")
    with pytest.raises(SpacewrightError, match="is not UTF-8; rename"):
        sw.map_methods(space / "new.csv", space=space, model=engine)


def test_keep_space_also_replaces_answers_in_a_reviewers_module(space, engine):
    module = '{"id": "head", "role": "Decides the head."}'
    do(space, f'{{"action": "edit", "edits": [{{"op": "add-module", "module": {module}}}]}}')
    sw.build(space, model=engine)
    other = LiteralEngine("other")
    sw.build(space, model=other, keep_space=True)
    assert ("assign", "alpha", "head") in other.calls


def test_mapping_afresh_without_the_sources_keeps_the_answers(space, engine, tmp_path, caplog):
    write_paper(tmp_path / "new", "one", "stem patch, mixer attention, norm batch")
    sw.map_methods(tmp_path / "new", space=space, model=engine)
    sw.map_methods(tmp_path / "new", space=space, model=LiteralEngine("other"))
    assert "mapped by literal keep their answers" in caplog.text
    shutil.rmtree(tmp_path / "new")
    before = snapshot(space)
    sw.map_methods(space=space, model=engine, fresh=True)
    assert snapshot(space) == before
