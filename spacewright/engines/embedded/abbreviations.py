"""The abbreviations that a text defines, as in "channel independence (CI)"."""

import re
from collections.abc import Iterator

from spacewright.engines.embedded.words import words_of

_DEFINED = re.compile(r"(?<=\w )\(([A-Z][\w-]{0,8}[A-Z])s?[),]")
_LAST_WORDS = re.compile(r"(?:[A-Za-z][\w-]* ){1,7}$")
_WINDOW = 100


def defined_in(text: str) -> Iterator[tuple[str, str]]:
    """Each abbreviation with the words that it stands for."""
    for match in _DEFINED.finditer(text):
        before = _LAST_WORDS.search(text[max(0, match.start() - _WINDOW) : match.start()])
        if before and (long := _spelt_out(before[0].split(), match[1])):
            yield match[1], long


def _spelt_out(words: list[str], short: str) -> str:
    """The last of `words` whose initials give `short`."""
    initials = [letter.lower() for letter in short if letter.isupper()]
    for start in reversed(range(len(words))):
        long = " ".join(words[start:])
        found = iter(word[0].lower() for word in words_of(long))
        if long[0].lower() == initials[0] and all(letter in found for letter in initials):
            return long
    return ""
