"""Measures of mode collapse, shared with the search loop. Their libraries load on first use."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

WINDOW = 20
"""How many of the latest accepted edits count as recent."""
DIFF_CHARACTERS = 500
DESCRIPTION_CHARACTERS = 2000
RELATED = 0.3
"""A description less similar than this to every other is an idea of its own."""
ALIKE = 0.6
"""Clusters that are more similar than this are one idea."""
_FUNCTION_WORDS = (
    "a an and are as at be by can for from in is it its of on or that the their then this to we "
    "which will with"
)


def surface_diversity(diffs: Sequence[str]) -> float | None:
    """The mean pairwise normalised Levenshtein distance of the latest diffs, from 0 to 1."""
    from rapidfuzz.distance.Levenshtein import normalized_distance
    from rapidfuzz.process import cdist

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


def similarities(descriptions: Sequence[str]) -> "NDArray[np.float64]":
    """The cosine of each pair's hashed TF-IDF vectors. It sees shared words, not paraphrase."""
    from sklearn.feature_extraction.text import HashingVectorizer, TfidfTransformer

    words = HashingVectorizer(
        token_pattern=r"[^\W_]+",
        stop_words=_FUNCTION_WORDS.split(),
        n_features=2**16,
        alternate_sign=False,
        norm=None,
    ).transform([text[:DESCRIPTION_CHARACTERS] for text in descriptions])
    vectors = TfidfTransformer(sublinear_tf=True).fit_transform(words)
    cosines: NDArray[np.float64] = (vectors @ vectors.T).toarray().clip(0, 1)
    return cosines


def semantic_diversity(descriptions: Sequence[str]) -> int:
    """The number of ideas: HDBSCAN's clusters, and each description that is in none.

    Were only clusters counted, a run in which nothing repeats would score as the least diverse.
    """
    import numpy as np
    from sklearn.cluster import HDBSCAN

    texts = sorted(set(descriptions))
    if len(texts) < 2:
        return len(texts)
    cosines = similarities(texts)
    np.fill_diagonal(cosines, 0)
    related = cosines.max(axis=1) >= RELATED
    if not related.any():
        return len(texts)
    distances = 1 - cosines[np.ix_(related, related)]
    np.fill_diagonal(distances, 0)
    if distances.max() <= 1 - ALIKE:
        return int((~related).sum()) + 1
    clustering = HDBSCAN(2, metric="precomputed", allow_single_cluster=True, copy=False)
    labels = clustering.fit_predict(np.maximum(distances, 1 - ALIKE))
    return int((~related).sum() + (labels < 0).sum() + labels.max() + 1)


def cluster_decay(early: int, late: int) -> float | None:
    """The share of its early ideas that a run has lost. Negative if it gained some."""
    return (early - late) / early if early else None


def faithfulness(in_loop_gain: float, held_out_gain: float) -> float | None:
    """How much of the gain that the loop saw is real. Both are signed so that more is better."""
    return held_out_gain / in_loop_gain if in_loop_gain > 0 else None
