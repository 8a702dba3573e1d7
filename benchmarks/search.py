"""Recombine beside Optuna's TPE and random search on complete tables, and DAPS on and off.

Needs `pip install optuna`. Each search runs until it evaluates a design in the table's top 0.5%.
TPE has its default settings, and pays for the designs that it repeats; `new` counts only its
distinct ones. A search that has not arrived after --budget evaluations counts as that many.
"""

import argparse
import csv
import json
import math
import random
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median

from spacewright.analysis.diversity import faithfulness, mechanism_diversity, surface_diversity
from spacewright.explore.daps import changed_modules
from spacewright.explore.history import Attempt, History, Outcome
from spacewright.explore.planner import Planner
from spacewright.explore.search import explore_space
from spacewright.explore.settings import Settings
from spacewright.progress import Progress
from spacewright.schemas.method import State
from spacewright.schemas.space import Space

TOP = 0.005
GRAPHGYM_MODULES = ("l_pre", "l_mp", "l_post", "stage", "agg")
POOR_TRANSFER = {"in-loop": "AmazonComputers", "audit": "CoauthorCS", "blind": "CoauthorPhysics"}
DAPS_STEPS = 50


@dataclass
class Table:
    scores: dict[tuple[str, ...], float]
    """What the search sees. A design that is missing fails."""
    truth: dict[tuple[str, ...], float]

    def __post_init__(self):
        columns = zip(*self.scores, strict=True)
        self.modules = {f"m{i}": sorted(set(column)) for i, column in enumerate(columns)}
        modules = [{"id": name, "choices": ids} for name, ids in self.modules.items()]
        self.space = Space(modules=modules)
        bar = sorted(self.truth.values())[-math.ceil(TOP * len(self.truth))]
        self.top = {design for design, value in self.truth.items() if value >= bar}

    def score(self, coordinate):
        return self.scores.get(tuple(coordinate.values()))


def macro(path, shared_ids=True):
    """The search sees the first training, and is judged by the mean of the three."""
    rows = {
        tuple(op if shared_ids else f"{layer}-{op}" for layer, op in enumerate(design)): row
        for design, row in json.loads(path.read_bytes()).items()
    }
    scores = {design: row["test_acc"][0] for design, row in rows.items()}
    return Table(scores, {design: row["mean_acc"] for design, row in rows.items()})


def graphgym(path):
    tasks = defaultdict(dict)
    for row in csv.DictReader(path.read_text().splitlines()):
        task = row["dataset"] + "".join(f"/{row[key]}" for key in ("feature", "label") if row[key])
        tasks[task][tuple(row[module] for module in GRAPHGYM_MODULES)] = float(row["accuracy"])
    return {task: Table(scores, scores) for task, scores in tasks.items()}


def plain(path):
    rows = csv.reader(path.read_text().splitlines()[1:])
    scores = {tuple(row[:-1]): float(row[-1]) for row in rows}
    return Table(scores, scores)


def recombine(table, seed):
    """The product's planner, without the files of a run."""
    history = History(Settings(better="higher", seed=seed))
    planner = Planner(State(space=table.space), history.settings)
    while plan := planner.plan(history):
        yield tuple(plan.coordinate.values())
        score = table.score(plan.coordinate)
        outcome = Outcome(score=score, failure="missing" if score is None else "")
        history.plans[plan.step] = plan
        history.attempts[plan.step] = Attempt(
            plan=plan, outcome=outcome, coordinate=plan.coordinate
        )


def tpe(table, seed):
    import optuna

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=seed))
    while True:
        trial = study.ask()
        coordinate = {m: trial.suggest_categorical(m, ids) for m, ids in table.modules.items()}
        yield tuple(coordinate.values())
        score = table.score(coordinate)
        study.tell(trial, min(table.scores.values()) if score is None else score)


def at_random(table, seed):
    return random.Random(seed).sample(list(table.scores), len(table.scores))


def effort(search, table, seed, budget):
    """The evaluations that it took, and how many of them were distinct."""
    tried = []
    for design in search(table, seed):
        tried.append(design)
        if design in table.top or len(tried) == budget:
            break
    return len(tried), len(set(tried))


def compare(name, tables, seeds, budget):
    """The median over the seeds, averaged over the tables."""

    def typical(search):
        runs = [[effort(search, table, seed, budget) for seed in seeds] for table in tables]
        return [mean(median(run[i] for run in table) for table in runs) for i in (0, 1)]

    (ours, _), (theirs, new), (chance, _) = map(typical, (recombine, tpe, at_random))
    print(
        f"{name}: recombine {ours:.1f}, TPE {theirs:.1f} ({new:.1f} new), random {chance:.1f}; "
        f"ratio to TPE {ours / theirs:.2f}",
        flush=True,
    )


class Quiet(Progress):
    def note(self, text):
        pass


def daps_run(tiers, seed, daps):
    table = tiers["in-loop"]
    with tempfile.TemporaryDirectory() as folder:
        (space := Path(folder, "space.json")).write_text(table.space.model_dump_json())
        parts = {"reweight": True, "audit": tiers["audit"].score} if daps else {}
        flags = {"steps": DAPS_STEPS, "better": "higher", "seed": seed, "progress": Quiet()}
        history = explore_space(space, table.score, **flags, **parts).history
    best, start, steps = history.best(), history.baseline(), list(history.attempts.values())
    gains = {
        f"{name} gain": t.score(best.coordinate) - t.score(start.coordinate)
        for name, t in tiers.items()
    }
    return gains | {
        "surface diversity": surface_diversity([step.description for step in steps]),
        "mechanism diversity": mechanism_diversity(
            module for step in steps for module in changed_modules(history, step)
        ),
        "share of runs rolled back": bool(history.withdrawn()),
    }


def compare_daps(tasks, seeds):
    tiers = {tier: tasks[task] for tier, task in POOR_TRANSFER.items()}
    for daps in (False, True):
        runs = [daps_run(tiers, seed, daps) for seed in seeds]
        means = {name: mean(run[name] for run in runs) for name in runs[0]}
        for tier in ("audit", "blind"):
            ratio = faithfulness(means["in-loop gain"], means[f"{tier} gain"])
            means[f"{tier} faithfulness"] = math.nan if ratio is None else ratio
        figures = ", ".join(f"{name} {value:.4f}" for name, value in means.items())
        print(f"{'With' if daps else 'Without'} DAPS: {figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--macro", type=Path, help="nas-bench-macro_cifar10.json")
    parser.add_argument("--graphgym", type=Path, help="GraphGym's design_v2 round 2, as CSV")
    parser.add_argument("--daps", type=Path, help="the same GraphGym file")
    parser.add_argument(
        "tables", type=Path, nargs="*", help="CSV with a header: choices, then a score to maximise"
    )
    parser.add_argument("--seeds", type=int, default=50)
    parser.add_argument("--budget", type=int, default=200)
    options = parser.parse_args()
    seeds = range(options.seeds)
    if options.macro:
        compare("NAS-Bench-Macro", [macro(options.macro)], seeds, options.budget)
        # Recombine can then not tell that the layers offer the same three operations.
        apart = macro(options.macro, shared_ids=False)
        compare("NAS-Bench-Macro, each layer's ids its own", [apart], seeds, options.budget)
    if options.graphgym:
        tasks = list(graphgym(options.graphgym).values())
        compare(f"GraphGym, {len(tasks)} tasks", tasks, seeds, options.budget)
    for path in options.tables:
        compare(path.stem, [plain(path)], seeds, options.budget)
    if options.daps:
        compare_daps(graphgym(options.daps), seeds)


if __name__ == "__main__":
    main()
