"""One method's source, and the parts of it that go into a prompt."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, groupby, takewhile, zip_longest
from pathlib import PurePosixPath

from spacewright.engines.llm.passages.ranking import Piece, scored_pieces
from spacewright.engines.llm.passages.search import Search
from spacewright.errors import AnswerError
from spacewright.schemas.sources import Evidence, Kind, Material, Passage

Sections = list[tuple[str, list[Passage]]]
_GAP = "\u2026 "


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
        self._pieces = sorted(scored_pieces(self.passages), key=lambda piece: -piece.score)
        # A passage is as good as its best piece.
        self._scores = {piece.passage.id: piece.score for piece in reversed(self._pieces)}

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
        return fit(wanted, self._room(kind, budget))

    def digest(self, budget: Budget) -> list[Passage]:
        """The paper's best sentences within `budget`, as shortened passages, best first."""
        room = self._room("paper", budget)
        pieces: dict[str, list[Piece]] = {}
        kept: dict[str, Passage] = {}
        for piece in (piece for piece in self._pieces if piece.passage.kind == "paper"):
            name = piece.passage.id
            more = [*pieces.get(name, ()), piece]
            longer = _shortened(more)
            growth = size_of(longer) - (size_of(kept[name]) if name in kept else 0)
            if growth <= room:
                pieces[name], kept[name] = more, longer
                room -= growth
        return list(kept.values())

    def _room(self, kind: Kind, budget: Budget) -> int:
        size = sum(size_of(passage) for passage in self.passages if passage.kind == kind)
        return budget.of(max(size, self._material.length if kind == "paper" else 0))

    def behind(self, evidence: Container[Evidence]) -> list[Passage]:
        return [p for p in self.passages if self._originals[p.id].evidence() in evidence]

    def excerpt(self, chosen: Sequence[Passage]) -> Excerpt:
        """Of a passage chosen twice, the first form is shown."""
        by_id = {passage.id: passage for passage in reversed(chosen)}
        shown = [by_id[passage.id] for passage in self.passages if passage.id in by_id]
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
            whole=shown == self.passages,
        )

    def citable(self, chosen: Iterable[Passage]) -> dict[str, tuple[Evidence, ...]]:
        """By id, the source's own text, comments and all."""
        return {passage.id: (self._originals[passage.id].evidence(),) for passage in chosen}


def _shortened(pieces: list[Piece]) -> Passage:
    """Their passage with only these sentences, and a mark wherever some before are left out."""
    passage, text, reached = pieces[0].passage, "", 0
    for piece in sorted(pieces, key=lambda piece: piece.start):
        text += _GAP * (piece.start > reached) + passage.text[piece.start : piece.end]
        reached = piece.end
    return passage.but(text=text)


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
