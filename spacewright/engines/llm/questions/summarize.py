"""What are this method's design decisions?"""

from functools import partial

from spacewright.engines.llm.asker import Prompt, TooLong
from spacewright.engines.llm.passages.excerpt import Budget, Reader, in_turn
from spacewright.engines.llm.questions.grammars import summary_grammar
from spacewright.engines.llm.questions.interview import (
    Citable,
    Interview,
    Reply,
    bare_id,
    cited,
    reject,
)
from spacewright.schemas.answers import Operation, Summary
from spacewright.schemas.sources import Material, Passage

PAPER = Budget(share=0.4, least=6_000, most=40_000, less=2_600)
CODE = Budget(share=1, least=0, most=60_000)
CODE_BESIDE_PAPER = Budget(share=1, least=0, most=30_000)
MOST_OPERATIONS = 16
_FEWEST_OPERATIONS = 4


class OperationReply(Reply):
    id: str
    role: str
    choice: str
    definition: str = ""
    fed_by: list[str] = []
    evidence: list[str]


class SummaryReply(Reply):
    name: str = ""
    gist: str = ""
    fields: list[str] = []
    off_task: str = ""
    operations: list[OperationReply]


def summarize(interview: Interview, task: str, material: Material) -> Summary:
    reader = Reader(material)
    wanted, most = core_passages(reader), MOST_OPERATIONS
    while True:
        prompt, shown = summary_prompt(interview, task, reader, wanted, most)
        citable = reader.citable(shown)
        prompt = prompt.but(grammar=summary_grammar(SummaryReply, citable, most))
        try:
            reply = interview.asker.ask(prompt, SummaryReply, partial(_check, citable))
        except TooLong:
            if most <= _FEWEST_OPERATIONS:
                raise
            wanted, most = shown[: len(shown) * 2 // 3 + 1], most * 2 // 3
        else:
            return Summary(
                method=material.id,
                name=reply.name,
                gist=reply.gist,
                fields=tuple(reply.fields),
                off_task=reply.off_task if task else "",
                operations=_operations(reply, citable),
            )


def core_passages(reader: Reader) -> list[Passage]:
    """What a summary is made from, most important first."""
    code = CODE_BESIDE_PAPER if reader.has("paper") else CODE
    return in_turn([reader.digest(PAPER), reader.best("code", code)])


def summary_prompt(
    interview: Interview, task: str, reader: Reader, wanted: list[Passage], most: int
) -> tuple[Prompt, list[Passage]]:
    def write(passages: list[Passage]) -> Prompt:
        return interview.prompt("summarize", task=task, source=reader.excerpt(passages), most=most)

    return interview.fitted(write, wanted, SummaryReply)


def _check(citable: Citable, reply: SummaryReply) -> None:
    problems = []
    if len({bare_id(operation.id) for operation in reply.operations}) < len(reply.operations):
        problems.append("each operation needs an id of its own")
    if not reply.operations and not (reply.off_task or reply.gist):
        problems.append("list the operations, or say in gist why there are none")
    for operation in reply.operations:
        try:
            if not cited(operation.evidence, citable):
                problems.append(f"{operation.id}: cite a passage, or leave the operation out")
        except ValueError as error:
            problems.append(f"{operation.id}: {error}")
    reject(problems)


def _operations(reply: SummaryReply, citable: Citable) -> tuple[Operation, ...]:
    ids = {bare_id(item.id): f"o{number}" for number, item in enumerate(reply.operations, 1)}
    return tuple(
        Operation(
            id=ids[bare_id(item.id)],
            role=item.role,
            choice=item.choice,
            definition=item.definition,
            # Models also name the raw input here, which is no operation.
            fed_by=tuple(ids[name] for name in map(bare_id, item.fed_by) if name in ids),
            evidence=cited(item.evidence, citable),
        )
        for item in reply.operations
    )
