"""The space itself: its modules, how the references use them, and what nobody has tried."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from pydantic import Field

from spacewright.analysis.nearest import NO_CODE, encode
from spacewright.analysis.shares import Spread, spread
from spacewright.analysis.study import Better, Contest, Entry, Ground, Labels, finite
from spacewright.schemas.base import Shape
from spacewright.schemas.method import Method
from spacewright.schemas.space import OUT_OF_SPACE, UNKNOWN

MOST_UNTRIED = 10


class ChoiceUse(Shape):
    id: str
    definition: str
    references: int
    designs: int
    scores: Spread | None
    """Of the references that use it."""


class ModuleUse(Shape):
    id: str
    uid: str
    role: str
    after: tuple[str, ...]
    choices: tuple[ChoiceUse, ...]
    """The most used first, with any `new:` ones that methods asked for."""
    unknown_references: int
    unknown_designs: int


class Reference(Shape):
    id: str
    name: str
    score: float | None
    year: int | None
    labels: Labels
    """One per module, in the order of the space's `modules`."""
    statuses: tuple[str, ...]
    out_of_space: str
    cells: str = Field(default="", exclude=True, repr=False)


class Untried(Shape):
    """A good method with one module changed, to a coordinate that no method is known to have."""

    base: str
    base_score: float | None
    module: str
    instead_of: str
    choice: str
    coordinate: dict[str, str]
    possibly_tried_by: int
    """Methods whose unknown cells could hide this very coordinate."""


class SpaceFigures(Shape):
    name: str
    task: str
    metric: str
    better: Better | None
    version: str
    """Empty for a candidate that has not been published."""
    modules: tuple[ModuleUse, ...]
    references: tuple[Reference, ...]
    designs: int
    """In the space."""
    untried: tuple[Untried, ...]


def cells_as_json(method: Method) -> str:
    """What the page shows when a cell is clicked, by module uid."""
    return method.model_dump_json(include={"cells"}, exclude_defaults=True)


def space_figures(ground: Ground, tasks: Sequence[Contest]) -> SpaceFigures:
    space = ground.state.space
    entries = [e for task in tasks for e in task.entries if e.ground is ground and e.in_space]
    designs = [entry for entry in entries if entry.designed]
    references = [_reference(ground, name) for name in ground.references]
    modules = [_module_use(ground, i, references, designs) for i in range(len(space.modules))]
    sign = -1 if ground.task.better == "lower" else 1
    bases = [
        (entry.id, score, entry.labels)
        for task in tasks
        for score, entry in task.ranked(e for e in task.designs if e.ground is ground)[:1]
    ]
    by_score = sorted(references, key=lambda r: (r.score is None, -sign * (r.score or 0)))
    bases = bases[: MOST_UNTRIED // 2] + [(r.id, r.score, r.labels) for r in by_score]
    tried = [*ground.references.values(), *(entry.labels for entry in entries)]
    return SpaceFigures(
        name=ground.task.name,
        task=space.task or ground.task.task,
        metric=ground.task.metric,
        better=ground.task.better,
        version=space.version,
        modules=tuple(modules),
        references=tuple(references),
        designs=len(designs),
        untried=_untried(modules, bases, tried, sign) if designs else (),
    )


def _reference(ground: Ground, name: str) -> Reference:
    method = ground.state.methods[name]
    return Reference(
        id=name,
        name=method.name,
        score=finite(method.score),
        year=method.year,
        labels=ground.references[name],
        statuses=tuple(method.cell(module).status for module in ground.state.space.modules),
        out_of_space=method.out_of_space,
        cells=cells_as_json(method),
    )


def _module_use(
    ground: Ground, index: int, references: Sequence[Reference], designs: Sequence[Entry]
) -> ModuleUse:
    module = ground.state.space.modules[index]
    by_references = Counter(reference.labels[index] for reference in references)
    by_designs = Counter(entry.labels[index] for entry in designs)
    definitions = {choice.id: choice.definition for choice in module.choices}
    names = {*definitions, *by_references, *by_designs} - {UNKNOWN, OUT_OF_SPACE}
    choices = (
        ChoiceUse(
            id=name,
            definition=definitions.get(name, ""),
            references=by_references[name],
            designs=by_designs[name],
            scores=spread(
                [r.score for r in references if r.labels[index] == name and r.score is not None]
            ),
        )
        for name in names
    )
    return ModuleUse(
        id=module.id,
        uid=module.uid,
        role=module.role,
        after=ground.state.space.feeders(module),
        choices=tuple(sorted(choices, key=lambda c: (-c.references, -c.designs, c.id))),
        unknown_references=by_references[UNKNOWN],
        unknown_designs=by_designs[UNKNOWN],
    )


def _untried(
    modules: Sequence[ModuleUse],
    bases: Sequence[tuple[str, float | None, Labels]],
    tried: Sequence[Labels],
    sign: int,
) -> tuple[Untried, ...]:
    """For each base, the swap to the choice that scores best, or else is commonest, in references."""
    swaps = sorted(
        (
            (index, c)
            for index, module in enumerate(modules)
            for c in module.choices
            if c.references
        ),
        key=lambda swap: (
            swap[1].scores is None,
            -sign * (swap[1].scores.median if swap[1].scores else 0),
            -swap[1].references,
        ),
    )
    tried = [labels for labels in tried if OUT_OF_SPACE not in labels]
    bases = [base for base in bases if base[2] and OUT_OF_SPACE not in base[2]][: 3 * MOST_UNTRIED]
    variants = [
        [(index, (*labels[:index], c.id, *labels[index + 1 :])) for index, c in swaps]
        for _, _, labels in bases
    ]
    codes = encode([*tried, *(row for rows in variants for _, row in rows)])
    known = codes[:, : len(tried)]
    found: dict[Labels, Untried] = {}
    for number, ((base, score, labels), rows) in enumerate(zip(bases, variants, strict=True)):
        for place, (index, row) in enumerate(rows, len(tried) + number * len(swaps)):
            wanted = codes[:, place, None]
            agrees = (known == wanted) | (wanted == NO_CODE)
            if labels[index] == UNKNOWN or row in found or agrees.all(axis=0).any():
                continue
            found[row] = Untried(
                base=base,
                base_score=score,
                module=modules[index].id,
                instead_of=labels[index],
                choice=row[index],
                coordinate={m.id: label for m, label in zip(modules, row, strict=True)},
                possibly_tried_by=int(np.all(agrees | (known == NO_CODE), axis=0).sum()),
            )
            break
    return tuple(found.values())[:MOST_UNTRIED]
