"""The space itself: its modules and how methods use them."""

from collections import Counter
from collections.abc import Sequence

from pydantic import Field

from spacewright.analysis.shares import Spread, spread
from spacewright.analysis.study import Entry, Ground, Labels
from spacewright.schemas.base import Shape
from spacewright.schemas.method import Method
from spacewright.schemas.space import OUT_OF_SPACE, UNKNOWN
from spacewright.schemas.task import Better, finite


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


def cells_as_json(method: Method) -> str:
    """What the page shows when a cell is clicked, by module uid."""
    return method.model_dump_json(include={"cells"}, exclude_unset=True)


def space_figures(ground: Ground, entries: Sequence[Entry]) -> SpaceFigures:
    space = ground.state.space
    designs = [e for e in entries if e.ground is ground and e.in_space and e.designed]
    references = [_reference(ground, name) for name in ground.references]
    modules = [_module_use(ground, i, references, designs) for i in range(len(space.modules))]
    return SpaceFigures(
        name=ground.task.name,
        task=space.task or ground.task.task,
        metric=ground.task.metric,
        better=ground.task.better,
        version=space.version,
        modules=tuple(modules),
        references=tuple(references),
        designs=len(designs),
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
