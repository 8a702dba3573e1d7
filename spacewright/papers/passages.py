"""Cutting a document into passages of a few whole sentences."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from spacewright.papers.document import Block, Document
from spacewright.papers.sections import REFERENCES, Outline, Section, split_number
from spacewright.papers.text import Speller, is_bibliography, is_prose, sentence_spans
from spacewright.schemas.sources import Passage

SHORT = 300
LONG = 700
MIN_WORDS = 2
_RUN_IN_ABSTRACT = re.compile(r"(?:Abstract|ABSTRACT)(?:\s*[.:\u2014\u2013-]\s*|\s+(?=[A-Z]))")
_WORD = re.compile(r"[^\W\d]{3}")


class Span(NamedTuple):
    """Some text with its first and last page or line."""

    text: str
    first: int
    last: int
    file: str


def cut(document: Document, name: str) -> list[Passage]:
    speller = Speller(" ".join(block.text for block in document.blocks))
    passages: list[Passage] = []
    for section, blocks in _sections(document, speller):
        for span in _packed(blocks, document.paged):
            text = speller.mend(span.text)
            if section.part != "title" and (
                len(_WORD.findall(text, 0, 200)) < MIN_WORDS or is_bibliography(text)
            ):
                continue
            passages.append(
                Passage(
                    id=f"p{len(passages) + 1}",
                    kind="paper",
                    file=span.file or name,
                    page=span.first if document.paged else None,
                    lines=None if document.paged else (span.first, span.last),
                    section=section.heading,
                    part=section.part,
                    appendix=section.appendix,
                    text=text,
                )
            )
    return passages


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
    elif rest[0][0].part != "abstract":
        # Among authors and addresses, an abstract without a heading is the prose.
        yield Section(), [block for block in front if is_prose(block.text)]
    else:
        yield Section(part="other"), [block for block in front if block.caption]
    for section, blocks in rest:
        if section.wanted:
            yield section, blocks
        elif REFERENCES.fullmatch(split_number(section.heading)[1]):
            # Figures float into the references.
            yield Section(part="other", appendix=True), [b for b in blocks if b.caption]


def _packed(blocks: list[Block], paged: bool) -> Iterator[Span]:
    """Sentences joined up to LONG. Past SHORT, a passage ends with its paragraph."""
    held: Span | None = None
    after_caption = False
    for block in blocks:
        remaining = len(block.text)
        for index, sentence in enumerate(_sentences(block)):
            if held and (
                len(held.text) + len(sentence.text) > LONG
                # Two passages of a fair size rather than a full one and a scrap.
                or (
                    len(held.text) >= SHORT
                    and SHORT <= remaining < LONG < len(held.text) + remaining
                    and remaining - len(sentence.text) < SHORT
                )
                or (index == 0 and (len(held.text) >= SHORT or block.caption or after_caption))
                or (paged and sentence.first != held.first)
                or sentence.file != held.file
            ):
                yield held
                held = None
            remaining -= len(sentence.text)
            held = (
                held._replace(text=f"{held.text} {sentence.text}", last=sentence.last)
                if held
                else sentence
            )
        after_caption = block.caption
    if held:
        yield held


def _sentences(block: Block) -> Iterator[Span]:
    text = block.text
    ends = list(accumulate(len(piece) + 1 for piece, _ in block.pieces))
    for start, end in sentence_spans(text, LONG):
        first, last = (block.pieces[bisect_right(ends, at)][1] for at in (start, end - 1))
        yield Span(text[start:end], first, last, block.file)
