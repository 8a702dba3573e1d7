import json

import pytest

from spacewright.errors import SpacewrightError
from spacewright.pipeline.decision_log import accepted, record_fills, retire_decisions
from spacewright.review.approval import accept_all, approval
from spacewright.review.headway import krippendorff_alpha
from spacewright.review.publish import publish
from spacewright.review.session import Review
from spacewright.schemas import edits as e
from spacewright.schemas.answers import Question
from spacewright.schemas.apply import apply
from spacewright.schemas.method import Cell
from spacewright.schemas.space import Choice
from tests.helpers import CHOICES, ROWS, cli, small_state, workspace_with
from tests.review.steps import (
    accept_each,
    act,
    doubtful_state,
    edit,
    only,
    open_keys,
    rebuild,
    rows,
    with_cell,
)

UNREADABLE = Question(kind="unreadable", text="omega.pdf is a scan.", methods=("omega",))
TWIN = Question(kind="same-paper", text="delta is alpha.", edits=(e.DropMethod(method="delta"),))


def test_structure_comes_first_and_every_item_says_why(tmp_path):
    choices = CHOICES | {"stem": ["conv", "patch", "Patchs"]}
    state = small_state(
        choices, ROWS | {"twin": ROWS["gamma"], "vague": ["conv", "unknown", "unknown"]}
    )
    state = with_cell(state, "alpha", "mixer", confidence=0.4)
    state = with_cell(state, "delta", "stem", choice=None, new=Choice(id="wavelet"))
    workspace_with(tmp_path, state, [UNREADABLE])
    items = Review(tmp_path).queue.open()
    assert [item.kind for item in items] == [
        *["module"] * 3,
        "near-duplicate",
        "unplaced",
        "doubt",
        "method",
        "identical",
        "unreadable",
    ]
    assert all(item.why for item in items)


def test_the_most_doubtful_cell_comes_first(tmp_path):
    state = with_cell(small_state(), "alpha", "stem", confidence=0.55)
    workspace_with(tmp_path, with_cell(state, "beta", "norm", confidence=0.1))
    assert open_keys(Review(tmp_path))[3:] == ["doubt:beta/norm", "doubt:alpha/stem"]


def test_a_module_does_not_bring_its_doubted_cells(tmp_path):
    workspace_with(tmp_path, doubtful_state())
    review = Review(tmp_path)
    for name in CHOICES:
        act(review, "accept", item=f"module:{name}")
    assert open_keys(review) == ["conflict:beta/norm", "doubt:alpha/mixer"]


@pytest.mark.parametrize("published", [False, True])
def test_only_what_changed_comes_back(tmp_path, published):
    workspace = workspace_with(tmp_path, doubtful_state())
    review = accept_each(tmp_path, "ada")
    act(review, "correct", method="gamma", module="stem", choice="conv")
    assert open_keys(review) == []
    if published:
        publish(tmp_path)
    state = workspace.candidate().state
    newcomer = small_state(rows={"new": ["patch", "conv", "none"]}).methods["new"]
    rebuild(workspace, apply(state, [e.AddMethod(method=newcomer)]))
    assert open_keys(Review(tmp_path)) == ["method:new"]
    assert open_keys(accept_each(tmp_path, "ada")) == []

    state = workspace.candidate().state
    rebuild(workspace, apply(state, [e.AddChoice(module="norm", choice=Choice(id="group"))]))
    assert open_keys(Review(tmp_path)) == ["module:norm"]
    assert rows(accept_each(tmp_path, "ada").state)["gamma"]["stem"] == "conv"
    publish(tmp_path)
    assert open_keys(Review(tmp_path)) == []


def test_an_edit_does_not_reopen_what_its_author_accepted(tmp_path):
    workspace_with(tmp_path, doubtful_state())
    review = accept_each(tmp_path, "ada")
    edit(review, "merge-choices", module="mixer", choice="conv", into="pooling")
    assert open_keys(review) == []
    edit(review, "drop", module="mixer", choice="pooling")
    assert only(review, "open").methods == ("alpha", "gamma")


