"""Techniques that a paper describes in its own voice without naming them."""

from collections.abc import Sequence
from functools import cache

from spacewright.engines.embedded.likeness import affirmed, likeness_of
from spacewright.engines.embedded.prose import Paper
from spacewright.engines.embedded.signs import Sign, Support
from spacewright.engines.embedded.stance import has_denial
from spacewright.engines.embedded.techniques import Lexicon, Technique
from spacewright.engines.embedded.words import concepts_of

FEWEST_SHARED, LEAST_COVER = 4, 0.6
"""What a sentence must share with a definition: so many concepts, and so much of their weight."""


def described(
    paper: Paper, techniques: Sequence[Technique], lexicon: Lexicon
) -> dict[Technique, Support]:
    """Of one role's `techniques`, the one whose definition a sentence comes closest to."""
    signs: list[tuple[float, Technique, Sign]] = []
    for technique in techniques:
        for number, cover in paper.covering(_wording(technique, lexicon), FEWEST_SHARED):
            sentence = paper.sentences[number]
            if cover >= LEAST_COVER and sentence.own and not has_denial(sentence.words):
                signs.append((cover, technique, sentence.sign(1)))
    if not signs:
        return {}
    _, technique, sign = max(signs, key=lambda found: found[0] * found[2].weight)
    return {technique: Support(sign.weight, (sign,))}


@cache
def _wording(technique: Technique, lexicon: Lexicon) -> dict[str, float]:
    rarity = likeness_of(lexicon).techniques.rarity
    return {concept: rarity(concept) for concept in concepts_of(affirmed(technique.definition))}
