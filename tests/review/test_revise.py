import json

import pytest

from spacewright.pipeline.build import build
from spacewright.review.approval import accept_all
from spacewright.review.publish import publish
from spacewright.review.revise import revise
from spacewright.review.scripting import detail
from spacewright.review.session import Review
from spacewright.schemas.answers import Revision
from spacewright.schemas.edits import SplitChoice
from tests.helpers import cli, workspace_with
from tests.pipeline.literal import PAPERS, LiteralEngine, write_paper
from tests.review.steps import accept_each, act, edit, only, open_keys, rows

NOTE = "attention is two things"


class Reviser(LiteralEngine):
    def revise(self, state, note, about):
        self.calls.append(("revise", note, about))
        if note != NOTE:
            return Revision(reason="That names no change.")
        parts = ("attention", "cross-attention")
        return Revision(edits=(SplitChoice(module="mixer", choice="attention", into=parts),))


@pytest.fixture
def folder(tmp_path):
    for name, design in PAPERS.items():
        write_paper(tmp_path, name, design)
    build(tmp_path, model=Reviser())
    return tmp_path


def test_a_note_returns_as_a_before_and_after_with_only_its_cells_reassigned(folder):
    review = accept_each(folder, "ada")
    act(review, "note", text=NOTE, item="module:mixer")
    act(review, "note", text="hmm")
    engine = Reviser()
    revised = revise(folder, engine)
    assert revised.still_open == [("hmm", "That names no change.")]
    assert ("revise", NOTE, "module mixer") in engine.calls
    assigned = [call[1:] for call in engine.calls if call[0] == "assign"]
    assert assigned == [("beta", "mixer"), ("delta", "mixer")]

    review = Review(folder, "ada")
    assert not review.state.space.module("mixer").find("cross-attention")
    key = only(review, "revision").key
    assert "Split choice attention" in detail(review, key)["if_accepted"]["edits"][0]
    act(review, "accept", item=key)
    act(review, "reject", item=only(review, "note").key)
    assert open_keys(review) == []
    assert rows(review.state)["beta"]["mixer"] == "attention"

    publish(folder)
    engine = Reviser()
    assert revise(folder, engine).proposed == [] and engine.calls == []
    assert open_keys(Review(folder)) == []


def test_cells_that_a_direct_edit_opened_are_filled_by_the_candidates_engine_only(folder):
    review = accept_each(folder, "ada")
    edit(review, "redefine", module="norm", text="Rescales.", changes_meaning=True)
    assert revise(folder, Reviser("another")).filled == 0
    assert revise(folder, Reviser()).filled == 4
    assert rows(Review(folder).state)["alpha"]["norm"] == "batch"
    accept_all(folder)
    assert open_keys(Review(folder)) == []


def test_the_embedded_engine_leaves_notes_open(tmp_path):
    workspace_with(tmp_path)
    act(Review(tmp_path), "note", text=NOTE)
    result = cli("revise", tmp_path)
    assert "--model" in result.out + result.err and "spacewright review" in result.out + result.err
    assert only(Review(tmp_path), "note").title == NOTE


def test_revise_through_an_exchange(tmp_path):
    folder, exchange = workspace_with(tmp_path / "space").root, tmp_path / "exchange"
    act(Review(folder), "note", text="call the norm scaling")
    command = ("revise", folder, "--model", f"exchange:{exchange}")
    assert cli(*command).code == 3
    (request,) = [path for path in exchange.glob("*.md") if "call the norm" in path.read_text()]
    reply = {
        "reason": "As asked.",
        "edits": [{"op": "rename", "module": "norm", "target": "scaling"}],
    }
    request.with_suffix(".json").write_text(json.dumps(reply))
    assert "Rename module norm to scaling" in cli(*command).out
    accept_all(folder)
    assert Review(folder).state.space.module("m:norm").id == "scaling"
