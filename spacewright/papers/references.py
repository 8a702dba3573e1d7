"""A references table as sources: one method a row."""

import re
import unicodedata
from collections import Counter
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from spacewright.errors import SourceError, SpacewrightError
from spacewright.files import exists
from spacewright.papers import arxiv
from spacewright.papers.bibtex import read_bibtex
from spacewright.papers.code import normalize_code_spec
from spacewright.papers.formats import paper_format
from spacewright.papers.numbers import is_missing, read_numbers
from spacewright.papers.sheets import Row, read_sheet
from spacewright.schemas.base import as_id, slug, unused
from spacewright.schemas.sources import Source, Trial
from spacewright.schemas.task import Better, direction

_SYNONYMS = {
    "method": "methods method-name method-id name id",
    "paper": "papers pdf paper-path paper-url paper-link paper-file arxiv arxiv-id",
    "code": "code-path code-url code-link source-code repo repository github",
    "source": "path file filename file-name",
    "score": "scores",
    "year": "publication-year",
    "variant": "",
    "task": "",
    "agent": "",
    "condition": "",
    "run": "run-id",
    "step": "",
    "better": "direction",
    "parent": "parents",
    "audit_score": "",
    "blind_score": "",
}
_COLUMNS = {
    name.replace("-", ""): column
    for column, others in _SYNONYMS.items()
    for name in (slug(column), *others.split())
}
_NUMERIC = ("score", "step", "audit_score", "blind_score")
_SUMMED = (*_NUMERIC, "year")
_TOTAL = re.compile(r"(?:(?:grand |sub)?totals?|average):?", re.IGNORECASE)
_CIRCUMSTANCES = ("task", "agent", "condition", "run", "step")
_YEAR = re.compile(r"(?<!\d)(?:1[5-9]|20)\d\d(?!\d)")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\ufeff]")


def read_references(path: Path) -> list[Source]:
    """The methods of a csv, tsv, xlsx or bib file, in its order."""
    rows = read_bibtex(path) if path.suffix.lower() == ".bib" else read_sheet(path, _column_of)
    rows = [Row(row.place, {k: _tidy(text) for k, text in row.cells.items()}) for row in rows]
    rows = [row for row in rows if not _is_total(row)]
    if not rows:
        raise SpacewrightError(f"{path} lists no methods; add a row for each")
    numbers = {column: read_numbers(rows, column) for column in _NUMERIC}
    sources = [
        _source(row, path.parent, {column: values[at] for column, values in numbers.items()})
        for at, row in enumerate(rows)
    ]
    return _with_ids(sources, rows)


def _column_of(name: str) -> str | None:
    """The column that a header cell names, whatever its case, spacing or `(unit)`."""
    return _COLUMNS.get(slug(re.split(r"[(\[]", name[:100])[0]).replace("-", ""))


def _is_total(row: Row) -> bool:
    """A spreadsheet's summary line: a label such as `Average`, and otherwise only numbers."""
    worded = [text for column, text in row.cells.items() if text and column not in _SUMMED]
    return len(worded) == 1 and bool(_TOTAL.fullmatch(worded[0]))


def _tidy(text: str) -> str:
    return re.sub(r"\s*\n\s*|\xa0", " ", _INVISIBLE.sub("", text)).strip()


def _source(row: Row, root: Path, numbers: dict[str, float | None]) -> Source:
    def cell(column: str) -> str:
        return row.cells.get(column, "")

    paper, code, either = (_location(cell(column), root) for column in ("paper", "code", "source"))
    if paper_format(Path(either)) or arxiv.mentioned(either):
        paper = paper or either
    else:
        code = code or either
    step = numbers["step"]
    if step is not None and not step.is_integer():
        raise SpacewrightError(f"{row.place}: the step {cell('step')!r} must be a whole number")
    try:
        code = code and normalize_code_spec(code)
    except SourceError as error:
        raise SpacewrightError(f"{row.place}: {error}") from None
    trial = Trial(
        task=cell("task"),
        agent=cell("agent"),
        condition=cell("condition"),
        run=cell("run"),
        step=None if step is None else int(step),
        better=_better(row),
        parents=tuple(filter(None, (as_id(p) for p in re.split("[;,|]", cell("parent"))))),
        audit_score=numbers["audit_score"],
        blind_score=numbers["blind_score"],
    )
    return Source(
        id=as_id(cell("method")),
        root=root,
        paper=_paper(paper, root, row),
        code=code,
        variant="" if is_missing(cell("variant")) else cell("variant"),
        score=numbers["score"],
        year=_year(row),
        trial=trial,
    )


