"""Spaces, methods and evidence as plain text that fits the terminal."""

import shutil
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len, set_cell_size

from spacewright.schemas.method import Cell, Method, State
from spacewright.schemas.sources import Evidence
from spacewright.schemas.space import UNKNOWN, Module, Space
from spacewright.schemas.text import counted

Lines = Iterator[str]
WIDEST_PROSE = 100
WIDEST_NAME = 32
GAP = "  "


def wrapped(text: str, indent: int = 0, hang: int = 0) -> Lines:
    width = min(shutil.get_terminal_size().columns, WIDEST_PROSE)
    yield from textwrap.wrap(
        text,
        max(width, indent + hang + 20),
        initial_indent=" " * indent,
        subsequent_indent=" " * (indent + hang),
        break_on_hyphens=False,
    )


def space_view(state: State) -> Lines:
    """Each module in the order of the data flow, with how many methods make each choice."""
    space = state.space
    version = f"Version {space.version}: " if space.version else ""
    sizes = f"{counted(len(space.modules), 'module')}, {counted(len(state.methods), 'method')}"
    yield from wrapped(f"{version}{sizes}. {space.task}")
    for module in space.modules:
        uses = Counter(method.cell(module).choice for method in state.methods.values())
        choices = sorted(module.choices, key=lambda choice: -uses[choice.uid])
        # A no-break space keeps each count on the line of its choice.
        listed = [f"{c.id}\xa0({uses[c.uid]})" if state.methods else c.id for c in choices]
        yield ""
        yield from _heading(space, module)
        yield from (line.replace("\xa0", " ") for line in wrapped(" | ".join(listed), 4))


def matrix_view(space: Space, methods: Iterable[Method]) -> Lines:
    """The method-by-module table, in as many panels as the terminal's width needs."""
    rows = [(m.id, *m.coordinate(space).values()) for m in methods]
    rows = [tuple("?" if text == UNKNOWN else text for text in row) for row in rows]
    yield from table_view(("method", *(module.id for module in space.modules)), rows)


def table_view(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Lines:
    """Columns that do not fit move to another panel, which repeats the first."""
    room = shutil.get_terminal_size().columns
    widths = [max(map(cell_len, column)) for column in zip(header, *rows, strict=True)]
    widths[0] = min(widths[0], max(WIDEST_NAME, room - sum(widths[1:]) - len(GAP) * len(widths)))
    panels, used = [[0]], widths[0]
    for column in range(1, len(header)):
        widths[column] = min(widths[column], max(room - widths[0] - len(GAP), 8))
        if used + len(GAP) + widths[column] > room and len(panels[-1]) > 1:
            panels.append([0])
            used = widths[0]
        panels[-1].append(column)
        used += len(GAP) + widths[column]
    for panel in panels:
        yield ""
        for row in (header, ["-" * width for width in widths], *rows):
            yield GAP.join(_fitted(row[column], widths[column]) for column in panel).rstrip()


def module_view(state: State, module: Module) -> Lines:
    yield from _heading(state.space, module)
    for choice in module.choices:
        users = [m.id for m in state.methods.values() if m.cell(module).choice == choice.uid]
        yield ""
        yield from wrapped(f"{choice.id}: {choice.definition}", 2, 2)
        yield from wrapped(f"Used by {', '.join(users)}" if users else "", 4)
    if unknown := [m.id for m in state.methods.values() if m.cell(module).status == "unknown"]:
        yield ""
        yield from wrapped(f"{UNKNOWN}: {', '.join(unknown)}", 2, 2)


def method_view(space: Space, method: Method) -> Lines:
    named = f" ({method.name})" if method.name and method.name != method.id else ""
    yield f"{method.id}{named}"
    for label in ("paper", "code", "variant", "score", "year"):
        if (value := getattr(method, label)) not in (None, ""):
            yield f"  {label}: {value}"
    if method.out_of_space:
        yield from wrapped(f"Out of space: {method.out_of_space}", 2, 2)
        return
    for module in space.modules:
        yield ""
        yield from cell_view(module, method.cell(module), brief=True)


def cell_view(module: Module, cell: Cell, *, brief: bool = False) -> Lines:
    how = {
        "stated": "stated",
        "inherited": f"inherited from {cell.base}",
        "absent": "searched for, not used",
        "unknown": "no answer",
        "reviewer": "set by a reviewer",
    }[cell.status]
    if cell.status not in ("unknown", "reviewer"):
        how += f", confidence {cell.confidence:.2f}"
    yield from wrapped(f"{module.id}: {cell.label(module)} ({how})", 0, 2)
    choice = cell.new or module.find(cell.choice)
    if choice and (cell.new or not brief):
        yield from wrapped(choice.definition, 2)
    if not brief:
        yield from wrapped(f"Why: {cell.reason}" if cell.reason else "", 2, 2)
        yield from wrapped(
            f"Searched for: {', '.join(cell.searched)}" if cell.searched else "", 2, 2
        )
        if runner_up := module.find(cell.runner_up):
            yield f"  {'Also uses' if cell.also_used else 'Runner-up'}: {runner_up.id}"
    for evidence in cell.evidence[: 1 if brief else None]:
        yield from _quoted(evidence, brief=brief)
    if cell.conflict:
        by_paper = module.find(cell.conflict.choice)
        yield f"  The paper says {by_paper.id if by_paper else cell.conflict.choice}."
        for evidence in () if brief else cell.conflict.evidence:
            yield from _quoted(evidence, brief=False)


def _heading(space: Space, module: Module) -> Lines:
    feeders = ", ".join(space.feeders(module))
    yield from wrapped(f"{module.id}  <- {feeders}" if feeders else module.id, 0, 4)
    yield from wrapped(module.role, 2)


def _quoted(evidence: Evidence, *, brief: bool) -> Lines:
    yield from wrapped(
        evidence.place + (f" ({evidence.section})" if evidence.section else ""), 2, 2
    )
    if evidence.kind == "code":
        lines = textwrap.dedent(evidence.text).splitlines()
    else:
        lines = [line[6:] for line in wrapped(evidence.text, 6)]
    if brief and len(lines) > 4:
        lines = [*lines[:3], "..."]
    yield from (f"    | {line}" for line in lines)


def _fitted(text: str, width: int) -> str:
    text = " ".join(text.split())
    if cell_len(text) > width:  # ids of one run differ at their ends
        text = f"{text[: width // 3]}~{text[width // 3 + 1 - width :]}"
    return set_cell_size(text, width)
