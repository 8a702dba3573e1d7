"""Weighing a module's choices against each other for one method."""

from typing import NamedTuple

from spacewright.engines.embedded.findings import Findings
from spacewright.engines.embedded.linking import Links, Option
from spacewright.engines.embedded.own_words import OwnWords
from spacewright.engines.embedded.signs import PRESENT, STRONG, Support
from spacewright.engines.embedded.techniques import Role, Technique
from spacewright.schemas.base import slug
from spacewright.schemas.method import Cell, Conflict
from spacewright.schemas.sources import Kind
from spacewright.schemas.space import NONE, Choice

WEAK = 0.6
"""Below this there is no answer."""
UNUSUAL = 1.0
"""What it takes to depart from the field's convention."""
NEW_MARGIN = 1.3
"""How far a technique that the module lacks must lead before it is called new."""
CONVENTION = "common practice"
MOST_SEARCHED = 12


class Candidate(NamedTuple):
    choice: Choice
    support: Support
    new: bool = False

    @property
    def strength(self) -> float:
        return self.support.strength


class Judge:
    """Decides one module's cell, for any number of methods."""

    def __init__(self, links: Links, own_words: OwnWords, fields: tuple[str, ...]) -> None:
        self.links = links
        self._own_words = own_words
        self.fallback = _fallback(links, fields)
        self._searched = _searched(links)

    def cell(self, findings: Findings) -> Cell:
        ranked = {kind: self.ranked(findings, kind) for kind in findings.kinds}
        paper, code = ranked.get("paper", []), ranked.get("code", [])
        if code and code[0].strength >= STRONG:
            return self._from_code(code, paper)
        both = _together(paper, code)
        absent = self.fallback is self.links.absent
        least = WEAK if self.fallback is None else PRESENT if paper and absent else UNUSUAL
        if both and both[0].strength >= least:
            return self._stated(both)
        return self._silent(findings, both)

    def ranked(self, findings: Findings, kind: Kind) -> list[Candidate]:
        links = self.links
        found = {t: s for role in links.roles for t, s in _relative(findings, role, kind).items()}
        own = self._own_words.support(findings, kind)
        supports = {o.choice.uid: _support(o, found, own) for o in links.options}
        for option in links.options:
            parts = sorted((supports[p.choice.uid] for p in option.parts), reverse=True, key=_size)
            if parts and parts[-1].strength >= max(PRESENT, 0.5 * parts[0].strength):
                supports[option.choice.uid] = supports[option.choice.uid].plus(
                    parts[0].plus(parts[-1])
                )
        candidates = [Candidate(o.choice, supports[o.choice.uid]) for o in links.options]
        candidates += [
            Candidate(
                Choice(id=t.id, definition=t.definition), found[t].scaled(1 / NEW_MARGIN), True
            )
            for t in links.rivals
            if t in found and t.id != NONE and not links.module.find(t.id)
        ]
        return _in_order(candidates)

    def _from_code(self, code: list[Candidate], paper: list[Candidate]) -> Cell:
        # Where the code shows several things alike, the paper says which one matters.
        level = [c for c in code if c.strength >= 0.85 * code[0].strength]
        said = next((c for c in level if paper and c.choice == paper[0].choice), None)
        if said:
            rest = [c for c in code if c is not said]
            return self._stated([said._replace(support=said.support.plus(paper[0].support)), *rest])
        cell = self._stated(code)
        if paper and paper[0].strength >= STRONG:
            other = paper[0]
            conflict = Conflict(
                choice=other.choice.uid or other.choice.id, evidence=other.support.evidence(1)
            )
            return cell.but(conflict=conflict, confidence=min(cell.confidence, 0.55))
        return cell

    def _stated(self, ranked: list[Candidate]) -> Cell:
        best, *rest = ranked
        second = rest[0].strength if rest else 0.0
        runner_up = next((c for c in rest if not c.new), None)
        floor = 0.0 if self.fallback in (None, *self._option(best)) else 1.0
        confidence = _confidence(best.strength, max(second, floor))
        cell = Cell(
            status="stated",
            evidence=best.support.evidence(),
            confidence=confidence,
            reason="It usually comes with what the evidence shows." if best.support.implied else "",
            runner_up=runner_up.choice.uid if runner_up else None,
            also_used=bool(runner_up and runner_up.strength >= max(STRONG, 0.8 * best.strength)),
        )
        if best.new:
            return cell.but(new=best.choice, confidence=round(0.8 * confidence, 2))
        return cell.but(choice=best.choice.uid)

    def _silent(self, findings: Findings, weak: list[Candidate]) -> Cell:
        """Nothing that the module lists was found."""
        runner_up = next((c for c in weak if not c.new), None)
        unknown = Cell(
            confidence=0, searched=self._searched, runner_up=runner_up and runner_up.choice.uid
        )
        if home := self.links.home:
            if own := next((c for c in findings.components if c.role is home), None):
                new = Choice(id=slug(own.name), definition=" ".join(own.introduction.text.split()))
                reason = "The paper names a component of its own here."
                evidence = own.support.evidence()
                return Cell(
                    status="stated", new=new, confidence=0.4, reason=reason, evidence=evidence
                )
            if (other := findings.unrecognised(home)).strength:
                reason = "The code does something here that the engine does not recognise."
                return unknown.but(reason=reason, evidence=other.evidence(1))
        if self.fallback is None or not findings.kinds:
            return unknown.but(reason="The sources say too little.")
        doubt = next((c.strength for c in weak if c.choice != self.fallback.choice), 0.0)
        known = all(o.techniques for o in self.links.options if o is not self.links.absent)
        cell = unknown.but(
            choice=self.fallback.choice.uid,
            confidence=round((0.92 if known else 0.72) - 0.2 * doubt, 2),
            runner_up=None if unknown.runner_up == self.fallback.choice.uid else unknown.runner_up,
        )
        if self.fallback is self.links.absent:
            return cell.but(
                status="absent" if self.fallback.choice.id == NONE else "inherited",
                base="" if self.fallback.choice.id == NONE else CONVENTION,
            )
        reason = "The sources show no alternative, and this is the field's convention."
        return cell.but(
            status="inherited",
            base=CONVENTION,
            reason=reason,
            confidence=round(cell.confidence - 0.12, 2),
        )

    def _option(self, candidate: Candidate) -> list[Option]:
        return [option for option in self.links.options if option.choice is candidate.choice]


