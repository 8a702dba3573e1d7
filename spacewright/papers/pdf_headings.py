"""Finding a PDF's title and headings from their type, numbering and wording."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import pairwise
from statistics import median
from typing import NamedTuple, Self

from spacewright.papers.pdf_lines import Line, is_bold
from spacewright.papers.sections import CAPTION, OPENS_APPENDIX, REFERENCES, is_usual, split_number
from spacewright.papers.text import clean, is_prose, letters

LONGEST_HEADING = 110
TITLE_PAGES = 3
MINOR = 4
"""The level of an unnumbered heading among numbered ones."""
_ROMAN = "I II III IV V VI VII VIII IX X XI XII XIII XIV XV".split()  # noqa: SIM905
_NOT_A_HEADING = re.compile(r"[=@<>{}\u2208\u2190]|\. ?\. ?\.|[,;]$|\S\. .* .*[a-z]| \d+\.\d+ ")
_BANNER = re.compile(
    r"^(?:\w+ ){0,3}(?:journal|transactions|proceedings)\b|^arxiv:|=|^\d{1,2}\.? [A-Z]\w+$"
    r"|^(?:\w+ )?(?:articles?|papers?|letters?|report|preprint)$",
    re.IGNORECASE,
)
_OPENING = re.compile(r"(?:(?:1|I)\.? )?(?:abstract|introduction)\b", re.IGNORECASE)


class Body(NamedTuple):
    """How the running text is set."""

    size: float
    font: str
    leading: float

    @classmethod
    def of(cls, lines: list[Line]) -> Self:
        # References and appendices may be set smaller and run longer than the paper.
        last_page = max(6, lines[-1].page // 3)
        styles: Counter[tuple[float, str]] = Counter()
        for line in lines:
            styles[line.size, line.font] += len(line.text) if line.page <= last_page else 1
        size, font = styles.most_common(1)[0][0]
        steps = [a.y - b.y for a, b in pairwise(lines) if a.size == b.size == size and a.y > b.y]
        return cls(size, font, median(steps or [1.2 * size]))


def find_title(lines: list[Line], body: Body, declared: str) -> list[Line]:
    """The largest type on the page where the paper starts, which may follow a cover page."""
    front = [line for line in lines if line.page <= TITLE_PAGES]
    start = next((line.page for line in front if _OPENING.match(line.text)), lines[0].page)
    runs: list[list[Line]] = []
    for line in front:
        last = runs[-1][-1] if runs else None
        if (
            last
            and last.page == line.page
            and _same_type(last, line)
            and 0 <= last.y - line.y < 2.2 * line.size
        ):
            runs[-1].append(line)
        elif line.size > body.size + 0.5 and not is_usual(line.text):
            runs.append([line])

    def merit(run: list[Line]) -> tuple[object, ...]:
        text = " ".join(line.text for line in run)
        length, first = len(letters(text)), run[0]
        plausible = 3 < length < 250 and first.page <= start and not _BANNER.search(text)
        return (
            plausible,
            length > 10 and letters(text) == letters(declared),
            first.page == start and first.size > 1.25 * body.size,
            " " in text,
            first.size,
        )

    best = max(runs, key=merit, default=[])
    return best if best and merit(best)[0] else []


def _same_type(one: Line, other: Line) -> bool:
    return abs(one.size - other.size) < 0.3 or (
        one.text.isupper() and other.text.isupper() and 0.75 < one.size / other.size < 1.3
    )


class Headings:
    """Judges lines in reading order, since a heading's number must follow the one before."""

    def __init__(self, lines: list[Line], body: Body, bookmarks: Collection[str]) -> None:
        self._body = body
        self._bookmarks = {letters(split_number(clean(mark))[1]) for mark in bookmarks}
        usual = [
            line
            for line in lines
            if len(line.text) < 40 and is_usual(line.text) and self._stands_out(line)
        ]
        numbers = [split_number(line.text)[0] for line in usual]
        self._roman = any(number in _ROMAN for number in numbers)
        self._numbered = any(number.isdigit() for number in numbers) or self._roman
        major = [line for line in usual if letters(line.text) != "abstract"]
        opening = [line for line in major if letters(line.text).endswith("introduction")]
        self._major = max(opening or major, key=lambda line: line.size, default=None)
        self._leads = {
            line
            for line, below in pairwise(lines)
            if line.bold and below.size == body.size and (below.bold or is_prose(below.text))
        }
        self._section = 0
        self._begun = not usual
        self._in_references = False
        self._in_contents = False
        self._past_body = False

    def level(self, line: Line, set_apart: bool) -> int:
        """The level of the heading that `line` starts, or 0. `set_apart`: space lies above it."""
        if len(line.text) > LONGEST_HEADING or line.size < 0.78 * self._body.size:
            return 0
        if not self._stands_out(line) and not (set_apart and len(line.text) < 60):
            return 0
        text = clean(line.text)
        number, name = split_number(text)
        if self._in_contents and text[-1:].isdigit():
            return 0
        if (
            name[:1].islower()
            or not name[:1].isalnum()
            or CAPTION.match(text)
            or _NOT_A_HEADING.search(name)
        ):
            return 0
        level = self._numbered_level(line, number, name, set_apart) if number else 0
        level = level or self._unnumbered_level(line, text, set_apart)
        if level:
            self._begun = True
            self._in_contents = name.lower().endswith("contents")
            self._in_references = bool(REFERENCES.fullmatch(name.strip(".:")))
            self._past_body |= self._in_references or bool(OPENS_APPENDIX.match(text))
        return level

    def _stands_out(self, line: Line) -> bool:
        body = self._body
        return (
            line.size > body.size + 0.5
            or line.text.isupper()
            or (line.last_font != body.font and line.font in (line.last_font, body.font))
            or line.bold
        )

    def _is_prominent(self, line: Line) -> bool:
        size = self._body.size
        return line.size > size + 0.5 or (line.size > size - 0.5 and line.bold)

    def _numbered_level(self, line: Line, number: str, name: str, set_apart: bool) -> int:
        head, *rest = number.split(".")
        vouched = letters(name) in self._bookmarks or is_usual(name)
        prominent = self._is_prominent(line)
        if not (vouched or name[0].isalpha() or (rest and name.isupper())):
            return 0
        if len(letters(name)) < 3 or not (vouched or (set_apart and self._stands_out(line))):
            return 0
        if self._in_references and not (prominent or vouched or name.isupper()):
            return 0
        if self._roman and head in _ROMAN and (name.isupper() or len(head) > 1 or vouched):
            position = _ROMAN.index(head) + 1
            if position <= self._section + 2:
                self._section = position
                return 1 + len(rest)
        if not head.isdigit():
            if self._roman:
                return 1 if OPENS_APPENDIX.match(line.text) else 2
            lettered = self._past_body or (vouched and self._section > 2)
            if lettered and (rest or prominent or vouched or name.isupper()):
                return 1 + len(rest)
            return 0
        step = int(head) - self._section
        if rest:
            follows = step in (0, 1) or prominent
        else:
            large = line.size > self._body.size + 0.5
            distinct = prominent or vouched or name.isupper()
            alike = not self._numbered or vouched or large or self._looks_major(line)
            follows = distinct and alike and (step in (1, 2) or (large and self._begun))
        if follows:
            self._section = int(head)
        return follows * (1 + len(rest))

    def _looks_major(self, line: Line) -> bool:
        major = self._major
        return major is None or (
            line.size > major.size - 0.3 and line.text.isupper() >= major.text.isupper()
        )

    def _unnumbered_level(self, line: Line, text: str, set_apart: bool) -> int:
        major = self._looks_major(line)
        if is_usual(text) and not split_number(text)[0]:
            if letters(text) == "abstract" or OPENS_APPENDIX.match(text):
                return 1
            if REFERENCES.fullmatch(text.strip(".:")):
                return int(self._stands_out(line) or set_apart)
            if set_apart and self._stands_out(line) and major:
                return 1
        if not (self._begun and set_apart and text[0].isalpha() and len(letters(text)) > 3):
            return 0
        if OPENS_APPENDIX.match(text) and (self._is_prominent(line) or text.isupper()):
            return 1
        marked = letters(text) in self._bookmarks and self._stands_out(line)
        large = line.size > self._body.size + 0.5 and (is_bold(line.font) or major)
        # Among numbered headings, a line that is merely bold leads a paragraph or heads a table.
        bold = (
            line.bold and self._is_prominent(line) and not (self._numbered or self._in_references)
        )
        if text.endswith((".", ":")) or not (marked or large or (bold and line in self._leads)):
            return 0
        if self._in_references or (major and (self._past_body or not self._numbered)):
            return 1
        return 2 if large and not self._numbered else MINOR
