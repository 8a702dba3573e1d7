import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacewright.errors import EditError
from spacewright.review.actions import Change, Step
from spacewright.review.queue import Queue
from spacewright.review.session import Review
from spacewright.schemas.decisions import Log
from spacewright.schemas.replay import replay
from tests.helpers import workspace_with
from tests.review.steps import doubtful_state, rows
from tests.strategies import edits_of


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return workspace_with(tmp_path_factory.mktemp("space"), doubtful_state()).root


def edit_at_random(review, data, most):
    states = [review.state]
    for _ in range(data.draw(st.integers(1, most))):
        try:
            review.do(Change(edits=(data.draw(edits_of(review.state)),)))
        except EditError:
            assert review.state is states[-1]
        else:
            states.append(review.state)
    return states


def assert_valid(state):
    state.space.check()
    for method in state.methods.values():
        assert set(method.cells) <= {module.uid for module in state.space.modules}
    assert all(len(row) == len(state.space.modules) for row in rows(state).values())


def standing(queue):
    return {item.key: queue.status(item) for item in queue.items}


@settings(max_examples=40)
@given(data=st.data())
def test_edits_leave_a_valid_space_and_undo_restores_it_exactly(folder, data):
    review = Review(folder, "ada", dry_run=True)
    at_first = standing(review.queue)
    states = edit_at_random(review, data, 8)
    for state in states:
        assert_valid(state)
    queue = review.queue
    replayed = replay(queue.candidate.state, list(queue.log))
    assert replayed.state == review.state
    assert standing(Queue(queue.candidate, queue.log, replayed, 1)) == standing(queue)
    for state in reversed(states[:-1]):
        review.do(Step(action="undo"))
        assert review.state == state
    assert standing(review.queue) == at_first
    for state in states[1:]:
        review.do(Step(action="redo"))
        assert review.state == state


@settings(max_examples=40)
@given(data=st.data())
def test_any_merge_is_valid_and_the_same_in_every_clone(folder, data):
    reviews = [Review(folder, name, dry_run=True) for name in ("ada", "bo")]
    for review in reviews:
        edit_at_random(review, data, 4)
    decisions = [decision for review in reviews for decision in review.queue.log]
    candidate = reviews[0].queue.candidate
    merged = replay(candidate.state, decisions)
    assert_valid(merged.state)
    assert replay(candidate.state, data.draw(st.permutations(decisions))) == merged
    # No edit is lost: each is applied, or is in the queue for a person.
    held = [d for group in merged.clashes for d in group] + [d for d, _ in merged.failed]
    for decision in decisions:
        assert decision in held or all(edit in merged.edits for edit in decision.edits)
    kinds = [item.kind for item in Queue(candidate, Log(decisions), merged, 1).open()]
    assert kinds.count("failed") == len(merged.failed)
    assert kinds.count("dispute") >= len(merged.clashes)
