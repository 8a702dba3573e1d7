"""What an engine answers, and the questions that it leaves to the reviewers."""

from typing import Literal

from spacewright.schemas.base import Shape, Stored, digest
from spacewright.schemas.edits import Edit
from spacewright.schemas.method import Cell
from spacewright.schemas.sources import Evidence, Fingerprint

QuestionKind = Literal[
    "unreadable",
    "same-paper",
    "missing-source",
    "off-task",
    "unplaced",
    "near-duplicate",
    "doubt",
    "new-module",
    "new-choice",
    "revision",
    "hand-edit",
    "earlier-decision",
]


class Question(Shape):
    """Something for the reviewers to settle. Accepting it applies its edits, if it has any."""

    kind: QuestionKind
    text: str
    methods: tuple[str, ...] = ()
    module: str | None = None
    evidence: tuple[Evidence, ...] = ()
    edits: tuple[Edit, ...] = ()
    answers: str = ""
    """In a revision, the id of the decision whose note it answers."""

    @property
    def id(self) -> str:
        return digest(self)


class Operation(Shape):
    """One design decision of one method, in that method's own terms."""

    id: str
    """Unique within the summary."""
    role: str
    choice: str
    definition: str = ""
    fed_by: tuple[str, ...] = ()
    """The ids of the operations whose output this one takes."""
    confidence: float = 1.0
    evidence: tuple[Evidence, ...] = ()


class Summary(Stored):
    method: str
    name: str = ""
    """What its authors call it."""
    gist: str = ""
    fields: tuple[str, ...] = ()
    """The research fields that it belongs to, likeliest first."""
    off_task: str = ""
    """Why it does not address the task; empty if it does."""
    operations: tuple[Operation, ...] = ()
    fingerprint: Fingerprint = Fingerprint()
    """Set by the pipeline, like `variant`: what the summary was made from."""
    variant: str = ""


class Merge(Shape):
    """How a space must change to take in some summaries."""

    edits: tuple[Edit, ...] = ()
    placements: dict[str, dict[str, str]] = {}
    """Method id, then operation id, to the id of its module. The pipeline draws the edges of new
    modules from these and the operations' `fed_by`."""
    questions: tuple[Question, ...] = ()
    notes: tuple[str, ...] = ()
    """For the user, now: that the input is outside what the engine knows, for instance."""


class Assignment(Shape):
    """One method's cells in the modules that were asked for."""

    cells: dict[str, Cell] = {}
    """By module uid. Choices may be named by id. An absent cell needs no choice: it is `none`."""
    out_of_space: str = ""
    name: str = ""
    base: str = ""
    """The method that this one builds on. Unknown cells inherit from it, if it is in the space."""
    base_evidence: tuple[Evidence, ...] = ()
    notes: tuple[str, ...] = ()


class Revision(Shape):
    """A reviewer's note as edits. With no edits, `reason` says why not."""

    edits: tuple[Edit, ...] = ()
    reason: str = ""


class EngineRecord(Shape):
    """Who answered. It is kept for provenance and never chooses a model."""

    model: str
    versions: dict[str, str] = {}
    """A hash of each prompt template, or of the lexicon."""
