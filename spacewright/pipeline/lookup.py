"""Finding what the user names."""

import difflib
from pathlib import Path

from spacewright.errors import SpacewrightError
from spacewright.pipeline.decision_log import accepted
from spacewright.pipeline.migrate import migrate, still_valid
from spacewright.pipeline.releases import load_state, resolve, versions
from spacewright.pipeline.workspace import Workspace
from spacewright.schemas.method import Method, State
from spacewright.schemas.space import Space


def working_state(spec: str | Path) -> tuple[Workspace | None, State]:
    """Like `resolve`, but a workspace without a version means its work in progress."""
    if Path(spec).is_dir() and (workspace := Workspace(spec)).has_candidate():
        return workspace, accepted(workspace).state
    return resolve(spec)


def find_method(workspace: Workspace | None, state: State, name: str) -> tuple[Space, Method]:
    """A reference or a mapped method, with the space that its cells belong to."""
    if name in state.methods:
        return state.space, state.methods[name]
    if workspace and (entry := workspace.mapped_method(name)):
        if entry.version:
            history, wanted = versions(workspace), state.space.version
            if not wanted or entry.version in history[: history.index(wanted)]:
                (entry,) = migrate(workspace, [entry], wanted or None)
            return load_state(workspace, entry.version).space, entry.method
        return state.space, still_valid(entry.method, state.space)
    known = [*state.methods, *(module.id for module in state.space.modules)]
    close = difflib.get_close_matches(name.lower(), known, n=3)
    hint = f"did you mean {' or '.join(close)}?" if close else "`spacewright show DIR` lists them"
    raise SpacewrightError(f"there is no method or module {name!r}; {hint}")
