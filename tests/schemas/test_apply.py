import pytest
from hypothesis import given

from spacewright.errors import EditError
from spacewright.files import to_json
from spacewright.parsing import parse_shape
from spacewright.schemas import edits as e
from spacewright.schemas.answers import Revision
from spacewright.schemas.apply import apply
from spacewright.schemas.distance import Distance, distance, nearest
from spacewright.schemas.method import Cell, State
from spacewright.schemas.space import Choice, Module
from tests.helpers import small_state
from tests.strategies import histories

START = small_state()


def row(state, method):
    return state.methods[method].coordinate(state.space)


@given(histories(START))
def test_any_edits_leave_a_valid_state_that_survives_storing(history):
    edits, state = history
    state.space.check()
    for method in state.methods.values():
        for uid, cell in method.cells.items():
            module = state.space.module(uid)
            assert {cell.choice, cell.runner_up} <= {None, *(c.uid for c in module.choices)}
    assert parse_shape(to_json(state), State, "state.json") == state
    stored = parse_shape(to_json(Revision(edits=edits)), Revision, "edits.json")
    assert apply(START, stored.edits) == state
    assert small_state() == START


def test_a_rename_keeps_identity_edges_and_cells():
    state = apply(START, [e.Rename(module="stem", to="input")])
    assert state.space.module("input").uid == START.space.module("stem").uid
    assert state.space.feeders(state.space.module("mixer")) == ("input",)
    assert row(state, "beta")["input"] == "patch"


def test_a_cycle_is_refused_with_its_path():
    with pytest.raises(EditError, match=r"cycle \(stem -> mixer -> norm -> stem\)"):
        apply(START, [e.Link(module="stem", after="norm")])


def test_dropping_a_module_bridges_its_edges():
    space = apply(START, [e.Drop(module="mixer")]).space
    assert space.feeders(space.module("norm")) == ("stem",)


def test_merged_choices_keep_their_evidence():
    state = apply(START, [e.MergeChoices(module="norm", choice="batch", into="layer")])
    assert row(state, "alpha")["norm"] == "layer"
    assert state.methods["alpha"].cells["m:norm"].evidence[0].text == "We use batch."


def test_a_split_reopens_only_the_cells_that_it_does_not_settle():
    parts = (Choice(id="pre"), Choice(id="post"))
    split = e.SplitChoice(module="norm", choice="layer", into=parts, methods={"beta": "pre"})
    state = apply(START, [split])
    labels = [row(state, name)["norm"] for name in ("alpha", "beta", "gamma")]
    assert labels == ["batch", "pre", "unknown"]


def test_splitting_a_module_carries_the_users_of_the_moved_choices():
    state = apply(
        START, [e.SplitModule(module="mixer", choices=["pooling"], new=Module(id="pool"))]
    )
    assert (row(state, "gamma")["pool"], row(state, "gamma")["mixer"]) == ("pooling", "unknown")
    assert (row(state, "beta")["pool"], row(state, "beta")["mixer"]) == ("unknown", "attention")
    assert state.space.feeders(state.space.module("norm")) == ("mixer", "pool")


def test_merging_modules_reopens_a_method_that_uses_both():
    state = apply(START, [e.MergeModules(module="mixer", into="norm")])
    assert [row(state, name)["norm"] for name in ("delta", "beta")] == ["attention", "unknown"]


def test_a_cell_takes_the_new_choice_once_it_is_added():
    cell = Cell(status="stated", new=Choice(id="rms"))
    asked = apply(START, [e.SetCell(method="beta", module="norm", cell=cell)])
    assert row(asked, "beta")["norm"] == "new:rms"
    added = apply(asked, [e.AddChoice(module="norm", choice=Choice(id="rms"))])
    assert row(added, "beta")["norm"] == "rms"


def test_unknown_cells_widen_the_distance():
    assert distance({"a": "x", "b": "unknown"}, {"a": "y", "b": "unknown"}) == Distance(1, 2)
    references = {"vague": {"a": "unknown", "b": "unknown"}, "near": {"a": "x", "b": "z"}}
    assert nearest({"a": "x", "b": "y"}, references) == (Distance(0, 1), ("near",), ("b",))
    assert nearest({"a": "out-of-space", "b": "out-of-space"}, references) is None
