"""How likely a passage is to state a design decision of its own method, in any field."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from spacewright.engines.llm.passages.words import stems_of
from spacewright.schemas.sources import Part, Passage

_PART: dict[Part, float] = {
    "title": 10.0,
    "abstract": 3.0,
    "method": 3.4,
    "introduction": 1.4,
    "related": 1.0,
    "setup": 0.9,
    "other": 0.2,
    "conclusion": -0.4,
    "ablation": -0.6,
    "results": -0.4,
}
_FRONT = ("title", "abstract")
# Such a section defines what the method takes over without saying so again.
_FOUNDATION = re.compile(r"background|preliminar|problem|notation", re.I)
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
    r"acknowledg|future work|significantly|complexity|efficien|faster|previous|existing)",
    re.I,
)
_CITATION = re.compile(r"\bet al\b|\[\d+(?:\s*[,\u2013-]\s*\d+)*\]")
_DEFINITION = re.compile(r"\b(?:(?:is|are) (?:an?|the|some)|where)\b", re.I)
_DIGIT = re.compile(r"\d")
_COINED_NAME = re.compile(r"\b[A-Z][\w-]*[A-Z]\w*\b|^[\w-]+(?=:)")
_COMPUTES = re.compile(r"\w\(|[-+*/@]=? |# \w+ = |--\w")


def design_scores(passages: Sequence[Passage]) -> dict[str, float]:
    """By passage id. Scores compare within the paper, or within the code, but not across."""
    paper = [passage for passage in passages if passage.kind == "paper"]
    scores = {passage.id: _code_score(passage) for passage in passages if passage.kind == "code"}
    names, closeness = _own_names(paper), _closeness_to_abstract(paper)
    for _, group in groupby(paper, lambda passage: passage.section):
        section = list(group)
        for index, passage in enumerate(section):
            scores[passage.id] = (
                _place_score(passage, index / len(section))
                + _wording_score(passage.text, names)
                + 4.5 * closeness[passage.id]
            )
    return scores


def own_statements(passage: Passage) -> list[str]:
    """The sentences in which the authors say what they do. Running code all counts as such."""
    if passage.kind == "code":
        return [passage.text]
    if passage.part == "ablation":
        return []
    return [sentence for sentence in passage.text.split(". ") if _OWN_DESIGN.search(sentence)]


def _place_score(passage: Passage, through_section: float) -> float:
    score = _PART[passage.part]
    if passage.appendix:
        return score - (0.8 if passage.part == "setup" else 1.8)
    if passage.part in ("introduction", "related"):
        # These begin with other people's work and end with the authors' own.
        score += 1.7 * through_section
    return score + 1.0 * bool(_FOUNDATION.search(passage.section))


def _wording_score(text: str, names: set[str]) -> float:
    return (
        1.2 * min(len(_OWN_DESIGN.findall(text)), 2)
        + 0.5 * bool(_OWN_VOICE.search(text))
        + 0.5 * any(name in text for name in names)
        + 0.7 * min(len(_MECHANISM.findall(text)), 4)
        + 0.5 * bool(_DEFINITION.search(text))
        - 0.25 * min(len(_OUTCOME.findall(text)), 4)
        - 0.25 * min(len(_CITATION.findall(text)), 4)
        - 15.0 * min(len(_DIGIT.findall(text)) / len(text), 0.2)
    )


def _closeness_to_abstract(paper: Sequence[Passage]) -> dict[str, float]:
    """The share of each passage's words that the title or abstract has, rare ones counting more."""
    stems = {passage.id: set(stems_of(passage.text)) for passage in paper}
    holders = Counter(stem for found in stems.values() for stem in found)
    front = {stem for p in paper if p.part in _FRONT for stem in stems[p.id]}

    def weight(found: set[str]) -> float:
        # An exact sum, since the order of a set differs from run to run.
        return math.fsum(math.log(len(paper) / holders[stem]) for stem in found)

    return {name: weight(found & front) / (weight(found) + 5) for name, found in stems.items()}


def _code_score(passage: Passage) -> float:
    code = passage.text
    return 3.0 * len(_COMPUTES.findall(code)) / (code.count("\n") + 3)


def _own_names(passages: Sequence[Passage]) -> set[str]:
    """The coined word that the title and abstract use most, which is usually the method's name."""
    front = (passage.text for passage in passages if passage.part in _FRONT)
    coined = Counter(name for text in front for name in _COINED_NAME.findall(text))
    return {name for name, _ in coined.most_common(1)}
