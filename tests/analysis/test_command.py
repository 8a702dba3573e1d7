import json
from xml.etree import ElementTree

import pytest
from scipy.stats import binomtest

from spacewright.analysis.figures import Report
from spacewright.analysis.files import to_json
from spacewright.analysis.page import to_html, to_svgs
from spacewright.analysis.report import report
from spacewright.pipeline.discover import discover
from spacewright.schemas.edits import MergeChoices
from spacewright.schemas.mapped import Check
from tests.analysis.worlds import ALPHA, OUT, design, full_world, world
from tests.helpers import CHOICES, cli, small_state
from tests.versions.steps import published, release


def generated(folder):
    return {p: p.read_bytes() for p in [*folder.glob("report.*"), *folder.glob("report-charts/*")]}


def test_the_files_are_marked_well_formed_repeatable_and_never_taken_for_methods(tmp_path):
    result = cli("report", full_world(tmp_path, "$a_&_<b>$"))
    files = generated(tmp_path)
    figures = Report.model_validate_json(files[tmp_path / "report.json"])
    assert result.code == 0
    assert figures.missing == {}
    assert figures.readings["distance"] in result.out
    assert all(b"spacewright:generated" in text[:500] for text in files.values())
    drawings = [ElementTree.fromstring(text) for p, text in files.items() if p.suffix == ".svg"]
    assert len(drawings) == 9
    assert discover(tmp_path) == []
    cli("report", tmp_path)
    assert generated(tmp_path) == files


def test_a_workspace_with_nothing_mapped_gets_the_space_alone(tmp_path):
    result = cli("report", world(tmp_path))
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "spacewright map" in result.out
    assert page.count("<section") == 1


def test_json_is_printed_and_nothing_is_written(tmp_path):
    result = cli("report", world(tmp_path, design("a", ALPHA)), "--format", "json")
    assert json.loads(result.out)["methods"][0]["nearest"] == ["alpha"]
    assert generated(tmp_path) == {}


def test_output_moves_all_the_files_and_old_charts_go(tmp_path):
    charts = tmp_path / "out" / "study-charts"
    charts.mkdir(parents=True)
    (charts / "ranks.svg").write_text("<!-- spacewright:generated -->")
    (charts / "mine.svg").write_text("<svg/>")
    cli("report", world(tmp_path / "space"), "--output", tmp_path / "out" / "study.html")
    names = sorted(path.name for path in (tmp_path / "out").rglob("*.*"))
    assert names == ["graph-1.svg", "mine.svg", "study.html", "study.json"]


@pytest.mark.parametrize("name", ["report.html", "report.json"])
def test_a_users_own_file_is_never_replaced(tmp_path, name):
    (world(tmp_path) / name).write_text("mine")
    result = cli("report", tmp_path)
    assert (result.code, "--output" in result.err) == (1, True)
    assert generated(tmp_path) == {tmp_path / name: b"mine"}


@pytest.mark.parametrize(
    ("name", "advice"),
    [("", "spacewright build"), ("paper.md", "spacewright map"), ("gone", "does not exist")],
)
def test_what_cannot_be_reported_on_names_the_fix(tmp_path, name, advice):
    (tmp_path / "paper.md").write_text("# A paper")
    (tmp_path / "references.csv").write_text("method,paper,score\nit,paper.md,0.5\n")
    result = cli("report", tmp_path / name)
    assert (result.code, advice in result.err) == (1, True)


def test_a_recorded_run_needs_no_space(tmp_path):
    steps = [("initial", 40), (1, 30), (2, 55)]
    archive = [
        {"thought": "t", "name": "n", "code": "x", "generation": g, "fitness": f"Median: {s}%"}
        for g, s in steps
    ]
    (tmp_path / "run_archive.json").write_text(json.dumps(archive))
    assert report(tmp_path).scores.tasks[0].configurations[0].score == 55


def test_the_engine_and_the_audited_error_rate_are_stated(tmp_path):
    checks = {f"m:{m}": Check(reviewer="ada", right=m != "norm") for m in CHOICES}
    found = report(world(tmp_path, design("a", ALPHA, audit=checks), design("b", ALPHA)))
    assert "2 methods with embedded" in found.readings["engines"]
    assert "3 cells in 1 of 2 mappings and found 33.3% wrong" in found.readings["audit"]
    wilson = binomtest(1, 3).proportion_ci(method="wilson")
    assert found.provenance.error_interval == pytest.approx(tuple(wilson))


def test_older_mappings_are_migrated_in_memory_and_the_report_says_so(tmp_path):
    workspace = published(tmp_path)
    old = design("a", "patch pooling layer", version="1.0.0")
    workspace.write(workspace.mapped_files([old]))
    release(tmp_path, MergeChoices(module="mixer", choice="pooling", into="attention"))
    found = report(tmp_path)
    assert found.methods[0].labels == ("patch", "attention", "layer")
    assert "version 1.0.0 migrated" in found.readings["versions"]
    assert "accepted unseen" in found.readings["review"]
    assert list(workspace.mapped()) == [old]


def test_cells_follow_an_unpublished_space_that_has_changed(tmp_path):
    earlier = small_state(CHOICES | {"norm": [*CHOICES["norm"], "group"]})
    mapped = design("a", "conv new:conv group", state=earlier)
    assert report(world(tmp_path, mapped)).methods[0].labels == ("conv", "conv", "unknown")


@pytest.mark.parametrize(
    ("state", "designs"),
    [
        (None, [design("a", OUT, 1, step=0), design("b", OUT, 1, step=1)]),
        (None, [design("a", "? ? ?"), design("h", "", 1, agent="human")]),
        (None, [design("a", ALPHA, 1, seed=True)]),
        (small_state(rows={}), [design("a", ALPHA, 1, step=0), design("b", OUT, 2, step=1)]),
        (small_state({"only": []}, {"ref": ["unknown"]}), []),
    ],
    ids=["all out of space", "all unknown", "only seeds", "no references", "no choices"],
)
def test_thin_data_still_gives_a_page_and_valid_json(tmp_path, state, designs):
    found = report(world(tmp_path, *designs, state=state))
    page = to_html(found, to_svgs(found))
    assert ('class="missing"' in page.partition('id="novelty"')[2]) == bool(designs)
    assert to_json(Report.model_validate_json(to_json(found))) == to_json(found)
