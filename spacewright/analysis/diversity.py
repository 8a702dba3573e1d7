"""Measures of mode collapse, shared with the search loop."""

import math
import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance.Levenshtein import normalized_distance
from rapidfuzz.process import cdist

from spacewright.analysis.clusters import count_groups

WINDOW = 20
"""How many of the latest accepted edits count as recent."""
DIFF_CHARACTERS = 500
DESCRIPTION_CHARACTERS = 2000
RELATED = 0.3
"""A description less similar than this to every other is an idea of its own."""
ALIKE = 0.6
"""Clusters that are more similar than this are one idea."""
_WORD = re.compile(r"[^\W_]+")
_FUNCTION_WORDS = (
    "a an and are as at be by can for from in is it its of on or that the their then this to we "
    "which will with"
)


def surface_diversity(diffs: Sequence[str]) -> float | None:
    """The mean pairwise normalised Levenshtein distance of the latest diffs, from 0 to 1."""
    recent = [_gist(diff) for diff in diffs[-WINDOW:]]
    if len(recent) < 2:
        return None
    distances = cdist(recent, recent, scorer=normalized_distance)
    return float(distances.sum(dtype=float)) / (len(recent) * (len(recent) - 1))


def _gist(diff: str) -> str:
    """Edit distance is quadratic, so a long diff is cut. What it adds says most about it."""
    lines = sorted(diff.splitlines(), key=lambda line: not line.startswith("+"))
    return "\n".join(lines)[:DIFF_CHARACTERS]


def mechanism_diversity(categories: Iterable[Hashable]) -> float | None:
    """The entropy of the edits' categories, in bits."""
    counts = Counter(categories).values()
    total = sum(counts)
    return sum(n / total * math.log2(total / n) for n in counts) if total else None


def similarities(descriptions: Sequence[str]) -> NDArray[np.float64]:
    """The cosine of each pair's TF-IDF vectors. It sees shared words, not paraphrase."""
    return _cosines(_embedded(descriptions))


def _cosines(vectors: NDArray[np.float64]) -> NDArray[np.float64]:
    # Not `@`: on matrices this small, BLAS spends longer on its threads than on the sums.
    cosines: NDArray[np.float64] = np.einsum("ik,jk->ij", vectors, vectors)
    return cosines.round(9)


def _embedded(descriptions: Sequence[str]) -> NDArray[np.float64]:
    bags = [Counter(_WORD.findall(text[:DESCRIPTION_CHARACTERS].lower())) for text in descriptions]
    words = sorted(set().union(*bags))
    columns = {word: column for column, word in enumerate(words)}
    counts = np.zeros((len(bags), len(words)))
    for row, bag in zip(counts, bags, strict=True):
        row[[columns[word] for word in bag]] = list(bag.values())
    counts[:, [columns[word] for word in _FUNCTION_WORDS.split() if word in columns]] = 0
    rarity = 1 + np.log((1 + len(bags)) / (1 + (counts > 0).sum(axis=0)))
    vectors: NDArray[np.float64] = np.log1p(counts) * rarity
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-12)
    return vectors


def semantic_diversity(windows: Sequence[Sequence[str]]) -> list[int]:
    """The ideas in each window of descriptions: HDBSCAN's clusters, and each text that is in none.

    Were only clusters counted, a run in which nothing repeats would score as the least diverse.
    All windows share one embedding, so that their counts can be compared.
    """
    texts = sorted({text for window in windows for text in window})
    places = {text: place for place, text in enumerate(texts)}
    vectors = _embedded(texts)
    members = (sorted({places[text] for text in window}) for window in windows)
    return [count_groups(1 - _cosines(vectors[own]), 1 - ALIKE, 1 - RELATED) for own in members]


def cluster_decay(early: int, late: int) -> float | None:
    """The share of its early ideas that a run has lost. Negative if it gained some."""
    return (early - late) / early if early else None


def faithfulness(in_loop_gain: float, held_out_gain: float) -> float | None:
    """How much of the gain that the loop saw is real. Both are signed so that more is better."""
    return held_out_gain / in_loop_gain if in_loop_gain > 0 else None
