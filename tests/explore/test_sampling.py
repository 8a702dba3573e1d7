import numpy as np
import pytest

from spacewright.explore.context import sample
from spacewright.explore.daps import module_weights
from spacewright.explore.history import Attempt, History, Plan
from spacewright.explore.planner import Planner
from spacewright.explore.scores import read_value
from spacewright.explore.settings import Settings
from tests.helpers import small_state


def record(history, plan, score, coordinate=None):
    history.plans[plan.step] = plan
    history.attempts[plan.step] = Attempt(
        plan=plan, outcome=read_value(score), coordinate=coordinate or plan.coordinate
    )


def searched(state, score, steps, **settings):
    history = History(Settings(better="higher", **settings))
    planner = Planner(state, history.settings)
    for _ in range(steps):
        plan = planner.plan(history)
        record(history, plan, score(plan.coordinate))
    return history


def grid(modules, choices, rows=None):
    ids = {f"m{m}": [f"m{m}c{c}" for c in range(choices)] for m in range(modules)}
    return small_state(ids, rows or {})


def level(coordinate):
    return sum(int(choice[-1]) for choice in coordinate.values())


def test_a_space_far_too_large_to_list_is_climbed():
    # 4**15 coordinates. One drawn at random reaches 42 once in a million times.
    assert searched(grid(15, 4), level, 70).best().score >= 42


def test_failures_are_steered_away_from():
    history = searched(grid(6, 3), lambda c: None if c["m0"] == "m0c2" else level(c), 25)
    assert sum(attempt.score is None for attempt in history.attempts.values()) <= 4
    assert history.best().score == 11


def test_references_guide_by_their_order_despite_scale_and_unknown_cells():
    cells = np.random.default_rng(0).integers(4, size=(40, 8))
    rows = {f"r{i}": [f"m{m}c{c}" for m, c in enumerate(row)] for i, row in enumerate(cells)}
    for index, row in enumerate(rows.values()):
        row[index % 8] = "unknown"
    state = grid(8, 4, rows)

    def scored(scale):
        methods = {
            f"r{i}": state.methods[f"r{i}"].but(score=scale(sum(row)))
            for i, row in enumerate(cells)
        }
        return searched(state.but(methods=methods), level, 6)

    informed, rescaled = scored(float), scored(lambda total: 1000.0 * total - 7)
    assert informed.attempts == rescaled.attempts
    assert informed.best().score >= 22 > searched(grid(8, 4), level, 6).best().score


def test_reweighting_favours_neglected_modules():
    history = History(Settings(better="higher"))
    record(history, Plan(step=1), 1, {"a": "0", "b": "0"})
    for step in (2, 3, 4):
        record(history, Plan(step=step, parent=1), 1, {"a": str(step), "b": "0"})
    assert module_weights(history, ["a", "b"]) == pytest.approx({"a": 5 / 4, "b": 5})


@pytest.mark.parametrize(
    ("sampler", "steps"),
    [("greedy", [2, 3, 1]), ("ucb1", [4, 1, 3]), ("cumulative", [2, 3, 1, 4, 5])],
)
def test_samplers_order_their_steps(sampler, steps):
    assert shown(sampler, 0) == steps


def test_drawing_samplers_draw_from_their_pools():
    assert {step for seed in range(9) for step in shown("random", seed)} == {1, 2, 3, 4}
    assert {step for seed in range(9) for step in shown("map-elites", seed)} == {2, 4}


def shown(sampler, seed):
    history = History(Settings(better="lower", proposer="code", sampler=sampler))
    steps = [
        (2.0, "x", ()),
        (1.0, "x", (1,)),
        (1.1, "x", (2,)),
        (9.0, "y", (2, 3)),
        (None, "z", (2, 3)),
    ]
    for step, (score, choice, saw) in enumerate(steps, 1):
        record(history, Plan(step=step, shown=saw), score, {"m": choice})
    return [attempt.step for attempt in sample(history, np.random.default_rng(seed))]
