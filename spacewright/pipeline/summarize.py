"""The summarise stage: each method as a list of operations."""

from collections.abc import Mapping

from spacewright.engines.base import Engine
from spacewright.pipeline.batch import Answers, ask_each
from spacewright.pipeline.ingest import Library
from spacewright.progress import Progress
from spacewright.schemas.answers import Summary
from spacewright.schemas.sources import Source


def summarize(
    task: str, sources: Mapping[str, Source], engine: Engine, library: Library, progress: Progress
) -> Answers[Summary]:
    def ask(name: str) -> Summary:
        material = library.material(sources[name])
        summary = engine.summarize(task, material)
        return summary.but(method=name, fingerprint=material.fingerprint, variant=material.variant)

    return ask_each("Summarising", sorted(sources), ask, engine.concurrency, progress)
