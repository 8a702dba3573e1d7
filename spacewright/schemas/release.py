"""What is stored of a published version, beside its space."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from spacewright.schemas.answers import EngineRecord
from spacewright.schemas.base import Shape, Stored
from spacewright.schemas.candidate import Acceptance
from spacewright.schemas.edits import Edit
from spacewright.schemas.method import Method
from spacewright.schemas.sources import Fingerprint
from spacewright.schemas.space import Space

Level = Literal["major", "minor", "patch"]


class Change(Shape):
    """One edit, other than of a cell, as people read it."""

    level: Level
    op: str
    text: str


class CellMove(Shape):
    """A cell whose answer is another one. A rename moves no cell."""

    method: str
    module: str
    before: str | None
    """None in a module that is new."""
    after: str


class Comparison(Shape):
    """What changed between two states, in the space's own terms."""

    old: str
    new: str
    level: Level | None = None
    """None if nothing changed that calls for a version."""
    changes: tuple[Change, ...] = ()
    moved: tuple[CellMove, ...] = ()
    evidence_changed: int = 0
    """How many cells keep their answer on other grounds."""


class Release(Stored):
    """published/releases/VERSION.json: a version's provenance. It is never written again."""

    version: Annotated[str, StringConstraints(pattern=r"^[0-9]{1,9}(\.[0-9]{1,9}){2}$")]
    tag: Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]*-v[0-9.]+$")]
    date: str
    publisher: str
    digest: str
    """A hash of the space with its references and their evidence."""
    follows: str = ""
    """The digest of the version before."""
    engine: EngineRecord
    sources: dict[str, Fingerprint] = {}
    """Each reference's id with the hashes of its paper and code."""
    acceptances: tuple[Acceptance, ...] = ()
    """Who accepted what since the version before."""
    consumed: tuple[str, ...] = ()
    """The ids of the decisions that it took in."""
    comparison: Comparison | None = None
    """With the version before."""
    edits: tuple[Edit, ...] = ()
    """From the space of the version before to this one. Mapped methods migrate along them."""
    adopted: dict[str, dict[str, str]] = {}
    """Module uid, then the id of a choice as it was proposed, to the uid that it ended up as."""
    space: Space


class EvidenceFile(Stored):
    """published/evidence/ID.json: one reference, with each cell's evidence."""

    method: Method
