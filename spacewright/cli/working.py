"""The frame around a command that puts questions to an engine."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from spacewright.cli.model_options import describe_usage
from spacewright.cli.output import shown_progress, warn
from spacewright.engines.base import Engine
from spacewright.engines.choose import open_engine
from spacewright.errors import SpacewrightError
from spacewright.progress import Progress
from spacewright.schemas.text import counted
from spacewright.schemas.usage import EMBEDDED, EXCHANGE, ModelOptions

INTERRUPTED = 130


@contextmanager
def working(options: ModelOptions, *, dry_run: bool = False) -> Iterator[tuple[Engine, Progress]]:
    """Shows progress, and however the work ends, what it spent."""
    engine = open_engine(options)

    def say_usage() -> None:
        usage = engine.usage
        if dry_run or options.model == EMBEDDED:
            return
        if engine.record.model == EXCHANGE:
            waiting = f"{counted(usage.calls, 'request')} of about {usage.input_tokens:,} tokens"
            warn(f"Usage: {counted(usage.cached, 'answer')} read; {waiting} waiting")
        else:
            warn(describe_usage(usage))

    def interrupt(*_: object) -> None:
        # Threads that wait for a model cannot be stopped, and Python would wait for them. Leaving
        # at once loses nothing else: answers and workspace files are all written atomically.
        progress.close()
        say_usage()
        warn("Interrupted. The same command goes on from here.")
        sys.stderr.flush()
        os._exit(INTERRUPTED)

    with shown_progress() as progress:
        handles_signals = threading.current_thread() is threading.main_thread()
        previous = signal.signal(signal.SIGINT, interrupt) if handles_signals else None
        try:
            yield engine, progress
        finally:
            if handles_signals:
                signal.signal(signal.SIGINT, previous)
            progress.close()
            say_usage()


def require_all_answered(failed: dict[str, str]) -> None:
    if failed:
        names = ", ".join(list(failed)[:5])
        raise SpacewrightError(
            f"{counted(len(failed), 'method')} got no usable answer ({names}). "
            "The rest are kept; run the same command to ask again"
        )
