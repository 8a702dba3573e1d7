"""What the evidence already accepted for a module's choices teaches about those choices."""

from collections import Counter, defaultdict

from spacewright.engines.embedded.links import Links
from spacewright.engines.embedded.program import Program
from spacewright.engines.embedded.prose import named_in
from spacewright.engines.embedded.signs import PRESENT
from spacewright.engines.embedded.techniques import Lexicon, Role, Technique
from spacewright.engines.embedded.words import words_of
from spacewright.schemas.method import State
from spacewright.schemas.sources import Evidence, Passage
from spacewright.schemas.space import Module

Precedents = dict[str, list[Evidence]]
"""By choice uid."""

MOST_EXAMPLES = 8
"""For one choice, so that the work on a method does not grow with the space's methods."""
OUTSIDE_ROLES = 0.7
"""How surely a choice means a technique from a role that is otherwise foreign to its module."""


def precedents_of(known: State, module: Module) -> Precedents:
    found: Precedents = defaultdict(list)
    cells = [method.cell(module) for method in known.methods.values()]
    cells = [c for c in cells if c.evidence and c.status in ("stated", "reviewer")]
    # Reviewers' own word comes first, and methods' names decide nothing.
    cells.sort(
        key=lambda cell: (cell.status != "reviewer", -cell.confidence, cell.evidence[0].text)
    )
    for cell in cells:
        if cell.choice and len(found[cell.choice]) < MOST_EXAMPLES:
            found[cell.choice].append(cell.evidence[0])
    return found


def lessons(
    precedents: Precedents, links: Links, lexicon: Lexicon, fields: tuple[str, ...]
) -> dict[str, dict[Technique, float]]:
    """For each choice, the techniques that its evidence mostly shows and no other choice's does."""
    roles = [role for role in lexicon.roles.values() if role.belongs_to(fields)]
    result: dict[str, dict[Technique, float]] = {}
    shown = {}
    for option in links.options:
        # A choice that is understood already can only take in more of the module's own roles.
        considered = links.roles if option.techniques else [*roles, *links.roles]
        accepted = precedents.get(option.choice.uid, [])
        shown[option.choice.uid] = [_shown_by(e, considered, lexicon) for e in accepted]
    choices = Counter(t for examples in shown.values() for t in {t for e in examples for t in e})
    for uid, examples in shown.items():
        counts = Counter(technique for example in examples for technique in example)
        usual = [t for t, n in counts.items() if choices[t] == 1 and 2 * n > len(examples)]
        inside = {t: 1.0 for t in usual if t.role in links.roles}
        telling = len(examples) > 1 or len({t.definition for t in usual}) == 1
        result[uid] = inside or {t: OUTSIDE_ROLES for t in usual if telling}
    return result


def _shown_by(evidence: Evidence, roles: list[Role], lexicon: Lexicon) -> list[Technique]:
    if evidence.kind == "paper":
        named = named_in(words_of(evidence.text), lexicon)
        return [t for t, share in named.items() if share == 1 and t.role in roles]
    program = Program([Passage(id="c1", part="method", **evidence.model_dump())], lexicon)
    members = dict.fromkeys(t for role in roles for t in role.techniques.values())
    return [technique for technique in members if program.support(technique).strength >= PRESENT]
