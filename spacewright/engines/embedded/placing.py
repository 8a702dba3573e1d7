"""Placing methods in one space. What depends on the space alone is worked out once."""

from collections import Counter
from collections.abc import Sequence

from spacewright.engines.embedded.cells import Judge
from spacewright.engines.embedded.components import base_of
from spacewright.engines.embedded.findings import Findings, leader
from spacewright.engines.embedded.likeness import likeness_of
from spacewright.engines.embedded.linking import fields_of_space, link
from spacewright.engines.embedded.own_words import OwnWords
from spacewright.engines.embedded.program import Program
from spacewright.engines.embedded.prose import named_in
from spacewright.engines.embedded.signs import PRESENT
from spacewright.engines.embedded.techniques import Lexicon, Technique
from spacewright.engines.embedded.words import words_of
from spacewright.schemas.answers import Assignment
from spacewright.schemas.method import Cell, State
from spacewright.schemas.sources import Evidence, Material, Passage
from spacewright.schemas.space import Module

TRY_A_MODEL = "A language model will do better here: add --model openai/NAME or exchange:FOLDER."
MOST_EXAMPLES = 20
"""Of one choice's users, so that the work on a space does not grow with its methods."""


class Placer:
    def __init__(self, known: State, lexicon: Lexicon) -> None:
        self.known = known
        self._lexicon = lexicon
        self.fields = fields_of_space(known.space, lexicon)
        self._judges: dict[Module, Judge] = {}

    def judge(self, module: Module) -> Judge:
        if module not in self._judges:
            links = link(module, self._lexicon, self.fields, self._accepted(module))
            own_words = OwnWords(links, likeness_of(self._lexicon))
            self._judges[module] = Judge(links, own_words, self.fields)
        return self._judges[module]

    def place(self, modules: Sequence[Module], material: Material) -> Assignment:
        findings = Findings(material, self._lexicon, self.fields)
        cells = {module.uid: self.judge(module).cell(findings) for module in modules}
        base, support = base_of(findings.paper)
        return Assignment(
            cells=cells,
            out_of_space=self._out_of_space(findings, list(cells.values())),
            name=findings.paper.name,
            base=base,
            base_evidence=support.evidence(1),
            notes=self._notes(modules),
        )

    def _accepted(self, module: Module) -> dict[str, list[Technique]]:
        """For each choice, the techniques that most of its users' evidence shows."""
        shown: dict[str, list[set[Technique]]] = {}
        for _, method in sorted(
            self.known.methods.items(),
            key=lambda item: item[1].fingerprint.paper + item[1].fingerprint.code,
        ):
            cell = method.cell(module)
            if cell.choice and cell.evidence and cell.status in ("stated", "reviewer"):
                examples = shown.setdefault(cell.choice, [])
                if len(examples) < MOST_EXAMPLES:
                    examples.append({t for e in cell.evidence for t in self._shown_by(e, module)})
        users = Counter(t for examples in shown.values() for t in set().union(*examples))
        return {
            uid: [
                technique
                for technique in self._lexicon.techniques()
                if users[technique] == 1
                and 2 * sum(technique in e for e in examples) > len(examples)
            ]
            for uid, examples in shown.items()
        }

    def _shown_by(self, evidence: Evidence, module: Module) -> list[Technique]:
        roles = link(module, self._lexicon, self.fields, {}).roles
        if evidence.kind == "paper":
            named = named_in(words_of(evidence.text), self._lexicon)
            return [t for t, share in named.items() if share > 0 and t.role in roles]
        program = Program([Passage(id="c1", **evidence.model_dump())], self._lexicon)
        members = (technique for role in roles for technique in role.techniques.values())
        return [t for t in members if program.support(t).strength >= PRESENT]

    def _out_of_space(self, findings: Findings, cells: list[Cell]) -> str:
        """Only where little fits and the method is plainly something else."""
        fitting = sum(
            cell.status == "stated" and not cell.new and cell.confidence > 0.6 for cell in cells
        )
        if len(cells) < 3 or fitting > len(cells) / 4:
            return ""
        learner = self._lexicon.roles["shared/learner"]
        backbone = self._lexicon.roles["shared/backbone"]
        roles = {
            role for module in self.known.space.modules for role in self.judge(module).links.roles
        }
        neural = learner.techniques["neural-network"]
        if learner not in roles and (
            backbone in roles or neural in named_in(words_of(self.known.space.task), self._lexicon)
        ):
            for kind in reversed(findings.kinds):
                standing = findings.standing(learner, kind)
                found = leader(standing)
                if found and found is not neural and (kind == "paper" or neural not in standing):
                    return f"Its model is {found.id}, and the modules describe neural networks."
                if found:
                    break
        if (
            self.fields
            and findings.own_fields
            and not fitting
            and not {*self.fields} & {*findings.own_fields}
        ):
            return f"It belongs to {findings.own_fields[0]}, and the space to {self.fields[0]}."
        return ""

    def _notes(self, modules: Sequence[Module]) -> tuple[str, ...]:
        strange = [
            module.id
            for module in modules
            if not any(option.techniques for option in self.judge(module).links.options)
        ]
        if not strange:
            return ()
        return (
            f"The embedded engine knows no technique for {', '.join(strange)}, and goes by the "
            f"words of the choices alone. {TRY_A_MODEL}",
        )
