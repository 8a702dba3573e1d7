"""The engine that puts the pipeline's questions to a language model."""

from collections.abc import Iterable, Sequence

from spacewright.engines.llm.open_asker import open_asker
from spacewright.engines.llm.questions.assign import assign
from spacewright.engines.llm.questions.estimate import estimate
from spacewright.engines.llm.questions.interview import Interview
from spacewright.engines.llm.questions.merge import merge
from spacewright.engines.llm.questions.revise import revise
from spacewright.engines.llm.questions.same_choices import same_choices
from spacewright.engines.llm.questions.summarize import summarize as summarize_method
from spacewright.prompts import Templates
from spacewright.schemas.answers import Assignment, EngineRecord, Merge, Revision, Summary
from spacewright.schemas.method import State
from spacewright.schemas.sources import Material
from spacewright.schemas.space import Choice, Module, Space
from spacewright.schemas.usage import ModelOptions, Usage


class LanguageModelEngine:
    """See `Engine` for what each question means."""

    def __init__(self, options: ModelOptions) -> None:
        self.interview = Interview(templates=Templates(options.prompts), asker=open_asker(options))

    @property
    def record(self) -> EngineRecord:
        interview = self.interview
        return EngineRecord(model=interview.asker.model, versions=interview.templates.versions)

    @property
    def concurrency(self) -> int:
        return self.interview.asker.concurrency

    @property
    def usage(self) -> Usage:
        return self.interview.asker.usage

    def summarize(self, task: str, material: Material) -> Summary:
        return summarize_method(self.interview, task, material)

    def merge(self, space: Space, new: Sequence[Summary], earlier: Sequence[Summary]) -> Merge:
        # The space stands for `earlier`, so one more paper costs the same among 500 as among 15.
        return merge(self.interview, space, new)

    def assign(
        self, known: State, modules: Sequence[Module], material: Material, summary: Summary | None
    ) -> Assignment:
        return assign(self.interview, known, modules, material, summary)

    def same_choices(
        self, module: Module, known: Sequence[Choice], new: Sequence[Choice]
    ) -> dict[str, str]:
        return same_choices(self.interview, module, known, new)

    def revise(self, state: State, note: str, about: str) -> Revision:
        return revise(self.interview, state, note, about)

    def estimate(self, known: State, materials: Iterable[Material], *, summarize: bool) -> Usage:
        return estimate(self.interview, known.space, materials, summarize=summarize)
