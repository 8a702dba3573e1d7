"""A model's proposal for a space: its form, its rules, and the edits that it makes."""

from collections.abc import Iterator, Sequence
from typing import Literal

from spacewright.engines.llm.questions.cells import find_choice
from spacewright.engines.llm.questions.interview import Reply, bare_id, reject
from spacewright.schemas.answers import Merge, Question, Summary
from spacewright.schemas.base import slug
from spacewright.schemas.edits import AddChoice, AddModule, DropMethod, Edit, Link, SetTask
from spacewright.schemas.space import NONE, NONE_DEFINITION, Choice, Module, Space

MOST_MODULES = 14
_USUAL_FEWEST_MODULES = 6
_EVIDENCE_PER_QUESTION = 4


class ChoiceReply(Reply):
    id: str
    definition: str = ""
    operations: list[str] = []


class ModuleReply(Reply):
    id: str
    role: str = ""
    after: list[str] = []
    choices: list[ChoiceReply]


class DoubtReply(Reply):
    kind: Literal["unplaced", "near-duplicate", "off-task", "doubt"]
    text: str
    module: str = ""
    operations: list[str] = []


class SpaceReply(Reply):
    plan: str = ""
    task: str = ""
    modules: list[ModuleReply]
    doubts: list[DoubtReply] = []


class Batch:
    """Some summaries under short ids (`m2`, and `m2.5` for an operation), and the space so far."""

    def __init__(self, space: Space, summaries: Sequence[Summary]) -> None:
        self.space = space
        self._spare = max(MOST_MODULES - len(space.modules), 0)
        self._summaries = {f"m{number}": summary for number, summary in enumerate(summaries, 1)}
        self._operations = {
            name: {f"{name}.{number}": op for number, op in enumerate(summary.operations, 1)}
            for name, summary in self._summaries.items()
        }

    @property
    def ids(self) -> list[str]:
        return [*self._summaries, *(name for ops in self._operations.values() for name in ops)]

    def values(self) -> dict[str, object]:
        """What the template is given."""
        methods = [
            {
                "id": name,
                "name": summary.name or summary.method,
                "gist": summary.gist,
                "off_task": summary.off_task,
                "operations": self._operations[name],
            }
            for name, summary in self._summaries.items()
        ]
        return {
            "task": self.space.task,
            "modules": self.space.modules,
            "methods": methods,
            "fewest": min(_USUAL_FEWEST_MODULES, len(methods) + 1),
            "spare": self._spare,
        }

    def read(self, reply: SpaceReply) -> Merge:
        """Raises ValueError with all that is wrong."""
        reject(list(self._problems(reply)))
        placements: dict[str, dict[str, str]] = {}
        for module in reply.modules:
            for name in (bare_id(name) for choice in module.choices for name in choice.operations):
                method = name.partition(".")[0]
                if operation := self._operations[method].get(name):
                    placed = placements.setdefault(self._summaries[method].method, {})
                    placed.setdefault(operation.id, self._id(module.id))
        return Merge(
            edits=tuple(self._edits(reply)),
            placements=placements,
            questions=tuple(self._question(doubt, reply) for doubt in reply.doubts),
        )

    def _existing(self, name: str) -> Module | None:
        alike = (module for module in self.space.modules if slug(module.id) == slug(name))
        return self.space.find(name) or next(alike, None)

    def _id(self, name: str) -> str:
        return module.id if (module := self._existing(name)) else slug(name)

    def _problems(self, reply: SpaceReply) -> Iterator[str]:
        added = [module for module in reply.modules if not self._existing(module.id)]
        if len(added) > self._spare:
            yield f"add at most {self._spare} modules, not {len(added)}: keep the most important"
        if not added and not self.space.modules:
            yield "give at least one module"
        for module in reply.modules:
            existing = self._existing(module.id)
            if not existing and not (module.role and module.choices):
                yield f"{module.id} is a new module, and needs a role and choices"
            for choice in module.choices:
                listed = existing and find_choice(existing, choice.id)
                if not (listed or choice.definition or slug(choice.id) == NONE):
                    yield f"{choice.id} is a new choice of {module.id}, and needs a definition"
        groups = [choice.operations for module in reply.modules for choice in module.choices]
        groups += [doubt.operations for doubt in reply.doubts]
        if wrong := sorted({bare_id(name) for group in groups for name in group} - set(self.ids)):
            yield f"{', '.join(wrong)} is not among the ids shown in square brackets"

    def _edits(self, reply: SpaceReply) -> Iterator[Edit]:
        if reply.task and not self.space.task:
            yield SetTask(text=reply.task)
        for module in reply.modules:
            existing = self._existing(module.id)
            choices = tuple(
                Choice(id=slug(choice.id), definition=choice.definition or NONE_DEFINITION)
                for choice in module.choices
                if not (existing and find_choice(existing, choice.id))
            )
            if existing:
                yield from (AddChoice(module=existing.id, choice=choice) for choice in choices)
            else:
                added = Module(id=slug(module.id), role=module.role, choices=choices)
                yield AddModule(module=added)
        for module in reply.modules:
            for feeder in dict.fromkeys(map(self._id, module.after)):
                # The flow between modules that were there already is not the model's to change.
                if not (self._existing(module.id) and self._existing(feeder)):
                    yield Link(module=self._id(module.id), after=feeder)

    def _question(self, doubt: DoubtReply, reply: SpaceReply) -> Question:
        names = [(name.partition(".")[0], name) for name in map(bare_id, doubt.operations)]
        operations = [op for method, name in names if (op := self._operations[method].get(name))]
        evidence = [item for operation in operations for item in operation.evidence[:1]]
        modules = [self._id(m.id) for m in reply.modules] + [m.id for m in self.space.modules]
        methods = tuple(sorted({self._summaries[method].method for method, _ in names}))
        dropped = methods if doubt.kind == "off-task" else ()
        return Question(
            kind=doubt.kind,
            text=f"{doubt.text} Accept to drop {', '.join(dropped)}." if dropped else doubt.text,
            methods=methods,
            module=self._id(doubt.module) if self._id(doubt.module) in modules else None,
            evidence=tuple(evidence[:_EVIDENCE_PER_QUESTION]),
            edits=tuple(DropMethod(method=method) for method in dropped),
        )
