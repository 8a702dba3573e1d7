"""`check`: whether a workspace is sound. It uses no network and no model."""

from pathlib import Path

from spacewright.errors import SpacewrightError
from spacewright.files import read_shape, read_text
from spacewright.parsing import line_of
from spacewright.pipeline.check.findings import Findings
from spacewright.pipeline.check.quotes import QuoteChecker
from spacewright.pipeline.check.tagged import check_against_git
from spacewright.pipeline.decision_log import accepted, read_decisions
from spacewright.pipeline.discover import discover
from spacewright.pipeline.releases import PUBLISHED, load_state, releases
from spacewright.pipeline.scope import methods_to_map
from spacewright.pipeline.workspace import (
    BUILD_FILE,
    MAPPED,
    METHODS,
    SPACE_FILE,
    SUMMARIES,
    Workspace,
)
from spacewright.progress import Progress
from spacewright.schemas.answers import Summary
from spacewright.schemas.base import Stored
from spacewright.schemas.candidate import BuildFile, MethodFile
from spacewright.schemas.mapped import Mapped
from spacewright.schemas.method import Method
from spacewright.schemas.sources import Source
from spacewright.schemas.space import Space
from spacewright.schemas.text import counted

_CANDIDATE_FILES: dict[str, type[Stored]] = {
    BUILD_FILE: BuildFile,
    SPACE_FILE: Space,
    f"{METHODS}/[!.]*.json": MethodFile,
    f"{SUMMARIES}/[!.]*.json": Summary,
}


def check(directory: str | Path, *, progress: Progress | None = None) -> Findings:
    """All that is wrong in a workspace. One bad file does not hide the next."""
    workspace, findings = Workspace(directory), Findings()
    workspace.settle()
    quotes = QuoteChecker(findings, progress or Progress())
    sources: dict[str, Source] = {}
    with findings.catching():
        workspace.task()
    with findings.catching():
        sources = {source.id: source for source in discover(workspace.root)}
    with findings.catching():
        read_decisions(workspace)
    with findings.catching():
        _check_candidate(workspace, findings, sources, quotes)
    with findings.catching():
        history = releases(workspace)
        spaces = {release.version: release.space for release in history}
        _check_mapped(workspace, findings, spaces, quotes)
        if history:
            state = load_state(workspace)
            check_against_git(workspace, history, state, findings)
            quotes.check(PUBLISHED, state.space, state.methods, sources, frozen=True)
        elif (workspace.root / PUBLISHED / "space.yaml").exists():
            findings.problem(f"{workspace.root / PUBLISHED} lacks releases/; restore it from git")
        elif not sources and not workspace.has_candidate():
            findings.problem(f"{workspace.root} holds no sources and no space; name a workspace")
    return findings


def _check_candidate(
    workspace: Workspace, findings: Findings, sources: dict[str, Source], quotes: QuoteChecker
) -> None:
    if not (workspace.root / "candidate").exists():
        return
    for pattern, shape in _CANDIDATE_FILES.items():
        for path in sorted(workspace.root.glob(pattern)):
            with findings.catching():
                read_shape(path, shape)
    candidate = workspace.candidate()
    for path in sorted(workspace.root.glob(f"{METHODS}/[!.]*.json")):
        stored = read_shape(path, MethodFile)
        # A cell that differs from the one built is a hand edit, which loading has checked.
        built = {u: c for u, c in stored.method.cells.items() if c.choice == stored.as_built.get(u)}
        with findings.catching():
            method = stored.method.but(cells=built)
            _require_known_ids(path, method, candidate.state.space, "run `spacewright build`")
    if by_hand := sum(question.kind == "hand-edit" for question in candidate.ledger.questions):
        findings.note(f"The candidate has {counted(by_hand, 'hand edit')}, for review to settle.")
    state = accepted(workspace, candidate).state
    quotes.check("candidate", state.space, state.methods, sources, frozen=False)


def _check_mapped(
    workspace: Workspace, findings: Findings, spaces: dict[str, Space], quotes: QuoteChecker
) -> None:
    groups: dict[tuple[str, str], dict[str, Method]] = {}
    for path in sorted(workspace.root.glob(f"{MAPPED}/[!.]*.json")):
        with findings.catching():
            entry = read_shape(path, Mapped)
            if entry.version in spaces:
                _require_known_ids(path, entry.method, spaces[entry.version], "map it again")
                groups.setdefault((entry.origin, entry.version), {})[entry.method.id] = entry.method
            elif entry.version:
                raise SpacewrightError(
                    f"{path}, line {line_of(read_text(path), ['version'])}: {entry.version} is "
                    "not a version of this space; run `git pull`, or map it again"
                )
    for (origin, version), methods in groups.items():
        with findings.catching():
            present = origin and (workspace.root / origin).exists()
            found = methods_to_map(workspace.root / origin) if present else []
            by_files = {(source.paper, source.code): source for source in found}
            by_id = {source.id: source for source in found}
            # A method whose id was taken is stored under a longer one.
            sources = {
                name: source
                for name, method in methods.items()
                if (source := by_id.get(name) or by_files.get((method.paper, method.code)))
            }
            quotes.check(MAPPED, spaces[version], methods, sources, frozen=True)


def _require_known_ids(path: Path, method: Method, space: Space, fix: str) -> None:
    for uid, cell in method.cells.items():
        module = space.find(uid)
        if module is None or (cell.choice and not module.find(cell.choice)):
            line = line_of(read_text(path), ("method", "cells", uid, "choice"))
            what = f"choice {cell.choice!r}" if module else f"module {uid!r}"
            raise SpacewrightError(f"{path}, line {line}: the space has no {what}; {fix}")
