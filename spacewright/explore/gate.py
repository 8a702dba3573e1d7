"""The validation gate: the only reader of audit scores. It tells the run which steps to give up."""

from collections.abc import Callable
from itertools import pairwise
from statistics import median

from spacewright.explore.history import Attempt, History, Verdict

CALIBRATION = 30
EVERY = 10


def judge(
    history: History, audit: Callable[[Attempt], float | None], *, final: bool = False
) -> Verdict | None:
    """The verdict that is due now, if one is. `audit` must remember what it has scored."""
    finished = len(history.attempts) - len(history.settings.programs)
    due = final or (finished >= CALIBRATION and finished % EVERY == 0)
    best, verdicts = history.best(), history.verdicts
    if not due or not best or (verdicts and verdicts[-1].after == finished):
        return None

    def merit(attempt: Attempt) -> float:
        score = audit(attempt)
        return float("-inf") if score is None else history.settings.merit(score)

    def gap(before: Attempt, after: Attempt) -> float:
        return (history.merit(after) - history.merit(before)) - (merit(after) - merit(before))

    records = [attempt for attempt in _early_records(history) if audit(attempt) is not None]
    threshold = median([abs(gap(*pair)) for pair in pairwise(records)] or [0.0])
    if verdicts:
        checkpoint = history.attempts[verdicts[-1].checkpoint]
    elif records:
        checkpoint = max(reversed(records), key=merit)
    else:
        return None if audit(best) is None else Verdict(after=finished, checkpoint=best.step)
    if gap(checkpoint, best) <= threshold:
        return Verdict(after=finished, checkpoint=best.step)
    ranked = [attempt.step for attempt in history.ranked()]
    withdrawn = tuple(sorted(ranked[: ranked.index(checkpoint.step)]))
    return Verdict(after=finished, checkpoint=checkpoint.step, withdrawn=withdrawn)


def _early_records(history: History) -> list[Attempt]:
    """The steps of the calibration that each beat all before them."""
    records: list[Attempt] = []
    for attempt in list(history.attempts.values())[: CALIBRATION + len(history.settings.programs)]:
        if history.merit(attempt) > (history.merit(records[-1]) if records else float("-inf")):
            records.append(attempt)
    return records
