"""`status`: where a workspace stands, and what to run next."""

from pathlib import Path
from typing import Literal

from spacewright.pipeline.assign import open_modules
from spacewright.pipeline.compare import differs
from spacewright.pipeline.discover import find_table
from spacewright.pipeline.folding import missed_releases
from spacewright.pipeline.ingest import Library
from spacewright.pipeline.releases import load_state, versions
from spacewright.pipeline.roster import is_unchanged, with_absent_parts
from spacewright.pipeline.scope import left_out, sources_of
from spacewright.pipeline.workspace import Workspace
from spacewright.progress import Progress
from spacewright.review.headway import ReviewStatus, status_of
from spacewright.review.session import load_queue
from spacewright.schemas.base import Shape
from spacewright.schemas.candidate import Candidate
from spacewright.schemas.sources import Fingerprint, Source


class Overview(Shape):
    sources: int
    unbuilt: tuple[str, ...] = ()
    """Methods whose sources are new, have changed or have left the table since the last build."""
    left_out: tuple[str, ...] = ()
    """Papers that the references table does not name, or that were mapped."""
    unreadable: tuple[str, ...] = ()
    engine: str | None = None
    modules: int = 0
    methods: int = 0
    unknown_cells: int = 0
    open_cells: int = 0
    """Those that the next build will assign."""
    review: ReviewStatus | None = None
    version: str | None = None
    unpublished: bool = False
    """Whether the accepted state differs from the newest version."""
    mapped: int = 0
    mapped_behind: bool = False
    """Whether they wait for `map` to bring them to the newest version."""
    next: Literal["init", "build", "revise", "review", "publish", "map", "report"]


def status(directory: str | Path) -> Overview:
    workspace = Workspace(directory)
    sources = sources_of(workspace)
    unlisted = tuple(left_out(workspace, sources))
    if not workspace.has_candidate():
        return Overview(
            sources=len(sources),
            unbuilt=tuple(source.id for source in sources),
            left_out=unlisted,
            next="build" if sources else "init",
        )
    queue = load_queue(workspace)
    candidate, state, methods = queue.candidate, queue.state, queue.state.methods.values()
    unreadable = {
        m for q in candidate.ledger.questions if q.kind == "unreadable" for m in q.methods
    }
    version = next(reversed(versions(workspace)), None)
    unbuilt = _unbuilt(sources, candidate, listed=find_table(workspace.root) is not None)
    # `map` migrates them all together, so one speaks for the rest.
    mapped = next(workspace.mapped(), None)
    overview = Overview(
        sources=len(sources),
        unbuilt=tuple(name for name in unbuilt if name not in unreadable),
        left_out=unlisted,
        unreadable=tuple(sorted(unreadable)),
        engine=candidate.ledger.engine.model,
        modules=len(state.space.modules),
        methods=len(methods),
        unknown_cells=sum(
            method.cell(module).status == "unknown"
            for method in methods
            for module in state.space.modules
        ),
        open_cells=sum(len(open_modules(method, state.space)) for method in methods),
        review=status_of(queue),
        version=version,
        unpublished=version is None or differs(load_state(workspace), state),
        mapped=workspace.mapped_count(),
        mapped_behind=bool(mapped and version and mapped.version != version),
        next="report",
    )
    fillable = any(
        open_modules(state.methods[source.id], state.space) and _is_within_reach(source)
        for source in sources
        if overview.open_cells and source.id in state.methods
    )
    behind = bool(missed_releases(workspace, candidate))
    return overview.but(next="build" if fillable or behind else _next_command(overview))


def _unbuilt(sources: list[Source], candidate: Candidate, *, listed: bool) -> list[str]:
    library, known = Library(Progress()), candidate.state.methods
    if not listed:
        sources = [with_absent_parts(source, known.get(source.id)) for source in sources]
    changed = [
        source.id
        for source in sources
        if source.id not in candidate.ledger.excluded
        and not (
            is_unchanged(source, library.fingerprint(source), known.get(source.id))
            and (source.score, source.year) == (known[source.id].score, known[source.id].year)
        )
    ]
    removed = known.keys() - {source.id for source in sources} if listed else set()
    return [*changed, *sorted(name for name in removed if known[name].fingerprint != Fingerprint())]


def _is_within_reach(source: Source) -> bool:
    """In a clone without the PDFs, another build would get no further."""
    specs = filter(None, (source.paper, source.code))
    inline = bool(source.inline_code or source.inline_paper)
    return inline or all(":" in spec or (source.root / spec).exists() for spec in specs)


def _next_command(overview: Overview) -> str:
    waiting = overview.review.open if overview.review else {}
    if overview.unbuilt:
        return "build"
    if waiting:
        return "revise" if set(waiting) == {"note"} else "review"
    if overview.unpublished:
        return "publish"
    return "report" if overview.mapped and not overview.mapped_behind else "map"