def test_an_edit_that_a_rebuild_broke_returns(tmp_path):
    workspace = workspace_with(tmp_path)
    edit(Review(tmp_path), "rename", module="mixer", choice="pooling", to="pool")
    rebuild(workspace, apply(small_state(), [e.Drop(module="mixer", choice="pooling")]))
    assert [item.kind for item in accept_all(tmp_path).for_a_person] == ["failed"]
    review = Review(tmp_path)
    assert "Rename choice pooling of mixer to pool" in only(review, "failed").title
    act(review, "accept", item=only(review, "failed").key)
    assert approval(workspace).open == ()


def test_a_change_of_mind_withdraws_the_edits(tmp_path):
    workspace_with(tmp_path, questions=[TWIN])
    review = Review(tmp_path)
    for key, first, second in (
        (f"same-paper:{TWIN.id}", "accept", "reject"),
        ("module:norm", "reject", "accept"),
    ):
        act(review, first, item=key)
        assert review.state != small_state()
        act(review, second, item=key)
        assert review.state == Review(tmp_path).state == small_state()
    assert [item.kind for item in review.queue.open()] == ["module"] * 3


def test_a_published_question_stays_closed_when_raised_again(tmp_path):
    workspace = workspace_with(tmp_path, questions=[UNREADABLE])
    accept_all(tmp_path)
    publish(tmp_path)
    candidate = workspace.candidate()
    again = candidate.but(ledger=candidate.ledger.but(questions=(UNREADABLE,)))
    workspace.write(workspace.candidate_files(again))
    assert approval(workspace).open == ()


def test_accept_all_loses_nothing_and_is_recorded_as_such(tmp_path):
    workspace = workspace_with(tmp_path, doubtful_state(), [TWIN])
    space = tmp_path / "candidate/space.yaml"
    space.write_text(space.read_text().replace("Decides the norm.", "Rescales activations."))
    act(Review(tmp_path), "note", text="split the norm")
    result = cli("review", tmp_path, "--accept-all")
    assert result.code == 1 and "note: split the norm" in result.err
    assert "since nobody looked: delta is alpha." in result.out
    outcome = approval(workspace)
    assert outcome.open == ("note: split the norm",)
    assert "delta" in outcome.state.methods
    assert outcome.state.space.module("norm").role == "Rescales activations."
    assert {(a.bulk, a.reviewers) for a in outcome.acceptances} == {(True, ("tester",))}


def test_a_quorum_needs_different_people_even_for_a_dropped_module(tmp_path):
    workspace = workspace_with(tmp_path)
    (tmp_path / "task.yaml").write_text("quorum: 2\n")
    act(Review(tmp_path, "ada"), "reject", item="module:stem")
    assert accept_all(tmp_path, "ada").for_others == accept_all(tmp_path, "ADA").for_others == 3
    accept_all(tmp_path, "bo")
    outcome = approval(workspace)
    assert outcome.open == ()
    assert [module.id for module in outcome.state.space.modules] == ["mixer", "norm"]


def test_fills_yield_to_reviewers_and_to_undo(tmp_path):
    workspace = workspace_with(tmp_path)
    review = Review(tmp_path)
    edit(review, "drop", module="mixer", choice="attention")
    act(review, "correct", method="beta", module="mixer", choice="conv")
    answer = Cell(status="stated", choice="pooling")
    fills = [
        e.SetCell(method=name, module="m:mixer", cell=answer) for name in ("beta", "gone", "delta")
    ]
    record_fills(workspace, fills, "embedded")
    filled = rows(accepted(workspace).state)
    assert (filled["beta"]["mixer"], filled["delta"]["mixer"]) == ("conv", "pooling")
    review = Review(tmp_path)
    act(review, "undo")
    act(review, "undo")
    assert review.state == small_state()


