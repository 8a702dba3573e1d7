"""Which files are papers or tables, and how much of one is read. Cheap to import."""

from pathlib import Path

from spacewright.errors import SourceError

PAPER_FORMATS = {
    ".pdf": "pdf",
    ".md": "markdown",
    ".markdown": "markdown",
    ".txt": "text",
    ".html": "html",
    ".htm": "html",
    ".xhtml": "html",
    ".tex": "latex",
}
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".bib")

MAX_PDF_BYTES = 300_000_000
MAX_TEXT_BYTES = 20_000_000
MAX_PAGES = 2_000
MAX_NESTING = 20


def paper_format(path: Path) -> str | None:
    return PAPER_FORMATS.get(path.suffix.lower())


def check_size(path: Path, name: str) -> None:
    """Raise SourceError unless `path` is a file of a size that can be read."""
    if not path.is_file():
        raise SourceError(f"{name} does not exist; check its path")
    size = path.stat().st_size
    limit = MAX_PDF_BYTES if paper_format(path) == "pdf" else MAX_TEXT_BYTES
    if size == 0:
        raise SourceError(f"{name} is empty; save or download it again")
    if size > limit:
        raise SourceError(f"{name} is over the limit of {limit // 10**6} MB; use a smaller copy")


def read_bytes(path: Path, name: str) -> bytes:
    try:
        check_size(path, name)
        return path.read_bytes()
    except OSError as error:
        raise SourceError(f"cannot read {name}: {error.strerror}") from None


def read_text(path: Path, name: str) -> str:
    """The text of a file as editors and spreadsheets save it, with plain spaces and line ends."""
    from bs4 import UnicodeDammit

    decoded = UnicodeDammit(read_bytes(path, name), user_encodings=["utf-8", "cp1252"])
    text = decoded.unicode_markup or ""
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def latex_main(folder: Path) -> Path | None:
    """The file that starts the LaTeX project in `folder`, if the folder is one."""
    starts = [
        path
        for path in sorted(folder.iterdir())
        if paper_format(path) == "latex" and path.is_file() and _starts_document(path)
    ]
    named = [path for path in starts if path.stem.lower() in ("main", "paper", "ms")]
    return next(iter(named), starts[0] if len(starts) == 1 else None)


def _starts_document(path: Path) -> bool:
    with path.open("rb") as file:
        return b"\\documentclass" in file.read(20_000)


def paper_files(path: Path) -> list[Path]:
    """The files that the paper at `path` is read from."""
    main = (latex_main(path) or path) if path.is_dir() else path
    if paper_format(main) != "latex":
        return [main]
    from spacewright.papers.latex_project import expand

    return list(dict.fromkeys(line.path for line in expand(main, main.name, [])))
