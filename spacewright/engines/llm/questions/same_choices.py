"""Which of these new choices mean the same?"""

from collections.abc import Sequence
from functools import partial

from spacewright.engines.llm.questions.interview import Interview, Reply, reject
from spacewright.schemas.space import Choice, Module

BATCH = 40


class Group(Reply):
    ids: list[str]


class GroupsReply(Reply):
    groups: list[Group]


def same_choices(
    interview: Interview, module: Module, known: Sequence[Choice], new: Sequence[Choice]
) -> dict[str, str]:
    same: dict[str, str] = {}
    for start in range(0, len(new), BATCH):
        batch = new[start : start + BATCH]
        order = [choice.id for choice in (*known, *batch)]
        prompt = interview.prompt("same_choices", module=module, known=known, new=batch)
        listed = {*order, *(choice.id for choice in module.choices)}
        for group in interview.asker.ask(prompt, GroupsReply, partial(_check, listed)).groups:
            # A reader who had the source judged these to differ from the module's own choices.
            names = [name for name in order if name in group.ids]
            same |= {c.id: names[0] for c in batch if c.id in names[1:]}
        known = [*known, *(choice for choice in batch if choice.id not in same)]
    return same


def _check(listed: set[str], reply: GroupsReply) -> None:
    names = [name for group in reply.groups for name in dict.fromkeys(group.ids)]
    reject(
        [f"{name} is not listed" for name in names if name not in listed]
        + [f"{name} is in two groups" for name in sorted(listed) if names.count(name) > 1]
    )
