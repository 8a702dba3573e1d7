from typing import get_args

import pytest
from hypothesis import given, settings

from spacewright.schemas import edits as e
from spacewright.schemas.apply import apply
from spacewright.schemas.describe import describe
from spacewright.schemas.diff import METHOD_EDITS, diff, steps
from spacewright.schemas.method import Cell, Method, State
from spacewright.schemas.space import Choice, Module
from spacewright.schemas.versions import LEVELS, compare, next_version
from tests.helpers import small_state
from tests.strategies import histories

START = small_state()


def compared(*edits):
    end = apply(START, edits)
    return compare(START, end, diff(START, end, edits))


@settings(max_examples=30)
@given(histories(START, most=8), histories(START, most=8))
def test_the_diff_of_any_two_states_leads_from_one_to_the_other(one, other):
    (hints, a), (_, b) = one, other
    assert apply(a, diff(a, b)) == b
    assert apply(a, diff(a, b, hints)) == b, "wrong hints must do no harm"
    assert apply(State(), diff(State(), b)) == b
    assert diff(a, a) == []


@settings(max_examples=40)
@given(histories(START))
def test_with_its_history_the_diff_leads_there_reads_without_uids_and_loses_no_answer(history):
    hints, end = history
    edits = diff(START, end, hints)
    assert apply(START, edits) == end
    assert apply(START, diff(START, end, edits)) == end
    for edit, state in steps(START, edits):
        assert not {"m:", "c:"} & {word[:2] for word in describe(edit, state).split()}

    # What migration relies on: the space's edits keep every answer that the history keeps.
    hints = [edit for edit in hints if not isinstance(edit, METHOD_EDITS)]
    hints = [edit.but(methods={}) if isinstance(edit, e.SplitChoice) else edit for edit in hints]
    end = apply(START, hints)
    carried = apply(START, [x for x in diff(START, end, hints) if not isinstance(x, METHOD_EDITS)])
    for name, method in end.methods.items():
        for uid, cell in method.cells.items():
            assert carried.methods[name].cells[uid].choice == cell.choice


def test_every_kind_of_edit_has_a_level():
    assert set(LEVELS) == set(get_args(get_args(e.Edit)[0]))


ALPHA = START.methods["alpha"]
NORM = ALPHA.cells["m:norm"]
PARTS = (Choice(id="max"), Choice(id="mean"))


@pytest.mark.parametrize(
    ("edit", "version", "words"),
    [
        (
            e.AddModule(module=Module(id="head", after=("norm",), choices=PARTS)),
            "2.0.0",
            "Add module head after norm: max, mean",
        ),
        (e.Drop(module="norm"), "2.0.0", "Drop module norm"),
        (e.Drop(module="norm", choice="batch"), "2.0.0", "Drop choice batch of norm"),
        (e.Rename(module="norm", to="scaling"), "2.0.0", "Rename module norm to scaling"),
        (
            e.Redefine(module="norm", text="X.", changes_meaning=True),
            "2.0.0",
            "Change the meaning of module norm: X.",
        ),
        (
            e.MergeChoices(module="norm", choice="batch", into="layer"),
            "2.0.0",
            "Merge choice batch of norm into layer",
        ),
        (e.MergeModules(module="stem", into="mixer"), "2.0.0", "Merge module stem into mixer"),
        (
            e.SplitChoice(module="mixer", choice="pooling", into=PARTS),
            "2.0.0",
            "Split choice pooling of mixer into max, mean",
        ),
        (
            e.SplitModule(module="mixer", choices=("pooling",), new=Module(id="pool")),
            "2.0.0",
            "Split module mixer: new module pool takes pooling",
        ),
        (
            e.MoveChoice(module="mixer", choice="pooling", to="stem"),
            "2.0.0",
            "Move choice pooling of mixer to stem",
        ),
        (e.AddChoice(module="norm", choice=Choice(id="rms")), "1.3.0", "Add choice rms to norm"),
        (e.Link(module="norm", after="stem"), "1.3.0", "Add the edge from stem to norm"),
        (e.Unlink(module="norm", after="mixer"), "1.3.0", "Remove the edge from mixer to norm"),
        (e.AddMethod(method=Method(id="zeta")), "1.3.0", "Add method zeta"),
        (e.AddMethod(method=ALPHA.but(out_of_space="A tree.")), "1.3.0", "Update method alpha"),
        (e.DropMethod(method="alpha"), "1.3.0", "Drop method alpha"),
        (e.SetCell(method="alpha", module="norm", cell=Cell(choice="layer")), "1.3.0", None),
        (e.SetCell(method="alpha", module="norm", cell=NORM.but(evidence=())), "1.2.4", None),
        (e.AddMethod(method=ALPHA.but(year=2020)), "1.2.4", "Update method alpha"),
        (
            e.Redefine(module="norm", choice="batch", text="X."),
            "1.2.4",
            "Reword choice batch of norm: X.",
        ),
        (e.SetTask(text="X."), "1.2.4", "Reword the task: X."),
    ],
)
def test_each_edit_gives_its_version_and_its_words(edit, version, words):
    comparison = compared(edit)
    assert next_version("1.2.3", comparison.level) == version
    assert [change.text for change in comparison.changes] == ([words] if words else [])


def test_bookkeeping_is_no_change():
    cell = NORM.but(basis="other", confidence=0.5)
    assert compared(e.SetCell(method="alpha", module="norm", cell=cell)).level is None


def test_what_came_and_went_between_two_states_leaves_no_trace():
    comparison = compared(
        e.AddChoice(module="norm", choice=Choice(id="ln")),
        e.MergeChoices(module="norm", choice="ln", into="layer"),
        e.AddChoice(module="norm", choice=Choice(id="rsm")),
        e.Rename(module="norm", choice="rsm", to="rms"),
    )
    assert comparison.level == "minor"
    assert [change.text for change in comparison.changes] == ["Add choice rms to norm"]


def test_a_choice_that_reuses_a_dropped_uid_is_another_choice():
    comparison = compared(
        e.Drop(module="norm", choice="batch"),
        e.AddChoice(module="norm", choice=Choice(id="batch", definition="Something else.")),
    )
    assert [change.op for change in comparison.changes] == ["drop", "add-choice"]


def test_a_merge_moves_cells_and_a_rename_does_not():
    comparison = compared(
        e.Rename(module="stem", choice="patch", to="patches"),
        e.MergeChoices(module="norm", choice="batch", into="layer"),
    )
    moved = [(m.method, m.module, m.before, m.after) for m in comparison.moved]
    assert moved == [("alpha", "norm", "batch", "layer")]
