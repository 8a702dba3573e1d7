"""Whether a sentence speaks for a thing that it mentions, or sets it aside."""

from collections.abc import Sequence

DENIED, CONTRASTED, IN_GENERAL, PLURAL = -0.4, 0.1, 0.45, 0.6
REACH = 8
"""How many words before a mention can still govern it."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_DENIALS = _words(
    "no not none without never neither nor unlike instead rather non avoid avoids avoiding remove "
    "removes removing removed eliminate eliminates eliminating discard discards discarding forgo "
    "forgoes omit omits omitting dispense dispensing eschew eschewing abandon abandons"
)
_REPLACEMENTS = _words("replace replaces replacing replaced substitute substitutes substituting")
_CONTRASTS = _words(
    "than compared contrast contrary opposed differs differ outperform outperforms outperforming "
    "surpass surpasses beyond previous existing prior conventional traditional prevalent whereas "
    "although despite alternative against limitations drawbacks"
)
_OPENINGS = _words("unlike while although whereas though contrast contrary compared instead rather")
_EXAMPLES = _words("such like including g other most many")
_CLASSES = _words("models methods approaches solutions architectures ones forecasters baselines")
_TURNS = _words(", ; : ) we our but which that yet")
_MEANS = _words("with by via through")
_UNDONE = _words("removed replaced omitted unnecessary discarded")
_NEEDED = _words("used needed required applied necessary")


def stance(words: Sequence[str], start: int, end: int) -> float:
    """1 for a plain mention at `words[start:end]`, less for a contrast, negative for a denial."""
    after = [word.lower() for word in words[end : end + 4]]
    if _denied_by(after):
        return DENIED
    if _in_opening_contrast(words, start):
        return CONTRASTED
    if list(words[max(0, start - 3) : start]) == ["e", "g", ","]:
        return IN_GENERAL
    passed: list[str] = []
    for word in map(str.lower, reversed(words[max(0, start - REACH) : start])):
        if word in _TURNS:
            break
        if word in _REPLACEMENTS:
            return 1.0 if _MEANS.intersection(passed) else DENIED
        if word in _DENIALS and _denies(word, passed):
            return DENIED if len(passed) <= 4 else CONTRASTED
        if word in _CONTRASTS or (word == "different" and passed[-1:] == ["from"]):
            return CONTRASTED
        if word in _EXAMPLES:
            return IN_GENERAL
        passed.append(word)
    # "X-based models" and "Transformers" are classes of work, mostly other people's.
    if _CLASSES.intersection(after[: 3 if "based" in after[:1] else 1]):
        return IN_GENERAL
    last = words[end - 1]
    return PLURAL if end - start == 1 and last[0].isupper() and last.endswith("s") else 1.0


def has_denial(words: Sequence[str]) -> bool:
    return not _DENIALS.isdisjoint(map(str.lower, words))


def _in_opening_contrast(words: Sequence[str], start: int) -> bool:
    """As in "Unlike models that use X, we ..."."""
    opening = [word.lower() for word in words[:3]]
    if not _OPENINGS.intersection(opening[:2]) or "," in opening:
        return False
    turns = (at for at, word in enumerate(words) if word.lower() in ("we", "our"))
    commas = (at for at, word in enumerate(words) if word == ",")
    return start < (next(turns, 0) or next(commas, 0))


def _denied_by(after: list[str]) -> bool:
    if after[:1] == ["free"]:
        return True
    if after[1:3] == ["not", "improve"] or after[1:3] == ["not", "help"]:
        return True
    undone = _UNDONE.intersection(after) or ("not" in after and _NEEDED.intersection(after))
    return bool(undone and {"is", "are", "was", "were"}.intersection(after[:2]))


def _denies(word: str, passed: list[str]) -> bool:
    """`passed` holds the words between `word` and the mention, backwards."""
    following = passed[-1] if passed else ""
    return not (
        (word == "not" and following == "only")
        or (word == "instead" and following != "of")
        or (word == "rather" and following != "than")
        or (word == "non" and passed)
        or (_MEANS.intersection(passed[:-1]))
    )
