"""A paper, in any supported format, as passages."""

from pathlib import Path

from spacewright.errors import SourceError
from spacewright.papers.code_links import code_links
from spacewright.papers.document import Document
from spacewright.papers.formats import latex_main, paper_format, read_bytes, read_text
from spacewright.papers.passages import cut
from spacewright.schemas.sources import Reading


def read_paper(path: Path, name: str) -> Reading:
    """`name` is what evidence and messages call the file. Raises SourceError."""
    if path.is_dir():
        main = latex_main(path)
        if main is None:
            raise SourceError(
                f"{name} is a folder without one main .tex file; name the paper's file"
            )
        path, name = main, f"{name.rstrip('/')}/{main.name}"
    return _reading(_parse(path, name), name)


def read_prose(text: str, name: str) -> Reading:
    """Markdown or plain text that has no file of its own."""
    from spacewright.papers.markdown import parse_markdown

    return _reading(parse_markdown(text), name)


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


def _reading(document: Document, name: str) -> Reading:
    passages = cut(document, name)
    if all(passage.part == "title" for passage in passages):
        raise SourceError(f"{name} holds no text to read; check that it is the paper")
    return Reading(
        title=" ".join(passage.text for passage in passages if passage.part == "title"),
        passages=tuple(passages),
        code_links=code_links(passages, document.links),
        warnings=tuple(document.warnings),
    )
