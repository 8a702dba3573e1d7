"""How far review has come, and how well the reviewers agree."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from spacewright.review.queue import Queue
from spacewright.schemas.base import Shape
from spacewright.schemas.decisions import Log

_ABOUT_CELLS = ("doubt:", "open:", "correction:")


class Agreement(Shape):
    alpha: float | None
    """Krippendorff's alpha for nominal data. None where every verdict is the same."""
    items: int
    """Those that at least two reviewers judged."""
    unanimous: int


class ReviewStatus(Shape):
    quorum: int
    settled: dict[str, int]
    """By kind, since the last version."""
    open: dict[str, int]
    reviewers: dict[str, int]
    """The number of each one's standing decisions since the last version."""
    bulk: int
    """How many of the settled items rest on --accept-all."""
    agreement: Agreement | None


def status_of(queue: Queue) -> ReviewStatus:
    settled = [item for item in queue.items if queue.status(item) in ("accepted", "rejected")]
    fresh = (d for d in queue.standing if d.id not in queue.consumed)
    return ReviewStatus(
        quorum=queue.quorum,
        settled=Counter(item.kind for item in settled),
        open=Counter(item.kind for item in queue.open()),
        reviewers=Counter(d.reviewer for d in fresh if d.verdict not in ("fill", "undo", "redo")),
        bulk=sum(any(decision.bulk for decision in queue.voters(item)) for item in settled),
        agreement=agreement(queue.log),
    )


def agreement(log: Log) -> Agreement | None:
    """Over each reviewer's first verdict on a thing: adjudication must not flatter the figure."""
    undone = {id for d in log.standing() if d.verdict == "undo" for id in d.supersedes}
    verdicts: dict[str, dict[str, bool]] = defaultdict(dict)
    for decision in log:
        if decision.verdict in ("accept", "reject", "correct") and not decision.bulk:
            claims = decision.seen.split() if decision.id not in undone else []
            for claim in claims if decision.item.startswith(_ABOUT_CELLS) else claims[:1]:
                verdicts[claim].setdefault(decision.reviewer, decision.verdict == "accept")
    units = [list(unit.values()) for unit in verdicts.values() if len(unit) > 1]
    if not units:
        return None
    unanimous = sum(len(set(unit)) == 1 for unit in units)
    return Agreement(alpha=krippendorff_alpha(units), items=len(units), unanimous=unanimous)


def krippendorff_alpha(units: Sequence[Sequence[object]]) -> float | None:
    """For nominal values; each unit holds the two or more that it was given."""

    def disagreement(values: Iterable[object]) -> float:
        counts = Counter(values)
        total = counts.total()
        return (total**2 - sum(count**2 for count in counts.values())) / (total - 1)

    expected = disagreement(value for unit in units for value in unit)
    return 1 - sum(map(disagreement, units)) / expected if expected else None
