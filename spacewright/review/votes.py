"""Who stands for and against each claim, and where they stand against each other."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from spacewright.review.item import Item, Side
from spacewright.schemas.base import digest
from spacewright.schemas.decisions import Decision, Log

Words = Callable[[Decision], str]
Voters = dict[str, dict[str, Decision]]
"""By claim, each reviewer with the decision in which they took their stand."""


def accepted_claims(decision: Decision) -> list[str]:
    seen = decision.seen if decision.verdict == "accept" else ""
    return f"{seen} {decision.outcome}".split()


class Votes:
    def __init__(self, quorum: int) -> None:
        self._quorum = quorum
        self.accepting: Voters = {}
        self.rejecting: Voters = {}
        self.quorate: set[str] = set()
        """The claims that enough reviewers accept."""

    def add(self, decision: Decision) -> None:
        """A reviewer's later word on a claim replaces their earlier one."""
        who = decision.reviewer
        for claim in decision.seen.split() if decision.verdict != "accept" else ():
            voters = self.accepting.get(claim, {})
            if voters.pop(who, None) and len(voters) < self._quorum:
                self.quorate.discard(claim)
            if decision.verdict != "correct":
                self.rejecting.setdefault(claim, {})[who] = decision
        for claim in accepted_claims(decision):
            voters = self.accepting.setdefault(claim, {})
            voters[who] = decision
            if len(voters) >= self._quorum:
                self.quorate.add(claim)
            if claim in self.rejecting:
                self.rejecting[claim].pop(who, None)


def clash_item(group: Sequence[Decision], log: Log, words: Words) -> Item:
    camps: list[list[Decision]] = []
    for decision in group:
        agreeing = (
            camp
            for camp in camps
            if all(not log.concurrent(decision, d) or words(d) == words(decision) for d in camp)
        )
        if camp := next(agreeing, None):
            camp.append(decision)
        else:
            camps.append([decision])
    sides = [
        Side(
            _said(camp, words),
            upholds=_ids(camp),
            supersedes=_ids([d for other in camps if other is not camp for d in other]),
            accepts=" ".join(decision.outcome for decision in camp).strip(),
        )
        for camp in camps
    ]
    return _dispute(group, "These edits clash, so none of them applies until you choose.", sides)


def opposition_items(
    standing: Sequence[Decision], votes: Votes, log: Log, consumed: set[str], words: Words
) -> Iterator[Item]:
    """A dispute wherever one reviewer rejects or corrects what another accepts.

    `votes` are those of all `standing` decisions, published or not.
    """
    rulings = [decision for decision in standing if decision.verdict == "uphold"]

    def opposed(objection: Decision, support: Decision) -> bool:
        if support.reviewer == objection.reviewer or _overruled(support, objection, rulings, log):
            return False
        if fresh := [d for d in (objection, support) if d.id not in consumed]:
            # What is published may be changed, but not by someone who never saw it.
            late = log.concurrent(objection, support) and bool(fresh[0].edits)
            return len(fresh) == 2 or late
        return False

    objections: dict[tuple[str, str], list[Decision]] = defaultdict(list)
    for decision in standing:
        if decision.verdict in ("reject", "correct"):
            objections[decision.seen, decision.outcome].append(decision)
    for (seen, outcome), against in objections.items():
        correcting = against[0].verdict == "correct"
        won_over = votes.accepting.get(outcome.partition(" ")[0], {}) if correcting else {}
        supports = {
            support.id: support
            for claim in seen.split()
            for support in votes.accepting.get(claim, {}).values()
            # A correction does not contradict someone who accepted without looking.
            if not (correcting and support.bulk) and support.reviewer not in won_over
            if any(opposed(objection, support) for objection in against)
        }
        if supports:
            yield _opposition(against, list(supports.values()), standing, log, words)


def _overruled(
    support: Decision, objection: Decision, rulings: Sequence[Decision], log: Log
) -> bool:
    return any(
        objection.id in ruling.upholds
        and log.knew(ruling, support)
        and not any(objection.id in r.supersedes and log.concurrent(r, ruling) for r in rulings)
        for ruling in rulings
    )


def _opposition(
    against: Sequence[Decision],
    supports: Sequence[Decision],
    standing: Sequence[Decision],
    log: Log,
    words: Words,
) -> Item:
    first = against[0]
    correcting = first.verdict == "correct"
    sequels = [
        decision
        for decision in standing
        if (decision.verdict, decision.item) == ("correct", first.item)
        and log.knew(decision, first)
    ]
    # An acceptance that covers more than a corrected cell stays, and is only overruled there.
    beaten = [] if correcting else [d for d in supports if d.verdict == "accept"]
    keep = Side(
        _said(supports, lambda d: f"accepted {first.title}{' in bulk' * d.bulk}"),
        upholds=_ids(supports),
        supersedes=_ids([*against, *sequels]),
        accepts=first.seen,
    )
    change = Side(
        _said(against, words),
        upholds=_ids(against),
        supersedes=_ids(beaten),
        accepts=first.outcome,
        rejects="" if correcting else first.seen,
    )
    return _dispute(
        [*against, *supports], "Reviewers disagree; choose what stands.", [keep, change]
    )


def _dispute(decisions: Sequence[Decision], why: str, sides: Sequence[Side]) -> Item:
    key = f"dispute:{digest(sorted(_ids(decisions)))}"
    return Item(key, decisions[0].title, why, sides=tuple(sides))


def _said(decisions: Sequence[Decision], words: Words) -> str:
    names = " and ".join(dict.fromkeys(decision.reviewer for decision in decisions))
    return f"{names}: {'; '.join(dict.fromkeys(map(words, decisions)))}"


def _ids(decisions: Sequence[Decision]) -> tuple[str, ...]:
    return tuple(decision.id for decision in decisions)
