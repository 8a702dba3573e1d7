"""The outcome of review, as publishing takes it, and approval without looking."""

from dataclasses import dataclass
from pathlib import Path

from spacewright.errors import EditError
from spacewright.pipeline.workspace import Workspace
from spacewright.review.item import Item
from spacewright.review.queue import PEOPLES_PROPOSALS, Queue
from spacewright.review.session import Review, load_queue
from spacewright.schemas import edits as e
from spacewright.schemas.base import digest
from spacewright.schemas.candidate import Acceptance, Approval

_LOSSY = (e.Drop, e.DropMethod, e.MergeChoices, e.MergeModules)


def approval(workspace: Workspace) -> Approval:
    queue = load_queue(workspace)
    settled = [item for item in queue.items if queue.status(item) in ("accepted", "rejected")]
    return Approval(
        state=queue.state,
        edits=queue.replayed.edits,
        decisions=tuple(d.id for d in queue.log if d.id not in queue.consumed),
        acceptances=tuple(_acceptance(item, queue) for item in settled),
        open=tuple(f"{item.kind}: {item.title}" for item in queue.open()),
    )


def _acceptance(item: Item, queue: Queue) -> Acceptance:
    voters = queue.voters(item)
    rejected = queue.status(item) == "rejected"
    title = f"{item.kind}: {item.title.removeprefix(item.kind + ' ')}"
    # Should a build bring back a dropped module, it must not count as accepted.
    dropped = rejected and item.kind in ("module", "method")
    return Acceptance(
        item=item.key,
        title=f"{title} (rejected)" if rejected else title,
        seen=digest("dropped", item.claims[0]) if dropped else " ".join(item.claims),
        reviewers=tuple(sorted({decision.reviewer for decision in voters})),
        bulk=any(decision.bulk for decision in voters),
    )


@dataclass(frozen=True)
class Bulk:
    reviewer: str
    accepted: int
    declined: tuple[Item, ...]
    """Proposals that would lose something, or that no longer apply. They changed nothing."""
    unfilled: int
    """Cells that were waiting for `build`, and were accepted as unknown."""
    for_a_person: tuple[Item, ...]
    """Disputes, notes and failed edits, which stay open."""
    for_others: int
    """Items that still lack their quorum."""


def accept_all(directory: str | Path, reviewer: str | None = None) -> Bulk:
    """Accept the candidate without looking, and record that nobody looked."""
    review = Review(directory, reviewer)
    accepted, declined = 0, []
    # Proposals go first and one at a time, since each may change the rest of the queue.
    while item := next((item for item in _awaiting(review) if _has_edits(review, item)), None):
        if _vote(review, item):
            accepted += 1
        else:
            declined.append(item)
    rest = _awaiting(review)
    review.accept_unseen(rest)
    accepted += len(rest)
    unfilled = sum(len(item.methods) for item in rest if item.kind == "open")
    left = review.queue.open()
    stuck = tuple(item for item in left if not item.claims)
    return Bulk(review.reviewer, accepted, tuple(declined), unfilled, stuck, len(left) - len(stuck))


def _awaiting(review: Review) -> list[Item]:
    queue = review.queue
    return [item for item in queue.open() if item.claims and queue.awaits(item, review.reviewer)]


def _has_edits(review: Review, item: Item) -> bool:
    return bool((item.accept and item.accept.edits) or review.queue.rejecting(item))


def _vote(review: Review, item: Item) -> bool:
    """Go along with whoever has voted. Otherwise accept, unless that would lose something."""
    edits = item.accept.edits if item.accept else ()
    lossy = item.kind not in PEOPLES_PROPOSALS and any(isinstance(edit, _LOSSY) for edit in edits)
    accepting = not review.queue.rejecting(item) and bool(review.queue.voters(item) or not lossy)
    try:
        review.vote(item, accepting=accepting, bulk=True)
    except EditError:
        review.vote(item, accepting=False, bulk=True)
        return False
    return accepting
