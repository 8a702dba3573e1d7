"""One pass over a program: what has run so far, and the rules for changing an object.

A *region* is a stretch of code that runs exactly once whenever its start does. A store replaces a
field only in the region that made the object. Anywhere else the old value may survive, and if the
field was read before, the next pass treats it as volatile from the start.
"""

import ast
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count

from spacewright.papers.code.flow.project import Module, Project
from spacewright.papers.code.flow.values import (
    MISSING,
    UNKNOWN,
    Box,
    Class,
    Either,
    Instance,
    Items,
    Record,
    Scope,
    Value,
    is_off,
    join,
    options,
)


@dataclass(frozen=True)
class Lines:
    """The origin of a value in a config file."""

    path: str
    first: int
    last: int


@dataclass
class Command:
    """How a script is started. An argument that the run script computes is UNKNOWN."""

    path: str
    arguments: list[Value] = field(default_factory=list)
    environment: dict[str, Value] = field(default_factory=dict)
    lines: list[Lines] = field(default_factory=list)


@dataclass
class Visit:
    distance: int
    """How many calls of library plumbing lie between it and the method's own code."""
    in_model: bool


@dataclass
class Trace:
    """What a pass found."""

    modules: dict[Module, None] = field(default_factory=dict)
    ran: set[ast.AST] = field(default_factory=set)
    entered: dict[ast.AST, Visit] = field(default_factory=dict)
    """Functions and classes, in the order first reached."""
    followed: set[ast.Call | None] = field(default_factory=set)
    """Calls into the method's own code."""
    notes: dict[ast.expr, set[str | None]] = field(default_factory=lambda: defaultdict(set))
    offered: set[Hashable] = field(default_factory=set)
    """Settings and layers, which count only if something reads them."""
    used: set[Hashable] = field(default_factory=set)
    on: set[Hashable] = field(default_factory=set)
    """Those of them that are not always False, None, zero or empty."""
    lost: bool = False
    """Code was loaded by a name that is not known."""


@dataclass
class Run:
    project: Project
    volatile: set[tuple[Hashable, Value]]
    """Sites with a key that changes; UNKNOWN stands for any key, and MISSING for a new one."""
    skipped: set[Hashable]
    """Statements whose results an earlier pass found unread."""
    trace: Trace = field(default_factory=Trace)
    command: Command | None = None
    scopes: dict[Module, Scope] = field(default_factory=dict)
    started: set[ast.stmt] = field(default_factory=set)
    instances: list[Instance] = field(default_factory=list)
    loose_names: set[str] = field(default_factory=set)
    """Attributes read from unknown objects, which could be any of ours."""
    setting_names: set[str] = field(default_factory=set)
    escaped: set[Value] = field(default_factory=set)
    stack: list[ast.AST] = field(default_factory=list)
    calls: Counter[ast.AST] = field(default_factory=Counter)
    results: dict[Hashable, Value] = field(default_factory=dict)
    later: deque[Callable[[], object]] = field(default_factory=deque)
    total_calls: int = 0
    changes: int = 0
    region: int = 0
    _regions: Iterator[int] = field(default_factory=lambda: count(1))

    def new_region(self) -> None:
        self.region = next(self._regions)

    @contextmanager
    def perhaps(self) -> Iterator[None]:
        """For code that may run any number of times."""
        outer = self.region
        self.new_region()
        yield
        self.region = outer

    def offer(self, origin: Hashable, value: Value) -> None:
        self.trace.offered.add(origin)
        if not is_off(value):
            self.trace.on.add(origin)

    def load(self, box: Box, key: Value) -> Value:
        """The field, which may be MISSING or have MISSING among its options."""
        box.read.add(key)
        self.trace.used.update(box.origins.get(key, ()))
        value = box.fields.get(key, MISSING)
        unsure = self.volatile and not self.volatile.isdisjoint(
            [(box.site, key), (box.site, UNKNOWN)]
        )
        if unsure or (box.open and value is MISSING):
            return join([value, UNKNOWN])
        return value

    def load_all(self, box: Box) -> dict[Value, Value]:
        box.read.add(UNKNOWN)
        return {key: self.load(box, key) for key in list(box.fields)}

    def is_complete(self, box: Box) -> bool:
        """Whether its keys are all known, and all surely there."""
        box.read.add(UNKNOWN)
        unsure = box.open or {(box.site, UNKNOWN), (box.site, MISSING)} & self.volatile
        return not unsure and not any(MISSING in options(v) for v in box.fields.values())

    def store(self, box: Box, key: Value, value: Value, *origins: Hashable) -> None:
        self.changes += 1
        old = box.fields.get(key, MISSING)
        if self.region == box.region:
            box.origins[key] = list(origins)
        else:
            value = join([old, value])
            if origins:
                box.origins.setdefault(key, []).extend(origins)
            if key in box.read:
                self.trace.used.update(origins)
            if key in box.read and value != old:
                self.volatile.add((box.site, key))
            elif UNKNOWN in box.read and old is MISSING:
                self.volatile.add((box.site, MISSING))
        box.fields[key] = value

    def forget(self, box: Box | Items) -> None:
        """It has changed in a way that is not known."""
        self.changes += 1
        if isinstance(box, Items):
            box.exact = False
        else:
            box.open = True
            box.fields |= {key: join([value, UNKNOWN]) for key, value in box.fields.items()}
        # One instance that is built from unknown arguments says nothing of the others.
        is_alone = self.region == box.region or (isinstance(box, Instance) and box.is_new)
        if not is_alone and (box.seen if isinstance(box, Items) else box.read):
            self.volatile.add((box.site, UNKNOWN))

    def items(
        self, site: Hashable, values: list[Value], exact: bool = True, kind: type = list
    ) -> Items:
        exact = exact and (site, UNKNOWN) not in self.volatile
        return Items(values, exact, kind, site, self.region)

    def record(self, site: Hashable) -> Record:
        return Record(site, self.region)


@dataclass
class Frame:
    """A function, class body or module that is running."""

    run: Run
    scope: Scope
    distance: int = 0
    in_model: bool = False
    owner: Class | None = None
    receiver: Value = MISSING
    function: ast.AST | None = None
    returns: list[Value] = field(default_factory=list)
    outer_names: set[str] = field(default_factory=set)
    """Declared global or nonlocal."""
    repeats: int = 1
    """How many times the unrolled loops around the current statement repeat it."""


def present(value: Value, otherwise: Value = UNKNOWN) -> Value:
    """A loaded field, with `otherwise` for the case that it is missing."""
    if isinstance(value, Either) and MISSING in value.options:
        return join(otherwise if option is MISSING else option for option in value.options)
    return otherwise if value is MISSING else value
