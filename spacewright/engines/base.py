"""The boundary between the pipeline and whatever answers its questions."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from spacewright.schemas.answers import Assignment, EngineRecord, Merge, Revision, Summary
from spacewright.schemas.method import State
from spacewright.schemas.sources import Material
from spacewright.schemas.space import Choice, Module, Space
from spacewright.schemas.usage import Usage


class Engine(Protocol):
    """Each question may raise AnswerError, which costs that question alone, or
    WaitingForAnswers. Any other SpacewrightError stops the run."""

    @property
    def record(self) -> EngineRecord: ...

    @property
    def concurrency(self) -> int:
        """How many questions may be asked at once, each from its own thread."""

    @property
    def usage(self) -> Usage:
        """What this engine has spent so far."""

    def summarize(self, task: str, material: Material) -> Summary: ...

    def merge(self, space: Space, new: Sequence[Summary], earlier: Sequence[Summary]) -> Merge:
        """Edits that let `space`, which already covers `earlier`, express `new` too.

        Whatever `space` holds keeps its id and its meaning.
        """

    def assign(
        self, known: State, modules: Sequence[Module], material: Material, summary: Summary | None
    ) -> Assignment:
        """A cell for each of `modules`. `known` is the space with its accepted methods, if any."""

    def same_choices(
        self, module: Module, known: Sequence[Choice], new: Sequence[Choice]
    ) -> dict[str, str]:
        """For each of `new` that means the same as one of `known` or an earlier one of `new`, its
        id with the id to use instead. Methods that are assigned apart name new choices apart."""

    def revise(self, state: State, note: str, about: str) -> Revision:
        """A reviewer's `note` on the item that `about` describes, as edits."""

    def estimate(self, known: State, materials: Iterable[Material], *, summarize: bool) -> Usage:
        """What it would take to assign `materials`, after summarising and merging them if asked."""
