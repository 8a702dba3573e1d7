"""What a run has tried. This is all that proposers see, and it has no place for held-out scores."""

from dataclasses import dataclass, field
from typing import Annotated, Self

from pydantic import Field, model_validator

from spacewright.explore.settings import Settings
from spacewright.schemas.base import Shape
from spacewright.schemas.method import Method

Number = Annotated[float, Field(allow_inf_nan=False)]


class Outcome(Shape):
    """One evaluation: a score, or else why there is none."""

    score: Number | None = None
    failure: str = ""
    examples: tuple[Number | None, ...] = ()
    cost: Number | None = None
    feedback: str = ""
    """What the evaluator wants the model to know."""

    @model_validator(mode="after")
    def _score_or_failure(self) -> Self:
        if (self.score is None) != bool(self.failure):
            raise ValueError("give either a score or a failure")
        return self


class Plan(Shape):
    """What was sampled for a step. It is stored first, so that a resumed step is the same step."""

    step: int
    """From 1. Seed programs come before, and end at 0."""
    seen: int = 0
    """How many steps had finished."""
    coordinate: dict[str, str] = {}
    """What recombine chose, or what the code proposer aims at."""
    given: str = ""
    """The name of the seed program or reference that this step only scores."""
    parent: int | None = None
    shown: tuple[int, ...] = ()
    module: str = ""
    """The one that the model is asked to change."""
    knowledge: tuple[str, ...] = ()


class Attempt(Shape):
    """A finished step."""

    plan: Plan
    outcome: Outcome
    coordinate: dict[str, str] = {}
    """What it really tried. Empty if there was no program, or it could not be placed."""
    name: str = ""
    description: str = ""
    program: str = ""
    lesson: str = ""
    placed: Method | None = None
    engine: str = ""
    cost: float | None = None
    """Of the model and of every evaluation."""

    @property
    def step(self) -> int:
        return self.plan.step

    @property
    def score(self) -> float | None:
        return self.outcome.score

    @property
    def label(self) -> str:
        return step_label(self.step)


class Verdict(Shape):
    """All that the validation gate gives away."""

    after: int
    """How many steps had finished."""
    checkpoint: int
    withdrawn: tuple[int, ...] = ()


def step_label(step: int) -> str:
    return str(step) if step > 0 else f"seed{-step or ''}"


def total_cost(*costs: float | None) -> float | None:
    known = [cost for cost in costs if cost is not None]
    return sum(known) if known else None


@dataclass
class History:
    settings: Settings
    plans: dict[int, Plan] = field(default_factory=dict)
    attempts: dict[int, Attempt] = field(default_factory=dict)
    """By step, in the order in which they were taken in."""
    verdicts: list[Verdict] = field(default_factory=list)

    @property
    def next_step(self) -> int:
        return len(self.plans) + 1 - len(self.settings.programs)

    def pending(self) -> list[Plan]:
        return [plan for step, plan in self.plans.items() if step not in self.attempts]

    def withdrawn(self) -> set[int]:
        return {step for verdict in self.verdicts for step in verdict.withdrawn}

    def merit(self, attempt: Attempt) -> float:
        return float("-inf") if attempt.score is None else self.settings.merit(attempt.score)

    def ranked(self) -> list[Attempt]:
        """The steps with a score that stands, best first."""
        gone = self.withdrawn()
        scored = (a for a in self.attempts.values() if a.score is not None and a.step not in gone)
        return sorted(scored, key=lambda attempt: (-self.merit(attempt), attempt.step))

    def best(self) -> Attempt | None:
        return next(iter(self.ranked()), None)

    def baseline(self) -> Attempt | None:
        """What gains are measured from: the best that was given, or else the first to score."""
        scored = [attempt for attempt in self.attempts.values() if attempt.score is not None]
        given = [attempt for attempt in scored if attempt.plan.given]
        return max(given or scored[:1], key=self.merit, default=None)

    def parent(self, plan: Plan) -> Attempt | None:
        return None if plan.parent is None else self.attempts[plan.parent]

    def improved(self, attempt: Attempt) -> bool:
        """Whether it scored, and better than its parent if it has one."""
        parent = self.parent(attempt.plan)
        return self.merit(attempt) > (self.merit(parent) if parent else float("-inf"))