def _size(support: Support) -> float:
    return support.strength


def _relative(findings: Findings, role: Role, kind: Kind) -> dict[Technique, Support]:
    """A technique that trails in its own role is the less likely to be used."""
    standing = findings.standing(role, kind)
    if role.entry.several or not standing:
        return standing
    top = max(support.strength for support in standing.values())
    return {t: s.scaled((s.strength / top) ** 0.3) for t, s in standing.items()}


def _support(option: Option, found: dict[Technique, Support], own: dict[str, Support]) -> Support:
    linked = [found[t].scaled(share) for t, share in option.techniques.items() if t in found]
    linked.sort(key=_size, reverse=True)
    total = linked[0] if linked else Support()
    for further in linked[1:3]:
        total = total.plus(further.scaled(0.15))
    sureness = max(option.techniques.values(), default=0.0)
    return total.plus(own.get(option.choice.uid, Support()).scaled(0.9 - 0.75 * sureness**2))


def _in_order(candidates: list[Candidate]) -> list[Candidate]:
    return sorted((c for c in candidates if c.strength), key=lambda c: (-c.strength, c.choice.id))


def _together(paper: list[Candidate], code: list[Candidate]) -> list[Candidate]:
    """Code that only hints adds a little to what the paper says."""
    if not paper:
        return code
    joined = {candidate.choice.id: candidate for candidate in paper}
    for candidate in code:
        said = joined.get(candidate.choice.id, candidate._replace(support=Support()))
        joined[candidate.choice.id] = said._replace(
            support=said.support.plus(candidate.support.scaled(0.5))
        )
    return _in_order(list(joined.values()))


def _confidence(best: float, second: float) -> float:
    margin = max(0.0, 1 - second / best)
    return round(0.35 + 0.63 * margin**0.7 * min(1.0, best / 3) ** 0.5, 2)


def _fallback(links: Links, fields: tuple[str, ...]) -> Option | None:
    """The answer when nothing is found."""
    default = links.home.default(fields) if links.home else None
    if default and (option := next((o for o in links.options if default in o.techniques), None)):
        return option
    if links.absent:
        return links.absent
    if default and default.id != NONE:
        return None
    usual = {role.default(fields) for role in links.roles if role.belongs_to(fields)}
    if option := next((o for o in links.options if usual.intersection(o.techniques)), None):
        return option
    plain = [option for option in links.options if option.plain]
    return plain[0] if len(plain) == 1 else None


def _searched(links: Links) -> tuple[str, ...]:
    names = [option.choice.id for option in links.options if option is not links.absent]
    names += [t.id for option in links.options for t in option.techniques]
    names += [technique.id for technique in links.rivals]
    return tuple(name for name in dict.fromkeys(names) if name != NONE)[:MOST_SEARCHED]
