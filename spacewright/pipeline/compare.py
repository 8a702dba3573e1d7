"""Comparing two spaces, with the edits recorded between them where there are any."""

from pathlib import Path

from spacewright.errors import UsageError
from spacewright.pipeline.decision_log import accepted
from spacewright.pipeline.releases import CANDIDATE, position, releases, resolve
from spacewright.pipeline.workspace import Workspace
from spacewright.schemas.diff import diff
from spacewright.schemas.edits import Edit
from spacewright.schemas.method import State
from spacewright.schemas.release import Comparison
from spacewright.schemas.space import Space
from spacewright.schemas.versions import compare


def compare_spaces(old: str | Path, new: str | Path | None = None) -> Comparison:
    """What changed from one SPACE to another, or to the candidate of the first one's workspace."""
    workspace, a = resolve(old)
    if new is not None:
        other, b = resolve(new)
    elif workspace is None:
        raise UsageError(f"{old} is a space file and has no candidate; name a second space")
    else:
        other, b = workspace, accepted(workspace).state
        a = a if a.space.version else State()
    together = workspace and other and workspace.root.samefile(other.root)
    hints = _recorded(workspace, a, b) if workspace and together else []
    return compare(a, b, diff(a, b, hints)).but(
        old=_name(old, workspace, a) if a.space.modules else "nothing",
        new=_name(new, other, b),
    )


def differs(before: State, state: State) -> bool:
    """Edits that cancel out, such as a drop and the same choice added again, are no change."""
    return compare(before, state, diff(before, state)).level is not None


def edits_of_builds(published: Space, candidate: Space) -> list[Edit]:
    """Builds record no edits, but they only add, which the two spaces show by themselves."""
    return diff(State(space=published), State(space=candidate))


def _recorded(workspace: Workspace, a: State, b: State) -> list[Edit]:
    """The edits that led from `a` to `b`. None lead backwards."""
    if not a.space.version:
        return []
    history = releases(workspace)
    start = position(history, a.space.version) + 1
    end = position(history, b.space.version) + 1 if b.space.version else len(history)
    edits = [edit for release in history[start:end] for edit in release.edits]
    if not b.space.version:
        candidate = workspace.candidate()
        edits += edits_of_builds(history[-1].space, candidate.state.space)
        edits += accepted(workspace, candidate).edits
    return edits


def _name(spec: str | Path | None, workspace: Workspace | None, state: State) -> str:
    return (state.space.version or CANDIDATE) if workspace else str(spec)
