"""Reviewers in their own clones."""

import shutil

import pytest

from spacewright.errors import SpacewrightError
from spacewright.review.approval import accept_all
from spacewright.review.headway import status_of
from spacewright.review.publish import publish
from spacewright.review.session import Review
from spacewright.schemas.answers import Question
from spacewright.schemas.edits import DropMethod
from tests.helpers import small_state, workspace_with
from tests.review.steps import accept_each, act, doubtful_state, edit, only, open_keys, rows
from tests.versions.steps import git, repository

TWIN = Question(kind="same-paper", text="delta is alpha.", edits=(DropMethod(method="delta"),))


def commit(folder):
    git(folder, "add", "-A")
    git(folder, "commit", "-qm", "Review")


def side_of(item, name):
    return next(n for n, side in enumerate(item.sides, 1) if side.words.startswith(name))


def test_two_clones_review_disagree_merge_adjudicate_and_publish(tmp_path):
    ours, theirs = repository(tmp_path / "ours"), tmp_path / "theirs"
    workspace_with(ours, doubtful_state())
    (ours / "task.yaml").write_text("quorum: 2\n")
    commit(ours)
    git(tmp_path, "clone", "-q", ours, theirs)

    edit(accept_each(ours, "ada"), "rename", module="stem", to="entry")
    bo = Review(theirs, "bo")
    act(bo, "correct", method="beta", module="norm", choice="batch")
    for key in ("module:stem", "module:mixer", "module:norm", "doubt:alpha/mixer"):
        act(bo, "accept", item=key)
    edit(bo, "rename", module="stem", to="embedding")
    commit(ours), commit(theirs)
    git(ours, "pull", "-q", "--no-rebase", "--no-edit", theirs, "main")

    status = status_of(Review(ours).queue)
    assert status.open["dispute"] == 2
    assert (status.agreement.items, status.agreement.unanimous) == (5, 4)
    assert len(accept_all(ours, "ada").for_a_person) >= 1
    ada = Review(ours, "ada")
    assert ada.state.space.find("stem").id == "stem"
    with pytest.raises(SpacewrightError, match="dispute"):
        publish(ours)

    for item in [item for item in ada.queue.open() if item.sides]:
        act(ada, "adjudicate", item=item.key, side=side_of(item, "bo"))
    assert open_keys(ada) == []
    publish(ours)
    git(theirs, "pull", "-q", "--no-rebase", "--no-edit", ours, "main")
    bo = Review(theirs, "bo")
    assert rows(bo.state)["beta"] == {"embedding": "patch", "mixer": "attention", "norm": "batch"}
    assert open_keys(bo) == []


@pytest.fixture
def apart(tmp_path):
    """Two sittings that began together, so neither knows what the other decides."""
    workspace_with(tmp_path, doubtful_state(), [TWIN])
    return Review(tmp_path, "ada"), Review(tmp_path, "bo")


def correct(choice):
    return {"op": "set-cell", "method": "gamma", "module": "norm", "cell": {"choice": choice}}


DROP_BATCH = {"op": "drop", "module": "norm", "choice": "batch"}
RENAME_NORM = {"op": "rename", "module": "norm", "to": "scale"}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (correct("batch"), correct("none")),
        (correct("batch"), DROP_BATCH),
        (RENAME_NORM, {"op": "drop", "module": "norm"}),
        (RENAME_NORM, {"op": "rename", "module": "stem", "to": "scale"}),
        (
            {"op": "merge-choices", "module": "norm", "choice": "batch", "into": "layer"},
            {"op": "merge-choices", "module": "norm", "choice": "layer", "into": "batch"},
        ),
    ],
)
def test_clashing_edits_are_both_withheld(tmp_path, apart, first, second):
    ada, bo = apart
    edit(ada, **first), edit(bo, **second)
    judge = Review(tmp_path, "cy")
    assert judge.state == doubtful_state()
    dispute = only(judge, "dispute")
    act(judge, "adjudicate", item=dispute.key, side=side_of(dispute, "bo"))
    assert judge.state == Review(tmp_path).state == bo.state
    act(judge, "undo")
    assert only(judge, "dispute").key == dispute.key


@pytest.mark.parametrize("same", [DROP_BATCH, RENAME_NORM, correct("batch")])
def test_the_same_edit_twice_applies_once(tmp_path, apart, same):
    for review in apart:
        edit(review, **same)
    merged = Review(tmp_path)
    assert merged.state == apart[0].state
    assert not {"dispute", "failed"} & {item.kind for item in merged.queue.items}


def test_edits_of_different_things_both_apply(tmp_path, apart):
    edit(apart[0], **RENAME_NORM), edit(apart[1], **correct("batch"))
    assert rows(Review(tmp_path).state)["gamma"]["scale"] == "batch"


@pytest.mark.parametrize("knowing", [False, True])
@pytest.mark.parametrize("winner", ["ada", "bo"])
@pytest.mark.parametrize("key", [f"same-paper:{TWIN.id}", "module:norm", "doubt:alpha/mixer"])
def test_opposed_verdicts_need_an_adjudication(tmp_path, apart, key, winner, knowing):
    ada, bo = apart
    act(bo, "reject", item=key)
    act(ada, "accept", item=key)
    expected = {"ada": ada.state, "bo": bo.state}
    if knowing:
        shutil.rmtree(tmp_path / "review")
        act(Review(tmp_path, "ada"), "accept", item=key)
        act(Review(tmp_path, "bo"), "reject", item=key)
    judge = Review(tmp_path, "cy")
    dispute = only(judge, "dispute")
    act(judge, "adjudicate", item=dispute.key, side=side_of(dispute, winner))
    assert Review(tmp_path).state == judge.state == expected[winner]
    assert not {key, dispute.key} & set(open_keys(judge))


@pytest.mark.parametrize("clash", [False, True])
def test_opposite_adjudications_reopen_the_dispute(tmp_path, apart, clash):
    ada, bo = apart
    edit(ada, **correct("none")) if clash else act(ada, "accept", item="module:norm")
    edit(bo, **correct("batch"))
    for side, judge in enumerate([Review(tmp_path, "ada"), Review(tmp_path, "bo")], 1):
        act(judge, "adjudicate", item=only(judge, "dispute").key, side=side)
    last = Review(tmp_path, "cy")
    dispute = only(last, "dispute")
    act(last, "adjudicate", item=dispute.key, side=side_of(dispute, "bo"))
    assert rows(last.state)["gamma"]["norm"] == "batch"
    assert not any(item.sides for item in last.queue.items)


def test_an_upheld_rejection_can_still_be_seconded(tmp_path, apart):
    (tmp_path / "task.yaml").write_text("quorum: 2\n")
    act(apart[0], "accept", item="module:norm"), act(apart[1], "reject", item="module:norm")
    bo = Review(tmp_path, "bo")
    act(bo, "adjudicate", item=only(bo, "dispute").key, side=2)
    ada = Review(tmp_path, "ada")
    act(ada, "reject", item="module:norm")
    assert ada.queue.status(ada.item("module:norm")) == "rejected"


def test_a_late_edit_does_not_overturn_a_published_one_unseen(tmp_path):
    workspace_with(tmp_path, small_state())
    late = Review(tmp_path, "bo")
    edit(Review(tmp_path, "ada"), **correct("none"))
    accept_all(tmp_path, "ada")
    publish(tmp_path)
    edit(late, **correct("batch"))
    review = Review(tmp_path)
    assert rows(review.state)["gamma"]["norm"] == "none"
    assert [item.kind for item in review.queue.open()] == ["dispute"]
