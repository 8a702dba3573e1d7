"""How likely a sentence is to state a design decision of its own method, in any field."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from spacewright.papers.passages import LONG
from spacewright.papers.text import sentence_spans
from spacewright.schemas.sources import Part, Passage

_PART: dict[Part, float] = {
    "title": 20.0,
    "method": 3.5,
    "abstract": 3.5,
    "setup": 2.8,
    "introduction": 1.4,
    "related": 0.7,
    "other": 0.5,
    "results": 0.0,
    "conclusion": 0.0,
    "ablation": -0.6,
}
# A sentence is easier to understand, and likelier to matter, among others that do.
_SHARE_OF_PASSAGE = 0.3
_FIRST_MENTIONS = 2


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})", re.IGNORECASE)


# Such a section defines what the method takes over without saying so again.
_FOUNDATION = _words("background|preliminar|problem|notation")
_ASIDE = _words(
    "compar|relation|connection|analys|complexity|theor|proof|data ?set|discussion|efficien|"
    "baseline|metric"
)
_DESIGN_VERB = (
    r"(?:us(?:e|ing)|adopt|appl[yi]|employ|utili[sz]|propos|introduc|design|defin|implement|"
    r"follow|cho[os]|replac|add|remov|omit|comput|construct|buil[dt]|train|optimi[sz]|minimi[sz]|"
    r"maximi[sz]|model|represent|combin|consist|compris|compos|perform\b|leverag|incorporat|"
    r"initiali[sz]|select|obtain|generat|estimat|updat|deriv|formulat|extend|keep|treat|take|"
    r"transform|convert|map|feed|fed|pass|split|divid|shar|rel[yi]|stack|learn|contain|equip|"
    r"normali[sz]|sampl|concatenat|project|encod|embed|aggregat|extract|predict|assign)\w*"
)
_OWN_VOICE = _words(r"(?:we|our|ours|the proposed|this (?:paper|work|study))\b")
_OWN_DESIGN = _words(rf"(?:we|our \w+)\s+(?:\w+\s+){{0,2}}{_DESIGN_VERB}")
_MECHANISM = _words(
    rf"(?:is|are|was|were|be|by|then)\s+(?:\w+ly\s+|then\s+|first\s+)?{_DESIGN_VERB}|consists? of|"
    r"based on|instead of|rather than|without|followed by|by default|same as|denotes?|"
    r"inputs?|outputs?|architecture|objective|loss|algorithm|procedure|component|module|layer"
)
# Building blocks that no one field owns.
_TECHNIQUE = _words(
    r"normali[sz]|norm\b|standardi[sz]|loss|objective|regulari[sz]|optimi[sz]er|augment|activation|"
    r"non-?linearit|relu|softmax|sigmoid|dropout|residual|shortcut|skip.conn|pool|concatenat|embed|"
    r"encod|decod|attention|convolution|recurrent|linear|fully.connected|feed.?forward|mlp|"
    r"backbone|pre-?train|initiali[sz]|sampl|averag|aggregat|weighted|noise|mask|clip"
)
_CLAIM = _words(
    r"unless (?:otherwise|specified|stated|noted)|(?:all|in) (?:of )?our (?:experiments|models|"
    r"implementation)|our experiments are|idea|core of|main contribution"
)
_DEFINITION = _words(r"(?:(?:is|are) (?:an?|the|some)|where)\b")
_EQUATION = re.compile("[=\u2190]")
_OUTCOME = _words(
    r"outperform|state-of-the-art|baselines?|results?\b|improvements?|achiev|observ|"
    r"performance|benchmarks?|data ?sets?|tables? \d|theorem|lemma|proof|corollary|"
    r"acknowledg|future work|significantly|complexity|efficien|faster|previous|existing"
)
_ARGUMENT = _words(
    r"(?:however|although|though|while|despite|because|might|may|could|would|should|often|usually|"
    r"typically|many|better|worse|more|less|very|if)\b|believe|argue|expect\b|hope|hypothesi|"
    r"intuiti|for (?:example|instance)|suffer|challeng|difficult|unfortunately|recent"
)
_SIGNPOST = _words(
    r"(?:this|next|following|previous) (?:sub)?section|https?|organized as|"
    r"we (?:\w+ )?(?:show|discuss|describe|compare|evaluate|report|conduct|study|analy[sz]e|"
    r"demonstrate|investigate|prove|find|found|see)"
)
_TUNING = _words(
    r"learning rate|epochs?|batch size|gpus?|iterations|weight decay|hyper-?parameter|pytorch|"
    r"tensorflow|seeds?\b|validation|test set|set (?:to|as) \d"
)
# Each cue with its weight, and how many of its matches count.
_CUES = (
    (_OWN_DESIGN, 1.6, 1),
    (_CLAIM, 1.0, 1),
    (_MECHANISM, 0.7, 3),
    (_TECHNIQUE, 0.4, 3),
    (_DEFINITION, 0.8, 1),
    (_EQUATION, 1.0, 1),
    (_OUTCOME, -0.7, 2),
    (_ARGUMENT, -0.9, 2),
    (_SIGNPOST, -2.0, 1),
    (_TUNING, -1.0, 1),
)
_CITATION = re.compile(r"\[[\d,\s\u2013-]+\]|\b(?:19|20)\d\d")
_DIGIT = re.compile(r"\d")
_COINED_NAME = re.compile(r"\b[A-Z][\w-]*[A-Z]\w*\b|^[\w-]+(?=:)")
_COMPUTES = re.compile(r"\w\(|[-+*/@]=? |# \w+ = |--\w")


class Piece(NamedTuple):
    """The least that is shown: a sentence of a paper, or a whole passage of code.

    Scores compare within the paper, or within the code, but not across.
    """

    passage: Passage
    start: int
    end: int
    score: float


def scored_pieces(passages: Sequence[Passage]) -> list[Piece]:
    paper = [passage for passage in passages if passage.kind == "paper"]
    code = (Piece(p, 0, len(p.text), _code_score(p.text)) for p in passages if p.kind == "code")
    return [*_sentences(paper), *code]


def own_statements(passage: Passage) -> list[str]:
    """The sentences in which the authors say what they do. Running code all counts as such."""
    if passage.kind == "code":
        return [passage.text]
    if passage.part == "ablation":
        return []
    return [sentence for sentence in passage.text.split(". ") if _OWN_DESIGN.search(sentence)]


def _sentences(paper: Sequence[Passage]) -> Iterator[Piece]:
    names, met = _own_names(paper), Counter[str]()
    for passage, place in _places(paper):
        own: dict[tuple[int, int], float] = {}
        for start, end in sentence_spans(passage.text, LONG):
            text = passage.text[start:end]
            # A quiet decision is stated once, while the headline one is stated ten times.
            techniques = [word.lower() for word in _TECHNIQUE.findall(text)]
            is_news = any(met[word] < _FIRST_MENTIONS for word in techniques)
            if passage.part != "related":
                met.update(techniques)
            voice = _voice_score(text, passage, names)
            own[start, end] = _wording_score(text) + voice + 1.2 * is_news
        mean = sum((end - start) * score for (start, end), score in own.items()) / len(passage.text)
        for (start, end), score in own.items():
            yield Piece(passage, start, end, place + score + _SHARE_OF_PASSAGE * (mean - score))


def _places(paper: Sequence[Passage]) -> Iterator[tuple[Passage, float]]:
    for _, group in groupby(paper, lambda passage: passage.section):
        section = list(group)
        for index, passage in enumerate(section):
            yield passage, _place_score(passage, index / len(section))


def _place_score(passage: Passage, through_section: float) -> float:
    score = _PART[passage.part] - 1.5 * bool(_ASIDE.search(passage.section))
    if passage.appendix:
        return min(score - 2.0, 0.5)
    # These two begin with other people's work and end with the authors' own. Other sections
    # state the design and then discuss it.
    slope = 2.0 if passage.part in ("introduction", "related") else -0.6
    return score + slope * through_section + bool(_FOUNDATION.search(passage.section))


def _voice_score(text: str, passage: Passage, names: set[str]) -> float:
    if passage.part == "results" and not passage.appendix and _is_set_up(text):
        return 2.5
    if _OWN_VOICE.search(text) or any(name in text for name in names):
        return 0.8
    about_others = passage.part == "related" and not _FOUNDATION.search(passage.section)
    return -1.5 if about_others and _CITATION.search(text) else 0.0


def _is_set_up(text: str) -> bool:
    """Many papers say how they trained among the results, under no heading of its own."""
    states = _OWN_DESIGN.search(text) or (_MECHANISM.search(text) and _TECHNIQUE.search(text))
    return bool(states) and not (_OUTCOME.search(text) or _ARGUMENT.search(text))


def _wording_score(text: str) -> float:
    cues = sum(weight * min(len(cue.findall(text)), most) for cue, weight, most in _CUES)
    digits = len(_DIGIT.findall(_CITATION.sub("", text))) / len(text)
    return cues - 10.0 * min(digits, 0.2)


def _code_score(code: str) -> float:
    return 3.0 * len(_COMPUTES.findall(code)) / (code.count("\n") + 3)


def _own_names(passages: Sequence[Passage]) -> set[str]:
    """The coined word that the title and abstract use most, which is usually the method's name."""
    front = (passage.text for passage in passages if passage.part in ("title", "abstract"))
    coined = Counter(name for text in front for name in _COINED_NAME.findall(text))
    return {name for name, _ in coined.most_common(1)}
