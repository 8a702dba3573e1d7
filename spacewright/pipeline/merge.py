"""The merge stage: growing a space until it covers new summaries, and drawing its edges."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from spacewright.engines.base import Engine
from spacewright.errors import EditError
from spacewright.progress import Progress
from spacewright.schemas.answers import Question, Summary
from spacewright.schemas.apply import apply
from spacewright.schemas.edits import AddChoice, AddModule, Drop, DropMethod, Edit, Link
from spacewright.schemas.method import State
from spacewright.schemas.space import Space

# A new module costs a question about every method. Where the newcomers are fewer than this share
# of the methods already merged, reviewers decide whether it is worth that.
SMALL_ADDITION = 0.5


def merge(
    state: State,
    new: Sequence[Summary],
    earlier: Sequence[Summary],
    engine: Engine,
    progress: Progress,
) -> tuple[State, list[Question]]:
    progress.start("Merging", len(new))
    answer = engine.merge(state.space, new, earlier)
    for note in answer.notes:
        progress.note(note)
    grown = apply(state, answer.edits)
    added = {m.uid for m in grown.space.modules if not state.space.find(m.uid)}
    grown = apply(grown, _data_flow(grown.space, added, new, answer.placements))
    proposals: list[Question] = []
    if added and len(new) < SMALL_ADDITION * len(earlier):
        proposals = list(_as_proposals(grown.space, added, new))
        grown = apply(state, _choices_added(state.space, grown.space))
    questions = [
        question.but(module=module.uid if (module := grown.space.find(question.module)) else None)
        for question in answer.questions
    ]
    asked = {
        name for question in questions if question.kind == "off-task" for name in question.methods
    }
    off_task = [
        Question(
            kind="off-task",
            text=f"{summary.method} may be off the task: {summary.off_task} Accept to drop it.",
            methods=(summary.method,),
            edits=(DropMethod(method=summary.method),),
        )
        for summary in new
        if summary.off_task and summary.method not in asked
    ]
    return grown, [*questions, *proposals, *off_task]


def unused_additions(before: Space, state: State) -> list[Edit]:
    """Edits that drop what a merge added and no method turned out to use."""
    edits: list[Edit] = []
    for module in state.space.modules:
        cells = [method.cell(module) for method in state.methods.values()]
        used = {cell.choice for cell in cells}
        used |= {cell.conflict.choice for cell in cells if cell.conflict}
        used |= {cell.runner_up for cell in cells if cell.also_used}
        old = before.find(module.uid)
        unused = [c for c in module.choices if c.uid not in used and not (old and old.find(c.uid))]
        if old is None and len(unused) == len(module.choices):
            edits.append(Drop(module=module.uid))
        else:
            edits += [Drop(module=module.uid, choice=choice.uid) for choice in unused]
    return edits


def _data_flow(
    space: Space,
    added: set[str],
    summaries: Sequence[Summary],
    placements: Mapping[str, Mapping[str, str]],
) -> list[Link]:
    """Edges for the added modules that have none: what most methods agree on, without cycles."""
    loose = added - {uid for m in space.modules if m.after for uid in (m.uid, *m.after)}
    votes = Counter(
        edge
        for summary in summaries
        for edge in set(_edges_of(summary, placements.get(summary.method, {}), space))
        if loose & set(edge)
    )
    margins = {(a, b): count - votes[b, a] for (a, b), count in votes.items()}
    state, links = State(space=space), []
    for feeder, fed in sorted(margins, key=lambda edge: (-margins[edge], edge)):
        if margins[feeder, fed] >= 0:
            with suppress(EditError):  # a weaker edge that would close a cycle
                link = Link(module=fed, after=feeder)
                state = apply(state, [link])
                links.append(link)
    return [link for link in links if not _has_detour(state.space, link)]


def _edges_of(
    summary: Summary, placed: Mapping[str, str], space: Space
) -> Iterator[tuple[str, str]]:
    feeders = {operation.id: operation.fed_by for operation in summary.operations}
    module_of = {op: found.uid for op, name in placed.items() if (found := space.find(name))}
    for operation, module in module_of.items():
        seen, stack = {operation}, list(feeders.get(operation, ()))
        while stack:
            if (feeder := stack.pop()) in seen:
                continue
            seen.add(feeder)
            if feeder not in module_of:  # data flows on through an operation without a module
                stack += feeders.get(feeder, ())
            elif module_of[feeder] != module:
                yield module_of[feeder], module


def _has_detour(space: Space, link: Link) -> bool:
    """Whether a longer path says the same as `link`."""
    seen: set[str] = set()
    stack = [uid for uid in space.module(link.module).after if uid != link.after]
    while stack:
        if (uid := stack.pop()) not in seen:
            seen.add(uid)
            stack += space.module(uid).after
    return link.after in seen


def _choices_added(before: Space, after: Space) -> Iterator[AddChoice]:
    for module in before.modules:
        for choice in after.module(module.uid).choices:
            yield AddChoice(module=module.uid, choice=choice)


def _as_proposals(space: Space, added: set[str], new: Sequence[Summary]) -> Iterator[Question]:
    methods = tuple(summary.method for summary in new)
    for module in (module for module in space.modules if module.uid in added):
        alone = module.but(after=tuple(uid for uid in module.after if uid not in added))
        links = [
            Link(module=other.uid, after=module.uid)
            for other in space.modules
            if module.uid in other.after and other.uid not in added
        ]
        yield Question(
            kind="new-module",
            text=f"The methods just added suggest a module, {module.id}: {module.role}",
            methods=methods,
            edits=(AddModule(module=alone), *links),
        )
