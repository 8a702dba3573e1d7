"""Working out which of the lexicon's techniques the choices of someone's module stand for."""

from collections import defaultdict
from collections.abc import Mapping
from math import sqrt

from spacewright.engines.embedded.likeness import Likeness, likeness_of
from spacewright.engines.embedded.links import SURE, Links, Option, Scores
from spacewright.engines.embedded.techniques import SHARED, Lexicon, Role, Technique
from spacewright.engines.embedded.words import concepts_of, words_of
from spacewright.schemas.space import NONE, Module, Space

Table = dict[Option, Scores]

LEAST_LINK, FULL_LINK = 0.22, 0.6
"""Below the first likeness a choice is not matched; from the second it is matched surely."""
NAMED, UNNAMED = 0.5, 0.8
"""The share of its closest technique's likeness that a further one needs, if the choice names it
and if it does not."""
LEFTOVER, LEFTOVER_SURENESS = 0.07, 0.7
"""A technique without a choice goes to a choice without a technique from this likeness."""
GOOD_FIT = 0.8
"""The affinity of a role that plainly makes the same decision as a module."""
ALIKE_ROLE = 0.3
OTHER_FIELD = 0.6
MOST_FIELDS = 3

_BOTH = frozenset({"both", "hybrid", "combined", "mixed", "joint"})


def fields_of_space(space: Space, lexicon: Lexicon) -> tuple[str, ...]:
    """The fields that its task names and whose techniques its choices resemble."""
    likeness = likeness_of(lexicon)
    scores: dict[str, float] = defaultdict(float)
    for module in space.modules:
        best: dict[str, float] = defaultdict(float)
        table = _likenesses(Links(module), likeness, None)
        for role, value in _affinities(module, table, likeness, None).items():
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
    module: Module, lexicon: Lexicon, fields: tuple[str, ...], taught: Mapping[str, Scores]
) -> Links:
    """`taught` holds, by choice uid, the techniques that its users' evidence shows."""
    likeness = likeness_of(lexicon)
    links = Links(module, {c.id for c in module.choices if _is_technique(c.id, lexicon, fields)})
    table = _likenesses(links, likeness, fields)
    if affinity := _affinities(module, table, likeness, fields):
        role = max(affinity, key=lambda role: affinity[role])
        top = max(GOOD_FIT, affinity[role])
        for scores in table.values():
            for technique in scores:
                scores[technique] *= 0.3 + 0.7 * (affinity[technique.role] / top) ** 2
        _share_out(links, table, likeness)
        _settle_home(links, role, likeness)
    _find_combinations(links)
    for option in links.options:
        for technique, sureness in taught.get(option.choice.uid, {}).items():
            if not links.owners(technique):
                option.techniques[technique] = sureness
    _link_absence(links)
    _extend_to_kinds(links)
    _find_rivals(links, table, fields)
    return links


def _is_technique(name: str, lexicon: Lexicon, fields: tuple[str, ...]) -> bool:
    found = [technique for technique in lexicon.labelled(name) if technique.is_known_in(fields)]
    return bool(found) and not any(map(_means_absence, found))


def _means_absence(technique: Technique) -> bool:
    return NONE in (technique.id, *technique.entry.labels)


def _likenesses(links: Links, likeness: Likeness, fields: tuple[str, ...] | None) -> Table:
    table: Table = {}
    for option in links.listed:
        name, module = links.name_of(option), links.module
        definition = option.choice.definition or (module.role if name == module.id else "")
        scores = likeness.to_techniques(name, definition)
        # The module may complete the name: "pre" in "norm".
        for technique, share in likeness.named_by(f"{name} {module.id}").items():
            if share >= 1 and name != module.id:
                scores[technique] += 0.2
        for technique in scores:
            if fields is not None and not technique.is_known_in(fields):
                scores[technique] *= OTHER_FIELD
        table[option] = scores
    return table


def _affinities(
    module: Module, table: Table, likeness: Likeness, fields: tuple[str, ...] | None
) -> dict[Role, float]:
    """How well each role fits, by the module's own words and by its choices' together."""
    affinity: dict[Role, float] = defaultdict(float)
    for role, value in likeness.to_roles(module.id, module.role).items():
        affinity[role] = value * (1.0 if fields is None or role.belongs_to(fields) else OTHER_FIELD)
    for scores in table.values():
        best: dict[Role, float] = defaultdict(float)
        for technique, value in scores.items():
            best[technique.role] = max(best[technique.role], min(value, 1.0))
        for role, value in best.items():
            affinity[role] += value / (len(table) + 0.5)
    return affinity


