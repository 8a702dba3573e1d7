"""Code signatures: regular expressions that must, or must not, match in one piece of code."""

import re
from functools import cache
from typing import NamedTuple

BOTH = " && "


class Signature(NamedTuple):
    shown: re.Pattern[str]
    """Its match is the evidence."""
    needed: tuple[re.Pattern[str], ...]
    barred: tuple[re.Pattern[str], ...]

    def search(self, text: str) -> re.Match[str] | None:
        match = self.shown.search(text)
        if not match or not all(pattern.search(text) for pattern in self.needed):
            return None
        return None if any(pattern.search(text) for pattern in self.barred) else match


@cache
def compiled(signature: str) -> Signature:
    shown, *others = signature.split(BOTH)
    return Signature(
        re.compile(shown, re.MULTILINE),
        tuple(re.compile(part, re.MULTILINE) for part in others if part[:1] != "!"),
        tuple(re.compile(part[1:], re.MULTILINE) for part in others if part[:1] == "!"),
    )
