import shutil

import pytest

from spacewright.errors import SpacewrightError
from spacewright.pipeline.build import build
from spacewright.pipeline.workspace import Workspace
from spacewright.review.approval import accept_all
from spacewright.review.publish import publish
from spacewright.review.status import status
from tests.pipeline.literal import LiteralEngine, snapshot, write_paper


def rows(built):
    return {name: m.coordinate(built.state.space) for name, m in built.state.methods.items()}


def again(folder, **options):
    engine = LiteralEngine()
    return build(folder, model=engine, **options), engine.calls


@pytest.fixture
def built(folder, engine):
    return build(folder, model=engine)


def test_a_folder_becomes_a_dag_with_a_coordinate_for_each_method(built):
    space = built.state.space
    edges = {module.id: space.feeders(module) for module in space.modules}
    assert edges == {"stem": (), "mixer": ("stem",), "norm": ("mixer",)}
    assert rows(built)["delta"] == {"stem": "conv", "mixer": "attention", "norm": "none"}
    assert built.state.methods["beta"].cells["m:stem"].evidence[0].file == "beta.md"


def test_concurrency_does_not_change_the_files(folder, tmp_path):
    other = shutil.copytree(folder, tmp_path / "other")
    build(folder, model=LiteralEngine())
    build(other, model=LiteralEngine(concurrency=4))
    assert snapshot(folder) == snapshot(other)


@pytest.mark.parametrize("published", [False, True])
def test_a_second_build_asks_and_changes_nothing(folder, built, published, monkeypatch, tmp_path):
    if published:
        accept_all(folder)
        publish(folder)
    before = snapshot(folder)
    monkeypatch.setenv("SPACEWRIGHT_CACHE", str(tmp_path / "empty"))
    assert again(folder)[1] == []
    assert snapshot(folder) == before


def test_one_more_paper_costs_only_its_own_calls(folder, built):
    write_paper(folder, "omega", "stem conv, mixer fourier, norm batch, head linear")
    assert status(folder).unbuilt == ("omega",)
    result, calls = again(folder)
    assert {call[:2] for call in calls} == {(s, "omega") for s in ("summarize", "merge", "assign")}
    assert rows(result) == rows(built) | {
        "omega": {"stem": "conv", "mixer": "fourier", "norm": "batch"}
    }
    assert [question.kind for question in result.questions] == ["new-module"]


def test_an_accepted_module_is_filled_in_by_the_next_build(folder, built):
    write_paper(folder, "omega", "stem conv, mixer fourier, norm batch, head linear")
    again(folder)
    accept_all(folder)
    result, calls = again(folder)
    assert {call[2:] for call in calls} == {("head",)}
    assert (rows(result)["omega"]["head"], rows(result)["beta"]["head"]) == ("linear", "none")
    assert again(folder)[1] == []


def test_a_changed_paper_is_asked_about_again(folder, built):
    write_paper(folder, "beta", "stem conv, mixer attention, norm layer")
    result, calls = again(folder)
    assert {call[1] for call in calls} == {"beta"}
    assert rows(result)["beta"]["stem"] == "conv"


def test_a_renamed_paper_keeps_its_answers(folder, built):
    (folder / "beta.md").rename(folder / "Bêta 2.md")
    result, calls = again(folder)
    assert calls == []
    assert rows(result)["Bêta 2"] == rows(built)["beta"]
    assert "beta" not in rows(result)
    assert result.state.methods["Bêta 2"].cells["m:stem"].evidence[0].file == "Bêta 2.md"


def test_a_clone_without_the_papers_loses_nothing(folder, built):
    for paper in folder.glob("*.md"):
        paper.unlink()
    before = snapshot(folder)
    assert again(folder)[1] == []
    assert snapshot(folder) == before


def test_a_deleted_paper_is_a_question_and_a_deleted_row_is_dropped(folder, built):
    (folder / "gamma.md").unlink()
    assert [question.kind for question in again(folder)[0].questions] == ["missing-source"]
    (folder / "references.csv").write_text("method,paper\nalpha,alpha.md\nbeta,beta.md\n")
    result, calls = again(folder)
    assert (list(rows(result)), result.questions, calls) == (["alpha", "beta"], (), [])


