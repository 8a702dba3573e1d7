"""Finding a choice by its own id and definition, for where the lexicon has nothing like it."""

from collections import Counter, defaultdict

from spacewright.engines.embedded.findings import Findings
from spacewright.engines.embedded.likeness import Likeness, affirmed
from spacewright.engines.embedded.linking import Links
from spacewright.engines.embedded.phrases import PhraseIndex
from spacewright.engines.embedded.program import CODE_HINT
from spacewright.engines.embedded.prose import HINT, Paper
from spacewright.engines.embedded.signs import Sign, Support, from_code, from_prose
from spacewright.engines.embedded.stance import stance
from spacewright.engines.embedded.words import concepts_of, words_of
from spacewright.schemas.sources import Kind

RARE = 0.72
"""A word this rare among the lexicon's definitions can stand alone as a name."""
LEAST_SHARED, LEAST_COVER = 3, 0.3
"""What a sentence must share with a definition: so many concepts, and so much of their weight."""


class OwnWords:
    def __init__(self, links: Links, likeness: Likeness) -> None:
        rarity = likeness.techniques.rarity
        choices = [option.choice for option in links.options if option is not links.absent]
        topic = "|".join(word for word in _plain_words(links.module.id) if concepts_of(word))
        self._ids: PhraseIndex[tuple[str, float]] = PhraseIndex()
        for choice in choices:
            words = _plain_words(choice.id)
            if len(choices) == 1 and not set(concepts_of(choice.id)) - {"yes", "true"}:
                words = _plain_words(links.module.id)
            telling = concepts_of(" ".join(words))
            if not telling:
                continue
            phrase = "-".join(words)
            if len(telling) > 1 or rarity(telling[0]) >= RARE:
                self._ids.add(phrase, (choice.uid, 1.0 if len(telling) > 1 else 0.7))
            if topic and not set(telling) <= set(concepts_of(links.module.id)):
                self._ids.add(f"{phrase} {topic}", (choice.uid, 1.0))
                self._ids.add(f"{phrase} + {topic}", (choice.uid, HINT))
        described = {
            c.uid: dict.fromkeys(concepts_of(f"{c.id}. {affirmed(c.definition)}")) for c in choices
        }
        shared = Counter(concept for own in described.values() for concept in own)
        self._definitions = {
            uid: {concept: rarity(concept) / shared[concept] for concept in own}
            for uid, own in described.items()
        }

    def support(self, findings: Findings, kind: Kind) -> dict[str, Support]:
        """By choice uid."""
        signs: dict[str, list[Sign]] = defaultdict(list)
        if kind == "code":
            for (uid, share), sign in findings.program.names(self._ids):
                signs[uid].append(sign._replace(weight=share * max(sign.weight, CODE_HINT)))
            return {uid: from_code(found) for uid, found in signs.items()}
        for sentence in findings.paper.sentences:
            best: dict[str, float] = {}
            for (uid, share), start, end, _ in self._ids.find(sentence.words, any_case=True):
                factor = share * stance(sentence.words, start, end)
                best[uid] = max(factor, best.get(uid, factor))
            for uid, factor in best.items():
                signs[uid].append(sentence.sign(factor))
        for uid, weights in self._definitions.items():
            signs[uid] += _paraphrases(findings.paper, weights)
        return {uid: from_prose(found) for uid, found in signs.items()}


def _plain_words(name: str) -> list[str]:
    return [word.lower() for word in words_of(name) if word[0].isalnum()]


def _paraphrases(paper: Paper, weights: dict[str, float]) -> list[Sign]:
    held: dict[int, list[float]] = defaultdict(list)
    for concept, weight in weights.items():
        for number in paper.claims.get(concept, ()):
            held[number].append(weight)
    total = sum(weights.values()) or 1.0
    return [
        paper.sentences[number].sign(min(1.0, 2.2 * (sum(found) / total) ** 1.5))
        for number, found in sorted(held.items())
        if len(found) >= LEAST_SHARED and sum(found) >= LEAST_COVER * total
    ]
