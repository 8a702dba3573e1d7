"""Where a method is described, and the passages read from there."""

from pathlib import Path
from typing import Literal

from spacewright.schemas.base import Shape
from spacewright.schemas.task import Better

Kind = Literal["paper", "code"]
Part = Literal[
    "title",
    "abstract",
    "introduction",
    "related",
    "method",
    "setup",
    "results",
    "ablation",
    "conclusion",
    "other",
]


class Trial(Shape):
    """The circumstances of a mapped method: who made it, when in a run, and how it scored."""

    task: str = ""
    agent: str = ""
    condition: str = ""
    run: str = ""
    step: int | None = None
    better: Better | None = None
    parents: tuple[str, ...] = ()
    """Method ids. A parent that the run did not keep may dangle."""
    seed: bool = False
    """Given to the search at its start, not designed by it."""
    kept: bool | None = None
    """Whether the loop accepted the step, where the loop says."""
    description: str = ""
    change: str = ""
    """The start of the diff against its parent, or against the step before."""
    audit_score: float | None = None
    blind_score: float | None = None
    test_score: float | None = None
    test_cost: float | None = None
    """The mean cost of one example in the test."""
    example_scores: tuple[float | None, ...] = ()
    example_costs: tuple[float | None, ...] = ()
    design_cost: float | None = None
    """What it cost to propose and evaluate this step."""


class Source(Shape):
    """One method as discovery finds it, before anything is read."""

    id: str
    root: Path
    """The folder that relative `paper` and `code` paths start from."""
    paper: str = ""
    code: str = ""
    inline_code: str = ""
    """Python text from a recorded run, which has no file of its own; `code` then labels it."""
    inline_paper: str = ""
    """Prose from a recorded run whose code is gone; `paper` then labels it."""
    variant: str = ""
    score: float | None = None
    year: int | None = None
    trial: Trial = Trial()


class Fingerprint(Shape):
    """Hashes of a method's sources, the same in every clone. Empty where there is none."""

    paper: str = ""
    code: str = ""


class Evidence(Shape):
    """Source text with its place, copied by the program and never typed by a model."""

    kind: Kind
    file: str
    """As the user named it, or inside the wheel or repository; never an absolute path."""
    page: int | None = None
    lines: tuple[int, int] | None = None
    section: str = ""
    """A paper's heading, or the qualified name of a function or class."""
    text: str

    @property
    def place(self) -> str:
        if self.page is not None:
            return f"{self.file}, page {self.page}"
        if self.lines is not None:
            first, last = self.lines
            return f"{self.file}, " + (
                f"line {first}" if first == last else f"lines {first}-{last}"
            )
        return self.file


class Passage(Evidence):
    """A few sentences of a paper, or a few lines of code that runs, under a short id."""

    id: str
    """`p1`, `p2`, ... in a paper and `c1`, `c2`, ... in code, in reading order."""
    part: Part = "other"
    appendix: bool = False
    live: str = ""
    """Code only: `text` line for line as it runs. Comments, docstrings and dead branches are
    blank, and a line that reads a setting ends in `# name = value`."""

    def evidence(self) -> Evidence:
        return Evidence(**{name: getattr(self, name) for name in Evidence.model_fields})


class Reading(Shape):
    """What one paper or one piece of code yields."""

    title: str = ""
    passages: tuple[Passage, ...] = ()
    length: int = 0
    """The characters on a PDF's pages, with the references and tables that no passage keeps."""
    code_links: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    """What was lost although the rest was read, such as one bad page."""


class Unreadable(Shape):
    kind: Kind
    source: str
    cause: str
    offline: bool = False
    """The host was out of reach, which says nothing against the source."""


class Material(Shape):
    """All that an engine may know about one method."""

    id: str
    title: str = ""
    variant: str = ""
    passages: tuple[Passage, ...] = ()
    """The paper's, then the code's."""
    length: int = 0
    """That of the paper's reading."""
    fingerprint: Fingerprint = Fingerprint()
    """Of the sources that were read."""
    unreadable: tuple[Unreadable, ...] = ()
    code_links: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
