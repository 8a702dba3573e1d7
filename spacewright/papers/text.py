"""Mending extracted text, and telling sentences from what only looks like text."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property

from spacewright.papers.document import SOFT_HYPHEN

# Colour codes, controls, invisible formatting, surrogates, private-use glyphs and tags.
_JUNK = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\uf8ff\ufeff\ufffd-\uffff\U000e0000-\U000e007f]"
)
_BROKEN = re.compile(rf"{SOFT_HYPHEN} *(\w*)")
_WORD = re.compile(r"[\w-]+")
_STOP = re.compile(r"""[.!?][)"'\u201d\u2019]? +(?=[A-Z\u2022\u201c]|\([a-z\d]\) )|\u3002""")
_ABBREVIATION = re.compile(
    r"\b(?:[A-Z]|(?i:al|e\.g|i\.e|cf|vs|figs?|eqs?|eqn|sec|tab|refs?|alg|app|resp|no|dr|w\.r\.t))$"
)
_THREE_DIGITS = re.compile(r"(?:[^0-9]*+[0-9]){3}")
_NUMBER = re.compile(r"(?<!\S)[-+\u2212\u00b1(]?\d[\d.,%\u00b1()*/eKMB+-]*(?!\S)")
_PLAIN_WORD = re.compile(r"(?<!\S)[a-z]{2,}[,.]?(?!\S)")
_INITIAL = re.compile(r"\b[A-Z]\.[ ,]")
_CITED_YEAR = re.compile(r"(?:19|20)\d\d[a-z]?\)?[.;]")


def clean(text: str) -> str:
    """One line, without ligatures or characters that cannot be shown."""
    return " ".join(unicodedata.normalize("NFKC", _JUNK.sub("", text)).split())


def letters(text: str) -> str:
    return "".join(filter(str.isalpha, clean(text))).lower()


class Speller:
    """Joins words broken at a line's end, keeping the hyphen where the document itself would."""

    def __init__(self, whole: str) -> None:
        self._whole = whole

    @cached_property
    def _words(self) -> set[str]:
        tokens = set(self._whole.replace(f"{SOFT_HYPHEN} ", SOFT_HYPHEN).lower().split())
        return set(_WORD.findall(" ".join(t for t in tokens if SOFT_HYPHEN not in t)))

    def mend(self, text: str) -> str:
        def join(broken: re.Match[str]) -> str:
            before = text[max(0, broken.start() - 80) : broken.start()].rpartition(" ")[2]
            head = re.split(r"\W", before)[-1].lower()
            keep = ".com/" in before or self._is_compound(head, broken[1])
            return "-" * keep + broken[1]

        return clean(_BROKEN.sub(join, text))

    def _is_compound(self, head: str, tail: str) -> bool:
        words, low = self._words, tail.lower()
        if head + low in words:
            return False
        if f"{head}-{low}" in words or tail.istitle() or tail[:1].isdigit():
            return True
        return len(head) > 3 and len(tail) > 3 and head in words and low in words


def sentence_spans(text: str, longest: int) -> Iterator[tuple[int, int]]:
    """Where each sentence starts and ends. One over `longest` is cut between words."""
    start = 0
    stops = (
        stop.end()
        for stop in _STOP.finditer(text)
        if not _ABBREVIATION.search(text, max(0, stop.start() - 6), stop.start())
    )
    for end in (*stops, len(text)):
        while end - start > longest:
            cut = text.rfind(" ", start + longest // 4, start + longest * 2 // 3) + 1
            yield start, (start := cut or start + longest)
        if end > start:
            yield start, end
        start = end


def is_number_row(line: str) -> bool:
    """A row of results or the ticks of an axis, not a sentence that lists some numbers."""
    if not _THREE_DIGITS.match(line):
        return False
    numbers = len(_NUMBER.findall(line))
    if numbers < 3 or "=" in line or line.count(", ") >= numbers - 1:
        return False
    return numbers > 1.5 * len(_PLAIN_WORD.findall(line)) and 3 * numbers > line.count(" ")


def is_prose(text: str) -> bool:
    """Unlike a list of authors or a table, sentences are mostly lower-case words."""
    plain = len(_PLAIN_WORD.findall(text))
    return plain >= 5 and 2 * plain > text.count(" ")


def is_bibliography(text: str) -> bool:
    """For reference lists that have no heading."""
    return len(_CITED_YEAR.findall(text)) >= 2 and len(_INITIAL.findall(text)) >= 5
