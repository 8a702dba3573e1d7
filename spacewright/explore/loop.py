"""The one loop: sample, propose, evaluate, analyse, store."""

from collections.abc import Callable, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial

from spacewright.errors import SpacewrightError, WaitingForAnswers
from spacewright.explore.archive import Line, Tier
from spacewright.explore.evaluator import Candidate, Evaluator
from spacewright.explore.gate import judge
from spacewright.explore.history import Attempt, Outcome, Plan, step_label, total_cost
from spacewright.explore.run import Run
from spacewright.progress import Progress
from spacewright.schemas.base import digest

Write = Callable[[Plan, list[Attempt], Callable[[Candidate], Outcome]], Attempt]
"""The code proposer: from a plan, the steps before it and the in-loop evaluator."""


@dataclass
class Loop:
    run: Run
    evaluators: Mapping[Tier, Evaluator]
    progress: Progress
    write: Write | None = None
    spent: Callable[[], float | None] = lambda: None
    """What the model has cost so far."""
    _booked: float = 0.0

    def search(self, steps: int, jobs: int) -> None:
        history = self.run.history
        self.progress.start(
            "Exploring", max(steps - history.next_step + 1, 0) + len(history.pending())
        )
        pool = ThreadPoolExecutor(jobs)
        try:
            self._gate()
            self._turn(pool, steps, jobs)
            self._gate(final=True)
            self._blind()
        except SpacewrightError as error:
            # What is under way is paid for, and the archive keeps it for the next time.
            pool.shutdown(cancel_futures=not isinstance(error, WaitingForAnswers))
            raise
        finally:
            for evaluator in self.evaluators.values():
                evaluator.stop()
            pool.shutdown(wait=False, cancel_futures=True)
        self.run.share(history.attempts.values())

    def _turn(self, pool: ThreadPoolExecutor, steps: int, jobs: int) -> None:
        history = self.run.history
        # Under a seed, results are taken in order, so that timing decides nothing. Planning
        # further ahead then keeps the workers busy while one step is slow.
        in_order = history.settings.seed is not None
        ahead = 2 * jobs - 1 if in_order else jobs

        def start(plan: Plan) -> Future[Attempt]:
            return pool.submit(self._attempt, plan, list(history.attempts.values())[: plan.seen])

        running = [start(plan) for plan in history.pending()]
        while True:
            while len(running) < ahead and history.next_step <= steps:
                seeds_unscored = history.next_step == 1 and running
                if seeds_unscored or not (plan := self.run.plan()):
                    break
                running.append(start(plan))
            if not running:
                return
            done, _ = wait(running[:1] if in_order else running, return_when=FIRST_COMPLETED)
            first = next(future for future in running if future in done)
            running.remove(first)
            self._store(first.result())
            self._gate()

    def _attempt(self, plan: Plan, earlier: list[Attempt]) -> Attempt:
        def evaluate(candidate: Candidate) -> Outcome:
            score = partial(self.evaluators["in-loop"], candidate, plan.step)
            return self.run.archive.measure(
                "in-loop", plan.step, score, candidate=digest(candidate)
            )

        if self.write:
            return self.write(plan, earlier, evaluate)
        return self.run.chosen(plan, evaluate(plan.coordinate))

    def _store(self, attempt: Attempt) -> None:
        if (spent := self.spent()) is not None:
            attempt = attempt.but(cost=total_cost(attempt.cost, spent - self._booked))
            self._booked = spent
        self.run.store(attempt)
        best = self.run.history.best()
        standing = f"best {best.score:.7g} at step {best.label}" if best else "no score yet"
        result = _brief(attempt.outcome) if attempt.score is None else f"{attempt.score:.7g}"
        what = " ".join((attempt.name or attempt.description).split())[:100]
        self.progress.note(f"Step {attempt.label}: {result} ({standing})  {what}".rstrip())
        self.progress.advance()

    def _held_out(self, tier: Tier, attempt: Attempt) -> float | None:
        evaluator = self.evaluators[tier]

        def score() -> Outcome:
            outcome = evaluator(attempt.program or attempt.coordinate, attempt.step)
            if outcome.score is None:
                self.progress.note(
                    f"The {tier} evaluation of step {attempt.label} {_brief(outcome)}"
                )
            return outcome

        return self.run.archive.measure(
            tier, attempt.step, score, evaluator=evaluator.identity
        ).score

    def _gate(self, *, final: bool = False) -> None:
        if "audit" not in self.evaluators:
            return
        history = self.run.history
        if verdict := judge(history, lambda attempt: self._held_out("audit", attempt), final=final):
            self.run.archive.add(Line(verdict=verdict))
            self.run.share(history.attempts[step] for step in verdict.withdrawn)
            if verdict.withdrawn:
                back = step_label(verdict.checkpoint)
                self.progress.note(f"The audit does not bear the gain out: back to step {back}.")

    def _blind(self) -> None:
        if "blind" in self.evaluators:
            for attempt in filter(None, (self.run.history.baseline(), self.run.history.best())):
                self._held_out("blind", attempt)


def _brief(outcome: Outcome) -> str:
    lines = outcome.failure.splitlines()
    return "failed: " + ": ".join(dict.fromkeys([lines[0], lines[-1]]))[:300]
