"""One reviewer at work on one workspace, with or without a terminal."""

import getpass
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from spacewright.errors import SpacewrightError
from spacewright.pipeline.decision_log import Sitting, read_decisions
from spacewright.pipeline.git import Git
from spacewright.pipeline.workspace import Workspace
from spacewright.review import actions
from spacewright.review.claims import Column, cell_claim, columns
from spacewright.review.editing import corrected, in_words, setting, with_uids
from spacewright.review.findings import cell_key
from spacewright.review.item import Item
from spacewright.review.queue import Queue
from spacewright.schemas.base import digest
from spacewright.schemas.decisions import Decision, Log
from spacewright.schemas.edits import Edit, SetCell
from spacewright.schemas.method import State, required_method
from spacewright.schemas.replay import Replayed, replay


def load_queue(workspace: Workspace) -> Queue:
    candidate, log = workspace.candidate(), read_decisions(workspace)
    replayed = replay(candidate.state, log, candidate.ledger.consumed)
    return Queue(candidate, log, replayed, workspace.task().quorum)


def reviewer_name(workspace: Workspace, given: str | None) -> str:
    """The name given, or git's user, or the login name."""
    name = " ".join((given or "").split()) or Git(workspace.root).ask("config", "user.name")
    try:
        return name or getpass.getuser()
    except (OSError, KeyError):
        raise SpacewrightError("cannot tell who you are; add --reviewer NAME") from None


