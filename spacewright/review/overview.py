"""`status`: where a workspace stands, and what to run next."""

from pathlib import Path
from typing import Literal

from spacewright.pipeline.assign import open_modules
from spacewright.pipeline.build import sources_of
from spacewright.pipeline.compare import compare_spaces
from spacewright.pipeline.ingest import Library
from spacewright.pipeline.releases import versions
from spacewright.pipeline.roster import is_unchanged
from spacewright.pipeline.workspace import Workspace
from spacewright.progress import Progress
from spacewright.review.session import load_queue
from spacewright.review.status import ReviewStatus, status_of
from spacewright.schemas.base import Shape
from spacewright.schemas.candidate import Candidate
from spacewright.schemas.sources import Source


class Overview(Shape):
    sources: int
    unbuilt: tuple[str, ...] = ()
    """Methods whose sources are new or have changed since the last build."""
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
    next: Literal["init", "build", "revise", "review", "publish", "map", "report"]


def status(directory: str | Path) -> Overview:
    workspace = Workspace(directory)
    sources = sources_of(workspace)
    if not workspace.has_candidate():
        unbuilt = tuple(source.id for source in sources)
        return Overview(sources=len(sources), unbuilt=unbuilt, next="build" if sources else "init")
    candidate, queue = workspace.candidate(), load_queue(workspace)
    state, methods = queue.state, queue.state.methods.values()
    unreadable = {
        m for q in candidate.ledger.questions if q.kind == "unreadable" for m in q.methods
    }
    version = next(reversed(versions(workspace)), None)
    overview = Overview(
        sources=len(sources),
        unbuilt=tuple(name for name in _unbuilt(sources, candidate) if name not in unreadable),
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
        unpublished=version is None or compare_spaces(workspace.root).level is not None,
        mapped=workspace.mapped_count(),
        next="report",
    )
    return overview.but(next=_next_command(overview))


def _unbuilt(sources: list[Source], candidate: Candidate) -> list[str]:
    library, known = Library(Progress()), candidate.state.methods
    return [
        source.id
        for source in sources
        if source.id not in candidate.ledger.excluded
        and not is_unchanged(source, library.fingerprint(source), known.get(source.id))
    ]


def _next_command(overview: Overview) -> str:
    waiting = overview.review.open if overview.review else {}
    if overview.unbuilt or (overview.open_cells and overview.sources):
        return "build"
    if waiting:
        return "revise" if set(waiting) == {"note"} else "review"
    if overview.unpublished:
        return "publish"
    return "report" if overview.mapped else "map"
