"""What reviewers vouch for: one hash for each module's structure and one for each cell.

A decision lists the claims that its reviewer saw. Whatever changes gets a new claim, which nobody
has vouched for yet, so it alone comes back. A claim is the same whichever item showed it.
"""

import hashlib
from dataclasses import dataclass
from typing import Literal

from spacewright.schemas.base import digest
from spacewright.schemas.method import Cell, Method, State
from spacewright.schemas.space import UNKNOWN, Module

DOUBTFUL_BELOW = 0.6

Concern = Literal["open", "correction", "conflict", "unplaced", "doubt"]


def concern(cell: Cell | None) -> Concern | None:
    """Why a cell is not accepted along with its module. An unknown cell claims nothing."""
    if cell is None:
        return "open"
    if cell.new:
        return "unplaced"
    if cell.status == "reviewer":
        return "correction"
    if cell.conflict:
        return "conflict"
    if cell.choice and (cell.confidence < DOUBTFUL_BELOW or cell.also_used):
        return "doubt"
    return None


def cell_claim(method: str, module: str, cell: Cell | None) -> str:
    parts = [method, module, concern(cell) or ""]
    if cell:
        answer = cell.new.id if cell.new else cell.choice or ""
        parts += [cell.status, answer, cell.conflict.choice if cell.conflict else ""]
        parts += [quote.text for quote in cell.evidence]
    # Not `digest`, whose JSON would double the time that a large space takes to open.
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:12]


def method_claim(method: Method) -> str:
    return digest("method", method.first_id, method.out_of_space)


@dataclass(frozen=True)
class Column:
    """A module and its cells, each by method id."""

    module: Module
    cells: dict[str, Cell | None]
    structure: str
    claims: dict[str, str]
    concerns: dict[str, Concern]
    plain: tuple[str, ...]
    """The claims of the cells that are accepted along with the module."""
    answers: list[str | None]
    """In the order of `cells`; None where one is open."""


def columns(state: State, before: dict[str, Column]) -> dict[str, Column]:
    """By module uid. Those of `before` that still hold are reused, so an edit costs little."""
    rows = [
        (method.id, method.cells) for method in state.methods.values() if not method.out_of_space
    ]
    first_ids = {method.id: method.first_id for method in state.methods.values()}
    result = {}
    for module in state.space.modules:
        uid = module.uid
        cells = {name: row.get(uid) for name, row in rows}
        old = before.get(uid)
        unchanged = old and old.module == module and old.cells == cells
        result[uid] = old if old and unchanged else _column(module, cells, first_ids, old)
    return result


def _column(
    module: Module, cells: dict[str, Cell | None], first_ids: dict[str, str], old: Column | None
) -> Column:
    claims = {
        name: old.claims[name]
        if old and cell and old.cells.get(name) is cell
        else cell_claim(first_ids[name], module.uid, cell)
        for name, cell in cells.items()
    }
    answers = [(c.new.id if c.new else c.choice or UNKNOWN) if c else None for c in cells.values()]
    concerns = {name: found for name, cell in cells.items() if (found := concern(cell))}
    plain = tuple(claim for name, claim in claims.items() if name not in concerns)
    ordered = module.but(choices=tuple(sorted(module.choices, key=lambda choice: choice.uid)))
    return Column(module, cells, digest(ordered), claims, concerns, plain, answers)
