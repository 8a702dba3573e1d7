"""How a cell, its quotes and a change look."""

import textwrap
from collections.abc import Sequence
from functools import lru_cache

from spacewright.review.context import Surroundings
from spacewright.review.editing import Preview
from spacewright.review.findings import choice_name
from spacewright.review.ui.lines import BAD, DOUBT, FAINT, GOOD, NAME, Line, hanging, paragraph
from spacewright.schemas.method import Cell, Method
from spacewright.schemas.sources import Evidence
from spacewright.schemas.space import Module
from spacewright.schemas.text import counted, printable

PLACE = "blue"


def cell_lines(method: Method, module: Module, width: int) -> list[Line]:
    cell = method.cell(module)
    if module.uid not in method.cells:
        return paragraph("Open: `spacewright build` fills it, or c sets it.", width)
    known = {"inherited": f"inherited from {cell.base}", "reviewer": "set by a reviewer"}
    how = known.get(cell.status, cell.status)
    if cell.choice and cell.status != "reviewer":
        how += f", {cell.confidence:.0%} sure"
    lines = [Line([(cell.label(module), NAME), ("  " + how, FAINT)])]
    if other := alternative(cell, module):
        role = "the paper says" if cell.conflict else "also used" if cell.also_used else "runner-up"
        lines.append(Line([(f"{role}: {other}", DOUBT), ("  x takes it", FAINT)]))
    return lines + grounds(cell, module, width)


def grounds(cell: Cell, module: Module, width: int) -> list[Line]:
    lines = quotes(cell.evidence, width)
    if cell.conflict:
        lines.append(Line([(f"For {alternative(cell, module)}:", DOUBT)]))
        lines += quotes(cell.conflict.evidence, width)
    if cell.searched:
        lines += hanging([("Searched for: ", FAINT)], ", ".join(cell.searched), width)
    return lines + paragraph(cell.reason, width, FAINT)


def alternative(cell: Cell, module: Module) -> str | None:
    name = cell.conflict.choice if cell.conflict else cell.runner_up
    return name and choice_name(module, name)


def quotes(evidence: Sequence[Evidence], width: int) -> list[Line]:
    return [line for quote in evidence for line in (_place(quote, width), *_text(quote, width))]


def _place(quote: Evidence, width: int) -> Line:
    # The end of a long path, with the lines, says more than its start.
    place = quote.place if len(quote.place) <= width else "…" + quote.place[1 - width :]
    return Line([(place, PLACE), ("  " + quote.section, FAINT)])


@lru_cache(maxsize=256)
def _text(quote: Evidence, width: int, style: str = "", dedent: bool = True) -> list[Line]:
    if quote.kind == "paper":
        return paragraph(quote.text, width, style)
    from rich.syntax import Syntax

    code = printable(quote.text).expandtabs(4)
    code = textwrap.dedent(code) if dedent else code
    lexer = "python" if quote.file.endswith((".py", ".ipynb")) else Syntax.guess_lexer(quote.file)
    rows = Syntax("", lexer, theme="ansi_light").highlight(code).split("\n")
    lines = []
    for number, row in enumerate(rows, quote.lines[0] if quote.lines else 1):
        row.stylize(style)
        gutter = f"{number:>4} "
        for piece in row.divide(range(max(width - 5, 10), len(row), max(width - 5, 10))):
            lines.append(Line([(gutter, FAINT), piece]))
            gutter = " " * len(gutter)
    return lines


def context_lines(found: Sequence[Surroundings], width: int) -> list[Line]:
    lines = []
    for number, around in enumerate(found):
        lines += [*[Line()] * (number > 0), _place(around.quote, width)]
        for passage in (*around.before, around.quote, *around.after):
            quoted = passage is around.quote
            rows = _text(passage, width, NAME if quoted else FAINT, False)
            lines += [row._replace(target=number + 1 if quoted else None) for row in rows]
    return lines


def preview_lines(change: Preview, width: int) -> list[Line]:
    lines = [line for words in change.edits for line in hanging(["• "], words, width, NAME)]
    verb = "changes" if len(change.cells) == 1 else "change"
    lines.append(Line([(f"{counted(len(change.cells), 'cell')} {verb}", FAINT)]))
    several = len({cell.module for cell in change.cells}) > 1
    names = [f"{cell.method} {cell.module}" if several else cell.method for cell in change.cells]
    room = max(map(len, names), default=0) + 2
    return lines + [
        Line([name.ljust(room), (cell.before, BAD), " → ", (cell.after, GOOD)])
        for name, cell in zip(names, change.cells, strict=True)
    ]
