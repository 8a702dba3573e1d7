"""Plain text as blocks. Its headings can only be told by their wording."""

import re

from spacewright.papers.document import SOFT_HYPHEN, Block, Document
from spacewright.papers.sections import CAPTION, OPENS_APPENDIX, is_usual, split_number
from spacewright.papers.text import is_number_row

LONGEST_HEADING = 80
LONGEST_TITLE = 200
_RULE = re.compile(r"[\s=*_~-]*")
_BROKEN_WORD = re.compile(r"(?<=[a-z])-$")


def heading_level(line: str) -> int:
    """The level of `line`, which stands alone, if it reads like a heading; otherwise 0."""
    number, name = split_number(line)
    if len(line) > LONGEST_HEADING or not name[:1].isupper():
        return 0
    if is_usual(line) or (number and OPENS_APPENDIX.match(line)):
        return 1 + number.count(".")
    numbered = number[:1].isdigit() or "." in line[: len(number) + 1]
    if number and numbered and not re.search(r"[.,;:]$|[.=] ", name):
        return 1 + number.count(".")
    return 0


def parse_text(text: str) -> Document:
    blocks: list[Block] = []
    fresh = True
    for number, raw in enumerate(text.split("\n"), 1):
        line = _BROKEN_WORD.sub(SOFT_HYPHEN, raw.strip())
        if _RULE.fullmatch(line):
            fresh = True
        elif (fresh or blocks[-1].pieces[-1][0].endswith(".") or is_usual(line)) and (
            level := heading_level(line)
        ):
            blocks.append(Block([(line, number)], level))
            fresh = True
        elif not is_number_row(line):
            if fresh:
                blocks.append(Block([], caption=bool(CAPTION.match(line))))
            blocks[-1].pieces.append((line, number))
            fresh = False
    first = blocks[0] if len(blocks) > 1 else None
    if first and not first.level and len(first.text) < LONGEST_TITLE and first.text[-1] != ".":
        return Document(blocks[1:], first)
    return Document(blocks)
