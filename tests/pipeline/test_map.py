import pytest

from spacewright.errors import SpacewrightError
from spacewright.pipeline.build import build
from spacewright.pipeline.check import check
from spacewright.pipeline.mapping import map_methods
from spacewright.pipeline.workspace import Workspace
from spacewright.review.approval import accept_all
from spacewright.review.publish import publish
from spacewright.schemas.distance import Distance
from tests.pipeline.literal import LiteralEngine, snapshot, write_paper


@pytest.fixture
def space(folder, engine):
    build(folder, model=engine)
    accept_all(folder)
    publish(folder)
    engine.calls.clear()
    return folder


@pytest.fixture
def new(tmp_path):
    write_paper(tmp_path / "new", "one", "stem patch, mixer attention, norm batch")
    return tmp_path / "new"


def stored(space):
    return {entry.method.id: entry for entry in Workspace(space).mapped()}


def test_a_method_is_placed_measured_and_stored_with_its_version(space, new, engine):
    placed = map_methods(new, space=space, model=engine)
    assert placed.nearest()["one"] == (Distance(1, 1), ("beta",), ("norm",))
    assert stored(space)["one"].version == "1.0.0"
    before = snapshot(space)
    map_methods(new / "one.md", space=space, model=engine)
    assert (len(engine.calls), list(stored(space))) == (1, ["one"])
    map_methods(new, space=space, model=engine)
    assert snapshot(space) == before


def test_a_space_file_stores_nothing(space, new, engine):
    before = snapshot(space)
    placed = map_methods(new, space=space / "candidate/space.yaml", model=engine)
    assert placed.coordinates()["one"]["norm"] == "batch"
    assert snapshot(space) == before


def test_identical_text_is_assigned_once_and_cited_under_each_name(space, new, engine):
    (new / "two.md").write_bytes((new / "one.md").read_bytes())
    placed = map_methods(new, space=space, model=engine)
    assert len(engine.calls) == 1
    assert placed.mapped["two"].method.cells["m:stem"].evidence[0].file == "two.md"


def test_new_choices_that_mean_the_same_get_one_id_and_go_to_review(space, new, engine):
    write_paper(new, "two", "stem conv, mixer fourier-mixing")
    map_methods(new, space=space, model=engine)
    write_paper(new, "three", "stem patch, mixer fourier")
    rows = map_methods(new, space=space, model=engine).coordinates()
    assert rows["two"]["mixer"] == rows["three"]["mixer"] == "new:fourier-mixing"
    assert [q.kind for q in Workspace(space).candidate().ledger.questions] == ["new-choice"]

    accept_all(space)
    publish(space)
    engine.calls.clear()
    rows = map_methods(space=space, model=engine).coordinates()
    assert (rows["three"]["mixer"], engine.calls) == ("fourier-mixing", [])
    assert {entry.version for entry in stored(space).values()} == {"1.1.0"}


def test_a_new_module_is_the_only_thing_asked_after_a_migration(space, new, engine):
    map_methods(new, space=space, model=engine)
    file = space / "candidate/space.yaml"
    file.write_text(file.read_text() + "- id: head\n  choices: [none, linear]\n")
    accept_all(space)
    publish(space)
    engine.calls.clear()
    assert map_methods(space=space, model=engine).coordinates()["one"]["head"] == "none"
    assert engine.calls == [("assign", "one", "head")]


def test_a_namesake_from_another_folder_replaces_nothing(space, new, engine, tmp_path):
    write_paper(tmp_path / "later", "one", "stem conv")
    for _ in range(2):
        map_methods(new, space=space, model=engine)
        map_methods(tmp_path / "later", space=space, model=engine)
    assert sorted(stored(space)) == ["later/one", "one"]


def test_a_forgotten_model_overwrites_nothing(space, new, engine):
    map_methods(new, space=space, model=engine)
    write_paper(new, "one", "stem conv")
    with pytest.raises(SpacewrightError, match="--fresh"):
        map_methods(new, space=space, model=LiteralEngine("other"))
    assert stored(space)["one"].engine == "literal"
    map_methods(new, space=space, model=LiteralEngine("other"), fresh=True)
    assert stored(space)["one"].engine == "other"


def test_an_unreadable_method_stays_as_a_row_of_unknowns(space, new, engine):
    (new / "empty.pdf").touch()
    placed = map_methods(new, space=space, model=engine)
    assert set(placed.coordinates()["empty"].values()) == {"unknown"}
    assert list(placed.unreadable) == ["empty"]


def test_mapping_a_file_again_keeps_what_its_table_said(space, new, engine, tmp_path):
    (tmp_path / "table.csv").write_text("method,paper,agent,score\none,new/one.md,bot,0.5\n")
    map_methods(tmp_path / "table.csv", space=space, model=engine)
    map_methods(new / "one.md", space=space, model=engine)
    entry = stored(space)["one"]
    assert (entry.method.score, entry.trial.agent, len(engine.calls)) == (0.5, "bot", 1)
    assert check(space).problems == []
