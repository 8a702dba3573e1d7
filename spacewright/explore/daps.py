"""Two guards against collapse: reweighting by module, and the edit memory."""

from collections import Counter
from collections.abc import Sequence

from spacewright.analysis.diversity import WINDOW, similarities
from spacewright.explore.history import Attempt, History
from spacewright.schemas.distance import differing

TAU = 1.0
MEMORY = 200
TOO_SIMILAR = 0.85


def changed_modules(history: History, attempt: Attempt) -> tuple[str, ...]:
    parent = history.parent(attempt.plan)
    if parent and parent.coordinate and attempt.coordinate:
        return differing(parent.coordinate, attempt.coordinate)
    return ()


def module_weights(history: History, modules: Sequence[str]) -> dict[str, float]:
    """share ** (-1 / TAU), by each module's share of the recent changes, counted from one."""
    recent = list(history.attempts.values())[-WINDOW:]
    counts = Counter(modules)
    counts.update(module for attempt in recent for module in changed_modules(history, attempt))
    return {module: (counts[module] / counts.total()) ** (-1 / TAU) for module in modules}


def repeated(description: str, accepted: Sequence[Attempt]) -> Attempt | None:
    """The accepted edit that `description` repeats, if there is one."""
    recent = accepted[-MEMORY:]
    if not recent:
        return None
    likeness = similarities([description, *(attempt.description for attempt in recent)])[0, 1:]
    return recent[int(likeness.argmax())] if likeness.max() > TOO_SIMILAR else None
