"""Cutting a document into passages of a few whole sentences."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, dropwhile
from typing import NamedTuple

from spacewright.papers.document import Block, Document
from spacewright.papers.sections import Outline, Section
from spacewright.papers.text import Speller, is_bibliography, is_prose, sentence_spans

SHORT = 300
LONG = 700
MIN_WORDS = 2
LONGEST_ABSTRACT = 2_500
LONGEST_ACKNOWLEDGEMENT = 1_500
_YEAR = re.compile(r"(?:19|20)\d\d")
_RUN_IN_ABSTRACT = re.compile(r"(?:Abstract|ABSTRACT)(?:\s*[.:\u2014\u2013-]\s*|\s+(?=[A-Z]))")
_WORD = re.compile(r"[^\W\d]{3}|[\u3040-\u9fff]")


class Span(NamedTuple):
    """Some text with its first and last page or line."""

    text: str
    first: int
    last: int
    file: str


def cut(document: Document) -> Iterator[tuple[Section, Span]]:
    speller = Speller(" ".join(block.text for block in document.blocks))
    for section, blocks in _sections(document, speller):
        for span in _packed(blocks, document.paged):
            text = speller.mend(span.text)
            worded = len(_WORD.findall(text, 0, 200)) >= MIN_WORDS and not is_bibliography(text)
            if worded or (text and section.part == "title"):
                yield section, span._replace(text=text)


def _sections(document: Document, speller: Speller) -> Iterator[tuple[Section, list[Block]]]:
    """The text worth reading, section by section."""
    outline = Outline()
    found: list[tuple[Section, list[Block]]] = [(Section(), [])]
    for block in document.blocks:
        text, place = block.pieces[0]
        if block.level:
            found.append((outline.enter(speller.mend(block.text), block.level), []))
        elif len(found) == 1 and (label := _RUN_IN_ABSTRACT.match(text)):
            opening = Block([(text[label.end() :], place), *block.pieces[1:]], file=block.file)
            found.append((outline.enter("Abstract", 1), [opening]))
        else:
            found[-1][1].append(block)
    if document.title:
        yield Section(part="title"), [document.title]
    (_, front), *rest = found
    if not any(section.wanted for section, _ in rest):
        yield Section(part="other"), front
    elif rest[0][0].part == "abstract":
        yield Section(part="other"), [b for b in front if b.caption or _is_paragraph(b)]
    else:
        # Among authors and addresses, an abstract without a heading starts with the prose.
        rest.insert(0, (Section(), list(dropwhile(lambda block: not is_prose(block.text), front))))
    for section, blocks in rest:
        if not section.wanted:
            yield Section(part="other", appendix=section.appendix), _strays(section, blocks)
        elif section.part == "abstract":
            # Where the introduction has no heading, only length tells it from the abstract.
            end = _count_within(blocks, LONGEST_ABSTRACT)
            yield section, blocks[:end]
            yield Section(part="introduction"), blocks[end:]
        else:
            yield section, blocks


def _strays(section: Section, blocks: list[Block]) -> list[Block]:
    """What lies in an unwanted section without belonging to it: a figure that floated there, or
    text whose own heading was missed."""
    if section.is_checklist:
        return []
    if section.is_references:
        return [b for b in blocks if b.caption or (_is_paragraph(b) and not _YEAR.search(b.text))]
    end = _count_within(blocks, LONGEST_ACKNOWLEDGEMENT)
    return [b for at, b in enumerate(blocks) if b.caption or (at >= end and _is_paragraph(b))]


def _is_paragraph(block: Block) -> bool:
    return len(block.text) > SHORT and is_prose(block.text)


def _count_within(blocks: list[Block], length: int) -> int:
    """How many of the first blocks fit in `length` characters, but at least one."""
    return max(1, bisect_right(list(accumulate(len(block.text) for block in blocks)), length))


def _packed(blocks: list[Block], paged: bool) -> Iterator[Span]:
    """Sentences joined up to LONG. Past SHORT, a passage ends with its paragraph."""
    held: Span | None = None
    after_caption = False
    for block in blocks:
        for index, sentence in enumerate(_sentences(block)):
            if held is None:
                held = sentence
            elif (
                len(held.text) + len(sentence.text) > LONG
                or (index == 0 and (len(held.text) >= SHORT or block.caption or after_caption))
                or (paged and sentence.first != held.first)
                or sentence.file != held.file
            ):
                yield held
                held = sentence
            else:
                held = Span(f"{held.text} {sentence.text}", held.first, sentence.last, held.file)
        after_caption = block.caption
    if held:
        yield held


def _sentences(block: Block) -> Iterator[Span]:
    text = block.text
    ends = list(accumulate(len(piece) + 1 for piece, _ in block.pieces))
    for start, end in sentence_spans(text, LONG):
        first, last = (block.pieces[bisect_right(ends, at)][1] for at in (start, end - 1))
        yield Span(text[start:end], first, last, block.file)
