"""HTML as blocks, with line numbers, which only the standard library's parser gives."""

import re
from html.parser import HTMLParser

from spacewright.papers.document import Block, Document
from spacewright.papers.markup import structured

_UNREAD_TAGS = re.compile("script|style|nav|footer|button|svg|noscript|template|select|iframe|math")
_VOID_TAGS = re.compile("area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr")
_BLOCK_TAGS = re.compile(
    "p|div|h[1-6]|li|tr|d[dt]|pre|blockquote|section|article|(fig)?caption|figure|table|body|title"
)
_HIDDEN_STYLE = re.compile(r"display: *none|visibility: *hidden|(font-size|opacity): *0(?![.\d])")
_BIBLIOGRAPHY = re.compile(r"(^|[\s_])(bibliography|references|ref-list)($|\s)")


def parse_html(text: str) -> Document:
    page = html_blocks(text, 1)
    return structured(page.blocks, page.links, page.title)


def html_blocks(text: str, first_line: int) -> Document:
    parser = _Parser(first_line)
    # Older Pythons fail an assertion on a malformed `<![`, and their close() takes quadratic time
    # over unfinished tags. A last line break flushes the text just as well.
    parser.feed(text.replace("<![", "<! [") + "\n")
    parser.end_block()
    return parser.page


class _Parser(HTMLParser):
    def __init__(self, first_line: int) -> None:
        super().__init__()
        self.page = Document([])
        self._offset = first_line - 1
        self._lines: dict[int, list[str]] = {}
        self._tag = ""
        self._skipped_tag = ""
        self._skipped_depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._skipped_depth:
            self._skipped_depth += tag == self._skipped_tag
            return
        values = {name: value or "" for name, value in attrs}
        if tag == "math":
            self.handle_data(values.get("alttext", ""))
        if tag in ("br", "td", "th"):
            self.handle_data(" ")
        elif _is_unread(tag, values) and not _VOID_TAGS.fullmatch(tag):
            self._skipped_tag, self._skipped_depth = tag, 1
        elif _BLOCK_TAGS.fullmatch(tag):
            self.end_block()
            self._tag = tag
        elif tag == "a":
            self.page.links.append(values.get("href", ""))

    def handle_endtag(self, tag: str) -> None:
        if self._skipped_depth:
            self._skipped_depth -= tag == self._skipped_tag
        elif _BLOCK_TAGS.fullmatch(tag):
            self.end_block()

    def handle_data(self, data: str) -> None:
        if not self._skipped_depth:
            for number, text in enumerate(data.split("\n"), self.getpos()[0] + self._offset):
                self._lines.setdefault(number, []).append(text)

    def end_block(self) -> None:
        lines = (("".join(parts).strip(), number) for number, parts in self._lines.items())
        if pieces := [(text, number) for text, number in lines if text]:
            level = int(self._tag[1]) if re.fullmatch(r"h\d", self._tag) else 0
            block = Block(pieces, level, caption=self._tag.endswith("caption"))
            if self._tag == "title":
                self.page.title = block
            else:
                self.page.blocks.append(block)
        self._lines, self._tag = {}, ""


def _is_unread(tag: str, values: dict[str, str]) -> bool:
    return bool(
        _UNREAD_TAGS.fullmatch(tag)
        or "hidden" in values
        or values.get("aria-hidden") == "true"
        or _HIDDEN_STYLE.search(values.get("style", "").lower())
        or (tag in ("ol", "ul") and _BIBLIOGRAPHY.search(values.get("class", "")))
    )
