import json
import subprocess

import pytest

from spacewright.errors import SpacewrightError
from spacewright.pipeline.discover import discover
from spacewright.pipeline.scope import sources_of
from spacewright.pipeline.workspace import Workspace


def dump(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value))
    return path


def design(name, generation, median, **more):
    fitness = f"95% Bootstrap Confidence Interval: (1.0%, 2.0%), Median: {median}%"
    code = f"def forward(self, task):\n    return {median}\n"
    return {"thought": {"idea": name}, "name": name, "code": code} | {
        "generation": generation,
        "fitness": fitness,
        **more,
    }


def test_adas_runs_in_a_study_with_their_costs_and_tests(tmp_path):
    folder = tmp_path / "sums" / "parallel"
    designs = [design("Ask", "initial", 40), design("Ask", 2, 55.5, cost_list=[0.5, None])]
    dump(folder / "run1_run_archive.json", designs)
    tested = design("Ask", 2, 55.5, test_fitness="Median: 50.0%", test_cost_list=[1, 3])
    dump(folder / "run1_run_archive_evaluate.json", [tested])
    (folder / "run1_generation_costs.jsonl").write_text('{"generation": 2, "sampling": 0.25}\n')
    seed, made = discover(tmp_path)
    assert (seed.id, seed.score, seed.trial.seed) == ("sums/parallel/run1/000-ask", 40, True)
    trial = made.trial
    assert (made.score, trial.task, trial.condition) == (55.5, "sums", "parallel")
    assert (trial.design_cost, trial.test_score, trial.test_cost) == (0.75, 50, 2)
    assert trial.change == "-    return 40\n+    return 55.5"
    assert sources_of(Workspace(tmp_path)) == [seed]


def test_openevolve_merges_checkpoints_without_migrants_or_nested_runs(tmp_path):
    def program(checkpoint, name, step, parent, metrics, **metadata):
        record = {"id": name, "code": f"x = {step}", "iteration_found": step, "parent_id": parent}
        path = tmp_path / "checkpoints" / checkpoint / "programs" / f"{name}.json"
        dump(path, record | {"metrics": metrics, "metadata": metadata})

    program("checkpoint_1", "a", 0, None, {"speed": 1, "size": 2, "note": "x"})
    program("checkpoint_2", "a", 0, None, {"speed": 1, "size": 2, "note": "x"})
    program("checkpoint_2", "copy", 0, "a", {}, migrant=True)
    program("checkpoint_2", "b", 1, "copy", {"combined_score": 0.5, "speed": 9})
    program("checkpoint_2", "c", 2, "gone", {"combined_score": float("-inf")})
    program("checkpoint_2/out/checkpoints/checkpoint_9", "stray", 9, None, {})
    steps = discover(tmp_path)
    assert [step.score for step in steps] == [1.5, 0.5, None]
    assert steps[1].trial.parents == (steps[0].id,)


def test_a_journal_gives_direction_and_parents_and_skips_an_empty_root(tmp_path):
    nodes = [
        {"id": "root", "step": 0, "code": ""},
        {"id": "b", "step": 2, "code": "y", "metric": {"value": 0.3, "maximize": False}},
        {"id": "a", "step": 1, "code": "x", "is_buggy": True, "metric": {"value": None}},
    ]
    journal = {"nodes": nodes, "node2parent": {"a": "root", "b": "a"}}
    buggy, mended = discover(dump(tmp_path / "trial" / "journal.json", journal))
    assert (buggy.id, buggy.score, buggy.trial.parents) == ("trial/001-a", None, ())
    assert (mended.score, mended.trial.better, mended.trial.agent) == (0.3, "lower", "MLEvolve")
    assert mended.trial.parents == (buggy.id,)


def test_asi_evolve_is_ordered_by_number_beside_other_methods(tmp_path):
    nodes = {n: {"code": f"x = {n}", "score": n / 10, "parent": [2, 7]} for n in (10, 2)}
    dump(tmp_path / "exp" / "database_data" / "nodes.json", {"nodes": nodes})
    (tmp_path / "exp" / "evaluate.py").write_text("print(1)")
    (tmp_path / "mine.py").write_text("print(2)")
    found = discover(tmp_path)
    assert [(s.id, s.score) for s in found] == [("mine", None), ("exp/002", 0.2), ("exp/010", 1)]


def test_autoresearch_takes_code_from_git_and_descriptions_where_it_is_gone(tmp_path):
    def git(*words):
        return subprocess.check_output(["git", "-C", tmp_path, *words], text=True).strip()

    git("init", "-q")
    for depth in (8, 9):
        (tmp_path / "train.py").write_text(f"depth = {depth}\n")
        git("add", "train.py")
        git("commit", "-qm", "Try")
    rows = [
        "commit\tval_bpb\tmemory_gb\tstatus\tdescription",
        "baseline\t1.0\t4\tkeep\tbaseline",
        f"{git('rev-parse', '--short', 'HEAD')}\t0.9\t4\tkeep\tdeeper",
        'abcdef0\t0.95\t4\tdiscard\t"wider" heads',
        "--output=x\t0.000000\t0\tcrash\ttoo large",
    ]
    (tmp_path / "results.tsv").write_text("\n".join(rows))
    steps = discover(tmp_path)
    assert steps == discover(tmp_path / "results.tsv")
    assert [step.score for step in steps] == [1.0, 0.9, 0.95, None]
    assert [step.inline_code for step in steps] == ["depth = 8\n", "depth = 9\n", "", ""]
    assert (steps[2].inline_paper, steps[3].trial.parents) == ('"wider" heads', (steps[1].id,))


def test_a_cut_off_run_names_the_cause(tmp_path):
    path = tmp_path / "run.json"
    path.write_text(json.dumps([design("Ask", 1, 5)])[:-9])
    with pytest.raises(SpacewrightError, match=r"a run of ADAS.*copy it again"):
        discover(path)
