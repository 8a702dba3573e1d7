"""Changes that someone typed into the candidate's files, as questions for review."""

from pathlib import Path

from spacewright.errors import SpacewrightError
from spacewright.files import read_text
from spacewright.parsing import line_of, parse_shape
from spacewright.schemas.answers import Question
from spacewright.schemas.candidate import MethodFile
from spacewright.schemas.draft import fit
from spacewright.schemas.edits import SetCell
from spacewright.schemas.method import Cell, Method, State
from spacewright.schemas.space import UNKNOWN, Space


def space_edits(built: Space, edited: Space) -> list[Question]:
    if edited == built:
        return []
    from spacewright.schemas.diff import diff

    edits = tuple(diff(State(space=built), State(space=edited.but(version=built.version))))
    text = "candidate/space.yaml was edited by hand."
    return [Question(kind="hand-edit", text=text, edits=edits)] if edits else []


def method_as_built(path: Path, built: Space, edited: Space) -> tuple[Method, list[Question]]:
    """The method in the file at `path` without its hand edits, and a question for each of them."""
    text = read_text(path)
    stored = parse_shape(text, MethodFile, str(path))
    method, cells, questions = stored.method, {}, []
    for name, cell in method.cells.items():
        was = stored.as_built.get(name)
        module = built.find(name)
        if module and name in stored.as_built and (was is None or module.find(was)):
            cells[module.uid] = fit(cell.but(choice=was), module)
        if cell.choice == was:
            continue
        target = edited.find(name)
        choice = target and target.find(cell.choice)
        if not target or not (choice or cell.choice in (None, UNKNOWN)):
            line = line_of(text, ("method", "cells", name, "choice"))
            known = ", ".join(part.id for part in (target.choices if target else edited.modules))
            raise SpacewrightError(
                f"{path}, line {line}: {cell.choice if target else name!r} is not in "
                f"candidate/space.yaml; add it there, or use one of {known}"
            )
        # The engine's evidence was for the old answer.
        correction = Cell(status="reviewer", choice=choice.uid if choice else None)
        label = choice.id if choice else UNKNOWN
        questions.append(
            Question(
                kind="hand-edit",
                text=f"{method.id}'s {target.id} was set to {label} by hand.",
                methods=(method.id,),
                module=target.uid,
                edits=(SetCell(method=method.id, module=target.uid, cell=correction),),
            )
        )
    return method.but(cells=cells), questions
