"""Which of the names in a paper is its own method's, and which are other people's."""

import re
from collections import Counter
from collections.abc import Sequence

from spacewright.schemas.sources import Passage

CITED = r"\[\d[\d,;\s\u2013-]*\]|\((?:[A-Z][^()]{2,60})?(?:19|20)\d\d[a-z]?[;)]"
COINED = r"[A-Za-z][\w-]{0,30}[A-Z][\w+-]{0,30}|[A-Z][a-z]{1,30}(?:former|net)"
OPENING = 20_000
"""In characters: how far into the abstract and introduction a name is looked for."""

_CITED_NAME = re.compile(rf"\b({COINED}) ?(?:{CITED})")
_INTRODUCES = r"\b(?:[Ww]e|paper)\b[^.]{0,30}(?:propos|present|introduc|develop)"
_QUOTE = r"[\"\u201c\u2018]?"
# Past a preposition, a name is of the task or the data.
_APPOSITION = r"(?:(?! (?:for|on|in|to|from|with|that|which|using) )[^.]){0,120}?"
_NAMINGS = (
    rf"\b(?:called|named|dubbed|termed|coined|we (?:call|name))(?: as| it)? {_QUOTE}({COINED})",
    rf"(?:{_INTRODUCES}|\bOur |\bwe call ){_APPOSITION}\(({COINED})\)",
    rf"{_INTRODUCES}\w* (?:the )?([A-Z][\w+-]+(?=[,:])|{COINED})",
    rf"(?:{_INTRODUCES}[^.,]{{0,80}}|\b[Oo]ur (?:\w+ ){{0,2}}\w+), {_QUOTE}({COINED})\W?,",
)


def cited_names(whole: str) -> Counter[str]:
    """The coined names that a citation follows, and how often."""
    return Counter(_CITED_NAME.findall(whole))


def own_name(title: str, passages: Sequence[Passage], whole: str, cited: Counter[str]) -> str:
    """What the authors call their method, if they coin a name."""
    lead, colon, _ = title.partition(":")
    if colon and 0 < len(lead.split()) <= 2:
        # A title in capitals hides how the name is written.
        spellings = Counter(re.findall(re.escape(lead.strip()), whole, re.I))
        return max(spellings, key=lambda spelling: spellings[spelling], default=lead.strip())
    opening = " ".join(p.text for p in passages if p.part in ("abstract", "introduction"))[:OPENING]
    coined = [name for naming in _NAMINGS for name in re.findall(naming, opening)]
    names = dict.fromkeys(re.sub(r"(?<=[A-Z])s$", "", name) for name in coined[:20])
    counts = {name: whole.count(name) for name in names}
    own = (name for name, count in counts.items() if count > 15 * cited[name])
    return max(own, key=counts.__getitem__, default="")
