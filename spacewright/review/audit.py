"""The audit: a person checks a sample of the mapped methods' cells, for an error rate."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from spacewright.errors import SpacewrightError
from spacewright.files import read_shape
from spacewright.pipeline.decision_log import accepted
from spacewright.pipeline.migrate import migrate
from spacewright.pipeline.releases import load_state, versions
from spacewright.pipeline.workspace import Workspace
from spacewright.review.editing import CellChange, corrected
from spacewright.review.scripting import cell_data
from spacewright.review.session import reviewer_name
from spacewright.schemas.base import Shape, digest
from spacewright.schemas.mapped import Check, Mapped
from spacewright.schemas.method import Cell, Method
from spacewright.schemas.space import Module

SAMPLE_SIZE = 50

Scope = Literal["one", "same-evidence", "same-answer"]


class Judge(Shape):
    """The right answer for one sampled cell: with `confirm`, the one that it has."""

    action: Literal["confirm", "correct"]
    method: str
    module: str
    choice: str = ""
    definition: str = ""
    scope: Scope = "one"
    """Which other mappings take the correction too."""


class Sampled(NamedTuple):
    method: str
    module: str
    """Its uid."""


class Audit:
    def __init__(
        self,
        directory: str | Path,
        size: int | None = None,
        seed: int = 0,
        reviewer: str | None = None,
    ) -> None:
        self.workspace = workspace = Workspace(directory)
        self.reviewer = reviewer_name(workspace, reviewer)
        self._stored = {entry.method.id: entry for entry in workspace.mapped()}
        self.entries = {e.method.id: e for e in migrate(workspace, self._stored.values())}
        known = load_state(workspace) if versions(workspace) else accepted(workspace).state
        self.space = known.space
        self.sample = self._draw(size or SAMPLE_SIZE, seed)
        self._history: list[dict[str, Mapped]] = []

    def _draw(self, size: int, seed: int) -> list[Sampled]:
        """Evenly spaced through the cells in order of module, task, agent and run, so that each
        has its share, and every cell the same chance. Answers play no part: correcting one must
        not change the sample."""

        def stratum(entry: Mapped) -> tuple[str, ...]:
            trial = entry.trial
            return (trial.task, trial.agent, trial.condition, trial.run)

        chance = random.Random(digest(seed))
        cells = []
        for module in self.space.modules:
            placed = [entry for _, entry in sorted(self.entries.items()) if _has(entry, module)]
            chance.shuffle(placed)
            cells += [Sampled(e.method.id, module.uid) for e in sorted(placed, key=stratum)]
        if not cells:
            root = self.workspace.root
            raise SpacewrightError(
                f"{root} has nothing mapped to audit; run `spacewright map SOURCE --space {root}`"
            )
        size, start = min(size, len(cells)), chance.randrange(len(cells))
        return [cells[(start + n * len(cells)) // size] for n in range(size)]

    def cell(self, sampled: Sampled) -> tuple[Method, Module]:
        return self.entries[sampled.method].method, self.space.module(sampled.module)

    def check(self, sampled: Sampled) -> Check | None:
        return self.entries[sampled.method].audit.get(sampled.module)

    def origin(self, sampled: Sampled) -> Path:
        return self.workspace.root / self.entries[sampled.method].origin

    def sharing(self, sampled: Sampled, scope: Scope) -> list[Method]:
        """The other mappings, not yet seen by a person, that may have the same error."""
        method, module = self.cell(sampled)
        cell = method.cell(module)
        others = [
            entry.method
            for entry in self.entries.values()
            if scope != "one" and entry.method is not method and _has(entry, module)
            if module.uid not in entry.audit and entry.method.cell(module).status != "reviewer"
            if entry.method.cell(module).label(module) == cell.label(module)
        ]
        if scope == "same-answer":
            return others
        return [
            other
            for other in others
            if other.fingerprint == method.fingerprint
            or _quoted(cell) & _quoted(other.cell(module))
        ]

    def changes(self, judge: Judge) -> list[CellChange]:
        """What `judge` would correct."""
        module = self.space.module(judge.module)
        labels = (
            (name, *(e.method.cell(module).label(module) for e in (self.entries[name], entry)))
            for name, entry in self._judged(judge).items()
        )
        return [
            CellChange(method=name, module=module.id, before=before, after=after)
            for name, before, after in labels
            if before != after
        ]

    def do(self, judge: Judge, *, dry_run: bool = False) -> None:
        judged = self._judged(judge)
        before = {name: self.entries[name] for name in judged}
        if not dry_run:
            self.save(judged)
        self.entries |= judged
        self._history.append(before)

    def undo(self) -> None:
        if not self._history:
            raise SpacewrightError("there is nothing to undo in this sitting")
        self.save(self._history[-1])
        self.entries |= self._history.pop()

    def _judged(self, judge: Judge) -> dict[str, Mapped]:
        module = self.space.module(judge.module)
        sampled = Sampled(judge.method, module.uid)
        if sampled not in self.sample:
            raise SpacewrightError(
                f"{judge.method}'s {module.id} is not in this sample, and would bias the error "
                "rate; give the N and --seed with which it was listed"
            )
        entry, judged = self.entries[judge.method], {}
        cell = entry.method.cell(module)
        if judge.action == "correct":
            answer = corrected(entry.method, module, judge.choice, judge.definition)
            if answer.label(module) != cell.label(module):
                for method in (entry.method, *self.sharing(sampled, judge.scope)):
                    judged[method.id] = _with_answer(self.entries[method.id], module, judge)
        entry = judged.get(judge.method, entry)
        cell = entry.method.cell(module)
        # A cell that another's correction has mended was still the engine's error.
        right = cell.status != "reviewer" or bool(cell.choice and cell.choice == cell.runner_up)
        check = Check(reviewer=self.reviewer, right=right)
        return judged | {judge.method: entry.but(audit=entry.audit | {module.uid: check})}

    def save(self, entries: dict[str, Mapped]) -> None:
        workspace = self.workspace
        files = workspace.mapped_files(entries.values())
        with workspace.lock():
            for name, file in zip(entries, files, strict=True):
                if read_shape(workspace.root / file, Mapped) != self._stored[name]:
                    raise SpacewrightError(f"{name} has changed on disk; start the audit again")
            workspace.write(files)
        self._stored |= entries


def _has(entry: Mapped, module: Module) -> bool:
    cell = entry.method.cells.get(module.uid)
    fits = cell is not None and (cell.choice is None or module.find(cell.choice) is not None)
    return fits and not entry.method.out_of_space


def _quoted(cell: Cell) -> set[str]:
    return {" ".join(quote.text.split()) for quote in cell.evidence}


def _with_answer(entry: Mapped, module: Module, judge: Judge) -> Mapped:
    """The runner-up of a corrected cell is always the engine's answer."""
    method, old = entry.method, entry.method.cell(module)
    cell = corrected(method, module, judge.choice, judge.definition)
    cell = cell.but(runner_up=old.runner_up if old.status == "reviewer" else old.choice)
    return entry.but(method=method.but(cells=method.cells | {module.uid: cell}))


def audit_data(audit: Audit, judges: Sequence[Judge] = (), dry_run: bool = False) -> dict[str, Any]:
    """Take `judges`, all or none, and give the sample as plain data."""
    start, changed = dict(audit.entries), []
    for judge in judges:
        changed += [change.model_dump() for change in audit.changes(judge)]
        audit.do(judge, dry_run=True)
    if not dry_run:
        audit.save({name: e for name, e in audit.entries.items() if e is not start[name]})
    checks = [audit.check(sampled) for sampled in audit.sample]
    return {
        "checked": sum(check is not None for check in checks),
        "wrong": sum(not check.right for check in checks if check),
        "changed": changed,
        "sample": [
            cell_data(*audit.cell(sampled)) | {"right": check.right if check else None}
            for sampled, check in zip(audit.sample, checks, strict=True)
        ],
    }
