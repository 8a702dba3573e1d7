"""One space through 1.0.0, 1.1.0 and 2.0.0."""

import csv
import json
import shutil

import jsonschema
import pydantic
import pytest

from spacewright.errors import SpacewrightError
from spacewright.pipeline.export import FORMATS, export
from spacewright.pipeline.load import load
from spacewright.pipeline.migrate import migrate
from spacewright.pipeline.releases import versions
from spacewright.review.publish import publish
from spacewright.schemas import edits as e
from spacewright.schemas.mapped import Check, Mapped
from spacewright.schemas.method import Cell, Method, cell_basis
from spacewright.schemas.space import Choice, Module
from tests.helpers import cli, small_state, workspace_with
from tests.versions.steps import approve, git, published, release, repository

MINOR = (
    e.AddChoice(module="norm", choice=Choice(id="rms", definition="Scales by the RMS.")),
    e.SetCell(method="beta", module="norm", cell=Cell(status="reviewer", choice="rms")),
    e.Link(module="norm", after="stem"),
)
MAJOR = (
    e.Rename(module="stem", choice="patch", to="patches"),
    e.MergeChoices(module="norm", choice="batch", into="layer"),
    e.SplitChoice(
        module="mixer",
        choice="pooling",
        into=(Choice(id="max"), Choice(id="mean")),
        methods={"gamma": "mean"},
    ),
    e.AddModule(module=Module(id="head", after=("norm",), choices=(Choice(id="linear"),))),
    e.Rename(module="stem", to="input"),
)


def exports(spec):
    return {format: export(spec, format) for format in FORMATS}


def mapped(name, row, version="1.0.0"):
    return Mapped(method=small_state(rows={name: row}).methods[name], version=version)


def test_three_versions_with_migration_and_a_fresh_clone(tmp_path, monkeypatch):
    folder = repository(tmp_path / "my repo") / "vision space"
    workspace = published(folder)
    (folder / "alpha.pdf").write_bytes(b"%PDF")
    seen = {"1.0.0": exports(folder)}
    audit = {uid: Check(reviewer="ada", right=True) for uid in ("m:mixer", "m:norm")}
    entries = [
        mapped("gamma", ["patch", "pooling", "batch"]).but(audit=audit),
        mapped("other", ["conv", "attention", "none"]),
    ]
    workspace.write(workspace.mapped_files(entries))
    for version, edits in (("1.1.0", MINOR), ("2.0.0", MAJOR)):
        assert release(folder, *edits).version == version
        seen[version] = exports(folder)
    assert git(folder, "status", "--porcelain") == '?? "vision space/alpha.pdf"'
    assert git(folder, "cat-file", "-t", "vision-space-v1.1.0") == "tag"

    space = load(folder).space
    gamma, other = migrate(workspace, workspace.mapped())
    assert (gamma.version, list(gamma.audit)) == ("2.0.0", ["m:norm"])
    assert gamma.method.coordinate(space) == {
        "input": "patches",
        "mixer": "unknown",  # the split's answer was for the reference of this name
        "norm": "layer",
        "head": "unknown",
    }
    assert set(other.method.cells) == {"m:stem", "m:mixer", "m:norm"}
    assert gamma.method.cells["m:norm"].evidence[0].text == "We use batch."
    assert [m.version for m in migrate(workspace, entries, "1.1.0")] == ["1.1.0", "1.1.0"]
    with pytest.raises(SpacewrightError, match=r"under version 2\.0\.0 and cannot go back"):
        list(migrate(workspace, [gamma], "1.1.0"))
    with pytest.raises(SpacewrightError, match="does not have"):
        list(migrate(workspace, [gamma.but(version="3.0.0")]))

    monkeypatch.setenv("SPACEWRIGHT_CACHE", str(tmp_path / "empty"))
    for name, options in (("crlf", ["-c", "core.autocrlf=true"]), ("tagless", ["--no-tags"])):
        git(tmp_path, "clone", "-q", *options, folder.parent, name)
        clone = tmp_path / name / folder.name
        assert not list(clone.rglob("*.pdf"))
        assert {version: exports(f"{clone}@{version}") for version in seen} == seen
        assert cli("check", clone).code == 0
    assert not publish(tmp_path / "crlf" / folder.name).new

    unzipped = shutil.copytree(folder, tmp_path / "unzipped")
    assert exports(unzipped) == exports(unzipped / "published" / "space.yaml") == seen["2.0.0"]
    assert "git fetch --tags" in cli("export", f"{unzipped}@1.0.0").err

    changes = cli("diff", folder, "1.0.0", "2.0.0").out
    assert "From 1.0.0 to 2.0.0: a major change" in changes
    assert "Merge choice batch of norm into layer" in changes
    assert "Split choice pooling of mixer into max, mean" in changes
    assert "Add the edge from input to norm" in changes
    assert "  beta\n    norm: layer -> rms\n" in changes
    assert cli("diff", f"{folder}@1.0.0", f"{folder}@v2.0.0").out == changes
    assert "| alpha | norm | batch | layer |" in (folder / "published/CHANGELOG.md").read_text()
    assert [r["version"] for r in json.loads(cli("log", folder, "--json").out)] == [*seen][::-1]
    assert "Minor: Add choice rms to norm; 1 more change; 1 moved cell" in cli("log", folder).out


