"""What every format is reduced to before it is cut into passages."""

from dataclasses import dataclass, field

SOFT_HYPHEN = "\ufffe"
"""Ends a line that was broken at a hyphen, as PDFium marks it."""


@dataclass
class Block:
    """A paragraph, a caption or a heading."""

    pieces: list[tuple[str, int]]
    """Each line of text with its page, or with its line number in a text file."""
    level: int = 0
    """1 for a section's heading, 2 for a subsection's, and so on; 0 for text."""
    caption: bool = False
    file: str = ""
    """Set where it is not the paper's main file."""

    @property
    def text(self) -> str:
        return " ".join(text for text, _ in self.pieces)


@dataclass
class Document:
    blocks: list[Block]
    title: Block | None = None
    paged: bool = False
    length: int = 0
    links: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
