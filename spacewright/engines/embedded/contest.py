"""Ranking a module's choices, and the techniques that it lacks, by what one source shows."""

from typing import NamedTuple

from spacewright.engines.embedded.findings import KIND_SHARE, Findings, Standing
from spacewright.engines.embedded.links import Links, Option
from spacewright.engines.embedded.own_words import OwnWords
from spacewright.engines.embedded.signs import PRESENT, STRONG, Support
from spacewright.engines.embedded.techniques import Role
from spacewright.schemas.sources import Kind
from spacewright.schemas.space import NONE, Choice

NEW_SHARE = 0.65
"""A technique that the module lacks must lead clearly before it is called new."""
REFINED = 1.0
"""From this support a choice takes over that of the choice that it refines."""
FURTHER = 0.15
"""What a choice's further techniques add to its strongest."""
TIE_BREAK, UNKNOWN_TO_LEXICON = 0.08, 1.7
"""What a choice's own words count for where the lexicon knows it, and where it does not: there
they are all that it can be found by, against rivals with many names."""


class Candidate(NamedTuple):
    choice: Choice
    support: Support
    new: bool = False

    @property
    def strength(self) -> float:
        return self.support.strength


def ranked(links: Links, own_words: OwnWords, findings: Findings, kind: Kind) -> list[Candidate]:
    found = {t: s for role in links.roles for t, s in _relative(findings, role, kind).items()}
    own = own_words.support(findings, kind)
    supports = {o.choice.uid: _support(links, o, found, own) for o in links.options}
    for option in links.options:
        if not option.parts:
            continue
        alone = {t: s for role in links.roles for t, s in findings.shown(role, kind).items()}
        parts = _strongest_first([_support(links, part, alone, own) for part in option.parts])
        if parts[-1].strength >= max(PRESENT, 0.5 * parts[0].strength):
            supports[option.choice.uid] = supports[option.choice.uid].plus(parts[0].plus(parts[-1]))
    for option in links.listed:
        if option.refines:
            ours, theirs = supports[option.choice.uid], supports[option.refines.choice.uid]
            if ours.strength >= max(REFINED, KIND_SHARE * theirs.strength):
                supports[option.choice.uid] = ours.plus(theirs)._replace(signs=ours.signs)
    if links.absent and len(links.listed) == 1 and kind == "paper":
        denials = _strongest_first([findings.denial(t) for t in links.listed[0].techniques])
        uid = links.absent.choice.uid
        supports[uid] = supports[uid].plus(denials[0] if denials else Support())
    listed = [Candidate(option.choice, supports[option.choice.uid]) for option in links.options]
    lacking = [
        Candidate(Choice(id=t.id, definition=t.definition), found[t].scaled(NEW_SHARE), new=True)
        for t in links.rivals
        if t in found and t.id != NONE and not links.module.find(t.id)
    ]
    return _in_order([*listed, *lacking])


def together(paper: list[Candidate], code: list[Candidate]) -> list[Candidate]:
    """Code that only hints adds a little to what the paper says."""
    joined = {candidate.choice.id: candidate for candidate in paper}
    for candidate in code:
        said = joined.get(candidate.choice.id, candidate._replace(support=Support()))
        support = said.support.plus(candidate.support.scaled(0.7 if paper else 1.0))
        joined[candidate.choice.id] = said._replace(support=support)
    return _in_order(list(joined.values()))


def _relative(findings: Findings, role: Role, kind: Kind) -> Standing:
    """A technique that trails in its own role is the less likely to be used."""
    standing = findings.standing(role, kind)
    if role.entry.several or not standing:
        return standing
    top = max(support.strength for support in standing.values())
    return {t: s.scaled((s.strength / top) ** 0.3) for t, s in standing.items()}


def _support(links: Links, option: Option, found: Standing, own: dict[str, Support]) -> Support:
    linked = [found[t].scaled(share) for t, share in option.techniques.items() if t in found]
    total, *further = _strongest_first(linked)[:3] or [Support()]
    for support in further:
        total = total.plus(support.scaled(FURTHER))
    if option.needs:
        each = [
            max(
                (found[t].strength for t in option.techniques if t in found and t.role is role),
                default=0,
            )
            for role in option.needs
        ]
        total = total._replace(strength=0.35 * max(each) + 0.65 * min(each))
    by_name = own.get(option.choice.uid, Support())
    alone = UNKNOWN_TO_LEXICON if by_name.strength >= STRONG else 1.0
    return total.plus(
        by_name.scaled(TIE_BREAK + (alone - TIE_BREAK) * (1 - links.trust(option) ** 2))
    )


def _strongest_first(supports: list[Support]) -> list[Support]:
    return sorted(supports, key=lambda support: -support.strength)


def _in_order(candidates: list[Candidate]) -> list[Candidate]:
    """Ties keep the module's order, since people list the plainer choice first."""
    return sorted((c for c in candidates if c.strength), key=lambda c: -c.strength)
