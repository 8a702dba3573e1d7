"""The methods that a workspace has mapped, as of the version being mapped into."""

import os
from collections.abc import Iterable
from pathlib import Path

from spacewright.pipeline.migrate import migrate, still_valid
from spacewright.pipeline.new_choices import propose_new_choices
from spacewright.pipeline.releases import versions
from spacewright.pipeline.workspace import Workspace
from spacewright.progress import Progress
from spacewright.schemas.mapped import Mapped
from spacewright.schemas.method import State
from spacewright.schemas.space import Module
from spacewright.schemas.text import counted


class MappedStore:
    """With a bare space file there is no workspace: it starts empty and saves nothing."""

    def __init__(self, workspace: Workspace | None, known: State, progress: Progress) -> None:
        self.workspace, self.known, self.progress = workspace, known, progress
        self.root = workspace.root if workspace else Path()
        self._stored = {e.method.id: e for e in workspace.mapped()} if workspace else {}
        self._newer: set[str] = set()
        self._renamed: list[Mapped] = []
        if workspace:
            published, version = versions(workspace), known.space.version
            later = published[published.index(version) + 1 :] if version else published
            self._newer = {name for name, e in self._stored.items() if e.version in later}
        older = [entry for name, entry in self._stored.items() if name not in self._newer]
        if workspace and known.space.version:
            current = list(migrate(workspace, older, known.space.version))
        else:
            current = [e.but(method=still_valid(e.method, known.space)) for e in older]
        self.entries = {entry.method.id: entry for entry in current}
        self.migrated = {name for name, e in self.entries.items() if e != self._stored[name]}

    def origin(self, source: Path) -> str:
        try:
            return Path(os.path.relpath(source.resolve(), self.root.resolve())).as_posix()
        except ValueError:  # another drive
            return source.resolve().as_posix()

    def path_of(self, origin: str) -> Path:
        return self.root.resolve() / origin

    def rename(self, old: str, new: str) -> None:
        entry = self.entries.pop(old)
        self._renamed.append(entry)
        self.entries[new] = entry.but(method=entry.method.but(id=new))

    def open_modules(self, entry: Mapped) -> list[Module]:
        # Migration has removed each cell that a change put in doubt.
        return [m for m in self.known.space.modules if m.uid not in entry.method.cells]

    def save(self, entries: Iterable[Mapped]) -> None:
        if not self.workspace:
            return
        changed = [entry for entry in entries if entry != self._stored.get(entry.method.id)]
        if kept := [entry.method.id for entry in changed if entry.method.id in self._newer]:
            self.progress.note(
                f"{counted(len(kept), 'method')} stay stored under a newer version, not this one."
            )
        changed = [entry for entry in changed if entry.method.id not in self._newer]
        if self.migrated:
            version = self.known.space.version or "the candidate"
            self.progress.note(f"Migrated {counted(len(self.migrated), 'method')} to {version}.")
        proposals = self._proposals(self.workspace, changed)
        gone: dict[str, str | None] = dict.fromkeys(self.workspace.mapped_files(self._renamed))
        self.workspace.write(gone | self.workspace.mapped_files(changed) | proposals)

    def _proposals(self, workspace: Workspace, entries: list[Mapped]) -> dict[str, str | None]:
        """The changes that put the entries' new choices before the reviewers."""
        methods = [entry.method for entry in entries]
        wanted = any(cell.new for method in methods for cell in method.cells.values())
        if not wanted or not workspace.has_candidate():
            return {}
        candidate = workspace.candidate()
        asked = [question.edits for question in candidate.ledger.questions]
        proposed = propose_new_choices(candidate.state.space, methods)
        new = [question for question in proposed if question.edits not in asked]
        if not new:
            return {}
        self.progress.note(f"Proposed {counted(len(new), 'new choice')} for review.")
        ledger = candidate.ledger.but(questions=(*candidate.ledger.questions, *new))
        return workspace.candidate_files(candidate.but(ledger=ledger))
