"""Which modules and choices express these summaries?"""

import math
from collections.abc import Sequence

from spacewright.engines.llm.asker import TooLong
from spacewright.engines.llm.questions.grammars import merge_grammar
from spacewright.engines.llm.questions.interview import Interview
from spacewright.engines.llm.questions.proposal import Batch, SpaceReply
from spacewright.schemas.answers import Merge, Summary
from spacewright.schemas.apply import apply
from spacewright.schemas.base import digest
from spacewright.schemas.method import State
from spacewright.schemas.space import Space

# More than this in one request and the answer, which places every operation, grows unreliable.
BATCH = 50


def merge(interview: Interview, space: Space, new: Sequence[Summary]) -> Merge:
    """Batch after batch, each extending the space that the last one left."""
    # In the order of a hash, so that the first batch, which lays out the space, is a fair sample.
    waiting = sorted((s for s in new if s.operations), key=lambda summary: digest(summary.method))
    merged, most = Merge(), BATCH
    while waiting:
        size = math.ceil(len(waiting) / math.ceil(len(waiting) / most))
        try:
            step = _merge_batch(interview, Batch(space, waiting[:size]))
        except TooLong:
            if size == 1:
                raise
            most = size * 2 // 3
            continue
        space, waiting = apply(State(space=space), step.edits).space, waiting[size:]
        merged = Merge(
            edits=merged.edits + step.edits,
            placements=merged.placements | step.placements,
            questions=merged.questions + step.questions,
        )
    return merged


def _merge_batch(interview: Interview, batch: Batch) -> Merge:
    prompt = interview.prompt("merge", **batch.values())
    if interview.spare(prompt, SpaceReply) < 0:
        raise TooLong(
            "the space and one summary do not fit the model's context; "
            "give a larger --context or use another model"
        )

    def check(reply: SpaceReply) -> None:
        apply(State(space=batch.space), batch.read(reply).edits)

    grammar = merge_grammar(SpaceReply, batch.ids, from_nothing=not batch.space.modules)
    return batch.read(interview.asker.ask(prompt.but(grammar=grammar), SpaceReply, check))
