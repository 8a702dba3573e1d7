"""Whose choice is it? How far a sentence speaks of what the authors' own method does."""

import re
from collections.abc import Sequence

from spacewright.engines.embedded.naming import CITED, COINED, cited_names, own_name
from spacewright.schemas.sources import Part, Passage

# The weight of a sentence in the authors' own voice, and of one in nobody's.
_BY_PART: dict[Part, tuple[float, float]] = {
    "title": (2.6, 2.6),
    "abstract": (2.2, 0.7),
    "introduction": (1.6, 0.25),
    "related": (0.7, 0.08),
    "method": (1.7, 1.0),
    "setup": (1.5, 0.6),
    "results": (0.7, 0.2),
    "ablation": (0.4, 0.1),
    "conclusion": (1.4, 0.4),
    "other": (1.4, 0.6),
}

_OWN = re.compile(r"\b(we|our|ours|(this|present) (paper|work|study|article))\b", re.I)
_PROPOSED = re.compile(r"\bthe proposed\b", re.I)
_DOING = (
    "us|utili[sz]|adopt|employ|appl[yi]|propos|introduc|present|design|develop|devis|choos|chose|"
    "opt|select|implement|buil[dt]|train|add|replac|leverag|incorporat|integrat|follow|assum|"
    "consist|compris|contain|combin|rel[yi]|(?:is|are) (?:based|built|composed|an?)"
)
_DOES = rf"(?:\w+ ){{0,2}}?(?:{_DOING})(?:e|es|ed|s)?\b"
_USES = re.compile(r"\b[Ww]e (\w+ )?(use|utili[sz]e|adopt|employ|apply|incorporate|train)\b")
_REPORTS = re.compile(
    r"\bwe (\w+ ){0,2}?(show|find|found|observe|see|note|notice|demonstrate|analy[sz]e|study|argue|"
    r"believe|hope|prove|report|evaluate|measure|investigate|examine|discuss|review|conduct|test|"
    r"visuali[sz]e|hypothesi[sz]e|expect|verify|recall|question|challenge|consider)\b",
    re.I,
)
_OTHERS = re.compile(
    r"\b(previous|prior|existing|earlier|recent|other|many|most|some|several|traditional|"
    r"conventional|classical|popular|current)\b(\W+\w+){0,3}?\W+(works?|methods|models|approaches|"
    r"studies|papers|architectures|efforts|solutions|techniques|literature|research\w*)\b"
    r"|\b(they|authors|(has|have) been|recently|typically|commonly|traditionally)\b",
    re.I,
)
_CITATION = re.compile(rf"{CITED}|\bet al\b")
_SUBJECT = re.compile(rf"\W*(?:\w+,? ){{0,2}}?({COINED})\b")
_BASELINE = re.compile(r"\bas (\w+ )?baselines?\b|\bbaselines? (include|are)\b", re.I)
_DISCOUNTS = {
    # comparisons
    r"\b(baselines?|compar(e|ed|es|ing|isons?)|competitors?|outperform\w*|ablat\w+|w/o|"
    r"counterparts?|surpass\w*|versus|vs|improvements?|state-of-the-art|SOTA)\b": 0.45,
    # what might be done, and is not
    r"\b(could|might|would|future (work|research|direction)|alternative(ly|s)?|can also|one can|"
    r"tried|(also|initially) (experiment\w*|test\w*|explor\w*|consider\w*|evaluat\w*)|"
    r"for (example|instance)|in principle|optional(ly)?|variants?|special case|suppose)\b": 0.45,
    # questions, and titles that take issue with something
    r"\?\s*$|\b(rethink|revisit)\w*": 0.3,
}
_DISCOUNT_PATTERNS = [(re.compile(pattern, re.I), share) for pattern, share in _DISCOUNTS.items()]
_ASIDE = re.compile(
    r"background|preliminar|revisit|review|baselines|baseline m|compar|existing|limitation|"
    r"motivation|proof|theor|tried|case study|relation|connection|dataset|visuali",
    re.I,
)


class Voice:
    """Tells one paper's own sentences from those about other work."""

    def __init__(self, passages: Sequence[Passage], title: str, variant: str) -> None:
        whole = " ".join(passage.text for passage in passages)
        self.others = cited_names(whole)
        self.name = own_name(title, passages, whole, self.others)
        del self.others[self.name]
        self._variant = variant.lower()
        names = "|".join(re.escape(name) for name in (self.name, variant) if name) or r"(?!)"
        flags = re.I if len(self.name) > 5 else re.NOFLAG
        self._named = re.compile(rf"(?<![\w-])(?:{names})s?(?!\w)", flags)
        self._commits = re.compile(rf"(?:\b[Ww]e|\b[Oo]ur \w+|{names}),? {_DOES}", flags)

    def is_own(self, text: str) -> bool:
        if _OWN.search(text) or self._named.search(text):
            return True
        return bool(_PROPOSED.search(text)) and not self._about_another(text)

    def weight(self, text: str, passage: Passage, *, own: bool, follows_own: bool) -> float:
        """`follows_own`: the sentence before is the authors', and this may carry on from it."""
        ours, nobodys = _BY_PART[passage.part]
        commits = bool(own and self._commits.search(text) and not _BASELINE.search(text))
        if commits and passage.part in ("results", "related") and _USES.search(text):
            ours = _BY_PART["setup"][0]  # set-ups often have no heading of their own
        if passage.part == "title":
            weight = ours
        elif own:
            weight = ours * (1.35 if commits else 0.55 if _REPORTS.search(text) else 1.0)
            weight *= 0.7 if _OTHERS.search(text) else 1.0
        elif _OTHERS.search(text) or self._about_another(text):
            weight = nobodys * 0.2
        else:
            weight = max(nobodys, ours * 0.55) if follows_own else nobodys
            weight *= 0.5 if _CITATION.search(text) else 1.0
        for pattern, share in _DISCOUNT_PATTERNS:
            if pattern.search(text):
                weight *= share**0.5 if commits else share
        if passage.part != "related" and _ASIDE.search(passage.section):
            weight *= 0.7 if commits else 0.35
        if len(_CITATION.findall(text)) > 2 or len(self.others.keys() & text.split()) > 1:
            weight *= 0.7 if commits else 0.4  # a survey of other work
        if sum(map(str.isdigit, text)) > 0.2 * len(text):
            weight *= 0.2  # a table
        if self._variant and self._variant in text.lower():
            weight *= 2
        return weight * (0.7 if passage.appendix and not commits else 1.0)

    def _about_another(self, text: str) -> bool:
        subject = _SUBJECT.match(text)
        return subject is not None and subject[1] in self.others
