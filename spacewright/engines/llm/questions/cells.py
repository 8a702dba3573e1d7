"""A model's answer about one method's cells: its form, its rules, and the cells that it makes."""

from collections.abc import Sequence
from typing import Literal

from spacewright.engines.llm.passages.search import names_of
from spacewright.engines.llm.questions.interview import Citable, Reply, cited, reject
from spacewright.schemas.base import slug
from spacewright.schemas.method import NEW, Cell, Conflict
from spacewright.schemas.space import NONE, UNKNOWN, Choice, Module, check_id

CONFIDENCE = {"high": 0.95, "medium": 0.7, "low": 0.45}


class CellReply(Reply):
    module: str
    reason: str = ""
    evidence: list[str] = []
    status: Literal["stated", "inherited", "absent", "unknown"]
    choice: str = ""
    new_definition: str = ""
    runner_up: str = ""
    also_used: bool = False
    confidence: Literal["high", "medium", "low"] = "medium"
    search: list[str] = []
    paper_choice: str = ""
    paper_evidence: list[str] = []


class CellsReply(Reply):
    name: str = ""
    base: str = ""
    base_evidence: list[str] = []
    out_of_space: str = ""
    cells: list[CellReply]


def read_cells(reply: CellsReply, modules: Sequence[Module], citable: Citable) -> dict[str, Cell]:
    """A cell for each module, by uid, or a ValueError that names all that is wrong."""
    if reply.out_of_space:
        return {module.uid: Cell(reason=reply.out_of_space) for module in modules}
    cells, problems = {}, []
    for module in modules:
        answers = [item for item in reply.cells if item.module == module.id] or [
            item for item in reply.cells if slug(item.module) == slug(module.id)
        ]
        try:
            if len(answers) != 1:
                raise ValueError(f"give exactly one cell, not {len(answers)}")
            cells[module.uid] = _cell(answers[0], module, reply, citable)
        except ValueError as error:
            problems.append(f"{module.id}: {error}")
    reject(problems)
    return cells


def find_choice(module: Module, name: str) -> Choice | None:
    """Models change letter case, and write `_` for `-`."""
    alike = (choice for choice in module.choices if slug(choice.id) == slug(name))
    return module.find(name) or next(alike, None) if name else None


def _cell(item: CellReply, module: Module, reply: CellsReply, citable: Citable) -> Cell:
    name = item.choice.removeprefix(NEW)
    choice, runner_up = find_choice(module, name), find_choice(module, item.runner_up)
    searched = tuple(dict.fromkeys(filter(None, [*item.search, *names_of(module)])))
    cell = Cell(
        confidence=CONFIDENCE[item.confidence],
        reason=item.reason,
        evidence=cited(item.evidence, citable),
        runner_up=runner_up.uid if runner_up and runner_up != choice else None,
    )
    if item.status == "unknown" or slug(name) == UNKNOWN:
        guess = choice.uid if choice else cell.runner_up
        return cell.but(confidence=0.0, searched=searched, runner_up=guess)

    if slug(name) == NONE or (item.status == "absent" and not name):
        choice = find_choice(module, NONE)
        cell = cell.but(status="absent", choice=choice.uid if choice else None, searched=searched)
        return cell.but(conflict=_conflict(item, module, NONE, citable))

    if item.status == "absent":
        raise ValueError(f"an absent cell has the choice none; for {name}, say stated and cite")
    if not choice and not (slug(name) and item.new_definition):
        listed = ", ".join(choice.id for choice in module.choices)
        raise ValueError(f"{name!r} is not one of {listed}; a new choice needs a new_definition")
    inherited = item.status == "inherited" and bool(reply.base)
    evidence = cell.evidence or (cited(reply.base_evidence, citable) if inherited else ())
    if not evidence:
        raise ValueError("cite what shows this choice, or say unknown")
    return cell.but(
        status="inherited" if inherited else "stated",
        base=reply.base if inherited else "",
        choice=choice.uid if choice else None,
        new=None if choice else Choice(id=check_id(slug(name)), definition=item.new_definition),
        evidence=evidence,
        also_used=item.also_used and cell.runner_up is not None,
        conflict=_conflict(item, module, name, citable),
    )


def _conflict(item: CellReply, module: Module, chosen: str, citable: Citable) -> Conflict | None:
    """Code overrides the paper only where the answer points at code that shows something."""
    kinds = {evidence.kind for group in citable.values() for evidence in group}
    if kinds != {"paper", "code"} or slug(item.paper_choice) in ("", UNKNOWN, slug(chosen)):
        return None
    if not any(evidence.kind == "code" for evidence in cited(item.evidence, citable)):
        raise ValueError("cite the code that contradicts the paper, or take the paper's choice")
    paper = tuple(e for e in cited(item.paper_evidence, citable) if e.kind == "paper")
    if not paper and slug(item.paper_choice) != NONE:
        raise ValueError("cite the paper in paper_evidence, or leave paper_choice empty")
    choice = find_choice(module, item.paper_choice)
    return Conflict(choice=choice.uid if choice else item.paper_choice, evidence=paper)
