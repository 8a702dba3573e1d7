"""Prose and identifiers as comparable word stems."""

import re
from functools import lru_cache

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ings?|ions?|ed|es|e|ly|(?<!s)s)$")
_STEM_LENGTH = 6
_FILLER = re.compile(
    r"a|an|and|any|are|as|at|be|by|decides|each|for|from|how|in|into|is|it|its|no|not|of|on|one|"
    r"or|so|that|the|their|then|this|to|what|when|where|whether|which|with"
)


def stems_of(text: str) -> list[str]:
    return [stem for stem in map(_stem, _WORD.findall(text)) if stem]


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    word = word.lower()
    return "" if _FILLER.fullmatch(word) else _ENDING.sub("", word)[:_STEM_LENGTH]
