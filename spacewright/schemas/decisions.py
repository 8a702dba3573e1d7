"""Reviewers' decisions, and the order that they have without any clock."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal

from spacewright.schemas.base import Stored, digest
from spacewright.schemas.dag import depths_in
from spacewright.schemas.edits import Edit

Verdict = Literal[
    "accept", "reject", "correct", "edit", "note", "dismiss", "uphold", "undo", "redo", "fill"
]


class Decision(Stored):
    """One line of a log in review/. A `fill` is an engine's answer; the rest are people's."""

    reviewer: str
    verdict: Verdict
    item: str = ""
    title: str = ""
    seen: str = ""
    """The hashes of what was accepted, rejected or corrected, with spaces between."""
    outcome: str = ""
    """The hashes of what the edits put in its place, which the reviewer accepts."""
    edits: tuple[Edit, ...] = ()
    note: str = ""
    bulk: bool = False
    """Made by --accept-all, without looking."""
    supersedes: tuple[str, ...] = ()
    upholds: tuple[str, ...] = ()
    """The side that an adjudication takes."""
    heads: tuple[str, ...] = ()
    """The newest decisions that the reviewer had. All others are older, or were unknown."""

    @cached_property
    def id(self) -> str:
        return digest(self)


class Log:
    """Decisions, each after all that its reviewer had.

    The order of two decisions depends on their own histories alone, so no merge changes it.
    """

    def __init__(self, decisions: Iterable[Decision] = ()) -> None:
        found = {decision.id: decision for decision in decisions}
        parents = {id: [head for head in d.heads if head in found] for id, d in found.items()}
        depths = depths_in(parents)
        self._decisions: dict[str, Decision] = {}
        self._position: dict[str, int] = {}
        self._history: dict[str, int] = {}  # a set of positions, as bits
        self.heads: tuple[str, ...] = ()
        for id in sorted(found, key=lambda id: (depths[id], id)):
            self.add(found[id])

    def add(self, decision: Decision) -> None:
        history = 0
        for head in decision.heads:
            if head in self._decisions:
                history |= self._history[head] | 1 << self._position[head]
        self._history[decision.id] = history
        self._position[decision.id] = len(self._decisions)
        self._decisions[decision.id] = decision
        self.heads = tuple(sorted({*self.heads, decision.id} - set(decision.heads)))

    def __iter__(self) -> Iterator[Decision]:
        return iter(self._decisions.values())

    def get(self, id: str) -> Decision | None:
        return self._decisions.get(id)

    def knew(self, later: Decision, earlier: Decision) -> bool:
        return bool(self._history[later.id] >> self._position[earlier.id] & 1)

    def concurrent(self, a: Decision, b: Decision) -> bool:
        return a.id != b.id and not self.knew(a, b) and not self.knew(b, a)

    def standing(self) -> list[Decision]:
        """The decisions that no standing decision supersedes.

        Two adjudications that take opposite sides cancel out, and the dispute is open again.
        """
        against: dict[str, list[Decision]] = defaultdict(list)
        upheld: dict[str, list[Decision]] = defaultdict(list)
        standing = []
        for decision in reversed(self._decisions.values()):
            if any(
                not any(self._contradicts(ruling, other) for ruling in upheld[decision.id])
                for other in against.get(decision.id, ())
            ):
                continue
            standing.append(decision)
            for id in decision.supersedes:
                against[id].append(decision)
            for id in decision.upholds:
                upheld[id].append(decision)
        return standing[::-1]

    def _contradicts(self, ruling: Decision, other: Decision) -> bool:
        return other.verdict == "uphold" and self.concurrent(ruling, other)
