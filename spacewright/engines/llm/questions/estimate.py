"""What the questions would take, without asking them."""

import math
from collections.abc import Iterable

from spacewright.engines.llm.passages.excerpt import Reader
from spacewright.engines.llm.questions.assign import Placing
from spacewright.engines.llm.questions.cells import CellsReply
from spacewright.engines.llm.questions.interview import Interview
from spacewright.engines.llm.questions.merge import BATCH
from spacewright.engines.llm.questions.summarize import (
    MOST_OPERATIONS,
    SummaryReply,
    core_passages,
    summary_prompt,
)
from spacewright.schemas.answers import Operation
from spacewright.schemas.sources import Material
from spacewright.schemas.space import Space
from spacewright.schemas.usage import Usage

# Typical sizes in tokens, for the prompts that depend on answers not given yet.
_SUMMARY_ANSWER = 1_300
_OPERATIONS = 750
_CELL_ANSWER = 110
_MODULE = 150
_MERGE_INSTRUCTIONS = 1_100
_SECOND_LOOK = 3_000
_TYPICAL_MODULES = 12
_SHARE_LOOKED_AT_AGAIN = 0.4


def estimate(
    interview: Interview, space: Space, materials: Iterable[Material], *, summarize: bool
) -> Usage:
    """First prompts are measured, and those that follow from answers are taken as typical."""
    asker = interview.asker
    modules = len(space.modules) or _TYPICAL_MODULES
    total, count = Usage(), 0

    def typical(calls: int, sent: int, answered: int) -> Usage:
        cost = asker.price(sent, answered)
        return Usage(calls=calls, input_tokens=sent, output_tokens=answered, cost=cost)

    for material in materials:
        if not material.passages:
            continue
        count += 1
        reader = Reader(material)
        operations = [Operation(id="o1", role="", choice="")] if summarize else []
        placing = Placing(interview, space, reader, operations)
        prompt, _ = placing.prompt(space.modules, placing.first_passages(space.modules), {})
        total += asker.estimate(prompt, CellsReply, modules * _CELL_ANSWER)
        if summarize:
            wanted = core_passages(reader)
            prompt, _ = summary_prompt(interview, space.task, reader, wanted, MOST_OPERATIONS)
            total += asker.estimate(prompt, SummaryReply, _SUMMARY_ANSWER)
            total += typical(0, _OPERATIONS + (modules - len(space.modules)) * _MODULE, 0)
    if summarize and count:
        batches = math.ceil(count / BATCH)
        sent = batches * (_MERGE_INSTRUCTIONS + modules * _MODULE) + count * _OPERATIONS
        total += typical(batches, sent, modules * (batches * 2 * _MODULE + count * 5))
    if again := round(_SHARE_LOOKED_AT_AGAIN * min(count, total.calls)):
        total += typical(again, again * _SECOND_LOOK, again * 2 * _CELL_ANSWER)
    return total
