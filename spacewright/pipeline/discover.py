"""Finding the methods at a path. `build` and `map` share this one function."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from spacewright.errors import SpacewrightError
from spacewright.papers.code import is_code_file
from spacewright.papers.formats import MAX_NESTING, TABLE_SUFFIXES, latex_main, paper_format
from spacewright.papers.references import read_references
from spacewright.papers.runs import find_runs
from spacewright.pipeline.store import OWN_FOLDERS
from spacewright.schemas.base import GENERATED, as_id, unused
from spacewright.schemas.sources import Kind, Source

_LISTING = re.compile(rb"^(Version [\d.]+: )?[\d,]+ modules?, [\d,]+ methods?\.", re.MULTILINE)
"""How the printed space begins, for when the output of `build` or `show` is saved."""
COLLECTIONS = {"papers", "code"}
"""At the top, these hold one method per entry and are not methods themselves."""
TOOL_FOLDERS = {"__pycache__", "__macosx", "node_modules", "site-packages"}
UNSUPPORTED_DOCUMENTS = {".doc", ".docx", ".odt", ".rtf", ".epub", ".ps", ".djvu"}
"""Listed as papers all the same, so that they are reported and do not vanish."""
PAPER_BYTES = 100_000
"""Beside code, a smaller PDF is taken for a plot."""
_UNDECODED = re.compile("[\udc80-\udcff]")
_HOUSEKEEPING = re.compile(
    r"read_?me([._ -].*)?|licen[cs]e([._-]\w+){0,2}|(requirements|constraints).*\.txt"
    r"|(copying|notice|changelog|contributing|code_of_conduct|authors|agents|claude|todo|notes"
    r"|cmakelists)(\.md|\.txt)?|.*\.(ya?ml|json|toml)|makefile|dockerfile|[.~].*"
    r"|.*\.error\.txt",
    re.IGNORECASE,
)


class Entry(NamedTuple):
    kind: Kind
    path: Path
    name: str


def discover(path: Path) -> list[Source]:
    """The methods in a file, a references table, a recorded run or a folder."""
    try:
        if not path.exists():
            raise SpacewrightError(f"{path} does not exist; check the path")
        if path.is_dir():
            table = find_table(path)
            return read_references(table) if table else _folder_sources(path)
        for _, steps in find_runs(path):
            return steps
        if path.suffix.lower() in TABLE_SUFFIXES:
            return read_references(path)
        if entry := _file_entry(path):
            return _sources([entry], path.parent)
    except OSError as error:
        raise SpacewrightError(f"cannot read {error.filename}: {error.strerror}") from None
    raise SpacewrightError(
        f"{path} is no paper (PDF, Markdown, text, HTML, LaTeX), code or references table "
        "(csv, tsv, xlsx, bib), and no recorded run"
    )


def find_table(folder: Path) -> Path | None:
    """The folder's references table: a sheet called `references`, or else its BibTeX file."""
    files = sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~")))
    tables = [path for path in files if path.suffix.lower() in TABLE_SUFFIXES]
    bibs = [path for path in tables if path.suffix.lower() == ".bib"]
    named = [path for path in tables if path.stem.lower() == "references"]
    sheets = [path for path in named if path not in bibs]
    if len(sheets) > 1:
        names = " and ".join(sheet.name for sheet in sheets)
        raise SpacewrightError(f"{folder} holds both {names}; rename or remove all but one")
    if sheets:
        return sheets[0]
    # Beside LaTeX, a .bib lists what the paper cites.
    if any(paper_format(path) == "latex" for path in files):
        return None
    if named:
        return named[0]
    return bibs[0] if len(bibs) == 1 and not any(_entries(folder, 0)) else None


def could_be_source(path: Path) -> bool:
    """False for a folder, for housekeeping such as a README, and for what Spacewright wrote."""
    return path.is_file() and not _HOUSEKEEPING.fullmatch(path.name) and not _is_generated(path)


def _folder_sources(folder: Path) -> list[Source]:
    main = latex_main(folder)
    if main and _is_only_paper(main):
        # The other files of a LaTeX project are its sections and figures.
        return _sources([Entry("paper", main, folder.resolve().name)], folder)
    runs = dict(find_runs(folder, skip=OWN_FOLDERS))
    if folder in runs:
        return runs[folder]
    # An entry that holds recorded runs stands for their steps, not for one more method.
    holders = {place.relative_to(folder).parts[0] for place in runs}
    entries = [e for e in _entries(folder, 0) if e.path.relative_to(folder).parts[0] not in holders]
    return [*_sources(entries, folder), *(step for steps in runs.values() for step in steps)]