def _location(text: str, root: Path) -> str:
    """A path or address as pasted, with forward slashes."""
    text = text.strip("\"'<>\u201c\u201d")
    if is_missing(text):
        return ""
    if text.startswith("file://"):
        text = re.sub(r"^/(?=[A-Za-z]:)", "", unquote(text.removeprefix("file://")))
    text = text.replace("\\", "/").removeprefix("./")
    if Path(text).is_absolute() and Path(text).is_relative_to(root.absolute()):
        text = Path(text).relative_to(root.absolute()).as_posix()
    return text


def _paper(text: str, root: Path, row: Row) -> str:
    if not text or exists(root / text):
        return text
    if spec := arxiv.mentioned(text):
        # A spreadsheet takes 2205.13500 for a number and drops its zeros, leaving an older form.
        if re.fullmatch(r"(?:1[5-9]|[2-9]\d)\d\d\.\d{4}", text):
            raise SpacewrightError(f"{row.place}: {text} has lost a digit; write arxiv:{text}0")
        return spec
    forms = (unicodedata.normalize(form, text) for form in ("NFC", "NFD"))
    guesses = (f"{folder}{form}" for form in forms for folder in ("", "papers/"))
    return next((guess for guess in guesses if exists(root / guess)), text)


def _year(row: Row) -> int | None:
    text = row.cells.get("year", "")
    if is_missing(text):
        return None
    years = _YEAR.findall(re.sub(r"^(\d)[,. ](\d{3})$", r"\1\2", text))
    if len(years) != 1:
        raise SpacewrightError(f"{row.place}: the year {text!r} must be one year, such as 2023")
    return int(years[0])


def _better(row: Row) -> Better | None:
    text = row.cells.get("better", "")
    try:
        return None if is_missing(text) else direction(text)
    except ValueError as error:
        raise SpacewrightError(f"{row.place}: better: {error}") from None


def _with_ids(sources: list[Source], rows: list[Row]) -> list[Source]:
    """A row without a method is named after its file, or else after its circumstances."""
    places: dict[str, str] = {}
    for source, row in zip(sources, rows, strict=True):
        if source.id and places.setdefault(source.id.casefold(), row.place) != row.place:
            first = places[source.id.casefold()].rpartition(", ")[2]
            raise SpacewrightError(
                f"{row.place}: the method {source.id!r} is also in {first}; rename or remove one"
            )
    stems = [_stem(source.paper or source.code) for source in sources]
    repeats = Counter(stems)
    taken = {source.id for source in sources}
    uses: Counter[str] = Counter()
    named = []
    for source, row, stem in zip(sources, rows, stems, strict=True):
        name = source.id
        if not name:
            circumstances = "-".join(filter(None, (row.cells.get(c) for c in _CIRCUMSTANCES)))
            path = slug(source.paper or source.code)
            name = stem if stem and repeats[stem] == 1 else circumstances or path
            if not name:
                raise SpacewrightError(f"{row.place} names no method, paper or code; add one")
            uses[name] += 1
            name = unused(name if uses[name] == 1 else f"{name}-{uses[name]}", taken)
            taken.add(name)
        named.append(source.but(id=name))
    return named


def _stem(spec: str) -> str:
    if spec.startswith(arxiv.PREFIX):
        return spec.removeprefix(arxiv.PREFIX).replace("/", "-")
    return as_id(PurePosixPath(spec.rpartition("#")[2]).stem)
