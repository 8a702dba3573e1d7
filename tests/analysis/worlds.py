"""Workspaces with mapped methods, in the small space of `tests.helpers`."""

from spacewright.schemas.mapped import Mapped
from spacewright.schemas.method import Cell, Method
from spacewright.schemas.sources import Evidence, Trial
from spacewright.schemas.space import Choice
from tests.helpers import small_state, workspace_with

ALPHA, BETA = "conv conv batch", "patch attention layer"
NEAR_ALPHA, FAR = "conv conv layer", "patch conv none"
OUT = "out"


def design(name, row="", score=None, *, state=None, version="", audit=None, **trial):
    """`row` has a label per module, with ? for unknown; without one it is a row of scores."""
    cells = {}
    modules = (state or small_state()).space.modules if row and row != OUT else ()
    for module, label in zip(modules, row.split(), strict=False):
        quote = (Evidence(kind="code", file="run.py", lines=(3, 4), text=f"use({label})"),)
        if label.startswith("new:"):
            cells[module.uid] = Cell(status="stated", new=Choice(id=label[4:]), evidence=quote)
        elif label != "?":
            cells[module.uid] = Cell(
                status="stated", choice=module.choice(label).uid, evidence=quote
            )
    method = Method(id=name, score=score, cells=cells, out_of_space="A tree." * (row == OUT))
    engine = "embedded" if row else ""
    return Mapped(
        method=method, trial=Trial(**trial), engine=engine, version=version, audit=audit or {}
    )


def world(folder, *designs, state=None, task=""):
    workspace = workspace_with(folder, state)
    workspace.write(workspace.mapped_files(designs))
    if task:
        (folder / "task.yaml").write_text(task, encoding="utf-8")
    return folder


def scored_references(**scores):
    state = small_state()
    return state.but(methods={n: m.but(score=scores.get(n)) for n, m in state.methods.items()})


def full_world(folder, name="plain"):
    """Data for every figure, with `name` wherever users' text can go."""
    choices = {name: ["conv", name], "mixer": ["attention", "conv"]}
    references = {name: [name, "conv"], "beta": ["conv", "conv"], "gamma": ["conv", "attention"]}
    state = small_state(choices, references)
    state = state.but(methods={n: m.but(score=5.0 + len(n)) for n, m in state.methods.items()})
    rows = [f"{name} conv", "conv attention", "conv ?", "conv new:fourier", OUT]
    designs = [
        design(
            f"{name}-{agent}-{condition}-{step}",
            rows[step % len(rows)],
            1.0 + step,
            state=state,
            agent=agent,
            condition=condition,
            run=name,
            step=step,
            seed=step == 0,
            description=f"{name} idea {step % 3}",
            change=f"+ width = {step}",
            audit_score=step / 2,
            example_scores=(1, step % 2, 0),
            example_costs=(0.1,),
            design_cost=1,
        )
        for agent, condition in [(name, name), (name, "other"), ("second", name)]
        for step in range(11)
    ]
    designs.append(design(name, rows[0], 2, state=state))
    return world(folder, *designs, state=state, task=f"name: '{name}'\nmetric: '{name}'\n")
