"""Choices that stand for more than one technique: headings, lists and combinations.

People cut a field more coarsely than the lexicon does. What no choice covers is a rival: a method
that uses it needs a new choice.
"""

import re
from collections import Counter

from spacewright.engines.embedded.likeness import Likeness, affirmed
from spacewright.engines.embedded.links import Links, Option, Table
from spacewright.engines.embedded.techniques import Role, Technique
from spacewright.engines.embedded.words import concepts_of, words_of

LEFTOVER = 0.06
"""From this likeness, a technique without a choice goes to the closest heading."""
LISTED, GATHERED = 0.9, 0.75
"""How surely a choice means a technique that its definition lists, and one that it gathers in."""

_BOTH = frozenset({"both", "hybrid", "combined", "mixed", "joint"})
_ALTERNATIVES = re.compile(r"(?:\w+\W+){1,6}or(?:\W+\w+){1,3}|\b(?:such as|as in|e\.g\.)[^.;]*")


def find_combinations(links: Links) -> None:
    """A choice whose id joins those of two others, or says "both", needs both."""
    for option in links.listed:
        others = {o: set(concepts_of(o.choice.id)) for o in links.listed if o is not option}
        words = set(concepts_of(option.choice.id))
        parts = [other for other, own in others.items() if own and own < words]
        if len(parts) == 1:
            # "attention-tcn" shortens "self-attention".
            rest = words - others[parts[0]]
            parts += [o for o in others if rest == set(concepts_of(o.choice.id)[-1:])][:1]
        if len(parts) < 2 and _BOTH.intersection(words_of(option.choice.id.lower())):
            described = set(concepts_of(option.choice.definition))
            parts = [other for other, own in others.items() if own <= described or len(others) == 2]
        if len(parts) >= 2:
            option.parts, option.needs = tuple(parts), ()
            for technique in {technique for part in parts for technique in part.techniques}:
                option.techniques.pop(technique, None)
        elif (
            parts and not option.needs and parts[0].techniques.keys().isdisjoint(option.techniques)
        ):
            option.refines = parts[0]


def extend_to_kinds(links: Links) -> None:
    """A choice covers the kinds of its techniques, unless they have a choice of their own."""
    owned = {technique for option in links.options for technique in option.techniques}
    for role in links.roles:
        for technique in role.techniques.values():
            nearest = next((t for t in (technique, *technique.ancestors) if t in owned), technique)
            for option in links.owners(nearest):
                option.techniques[technique] = option.techniques[nearest]


def gather_leftovers(
    links: Links, home: Role, table: Table, likeness: Likeness, fields: tuple[str, ...]
) -> None:
    """Give the home role's other techniques to the choices that cover them, or make them rivals."""
    singles = [
        option
        for option in links.listed
        if not option.parts and not any(technique.means_absence for technique in option.techniques)
    ]
    headings = [option for option in singles if _is_heading(option, links, likeness)]
    lists = {option: _listed_concepts(option) for option in singles}
    named = {
        option: likeness.mentioned(links.name_of(option), option.choice.definition)
        for option in singles
    }
    marks = _marks(home)
    default = home.default(fields)
    for technique in _leftovers(links, home, fields):
        able = [option for option in singles if option in headings or technique in named[option]]
        listing = max(able, key=lambda o: len(lists[o] & marks[technique]), default=None)
        closest = max(singles, key=lambda o: table[o].get(technique, 0), default=None)
        if listing and lists[listing] & marks[technique]:
            listing.techniques[technique] = LISTED
        elif closest and _gathers(closest, technique, table, heading=closest in headings):
            closest.techniques[technique] = GATHERED
    extend_to_kinds(links)
    rest = _other_side(links, headings, default)
    for technique in _leftovers(links, home, fields):
        if rest and not technique.means_absence:
            rest.techniques[technique] = GATHERED
        else:
            links.rivals.append(technique)


def count_against(links: Links) -> None:
    """In a yes or no to one technique, those that exclude it say no."""
    if not links.absent or len(links.listed) != 1 or not links.is_understood(links.listed[0]):
        return
    meant = links.listed[0].techniques
    role = max(meant, key=meant.__getitem__).role
    related = {parent for technique in meant for parent in technique.ancestors}.union(meant)
    for technique in () if role.entry.several else role.techniques.values():
        if technique not in related and technique.beats.isdisjoint(meant):
            links.absent.techniques.setdefault(technique, GATHERED)


def _leftovers(links: Links, home: Role, fields: tuple[str, ...]) -> list[Technique]:
    broader = {t for option in links.options for own in option.techniques for t in own.ancestors}
    return [
        technique
        for technique in home.techniques.values()
        if technique.belongs_to(fields) and technique not in broader and not links.owners(technique)
    ]


def _is_heading(option: Option, links: Links, likeness: Likeness) -> bool:
    """Whether its id is no name of what it was matched to, so that it may well mean more."""
    named = likeness.named_by(links.name_of(option))
    return not any(named.get(technique, 0) >= 0.3 for technique in option.techniques)


def _gathers(option: Option, technique: Technique, table: Table, *, heading: bool) -> bool:
    """A heading takes in what is faintly like it, and a plain word (`product`) what it defines."""
    likeness = table[option].get(technique, 0)
    if heading:
        return likeness >= LEFTOVER
    word = set(concepts_of(option.choice.id))
    narrow = not word or any(word == set(concepts_of(t.id)) for t in option.techniques)
    defines = word <= set(concepts_of(affirmed(technique.definition)))
    return defines and not narrow and likeness >= 2 * LEFTOVER


def _other_side(links: Links, headings: list[Option], default: Technique | None) -> Option | None:
    """In a module that asks "whether", the side that holds whatever the other does not."""
    if len(links.options) != 2 or "whether" not in links.module.role:
        return None
    if len(headings) == 1:
        return headings[0]
    usual = links.owners(default) if default and not links.absent else []
    if default and default.means_absence:
        return next((option for option in links.options if usual and option not in usual), None)
    return next(iter(usual), None)


def _listed_concepts(option: Option) -> set[str]:
    """Of the alternatives in its definition: "by hashing, pooling or a fixed pattern"."""
    return set(concepts_of(" ".join(_ALTERNATIVES.findall(affirmed(option.choice.definition)))))


def _marks(role: Role) -> dict[Technique, set[str]]:
    """For each technique, the concepts that set it apart within its role."""
    found = {}
    for technique in role.techniques.values():
        entry = technique.entry
        words = (technique.id, affirmed(entry.definition), *entry.names, *entry.labels)
        found[technique] = set(concepts_of(" ".join(words))) - role.concepts
    users = Counter(concept for own in found.values() for concept in own)
    most = 1 if len(found) < 6 else 2
    return {
        t: {c for c in own if users[c] <= most or c in concepts_of(t.id)}
        for t, own in found.items()
    }
