"""All the figures of one report. The JSON file is this shape, and the page is drawn from it."""

from pydantic import Field

from spacewright.analysis.breadth import Breadth
from spacewright.analysis.collapse import RunCollapse
from spacewright.analysis.economics import Behaviour, BreakEven
from spacewright.analysis.novelty import Novelty
from spacewright.analysis.provenance import Provenance
from spacewright.analysis.scores import Scores
from spacewright.analysis.space import SpaceFigures
from spacewright.analysis.steps import Route, Steps
from spacewright.analysis.study import Labels
from spacewright.analysis.untried import Untried
from spacewright.schemas.base import GENERATED, Shape, Stored
from spacewright.schemas.distance import Distance


class MethodRow(Shape):
    id: str
    name: str
    space: str
    task: str
    agent: str
    condition: str
    run: str
    step: int | None
    seed: bool
    score: float | None
    labels: Labels
    """One per module, in the order of its space's `modules`; empty if it was never placed."""
    out_of_space: str
    distance: Distance | None
    nearest: tuple[str, ...]
    """The first ten, where more are as near."""
    nearest_count: int
    differing: tuple[str, ...]
    route: Route | None
    cells: str = Field(default="", exclude=True, repr=False)


class Report(Stored):
    """An analysis whose data is missing is None or empty."""

    generator: str = GENERATED
    title: str
    readings: dict[str, str] = {}
    """One sentence for each figure: what it shows."""
    missing: dict[str, str] = {}
    """One line for each figure that could not be made: what it needs."""
    provenance: Provenance
    novelty: Novelty | None
    breadth: Breadth | None
    scores: Scores | None
    steps: Steps | None
    untried: tuple[Untried, ...]
    collapse: tuple[RunCollapse, ...]
    behaviour: tuple[Behaviour, ...]
    break_even: tuple[BreakEven, ...]
    spaces: tuple[SpaceFigures, ...]
    methods: tuple[MethodRow, ...]
