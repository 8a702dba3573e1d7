"""A sign is one place in a source that speaks for or against something."""

from collections.abc import Iterable
from typing import NamedTuple

from spacewright.schemas.sources import Evidence, Passage

PRESENT = 1.4
"""The strength from which something counts as used. A plain "we use X" reaches it."""
STRONG = 2.5
"""The strength from which a source shows something outright. One code signature reaches it."""


class Sign(NamedTuple):
    weight: float
    passage: Passage
    start: int
    end: int
    """Characters of a paper's passage, or lines of a passage of code, counted from 0."""

    def evidence(self) -> Evidence:
        whole = self.passage.evidence()
        if whole.kind == "paper":
            return whole.but(text=whole.text[self.start : self.end].strip())
        lines = whole.text.split("\n")[self.start : self.end]
        first = whole.lines[0] + self.start if whole.lines else None
        span = None if first is None else (first, first + len(lines) - 1)
        return whole.but(text="\n".join(lines), lines=span)


class Support(NamedTuple):
    strength: float = 0.0
    signs: tuple[Sign, ...] = ()
    """Strongest first."""
    implied: bool = False
    """The signs are of another technique, which usually comes with this one."""

    def scaled(self, factor: float) -> "Support":
        return self._replace(strength=self.strength * factor)

    def plus(self, other: "Support") -> "Support":
        first, second = (self, other) if self.strength >= other.strength else (other, self)
        if not second.strength:
            return first
        return Support(self.strength + other.strength, first.signs + second.signs, first.implied)

    def evidence(self, most: int = 2) -> tuple[Evidence, ...]:
        places = {(sign.passage.id, sign.start): sign for sign in self.signs}
        return tuple(sign.evidence() for sign in list(places.values())[:most])


def from_prose(signs: Iterable[Sign]) -> Support:
    """Repetition counts less and less, so that many passing mentions never equal one claim.

    Where denials prevail, the strength is negative and the signs are theirs.
    """
    ordered = sorted(signs, key=lambda sign: -sign.weight)
    favour = [sign for sign in ordered if sign.weight > 0]
    against = [sign for sign in reversed(ordered) if sign.weight < 0]
    total = sum(
        sign.weight / rank**0.75 for side in (favour, against) for rank, sign in enumerate(side, 1)
    )
    return Support(total, tuple((favour if total > 0 else against)[:3]))


def from_code(signs: Iterable[Sign]) -> Support:
    """Code that does a thing once does it: further signs only break ties."""
    ordered = sorted(signs, key=lambda sign: -sign.weight)
    if not ordered:
        return Support()
    more = sum(sign.weight for sign in ordered[1:5])
    return Support(ordered[0].weight + 0.05 * more, tuple(ordered[:3]))
