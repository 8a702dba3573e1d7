"""Noticing one paper under two names, even in another version or format."""

import heapq
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable

from spacewright.schemas.sources import Material

PHRASE_WORDS = 5
SKETCH_SIZE = 64
SHARED = 0.4
"""Versions of one paper share most phrases; two papers by one group share a few per cent."""
MAX_HOLDERS = 10
"""A phrase in more papers than this is boilerplate. The cap keeps the work linear."""


def same_paper(materials: Iterable[Material]) -> list[tuple[str, str]]:
    """Pairs of ids, earlier first. Rows that name different variants share a paper on purpose."""
    holders: dict[int, list[str]] = defaultdict(list)
    variants: dict[str, str] = {}
    pairs = []
    for material in materials:
        sketch = _sketch(material)
        shared = Counter(other for phrase in sketch for other in holders[phrase])
        for other, count in shared.most_common(1):
            if count >= SHARED * SKETCH_SIZE and variants[other] == material.variant:
                pairs.append((other, material.id))
        variants[material.id] = material.variant
        for phrase in sketch:
            if len(holders[phrase]) < MAX_HOLDERS:
                holders[phrase].append(material.id)
    return pairs


def _sketch(material: Material) -> list[int]:
    """The smallest hashes of the phrases in the paper's body: a MinHash sample."""
    text = " ".join(p.text for p in material.passages if p.kind == "paper" and not p.appendix)
    words = re.findall(rb"\w{3,}", text.lower().encode())
    phrases = zip(*(words[start:] for start in range(PHRASE_WORDS)), strict=False)
    return heapq.nsmallest(SKETCH_SIZE, set(map(zlib.crc32, map(b" ".join, phrases))))
