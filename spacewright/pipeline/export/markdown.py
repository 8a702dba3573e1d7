"""The exports for a README or a wiki: Markdown and Mermaid."""

import re
from collections.abc import Iterator, Sequence

from spacewright.pipeline.export.data import table, title
from spacewright.schemas.base import GENERATED
from spacewright.schemas.method import Method, State
from spacewright.schemas.space import Space
from spacewright.schemas.text import one_line

_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$#@]|^[-+=]|:(?=//)|(?<=www)\.")
_LIST_NUMBER = re.compile(r"^(\d+)(?=[.)]( |$))")


def escaped(text: str) -> str:
    """`text` as one line in which Markdown finds no markup, link or table border."""
    return _LIST_NUMBER.sub(r"\1\\", _MARKUP.sub(r"\\\g<0>", one_line(text)))


def markdown_table(rows: Sequence[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(map(escaped, row))} |" for row in rows]
    return "\n".join([lines[0], "|" + " --- |" * len(rows[0]), *lines[1:]])


def as_markdown(state: State) -> str:
    space = state.space
    blocks = [f"<!-- {GENERATED} -->", f"# {escaped(title(space))}", escaped(space.task)]
    blocks.append("## Modules")
    for module in space.modules:
        feeders = ", ".join(space.feeders(module))
        blocks += [
            f"### {escaped(module.id)}",
            escaped(module.role),
            feeders and f"Comes after {escaped(feeders)}.",
            markdown_table(
                [("choice", "definition"), *((c.id, c.definition) for c in module.choices)]
            ),
        ]
    if state.methods:
        blocks += ["## Methods", markdown_table(table(state)), "## Evidence"]
    for method in state.methods.values():
        blocks += [f"### {escaped(method.id)}", "\n".join(_evidence(method, space))]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _evidence(method: Method, space: Space) -> Iterator[str]:
    if method.out_of_space:
        yield f"Out of space: {escaped(method.out_of_space)}"
        return
    for module in space.modules:
        cell = method.cell(module)
        how = f"inherited from {cell.base}" if cell.status == "inherited" else cell.status
        answer = cell.label(module) + ("" if how == "unknown" else f" ({how})")
        yield "- " + escaped(f"{module.id}: {answer}")
        for quote in cell.evidence:
            yield "  - " + escaped(f'"{quote.text.strip()}" ({quote.place})')


def as_mermaid(state: State) -> str:
    # Nodes are numbered, as an id could be one of Mermaid's keywords.
    nodes = {module.uid: f"m{index}" for index, module in enumerate(state.space.modules, 1)}
    lines = ["flowchart TD", f"  %% {GENERATED}"]
    for module in state.space.modules:
        choices = ", ".join(_label(choice.id) for choice in module.choices)
        lines.append(f'  {nodes[module.uid]}["<b>{_label(module.id)}</b><br/>{choices}"]')
    for module in state.space.modules:
        lines += [f"  {nodes[feeder]} --> {nodes[module.uid]}" for feeder in module.after]
    return "\n".join(lines) + "\n"


def _label(text: str) -> str:
    return re.sub(r"[^\w -]|_", lambda match: f"#{ord(match[0])};", text)