def _is_only_paper(main: Path) -> bool:
    """Whether its folder is a LaTeX project, and not a collection with a survey being written."""
    files = [path for path in main.parent.iterdir() if path.is_file()]
    latex = b"".join(path.read_bytes() for path in files if paper_format(path) == "latex")
    pdfs = (path for path in files if paper_format(path) == "pdf" and path.stem != main.stem)
    return (
        any(path.suffix.lower() in (".bib", ".bbl", ".sty") for path in files)
        and all(os.fsencode(pdf.stem) in latex for pdf in pdfs)
        and not (main.parent / "papers").is_dir()
    )


def _children(folder: Path) -> list[Path]:
    children = sorted(folder.iterdir())
    pages = {f"{child.stem}_files" for child in children if paper_format(child) == "html"}
    return [
        child
        for child in children
        if not _HOUSEKEEPING.fullmatch(child.name)
        and child.name.lower() not in TOOL_FOLDERS
        and child.name not in pages  # What a browser saves beside a page.
    ]


def _entries(folder: Path, depth: int) -> Iterator[Entry]:
    if depth > MAX_NESTING:
        raise SpacewrightError(f"{folder} lies over {MAX_NESTING} folders deep; move it up")
    for child in _children(folder):
        if not child.is_dir():
            if (entry := _file_entry(child)) and not _is_generated(child):
                yield entry
        elif (depth == 0 and child.name in OWN_FOLDERS) or _is_foreign(child):
            continue
        elif depth == 0 and child.name.lower() in COLLECTIONS:
            yield from _entries(child, depth + 1)
        else:
            yield from _subfolder_entries(child, depth + 1)


def _subfolder_entries(folder: Path, depth: int) -> Iterator[Entry]:
    """A LaTeX project, or code with at most its own paper, is one method. Others hold several."""
    if main := latex_main(folder):
        yield Entry("paper", main, folder.name)
        if _holds_code(folder, depth):
            yield Entry("code", folder, folder.name)
        return
    children = _children(folder)
    papers = [
        path
        for path in children
        if paper_format(path) == "pdf"
        and path.is_file()
        and (
            path.stem.lower() in (folder.name.lower(), "paper") or path.stat().st_size > PAPER_BYTES
        )
    ]
    if not _holds_code(folder, depth) or 2 * len(papers) > max(len(children), 2):
        yield from _entries(folder, depth)
        return
    yield Entry("code", folder, folder.name)
    if len(papers) == 1:
        yield Entry("paper", papers[0], folder.name)


def _file_entry(path: Path) -> Entry | None:
    if paper_format(path) or path.suffix.lower() in UNSUPPORTED_DOCUMENTS:
        return Entry("paper", path, path.stem)
    return Entry("code", path, path.stem) if is_code_file(path) else None


def _is_generated(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            start = file.read(500)
            if not start:  # the shell has just made it for this command's output
                return any(os.path.sameopenfile(file.fileno(), stream) for stream in (1, 2))
            return GENERATED.encode() in start or bool(_LISTING.search(start))
    except OSError:
        return False  # Ingestion reports it.


def _is_foreign(folder: Path) -> bool:
    """A link back up the tree, a virtual environment, or an exchange folder with its answers."""
    if folder.is_symlink() and folder.parent.resolve().is_relative_to(folder.resolve()):
        return True
    if (folder / "pyvenv.cfg").exists():
        return True
    requests = (answer.with_suffix(".md") for answer in folder.glob("*.json"))
    return any(map(_is_generated, requests))


def _holds_code(folder: Path, depth: int) -> bool:
    return depth <= MAX_NESTING and any(
        not child.is_symlink() and _holds_code(child, depth + 1)
        if child.is_dir()
        else not paper_format(child) and is_code_file(child)
        for child in _children(folder)
    )


def _sources(entries: list[Entry], root: Path) -> list[Source]:
    """A paper and code of one name are one method. Other namesakes are told apart by their path."""
    namesakes: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        namesakes[as_id(entry.name).casefold()].append(entry)
    sources: dict[str, Source] = {}
    for group in namesakes.values():
        paths = [entry.path.relative_to(root).as_posix() for entry in group]
        if odd := next(filter(_UNDECODED.search, paths), None):
            raise SpacewrightError(f"the name {odd!a} in {root} is not UTF-8; rename the file")
        if max(Counter(entry.kind for entry in group).values()) == 1:
            methods = {group[0].name: {e.kind: p for e, p in zip(group, paths, strict=True)}}
        else:
            methods = {p.replace("/", "-"): {e.kind: p} for e, p in zip(group, paths, strict=True)}
        for name, specs in methods.items():
            method = unused(as_id(name), sources)
            paper, code = specs.get("paper", ""), specs.get("code", "")
            sources[method] = Source(id=method, root=root, paper=paper, code=code)
    return [sources[method] for method in sorted(sources)]
