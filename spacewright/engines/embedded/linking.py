"""Which of the lexicon's techniques each choice of someone's module stands for."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import sqrt

from spacewright.engines.embedded.likeness import Likeness, likeness_of
from spacewright.engines.embedded.techniques import SHARED, Lexicon, Role, Technique
from spacewright.engines.embedded.words import concepts_of, words_of
from spacewright.schemas.space import NONE, Choice, Module, Space

Scores = dict[Technique, float]

LEAST_LINK = 0.22
"""Below this likeness a choice is matched by its own words alone."""
NEAR_BEST = 0.62
"""A further technique needs this share of the likeness of the choice's closest one."""
FULL_LINK = 0.6
SURE = 0.8
"""From this sureness a choice is taken to mean a technique."""
GOOD_FIT = 0.8
"""The affinity of a role that plainly makes the same decision as a module."""
OTHER_FIELD = 0.6
MOST_FIELDS = 3

_NONE_ID = re.compile(r"(none|no|not|non|without|off|absent|false|disabled|nothing)($|[-_ ])", re.I)
_NONE_DEFINITION = re.compile(r"(no|nothing|none|there (is|are) no)\b", re.I)
_YES = frozenset(concepts_of("yes true enabled present applied"))
_BOTH = frozenset({"both", "hybrid", "combined", "mixed", "joint"})


@dataclass
class Option:
    choice: Choice
    techniques: Scores = field(default_factory=dict)
    """Each with how surely the choice means it, up to 1."""
    parts: tuple["Option", ...] = ()
    """The other choices that this one combines."""

    @property
    def sureness(self) -> float:
        return max(self.techniques.values(), default=0.0)


@dataclass
class Links:
    module: Module
    options: list[Option]
    absent: Option | None
    """The choice for doing without."""
    home: Role | None = None
    """The role that makes the same decision as the module, if one does."""
    rivals: list[Technique] = field(default_factory=list)
    """Techniques of that role for which the module has no choice."""

    @property
    def roles(self) -> list[Role]:
        roles = [technique.role for option in self.options for technique in option.techniques]
        return list(dict.fromkeys([*roles, *([self.home] if self.home else [])]))


def fields_of_space(space: Space, lexicon: Lexicon) -> tuple[str, ...]:
    """The fields that its task names and whose techniques its choices resemble."""
    likeness = likeness_of(lexicon)
    scores: dict[str, float] = defaultdict(float)
    for module in space.modules:
        affinity = _affinities(module, _likenesses(module, likeness), likeness)
        best: dict[str, float] = defaultdict(float)
        for role, value in affinity.items():
            for name in role.entries:
                best[name] = max(best[name], value)
        top = max(best.values(), default=0)
        for name, value in best.items():
            scores[name] += (value / top) ** 3 * min(1.0, top) / len(space.modules)
    for name in {match.target[0] for match in lexicon.field_cues.find(words_of(space.task))}:
        scores[name] += 0.25
    scores.pop(SHARED, None)
    least = max(0.15, 0.6 * max(scores.values(), default=0))
    ranked = sorted(scores, key=lambda name: (-scores[name], name))
    return tuple(name for name in ranked[:MOST_FIELDS] if scores[name] >= least)


def link(
    module: Module,
    lexicon: Lexicon,
    fields: tuple[str, ...],
    taught: Mapping[str, Scores],
) -> Links:
    """`taught` holds, by choice uid, the techniques that its users' evidence shows."""
    likeness = likeness_of(lexicon)
    options = [Option(choice) for choice in module.choices]
    links = Links(module, options, _absent(options))
    raw = [
        {t: value * (1.0 if _in_field(t, fields) else OTHER_FIELD) for t, value in scores.items()}
        for scores in _likenesses(module, likeness)
    ]
    affinity = _affinities(module, raw, likeness, fields)
    top = max([GOOD_FIT, *affinity.values()])
    scores = [
        {t: value * (0.3 + 0.7 * (affinity[t.role] / top) ** 2) for t, value in one.items()}
        for one in raw
    ]
    _share_out(links, scores)
    if affinity:
        _find_home(links, affinity, likeness)
    _find_combinations(links)
    for option in options:
        for technique, sureness in taught.get(option.choice.uid, {}).items():
            if not any(technique in other.techniques for other in options):
                option.techniques[technique] = sureness
    _extend_to_kinds(links)
    return links


def asks_yes(choice: Choice) -> bool:
    """Whether its id only says yes, so that the module's name says to what."""
    return not set(concepts_of(choice.id)) - _YES


def _in_field(technique: Technique, fields: tuple[str, ...]) -> bool:
    return technique.role.belongs_to(fields) and technique.belongs_to(fields)


def _absent(options: list[Option]) -> Option | None:
    tests = (
        lambda choice: choice.id.lower() == NONE,
        lambda choice: _NONE_ID.match(choice.id) and not choice.id.lower().startswith("non-"),
        lambda choice: _NONE_DEFINITION.match(choice.definition),
    )
    return next((o for test in tests for o in options if test(o.choice)), None)


