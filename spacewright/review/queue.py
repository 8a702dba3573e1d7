"""The queue: every item, in the order in which to look at them, with where each stands."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from spacewright.review.claims import Column, columns
from spacewright.review.editing import in_words
from spacewright.review.findings import column_items, method_item, row_items
from spacewright.review.item import Item, Offer, question_item
from spacewright.review.votes import Votes, clash_item, opposition_items
from spacewright.schemas.candidate import Candidate
from spacewright.schemas.decisions import Decision, Log
from spacewright.schemas.method import Method
from spacewright.schemas.replay import Replayed
from spacewright.schemas.space import Module
from spacewright.schemas.text import counted

Status = Literal["open", "accepted", "rejected", "published"]

ORDER = (
    *("dispute", "failed", "revision", "hand-edit", "earlier-decision"),
    *("module", "new-module", "new-choice", "near-duplicate", "unplaced"),
    *("conflict", "doubt", "open", "method", "identical"),
    *("off-task", "same-paper", "missing-source", "unreadable", "correction", "note"),
)
_RANK = {kind: rank for rank, kind in enumerate(ORDER)}
_PAST = {"undo": "undid", "redo": "redid", "dismiss": "closed"}
PEOPLES_PROPOSALS = ("revision", "hand-edit", "earlier-decision")


class Queue:
    """`before` is the queue of a moment ago, whose work is reused where nothing has changed."""

    def __init__(
        self,
        candidate: Candidate,
        log: Log,
        replayed: Replayed,
        quorum: int,
        before: "Queue | None" = None,
    ) -> None:
        self.candidate, self.log, self.replayed, self.quorum = candidate, log, replayed, quorum
        self.state = replayed.state
        self.consumed = set(candidate.ledger.consumed)
        self.published: set[str] = before.published if before else _published(candidate)
        self._find(before)
        self._count(before)
        self._needs: dict[str, Sequence[str]] = {}
        found = {item.key: item for item in (*self._from_decisions(), *self._from_state())}
        self._status = {key: self._status_of(item) for key, item in found.items()}
        # Published modules stay in the list, as the place from which to edit them.
        shown = (i for i in found.values() if i.kind == "module" or self.status(i) != "published")
        self.items = sorted(shown, key=lambda item: (_RANK.get(item.kind, 0), -item.weight))
        self.by_key = {item.key: item for item in self.items}

    def status(self, item: Item) -> Status:
        return self._status[item.key]

    def open(self) -> list[Item]:
        return [item for item in self.items if self._status[item.key] == "open"]

    def settled(self, claim: str) -> bool:
        return claim in self._settled

    def vouched(self, claim: str, reviewer: str) -> bool:
        """Nothing more is asked of `reviewer` about this claim."""
        return claim in self._settled or reviewer in self.votes.accepting.get(claim, ())

    def awaits(self, item: Item, reviewer: str) -> bool:
        if self.status(item) != "open":
            return False
        if not item.claims:
            return True
        if rejecting := self.rejecting(item):
            return reviewer not in rejecting
        return not all(self.vouched(claim, reviewer) for claim in self._needed(item))

    def rejecting(self, item: Item) -> dict[str, Decision]:
        return self.votes.rejecting.get(item.claims[0], {}) if item.claims else {}

    def voters(self, item: Item) -> list[Decision]:
        """The decisions on which the item's status rests."""
        if rejecting := self.rejecting(item):
            return list(rejecting.values())
        votes = (self.votes.accepting.get(claim, {}).values() for claim in item.claims)
        return list({decision.id: decision for vote in votes for decision in vote}.values())

    def cells(self, item: Item) -> list[tuple[Method, Module]]:
        """Those that bear on `item`."""
        module, methods = self.state.space.find(item.module), self.state.methods
        names = [name for name in item.methods if name in methods]
        if module:
            return [(methods[name], module) for name in names or self.columns[module.uid].cells]
        rows = names if item.kind in ("method", "identical") else []
        return [(methods[name], module) for module in self.state.space.modules for name in rows]

    def words(self, decision: Decision) -> str:
        if decision.verdict in ("undo", "redo", "dismiss"):
            return f"{_PAST[decision.verdict]}: {decision.title}"
        if decision.verdict in ("accept", "reject"):
            edits = f" ({in_words(decision.edits, self.candidate.state)})" * bool(decision.edits)
            return f"{decision.verdict}ed {decision.title}{edits}"
        if decision.verdict == "correct":
            return in_words(decision.edits, self.state)
        return decision.note or decision.title

    def _find(self, before: "Queue | None") -> None:
        old: dict[str, Column] = before.columns if before else {}
        same = before is not None and before.state is self.state
        self.columns: dict[str, Column] = old if same else columns(self.state, old)
        self._by_column: dict[str, list[Item]] = {
            uid: before._by_column[uid]
            if before and column is old.get(uid)
            else column_items(column)
            for uid, column in self.columns.items()
        }
        self._rows: list[Item] = (
            before._rows if before and same else list(row_items(self.state, self.columns))
        )
        ledger = self.candidate.ledger
        self._questions: list[Item] = (
            before._questions if before else list(map(question_item, ledger.questions))
        )

    def _count(self, before: "Queue | None") -> None:
        withheld = {decision.id for group in self.replayed.clashes for decision in group}
        withheld |= {decision.id for decision, _ in self.replayed.failed}
        self.standing: list[Decision] = self.log.standing()
        self._counted: list[Decision] = [d for d in self.standing if d.id not in withheld]
        self.unpublished = [d for d in self._counted if d.id not in self.consumed]
        known = before._counted if before else []
        if before and self._counted[: len(known)] == known:
            self.votes: Votes = before.votes
            self._ever: Votes = before._ever
        else:
            self.votes, known = Votes(self.quorum), []
            self._ever = Votes(self.quorum) if self.consumed else self.votes
        for decision in self._counted[len(known) :]:
            if self._ever is not self.votes:
                self._ever.add(decision)
            if decision.id not in self.consumed:
                self.votes.add(decision)
        self._settled = self.published | self.votes.quorate

    def _needed(self, item: Item) -> Sequence[str]:
        return self._needs.get(item.key, item.claims)

    def _status_of(self, item: Item) -> Status:
        if not item.claims:
            return "open"
        if rejecting := self.rejecting(item):
            return "rejected" if len(rejecting) >= self.quorum else "open"
        if self.published.issuperset(item.claims):
            return "published"
        return "accepted" if self._settled.issuperset(self._needed(item)) else "open"

    def _from_state(self) -> Iterator[Item]:
        """Cells that changed under accepted modules return by method or by module, whichever
        makes fewer items: one new paper is one item, and so is one reassigned module."""
        changed = {
            uid: [name for name, claim in column.claims.items() if claim in unsettled]
            for uid, column in self.columns.items()
            if self.settled(column.structure) and (unsettled := set(column.plain) - self._settled)
        }
        methods = {name for names in changed.values() for name in names}
        by_method = len(methods) < len(changed)
        why = "It is new, or its cells have changed, since the modules were accepted."
        accepted = {
            d.item.removeprefix("method:") for d in self.unpublished if d.item[:7] == "method:"
        }
        for name in sorted(
            (accepted | (methods if by_method else set())) & set(self.state.methods)
        ):
            yield method_item(self.state.methods[name], self.columns, why)
        for uid, (module, *others) in self._by_column.items():
            if uid in changed and by_method:
                self._needs[module.key] = module.claims[:1]
            elif uid in changed:
                cells = counted(len(changed[uid]), "cell")
                module = replace(module, why=f"{cells} changed since it was accepted.")
            yield from (module, *others)
        yield from self._rows
        yield from self._questions

    def _from_decisions(self) -> Iterator[Item]:
        for group in self.replayed.clashes:
            yield clash_item(group, self.log, self.words)
        yield from opposition_items(self._counted, self._ever, self.log, self.consumed, self.words)
        for decision, cause in self.replayed.failed:
            yield Item(
                key=f"failed:{decision.id}",
                title=f"{decision.reviewer}: {self.words(decision)}",
                why=f"This edit no longer applies: {cause}.",
                accept=Offer("let it go"),
                advice="If it is still wanted, make it again on the space as it is now.",
                closes=decision.id,
            )
        answered = {question.answers for question in self.candidate.ledger.questions}
        applied = {id(edit) for edit in self.replayed.edits}
        for decision in self.unpublished:
            if decision.verdict == "note" and decision.id not in answered:
                yield _note_item(decision)
            elif decision.verdict in ("accept", "reject") and applied & {*map(id, decision.edits)}:
                yield _done_item(decision, self.words(decision))


def _published(candidate: Candidate) -> set[str]:
    # A person may propose again what was once published and has since been taken back.
    lasting = (
        s for k, s in candidate.ledger.settled.items() if not k.startswith(PEOPLES_PROPOSALS)
    )
    return {claim for seen in lasting for claim in seen.split()}


def _note_item(note: Decision) -> Item:
    return Item(
        key=f"note:{note.id}",
        title=note.note,
        why=f"A note by {note.reviewer}" + (f" on {note.title}." if note.title else "."),
        accept=Offer("close the note as dealt with"),
        reject=Offer("withdraw the note"),
        advice="`spacewright revise --model NAME` turns it into edits, or make them yourself.",
        closes=note.id,
    )


def _done_item(decision: Decision, words: str) -> Item:
    """Stands in for an item that its own edits removed, so that others can still vote on it."""
    agree, differ = Offer("agree", decision.edits), Offer("disagree")
    accepting = decision.verdict == "accept"
    return Item(
        key=decision.item,
        title=decision.title,
        why=f"{decision.reviewer} {words}.",
        claims=tuple(decision.seen.split()),
        accept=agree if accepting else differ,
        reject=differ if accepting else agree,
    )