class Review:
    """Takes actions and keeps `queue` up to date. With `dry_run` nothing reaches the disk."""

    def __init__(
        self, directory: str | Path, reviewer: str | None = None, *, dry_run: bool = False
    ) -> None:
        self.workspace = Workspace(directory)
        self.queue = load_queue(self.workspace)
        # "Ada" and "ada" are one voter, or one person could meet a quorum by a slip of the hand.
        name = reviewer_name(self.workspace, reviewer)
        known = (d.reviewer for d in self.queue.log if d.reviewer.casefold() == name.casefold())
        self.reviewer = next(known, name)
        self._sitting = None if dry_run else Sitting(self.workspace, self.reviewer)

    @property
    def state(self) -> State:
        return self.queue.state

    def item(self, key: str) -> Item:
        """By its key or, for a module that was renamed, by `module:` and its present name."""
        kind, _, name = key.partition(":")
        if key not in self.queue.by_key and kind == "module" and (m := self.state.space.find(name)):
            key = f"module:{m.uid.removeprefix('m:')}"
        if key not in self.queue.by_key:
            raise SpacewrightError(
                f"the queue has no item {key!r}; "
                f"`spacewright review {self.workspace.root} --json` lists them"
            )
        return self.queue.by_key[key]

    def do(self, action: actions.Action) -> Decision:
        """Record `action`, or raise a SpacewrightError and change nothing."""
        match action:
            case actions.Vote():
                item = self.item(action.item)
                if action.seen and action.seen != digest(item.claims):
                    raise SpacewrightError(f"{item.key} has changed since; look at it again")
                return self.vote(item, accepting=action.action == "accept")
            case actions.Adjudicate():
                return self._adjudicate(self.item(action.item), action.side)
            case actions.Correct():
                return self._correct(action)
            case actions.Change():
                return self._change([with_uids(edit, self.state.space) for edit in action.edits])
            case actions.Note():
                about = self.item(action.item) if action.item else None
                key, title = (about.key, _full_title(about)) if about else ("", "")
                return self._record(verdict="note", note=action.text, item=key, title=title)
            case actions.Step():
                return self._undo() if action.action == "undo" else self._redo()

    def vote(self, item: Item, *, accepting: bool, bulk: bool = False) -> Decision:
        verdict, offer = ("accept", item.accept) if accepting else ("reject", item.reject)
        if item.sides:
            raise SpacewrightError(
                f"a dispute needs a side: choose one from 1 to {len(item.sides)}"
            )
        if offer is None:
            raise SpacewrightError(f"there is nothing here to {verdict}. {item.advice}")
        about: dict[str, Any] = {"item": item.key, "title": _full_title(item)}
        if item.closes:
            return self._record(verdict="dismiss", supersedes=(item.closes,), **about)
        if item.about_cells and not accepting:
            return self._change(offer.edits)
        changed_mind = tuple(
            decision.id
            for decision in self._mine()
            if decision.item == item.key and {decision.verdict, verdict} == {"accept", "reject"}
        )
        seen = " ".join(item.claims if accepting else item.claims[:1])
        # A proposal that someone has carried out already needs the vote, not its edits twice.
        repeated = any(
            (decision.verdict, decision.seen) == (verdict, seen) and decision.edits
            for decision in self.queue.unpublished
        )
        return self._record(
            offer.edits,
            repeated=repeated,
            verdict=verdict,
            seen=seen,
            bulk=bulk,
            supersedes=changed_mind,
            **about,
        )

    def accept_unseen(self, items: Sequence[Item]) -> None:
        """Of items whose acceptance edits nothing, so the queue need only be worked out once."""
        for item in items:
            seen, title = " ".join(item.claims), _full_title(item)
            self._append(verdict="accept", item=item.key, title=title, seen=seen, bulk=True)
        self._refresh(self.queue.replayed)

    def _adjudicate(self, item: Item, number: int) -> Decision:
        if number > len(item.sides):
            raise SpacewrightError(f"{item.key} has {len(item.sides)} sides to choose from")
        side = item.sides[number - 1]
        return self._record(
            verdict="uphold",
            item=item.key,
            title=f"sided with {side.words}",
            seen=side.rejects,
            outcome=side.accepts,
            upholds=side.upholds,
            supersedes=side.supersedes,
        )

    def _correct(self, action: actions.Correct) -> Decision:
        method = required_method(self.state.methods, action.method)
        module = self.state.space.module(action.module)
        if method.out_of_space:
            raise SpacewrightError(f"{method.id} is out of space, so it has no cells to correct")
        now = method.cells.get(module.uid)
        cell = corrected(method, module, action.choice, action.definition, action.reason)
        if now and now.choice and now.choice == cell.choice:
            seen = cell_claim(method.first_id, module.uid, now)
            return self._record(verdict="accept", seen=seen, title=f"{method.id}'s {module.id}")
        built = self.queue.candidate.state.methods.get(method.id)
        if built and cell.choice and built.cell(module).choice == cell.choice:
            cell = cell.but(evidence=built.cell(module).evidence)
        return self._change(setting(method.id, module, cell))

    def _change(self, edits: Sequence[Edit]) -> Decision:
        table = self.queue.columns
        cells = [
            (edit.method, column)
            for edit in edits
            if isinstance(edit, SetCell) and (column := table.get(edit.module))
            if edit.method in column.claims
        ]
        if not cells:
            return self._record(edits, verdict="edit", title=in_words(edits, self.state))
        return self._record(
            edits,
            verdict="correct",
            item=cell_key("correction", cells[0][0], cells[0][1].module),
            title=", ".join(f"{name}'s {column.module.id}" for name, column in cells),
            seen=" ".join(column.claims[name] for name, column in cells),
        )

    def _mine(self) -> list[Decision]:
        """This reviewer's standing decisions that are not published yet, newest first."""
        mine = (d for d in reversed(self.queue.standing) if d.reviewer == self.reviewer)
        return [d for d in mine if d.verdict != "fill" and d.id not in self.queue.consumed]

    def _undo(self) -> Decision:
        last = next((d for d in self._mine() if d.verdict not in ("undo", "redo")), None)
        if last is None:
            raise SpacewrightError(f"{self.reviewer} has no unpublished decision to undo")
        title = self.queue.words(last)
        return self._record(verdict="undo", supersedes=(last.id,), item=last.item, title=title)

    def _redo(self) -> Decision:
        last = next((d for d in self._mine() if d.verdict != "redo"), None)
        if last is None or last.verdict != "undo":
            raise SpacewrightError("there is nothing to redo")
        return self._record(verdict="redo", supersedes=(last.id,), item=last.item, title=last.title)

    def _record(
        self, edits: Sequence[Edit] = (), repeated: bool = False, **fields: Any
    ) -> Decision:
        queue = self.queue
        replayed = queue.replayed if repeated else queue.replayed.then(edits)
        if replayed is not queue.replayed:
            seen = fields["seen"].split() if fields["verdict"] == "accept" else []
            fields["outcome"] = " ".join(self._outcome(edits, replayed.state, set(seen)))
        decision = self._append(edits=tuple(edits), **fields)
        if _moves_edits(decision.supersedes, queue.log):
            replayed = replay(queue.candidate.state, queue.log, queue.consumed)
        self._refresh(replayed)
        return decision

    def _append(self, **fields: Any) -> Decision:
        decision = Decision(reviewer=self.reviewer, heads=self.queue.log.heads, **fields)
        if self._sitting:
            self._sitting.append(decision)
        self.queue.log.add(decision)
        return decision

    def _refresh(self, replayed: Replayed) -> None:
        old = self.queue
        self.queue = Queue(old.candidate, old.log, replayed, old.quorum, before=old)

    def _outcome(self, edits: Sequence[Edit], after: State, seen: set[str]) -> list[str]:
        """The new claims that the author of `edits` vouches for: what they set themselves, and
        what they changed of things already accepted. So an edit does not reopen its own module."""

        def vouched(claim: str | None) -> bool:
            return claim in seen or self.queue.vouched(claim or "", self.reviewer)

        before = self.queue.columns
        set_here = {
            (edit.method, module.uid)
            for edit in edits
            if isinstance(edit, SetCell) and (module := after.space.find(edit.module))
        }
        cells, structures = [], []
        for uid, column in columns(after, before).items():
            old: Column | None = before.get(uid)
            if old is None or (old.structure != column.structure and vouched(old.structure)):
                structures.append(column.structure)
            for name, claim in column.claims.items() if column is not old else ():
                was, concern = old.claims.get(name) if old else None, column.concerns.get(name)
                mine = (name, uid) in set_here and concern in (None, "correction")
                if mine or (claim != was and concern != "open" and vouched(was)):
                    cells.append(claim)
        return cells + structures


def _moves_edits(ids: Sequence[str], log: Log) -> bool:
    """Whether superseding these decisions withdraws any edit, or brings one back."""
    found = filter(None, map(log.get, ids))
    return any(d.edits or _moves_edits((*d.supersedes, *d.upholds), log) for d in found)


def _full_title(item: Item) -> str:
    named = item.kind in ("module", "method") and not item.title.startswith(f"{item.kind} ")
    return f"{item.kind} {item.title}" if named else item.title