def test_an_unreadable_source_is_recorded_and_the_rest_are_built(folder, engine):
    (folder / "broken.pdf").write_text("<html><body>403 Forbidden</body></html>")
    result = build(folder, model=engine)
    (question,) = Workspace(folder).candidate().ledger.questions
    assert (question.kind, question.methods) == ("unreadable", ("broken",))
    assert len(rows(result)) == 4
    assert status(folder).next == "review"


def test_nothing_readable_fails_and_writes_nothing(tmp_path, engine):
    (tmp_path / "empty.pdf").touch()
    with pytest.raises(SpacewrightError, match="none of the sources could be read"):
        build(tmp_path, model=engine)
    assert not (tmp_path / "candidate").exists()


def test_a_failing_method_is_the_only_one_asked_again(folder):
    assert list(build(folder, model=LiteralEngine(failing=["gamma"])).failed) == ["gamma"]
    result, calls = again(folder)
    assert {call[1] for call in calls} == {"gamma"}
    assert (rows(result)["gamma"]["mixer"], result.questions) == ("pooling", ())


def test_engines_never_mix_silently(folder, built):
    other, before = LiteralEngine("other"), snapshot(folder)
    with pytest.raises(SpacewrightError, match=r"(?s)built with literal.*--keep-space.*--fresh"):
        build(folder, model=other)
    assert (other.calls, snapshot(folder)) == ([], before)
    assert build(folder, model=other, keep_space=True).state.space == built.state.space
    assert {call[0] for call in other.calls} == {"summarize", "assign"}


def test_a_changed_module_of_the_given_space_reopens_only_its_own_cells(folder, tmp_path):
    given = tmp_path / "mine.yaml"
    text = "modules:\n- id: stem\n  role: {}\n  choices: [conv, patch, on]\n"
    given.write_text(text.format("Reads the input."))
    first, _ = again(folder, start_from=given)
    assert [choice.id for choice in first.state.space.module("stem").choices][1] == "on"
    assert again(folder, start_from=given)[1] == []
    given.write_text(text.format("Makes tokens."))
    assert again(folder, start_from=given)[1] == [("assign", name, "stem") for name in rows(first)]


def test_unknown_cells_inherit_from_the_named_base(folder, engine):
    write_paper(folder, "child", "norm batch", "We build on beta.")
    cell = build(folder, model=engine).state.methods["child"].cells["m:mixer"]
    assert (cell.status, cell.base, cell.choice) == ("inherited", "beta", "c:mixer/attention")


@pytest.mark.parametrize("side", ["ours", "theirs"])
def test_either_side_of_a_conflict_is_completed(folder, built, tmp_path, side):
    clones = {name: shutil.copytree(folder, tmp_path / name) for name in ("ours", "theirs")}
    for name, clone in clones.items():
        write_paper(clone, name, f"stem conv, mixer {name}, norm batch")
        again(clone)
    for name in sorted(clones, key=lambda name: name == side):
        shutil.copytree(clones[name], folder, dirs_exist_ok=True)
    result, calls = again(folder)
    assert [rows(result)[name]["mixer"] for name in clones] == ["ours", "theirs"]
    assert [call[0] for call in calls] == ["merge", "assign"]


def test_hand_edits_survive_a_build_as_questions(folder, built):
    space, method = folder / "candidate/space.yaml", folder / "candidate/methods/beta.json"
    space.write_text(space.read_text().replace("- id: pooling", "- id: pool"))
    method.write_text(method.read_text().replace('"choice": "c:stem/patch"', '"choice": "conv"'))
    assert [question.kind for question in again(folder)[0].questions] == ["hand-edit"] * 2
    accept_all(folder)
    result, calls = again(folder)
    assert (rows(result)["gamma"]["mixer"], rows(result)["beta"]["stem"]) == ("pool", "conv")
    assert calls == []
