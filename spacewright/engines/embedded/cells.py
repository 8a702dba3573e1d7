"""From the ranking of a module's choices to a cell: its answer, how it is known, and how surely."""

import re
from math import sqrt

from spacewright.engines.embedded.contest import Candidate, ranked, together
from spacewright.engines.embedded.findings import Findings
from spacewright.engines.embedded.links import SURE, Links, Option
from spacewright.engines.embedded.own_words import OwnWords
from spacewright.engines.embedded.signs import PRESENT, STRONG
from spacewright.schemas.method import Cell, Conflict
from spacewright.schemas.space import NONE

WEAK = 0.4
"""Below this there is no answer."""
UNUSUAL = 1.0
"""What it takes to depart from the field's convention."""
NEW = 1.25
"""What it takes to call for a new choice."""
LEVEL = 0.85
"""From this share of the leader's support, a source does not tell the two apart."""
CONVENTION = "common practice"
MOST_SEARCHED = 12

_ORDINARY = re.compile(
    r"(standard|vanilla|plain|ordinary|default|regular|basic|single|one|manual|uniform|scalar|raw)\b",
    re.I,
)


class Judge:
    """Decides one module's cell, for any number of methods."""

    def __init__(self, links: Links, own_words: OwnWords, fields: tuple[str, ...]) -> None:
        self.links = links
        self.own_words = own_words
        self._conventional = _convention(links, fields)
        # Where the convention is a technique that the module lacks, no choice can be assumed.
        self._lacks_usual = bool(links.home and links.home.default(fields) in links.rivals)
        guess = (
            links.absent
            or (None if self._lacks_usual else _ordinary(links.options))
            or _remaining(links)
        )
        self.fallback = (self._conventional or guess) if links.listed or links.home else None
        """The answer when nothing is found."""
        usual = links.home and links.home.default(fields)
        optional = usual.means_absence if usual else len(links.listed) == 1
        self._seldom_absent = bool(links.home) and not optional and links.is_searchable
        """Nearly every method takes the step, as it does an optimiser, so a faint sign will do."""
        self._searched = _searched(links)

    def cell(self, findings: Findings) -> Cell:
        found = {k: ranked(self.links, self.own_words, findings, k) for k in findings.kinds}
        paper, code = found.get("paper", []), found.get("code", [])
        if code and code[0].strength >= STRONG:
            return self._from_code(code, paper)
        both = together(paper, code)
        assumed = self._assumed(findings)
        least = self._least(assumed, in_prose=bool(paper))
        # A faint sign of something else is no ground for calling a method new.
        answers = [c for c in both if not c.new or c.strength >= NEW]
        if answers and answers[0].strength >= max(least, 0.5 * both[0].strength):
            return self._stated([answers[0], *(c for c in both if c is not answers[0])])
        return self._unrecognised(findings, both) or self._silent(findings, both, assumed)

    def _least(self, assumed: Option | None, *, in_prose: bool) -> float:
        """What it takes to answer otherwise than silence would."""
        if not assumed or assumed is not self.links.absent:
            return UNUSUAL if assumed or self._lacks_usual else WEAK
        if self._seldom_absent and in_prose:
            return WEAK
        return PRESENT if in_prose and len(self.links.listed) == 1 else UNUSUAL

    def _assumed(self, findings: Findings) -> Option | None:
        """A paper may leave the usual thing unsaid, but code that does it shows it."""
        would_show = self.fallback and any(t.entry.code for t in self.fallback.techniques)
        if findings.kinds == ("code",) and self.links.absent and would_show:
            return self.links.absent
        return self.fallback if findings.kinds else None

    def _from_code(self, code: list[Candidate], paper: list[Candidate]) -> Cell:
        said = paper[0] if paper else None
        level = (c for c in code if c.strength >= LEVEL * code[0].strength)
        if said and (agreed := next((c for c in level if c.choice == said.choice), None)):
            both = agreed._replace(support=agreed.support.plus(said.support))
            cell = self._stated([both, *(c for c in code if c is not agreed)])
            return cell.but(evidence=(*agreed.support.evidence(1), *said.support.evidence(1)))
        if said and said.strength >= STRONG and self._refines_unseen(said, code[0]):
            return self._stated(paper)
        cell = self._stated(code)
        if said and said.strength >= PRESENT:
            name = said.choice.uid or said.choice.id
            conflict = Conflict(choice=name, evidence=said.support.evidence(1))
            return cell.but(conflict=conflict, confidence=min(cell.confidence, 0.55))
        return cell

    def _refines_unseen(self, said: Candidate, shown: Candidate) -> bool:
        """The paper's technique is built on the code's, and no signature could tell them apart."""
        meant = {option.choice.id: option.techniques for option in self.links.options}
        claimed, seen = meant.get(said.choice.id, {}), meant.get(shown.choice.id, {})
        bases = {base for t in claimed for kind in (t, *t.ancestors) for base in kind.beats}
        return not bases.isdisjoint(seen) and not any(t.entry.code for t in claimed)

    def _stated(self, candidates: list[Candidate]) -> Cell:
        best, *rest = candidates
        second = rest[0].strength if rest else 0.0
        if self.fallback and self.fallback.choice is not best.choice:
            second = max(second, UNUSUAL)
        margin = max(0.0, 1 - second / best.strength)
        confidence = 0.45 + 0.53 * sqrt(margin * min(1.0, best.strength / 3))
        runner_up = next((candidate for candidate in rest if not candidate.new), None)
        return Cell(
            status="stated",
            choice=None if best.new else best.choice.uid,
            new=best.choice if best.new else None,
            evidence=best.support.evidence(),
            confidence=round(confidence * (0.7 if best.new else 1.0), 2),
            reason="It usually comes with what the evidence shows." if best.support.implied else "",
            runner_up=runner_up.choice.uid if runner_up else None,
            also_used=bool(runner_up and runner_up.strength >= max(STRONG, LEVEL * best.strength)),
        )

    def _unrecognised(self, findings: Findings, weak: list[Candidate]) -> Cell | None:
        """Where something fills the module's role, the answer is never that nothing does."""
        home = self.links.home
        if home is None:
            return None
        if own := next((c for c in findings.components if c.role is home), None):
            return Cell(
                status="stated",
                new=own.choice,
                confidence=0.4,
                reason="The paper names a component of its own here.",
                evidence=own.support.evidence(),
            )
        other = weak[0].support if weak and weak[0].new and weak[0].strength >= UNUSUAL else None
        if (something := other or findings.unrecognised(home)).strength:
            reason = "The method does something here that matches no choice."
            return Cell(
                confidence=0, searched=self._searched, reason=reason, evidence=something.evidence(1)
            )
        return None

    def _silent(self, findings: Findings, weak: list[Candidate], usual: Option | None) -> Cell:
        assumed = usual.choice if usual else None
        others = [candidate for candidate in weak if candidate.choice is not assumed]
        runner_up = next((c.choice.uid for c in others if not c.new), None)
        cell = Cell(confidence=0, searched=self._searched, runner_up=runner_up)
        if assumed is None:
            return cell.but(reason="The sources say too little.")
        if usual is self.links.absent and not self.links.is_searchable:
            reason = "The engine does not know these choices well enough to rule them out."
            return cell.but(reason=reason, runner_up=assumed.uid)
        known = all(map(self.links.is_understood, self.links.listed))
        confidence = (0.95 if known and self._conventional else 0.72) * findings.thoroughness
        confidence *= 1 - 0.4 * min(1.0, others[0].strength if others else 0)
        if usual is self.links.absent:
            return cell.but(status="absent", choice=assumed.uid, confidence=round(confidence, 2))
        return cell.but(
            status="inherited",
            choice=assumed.uid,
            base=CONVENTION,
            reason="The sources show no alternative, and this is the usual way.",
            confidence=round(0.9 * confidence, 2),
        )


