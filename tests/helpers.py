"""What many tests need: the CLI in this process, and a small candidate."""

import contextlib
import io
from typing import NamedTuple

from spacewright.cli.app import main
from spacewright.pipeline.workspace import Workspace
from spacewright.schemas.answers import EngineRecord
from spacewright.schemas.apply import apply
from spacewright.schemas.candidate import Candidate, Ledger
from spacewright.schemas.edits import AddMethod
from spacewright.schemas.method import Cell, Method, State
from spacewright.schemas.sources import Evidence
from spacewright.schemas.space import Space


class Result(NamedTuple):
    code: int
    out: str
    err: str


def cli(*arguments):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    code = 0
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code or 0
    return Result(code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


CHOICES = {
    "stem": ["conv", "patch"],
    "mixer": ["attention", "conv", "pooling"],
    "norm": ["none", "batch", "layer"],
}
ROWS = {
    "alpha": ["conv", "conv", "batch"],
    "beta": ["patch", "attention", "layer"],
    "gamma": ["patch", "pooling", "layer"],
    "delta": ["conv", "attention", "none"],
}


def small_state(choices=CHOICES, rows=ROWS):
    """Modules in a chain, and methods whose every cell is stated."""
    modules = [
        {
            "id": name,
            "role": f"Decides the {name}.",
            "after": list(choices)[max(index - 1, 0) : index],
            "choices": [{"id": c, "definition": f"The {name} is {c}."} for c in choices[name]],
        }
        for index, name in enumerate(choices)
    ]
    methods = []
    for method, row in rows.items():
        cells = {}
        for module, choice in zip(choices, row, strict=True):
            quote = Evidence(kind="paper", file=f"{method}.pdf", page=2, text=f"We use {choice}.")
            known = Cell(status="stated", choice=choice, evidence=(quote,))
            cells[module] = Cell() if choice == "unknown" else known
        methods.append(AddMethod(method=Method(id=method, paper=f"{method}.pdf", cells=cells)))
    return apply(State(space=Space(task="Classify images.", modules=modules)), methods)


def workspace_with(folder, state=None, questions=()):
    folder.mkdir(parents=True, exist_ok=True)
    workspace = Workspace(folder)
    ledger = Ledger(engine=EngineRecord(model="embedded"), questions=tuple(questions))
    candidate = Candidate(state=state or small_state(), ledger=ledger)
    workspace.write(workspace.candidate_files(candidate))
    return workspace
