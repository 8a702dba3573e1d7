import json

import pytest

from spacewright.pipeline.check import check
from spacewright.pipeline.discover import discover
from spacewright.pipeline.ingest import Library
from spacewright.progress import Progress
from spacewright.schemas import edits as e
from spacewright.schemas.apply import apply
from spacewright.schemas.mapped import Mapped
from spacewright.schemas.method import Cell, Method
from tests.helpers import cli, small_state, workspace_with
from tests.pdfs import write_pdf
from tests.versions.steps import published, release


def replace(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("candidate/space.yaml", "  - stem\n", "  - norm\n", "cycle"),
        ("candidate/space.yaml", "  - stem\n", "  - stme\n", "'stme', which is no module"),
        ("candidate/space.yaml", "role: Decides the norm", "roel: x", "no such key"),
        ("candidate/space.yaml", "format: 1", "format: 2", "upgrade Spacewright"),
        ("candidate/methods/beta.json", '"format": 1', '"format": 2', "upgrade Spacewright"),
        ("candidate/methods/beta.json", '"choice": "c:norm/layer"', '"choice": "x"', "'x' is not"),
        ("candidate/methods/beta.json", "c:norm/layer", "c:norm/gone", "has no choice"),
        ("mapped/beta.json", "c:norm/layer", "c:norm/gone", "has no choice"),
    ],
)
def test_a_bad_file_is_named_with_its_line_and_cause(tmp_path, file, old, new, cause):
    workspace = (published if file.startswith("mapped") else workspace_with)(tmp_path)
    if file.startswith("mapped"):
        entry = Mapped(method=small_state().methods["beta"], version="1.0.0")
        workspace.write(workspace.mapped_files([entry]))
    replace(tmp_path / file, old, new)
    (problem,) = check(tmp_path).problems
    assert problem.startswith(f"{tmp_path / file}, line ") and cause in problem


def test_one_bad_file_does_not_hide_another(tmp_path):
    workspace_with(tmp_path)
    (tmp_path / "task.yaml").write_text("quorum: many\n")
    for name in ("alpha", "beta"):
        (tmp_path / f"candidate/methods/{name}.json").write_text("{")
    result = cli("check", tmp_path, "--json")
    assert result.code == 1 and len(json.loads(result.out)["problems"]) == 3


def test_a_hand_edit_is_sound_and_reaches_the_next_version_through_review(tmp_path):
    published(tmp_path)
    replace(tmp_path / "candidate/space.yaml", "- id: batch", "- id: batch-norm")
    findings = check(tmp_path)
    assert not findings.problems and "1 hand edit" in findings.notes[0]
    assert "review is still open" in cli("publish", tmp_path).err
    (change,) = release(tmp_path).comparison.changes
    assert change.text == "Rename choice batch of norm to batch-norm"


def test_any_change_to_a_published_file_is_found(tmp_path):
    published(tmp_path)
    release(tmp_path, e.SetTask(text="Label images."))
    for name, old in {
        "space.yaml": "Label",
        "coordinates.csv": "batch",
        "space.schema.json": "batch",
        "CHANGELOG.md": "ada",
        "evidence/alpha.json": "We use",
        "releases/1.0.0.json": "ada",
    }.items():
        path = tmp_path / "published" / name
        replace(path, old, "forged")
        assert len(check(tmp_path).problems) == 1, name
        if name == "space.yaml":
            assert "was changed after 1.0.1" in cli("export", tmp_path).err
        replace(path, "forged", old)
    assert not check(tmp_path).problems


def test_evidence_is_checked_against_the_sources_that_are_here(tmp_path):
    pages = ["# Zeta\nAbstract\nWe study images.", "2 Method\nWe apply layer normalization here."]
    paper = write_pdf(tmp_path / "zeta.pdf", pages)
    material = Library(Progress()).material(discover(tmp_path)[0])
    quote = next(p.evidence() for p in material.passages if "layer" in p.text)

    def checked(quote):
        cell = Cell(status="stated", choice="layer", evidence=(quote,))
        method = Method(id="zeta", fingerprint=material.fingerprint, cells={"norm": cell})
        workspace_with(tmp_path, apply(small_state(), [e.AddMethod(method=method)]))
        return check(tmp_path)

    sound = checked(quote)
    assert (sound.problems, sound.quotes_checked, sound.quotes_unchecked) == ([], 1, 12)
    assert "not in zeta.pdf, page 1" in checked(quote.but(page=1)).problems[0]
    assert "zeta's norm quotes" in checked(quote.but(text="We apply batch")).problems[0]
    write_pdf(paper, [pages[0], "2 Method\nWe changed our minds."])
    assert "paper has changed" in checked(quote).problems[0]
    paper.unlink()
    assert not checked(quote).problems


def test_a_folder_that_is_no_workspace_does_not_pass(tmp_path):
    assert "name a workspace" in check(tmp_path).problems[0]
