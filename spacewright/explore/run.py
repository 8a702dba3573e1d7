"""One run, opened: its space, its settings and its archive. The loop and ask/tell both use it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from spacewright.errors import SpacewrightError, UsageError
from spacewright.explore.archive import Archive, Header, Line
from spacewright.explore.feed import feed
from spacewright.explore.history import Attempt, History, Outcome, Plan
from spacewright.explore.planner import Planner
from spacewright.explore.settings import Settings, flag, settings_from
from spacewright.files import write_atomically
from spacewright.pipeline.releases import PUBLISHED, resolve
from spacewright.pipeline.workspace import Workspace
from spacewright.schemas.base import digest, unused
from spacewright.schemas.task import direction


class Run:
    def __init__(
        self, space: str | Path, name: str | None, parts: dict[str, Any], evaluator: str = ""
    ) -> None:
        """`parts` are fields of Settings, None where not given. A named run remembers its own.

        Without a name, the same space, parts and evaluator lead to the same run.
        """
        self._workspace, self.known = resolve(space)
        home = self._workspace or Workspace(_folder_of(Path(space).expanduser()))
        self.task = home.task()
        given = {field: value for field, value in parts.items() if value not in (None, ())}
        if "better" in given:
            given["better"] = _direction(given["better"])
        modules = digest(self.known.space.modules)

        def start() -> Header:
            inherited = {"better": self.task.better} if self.task.better else {}
            settings, version = settings_from(inherited | given), self.known.space.version
            return Header(settings=settings, space=modules, version=version, evaluator=evaluator)

        if name is None:
            name = f"{start().settings.preset}-{digest(start().but(version=''))[:6]}"
            if not evaluator:  # Nothing tells whether a function still scores as it did.
                name = unused(name, {path.name for path in home.root.glob("explore/*")})
        self.archive = Archive(home.root, name)
        self.header = self.archive.stored_header() or start()
        self.settings: Settings = self.header.settings
        self._require_same(modules, given)
        self._planner = Planner(self.known, self.settings)
        programs = self.settings.programs
        self.suffix = Path(programs[0].name).suffix if programs else ".py"

    @property
    def history(self) -> History:
        return self.archive.history

    @contextmanager
    def held(self) -> Iterator[None]:
        """Nothing is written before this, so a run that cannot start leaves nothing behind."""
        with self.archive.held():
            if not self.archive.header:
                self.archive.add(Line(header=self.header))
            if self.archive.header != self.header:
                raise SpacewrightError(
                    f"another process began run {self.archive.name} differently; name another --run"
                )
            yield

    def plan(self) -> Plan | None:
        plan = self._planner.plan(self.history)
        if plan:
            self.archive.add(Line(plan=plan))
        return plan

    def chosen(self, plan: Plan, outcome: Outcome) -> Attempt:
        """The finished step of a coordinate that was scored as it stands."""
        parent = self.history.parent(plan)
        before = parent.coordinate.items() if parent else ()
        changes = (f"{m}={c}" for m, c in plan.coordinate.items() if (m, c) not in before)
        return Attempt(
            plan=plan,
            outcome=outcome,
            coordinate=plan.coordinate,
            name=plan.given,
            description=", ".join(changes),
            cost=outcome.cost,
        )

    def store(self, attempt: Attempt) -> None:
        self.archive.add(Line(attempt=attempt))
        self.share([attempt])

    def share(self, attempts: Iterable[Attempt]) -> None:
        """Write what follows from the archive: program files, and mapped methods for `report`."""
        attempts = list(attempts)
        for attempt in attempts:
            if attempt.program and not (path := self.program_file(attempt)).exists():
                write_atomically(path, attempt.program)
        if self._workspace:
            feed(self._workspace, self.known, self.archive, attempts)

    def program_file(self, attempt: Attempt) -> Path:
        return self.archive.path(f"programs/{attempt.label}{self.suffix}")

    def _require_same(self, modules: str, given: dict[str, Any]) -> None:
        name, version = self.archive.name, self.header.version
        if modules != self.header.space:
            back = f"explore DIR@{version} to go on with it, or " if version else ""
            raise SpacewrightError(
                f"the space has changed since run {name} began; {back}name another --run"
            )
        for field, value in given.items():
            if getattr(self.settings, field) != value:
                raise UsageError(
                    f"run {name} began with another {flag(field)}; "
                    "leave that out to go on with it, or name another --run"
                )


def _folder_of(space_file: Path) -> Path:
    folder = space_file if space_file.is_dir() else space_file.parent
    return folder.resolve().parent if folder.resolve().name == PUBLISHED else folder


def _direction(text: str) -> str:
    try:
        return direction(text)
    except ValueError as error:
        raise UsageError(f"--better: {error}") from None
