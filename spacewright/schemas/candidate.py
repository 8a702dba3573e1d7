"""The candidate, as it is stored and as review hands it to publishing."""

from spacewright.schemas.answers import EngineRecord, Question
from spacewright.schemas.base import Shape, Stored
from spacewright.schemas.edits import Edit
from spacewright.schemas.method import Method, State
from spacewright.schemas.space import Space


class Ledger(Shape):
    """What has been done to a candidate, so that none of it is done twice."""

    engine: EngineRecord
    merged: dict[str, str] = {}
    """Method id to the hash of the summary that the space already covers."""
    excluded: tuple[str, ...] = ()
    """Methods that reviewers dropped, which a build must not bring back."""
    consumed: tuple[str, ...] = ()
    """Decisions that publishing has folded into the candidate."""
    settled: dict[str, str] = {}
    """Review items already published: the item's key to the hash of what was accepted."""
    questions: tuple[Question, ...] = ()
    started_from: Space | None = None
    """The space given to `build --from`, so that a later change to it can be told."""


class Candidate(Shape):
    state: State
    ledger: Ledger


class BuildFile(Stored):
    """candidate/build.json."""

    ledger: Ledger
    space: Space
    """As built. Whatever differs in candidate/space.yaml is a hand edit."""


class MethodFile(Stored):
    """candidate/methods/ID.json."""

    method: Method
    as_built: dict[str, str | None] = {}
    """Each cell's choice as built. Whatever differs in `method` is a hand edit."""


class Acceptance(Shape):
    """Who settled one review item."""

    item: str
    title: str
    seen: str
    """The hash of the item as it stands in the approved state."""
    reviewers: tuple[str, ...]
    bulk: bool = False


class Approval(Shape):
    """The outcome of review so far."""

    state: State
    """The accepted state: the candidate with the unconsumed decisions replayed over it."""
    edits: tuple[Edit, ...] = ()
    """What the replay applied, in order."""
    decisions: tuple[str, ...] = ()
    """The ids of all the unconsumed decisions."""
    acceptances: tuple[Acceptance, ...] = ()
    """Of the items settled since the last version."""
    open: tuple[str, ...] = ()
    """The titles of the items still to settle. Nothing is published while there are any."""
