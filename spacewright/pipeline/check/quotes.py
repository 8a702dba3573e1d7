"""Evidence against the sources that are on this machine."""

from collections.abc import Mapping, Sequence
from textwrap import shorten

from spacewright.errors import SourceError
from spacewright.papers import arxiv
from spacewright.papers.code.spec import parse_spec
from spacewright.pipeline.check.findings import Findings
from spacewright.pipeline.ingest import Library
from spacewright.progress import Progress
from spacewright.schemas.method import Cell, Method
from spacewright.schemas.sources import Evidence, Material, Passage, Source
from spacewright.schemas.space import Space


class QuoteChecker:
    def __init__(self, findings: Findings, progress: Progress) -> None:
        self._findings = findings
        self._library = Library(progress)
        self._seen: set[tuple[str, str, Evidence]] = set()

    def check(
        self,
        folder: str,
        space: Space,
        methods: Mapping[str, Method],
        sources: Mapping[str, Source],
        *,
        frozen: bool,
    ) -> None:
        """A `frozen` method records the past, so a source that changed since is not its fault."""
        local = {name: _local(sources[name]) for name in methods if name in sources}
        self._library.prepare(local.values())
        for name, method in methods.items():
            material = self._library.material(local[name]) if name in local else Material(id=name)
            for module in space.modules:
                for quote in _own_quotes(method.cell(module), material):
                    if (name, module.uid, quote) not in self._seen:
                        self._seen.add((name, module.uid, quote))
                        where = f"{folder}: {name}'s {module.id}"
                        self._check_quote(where, quote, method, material, frozen)

    def _check_quote(
        self, where: str, quote: Evidence, method: Method, material: Material, frozen: bool
    ) -> None:
        now = getattr(material.fingerprint, quote.kind)
        changed = now != getattr(method.fingerprint, quote.kind)
        if not now or (changed and frozen):
            self._findings.quotes_unchecked += 1
            return
        self._findings.quotes_checked += 1
        if _stands_in(quote, material.passages):
            return
        if changed:
            self._findings.problem(
                f"{method.id}'s {quote.kind} has changed and no longer holds its evidence; "
                "run `spacewright build`"
            )
        else:
            self._findings.problem(
                f'{where} quotes "{shorten(quote.text, 60, placeholder="...")}", which is not in '
                f"{quote.place}; restore the file from git, or correct the cell in review"
            )


def _local(source: Source) -> Source:
    """`source` without what would have to be fetched."""
    try:
        code_is_local = bool(source.inline_code) or parse_spec(source.code).kind == "path"
    except SourceError:
        code_is_local = False
    return source.but(
        paper="" if arxiv.is_remote(source.paper) else source.paper,
        code=source.code if code_is_local else "",
    )


def _own_quotes(cell: Cell, material: Material) -> Sequence[Evidence]:
    if cell.status == "inherited":  # what it quotes from its base is checked there
        files = {passage.file for passage in material.passages}
        return [quote for quote in cell.quotes if quote.file in files]
    return cell.quotes


def _stands_in(quote: Evidence, passages: Sequence[Passage]) -> bool:
    """Passages are joined, since a later release may cut them elsewhere."""
    there = " ".join(passage.text for passage in passages if _same_place(quote, passage))
    return " ".join(quote.text.split()) in " ".join(there.split())


def _same_place(quote: Evidence, passage: Passage) -> bool:
    if (quote.kind, quote.file, quote.page) != (passage.kind, passage.file, passage.page):
        return False
    if quote.lines and passage.lines:
        return quote.lines[0] <= passage.lines[1] and passage.lines[0] <= quote.lines[1]
    return True
