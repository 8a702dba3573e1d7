"""A paper, in any supported format, as passages."""

from pathlib import Path
from typing import Any

from spacewright.errors import SourceError
from spacewright.papers.code_links import code_links
from spacewright.papers.document import Document
from spacewright.papers.formats import latex_main, paper_format, read_bytes, read_text
from spacewright.papers.passages import cut


def paper_fields(path: Path, name: str) -> dict[str, Any]:
    """A Reading as plain data: for a worker, importing pydantic costs as much as two papers.

    `name` is what evidence and messages call the file. Raises SourceError.
    """
    if path.is_dir():
        main = latex_main(path)
        if main is None:
            raise SourceError(f"{name} is a folder without one main .tex file; name the file")
        path, name = main, f"{name.rstrip('/')}/{main.name}"
    return _fields(_parse(path, name), name)


def prose_fields(text: str, name: str) -> dict[str, Any]:
    """The same for Markdown or plain text that has no file of its own."""
    from spacewright.papers.markdown import parse_markdown

    return _fields(parse_markdown(text), name)


def _parse(path: Path, name: str) -> Document:
    match paper_format(path):
        case "pdf":
            from spacewright.papers.pdf import read_pdf

            return read_pdf(read_bytes(path, name), name)
        case "markdown":
            from spacewright.papers.markdown import parse_markdown

            return parse_markdown(read_text(path, name))
        case "text":
            from spacewright.papers.plain_text import parse_text

            return parse_text(read_text(path, name))
        case "html":
            from spacewright.papers.webpage import parse_html

            return parse_html(read_text(path, name))
        case "latex":
            from spacewright.papers.latex import parse_latex

            return parse_latex(path, name)
    if not path.exists():
        raise SourceError(f"{name} does not exist; check its path")
    raise SourceError(f"{name} is not PDF, Markdown, text, HTML or LaTeX; export it as a PDF")


def _fields(document: Document, name: str) -> dict[str, Any]:
    cuts = list(cut(document))
    if not cuts:
        raise SourceError(f"{name} holds no text to read; check that it is the paper")
    opening, rest, passages = [], [], []
    for number, (section, span) in enumerate(cuts, 1):
        place = {"page": span.first} if document.paged else {"lines": (span.first, span.last)}
        passages.append(
            {
                "id": f"p{number}",
                "kind": "paper",
                "file": span.file or name,
                "section": section.heading,
                "part": section.part,
                "appendix": section.appendix,
                "text": span.text,
                **place,
            }
        )
        if section.part == "abstract" or place == {"page": 1}:
            opening.append(span.text)
        else:
            rest.append(span.text)
    return {
        "title": " ".join(span.text for section, span in cuts if section.part == "title"),
        "passages": passages,
        "length": document.length,
        "code_links": code_links(opening, rest, document.links),
        "warnings": document.warnings,
    }
