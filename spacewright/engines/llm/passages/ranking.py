"""How likely a passage is to state a design decision of its own method, in any field."""

import re
from collections import Counter
from collections.abc import Sequence

from spacewright.schemas.sources import Part, Passage

_PART: dict[Part, float] = {
    "title": 10.0,
    "abstract": 6.0,
    "method": 3.0,
    "setup": 1.6,
    "introduction": 1.0,
    "other": 1.0,
    "conclusion": 0.4,
    "ablation": 0.0,
    "results": 0.0,
    "related": -0.6,
}
_DESIGN_VERB = (
    r"(?:us(?:e|ing)|adopt|appl[yi]|employ|utili[sz]|propos|introduc|design|defin|implement|"
    r"follow|cho[os]|replac|add|remov|omit|comput|construct|buil[dt]|train|optimi[sz]|minimi[sz]|"
    r"maximi[sz]|model|represent|combin|consist|compris|compos|perform\b|leverag|incorporat|"
    r"initiali[sz]|select|obtain|generat|estimat|updat|deriv|formulat|extend|keep|treat|take|"
    r"transform|convert|map|feed|fed|pass|split|divid|shar|rel[yi]|stack|learn|contain|equip)\w*"
)
_OWN_VOICE = re.compile(r"\b(?:we|our|ours|the proposed|this (?:paper|work|study))\b", re.I)
_OWN_DESIGN = re.compile(rf"\b(?:we|our \w+)\s+(?:\w+\s+){{0,2}}{_DESIGN_VERB}", re.I)
_MECHANISM = re.compile(
    rf"\b(?:(?:is|are|be|by|then)\s+(?:\w+ly\s+|then\s+|first\s+)?{_DESIGN_VERB}|consists? of|"
    r"based on|instead of|rather than|without|followed by|by default|same as|denotes?|"
    r"inputs?|outputs?|architecture|objective|loss|algorithm|procedure|component|module|layer)",
    re.I,
)
_OUTCOME = re.compile(
    r"\b(?:outperform|state-of-the-art|baselines?|results?\b|improvements?|achiev|observ|"
    r"performance|benchmarks?|data ?sets?|tables? \d|theorem|lemma|proof|corollary|"
    r"acknowledg|future work|significantly)",
    re.I,
)
_CITATION = re.compile(r"\bet al\b|\[\d+(?:\s*[,\u2013-]\s*\d+)*\]")
_PROSE_WORD = re.compile(r"\b[^\W\d_]{3,}\b")
_COINED_NAME = re.compile(r"\b[A-Z][\w-]*[A-Z]\w*\b|^[\w-]+(?=:)")
_COMPUTES = re.compile(r"\w\(|[-+*/@]=? |# \w+ = |--\w")


def design_scores(passages: Sequence[Passage]) -> dict[str, float]:
    """By passage id. Scores compare within the paper, or within the code, but not across."""
    names = _own_names(passages)
    scores = {}
    place: Counter[str] = Counter()
    for passage in passages:
        if passage.kind == "code":
            scores[passage.id] = _code_score(passage)
            continue
        # A section says what it is about first and goes into detail afterwards.
        opening = 0.8 / (1 + place[passage.section] / 2)
        place[passage.section] += 1
        scores[passage.id] = opening + _paper_score(passage, names)
    return scores


def describes_design(passage: Passage) -> bool:
    """Whether a mention here is likely to be about the method, not a rival or a result."""
    if passage.kind == "code":
        return True
    if passage.part in ("related", "results", "ablation"):
        return False
    return passage.part == "method" or bool(_OWN_DESIGN.search(passage.text))


def _paper_score(passage: Passage, names: set[str]) -> float:
    text = passage.text
    prose = sum(map(len, _PROSE_WORD.findall(text))) / max(len(text), 1)
    return (
        _PART[passage.part]
        - 0.5 * passage.appendix
        + 1.0 * min(len(_OWN_DESIGN.findall(text)), 2)
        + 0.4 * bool(_OWN_VOICE.search(text))
        + 0.5 * any(name in text for name in names)
        + 0.3 * min(len(_MECHANISM.findall(text)), 4)
        - 0.35 * min(len(_OUTCOME.findall(text)), 4)
        - 0.2 * min(len(_CITATION.findall(text)), 4)
        # Tables and bare formulae.
        - 8.0 * max(0.0, 0.5 - prose)
    )


def _code_score(passage: Passage) -> float:
    code = passage.live or passage.text
    return 3.0 * len(_COMPUTES.findall(code)) / (code.count("\n") + 3)


def _own_names(passages: Sequence[Passage]) -> set[str]:
    """The coined word that the title and abstract use most, which is usually the method's name."""
    front = (passage.text for passage in passages if passage.part in ("title", "abstract"))
    coined = Counter(name for text in front for name in _COINED_NAME.findall(text))
    return {name for name, _ in coined.most_common(1)}
