"""Asking an engine one question for each of many methods."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from spacewright.errors import AnswerError, WaitingForAnswers
from spacewright.progress import Progress
from spacewright.schemas.text import counted

Answer = TypeVar("Answer")


@dataclass
class Answers(Generic[Answer]):
    """By key, in the order asked, however the answers arrived."""

    given: dict[str, Answer] = field(default_factory=dict)
    failed: dict[str, str] = field(default_factory=dict)


def ask_each(
    stage: str,
    keys: Sequence[str],
    ask: Callable[[str], Answer],
    concurrency: int,
    progress: Progress,
) -> Answers[Answer]:
    """One failure costs only its own answer, and every pending request is written at once."""
    outcomes: dict[str, Answer | AnswerError | WaitingForAnswers] = {}

    def attempt(key: str) -> None:
        try:
            outcomes[key] = ask(key)
        except (AnswerError, WaitingForAnswers) as error:
            outcomes[key] = error.with_traceback(None)  # its frames hold a whole paper
        progress.advance()

    progress.start(stage, len(keys))
    if concurrency > 1 and len(keys) > 1:
        _concurrently(attempt, keys, concurrency)
    else:
        for key in keys:
            attempt(key)

    answers: Answers[Answer] = Answers()
    waiting = []
    for key in keys:
        outcome = outcomes[key]
        if isinstance(outcome, WaitingForAnswers):
            waiting.append(outcome)
        elif isinstance(outcome, AnswerError):
            answers.failed[key] = str(outcome)
            progress.note(f"{key}: {outcome}")
        else:
            answers.given[key] = outcome
    if waiting:
        advice = "\n".join(list(dict.fromkeys(map(str, waiting)))[:5])
        raise WaitingForAnswers(f"{stage}: {counted(len(waiting), 'answer')} to come.\n{advice}")
    return answers


def _concurrently(attempt: Callable[[str], None], keys: Sequence[str], concurrency: int) -> None:
    from langchain_core.runnables import RunnableLambda
    from langsmith import tracing_context

    # A LANGSMITH_TRACING set for some other project must not send our runs anywhere.
    with tracing_context(enabled=False):
        batch = RunnableLambda(attempt).batch_as_completed(keys, {"max_concurrency": concurrency})
        for _ in batch:
            pass
