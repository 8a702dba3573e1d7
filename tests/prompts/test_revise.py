import pytest

from spacewright.schemas.apply import apply
from spacewright.schemas.method import Cell, Method
from tests.prompts.scripted import KNOWN, PIVOT

CELLS = {PIVOT.uid: Cell(status="stated", choice=PIVOT.choice("first").uid)}
STATE = KNOWN.but(methods={"quick": Method(id="quick", cells=CELLS)})
PARTS = [{"id": "seeded", "definition": "A."}, {"id": "true", "definition": "B."}]


def revised(talk, *answers):
    replies = [{"reason": "Done.", "edits": edits} for edits in answers]
    return talk.run(lambda engine: engine.revise(STATE, "tidy this", "module pivot"), *replies)


@pytest.mark.parametrize(
    ("edit", "module", "choices"),
    [
        ({"op": "add-module", "module": "io", "text": "R", "choices": PARTS}, "io", "seeded true"),
        ({"op": "add-choice", "choice": "last", "text": "D"}, "pivot", "first last random"),
        ({"op": "drop", "choice": "random"}, "pivot", "first"),
        ({"op": "rename", "target": "split"}, "split", "first random"),
        ({"op": "rename", "choice": "first", "target": "head"}, "pivot", "head random"),
        ({"op": "merge-choices", "choice": "first", "target": "random"}, "pivot", "random"),
        ({"op": "merge-modules", "target": "fallback"}, "fallback", "first insertion random"),
        (
            {"op": "split-choice", "choice": "random", "choices": PARTS},
            "pivot",
            "first seeded true",
        ),
        ({"op": "move-choice", "choice": "random", "target": "fallback"}, "pivot", "first"),
        (
            {"op": "split-module", "choices": [{"id": "random"}], "target": "luck", "text": "R"},
            "luck",
            "random",
        ),
    ],
)
def test_each_structural_edit(talk, edit, module, choices):
    space = apply(STATE, revised(talk, [{"module": "pivot", **edit}]).edits).space
    assert {choice.id for choice in space.module(module).choices} - {"none"} == set(choices.split())


def test_later_edits_use_the_names_that_earlier_ones_gave(talk):
    edits = [
        {"op": "rename", "module": "pivot", "target": "split"},
        {"op": "redefine", "module": "split", "text": "Decides where to split."},
        {"op": "unlink", "module": "fallback", "target": "split"},
        {"op": "link", "module": "split", "target": "fallback"},
        {"op": "set-cell", "module": "split", "choice": "random", "target": "quick"},
    ]
    revision = revised(talk, edits)
    state = apply(STATE, revision.edits)
    split = state.space.module("split")
    assert (split.role, state.space.feeders(split)) == ("Decides where to split.", ("fallback",))
    assert state.methods["quick"].cell(split).label(split) == "random"
    assert revision.edits[1].module == PIVOT.uid
    assert "- first: quick" in talk.requests[0]


def test_an_edit_that_breaks_a_rule_is_asked_again(talk):
    revision = revised(talk, [{"op": "link", "module": "pivot", "target": "fallback"}], [])
    assert "edit 1 (link): data would flow in a cycle" in talk.complaints[0]
    assert (revision.edits, revision.reason) == ((), "Done.")