def _likenesses(module: Module, likeness: Likeness) -> list[Scores]:
    result: list[Scores] = []
    absent = _absent([Option(choice) for choice in module.choices])
    for choice in module.choices:
        if absent and choice is absent.choice:
            result.append({})
            continue
        name = module.id if asks_yes(choice) else choice.id
        definition = choice.definition or (module.role if name == module.id else "")
        scores = likeness.to_techniques(name, definition)
        for technique, share in likeness.named_by(f"{name} {module.id}").items():
            if share > 0.99 and name != module.id:
                scores[technique] += 0.2
        result.append(scores)
    return result


def _affinities(
    module: Module, scores: list[Scores], likeness: Likeness, fields: tuple[str, ...] | None = None
) -> dict[Role, float]:
    """How well each role fits, by the module's own words and by its choices' together."""
    affinity: dict[Role, float] = defaultdict(float)
    for role, value in likeness.to_roles(module.id, module.role).items():
        affinity[role] = value * (1.0 if fields is None or role.belongs_to(fields) else OTHER_FIELD)
    described = [one for one in scores if one]
    for one in described:
        best: dict[Role, float] = defaultdict(float)
        for technique, value in one.items():
            best[technique.role] = max(best[technique.role], min(value, 1.0))
        for role, value in best.items():
            affinity[role] += value / (len(described) + 0.5)
    return affinity


def _share_out(links: Links, scores: list[Scores]) -> None:
    """A technique goes to the choices most like it, if it is among those most like them."""
    closest: Scores = defaultdict(float)
    for one in scores:
        for technique, value in one.items():
            closest[technique] = max(closest[technique], value)
    for option, one in zip(links.options, scores, strict=True):
        won = {t: value for t, value in one.items() if value >= 0.85 * closest[t]}
        least = max(LEAST_LINK, NEAR_BEST * max(won.values(), default=0))
        for technique, value in won.items():
            if value >= least:
                option.techniques[technique] = min(1.0, sqrt(value / FULL_LINK))


def _find_home(links: Links, affinity: dict[Role, float], likeness: Likeness) -> None:
    module, options = links.module, [o for o in links.options if o is not links.absent]
    role = max(affinity, key=lambda role: affinity[role])
    by_name = likeness.to_roles(module.id, module.role).get(role, 0)
    linked = [
        o for o in options if any(t.role is role and v >= SURE for t, v in o.techniques.items())
    ]
    if len(options) == 1 and links.absent:
        only = options[0]
        whole = likeness.to_roles(only.choice.id, only.choice.definition).get(role, 0)
        narrow = likeness.to_techniques(only.choice.id, only.choice.definition)
        closest = max((value for t, value in narrow.items() if t.role is role), default=0)
        if by_name >= 0.3 and (whole >= 0.8 * closest or (by_name >= 0.5 and not linked)):
            # Yes or no to the whole role.
            only.techniques |= {t: 1.0 for t in role.techniques.values() if t.id != NONE}
        elif by_name < 0.3 or role.entry.several or _names_one(module, only, likeness):
            return
    elif by_name + len(linked) / max(1, len(options)) < 0.75:
        return
    links.home = role
    nothing = role.techniques.get(NONE)
    if nothing and links.absent:
        links.absent.techniques[nothing] = 1.0


def _names_one(module: Module, option: Option, likeness: Likeness) -> bool:
    """Whether the module is named after the one technique that it asks about."""
    named = likeness.named_by(module.id)
    siblings = [t for t in option.techniques if len(t.role.techniques) > 2]
    return any(named.get(technique, 0) >= 0.5 for technique in siblings)


def _find_combinations(links: Links) -> None:
    singles = [o for o in links.options if o is not links.absent]
    for option in singles:
        others = [other for other in singles if other is not option]
        words = set(concepts_of(option.choice.id))
        parts = [o for o in others if (own := set(concepts_of(o.choice.id))) and own < words]
        if len(parts) < 2 and _BOTH & set(words_of(option.choice.id.lower())):
            described = set(concepts_of(option.choice.definition))
            parts = [o for o in others if set(concepts_of(o.choice.id)) <= described]
            parts = others if len(others) == 2 else parts
        if len(parts) >= 2:
            option.parts = tuple(parts)
            for part in parts:
                for technique in part.techniques:
                    option.techniques.pop(technique, None)


def _extend_to_kinds(links: Links) -> None:
    """A choice covers the kinds of its techniques, unless they have a choice of their own."""
    owners: dict[Technique, list[Option]] = defaultdict(list)
    for option in links.options:
        for technique in option.techniques:
            owners[technique].append(option)
    broader = {parent for technique in owners for parent in technique.ancestors}
    for role in links.roles:
        for technique in role.techniques.values():
            if technique in owners:
                continue
            if parent := next((t for t in technique.ancestors if t in owners), None):
                for option in owners[parent]:
                    option.techniques[technique] = option.techniques[parent]
            elif role is links.home and technique not in broader and not role.entry.several:
                links.rivals.append(technique)
