"""A BibTeX library, as Zotero, JabRef and Mendeley export it, as rows of a references table."""

import logging
import re
from pathlib import Path, PureWindowsPath

from spacewright.errors import SpacewrightError
from spacewright.papers import arxiv
from spacewright.papers.formats import paper_format, read_text
from spacewright.papers.sheets import Row

_ARXIV_FIELDS = ("eprint", "url", "doi", "note", "journal", "howpublished", "volume")
_OWN_FIELDS = ("method", "code", "score", "variant")
_ESCAPE = re.compile(r"\\([:;_&%#$\\])")


def read_bibtex(path: Path) -> list[Row]:
    from bibtexparser.entrypoint import parse_string

    logging.getLogger("bibtexparser").setLevel(logging.CRITICAL)
    library = parse_string(read_text(path, str(path)))
    for failed in library.failed_blocks:
        raise SpacewrightError(
            f"{path}, line {(failed.start_line or 0) + 1}: this entry cannot be read; check that "
            "its braces are closed and that no key or field is given twice"
        )
    rows = []
    for entry in library.entries:
        fields = {field.key.lower(): str(field.value).strip() for field in entry.fields}
        cells = {name: _ESCAPE.sub(r"\1", fields.get(name, "")) for name in _OWN_FIELDS}
        cells["method"] = cells["method"] or entry.key
        cells["year"] = (fields.get("year") or fields.get("date", "")).strip("{}")
        if not re.search(r"\d{4}", cells["year"]):
            cells["year"] = ""  # "in press"
        # An entry with nothing to read is kept, to be reported with the unreadable sources.
        cells["paper"] = _paper(fields, path.parent) or (
            "" if cells["code"] else f"{entry.key}.pdf"
        )
        rows.append(Row(f"{path}, line {(entry.start_line or 0) + 1}", cells))
    return rows


def _paper(fields: dict[str, str], root: Path) -> str:
    """An attachment that is here, or else arXiv's copy, or else whatever can be named."""
    attached = sorted(_attachments(fields.get("file", "")), key=lambda p: p[-4:].lower() != ".pdf")
    # A library exported on another machine keeps that machine's paths.
    moved = [f"{folder}{PureWindowsPath(p).name}" for p in attached for folder in ("", "papers/")]
    here = [path for path in (*attached, *moved) if (root / path).is_file()]
    online = [arxiv.mentioned(fields.get(name, "").removeprefix("abs/")) for name in _ARXIV_FIELDS]
    pdfs = [path for path in here if path.lower().endswith(".pdf")]
    doi = f"doi:{fields['doi']}" if "doi" in fields else ""
    return next(filter(None, (*pdfs, *online, *here, *attached, fields.get("url"), doi)), "")


def _attachments(field: str) -> list[str]:
    """The paths in `Title:path:type;Title:path:type`, or in a plain list of paths."""
    paths = []
    for attachment in re.split(r"(?<!\\);", field):
        parts = re.split(r"(?<!\\):(?![\\/](?<=\b[A-Za-z]:.))", attachment)
        path = _ESCAPE.sub(r"\1", parts[-2] if len(parts) > 2 else parts[0]).strip()
        if paper_format(Path(path)):
            paths.append(path.replace("\\", "/"))
    return paths
