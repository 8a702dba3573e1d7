"""Finding the passages of one source that speak of a module."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from spacewright.engines.llm.passages.ranking import describes_design
from spacewright.schemas.sources import Passage
from spacewright.schemas.space import NONE, Module

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ings?|ions?|ed|es|e|ly|(?<!s)s)$")
_STEM_LENGTH = 6
_FILLER = re.compile(
    r"a|an|and|any|are|as|at|be|by|decides|each|for|from|how|in|into|is|it|its|no|not|of|on|one|"
    r"or|so|that|the|their|then|this|to|what|when|where|whether|which|with"
)
# A module's ids say what it is about more surely than the words of its definitions.
_ID_WEIGHT = 2.5


class Search:
    """BM25, tilted towards passages that describe the method's own design."""

    def __init__(self, passages: Sequence[Passage], design: Mapping[str, float]) -> None:
        self._passages = passages
        self._tilt = [1 + 0.25 * min(max(design[p.id], -2.0), 5.0) for p in passages]
        self._stems = [_stems(passage.text) for passage in passages]
        self._holders: dict[str, dict[int, int]] = {}
        for index, stems in enumerate(self._stems):
            for stem, count in Counter(stems).items():
                self._holders.setdefault(stem, {})[index] = count
        self._typical = max(sum(map(len, self._stems)), 1) / max(len(passages), 1)

    def about(self, module: Module, terms: Iterable[str] = ()) -> list[Passage]:
        """The passages that share words with `module` or `terms`, best first."""
        prose = " ".join([module.role, *(choice.definition for choice in module.choices)])
        names = " ".join([*names_of(module), *terms])
        query = dict.fromkeys(_stems(prose), 1.0) | dict.fromkeys(_stems(names), _ID_WEIGHT)
        scores: dict[int, float] = {}
        for stem, weight in query.items():
            holders = self._holders.get(stem, {})
            rarity = math.log(1 + (len(self._passages) - len(holders) + 0.5) / (len(holders) + 0.5))
            for index, count in holders.items():
                damping = 0.3 + 0.9 * len(self._stems[index]) / self._typical
                gain = self._tilt[index] * weight * rarity * count / (count + damping)
                scores[index] = scores.get(index, 0.0) + gain
        return [self._passages[i] for i in sorted(scores, key=lambda i: (-scores[i], i))]

    def mentions(self, terms: Iterable[str]) -> list[Passage]:
        """The passages about the method's design that hold one of `terms` word for word."""
        phrases = [f" {' '.join(stems)} " for stems in map(_stems, terms) if stems]
        texts = (f" {' '.join(stems)} " for stems in self._stems)
        return [
            passage
            for passage, text in zip(self._passages, texts, strict=True)
            if any(phrase in text for phrase in phrases) and describes_design(passage)
        ]


def names_of(module: Module) -> list[str]:
    return [module.id, *(choice.id for choice in module.choices if choice.id != NONE)]


def _stems(text: str) -> list[str]:
    return [stem for stem in map(_stem, _WORD.findall(text)) if stem]


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    word = word.lower()
    return "" if _FILLER.fullmatch(word) else _ENDING.sub("", word)[:_STEM_LENGTH]
