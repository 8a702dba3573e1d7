"""One method's source, and the parts of it that go into a prompt."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, groupby, takewhile, zip_longest
from pathlib import PurePosixPath

from spacewright.engines.llm.passages.ranking import design_scores
from spacewright.engines.llm.passages.search import Search
from spacewright.errors import AnswerError
from spacewright.schemas.sources import Evidence, Kind, Material, Passage

Sections = list[tuple[str, list[Passage]]]


@dataclass(frozen=True)
class Budget:
    """How many characters of a source to show: a share of it, within bounds."""

    share: float
    least: int
    most: int
    less: int = 0
    """What the rest of the request takes out of the share."""

    def of(self, size: int) -> int:
        return min(max(round(self.share * size) - self.less, self.least), self.most)


@dataclass(frozen=True)
class Excerpt:
    """What a template knows as `source`. It holds no name or path of a piece of code."""

    label: str
    variant: str
    paper: Sections
    code: Sections
    whole: bool


class Reader:
    """Chooses among one method's passages. Code passages hold only what runs."""

    def __init__(self, material: Material) -> None:
        self._material = material
        self._originals = {passage.id: passage for passage in material.passages}
        shown = (p.but(text=p.live) if p.live else p for p in material.passages)
        self.passages = [passage for passage in shown if passage.text.strip()]
        if not self.passages:
            raise AnswerError(f"{material.id} has no text or running code to read")
        self._scores = design_scores(self.passages)

    @cached_property
    def search(self) -> Search:
        return Search(self.passages, self._scores)

    def has(self, kind: Kind) -> bool:
        return any(passage.kind == kind for passage in self.passages)

    def best(self, kind: Kind, budget: Budget, first: Iterable[Passage] = ()) -> list[Passage]:
        """`first`, then the passages likeliest to state a design decision, within `budget`."""
        own = [passage for passage in self.passages if passage.kind == kind]
        ranked = sorted(own, key=lambda passage: -self._scores[passage.id])
        wanted = chain((passage for passage in first if passage.kind == kind), ranked)
        whole = max(sum(map(size_of, own)), self._material.length if kind == "paper" else 0)
        return fit(wanted, budget.of(whole))

    def excerpt(self, chosen: Iterable[Passage]) -> Excerpt:
        ids = {passage.id for passage in chosen}
        shown = [passage for passage in self.passages if passage.id in ids]
        files = _short_names({p.file for p in self.passages if p.kind == "code"})

        def heading(passage: Passage) -> str:
            return f"{files.get(passage.file, '')} {passage.section}".strip()

        def sections(kind: Kind) -> Sections:
            groups = groupby((passage for passage in shown if passage.kind == kind), heading)
            return [(title, list(group)) for title, group in groups]

        return Excerpt(
            label=self._material.id if self.has("paper") else "",
            variant=self._material.variant,
            paper=sections("paper"),
            code=sections("code"),
            whole=len(shown) == len(self.passages),
        )

    def citable(self, chosen: Iterable[Passage]) -> dict[str, tuple[Evidence, ...]]:
        """By id, the source's own text, comments and all."""
        return {passage.id: (self._originals[passage.id].evidence(),) for passage in chosen}


def _short_names(files: set[str]) -> dict[str, str]:
    """Each path without what all of them share, so that a copy under another name reads alike."""
    parts = {file: PurePosixPath(file).parts for file in files}
    levels = zip(*parts.values(), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    return {file: "/".join(names[shared:]) for file, names in parts.items()}


def size_of(passage: Passage) -> int:
    """About what it takes in a prompt, with its id and its share of a heading."""
    rows = [row for row in passage.text.splitlines() if row.strip()]
    return sum(len(row) + 2 for row in rows) + (10 if passage.kind == "paper" else 40)


def fit(passages: Iterable[Passage], room: int) -> list[Passage]:
    """Each passage once, in the order given, passing over those that no longer fit."""
    kept: dict[str, Passage] = {}
    for passage in passages:
        if passage.id not in kept and (size := size_of(passage)) <= room:
            kept[passage.id] = passage
            room -= size
    return list(kept.values())


def in_turn(rankings: Iterable[Sequence[Passage]]) -> list[Passage]:
    """The first of each ranking, then the second of each, so that a cut costs them all alike."""
    return [passage for rank in zip_longest(*rankings) for passage in rank if passage]
