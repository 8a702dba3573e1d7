import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest, rankdata

from spacewright.analysis.page import to_svgs
from spacewright.analysis.report import report
from spacewright.analysis.scores import ranks
from spacewright.pipeline.mapping import map_methods
from tests.analysis.worlds import ALPHA, NEAR_ALPHA, OUT, design, scored_references, world

TABLE = """task,better,agent,condition,score
birds,higher,human,,0.9
birds,higher,ant,with,0.9
birds,higher,ant,without,0.8
birds,higher,bee,with,0.7
birds,higher,bee,without,0.7
rain,lower,human,,0.2
rain,lower,ant,with,0.1
rain,lower,ant,without,0.3
rain,lower,bee,with,0.4
rain,lower,bee,without,0.5
"""


@pytest.mark.parametrize("through_map", [False, True])
def test_a_table_of_scores_gives_human_counts_ranks_and_pairs(tmp_path, through_map):
    path = tmp_path / "scores.csv"
    path.write_text(TABLE)
    if through_map:
        map_methods(path, space=world(tmp_path / "space"))
    found = report(tmp_path / "space" if through_map else path)
    scores = found.scores
    assert (scores.reaching_human, scores.compared_with_human) == (2, 8)
    assert [(s.contestant, s.mean_rank) for s in scores.standings] == [
        ("ant · with", 1.25),
        ("human", 1.75),
        ("ant · without", 3),
        ("bee · with", 4.25),
        ("bee · without", 4.75),
    ]
    (pair,) = scores.paired
    assert (pair.condition, pair.better, pair.worse, pair.equal) == ("with", 3, 0, 1)
    assert pair.p_value == pytest.approx(binomtest(3, 3).pvalue)
    assert scores.standings[0].mean_score is None  # accuracy and error do not average
    assert found.novelty is None
    assert "distance" in found.missing


@given(st.lists(st.integers(0, 4), min_size=1))
def test_ties_share_their_mean_rank(values):
    results = {str(place): value for place, value in enumerate(values)}
    assert list(ranks(results, "lower").values()) == list(rankdata(values))


def test_the_references_give_the_human_best_in_the_direction_of_the_task(tmp_path):
    state = scored_references(alpha=1, beta=2, gamma=3)
    designs = [design("a", ALPHA, 4), design("b", NEAR_ALPHA, 1), design("c", OUT, 9)]
    found = report(world(tmp_path, *designs, state=state, task="better: lower"))
    (task,) = found.scores.tasks
    assert (task.human_best, task.human_scores.third_quartile, task.assumed) == (1, 2.5, False)
    assert [(b.distance, b.points) for b in task.by_distance] == [
        ("0", (4,)),
        ("1", (1,)),
        ("out of space", (9,)),
    ]
    assert (task.configurations[0].best_method, found.scores.reaching_human) == ("b", 1)
    patch = next(c for c in found.spaces[0].modules[0].choices if c.id == "patch")
    assert (patch.references, patch.scores.median) == (2, 2.5)


@pytest.mark.parametrize(("better", "sign"), [("higher", 1), ("lower", -1)])
def test_one_diverged_run_does_not_set_the_scale_of_the_chart(tmp_path, better, sign):
    scores = [*range(10, 20), -40_000]
    designs = (
        design(f"m{n}", ALPHA, sign * score, better=better) for n, score in enumerate(scores)
    )
    chart = to_svgs(report(world(tmp_path, *designs)))["score-by-distance"]
    assert "10</text>" in chart
    assert "000</text>" not in chart


def test_a_direction_that_nobody_gave_is_said_to_be_assumed(tmp_path):
    assert "assumed" in report(world(tmp_path, design("a", ALPHA, 4))).readings["directions"]


def test_the_references_scores_stay_with_their_own_task(tmp_path):
    designs = [design("a", ALPHA, 4, task="birds"), design("b", ALPHA, 4, task="cars")]
    folder = world(tmp_path, *designs, state=scored_references(alpha=1), task="name: birds")
    assert [task.human_best for task in report(folder).scores.tasks] == [1, None]


def test_opposite_directions_are_never_compared(tmp_path):
    designs = [design("a", "", 4, better="higher"), design("b", "", 1, better="lower")]
    tasks = report(world(tmp_path, *designs)).scores.tasks
    assert [(t.better, t.configurations[0].score) for t in tasks] == [("higher", 4), ("lower", 1)]


def test_a_configuration_scores_the_mean_of_its_runs_best_designs(tmp_path):
    runs = [("x", "1", 5), ("x", "1", 7), ("x", "2", 9), ("x", "2", None), ("y", "1", 1)]
    designs = [design(f"m{n}", "", s, condition=c, run=r) for n, (c, r, s) in enumerate(runs)]
    seed = design("seed", "", 99, condition="x", run="1", seed=True)
    (task,) = report(world(tmp_path, *designs, seed)).scores.tasks
    assert [(c.run_bests, c.score) for c in task.configurations] == [((7, 9), 8), ((1,), 1)]