def _convention(links: Links, fields: tuple[str, ...]) -> Option | None:
    """The choice that the field makes when it says nothing."""
    for role in [links.home] if links.home else links.roles:
        if (default := role.default(fields)) and role.belongs_to(fields):
            if default.id == NONE and links.absent:
                return links.absent
            for option in links.owners(default):
                if option.techniques[default] >= (SURE if links.absent else 0):
                    return option
    return None


def _remaining(links: Links) -> Option | None:
    """The one choice that cannot be searched for: what is left when the rest are not found."""
    vague = [option for option in links.listed if not links.is_understood(option)]
    return vague[0] if links.home and len(vague) == 1 and not vague[0].parts else None


def _ordinary(options: list[Option]) -> Option | None:
    """The one choice that calls itself the ordinary way, in its id or as its definition opens."""
    for texts in ([o.choice.id for o in options], [o.choice.definition for o in options]):
        found = [o for o, text in zip(options, texts, strict=True) if _ORDINARY.match(text)]
        if len(found) == 1:
            return found[0]
    return None


def _searched(links: Links) -> tuple[str, ...]:
    names = [option.choice.id for option in links.listed]
    names += [technique.id for option in links.options for technique in option.techniques]
    names += [technique.id for technique in links.rivals]
    return tuple(name for name in dict.fromkeys(names) if name != NONE)[:MOST_SEARCHED]
