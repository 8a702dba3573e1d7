"""One thing in the queue."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from spacewright.schemas.answers import Question
from spacewright.schemas.edits import Edit
from spacewright.schemas.sources import Evidence


class Offer(NamedTuple):
    """What accepting, or rejecting, an item does."""

    words: str
    edits: tuple[Edit, ...] = ()


class Side(NamedTuple):
    """One position in a dispute, and what an adjudication that takes it records."""

    words: str
    upholds: tuple[str, ...]
    supersedes: tuple[str, ...]
    accepts: str = ""
    rejects: str = ""


@dataclass(frozen=True)
class Item:
    key: str
    """The kind, a colon and a name."""
    title: str
    why: str
    claims: tuple[str, ...] = ()
    """All that accepting it vouches for. The first is what rejecting it denies."""
    accept: Offer | None = None
    reject: Offer | None = None
    advice: str = ""
    """What else can be done about it."""
    module: str | None = None
    methods: tuple[str, ...] = ()
    about_cells: bool = False
    """It is the cells of `methods` in `module`, with one claim each, and nothing more."""
    evidence: tuple[Evidence, ...] = ()
    sides: tuple[Side, ...] = ()
    closes: str = ""
    """The decision, a note or a failed edit, that is dismissed with this item."""
    weight: float = 0
    """Within a kind, the heaviest comes first."""

    @cached_property
    def kind(self) -> str:
        return self.key.partition(":")[0]


_WHY = {
    "unreadable": "A source could not be read, so the space may lack what it says.",
    "same-paper": "Two sources seem to be one paper, which would count twice.",
    "missing-source": "A method's source has gone from the folder.",
    "off-task": "The method may not address the task.",
    "unplaced": "The method does something that fits no module.",
    "near-duplicate": "Two choices seem to mean the same, which would inflate distances.",
    "doubt": "The engine was unsure of this.",
    "new-module": "New methods make a decision that no module covers.",
    "new-choice": "A method needs a choice that its module lacks.",
    "revision": "A model turned a reviewer's note into edits.",
    "hand-edit": "Someone edited the candidate's files.",
    "earlier-decision": "A reviewer made this edit before the space was built afresh.",
}


def question_item(question: Question) -> Item:
    id = question.id
    proposal = bool(question.edits)
    return Item(
        key=f"{question.kind}:{id}",
        title=question.text,
        why=_WHY[question.kind],
        claims=(id,),
        accept=Offer("make this change", question.edits) if proposal else Offer("go on as it is"),
        reject=Offer("change nothing") if proposal else None,
        advice="" if proposal else "To act on it, edit the space or leave a note.",
        module=question.module,
        methods=question.methods,
        evidence=question.evidence,
    )
