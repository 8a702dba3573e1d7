"""What a paper names itself: its own components, and the method that it builds on."""

import re
from typing import NamedTuple

from spacewright.engines.embedded.abbreviations import defined_in
from spacewright.engines.embedded.naming import COINED
from spacewright.engines.embedded.prose import Paper, Sentence
from spacewright.engines.embedded.signs import Sign, Support, from_prose
from spacewright.engines.embedded.techniques import Lexicon, Role
from spacewright.engines.embedded.words import concepts_of, words_of
from spacewright.schemas.base import slug
from spacewright.schemas.space import Choice

MOST_COMPONENTS = 6
LEAST_COMPONENT, LEAST_BASE = 3.5, 2.0
"""The support that each needs: several mentions of a component, one firm claim of a base."""

_NOUNS = "module|block|layer|mechanism|unit|cell|operator|operation|strategy|scheme|head"
_STEPS = (
    "attention|normali[sz]ation|loss|pooling|sampling|encoding|embedding|decomposition|"
    "convolution|augmentation"
)
_INTRODUCES = re.compile(r"\b(propos|introduc|design|devis|develop|present|novel|new\b)", re.I)
_NOVEL = re.compile(
    r"\b(?:novel|new|(?:propose|introduce|design|devise|develop)s?(?: an?| the)?) "
    rf"(?!novel|new|to |an? |the )((?:[\w-]+ ){{1,3}}?(?:{_NOUNS}|{_STEPS}))\b"
)
_CAPITALISED = re.compile(rf"(?<=[a-z,] )((?:[A-Z][\w-]+ ){{2,4}}(?i:{_NOUNS}))s?\b")
_TRAILING_NOUN = re.compile(rf" (?:{_NOUNS})s?$", re.I)
_PROTOCOL = re.compile(r"\b(train|evaluat|protocol|setting|dataset|metric|recipe|experiment)")
_BASE = re.compile(
    r"\b(?:buil[dt]s? (?:up)?on|based on|extends?|extension of|on top of|[Ff]ollow(?:s|ing)?|"
    r"modifications? (?:to|of)|variant of|improves? (?:up)?on|identical to|"
    r"(?:same (?:\w+ ){0,3}as(?: in)?)|(?:architecture|backbone|setup|design) (?:of|from|in)) "
    rf"(?:the )?(?:original |standard )?({COINED})"
)


class Component(NamedTuple):
    name: str
    role: Role | None
    """Where its last words put it."""
    support: Support
    introduction: Sentence

    @property
    def choice(self) -> Choice:
        return Choice(id=slug(self.name), definition=" ".join(self.introduction.text.split()))


def own_components(paper: Paper, lexicon: Lexicon, fields: tuple[str, ...]) -> list[Component]:
    """The parts that the authors name and keep speaking of, and that the lexicon does not know."""
    named: dict[str, tuple[str, Sentence]] = {}
    for sentence in paper.sentences:
        if sentence.own and sentence.weight >= 1 and _INTRODUCES.search(sentence.text):
            for name, short in _names_in(sentence.text):
                if paper.name not in (short, name) or not paper.name:
                    key = _TRAILING_NOUN.sub("", name).lower()
                    named.setdefault(key, (short, sentence))
    components = []
    for name, (short, sentence) in list(named.items())[: 4 * MOST_COMPONENTS]:
        words = words_of(name)
        role = _role_of(words, lexicon, fields)
        known = (m.target for m in lexicon.terms.find(words, any_case=True))
        if len(words) < 2 or any(
            kind == "name" and role in (None, technique.role) for kind, technique in known
        ):
            continue
        support = from_prose(_mentions(paper, name, short))
        if support.strength >= LEAST_COMPONENT:
            components.append(Component(name, role, support, sentence))
    return sorted(components, key=lambda c: -c.support.strength)[:MOST_COMPONENTS]


def base_of(paper: Paper) -> tuple[str, Support]:
    """The method that the authors say they start from."""
    signs: dict[str, list[Sign]] = {}
    for sentence in paper.sentences:
        if not sentence.own or _PROTOCOL.search(sentence.text):
            continue
        if (match := _BASE.search(sentence.text)) and match[1] in paper.others:
            signs.setdefault(match[1], []).append(sentence.sign(1))
    found = {name: from_prose(places) for name, places in signs.items()}
    name = max(found, key=lambda name: found[name].strength, default="")
    return (name, found[name]) if name and found[name].strength >= LEAST_BASE else ("", Support())


def _names_in(text: str) -> list[tuple[str, str]]:
    """Each with its abbreviation, if one is defined."""
    names = [(long, short) for short, long in defined_in(text)]
    names += [(name, "") for pattern in (_NOVEL, _CAPITALISED) for name in pattern.findall(text)]
    return [(name, short) for name, short in names if concepts_of(name.split()[0])]


def _role_of(words: list[str], lexicon: Lexicon, fields: tuple[str, ...]) -> Role | None:
    roles = [
        (match.size, match.target.field_id in fields, match.target)
        for match in lexicon.heads.find(words, any_case=True)
        if match.end == len(words) and match.target.belongs_to(fields)
    ]
    return max(roles, key=lambda entry: entry[:2])[2] if roles else None


def _mentions(paper: Paper, name: str, short: str) -> list[Sign]:
    pattern = re.compile(f"(?i:{re.escape(name)})" + (rf"|\b{re.escape(short)}\b" if short else ""))
    return [s.sign(1) for s in paper.sentences if s.weight >= 0.5 and pattern.search(s.text)]
