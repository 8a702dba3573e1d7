"""The text around a piece of evidence, from sources that are on this machine already."""

from collections.abc import Sequence
from pathlib import Path

from spacewright.errors import SpacewrightError
from spacewright.schemas.base import Shape
from spacewright.schemas.sources import Evidence, Passage

PASSAGES_AROUND = 4


class Surroundings(Shape):
    before: tuple[Evidence, ...]
    quote: Evidence
    after: tuple[Evidence, ...]


def surroundings(origin: Path, method: str, quote: Evidence) -> Surroundings:
    """`origin` is where `method` was found: a workspace, or what was given to `map`."""
    passages = [p for p in _passages(origin, method, quote) if p.file == quote.file]
    same_text = [n for n, p in enumerate(passages) if quote.text in p.text or p.text in quote.text]
    same_place = [n for n in same_text if passages[n].place == quote.place]
    if not same_text:
        raise SpacewrightError(f"{quote.file} no longer holds this text; build or map it again")
    at = (same_place or same_text)[0]
    before = passages[max(at - PASSAGES_AROUND, 0) : at]
    return Surroundings(
        before=tuple(passage.evidence() for passage in before),
        quote=max(quote, passages[at].evidence(), key=lambda found: len(found.text)),
        after=tuple(p.evidence() for p in passages[at + 1 : at + 1 + PASSAGES_AROUND]),
    )


def _passages(origin: Path, method: str, quote: Evidence) -> Sequence[Passage]:
    from spacewright.papers.arxiv import is_remote
    from spacewright.papers.code.spec import parse_spec
    from spacewright.pipeline.discover import discover
    from spacewright.pipeline.ingest import Library
    from spacewright.progress import Progress

    absent = SpacewrightError(
        f"{quote.file} is not on this machine, and review fetches nothing; only the quote is stored"
    )
    sources = {source.id: source for source in discover(origin)} if origin.exists() else {}
    if method not in sources:
        raise absent
    source, library = sources[method], Library(Progress())
    if quote.kind == "paper":
        source, remote = source.but(code="", inline_code=""), is_remote(source.paper)
    else:
        source = source.but(paper="", inline_paper="")
        remote = not source.inline_code and parse_spec(source.code).kind != "path"
    if remote and not library.is_cached(source, quote.kind):
        raise absent
    if passages := library.material(source).passages:
        return passages
    raise absent
