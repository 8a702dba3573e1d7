"""What Markdown and HTML share: heading levels that authors use as they please."""

from spacewright.papers.document import Block, Document
from spacewright.papers.plain_text import heading_level
from spacewright.papers.sections import CAPTION, is_usual, split_number
from spacewright.papers.text import is_number_row


def structured(blocks: list[Block], links: list[str], title: Block | None = None) -> Document:
    """Takes out the title, and counts levels from 1 for a section."""
    blocks = [b for b in blocks if b.text.strip() and (b.level or not is_number_row(b.text))]
    headings = [block for block in blocks if block.level]
    first = next((block for block in headings if block.level == 1), next(iter(headings), None))
    if first and _is_title(first, headings):
        title = Block(first.pieces)
        blocks = [block for block in blocks if block is not first]
    levels = [block.level for block in blocks if block.level]
    usual = [block.level for block in blocks if block.level and is_usual(block.text)]
    top = min(usual or levels, default=1)
    for block in blocks:
        text = block.text.strip()
        number = split_number(text)[0]
        if block.level:
            # Converters give every heading one level; the numbers know better.
            block.level = max(1, block.level - top + 1, number.count(".") + 1)
            block.level = 1 if text.lower() == "abstract" else block.level
        elif not levels or is_usual(text):
            block.level = heading_level(text)
        block.caption = block.caption or bool(CAPTION.match(text))
    return Document(blocks, title, links=links)


def _is_title(block: Block, headings: list[Block]) -> bool:
    """A heading that is no section's, and stands above the others or ahead of a usual one."""
    peers = [other for other in headings if other.level <= block.level and other is not block]
    leads = block is headings[0] and any(is_usual(other.text) for other in peers[:1])
    return not heading_level(block.text.strip()) and (not peers or leads)
