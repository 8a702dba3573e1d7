"""Ask and tell: recombine, for someone else's loop."""

from pathlib import Path

from spacewright.errors import UsageError
from spacewright.explore.cognition import Grounds, grounds
from spacewright.explore.history import Attempt
from spacewright.explore.run import Run
from spacewright.explore.scores import FORMAT, read_value
from spacewright.schemas.base import Shape
from spacewright.schemas.distance import nearest

DEFAULT_RUN = "asked"


class Suggestion(Shape):
    run: str
    step: int
    coordinate: dict[str, str]
    nearest: tuple[str, ...]
    """The references that it is most like."""
    evidence: tuple[Grounds, ...]


class Explorer:
    """The run is on disk, so several processes can ask and tell, in any order."""

    def __init__(
        self,
        space: str | Path,
        *,
        run: str | None = None,
        better: str | None = None,
        seed: int | None = None,
        reweight: bool | None = None,
    ) -> None:
        parts = {"proposer": "recombine", "better": better, "seed": seed, "reweight": reweight}
        self._run = Run(space, run or DEFAULT_RUN, parts)

    def ask(self) -> Suggestion | None:
        """A coordinate that has been neither tried nor handed out. None when there is none left."""
        with self._run.held():
            plan = self._run.plan()
        if plan is None:
            return None
        known = self._run.known
        references = {name: m.coordinate(known.space) for name, m in known.methods.items()}
        near = nearest(plan.coordinate, references)
        return Suggestion(
            run=self._run.archive.name,
            step=plan.step,
            coordinate=plan.coordinate,
            nearest=near.references if near else (),
            evidence=tuple(grounds(known, *pair) for pair in plan.coordinate.items()),
        )

    def tell(self, step: Suggestion | int, score: object) -> Attempt:
        """`score` is a number, a mapping like an evaluator's JSON, or None or NaN for a failure."""
        number = step.step if isinstance(step, Suggestion) else step
        try:
            outcome = read_value(score)
        except ValueError as error:
            raise UsageError(f"{error}; give {FORMAT}") from None
        run = self._run
        with run.held():
            history = run.history
            if told := history.attempts.get(number):
                if told.outcome != outcome:
                    raise UsageError(f"step {number} has another result already, which stands")
                run.share([told])
                return told
            if number not in history.plans:
                waiting = ", ".join(str(plan.step) for plan in history.pending()) or "none"
                raise UsageError(
                    f"run {run.archive.name} has no step {number}; steps without a score: {waiting}"
                )
            attempt = run.chosen(history.plans[number], outcome)
            run.store(attempt)
        return attempt

    def best(self) -> Attempt | None:
        with self._run.held():
            return self._run.history.best()
