"""A method placed in a space that it did not help to build."""

from spacewright.schemas.base import Shape, Stored
from spacewright.schemas.method import Method
from spacewright.schemas.sources import Trial


class Check(Shape):
    """A reviewer's verdict on one cell of an audited mapping."""

    reviewer: str
    right: bool
    """Whether the engine's answer stood. If not, the cell now holds the correction."""


class Mapped(Stored):
    """mapped/ID.json."""

    method: Method
    trial: Trial = Trial()
    origin: str = ""
    """The SOURCE that it came from, relative to the workspace, for reassigning its cells."""
    version: str = ""
    """The published version that it was placed in; empty for a bare space file."""
    engine: str = ""
    """Empty for a row of scores that has no sources, and so no cells."""
    audit: dict[str, Check] = {}
    """By module uid, for sampled mappings only. A correction that was copied from another
    mapping shows as a reviewer's cell with no check, so that it does not bias the error rate."""
