"""Whose choice is it? How far a sentence, and a mention in it, speaks of the authors' method."""

import re
from collections.abc import Sequence

from spacewright.schemas.sources import Part, Passage

# The weight of a sentence in the authors' own voice, and of one in nobody's.
_BY_PART: dict[Part, tuple[float, float]] = {
    "title": (3.0, 3.0),
    "abstract": (2.6, 0.7),
    "introduction": (1.8, 0.25),
    "related": (0.7, 0.06),
    "method": (2.0, 1.0),
    "setup": (1.7, 0.6),
    "results": (0.7, 0.2),
    "ablation": (0.35, 0.1),
    "conclusion": (1.5, 0.4),
    "other": (1.6, 0.6),
}

_OWN = re.compile(r"\b(we|our|ours|(this|present) (paper|work|study|article)|the proposed)\b", re.I)
_OTHERS = re.compile(
    r"\b(previous|prior|existing|earlier|recent|other|many|most|some|several|traditional|"
    r"conventional|classical|popular|current)\b(\W+\w+){0,3}?\W+(works?|methods|models|approaches|"
    r"studies|papers|architectures|efforts|solutions|techniques|literature|research\w*)\b"
    r"|\b(they|authors|(has|have) been|recently|typically|commonly|traditionally)\b",
    re.I,
)
_CITATION = re.compile(r"\[\d[\d,;\s\u2013-]*\]|\bet al\b|[A-Za-z]\.?,? \(?(19|20)\d\d[a-z]?[;)\]]")
_COMPARISON = re.compile(
    r"\b(baselines?|compar(e|ed|es|ing|isons?)|competitors?|outperform\w*|ablat\w+|w/o|"
    r"counterparts?|surpass\w*|versus|vs)\b",
    re.I,
)
_TENTATIVE = re.compile(
    r"\b(could|might|would|future (work|research|direction)|alternative(ly|s)?|can also|one can|"
    r"(also|initially) (tried|experiment\w*|test\w*|explor\w*|consider\w*|evaluat\w*|investigat\w*)|"
    r"for (example|instance)|optional(ly)?|variants?|special case)\b",
    re.I,
)
_BACKGROUND = re.compile(
    r"background|preliminar|revisit|review|baseline|compar|existing|limitation|motivation", re.I
)

_DENIALS = frozenset(
    "no not without never neither nor unlike instead rather avoid avoids avoiding remove removes "
    "removing removed eliminate eliminates eliminating discard discards discarding forgo forgoes "
    "omit omits omitting dispense dispensing eschew eschewing abandon abandons non".split()
)
_REPLACEMENTS = frozenset(
    "replace replaces replacing replaced substitute substitutes substituting".split()
)
_CONTRASTS = frozenset(
    "than compared contrast contrary opposed different differs differ outperform outperforms "
    "outperforming surpass surpasses beyond previous existing prior conventional traditional "
    "whereas while although despite alternative against".split()
)
_EXAMPLES = frozenset({"such", "like", "including", "g"})
_TURNS = frozenset({",", ";", ":", "we", "our", "but", "which", "that", "yet"})
_REACH = 8
DENIED = -0.4


def is_own(text: str, name: re.Pattern[str] | None) -> bool:
    return bool(_OWN.search(text) or (name and name.search(text)))


def sentence_weight(text: str, passage: Passage, *, own: bool, follows_own: bool) -> float:
    """`follows_own`: the sentence before is the authors', and this one may carry on from it."""
    ours, nobodys = _BY_PART[passage.part]
    if passage.part == "title":
        return ours
    if own:
        weight = ours * (0.7 if _OTHERS.search(text) else 1.0)
    elif _OTHERS.search(text):
        weight = nobodys * 0.2
    else:
        weight = max(nobodys, ours * 0.5) if follows_own else nobodys
        weight *= 0.4 if _CITATION.search(text) else 1.0
    if _COMPARISON.search(text):
        weight *= 0.35
    if _TENTATIVE.search(text):
        weight *= 0.45
    if passage.part != "related" and _BACKGROUND.search(passage.section):
        weight *= 0.4
    if sum(map(str.isdigit, text)) > 0.2 * len(text):
        weight *= 0.2
    return weight * (0.8 if passage.appendix else 1.0)


def stance(words: Sequence[str], start: int, end: int) -> float:
    """1 for a plain mention at `words[start:end]`, less for a contrast, negative for a denial."""
    after = [word.lower() for word in words[end : end + 4]]
    if after[:1] == ["free"] or ({"is", "are"} & set(after[:2]) and _undone(after)):
        return DENIED
    before = [word.lower() for word in words[max(0, start - _REACH) : start]]
    passed: list[str] = []
    for word in reversed(before):
        if word in _TURNS:
            break
        if word in _REPLACEMENTS:
            return 1.0 if {"with", "by"} & set(passed) else DENIED
        if word in _DENIALS:
            return _denial(word, passed)
        if word in _CONTRASTS:
            return 0.1
        if word in _EXAMPLES:
            return 0.5
        passed.append(word)
    return 1.0


def _undone(after: list[str]) -> bool:
    return bool({"removed", "replaced", "omitted", "unnecessary", "discarded"} & set(after)) or (
        "not" in after and bool({"used", "needed", "required", "applied"} & set(after))
    )


def _denial(word: str, passed: list[str]) -> float:
    """`passed` holds the words between the denying `word` and the mention, backwards."""
    following = passed[-1] if passed else ""
    harmless = (
        (word == "not" and following == "only")
        or (word == "instead" and following != "of")
        or (word == "rather" and following != "than")
        or (word == "non" and bool(passed))
        or bool({"by", "via", "through"} & set(passed))
    )
    if harmless:
        return 1.0
    return DENIED if len(passed) <= 4 else 0.3
