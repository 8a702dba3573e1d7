"""CSV and Excel files as rows of text under known column names."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from spacewright.errors import SpacewrightError
from spacewright.papers.formats import MAX_TEXT_BYTES, read_bytes, read_text

DELIMITERS = ",;\t|"
HEADER_WITHIN = 30
MAX_ROWS = 200_000
MAX_COLUMNS = 500

Cells = list[str]
ColumnOf = Callable[[str], str | None]


class Row(NamedTuple):
    place: str
    """Such as `references.csv, row 7`."""
    cells: dict[str, str]


def read_sheet(path: Path, column_of: ColumnOf) -> list[Row]:
    """The rows under the header, which is the first row with the most known column names."""

    def header(rows: list[Cells]) -> tuple[int, int]:
        known = [len(set(map(column_of, row)) - {None}) for row in rows[:HEADER_WITHIN]] or [0]
        return max(known), known.index(max(known))

    is_workbook = path.suffix.lower() == ".xlsx"
    readings = _worksheets(path) if is_workbook else _splittings(path)
    rows = max(readings, key=lambda rows: header(rows)[0], default=[])
    known, start = header(rows)
    if not known:
        raise SpacewrightError(f"{path} has no header row; start it with: method,paper,code")
    if len(rows) > MAX_ROWS:
        raise SpacewrightError(f"{path} is over the limit of {MAX_ROWS:,} rows; split it")
    names = rows[start]
    columns = _columns(names, column_of, f"{path}, row {start + 1}")
    width = max(index for index, name in enumerate(names) if name.strip()) + 1
    found = []
    for number, row in enumerate(rows[start + 1 :], start + 2):
        place = f"{path}, row {number}"
        cells = {column: row[at].strip() if at < len(row) else "" for column, at in columns.items()}
        if not any(cells.values()) or row == names or row[0].startswith(("# ", "```")):
            continue
        if not is_workbook and any(cell.strip() for cell in row[width:]):
            raise SpacewrightError(
                f"{place} has more cells than the header; quote any value that holds the "
                'separator, such as "0,5"'
            )
        if not is_workbook and any("\n" in cell and cell.count(",") > 1 for cell in cells.values()):
            raise SpacewrightError(f"{place} runs into the next row; close its quotation mark")
        found.append(Row(place, cells))
    return found


def _columns(names: Cells, column_of: ColumnOf, place: str) -> dict[str, int]:
    """Each known column's position. Its own name outranks a synonym."""
    columns: dict[str, int] = {}
    for column in dict.fromkeys(filter(None, map(column_of, names))):
        positions = [at for at, name in enumerate(names) if column_of(name) == column]
        exact = [at for at in positions if names[at].strip().lower() == column] or positions
        if len(exact) > 1:
            both = " and ".join(repr(names[at]) for at in exact)
            raise SpacewrightError(f"{place}: {both} could each be the {column}; rename one")
        columns[column] = exact[0]
    return columns


def _splittings(path: Path) -> Iterator[list[Cells]]:
    text = read_text(path, str(path))
    for delimiter in DELIMITERS:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            yield list(reader)
        except csv.Error as error:
            raise SpacewrightError(
                f"{path}, line {reader.line_num}: {error}; check its quotation marks"
            ) from None


def _worksheets(path: Path) -> list[list[Cells]]:
    import openpyxl

    data = io.BytesIO(read_bytes(path, str(path)))
    try:
        if sum(part.file_size for part in zipfile.ZipFile(data).infolist()) > 5 * MAX_TEXT_BYTES:
            raise ValueError(f"it unpacks to over {5 * MAX_TEXT_BYTES // 10**6} MB")
        book = openpyxl.load_workbook(data, data_only=True, read_only=True)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        for sheet in sheets:
            sheet.reset_dimensions()
        return [
            [
                [_cell_text(value) for value in row[:MAX_COLUMNS]]
                for _, row in zip(
                    range(MAX_ROWS + 1), sheet.iter_rows(values_only=True), strict=False
                )
            ]
            for sheet in sheets
        ]
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise.
        raise SpacewrightError(
            f"{path} cannot be read as an Excel workbook ({error}); save it as CSV"
        ) from None


def _cell_text(value: object) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, float):
        # A trailing zero marks the point as decimal, whatever the other cells use.
        return re.sub(r"^(-?\d+\.\d{3})$", r"\g<1>0", f"{value:.15g}")
    return "" if value is None else str(value)
