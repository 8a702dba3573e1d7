from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacewright.analysis.breadth import distinct
from spacewright.analysis.nearest import distances_without_each, nearest_of_each
from spacewright.analysis.report import report
from spacewright.analysis.shares import share
from spacewright.analysis.study import Entry, Ground
from spacewright.analysis.wording import percent
from spacewright.schemas.distance import nearest
from spacewright.schemas.task import Task
from tests.analysis.worlds import ALPHA, BETA, FAR, NEAR_ALPHA, OUT, design, world
from tests.helpers import small_state

MODULES = "abc"
inside = st.tuples(*[st.sampled_from(["x", "y", "new:z", "unknown"])] * 3)
rows = inside | st.just(("out-of-space",) * 3)


def by_definition(row, references, modules=MODULES):
    def coordinate(labels):
        return {m: label for m, label in zip(MODULES, labels, strict=True) if m in modules}

    return nearest(coordinate(row), {name: coordinate(r) for name, r in references.items()})


def bounds(share):
    return pytest.approx((share.low, share.high))


@given(st.lists(rows, max_size=8), st.dictionaries(st.sampled_from("pqrst"), rows))
def test_the_vectorised_nearest_is_the_defined_one(methods, references):
    expected = [by_definition(row, references) for row in methods]
    assert nearest_of_each(methods, references, MODULES) == expected


@given(st.lists(inside, min_size=1), st.dictionaries(st.sampled_from("pqr"), inside, min_size=1))
def test_leaving_a_module_out_is_measuring_without_it(methods, references):
    found = distances_without_each(methods, references)
    for (index, module), (place, row) in product(enumerate(MODULES), enumerate(methods)):
        expected = by_definition(row, references, MODULES.replace(module, "")).distance
        assert tuple(found[:, index, place]) == expected


def test_many_methods_are_compared_in_parts_with_the_same_result():
    labels = np.random.default_rng(0).choice([*"stuvwxyz0123456789", "unknown"], (4500, 3)).tolist()
    methods = list(map(tuple, labels[500:]))
    references = {f"r{n}": tuple(row) for n, row in enumerate(labels[:500])}
    found = nearest_of_each(methods, references, MODULES)
    assert found[::400] == [by_definition(row, references) for row in methods[::400]]


def test_shares_are_bounds_and_leave_out_seeds_humans_and_bare_scores(tmp_path):
    labels = [ALPHA, NEAR_ALPHA, "conv conv ?", "patch new:fourier none", OUT]
    others = [design("s", ALPHA, seed=True), design("h", ALPHA, agent="Human"), design("r", "", 1)]
    folder = world(tmp_path, *(design(f"m{n}", row) for n, row in enumerate(labels)), *others)
    overall = report(folder).novelty.overall
    assert bounds(overall.at_zero) == (1 / 5, 2 / 5)
    assert bounds(overall.within_one) == (3 / 5, 3 / 5)
    assert bounds(overall.out_of_space) == (1 / 5, 1 / 5)
    assert bounds(overall.seen_choices) == (10 / 12, 11 / 12)
    assert list(overall.at_least.values()) == [2, 1, 1, 0, 0, 1]
    assert list(overall.at_most.values()) == [1, 2, 1, 0, 0, 1]


def test_workspaces_are_tasks_even_with_one_name(tmp_path):
    first = world(tmp_path / "a" / "space", design("m", ALPHA, agent="ant"))
    second = world(tmp_path / "b" / "space", design("m", FAR, agent="bee"))
    novelty = report(first, second, first).novelty
    assert [(g.group, g.at_zero.low) for g in novelty.by_task] == [("space", 1), ("space-2", 0)]
    assert [(g.group, g.at_zero.low) for g in novelty.by_agent] == [("ant", 1), ("bee", 0)]


def test_the_module_that_the_result_rests_on_comes_first(tmp_path):
    folder = world(tmp_path, design("a", NEAR_ALPHA), design("b", BETA), design("c", OUT))
    (space,) = report(folder).novelty.sensitivity
    assert bounds(space.whole.at_zero) == (1 / 3, 1 / 3)
    assert (space.without[0].module, space.without[0].at_zero.low) == ("norm", 2 / 3)


def test_a_space_that_cannot_tell_its_references_apart_is_called_out(tmp_path):
    alike = small_state(rows=dict.fromkeys("abc", ALPHA.split()))
    assert (
        "3 references at 1 coordinate"
        in report(world(tmp_path, state=alike)).readings["coarseness"]
    )
    assert "coarseness" not in report(world(tmp_path)).readings


def test_the_bootstrap_resamples_whole_runs():
    marks = np.repeat([1, 0] * 3, 100)
    by_run = share(np.repeat(range(6), 100), marks, marks, 1).interval
    singly = share(np.arange(600), marks, marks, 1).interval
    assert by_run == pytest.approx((1 / 6, 5 / 6))
    assert singly == pytest.approx((0.46, 0.54), abs=0.005)


@pytest.mark.parametrize("marks", [[1, 0, 1], [0] * 20], ids=["few runs", "all alike"])
def test_a_bootstrap_that_can_say_nothing_gives_no_interval(marks):
    assert share(np.arange(len(marks)), marks, marks, 1).interval is None


def test_rounding_never_makes_some_none():
    texts = [percent(value) for value in (0, 0.0001, 0.453, 0.5, 0.9999, 1)]
    assert texts == ["0%", "0.01%", "45.3%", "50%", "99.99%", "100%"]


@given(st.lists(st.tuples(*[st.sampled_from(["x", "y", "unknown"])] * 2), min_size=1, max_size=4))
def test_distinct_coordinates_lie_within_their_bounds_however_unknowns_turn_out(methods):
    ground = Ground(Task())
    low, high = distinct([Entry("m", ground, labels=row) for row in methods])
    fillings = [list(product(*("xyz" if c == "unknown" else c for c in row))) for row in methods]
    counts = {len(set(truth)) for truth in product(*fillings)}
    assert 1 <= low <= min(counts) <= max(counts) <= high


def test_concentration_counts_out_of_space_as_other(tmp_path):
    labels = [ALPHA] * 4 + [BETA, NEAR_ALPHA, FAR, "conv conv none", "conv pooling none", OUT]
    designs = (design(f"m{n}", row, run=f"r{n % 2}") for n, row in enumerate(labels))
    breadth = report(world(tmp_path, *designs)).breadth
    assert breadth.mean_concentration == (0.8, 0.8)
    assert breadth.concentration[0].most_visited[0].nearest == ("alpha",)
    assert [run.distinct for run in breadth.runs] == [(4, 4), (3, 3)]


def test_untried_combinations_are_one_change_from_a_method_and_nobody_has_them(tmp_path):
    found = report(world(tmp_path, design("best", NEAR_ALPHA, 9), design("worse", FAR, 1)))
    known = {m.id: m.labels for m in (*found.methods, *found.spaces[0].references)}
    offered = [tuple(idea.coordinate.values()) for idea in found.untried]
    assert found.untried[0].base == "best"
    assert len(set(offered)) == len(offered) > 2
    for idea, row in zip(found.untried, offered, strict=True):
        assert row not in known.values()
        assert sum(a != b for a, b in zip(row, known[idea.base], strict=True)) == 1
