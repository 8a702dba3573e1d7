"""Finding the passages of one source that speak of a module."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from spacewright.engines.llm.passages.ranking import own_statements
from spacewright.engines.llm.passages.words import stems_of
from spacewright.papers.sections import CAPTION
from spacewright.schemas.sources import Passage
from spacewright.schemas.space import NONE, Module

# A module's ids say what it is about more surely than the words of its definitions.
_ID_WEIGHT = 2.5


class Search:
    """BM25, tilted towards passages that describe the method's own design."""

    def __init__(self, passages: Sequence[Passage], design: Mapping[str, float]) -> None:
        self._passages = passages
        self._tilt = [_tilt(passage, design[passage.id]) for passage in passages]
        self._stems = [stems_of(passage.text) for passage in passages]
        self._holders: dict[str, dict[int, int]] = {}
        for index, stems in enumerate(self._stems):
            for stem, count in Counter(stems).items():
                self._holders.setdefault(stem, {})[index] = count
        self._typical = max(sum(map(len, self._stems)), 1) / max(len(passages), 1)

    def about(self, module: Module, terms: Iterable[str] = ()) -> list[Passage]:
        """The passages that share words with `module` or `terms`, best first."""
        prose = " ".join([module.role, *(choice.definition for choice in module.choices)])
        names = " ".join([*names_of(module), *terms])
        query = dict.fromkeys(stems_of(prose), 1.0) | dict.fromkeys(stems_of(names), _ID_WEIGHT)
        scores: dict[int, float] = {}
        for stem, weight in query.items():
            holders = self._holders.get(stem, {})
            rarity = math.log(1 + (len(self._passages) - len(holders) + 0.5) / (len(holders) + 0.5))
            for index, count in holders.items():
                damping = 0.3 + 0.9 * len(self._stems[index]) / self._typical
                gain = self._tilt[index] * weight * rarity * count / (count + damping)
                scores[index] = scores.get(index, 0.0) + gain
        return [self._passages[i] for i in sorted(scores, key=lambda i: (-scores[i], i))]

    def mentions(self, term: str, seen: Mapping[str, str]) -> list[Passage]:
        """The passages in which `term` went unseen and that may show the method doing it.

        `seen` has the text that was shown of each passage. Once a reader has met the term, it is
        news only where the authors speak of themselves.
        """
        if not (phrase := _phrase(stems_of(term))).strip():
            return []
        pairs = zip(self._passages, self._stems, strict=True)
        holders = [passage for passage, stems in pairs if phrase in _phrase(stems)]
        met = {p.id for p in holders if phrase in _phrase(stems_of(seen.get(p.id, "")))}

        def is_news(passage: Passage) -> bool:
            claimed = any(phrase in _phrase(stems_of(text)) for text in own_statements(passage))
            return claimed or (not met and passage.part in ("method", "setup"))

        return [passage for passage in holders if passage.id not in met and is_news(passage)]


def _tilt(passage: Passage, design: float) -> float:
    if passage.kind == "code":
        return 1 + 0.15 * min(design, 8.0)
    tilt = 1 + 0.4 * min(max(design, 0.0), 10.0)
    # These name a module's words without saying what the method does there.
    is_label = passage.part == "title" or CAPTION.match(passage.text)
    return tilt / 2 if is_label else tilt


def _phrase(stems: list[str]) -> str:
    return f" {' '.join(stems)} "


def names_of(module: Module) -> list[str]:
    return [module.id, *(choice.id for choice in module.choices if choice.id != NONE)]
