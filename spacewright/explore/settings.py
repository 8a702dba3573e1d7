"""The parts that make up a search, and the published systems as presets of them."""

from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError

from spacewright.errors import UsageError
from spacewright.schemas.base import Shape
from spacewright.schemas.task import Better, merit

Sampler = Literal[
    "cumulative", "parallel", "evolutionary", "random", "greedy", "ucb1", "map-elites"
]
Turns = Annotated[int, Field(ge=0, le=10)]
NEXT = "next"
"""As an aim: whichever coordinate recombine would try next."""


class Program(Shape):
    name: str
    text: str


class Settings(Shape):
    """All that shapes a run's proposals. It is stored, so it names no command and no model."""

    preset: str = "recombine"
    better: Better
    seed: Annotated[int, Field(ge=0)] | None = None
    proposer: Literal["recombine", "code"] = "recombine"
    reweight: bool = False
    sampler: Sampler = "greedy"
    reflections: Turns = 0
    repairs: Turns = 1
    evidence: bool = False
    """Whether the space's evidence is in the cognition base."""
    lessons: bool = False
    memory: bool = False
    aim: str = ""
    programs: tuple[Program, ...] = ()
    notes: tuple[str, ...] = ()

    def merit(self, score: float) -> float:
        return merit(score, self.better)


_META_AGENT = {"proposer": "code", "sampler": "cumulative", "reflections": 2, "repairs": 3}
PRESETS: dict[str, dict[str, Any]] = {
    "recombine": {},
    "meta-agent": _META_AGENT,
    "cumulative": _META_AGENT,
    "parallel": _META_AGENT | {"sampler": "parallel"},
    "evolutionary": _META_AGENT | {"sampler": "evolutionary"},
    "asi-evolve": {"proposer": "code", "sampler": "ucb1", "evidence": True, "lessons": True},
    "daps": {"proposer": "code", "reweight": True, "memory": True},
}
_FOR_ANY_PROPOSER = {"preset", "better", "seed", "proposer", "reweight"}


def settings_from(given: dict[str, Any]) -> Settings:
    """The preset that `given` names or implies, with the rest of `given` laid over it."""
    writes_code = given.get("proposer", "code" if "programs" in given else "") == "code"
    preset = given.get("preset", "asi-evolve" if writes_code else "recombine")
    if preset not in PRESETS:
        raise UsageError(f"there is no preset {preset!r}; choose from {', '.join(PRESETS)}")
    if "better" not in given:
        raise UsageError(
            "say which scores are better: add --better higher or --better lower, "
            "or write `better: higher` in task.yaml"
        )
    try:
        settings = Settings(**{**PRESETS[preset], **given, "preset": preset})
    except ValidationError as error:
        problem = error.errors()[0]
        raise UsageError(f"{flag(str(problem['loc'][0]))}: {problem['msg'].lower()}") from None
    if settings.proposer == "recombine" and (idle := sorted(given.keys() - _FOR_ANY_PROPOSER)):
        raise UsageError(f"{flag(idle[0])} is for the code proposer; add --proposer code")
    return settings


def flag(field: str) -> str:
    return "--program" if field == "programs" else f"--{field}"