def _share_out(links: Links, table: Table, likeness: Likeness) -> None:
    """Each choice first takes its closest free technique, then those nearly as close."""
    pairs = [(v, o, t) for o, scores in table.items() for t, v in scores.items() if v >= LEAST_LINK]
    pairs.sort(key=lambda pair: -pair[0])
    closest: dict[Technique, float] = {}
    firsts: dict[Option, float] = {}
    for value, option, technique in pairs:
        tied = value >= 0.9 * closest.setdefault(technique, value)
        if option not in firsts and (tied or not links.owners(technique)):
            firsts[option] = value
            option.techniques[technique] = min(1.0, sqrt(value / FULL_LINK))
    taken = {technique for option in table for technique in option.techniques}
    named = {o: likeness.mentioned(links.name_of(o), o.choice.definition) for o in table}
    for value, option, technique in pairs:
        share = NAMED if technique in named[option] else UNNAMED
        free = technique not in taken and value >= 0.9 * closest[technique]
        if free and value >= share * firsts.get(option, 0):
            option.techniques[technique] = min(1.0, sqrt(value / FULL_LINK))


def _settle_home(links: Links, role: Role, likeness: Likeness) -> None:
    """`role` fits best. Make it the home if it is the same decision."""
    by_name = likeness.to_roles(links.module.id, links.module.role).get(role, 0)
    linked = [
        option
        for option in links.listed
        if any(t.role is role and sureness >= SURE for t, sureness in option.techniques.items())
    ]
    if links.absent and len(links.listed) == 1:
        only = links.listed[0]
        if by_name >= ALIKE_ROLE and _means_any(only, role, likeness, linked=bool(linked)):
            only.techniques |= {t: 1.0 for t in role.techniques.values() if not _means_absence(t)}
        elif by_name < ALIKE_ROLE or role.entry.several or _names_one(links, likeness):
            return
    elif by_name + len(linked) / max(1, len(links.listed)) < 0.75:
        return
    links.home = role
    for option in links.listed:
        at_home = max((v for t, v in option.techniques.items() if t.role is role), default=0)
        option.techniques = {
            t: v for t, v in option.techniques.items() if t.role is role or v >= at_home
        }


def _means_any(only: Option, role: Role, likeness: Likeness, *, linked: bool) -> bool:
    """Whether a module's one choice beside `none` is the whole role, and no technique in it."""
    words = (only.choice.id, only.choice.definition)
    narrow = (value for t, value in likeness.to_techniques(*words).items() if t.role is role)
    return not linked or likeness.to_roles(*words).get(role, 0) >= 0.8 * max(narrow, default=0)


def _names_one(links: Links, likeness: Likeness) -> bool:
    """Whether the module is named after the one technique, of several, that it asks about."""
    named = likeness.named_by(links.module.id)
    return any(
        named.get(technique, 0) >= 0.5 and len(technique.role.techniques) > 2
        for technique in links.listed[0].techniques
    )


def _find_combinations(links: Links) -> None:
    for option in links.listed:
        others = {o: set(concepts_of(o.choice.id)) for o in links.listed if o is not option}
        words = set(concepts_of(option.choice.id))
        parts = [other for other, own in others.items() if own and own < words]
        if len(parts) < 2 and _BOTH.intersection(words_of(option.choice.id.lower())):
            described = set(concepts_of(option.choice.definition))
            parts = [other for other, own in others.items() if own <= described or len(others) == 2]
        if len(parts) >= 2:
            option.parts = tuple(parts)
            for technique in {technique for part in parts for technique in part.techniques}:
                option.techniques.pop(technique, None)


def _link_absence(links: Links) -> None:
    """Words for doing without a whole role mean doing without any technique of it."""
    for role in [links.home] if links.home else links.roles if len(links.listed) == 1 else []:
        for technique in role.techniques.values():
            if links.absent and _means_absence(technique) and not links.owners(technique):
                links.absent.techniques[technique] = 1.0


def _extend_to_kinds(links: Links) -> None:
    """A choice covers the kinds of its techniques, unless they have a choice of their own."""
    owned = {technique for option in links.options for technique in option.techniques}
    for role in links.roles:
        for technique in role.techniques.values():
            nearest = next((t for t in (technique, *technique.ancestors) if t in owned), technique)
            for option in links.owners(nearest):
                option.techniques[technique] = option.techniques[nearest]


def _find_rivals(links: Links, table: Table, fields: tuple[str, ...]) -> None:
    if links.home is None or links.home.entry.several:
        return
    # A choice that resembles nothing in the role is likely a heading for several things in it.
    vague = [option for option in links.listed if option.sureness < SURE and not option.parts]
    broader = {t for option in links.options for own in option.techniques for t in own.ancestors}
    for technique in links.home.techniques.values():
        if links.owners(technique) or technique in broader or not technique.belongs_to(fields):
            continue
        likenesses = {option: table[option].get(technique, 0) for option in vague}
        if max(likenesses.values(), default=0) >= LEFTOVER:
            max(vague, key=likenesses.__getitem__).techniques[technique] = LEFTOVER_SURENESS
        else:
            links.rivals.append(technique)
