"""A PDF page as lines of text with their place and type, from PDFium.

Asking PDFium about every character would take ten times as long as extracting the text, so only
the two ends of a line are asked about, unless they disagree on whether the line is hidden.
"""

import ctypes
import math
import re
from dataclasses import dataclass
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from spacewright.papers.document import SOFT_HYPHEN
from spacewright.papers.text import is_number_row

SMALLEST_LEGIBLE = 3.0
_LINE = re.compile(f"[^\\s\x00-\x1f][^\r\n{SOFT_HYPHEN}]*{SOFT_HYPHEN}?")
_LAST_VISIBLE = re.compile(f"[^\\s\x00-\x1f{SOFT_HYPHEN}]")
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_BOLD = re.compile(r"bold|black|heavy|demi|medi|bx|cmb\d|[.-]B$|TB$|TBI$", re.IGNORECASE)


@dataclass(slots=True)
class Line:
    text: str
    page: int
    left: float
    right: float
    y: float
    size: float
    font: str
    """Of the first character."""
    last_font: str
    hidden: bool
    """Part of an included figure, or not legible on the page."""

    @property
    def bold(self) -> bool:
        return is_bold(self.font) and is_bold(self.last_font)


def is_bold(font: str) -> bool:
    return bool(_BOLD.search(font))


class Glyph(NamedTuple):
    x: float
    y: float
    size: float
    font: str
    hidden: bool


class PageReader:
    def __init__(self, page: pypdfium2.PdfPage, number: int) -> None:
        self._number = number
        self._box = page.get_bbox()
        self._turns = page.get_rotation() // 90
        self._page = page.get_textpage()
        self._raw = self._page.raw
        self._matrix, self._own_matrix = pdfium.FS_MATRIX(), pdfium.FS_MATRIX()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._colour = [ctypes.c_uint() for _ in "RGBA"]
        self._font = ctypes.create_string_buffer(128)

    def lines(self) -> list[Line]:
        text = self._page.get_text_range(errors="replace")
        # PDFium counts in UTF-16, where such a character takes two places.
        text = _ASTRAL.sub("\\g<0>\ufeff", text)
        lines: list[Line] = []
        for found in _LINE.finditer(text):
            if len(found[0]) > 8 and is_number_row(found[0]):
                continue
            line = self._line(found[0].rstrip(), found.start())
            if lines and _continues(lines[-1], line):
                _extend(lines[-1], line)
            else:
                lines.append(line)
        return lines

    def _line(self, text: str, start: int) -> Line:
        first = last = self._glyph(start)
        end = len(text) - 1
        while end and not _LAST_VISIBLE.match(text, end):
            end -= 1
        if end > 3:
            last = self._glyph(start + end)
        if first.hidden != last.hidden:
            shown = (c for i, c in enumerate(text, start) if c == " " or not self._glyph(i).hidden)
            text = "".join(shown).strip()
            first = last = last if first.hidden else first
        size = max(first.size, last.size)
        if end > 20 and first.size != last.size:
            # An end may be a subscript or a large bracket.
            size = max(
                min(first.size, last.size),
                self._glyph(text.rfind(" ", 0, end // 2) + 1 + start).size,
            )
            size = max(size, first.size) if text.isupper() else size
        y = first.y if first.size >= last.size else last.y
        right = last.x + size / 2
        return Line(
            text, self._number, first.x, right, y, size, first.font, last.font, first.hidden
        )

    def _glyph(self, position: int) -> Glyph:
        raw, matrix, own = self._raw, self._matrix, self._own_matrix
        index = pdfium.FPDFText_GetCharIndexFromTextIndex(raw, position)
        pdfium.FPDFText_GetCharOrigin(raw, index, self._x, self._y)
        pdfium.FPDFText_GetMatrix(raw, index, matrix)
        size = round(
            abs(pdfium.FPDFText_GetFontSize(raw, index)) * math.hypot(matrix.c, matrix.d), 1
        )
        x, y = self._x.value, self._y.value
        left, bottom, right, top = self._box
        shape = pdfium.FPDFText_GetTextObject(raw, index)
        pdfium.FPDFPageObj_GetMatrix(shape, own)
        hidden = (
            # A character's matrix differs from its own object's inside an included graphic.
            abs(matrix.e - own.e) + abs(matrix.f - own.f) > 0.01
            or size < SMALLEST_LEGIBLE
            or not (left <= x <= right and bottom <= y <= top)
            or (abs(matrix.b) > abs(matrix.a) / 4) != self._turns % 2
            or pdfium.FPDFTextObj_GetTextRenderMode(shape) == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE
            or self._is_blank(index)
        )
        self._font.value = b""
        pdfium.FPDFText_GetFontInfo(raw, index, self._font, len(self._font), None)
        for _ in range(self._turns):
            x, y = y, -x
        return Glyph(x, y, size, self._font.value.decode("latin-1"), hidden)

    def _is_blank(self, index: int) -> bool:
        red, green, blue, alpha = self._colour
        return bool(pdfium.FPDFText_GetFillColor(self._raw, index, red, green, blue, alpha)) and (
            min(red.value, green.value, blue.value) > 245 or alpha.value < 10
        )


def _continues(line: Line, piece: Line) -> bool:
    """PDFium breaks a printed line at every subscript and fraction."""
    size = max(line.size, piece.size)
    return (
        line.hidden == piece.hidden
        and abs(line.y - piece.y) < 1.15 * size
        and piece.left > line.left
        and -2 * size < piece.left - line.right < 3 * size
        and not line.text.endswith(SOFT_HYPHEN)
    )


def _extend(line: Line, piece: Line) -> None:
    if piece.size > line.size or (piece.size == line.size and len(piece.text) > len(line.text)):
        if len(line.text) < 20:
            line.y, line.size = piece.y, piece.size
    line.text += f" {piece.text}"
    line.right = max(line.right, piece.right)
    line.last_font = piece.last_font
