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
    same_place = [n for n in same_text if _holds_place(passages[n], quote)]
    if not same_place:
        raise SpacewrightError(f"{quote.file} no longer holds this text; build or map it again")
    at = same_place[0]
    before = [passage.evidence() for passage in passages[max(at - PASSAGES_AROUND, 0) : at]]
    after = [passage.evidence() for passage in passages[at + 1 : at + 1 + PASSAGES_AROUND]]
    head, tail = _rest_of(passages[at].evidence(), quote)
    return Surroundings(before=(*before, *head), quote=quote, after=(*tail, *after))


def _holds_place(passage: Evidence, quote: Evidence) -> bool:
    if passage.lines and quote.lines:
        return passage.lines[0] <= quote.lines[0] <= passage.lines[1]
    return passage.page == quote.page


def _rest_of(passage: Evidence, quote: Evidence) -> tuple[list[Evidence], list[Evidence]]:
    """What `passage` holds before and after `quote`, where that is only a part of it."""
    if quote.kind == "code" and passage.lines and quote.lines:
        (first, last), (start, end), rows = passage.lines, quote.lines, passage.text.split("\n")
        head = passage.but(text="\n".join(rows[: max(start - first, 0)]), lines=(first, start - 1))
        tail = passage.but(text="\n".join(rows[end + 1 - first :]), lines=(end + 1, last))
    else:
        sides = passage.text.partition(quote.text) if quote.text in passage.text else ("", "", "")
        head, tail = passage.but(text=sides[0]), passage.but(text=sides[2])
    return [head] if head.text.strip() else [], [tail] if tail.text.strip() else []


def _passages(origin: Path, method: str, quote: Evidence) -> Sequence[Passage]:
    from spacewright.papers.arxiv import is_remote
    from spacewright.papers.code.spec import parse_spec
    from spacewright.pipeline.discover import discover
    from spacewright.pipeline.ingest import Library
    from spacewright.pipeline.scope import methods_to_map
    from spacewright.progress import Progress

    absent = SpacewrightError(
        f"{quote.file} has not been read on this machine, and review fetches nothing"
    )
    found = [*methods_to_map(origin), *discover(origin)] if origin.exists() else []
    sources = {source.id: source for source in found}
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
