"""A paper, in any supported format, as passages."""

from pathlib import Path

from spacewright.errors import SourceError
from spacewright.papers.formats import paper_format, read_text
from spacewright.schemas.sources import Passage, Reading


def read_paper(path: Path, name: str) -> Reading:
    import textwrap

    import pypdfium2

    if paper_format(path) != "pdf":
        return read_prose(read_text(path, name), name)
    try:
        pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]
    except (pypdfium2.PdfiumError, OSError) as error:
        raise SourceError(f"{name}: {error}") from None
    found = [
        (n, t)
        for n, p in enumerate(pages, 1)
        for t in textwrap.wrap(" ".join(p.replace("\ufffe", "").split()), 600)
    ]
    return Reading(
        passages=tuple(
            Passage(id=f"p{i}", kind="paper", file=name, page=n, text=t)
            for i, (n, t) in enumerate(found, 1)
        )
    )


def read_prose(text: str, name: str) -> Reading:
    return Reading(
        passages=tuple(
            Passage(id=f"p{i}", kind="paper", file=name, lines=(1, 1), text=t)
            for i, t in enumerate(text.split("\n\n"), 1)
        )
    )
