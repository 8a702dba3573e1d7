"""Which edits, made in ignorance of each other, cannot both stand."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple, assert_never

from spacewright.schemas import edits as e
from spacewright.schemas.decisions import Decision, Log

Thing = tuple[str | None, ...]


class Footprint(NamedTuple):
    sets: Sequence[Thing] = ()
    needs: Sequence[Thing] = ()
    removes: Sequence[Thing] = ()


def same_effect(a: e.Edit, b: e.Edit) -> bool:
    """Two corrections of a cell to one choice agree, whatever reasons they give."""
    if isinstance(a, e.SetCell) and isinstance(b, e.SetCell) and a.cell and b.cell:
        answers = [(x.method, x.module, c.choice, c.new) for x, c in ((a, a.cell), (b, b.cell))]
        return answers[0] == answers[1]
    return a == b


def clashes(decisions: Sequence[Decision], log: Log) -> Iterator[tuple[Decision, Decision]]:
    """The pairs of concurrent `decisions` that touch the same thing and differ about it."""
    setters, needers, removers = (
        defaultdict[Thing, list[tuple[Decision, e.Edit]]](list) for _ in range(3)
    )
    for decision in decisions:
        for edit in decision.edits:
            for index, things in zip((setters, needers, removers), _footprint(edit), strict=True):
                for thing in things:
                    index[thing].append((decision, edit))
    meetings = [combinations(group, 2) for group in (*setters.values(), *removers.values())]
    crossings = [product(group, needers[thing]) for thing, group in removers.items()]
    for pairs in (*meetings, *crossings):
        for (a, first), (b, second) in pairs:
            if log.concurrent(a, b) and not _shares(b, first) and not _shares(a, second):
                yield a, b


def _shares(decision: Decision, edit: e.Edit) -> bool:
    return any(same_effect(edit, other) for other in decision.edits)


def _footprint(edit: e.Edit) -> Footprint:
    """A module is (uid, None) and a choice is (its module's uid, uid)."""
    match edit:
        case e.AddModule():
            return Footprint([("name", edit.module.id)], [(m, None) for m in edit.module.after])
        case e.AddChoice():
            return Footprint([("name", edit.module, edit.choice.id)], [(edit.module, None)])
        case e.Drop():
            return Footprint(removes=[(edit.module, edit.choice)])
        case e.Rename():
            name = ("name", edit.module, edit.to) if edit.choice else ("name", edit.to)
            return Footprint([name, ("id", edit.module, edit.choice)], _within(edit))
        case e.Redefine():
            return Footprint([("text", edit.module, edit.choice)], _within(edit))
        case e.MergeChoices():
            needs = [(edit.module, None), (edit.module, edit.into)]
            return Footprint((), needs, [(edit.module, edit.choice)])
        case e.MergeModules():
            return Footprint((), [(edit.into, None)], [(edit.module, None)])
        case e.SplitChoice():
            return Footprint((), [(edit.module, None)], [(edit.module, edit.choice)])
        case e.SplitModule():
            moved = [(edit.module, choice) for choice in edit.choices]
            return Footprint([("name", edit.new.id)], [(edit.module, None)], moved)
        case e.MoveChoice():
            needs = [(edit.module, None), (edit.to, None)]
            return Footprint((), needs, [(edit.module, edit.choice)])
        case e.Link() | e.Unlink():
            ends = sorted((edit.module, edit.after))
            return Footprint([("edge", *ends)], [(end, None) for end in ends])
        case e.AddMethod():
            return Footprint(removes=[("method", edit.method.id)])
        case e.DropMethod():
            return Footprint(removes=[("method", edit.method)])
        case e.SetCell():
            choice = (edit.module, edit.cell.choice if edit.cell else None)
            place = [("method", edit.method), (edit.module, None), choice]
            return Footprint([("cell", edit.method, edit.module)], place)
        case e.SetTask():
            return Footprint([("task",)])
        case _:
            assert_never(edit)


def _within(edit: e.Rename | e.Redefine) -> list[Thing]:
    return [(edit.module, None), (edit.module, edit.choice)]
