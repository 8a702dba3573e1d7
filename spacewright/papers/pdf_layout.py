"""From a PDF's lines to its headings, paragraphs and captions."""

import re
from collections import defaultdict
from collections.abc import Collection

from spacewright.papers.document import SOFT_HYPHEN, Block, Document
from spacewright.papers.pdf_headings import Body, Headings, find_title
from spacewright.papers.pdf_lines import Line, is_bold
from spacewright.papers.sections import CAPTION, is_usual, split_number
from spacewright.papers.text import is_prose, letters

MARGIN_LINES = 3
FULL_PAGE = 1_000
_ENDS_SENTENCE = re.compile(r"""[.!?:][)"'\u201d]?$""")
_WORD = re.compile(r"[^\W\d]{2}")


def lay_out(pages: list[list[Line]], declared_title: str, bookmarks: Collection[str]) -> Document:
    lines = _without_margins(_shown(pages))
    if not lines:
        return Document([], paged=True)
    body = Body.of(lines)
    title = find_title(lines, body, declared_title)
    rest = [line for line in lines if line not in title]
    flow = Flow(body, Headings(rest, body, bookmarks))
    for line in rest:
        flow.add(line)
    heading = Block([(line.text, line.page) for line in title]) if title else None
    return Document(flow.finish(), heading, paged=True)


def _shown(pages: list[list[Line]]) -> list[list[Line]]:
    """Without hidden text, unless it is all there is: a scan's OCR, or pages placed as graphics."""

    def amount(lines: list[Line], hidden: bool) -> int:
        return sum(len(line.text) for line in lines if line.hidden == hidden)

    def is_placed(page: list[Line]) -> bool:
        figure = any(CAPTION.match(line.text) for line in page if not line.hidden)
        return not figure and amount(page, True) > max(FULL_PAGE, 5 * amount(page, False))

    if not any(amount(page, False) for page in pages):
        return pages
    return [page if is_placed(page) else [x for x in page if not x.hidden] for page in pages]


def _without_margins(pages: list[list[Line]]) -> list[Line]:
    """Without page numbers, and without what is repeated at the top or foot of the pages."""
    repeats: dict[tuple[str, int], list[Line]] = defaultdict(list)
    dropped = set()
    for page in pages:
        by_height = sorted(page, key=lambda line: line.y)
        for line in {*by_height[:MARGIN_LINES], *by_height[-MARGIN_LINES:]}:
            repeats[letters(line.text), round(line.y / 4)].append(line)
        dropped |= {line for line in by_height[:1] + by_height[-1:] if line.text.isdigit()}
    for (text, _), found in repeats.items():
        enough = max(3, len(pages) // 5) if len(pages) > 4 else 2
        captions = any(CAPTION.match(line.text) for line in found)
        if len({line.page for line in found}) >= enough and not captions:
            dropped |= {line for line in found if text or len(line.text) < 10}
    return [line for page in pages for line in page if line not in dropped]


class Flow:
    """Gathers lines into blocks. Captions and small print wait for the end of the paragraph that
    they interrupt, so that a sentence stays whole across a column or page."""

    def __init__(self, body: Body, headings: Headings) -> None:
        self._body = body
        self._headings = headings
        self._blocks: list[Block] = []
        self._paragraph: list[Line] = []
        self._asides: list[list[Line]] = []
        self._previous: Line | None = None
        self._current = "text"

    def add(self, line: Line) -> None:
        previous, self._previous = self._previous, line
        drop = previous.y - line.y if previous and previous.page == line.page else -1
        leading = self._body.leading * max(line.size / self._body.size, 0.9)
        close = -0.1 < drop < 1.18 * leading
        if previous and self._current == "heading" and self._runs_on(previous, line, drop):
            self._blocks[-1].pieces.append((line.text, line.page))
        elif level := self._headings.level(line, not close or self._current == "heading"):
            self._end_paragraph()
            self._blocks.append(Block([(line.text, line.page)], level))
            self._current = "heading"
        elif CAPTION.match(line.text) and not (close and self._current == "text"):
            self._asides.append([line])
            self._current = "aside"
        elif previous and self._current == "aside" and close and line.size < previous.size + 0.6:
            self._asides[-1].append(line)
        elif line.size < self._body.size - 0.6 and not (close and self._current == "text"):
            self._asides.append([line])
            self._current = "aside"
        else:
            if self._paragraph and self._starts_paragraph(line, close):
                self._end_paragraph()
            self._paragraph.append(line)
            self._current = "text"

    def finish(self) -> list[Block]:
        self._end_paragraph()
        return self._blocks

    def _runs_on(self, heading: Line, line: Line, drop: float) -> bool:
        """Whether `line` is the second line of a heading."""
        if not (0 < drop < 1.45 * heading.size) or len(self._blocks[-1].pieces) > 2:
            return False
        if heading.text.endswith(SOFT_HYPHEN):
            return True
        if heading.text.isupper():
            alike = line.text.isupper()
        else:
            fonts = {line.font, line.last_font, heading.last_font}
            alike = line.size == heading.size and len(fonts) == 1 and line.font != self._body.font
        return alike and not is_usual(heading.text) and "." not in split_number(line.text)[0]

    def _starts_paragraph(self, line: Line, close: bool) -> bool:
        last = self._paragraph[-1]
        if not _ENDS_SENTENCE.search(last.text[-2:]):
            # What follows authors or a table is new, but a sentence runs through its equations.
            run_in_heading = is_bold(line.font) and line.text[:1].isupper() and len(line.text) > 30
            return not close and (run_in_heading or not self._blocks)
        if line.text[:1].islower() or last.text.endswith(":"):
            return False
        return not close or line.left > last.left + 4 or last.right < line.right - 3 * line.size

    def _end_paragraph(self) -> None:
        groups = [self._paragraph, *self._asides] if self._paragraph else self._asides
        for lines in groups:
            block = Block([(line.text, line.page) for line in lines])
            block.caption = lines is not self._paragraph and bool(CAPTION.match(lines[0].text))
            if lines is self._paragraph or block.caption or self._is_worth_keeping(block, lines):
                self._blocks.append(block)
        self._paragraph, self._asides = [], []

    def _is_worth_keeping(self, block: Block, lines: list[Line]) -> bool:
        """Footnotes, algorithms and tables of settings are; labels and column heads are not."""
        if is_prose(block.text):
            return True
        worded = sum(" " in line.text and bool(_WORD.search(line.text)) for line in lines)
        return worded >= 3 and lines[0].size > 0.7 * self._body.size
