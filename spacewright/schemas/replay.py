"""The accepted state: a candidate with the unconsumed decisions replayed over it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby

from spacewright.errors import EditError
from spacewright.schemas.apply import apply
from spacewright.schemas.clashes import clashes, same_effect
from spacewright.schemas.decisions import Decision, Log
from spacewright.schemas.edits import AddChoice, Edit, SetCell
from spacewright.schemas.method import State, cell_basis, method_named

Step = tuple[Decision, tuple[Edit, ...]]


@dataclass(frozen=True)
class Replayed:
    state: State
    edits: tuple[Edit, ...] = ()
    """What was applied, in order."""
    clashes: tuple[tuple[Decision, ...], ...] = ()
    """Groups of decisions whose edits are withheld until someone adjudicates."""
    failed: tuple[tuple[Decision, str], ...] = ()
    """Decisions whose edits no longer apply, each with the reason."""

    def then(self, edits: Sequence[Edit]) -> "Replayed":
        """With `edits` applied too, or an EditError."""
        if not edits:
            return self
        return replace(self, state=apply(self.state, edits), edits=(*self.edits, *edits))


def replay(state: State, decisions: Iterable[Decision], consumed: Collection[str] = ()) -> Replayed:
    log = decisions if isinstance(decisions, Log) else Log(decisions)
    folded = set(consumed)
    editing = [decision for decision in log.standing() if decision.edits]
    # Published decisions still clash: an edit that arrives late must not overturn one unseen.
    by_people = [decision for decision in editing if decision.verdict != "fill"]
    pairs = [(a, b) for a, b in clashes(by_people, log) if not {a.id, b.id} <= folded]
    withheld = {decision.id for pair in pairs for decision in pair} - folded
    steps = _once_each([d for d in editing if d.id not in withheld], log, folded)
    result = Replayed(state, clashes=_groups(pairs, by_people))
    for only_cells, run in groupby(steps, key=_is_correction):
        result = (_corrections if only_cells else _one_by_one)(result, list(run))
    return result


def _once_each(decisions: Iterable[Decision], log: Log, folded: set[str]) -> Iterator[Step]:
    """Each unconsumed decision with those of its edits that nobody else has made already."""
    made: dict[tuple[object, ...], list[tuple[Decision, Edit]]] = defaultdict(list)

    def repeats(decision: Decision, edit: Edit) -> bool:
        for other, earlier in made[_subject(edit)]:
            seconds = other.id not in folded and _same_vote(other, decision)
            if (seconds or log.concurrent(decision, other)) and same_effect(edit, earlier):
                return True
        return False

    for decision in decisions:
        edits = decision.edits
        if decision.verdict != "fill":
            edits = tuple(edit for edit in edits if not repeats(decision, edit))
            for edit in decision.edits:
                made[_subject(edit)].append((decision, edit))
        if edits and decision.id not in folded:
            yield decision, edits


def _same_vote(a: Decision, b: Decision) -> bool:
    """Each vote for a proposal carries its edits, so that they outlast the other votes."""
    return a.verdict in ("accept", "reject") and (a.verdict, a.seen) == (b.verdict, b.seen)


def _subject(edit: Edit) -> tuple[object, ...]:
    return (edit.method, edit.module) if isinstance(edit, SetCell) else (edit.op,)


def _groups(
    pairs: Iterable[tuple[Decision, Decision]], order: Sequence[Decision]
) -> tuple[tuple[Decision, ...], ...]:
    groups: list[set[str]] = []
    for a, b in pairs:
        joined = {a.id, b.id}.union(*(group for group in groups if group & {a.id, b.id}))
        groups = [*(group for group in groups if not group & joined), joined]
    return tuple(tuple(d for d in order if d.id in group) for group in groups)


def _is_correction(step: Step) -> bool:
    decision, edits = step
    return decision.verdict != "fill" and all(isinstance(edit, SetCell) for edit in edits)


def _corrections(result: Replayed, steps: Sequence[Step]) -> Replayed:
    """In one batch if they all apply, which spares a check of the space after each."""
    with suppress(EditError):
        return result.then([edit for _, edits in steps for edit in edits])
    return _one_by_one(result, steps)


def _one_by_one(result: Replayed, steps: Iterable[Step]) -> Replayed:
    for decision, edits in steps:
        if decision.verdict == "fill":
            result = _fill(result, edits)
            continue
        try:
            result = result.then(edits)
        except EditError as error:
            result = replace(result, failed=(*result.failed, (decision, str(error))))
    return result


def _fill(result: Replayed, edits: Sequence[Edit]) -> Replayed:
    """An engine's answers, for the cells that still wait for one."""
    state = result.state
    cells = [edit for edit in edits if isinstance(edit, SetCell) and _waits(state, edit)]
    modules = {state.space.module(edit.module).uid for edit in cells}
    choices = [
        edit
        for edit in edits
        if isinstance(edit, AddChoice) and (m := state.space.find(edit.module)) and m.uid in modules
    ]
    wanted: list[Edit] = [*cells, *choices]
    with suppress(EditError):
        return result.then(wanted)
    for edit in wanted:
        with suppress(EditError):
            result = result.then([edit])
    return result


def _waits(state: State, edit: SetCell) -> bool:
    method, module = method_named(state.methods, edit.method), state.space.find(edit.module)
    if not method or not module:
        return False
    cell = method.cells.get(module.uid)
    if cell is None:
        return True
    return cell.status != "reviewer" and cell.basis not in ("", cell_basis(method, module, cell))
