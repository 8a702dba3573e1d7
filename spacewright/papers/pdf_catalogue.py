"""What a PDF declares about itself: its title, bookmarks and hyperlinks."""

import io
import logging
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

LINK_PAGES = 2
"""Authors link their own code at the start. Later links are mostly to other people's."""


class Catalogue(NamedTuple):
    title: str = ""
    bookmarks: tuple[str, ...] = ()
    links: tuple[str, ...] = ()


def read_catalogue(data: bytes) -> Catalogue:
    """Hints only: a PDF whose catalogue is broken is read without them."""
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    with suppress(Exception):
        reader = PdfReader(io.BytesIO(data))
        title = reader.metadata.title if reader.metadata else ""
        actions = (
            annotation["/A"]
            for page in reader.pages[:LINK_PAGES]
            for reference in page.annotations or ()
            if "/A" in (annotation := reference.get_object())
        )
        links = tuple(str(action["/URI"]) for action in actions if "/URI" in action)
        return Catalogue(str(title or ""), tuple(_titles(reader.outline)), links)
    return Catalogue()


def _titles(outline: list[Any]) -> Iterator[str]:
    for item in outline:
        yield from _titles(item) if isinstance(item, list) else [str(item.title)]
