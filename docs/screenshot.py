"""Writes docs/review.svg: the review UI on a small space whose methods and quotes are made up.

Run it as `python docs/screenshot.py`.
"""

import asyncio
import re
import tempfile
from pathlib import Path

from spacewright.pipeline.workspace import Workspace
from spacewright.review.session import Review
from spacewright.review.ui.review_app import ReviewApp
from spacewright.schemas.answers import EngineRecord
from spacewright.schemas.apply import apply
from spacewright.schemas.candidate import Candidate, Ledger
from spacewright.schemas.edits import AddMethod
from spacewright.schemas.method import Cell, Conflict, Method, State
from spacewright.schemas.sources import Evidence
from spacewright.schemas.space import Space

MODULES = {
    "decomposition": ("none", "moving-average"),
    "input-scaling": ("none", "standardize", "subtract-last"),
    "tokenization": ("patches", "points", "whole-series"),
    "time-mixing": ("attention", "convolution", "linear"),
    "channel-mixing": ("none", "attention"),
    "decoding": ("direct", "step-by-step"),
    "loss": ("absolute-error", "squared-error"),
}
DEFINITIONS = {
    "none": "The method does without this step.",
    "standardize": "Removes each window's mean and spread.",
    "subtract-last": "Subtracts each window's last value.",
}
# Each digit is the place of a choice in its module.
ROWS = {
    "alder": "0100001",
    "birch": "1012001",
    "cedar": "0120101",
    "hazel": "0212000",
    "larch": "1111111",
    "rowan": "0201001",
    "willow": "0010011",
}
SENTENCES = {
    "standardize": "Each window is scaled to zero mean and unit variance.",
    "subtract-last": "We subtract the last value and add it back afterwards.",
}
CODE = """\
mean = x.mean(dim=1, keepdim=True).detach()
spread = x.std(dim=1, keepdim=True) + 1e-5
x = (x - mean) / spread"""


def cell(method: str, module: str, choice: str) -> Cell:
    if choice == "none":
        return Cell(status="absent", searched=(module,))
    place = {"kind": "paper", "file": f"papers/{method}.pdf", "page": 4, "section": "3.1 Inputs"}
    quote = Evidence(**place, text=SENTENCES.get(choice, f"We use {choice}."))
    stated = Cell(status="stated", choice=choice, confidence=0.9, evidence=(quote,))
    if (method, module) == ("cedar", "input-scaling"):
        code = Evidence(
            kind="code", file="cedar/model.py", lines=(41, 43), section="Cedar.forward", text=CODE
        )
        says = (quote.but(text=SENTENCES["subtract-last"]),)
        return stated.but(
            evidence=(code,), conflict=Conflict(choice="subtract-last", evidence=says)
        )
    doubted = (method, module) in {("larch", "time-mixing"), ("hazel", "loss"), ("rowan", "loss")}
    return stated.but(confidence=0.4) if doubted else stated


def candidate() -> Candidate:
    modules = [
        {
            "id": name,
            "role": "Decides how a look-back window is normalised.",
            "after": list(MODULES)[max(place - 1, 0) : place],
            "choices": [{"id": c, "definition": DEFINITIONS.get(c, "")} for c in MODULES[name]],
        }
        for place, name in enumerate(MODULES)
    ]
    methods = []
    for name, row in ROWS.items():
        places = zip(MODULES, map(int, row), strict=True)
        cells = {module: cell(name, module, MODULES[module][place]) for module, place in places}
        methods.append(AddMethod(method=Method(id=name, cells=cells)))
    state = apply(State(space=Space(modules=modules)), methods)
    return Candidate(state=state, ledger=Ledger(engine=EngineRecord(model="embedded")))


async def screenshot(folder: Path) -> str:
    folder.mkdir()
    workspace = Workspace(folder)
    workspace.write(workspace.candidate_files(candidate()))
    app = ReviewApp(Review(folder, "you"))
    async with app.run_test(size=(104, 34)) as pilot:
        await pilot.press("a", "down", "down", "down")
        return app.export_screenshot(title="spacewright review forecasting")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        svg = asyncio.run(screenshot(Path(scratch) / "forecasting"))
    # The picture asks no other site for a font.
    svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)
    Path(__file__).with_name("review.svg").write_text(svg, encoding="utf-8")
