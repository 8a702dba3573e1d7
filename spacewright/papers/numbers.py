"""A column of numbers as people type them. The column settles what one cell leaves open."""

import math
import re
import unicodedata
from collections.abc import Sequence

from spacewright.errors import SpacewrightError
from spacewright.papers.sheets import Row

_MISSING = re.compile(
    r"[-\u2013\u2014?.]*|#?n/?\.?a\.?|nan|null|none|tbd|unknown|\\n", re.IGNORECASE
)
_SPREAD = re.compile(r"\s*(?:\u00b1|\+/?-).*(?<!%)|[*\u2020]+$")
_GROUPING = re.compile(r"(?<=\d)[\s'\u2019](?=\d{3})")
_EITHER_WAY = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_NUMBER = {
    mark: re.compile(rf"[-+]?(?:\d*|\d{{1,3}}(?:\{group}\d{{3}})+)(?:\{mark}\d*)?(?:e[-+]?\d+)?")
    for mark, group in (".,", ",.")
}


def is_missing(text: str) -> bool:
    return bool(_MISSING.fullmatch(text))


def read_numbers(rows: Sequence[Row], column: str) -> list[float | None]:
    """`93.1%` is 0.931, as in a spreadsheet, unless the column's bare numbers are percentages."""
    typed = [_bare(row.cells.get(column, "")) for row in rows]
    digits = [text.removesuffix("%").strip() for text in typed]
    marks = {_decimal_mark(text) for text in digits} - {""}
    values = [
        None if is_missing(text) else _value(text, marks, row, column)
        for text, row in zip(digits, rows, strict=True)
    ]
    signed = [text.endswith("%") for text in typed]
    if not any(signed):
        return values
    large = {abs(v) > 1 for v, sign in zip(values, signed, strict=True) if v and not sign}
    if len(large) > 1:
        raise _problem(
            rows[signed.index(True)],
            column,
            "is a percentage among other numbers; give all with % or none",
        )
    return [
        float(f"{value / 100:.15g}") if value and sign and large != {True} else value
        for value, sign in zip(values, signed, strict=True)
    ]


def _bare(text: str) -> str:
    text = re.sub(
        "^[\u2212\u2013](?=.)", "-", unicodedata.normalize("NFKC", text).lower().lstrip("'")
    )
    return _GROUPING.sub("", _SPREAD.sub("", text))


def _decimal_mark(text: str) -> str:
    """The mark that `text` proves to be the decimal one, if it proves any."""
    fits = [mark for mark, number in _NUMBER.items() if number.fullmatch(text)]
    if len(fits) == 2 and not _EITHER_WAY.fullmatch(text):
        fits = [mark for mark in fits if mark in text]
    return fits[0] if len(fits) == 1 and not is_missing(text) else ""


def _value(text: str, marks: set[str], row: Row, column: str) -> float:
    mark = _decimal_mark(text) or ("," if marks == {","} else ".")
    # 1.234 is plain among decimal points, and 1,234 among decimal commas. Otherwise nobody knows.
    if _EITHER_WAY.fullmatch(text) and (mark not in text or (len(marks) > 1 and "," in text)):
        whole, fraction = re.split("[.,]", text)
        raise _problem(
            row, column, f"is ambiguous; write {whole}{fraction} or {whole}{mark}{fraction}0"
        )
    if _NUMBER[mark].fullmatch(text) and re.match(r"[^e]*\d", text):
        value = float(text.replace("," if mark == "." else ".", "").replace(",", "."))
        if math.isfinite(value):
            return value
    raise _problem(row, column, "is not a number; give one, or leave the cell empty")


def _problem(row: Row, column: str, complaint: str) -> SpacewrightError:
    return SpacewrightError(f"{row.place}: the {column} {row.cells[column]!r} {complaint}")
