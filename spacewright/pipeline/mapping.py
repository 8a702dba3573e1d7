"""`map`: placing new methods in a space."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path

from spacewright.engines.base import Engine
from spacewright.engines.choose import Model, open_engine
from spacewright.errors import SpacewrightError, UsageError
from spacewright.pipeline.assign import Job, assign, at_hand
from spacewright.pipeline.ingest import Library
from spacewright.pipeline.mapped_store import MappedStore
from spacewright.pipeline.releases import resolve
from spacewright.pipeline.roster import method_of
from spacewright.pipeline.scope import methods_to_map
from spacewright.progress import Progress
from spacewright.schemas.distance import Nearest, nearest
from spacewright.schemas.mapped import Mapped
from spacewright.schemas.method import Cell, Method, State
from spacewright.schemas.sources import Fingerprint, Source, Trial
from spacewright.schemas.usage import Usage


@dataclass(frozen=True)
class Placed:
    """The outcome of `map_methods`."""

    known: State
    """The space, with its references if it has any."""
    mapped: dict[str, Mapped]
    usage: Usage
    """What the mapping spent, or in a dry run would spend."""
    unreadable: dict[str, str] = field(default_factory=dict)
    """Methods of which nothing could be read, and why. Their cells are unknown."""
    failed: dict[str, str] = field(default_factory=dict)
    """Methods that the engine gave no answer for, and why. The next `map` asks again."""
    stored_in: Path | None = None
    """The workspace that keeps the results."""

    def coordinates(self) -> dict[str, dict[str, str]]:
        return {name: m.method.coordinate(self.known.space) for name, m in self.mapped.items()}

    def nearest(self) -> dict[str, Nearest | None]:
        """None for a method that is out of space, and for all where there are no references."""
        space = self.known.space
        references = {name: m.coordinate(space) for name, m in self.known.methods.items()}
        rows = {name: tuple(row.items()) for name, row in self.coordinates().items()}
        by_row = {row: nearest(dict(row), references) for row in set(rows.values())}
        return {name: by_row[row] for name, row in rows.items()}


def map_methods(
    *sources: str | Path,
    space: str | Path,
    model: Model = None,
    fresh: bool = False,
    dry_run: bool = False,
    progress: Progress | None = None,
) -> Placed:
    """Place the methods in `sources` in `space`: a workspace, `DIR@VERSION`, or a space file.

    A workspace keeps the results, and what it kept from older versions is brought up to date.
    """
    engine, progress = open_engine(model), progress or Progress()
    workspace, known = resolve(space)
    if not known.space.modules:
        raise SpacewrightError(f"{space} has no modules; name a workspace or a space file")
    if not sources and not workspace:
        raise UsageError("name a SOURCE to map")
    with workspace.lock() if workspace else nullcontext():
        store = MappedStore(workspace, known, progress)
        run = _Mapping(store, engine, progress)
        for source in sources:
            run.take_in(Path(source).expanduser(), fresh=fresh)
        run.reopen_stored(everything=not sources, fresh=fresh)
        jobs = run.jobs()
        if dry_run:
            materials = (run.library.material(job.source) for job in jobs)
            return Placed(known, {}, engine.estimate(known, materials, summarize=False))
        failed = run.assign(jobs)
        store.save(run.entries.values())
    shown = {name: run.entries[name] for name in run.asked_for or run.entries}
    return Placed(
        known, shown, engine.usage, run.unreadable, failed, workspace.root if workspace else None
    )


class _Mapping:
    def __init__(self, store: MappedStore, engine: Engine, progress: Progress) -> None:
        self.store, self.engine, self.progress = store, engine, progress
        self.library = Library(progress)
        self.entries: dict[str, Mapped] = {}
        self.sources: dict[str, Source] = {}
        self.asked_for: list[str] = []
        self.unreadable: dict[str, str] = {}

    def take_in(self, path: Path, *, fresh: bool) -> None:
        found = methods_to_map(path, self.progress)
        if not found:
            raise SpacewrightError(f"{path} holds no papers, code or recorded runs")
        origin = self.store.origin(path)
        names = {source.id: self._name_for(source, origin, path) for source in found}
        self._follow_renames(found, names, origin)
        to_read = []
        for source in found:
            parents = tuple(names.get(parent, parent) for parent in source.trial.parents)
            source = source.but(id=names[source.id], trial=source.trial.but(parents=parents))
            self.sources[source.id] = source
            self.asked_for.append(source.id)
            stored = None if fresh else self.store.entries.get(source.id)
            if stored and self._is_current(stored.method, source):
                self.entries[source.id] = _described(stored, source, origin)
            else:
                to_read.append(source)
        self.library.prepare(to_read)
        for source in to_read:
            self.entries[source.id] = self._read(source, origin, fresh=fresh)
        if all(source.id in self.unreadable for source in to_read) and len(to_read) == len(found):
            first = self.unreadable[to_read[0].id]
            raise SpacewrightError(f"nothing in {path} could be read. The first: {first}")

    def reopen_stored(self, *, everything: bool, fresh: bool) -> None:
        """Take up the stored methods that a newer version of the space left with open cells."""
        for name, entry in self.store.entries.items():
            if name not in self.entries and (everything or name in self.store.migrated):
                if fresh and everything:
                    entry = entry.but(method=entry.method.but(cells={}), audit={}, engine="")
                self.entries[name] = entry
        if not self.entries:
            raise UsageError("nothing is mapped in this or an older version; name a SOURCE to map")
        wanted = {
            name: entry
            for name, entry in self.entries.items()
            if name not in self.sources and self.store.open_modules(entry)
        }
        for origin in sorted({entry.origin for entry in wanted.values()}):
            with suppress(SpacewrightError):  # `at_hand` says which sources are gone
                found = {(s.paper, s.code): s for s in methods_to_map(self.store.path_of(origin))}
                for name, entry in wanted.items():
                    source = found.get((entry.method.paper, entry.method.code))
                    if source and entry.origin == origin:
                        self.sources[name] = source.but(id=name, variant=entry.method.variant)

    def jobs(self) -> list[Job]:
        todo = {name: self.store.open_modules(entry) for name, entry in self.entries.items()}
        waiting = [self.entries[name].method for name, modules in todo.items() if modules]
        readable = at_hand(waiting, self.sources, self.library, self.progress)
        for name in readable:
            self._require_same_engine(name)
        return [Job(self.entries[name].method, s, todo[name]) for name, s in readable.items()]

    def assign(self, jobs: Sequence[Job]) -> dict[str, str]:
        model, busy = self.engine.record.model, {job.method.id for job in jobs}
        others = [e for name, e in (self.store.entries | self.entries).items() if name not in busy]
        if engines := sorted({entry.engine for entry in others} - {"", model}):
            self.progress.note(
                f"Methods mapped by {', '.join(engines)} keep their answers; "
                f"--fresh has {model} map them again."
            )
        known, methods = self.store.known, [entry.method for entry in others]
        answers = assign(known, jobs, self.engine, self.library, self.progress, methods)
        for name, method in answers.given.items():
            if self.sources[name].inline_paper:
                method = _without_absences(method)
            self.entries[name] = self.entries[name].but(method=method, engine=model)
        for name, entry in self.entries.items():
            # --fresh gives up a stored answer only for a new one.
            stored = self.store.entries.get(name)
            if stored and stored.engine and not entry.engine:
                self.entries[name] = stored
        return answers.failed

    def _follow_renames(self, found: Sequence[Source], names: dict[str, str], origin: str) -> None:
        """A renamed file or row keeps its answers and its audit, and is not counted twice."""
        present = set(names.values())
        gone = {
            (entry.method.fingerprint, entry.method.variant): name
            for name, entry in self.store.entries.items()
            if entry.origin == origin and name not in present and entry.engine
        }
        for source in found:
            if gone and names[source.id] not in self.store.entries:
                key = (self.library.fingerprint(source), source.variant)
                if old := gone.pop(key, None):
                    self.store.rename(old, names[source.id])

    def _name_for(self, source: Source, origin: str, path: Path) -> str:
        """Its id, with as many folders before it as it takes not to replace another method."""
        folders, name = list(path.resolve().parts[1:]), source.id
        if folders and path.is_file():
            folders.pop()
        while folders and (other := self.entries.get(name) or self.store.entries.get(name)):
            if other.origin == origin or self._is_same_file(other, source):
                break
            name = f"{folders.pop()}/{name}"
        return name

    def _is_same_file(self, other: Mapped, source: Source) -> bool:
        """Reached through another SOURCE, or moved."""
        origin = self.store.path_of(other.origin)
        if not origin.exists():
            return other.method.fingerprint == self.library.fingerprint(source)
        theirs = (origin if origin.is_dir() else origin.parent) / (
            other.method.code or other.method.paper
        )
        return theirs.resolve() == (source.root / (source.code or source.paper)).resolve()

    def _is_current(self, method: Method, source: Source) -> bool:
        found = self.library.fingerprint(source)
        return method.is_from(found, source.variant) and found != Fingerprint()

    def _read(self, source: Source, origin: str, *, fresh: bool) -> Mapped:
        material = self.library.material(source)
        for unreadable in material.unreadable:
            if not unreadable.offline:
                self.progress.note(f"{source.id}: {unreadable.cause}")
            if not material.passages:
                self.unreadable[source.id] = unreadable.cause
        stored = self.store.entries.get(source.id)
        if stored and stored.engine:
            before = stored.method.fingerprint
            lost = any(getattr(before, unreadable.kind) for unreadable in material.unreadable)
            if lost or (
                not fresh and stored.method.is_from(material.fingerprint, material.variant)
            ):
                return _described(stored, source, origin)
            if stored.audit and not fresh:
                self.progress.note(f"{source.id} has changed, so its audit no longer holds.")
        method = method_of(source).but(fingerprint=material.fingerprint)
        engine = stored.engine if stored and not fresh else ""
        version = self.store.known.space.version
        return Mapped(
            method=method, trial=source.trial, origin=origin, version=version, engine=engine
        )

    def _require_same_engine(self, name: str) -> None:
        entry, model = self.entries[name], self.engine.record.model
        if entry.engine not in ("", model):
            raise SpacewrightError(
                f"{name} was mapped with {entry.engine}, and this would change it with {model}. "
                "Name the same --model, or add --fresh to map it all again"
            )


def _described(stored: Mapped, source: Source, origin: str) -> Mapped:
    """`stored` with what `source` says of it. A bare file does not erase what a table said."""
    if origin != stored.origin and (source.score, source.trial) == (None, Trial()):
        source = source.but(score=stored.method.score, trial=stored.trial)
    return stored.but(method=method_of(source, stored.method), trial=source.trial, origin=origin)


def _without_absences(method: Method) -> Method:
    """A line of description says what a step changed, not what its method does without."""
    cells = {uid: Cell() if c.status == "absent" else c for uid, c in method.cells.items()}
    return method.but(cells=cells, out_of_space="")
