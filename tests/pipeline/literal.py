"""An engine that takes sentences such as "The stem is conv." at their word, and counts its calls.

The stages cannot tell it from a model, so their rules are tested here without one.
"""

import re

from spacewright.errors import AnswerError
from spacewright.schemas.answers import Assignment, EngineRecord, Merge, Operation, Summary
from spacewright.schemas.edits import AddChoice, AddModule
from spacewright.schemas.method import Cell
from spacewright.schemas.space import Choice, Module
from spacewright.schemas.usage import Usage

PAPERS = {
    "alpha": "stem conv, mixer conv, norm batch",
    "beta": "stem patch, mixer attention, norm layer",
    "gamma": "stem patch, mixer pooling, norm layer",
    "delta": "stem conv, mixer attention",
}


def write_paper(folder, name, design, more=""):
    sentences = [f"The {role} is {choice}." for role, choice in map(str.split, design.split(","))]
    folder.mkdir(parents=True, exist_ok=True)
    text = f"# The {name} network\n\n## Method\n\n{' '.join(sentences)} {more}\n"
    (folder / f"{name}.md").write_text(text)


def snapshot(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and ".git" not in path.parts)
    return {path.relative_to(folder): path.read_bytes() for path in paths}


def _claims(material):
    return {
        role: (choice, passage.evidence())
        for passage in material.passages
        for role, choice in re.findall(r"The (\w+) is ([\w-]+)\.", passage.text)
    }


class LiteralEngine:
    usage = Usage()

    def __init__(self, model="literal", concurrency=1, failing=()):
        self.record = EngineRecord(model=model)
        self.concurrency, self.failing = concurrency, failing
        self.calls = []

    def summarize(self, task, material):
        self.calls.append(("summarize", material.id))
        if material.id in self.failing:
            raise AnswerError("the model talked nonsense")
        claims = _claims(material)
        operations = [
            Operation(id=role, role=role, choice=choice, fed_by=list(claims)[:index][-1:])
            for index, (role, (choice, _)) in enumerate(claims.items())
        ]
        return Summary(method=material.id, name=material.title.split()[1], operations=operations)

    def merge(self, space, new, earlier):
        self.calls.append(("merge", *sorted(summary.method for summary in new)))
        operations = [operation for summary in new for operation in summary.operations]
        roles = dict.fromkeys(o.role for o in operations if not space.find(o.role))
        edits = [AddModule(module=Module(id=role, role=f"Decides the {role}.")) for role in roles]
        edits += [AddChoice(module=o.role, choice=Choice(id=o.choice)) for o in operations]
        placements = {s.method: {o.id: o.role for o in s.operations} for s in new}
        return Merge(edits=edits, placements=placements)

    def assign(self, known, modules, material, summary):
        self.calls.append(("assign", material.id, *(module.id for module in modules)))
        claims, cells = _claims(material), {}
        base = re.search(r"We build on (\w+)", " ".join(p.text for p in material.passages))
        for module in modules:
            if module.id in claims:
                name, evidence = claims[module.id]
                answer = {"choice": name} if module.find(name) else {"new": Choice(id=name)}
                cells[module.uid] = Cell(status="stated", evidence=(evidence,), **answer)
            elif not base:
                cells[module.uid] = Cell(status="absent", searched=(module.id,))
        return Assignment(cells=cells, base=base[1] if base else "")

    def same_choices(self, module, known, new):
        firsts = {}
        same = {c.id: firsts.setdefault(c.id.split("-")[0], c.id) for c in (*known, *new)}
        return {name: first for name, first in same.items() if name != first}
