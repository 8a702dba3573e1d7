"""The sample stage: from the history and the seed alone, what the next step starts from."""

import numpy as np

from spacewright.errors import SpacewrightError, UsageError
from spacewright.explore.cognition import retrieve
from spacewright.explore.context import sample
from spacewright.explore.daps import module_weights
from spacewright.explore.history import History, Plan
from spacewright.explore.recombine import Recombiner
from spacewright.explore.settings import NEXT, Settings
from spacewright.schemas.method import State
from spacewright.schemas.space import Space


class Planner:
    def __init__(self, known: State, settings: Settings) -> None:
        self._known, self._settings = known, settings
        self._open = [module.id for module in known.space.modules if len(module.choices) > 1]
        if not self._open:
            raise SpacewrightError("no module of this space has two choices; add some to explore")
        self._aim = {} if settings.aim in ("", NEXT) else _read_aim(settings.aim, known.space)
        self._recombiner = Recombiner(known, settings)

    def plan(self, history: History) -> Plan | None:
        """None once recombine has tried every coordinate."""
        settings, step = self._settings, history.next_step
        plan = Plan(step=step, seen=len(history.attempts))
        if step < 1:
            return plan.but(given=settings.programs[step - 1].name)
        random = np.random.default_rng([settings.seed or 0, step])
        weights = module_weights(history, self._open) if settings.reweight else {}
        if settings.proposer == "code":
            return self._for_code(plan, history, random, weights)
        if not (proposal := self._recombiner.propose(history, random, weights)):
            return None
        (coordinate, given), best = proposal, history.best()
        parent = best.step if best and not given else None
        return plan.but(coordinate=coordinate, given=given, parent=parent)

    def _for_code(
        self, plan: Plan, history: History, random: np.random.Generator, weights: dict[str, float]
    ) -> Plan:
        shown, aim, module = sample(history, random), self._aim, ""
        if self._settings.aim == NEXT:
            aim = (self._recombiner.propose(history, random, weights) or ({}, ""))[0]
        if weights and not aim:
            shares = np.array(list(weights.values()))
            module = self._open[random.choice(len(shares), p=shares / shares.sum())]
        return plan.but(
            coordinate=aim,
            parent=shown[0].step if shown and shown[0].program else None,
            shown=tuple(attempt.step for attempt in shown),
            module=module,
            knowledge=tuple(retrieve(self._known, history, shown, aim)),
        )


def _read_aim(text: str, space: Space) -> dict[str, str]:
    aim = {}
    for pair in filter(str.strip, text.split(",")):
        name, equals, choice = pair.partition("=")
        if not equals:
            raise UsageError(f"--aim takes `{NEXT}`, or MODULE=CHOICE pairs joined by commas")
        module = space.module(name.strip())
        aim[module.id] = module.choice(choice.strip()).id
    return aim
