"""Markdown as blocks."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token

from spacewright.papers.document import Block, Document
from spacewright.papers.markup import structured
from spacewright.papers.webpage import html_blocks

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(\w+:.*?\n)---[ \t]*$", re.DOTALL | re.MULTILINE)
_TITLE_FIELD = re.compile(r"""^title: *["']?(.*[^\s"'])""", re.MULTILINE)


def parse_markdown(text: str) -> Document:
    title = None
    if front := _FRONT_MATTER.match(text):
        if field := _TITLE_FIELD.search(front[0]):
            title = Block([(field[1], front[0].count("\n", 0, field.start()) + 1)])
        text = "\n" * front[0].count("\n") + text[front.end() :]
    blocks: list[Block] = []
    links: list[str] = []
    level, in_row = 0, False
    for token in MarkdownIt().enable("table").parse(text):
        line = token.map[0] + 1 if token.map else 0
        if token.type in ("heading_open", "heading_close"):
            level = int(token.tag[1]) if token.nesting > 0 else 0
        elif token.type in ("tr_open", "tr_close"):
            in_row = token.nesting > 0
            blocks.append(Block([]))
        elif token.type == "inline":
            if not in_row:
                blocks.append(Block([], level))
            blocks[-1].pieces += _numbered(_plain(token), line)
            links += [str(c.attrs["href"]) for c in token.children or () if c.type == "link_open"]
        elif token.type in ("fence", "code_block"):
            blocks.append(Block(_numbered(token.content, line + (token.type == "fence"))))
        elif token.type == "html_block":
            blocks += html_blocks(token.content, line).blocks
    return structured(blocks, links, title)


def _plain(inline: Token) -> str:
    """The words of a paragraph, line for line, without its markup, images and comments."""
    return "".join(
        "\n" if child.type.endswith("break") else child.content
        for child in inline.children or ()
        if child.type not in ("html_inline", "image")
    )


def _numbered(text: str, first: int) -> list[tuple[str, int]]:
    return [(line, number) for number, line in enumerate(text.split("\n"), first) if line.strip()]
