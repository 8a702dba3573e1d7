"""Code signatures: regular expressions that must, or must not, match in one piece of code."""

import re
from functools import cache
from typing import NamedTuple

BOTH, NOT, ANYWHERE = " && ", "!", "anywhere:"


class Condition(NamedTuple):
    pattern: re.Pattern[str]
    wanted: bool

    def holds(self, text: str) -> bool:
        return bool(self.pattern.search(text)) == self.wanted


class Signature(NamedTuple):
    shown: re.Pattern[str]
    """Its match is the evidence."""
    nearby: tuple[Condition, ...]
    """Of the class or function that holds the match."""
    anywhere: tuple[Condition, ...]
    """Of the whole program."""

    @property
    def is_bare(self) -> bool:
        """Nothing near the match has to bear it out."""
        return not any(condition.wanted for condition in self.nearby)

    def search(self, text: str) -> re.Match[str] | None:
        match = self.shown.search(text)
        return match if match and all(c.holds(text) for c in self.nearby) else None

    def allows(self, program_text: str) -> bool:
        return all(condition.holds(program_text) for condition in self.anywhere)


@cache
def compiled(signature: str) -> Signature:
    shown, *others = signature.split(BOTH)
    nearby: list[Condition] = []
    anywhere: list[Condition] = []
    for part in others:
        scoped = part.removeprefix(NOT)
        pattern = re.compile(scoped.removeprefix(ANYWHERE), re.MULTILINE)
        condition = Condition(pattern, wanted=not part.startswith(NOT))
        (anywhere if scoped.startswith(ANYWHERE) else nearby).append(condition)
    return Signature(re.compile(shown, re.MULTILINE), tuple(nearby), tuple(anywhere))
