"""A PDF page as lines of text with their place and type, from PDFium.

Asking PDFium about every character would take ten times as long as extracting the text, so only
the two ends of a line are asked about, unless they disagree on whether the line is hidden.
"""

import ctypes
import math
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from spacewright.papers.document import SOFT_HYPHEN
from spacewright.papers.text import is_number_row

SMALLEST_LEGIBLE = 3.0
WHITE = 245
FONT_NAME_BYTES = 128
_LINE = re.compile(f"[^\\s\x00-\x1f][^\r\n{SOFT_HYPHEN}]*{SOFT_HYPHEN}?")
_NOT_DRAWN = "".join(map(chr, range(33))) + SOFT_HYPHEN
_UNMARKED_HYPHEN = re.compile("[-\xad\u2010](?<=[a-z].)(?=\r\n[a-z])")
# TeX's bitmap fonts have no Unicode map, and keep their ligatures at these codes.
_TEX_LIGATURE = re.compile("[\x1b-\x1f](?:(?=[a-z]{2})|(?<=[a-z]{2}.))")
_LIGATURES = dict(zip(range(0x1B, 0x20), range(0xFB00, 0xFB05), strict=True))
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_BOLD = re.compile(r"bold|black|heavy|demi|medi|bx|cmb\d|[.-]B$|TB$|TBI$", re.IGNORECASE)


@dataclass(slots=True, eq=False)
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


@lru_cache(1024)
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
        # PDFium counts in UTF-16, where some characters take two places.
        self._text = _ASTRAL.sub("\\g<0>\ufeff", self._page.get_text_range(errors="replace"))
        self._aligned = len(self._text) == self._page.count_chars()
        self._matrix, self._own_matrix = pdfium.FS_MATRIX(), pdfium.FS_MATRIX()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._colour = [ctypes.c_uint() for _ in "RGBA"]
        self._font = ctypes.create_string_buffer(FONT_NAME_BYTES)

    def lines(self) -> list[Line]:
        lines: list[Line] = []
        mended = _TEX_LIGATURE.sub(lambda code: code[0].translate(_LIGATURES), self._text)
        for found in _LINE.finditer(_UNMARKED_HYPHEN.sub(SOFT_HYPHEN, mended)):
            text = found[0].rstrip()
            if len(text) > 8 and is_number_row(text):
                continue
            line = self._line(text, found.start())
            if lines and _continues(lines[-1], line):
                _extend(lines[-1], line)
            else:
                lines.append(line)
        return lines

    def _line(self, text: str, start: int) -> Line:
        first = last = self._glyph(start)
        end = len(text.rstrip(_NOT_DRAWN)) - 1
        if end > 3 and (not first.hidden or end > 30):
            last = self._glyph(start + end)
        if first.hidden != last.hidden:
            shown = (c for i, c in enumerate(text, start) if c == " " or not self._glyph(i).hidden)
            text = "".join(shown).strip()
            first = last = last if first.hidden else first
        size = max(first.size, last.size)
        if end > 20 and first.size != last.size and not text.isupper():
            # An end may be a subscript or a large bracket.
            middle = self._glyph(start + text.rfind(" ", 0, end // 2) + 1)
            size = max(min(first.size, last.size), middle.size)
        y = first.y if first.size >= last.size else last.y
        right = last.x + size / 2
        return Line(
            text, self._number, first.x, right, y, size, first.font, last.font, first.hidden
        )

    def _glyph(self, index: int) -> Glyph:
        raw, matrix = self._raw, self._matrix
        if not self._aligned:
            index = pdfium.FPDFText_GetCharIndexFromTextIndex(raw, index)
        pdfium.FPDFText_GetCharOrigin(raw, index, self._x, self._y)
        pdfium.FPDFText_GetMatrix(raw, index, matrix)
        size = abs(pdfium.FPDFText_GetFontSize(raw, index)) * math.hypot(matrix.c, matrix.d)
        length = pdfium.FPDFText_GetFontInfo(raw, index, self._font, FONT_NAME_BYTES, None)
        font = self._font.value.decode("latin-1") if 0 < length <= FONT_NAME_BYTES else ""
        x, y = self._x.value, self._y.value
        left, bottom, right, top = self._box
        hidden = (
            size < SMALLEST_LEGIBLE
            or not (left <= x <= right and bottom <= y <= top)
            or (abs(matrix.b) > abs(matrix.a) / 4) != self._turns % 2
            or self._is_in_figure_or_blank(index)
        )
        for _ in range(self._turns):
            x, y = y, -x
        return Glyph(x, y, round(size, 1), font, hidden)

    def _is_in_figure_or_blank(self, index: int) -> bool:
        matrix, own = self._matrix, self._own_matrix
        shape = pdfium.FPDFText_GetTextObject(self._raw, index)
        pdfium.FPDFPageObj_GetMatrix(shape, own)
        # A character's matrix differs from its own object's only inside an included graphic.
        if abs(matrix.e - own.e) + abs(matrix.f - own.f) > 0.01:
            return True
        if pdfium.FPDFTextObj_GetTextRenderMode(shape) == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE:
            return True
        red, green, blue, alpha = self._colour
        return bool(pdfium.FPDFText_GetFillColor(self._raw, index, red, green, blue, alpha)) and (
            alpha.value < 10 or (red.value > WHITE and green.value > WHITE and blue.value > WHITE)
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
    if len(line.text) < 20 and (piece.size, len(piece.text)) > (line.size, len(line.text)):
        line.y, line.size = piece.y, piece.size
    line.text += f" {piece.text}"
    line.right = max(line.right, piece.right)
    line.last_font = piece.last_font
