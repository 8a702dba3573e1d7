"""A candidate with one of each kind of doubt, and short ways to act on it."""

import json

from spacewright.review.scripting import parse_actions
from spacewright.review.session import Review
from spacewright.schemas.apply import apply
from spacewright.schemas.edits import SetCell
from spacewright.schemas.method import Conflict
from spacewright.schemas.sources import Evidence
from tests.helpers import small_state

PAPER_SAYS = Evidence(kind="paper", file="beta.pdf", page=3, text="We normalise each batch.")


def with_cell(state, method, module, **changes):
    cell = state.methods[method].cell(state.space.module(module)).but(**changes)
    return apply(state, [SetCell(method=method, module=module, cell=cell)])


def doubtful_state():
    state = with_cell(small_state(), "alpha", "mixer", confidence=0.4, runner_up="pooling")
    return with_cell(
        state, "beta", "norm", conflict=Conflict(choice="batch", evidence=(PAPER_SAYS,))
    )


def act(review, action, **fields):
    return review.do(*parse_actions(json.dumps({"action": action, **fields})))


def edit(review, op, **fields):
    return act(review, "edit", edits=[{"op": op, **fields}])


def open_keys(review):
    return [item.key for item in review.queue.open()]


def only(review, kind):
    (item,) = [item for item in review.queue.open() if item.kind == kind]
    return item


def rows(state):
    return {name: method.coordinate(state.space) for name, method in state.methods.items()}


def accept_each(folder, reviewer):
    review = Review(folder, reviewer)
    for item in review.queue.open():
        act(review, "accept", item=item.key)
    return review


def rebuild(workspace, state):
    workspace.write(workspace.candidate_files(workspace.candidate().but(state=state)))
