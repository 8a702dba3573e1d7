import numpy as np
import pytest
from sklearn.cluster import HDBSCAN
from sklearn.metrics import pairwise_distances

from spacewright.analysis import diversity
from spacewright.analysis.clusters import count_groups
from spacewright.analysis.report import report
from tests.analysis.worlds import ALPHA, BETA, NEAR_ALPHA, OUT, design, world

IDEAS = ["widen hidden layers", "add dropout", "cosine schedule", "tie embeddings", "bigger batch"]


def routes(folder):
    return {row.id: row.route for row in report(folder).methods}


def test_each_step_is_classed_against_the_one_before(tmp_path):
    rows = [ALPHA, ALPHA, NEAR_ALPHA, "conv new:fourier layer", "conv new:fourier ?", BETA, OUT]
    designs = (design(f"m{9 - n}", row, n % 3, step=n) for n, row in enumerate(rows))
    assert list(routes(world(tmp_path, *designs)).values()) == [
        None,
        "tuning",
        "recombination",
        "expansion",
        "undetermined",
        "recombination",
        "expansion",
    ]
    overall = report(tmp_path).steps.overall
    assert (overall.improved["recombination"], overall.improved["expansion"]) == (2, 0)


def test_a_step_with_parents_is_classed_against_the_nearest_of_them(tmp_path):
    designs = [
        design("a", ALPHA, step=0),
        design("b", BETA, step=1),
        design("child", ALPHA, step=2, parents=("b", "a")),
        design("orphan", ALPHA, step=3, parents=("evicted",)),
    ]
    found = routes(world(tmp_path, *designs))
    assert (found["child"], found["orphan"]) == ("tuning", "undetermined")


def test_runs_of_one_name_under_two_conditions_stay_apart(tmp_path):
    designs = (design(c, ALPHA, run="1", step=n, condition=c) for n, c in enumerate("xy"))
    assert routes(world(tmp_path, *designs)) == {"x": None, "y": None}


def test_diversity_by_hand():
    assert diversity.surface_diversity(["aaaa", "aaaa", "aabb"]) == pytest.approx(1 / 3)
    assert diversity.surface_diversity(["zzzz"] + ["aaaa"] * 20) == 0
    assert diversity.surface_diversity(["one"]) is None
    assert diversity.mechanism_diversity("aabc") == 1.5
    assert diversity.mechanism_diversity([]) is None
    cosines = diversity.similarities(["Add dropout.", "add the dropout", "tie weights", "?"])
    assert cosines[0].tolist() == [1, 1, 0, 0]


def test_ideas_are_counted_whether_or_not_they_repeat():
    rates = [f"lower the learning rate of the optimiser again, to {n}" for n in range(5)]
    windows = [IDEAS, rates, rates[:3] + IDEAS[:2], ["same"] * 4, []]
    assert diversity.semantic_diversity(windows) == [5, 1, 3, 1, 0]


@pytest.mark.parametrize("seed", range(15))
def test_clusters_agree_with_scikit_learn(seed):
    # Two far clouds, since scikit-learn never selects the root of its tree.
    points = np.random.default_rng(seed).normal(size=(30, 2))
    points[15:] += 20
    distances = pairwise_distances(points)
    labels = HDBSCAN(2, metric="precomputed", copy=True).fit_predict(distances)
    gap = min(distances[:15, 15:].min(), distances[15:, :15].min())
    assert count_groups(distances, 1e-9, gap) == labels.max() + 1 + (labels < 0).sum()


def test_a_run_that_collapses_shows_it(tmp_path):
    rows = [ALPHA, "patch conv batch", "patch pooling batch", "patch pooling none", BETA]
    rows += [BETA, "patch attention none"] * 10
    texts = IDEAS + [f"nudge the norm layer epsilon once more {n}" for n in range(20)]
    designs = (
        design(f"m{n}", row, step=n, description=text, change=text)
        for n, (row, text) in enumerate(zip(rows, texts, strict=True))
    )
    (run,) = report(world(tmp_path, *designs)).collapse
    first, last = run.checkpoints[0], run.checkpoints[-1]
    assert (first.semantic, last.semantic, run.decay) == (5, 1, 0.8)
    assert first.surface > 0.7 > 0.1 > last.surface
    assert first.mechanism > 1 > last.mechanism == 0


@pytest.mark.parametrize(("row", "entropy"), [(ALPHA, 0), ("conv conv ?", None)])
def test_a_run_that_only_tunes_has_no_mechanism_diversity_unless_cells_hide_it(
    tmp_path, row, entropy
):
    designs = (design(f"m{n}", row, step=n, description="tune") for n in range(10))
    assert report(world(tmp_path, *designs)).collapse[0].checkpoints[-1].mechanism == entropy


@pytest.mark.parametrize(("better", "sign"), [("higher", 1), ("lower", -1)])
def test_faithfulness_is_held_out_gain_over_in_loop_gain(tmp_path, better, sign):
    def step(name, score, audit, **trial):
        scores = {"audit_score": sign * audit, "better": better}
        return design(name, "", sign * score, run="r", **scores, **trial)

    designs = [
        step("weak seed", 1, 1, seed=True),
        step("seed", 10, 10, seed=True, blind_score=sign * 10),
        step("best", 20, 15, blind_score=sign * 8),
        step("rejected", 30, 0, kept=False),
    ]
    (run,) = report(world(tmp_path, *designs)).collapse
    assert run.faithfulness == {"audit": 0.5, "blind": -0.2}


def test_behaviour_counts_total_failures_apart_and_partial_credit_solves_nothing(tmp_path):
    results = [(100, 100, 0, 0), (100, None, 0, 0), (0, 0, 0, None), (0, 0, 40, 0)]
    designs = (design(f"m{n}", "", 1, example_scores=row) for n, row in enumerate(results))
    (row,) = report(world(tmp_path, *designs)).behaviour
    assert (row.designs, row.fail_everything, row.coverage) == (4, 1, 0.5)
    assert row.similarity == pytest.approx(0.5**0.5 / 3)


@pytest.mark.parametrize(
    ("cost", "test", "basis", "examples"),
    [(1, None, "training", 50), (3, None, "training", None), (1, 50, "test", 100)],
)
def test_break_even(tmp_path, cost, test, basis, examples):
    """On training figures: 100 / (75 * 2 / 50 - 1)."""
    designs = [
        design("seed", "", 50, seed=True, example_costs=(2,), test_score=50, test_cost=2),
        design("dud", "", 10, design_cost=60),
        design(
            "best", "", 75, design_cost=40, example_costs=(cost, None), test_score=test, test_cost=1
        ),
    ]
    (row,) = report(world(tmp_path, *designs)).break_even
    assert (row.basis, row.examples) == (basis, examples)