def test_a_fresh_start_returns_edits_as_proposals_and_keeps_notes(tmp_path):
    workspace = workspace_with(tmp_path)
    edit(Review(tmp_path, "ada"), "rename", module="norm", to="scaling")
    accept_all(tmp_path, "ada")
    publish(tmp_path)
    note = act(Review(tmp_path, "ada"), "note", text="add a head")
    consumed, (question,) = retire_decisions(workspace, workspace.candidate())
    assert note.id not in consumed and len(consumed) == 4
    assert question.edits == (e.Rename(module="m:norm", to="scaling"),)
    assert "ada decided: Rename module norm to scaling" in question.text


def test_alpha_matches_krippendorffs_worked_example():
    # "Computing Krippendorff's Alpha-Reliability" (2011): four observers, with gaps.
    units = ["111", "2232", "3333", "3333", "2222", "1234", "4444", "1121", "2222", "555", "11"]
    assert krippendorff_alpha(units) == pytest.approx(0.743, abs=5e-4)
    assert krippendorff_alpha(["11", "11"]) is None


def test_a_script_lists_inspects_previews_and_acts(tmp_path):
    workspace_with(tmp_path, doubtful_state())

    def run(*arguments):
        result = cli("review", tmp_path, *arguments)
        assert result.code == 0, result.err
        return json.loads(result.out)

    first = run("--json")["items"][0]
    (cell,) = run("--item", "conflict:beta/norm")["cells"]
    assert (cell["choice"], cell["conflict"]["choice"]) == ("layer", "batch")
    assert run("--search", "GAMMA pooling")[0]["method"] == "gamma"
    actions = json.dumps(
        [
            {"action": "accept", "item": first["key"], "seen": first["seen"]},
            {"action": "correct", "method": "beta", "module": "norm", "choice": "batch"},
        ]
    )
    previewed = run("--do", actions, "--dry-run")
    assert not (tmp_path / "review").exists()
    assert run("--do", actions) == previewed
    assert previewed["done"][1]["cells"] == [
        {"method": "beta", "module": "norm", "before": "layer", "after": "batch"}
    ]


@pytest.mark.parametrize(
    ("second", "code", "cause"),
    [
        ("{", 2, "not JSON"),
        ("[" * 100_000, 2, "not JSON"),
        ('{"action": "approve"}', 2, "action 2"),
        ('{"action": "accept", "item": "module:head"}', 1, "no item 'module:head'"),
        ('{"action": "accept", "item": "module:norm", "seen": "0"}', 1, "has changed"),
        ('{"action": "adjudicate", "item": "module:norm", "side": 1}', 1, "0 sides"),
        ('{"action": "correct", "method": "beta", "module": "norm", "choice": "x"}', 1, "it has"),
        (
            '{"action":"correct","method":"beta","module":"norm","choice":"a:b","definition":"x"}',
            1,
            "colon",
        ),
        (
            '{"action": "edit", "edits": [{"op": "link", "module": "stem", "after": "norm"}]}',
            1,
            "cycle",
        ),
        ('{"action": "redo"}', 1, "nothing to redo"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_refused_action_names_its_cause_and_none_is_taken(tmp_path, second, code, cause):
    workspace_with(tmp_path)
    result = cli(
        "review", tmp_path, "--do", '{"action": "accept", "item": "module:stem"}\n' + second
    )
    assert result.code == code and cause in result.err
    assert not (tmp_path / "review").exists()


def test_without_a_terminal_it_says_what_to_use(tmp_path):
    workspace_with(tmp_path)
    result = cli("review", tmp_path)
    assert result.code == 2 and "--accept-all" in result.err and "--json" in result.err


def test_a_damaged_log_is_named(tmp_path):
    workspace_with(tmp_path)
    accept_all(tmp_path)
    (log,) = (tmp_path / "review").iterdir()
    lines = log.read_text().splitlines()
    log.write_bytes(("\ufeff" + "\r\n".join(lines) + "\r\n\r\n").encode())
    assert open_keys(Review(tmp_path)) == []
    log.write_text("\n".join([lines[0], "{oops", *lines[1:]]))
    with pytest.raises(SpacewrightError, match=f"{log.name}, line 2 is not a decision"):
        Review(tmp_path)