def test_diff_with_the_candidate_speaks_of_what_builds_and_reviewers_did(tmp_path, monkeypatch):
    workspace = published(tmp_path)
    monkeypatch.chdir(tmp_path)
    assert cli("diff").out == "From 1.0.0 to candidate: no change\n"
    grown = small_state({"stem": ["conv", "patch", "tile"]}, {}).space.modules[0]
    candidate = workspace.candidate()
    space = candidate.state.space.but(modules=(grown, *candidate.state.space.modules[1:]))
    workspace.write(
        workspace.candidate_files(candidate.but(state=candidate.state.but(space=space)))
    )
    approve(tmp_path, e.MergeChoices(module="stem", choice="patch", into="tile"))

    changes = json.loads(cli("diff", "1.0.0", "candidate", "--format", "json").out)["changes"]
    assert [change["op"] for change in changes] == ["add-choice", "merge-choices"]
    assert "- Merge choice patch of stem into tile" in cli("diff", "--format", "markdown").out
    assert "the versions are 1.0.0" in cli("diff", "9.0.0").err
    assert cli("diff", ".", "1.0.0", "1.0.0", "1.0.0").code == 2
    publish(tmp_path)
    (entry,) = migrate(workspace, [mapped("new", ["patch", "conv", "none"])])
    assert entry.method.coordinate(space)["stem"] == "tile"


def test_migration_keeps_cells_through_rewording_but_not_a_corrected_base(tmp_path):
    workspace = published(tmp_path)
    old = load(tmp_path).space
    method = mapped("new", ["patch", "attention", "layer"]).method
    cells = {
        uid: c.but(basis=cell_basis(method, old.module(uid), c)) for uid, c in method.cells.items()
    }
    cells["m:norm"] = cells["m:norm"].but(status="inherited", base="beta")
    entry = Mapped(method=method.but(cells=cells), version="1.0.0")
    new = release(tmp_path, *MINOR, e.Redefine(module="stem", text="Reads the image.")).space

    later, unversioned = migrate(workspace, [entry, entry.but(version="")])
    assert set(later.method.cells) == {"m:stem", "m:mixer"}
    stem = later.method.cells["m:stem"]
    assert stem.basis == cell_basis(method, new.module("stem"), stem)
    assert set(unversioned.method.cells) == {"m:mixer", "m:norm"}


def test_methods_follow_their_new_choice_through_its_rename_or_merge_in_review(tmp_path):
    workspace = published(tmp_path)
    names = ["rmsnorm", "ln", "group"]
    cells = [{"m:norm": Cell(status="stated", new=Choice(id=name))} for name in names]
    entries = [Mapped(method=Method(id="x", cells=c), version="1.0.0") for c in cells]
    approve(tmp_path, *(e.AddChoice(module="norm", choice=Choice(id=name)) for name in names[:2]))
    new = release(
        tmp_path,
        e.Rename(module="norm", choice="rmsnorm", to="rms"),
        e.MergeChoices(module="norm", choice="ln", into="layer"),
    )
    labels = [entry.method.coordinate(new.space)["norm"] for entry in migrate(workspace, entries)]
    assert (new.version, labels) == ("1.1.0", ["rms", "layer", "new:group"])


def test_publish_lists_open_review_and_records_who_closed_it(tmp_path):
    workspace = workspace_with(tmp_path)
    refused = cli("publish", tmp_path)
    assert refused.code == 1 and "module: mixer" in refused.err
    assert not (tmp_path / ".git").exists() and not versions(workspace)

    approve(tmp_path, e.DropMethod(method="delta"))
    done = cli("publish", tmp_path)
    assert "Published 1.0.0" in done.out and "one was created" in done.err
    record = json.loads((tmp_path / "published/releases/1.0.0.json").read_text())
    assert record["engine"]["model"] == "embedded"
    assert list(record["sources"]) == ["alpha", "beta", "gamma"]
    assert {(*a["reviewers"], a["bulk"]) for a in record["acceptances"]} == {("ada", True)}
    assert workspace.candidate().ledger.excluded == ("delta",)

    assert cli("publish", tmp_path).out == "Nothing to publish: no change since 1.0.0.\n"
    assert git(tmp_path, "rev-list", "--count", "HEAD") == "1"


def test_a_validator_and_the_python_model_accept_the_references_and_nothing_wrong(tmp_path):
    published(tmp_path)
    schema = json.loads((tmp_path / "published/space.schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    validator, space = jsonschema.Draft202012Validator(schema), load(tmp_path)
    rows = list(csv.DictReader((tmp_path / "published/coordinates.csv").read_text().splitlines()))
    assert space.version == "1.0.0" and len(rows) == 4
    for row in rows:
        coordinate = space.coordinates[row["method"]]
        assert validator.is_valid(row) and validator.is_valid(coordinate)
        assert space.coordinate_model(**row).model_dump() == coordinate
    good = space.coordinates["alpha"]
    for wrong in (good | {"norm": "patch"}, good | {"norm": "unknown"}, good | {"x": "y"}, {}):
        assert not validator.is_valid(wrong)
        with pytest.raises(pydantic.ValidationError):
            space.coordinate_model(**wrong)
