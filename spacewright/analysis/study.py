"""What the analyses read: spaces, the methods placed in them, and the tasks they were scored on."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from spacewright.schemas.distance import NO_ANSWER, Nearest
from spacewright.schemas.method import State
from spacewright.schemas.sources import Trial
from spacewright.schemas.space import OUT_OF_SPACE, UNKNOWN
from spacewright.schemas.task import Better, Task, finite, merit

HUMAN = "human"
Labels = tuple[str, ...]
"""A coordinate as one label per module, in the space's order."""
Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


@dataclass(eq=False)
class Ground:
    """A workspace's space with its references; empty for a table or run given by itself."""

    task: Task
    state: State = field(default_factory=State)

    @cached_property
    def modules(self) -> tuple[str, ...]:
        return tuple(module.id for module in self.state.space.modules)

    @cached_property
    def references(self) -> dict[str, Labels]:
        space = self.state.space
        return {
            name: tuple(method.coordinate(space).values())
            for name, method in sorted(self.state.methods.items())
        }

    @cached_property
    def seen(self) -> list[set[str]]:
        """For each module, the choices that some reference is known to use."""
        return [
            {labels[index] for labels in self.references.values()} - set(NO_ANSWER)
            for index in range(len(self.modules))
        ]


@dataclass(eq=False, slots=True)
class Entry:
    """One mapped method, or one row of scores, without the bulk of its cells."""

    id: str
    ground: Ground
    trial: Trial = field(default_factory=Trial)
    score: float | None = None
    name: str = ""
    labels: Labels = ()
    """Empty for a method that was never placed."""
    out_of_space: str = ""
    sources: Hashable = None
    """Equal for methods with identical sources."""
    cells: str = ""
    """The cells with their evidence, as JSON for the page."""
    task: str = ""
    nearest: Nearest | None = None
    run: tuple[str, ...] | None = None
    """With its configuration, as their runs may share a name. None for a method on its own."""
    human: bool = field(init=False)
    designed: bool = field(init=False)
    """Neither a seed nor a human baseline, which are what designs are compared with."""
    in_space: bool = field(init=False)
    complete: bool = field(init=False)

    def __post_init__(self) -> None:
        self.human = self.trial.agent.casefold() == HUMAN
        self.designed = not (self.trial.seed or self.human)
        self.in_space = bool(self.labels) and OUT_OF_SPACE not in self.labels
        self.complete = self.in_space and UNKNOWN not in self.labels

    def enter(self, task: str) -> None:
        self.task = task
        if self.trial.run or self.trial.step is not None:
            self.run = (*self.configuration, self.trial.run)

    @property
    def configuration(self) -> tuple[str, str, str]:
        return self.task, self.trial.agent, self.trial.condition


@dataclass(eq=False)
class Contest:
    """The methods whose scores can be compared: one task, in one direction."""

    name: str
    better: Better
    assumed: bool
    """Nothing said which direction is better."""
    metric: str
    entries: list[Entry]
    reference_scores: list[float]

    def merit(self, score: float) -> float:
        return merit(score, self.better)

    def ranked(self, entries: Iterable[Entry]) -> list[tuple[float, Entry]]:
        """The scored ones with their scores, best first. Ties keep their order."""
        scored = ((entry.score, entry) for entry in entries if entry.score is not None)
        return sorted(scored, key=lambda pair: -self.merit(pair[0]))

    @cached_property
    def human_scores(self) -> list[float]:
        rows = [score for score, _ in self.ranked(e for e in self.entries if e.human)]
        return rows or self.reference_scores

    @cached_property
    def human_best(self) -> float | None:
        return max(self.human_scores, key=self.merit, default=None)

    @cached_property
    def designs(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.designed]

    @cached_property
    def runs(self) -> list[list[Entry]]:
        """Each run in order of steps, seeds first."""
        runs = grouped((e for e in self.entries if e.run and not e.human), lambda e: e.run or ())
        return [sorted(run, key=_place_in_run) for run in runs.values()]


def _place_in_run(entry: Entry) -> tuple[bool, float]:
    return not entry.trial.seed, math.inf if entry.trial.step is None else entry.trial.step


def contests(entries: Sequence[Entry]) -> list[Contest]:
    """`entries` by task, each entered in its own. Opposite directions never share a task."""
    result = []
    for name, members in grouped(entries, lambda e: e.trial.task or e.ground.task.name).items():
        directions = {_direction(entry) for entry in members} - {None}
        parts = {name: members}
        if len(directions) > 1:
            parts = grouped(members, lambda e: f"{name} ({_direction(e) or 'higher'} is better)")  # noqa: B023
        for heading, part in parts.items():
            for entry in part:
                entry.enter(heading)
            better = next(filter(None, map(_direction, part)), None)
            metric = next((e.ground.task.metric for e in part if e.ground.task.metric), "")
            result.append(Contest(heading, better or "higher", not better, metric, part, []))
    _lend_reference_scores(result)
    return result


def _direction(entry: Entry) -> Better | None:
    return entry.trial.better or entry.ground.task.better


def _lend_reference_scores(tasks: list[Contest]) -> None:
    """A workspace's references were scored on one task: its only one, or that of its name."""
    pairs = dict.fromkeys((entry.ground, task) for task in tasks for entry in task.entries)
    for ground, own in grouped(pairs, lambda pair: pair[0], sort=False).items():
        scores = (finite(method.score) for method in ground.state.methods.values())
        known = [score for score in scores if score is not None]
        for _, task in own:
            same_task = len(own) == 1 or task.name.casefold() == ground.task.name.casefold()
            if same_task and ground.task.better in (None, task.better):
                task.reference_scores += known


def grouped(
    items: Iterable[Item], key: Callable[[Item], Key], *, sort: bool = True
) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return {name: groups[name] for name in (sorted(groups, key=str) if sort else groups)}


def title(*parts: str) -> str:
    """A name for a configuration or a run, from whichever of its parts are given."""
    return " · ".join(part for part in parts if part)
