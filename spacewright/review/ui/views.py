"""How the queue and its items look."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from spacewright.errors import EditError
from spacewright.review.claims import concern
from spacewright.review.editing import preview
from spacewright.review.item import Item
from spacewright.review.session import Review
from spacewright.review.ui.evidence import alternative, cell_lines, grounds, preview_lines, quotes
from spacewright.review.ui.lines import (
    BAD,
    DOUBT,
    FAINT,
    GOOD,
    KEY,
    NAME,
    Line,
    Part,
    hanging,
    paragraph,
)
from spacewright.schemas.method import Method, State
from spacewright.schemas.space import NONE, UNKNOWN, Module
from spacewright.schemas.text import counted

USERS_QUOTED = 12
MARKS = {"open": "○", "correction": "✎", "conflict": "≠", "unplaced": "+", "doubt": "?"}
_STATUS = {"accepted": ("✓ ", GOOD), "rejected": ("✗ ", BAD), "published": ("✓ ", FAINT)}
_HEADINGS = {
    "dispute": "Disputes",
    "failed": "Stale edits",
    "module": "Modules",
    "unplaced": "Fits nowhere",
    "conflict": "Paper ≠ code",
    "doubt": "Doubtful cells",
    "open": "Open cells",
    "identical": "Identical rows",
    "off-task": "Off the task",
    "unreadable": "Unreadable",
}


class Spot(NamedTuple):
    """What the cursor is on: a module, a choice, a cell, or with nothing set the item itself."""

    module: str = ""
    choice: str = ""
    method: str = ""


def heading(kind: str) -> str:
    return _HEADINGS.get(kind) or kind.replace("-", " ").capitalize() + "s"


def queue_lines(review: Review) -> list[Line]:
    queue = review.queue
    waiting = Counter([item.kind for item in queue.open()])
    lines, kind = [], None
    for item in queue.items:
        if item.kind != kind:
            kind = item.kind
            lines.append(Line([(heading(kind), "bold blue"), (f" {waiting[kind] or ''}", FAINT)]))
        mark = _STATUS.get(queue.status(item))
        if not mark and queue.quorum > 1 and not queue.awaits(item, review.reviewer):
            mark = ("… ", GOOD)
        lines.append(Line((mark, (item.title, FAINT)) if mark else ("· ", item.title), item.key))
    return lines


def item_lines(review: Review, item: Item, width: int, unfolded: bool) -> list[Line]:
    queue, module = review.queue, review.state.space.find(item.module)
    lines = []
    if queue.status(item) == "open" or item.kind != "module":
        lines += paragraph(item.why, width, DOUBT)
    names = sorted({decision.reviewer for decision in queue.voters(item)})
    if names and (queue.status(item) != "open" or queue.quorum > 1):
        verdict = "Rejected" if queue.rejecting(item) else "Accepted"
        short = f"; the quorum is {queue.quorum}" * (queue.status(item) == "open")
        lines += paragraph(f"{verdict} by {', '.join(names)}{short}.", width, GOOD)
    if item.kind == "module" and module:
        return lines + _module_lines(review, module, width, unfolded)
    if not item.about_cells:
        first, *rest = paragraph(item.title, width, NAME) or [Line()]
        lines += [first._replace(target=Spot(module.uid if module else "")), *rest]
    for number, side in enumerate(item.sides, 1):
        lines += hanging([(f"{number} ", KEY)], side.words, width)
    if item.accept and item.accept.edits and not queue.voters(item):
        try:
            lines += preview_lines(preview(review.state, item.accept.edits), width)
        except EditError as error:
            lines += paragraph(f"It no longer applies: {error}", width, BAD)
    if module and not item.methods:
        lines += [Line(), *_module_lines(review, module, width, unfolded)]
    else:
        lines += _cell_rows(review, queue.cells(item), width)
    if item.about_cells and module:
        lines += [Line(), *paragraph(f"{module.id}: {module.role}", width, FAINT)]
        for choice in module.choices:
            lines += hanging([f"{choice.id}  "], choice.definition, width, FAINT)
    return lines + paragraph(item.advice, width, FAINT)


def _module_lines(review: Review, module: Module, width: int, unfolded: bool) -> list[Line]:
    state = review.state
    followers = [other.id for other in state.space.modules if module.uid in other.after]
    feeders = ", ".join(state.space.feeders(module)) or "input"
    flow = f"{feeders} → [{module.id}] → {', '.join(followers) or 'output'}"
    first, *rest = paragraph(flow, width, "blue")
    lines = [first._replace(target=Spot(module.uid)), *rest, *paragraph(module.role, width)]
    users: dict[str, list[Method]] = defaultdict(list)
    for name, cell in review.queue.columns[module.uid].cells.items():
        users[cell.choice or "" if cell else ""].append(state.methods[name])
    groups = [(choice.uid, choice.id, choice.definition) for choice in module.choices]
    groups.sort(key=lambda group: (group[1] == NONE, -len(users[group[0]])))
    if users[""]:
        groups.append(("", UNKNOWN, ""))
    room = min(max(map(len, state.methods), default=0), width // 3)
    for uid, name, definition in groups:
        methods = users[uid]
        lead: list[Part] = [(name, NAME if uid else FAINT), (f" {len(methods)}  ", KEY)]
        lines.append(Line([*lead, definition], Spot(module.uid, uid or UNKNOWN)))
        if unfolded:
            lines += [_user_row(method, module, room) for method in methods]
        elif methods:
            names = " ".join(method.id + _mark(method, module).strip() for method in methods)
            lines.append(Line(["  ", (names, FAINT)]))
    return lines


def _mark(method: Method, module: Module) -> str:
    return MARKS.get(concern(method.cells.get(module.uid)) or "", " ")


def _gist(method: Method, module: Module) -> str:
    cell = method.cells.get(module.uid)
    if cell and cell.evidence:
        return " ".join(cell.evidence[0].text[:300].split())
    return cell.status if cell else "open"


def _user_row(method: Method, module: Module, room: int) -> Line:
    parts: list[Part] = [(_mark(method, module), DOUBT), f" {method.id:<{room}}  "]
    return Line([*parts, (_gist(method, module), FAINT)], Spot(module.uid, method=method.id))


def _cell_rows(review: Review, cells: Sequence[tuple[Method, Module]], width: int) -> list[Line]:
    modules, methods = ({pair[side].id for pair in cells} for side in (1, 0))

    def name(method: Method, module: Module) -> str:
        if len(modules) == 1:
            return method.id
        return module.id if len(methods) == 1 else f"{module.id} {method.id}"

    room = min(max((len(name(*pair)) for pair in cells), default=0), width // 2)
    lines = []
    for method, module in cells:
        claim = review.queue.columns[module.uid].claims.get(method.id, "")
        done = review.queue.vouched(claim, review.reviewer)
        other = alternative(method.cell(module), module)
        parts: list[Part] = [
            ("✓", GOOD) if done else (_mark(method, module), DOUBT),
            f" {name(method, module):<{room}}  ",
            (method.cell(module).label(module), NAME),
            (f" or {other}" if other and _mark(method, module) in "?≠" else "", DOUBT),
            ("  " + _gist(method, module), FAINT),
        ]
        lines.append(Line(parts, Spot(module.uid, method=method.id)))
    return lines


def users_of(state: State, module: Module, choice: str) -> list[Method]:
    """Those that use `choice`; with `unknown`, those that have none."""
    placed = (method for method in state.methods.values() if not method.out_of_space)
    return [method for method in placed if (method.cell(module).choice or UNKNOWN) == choice]


def evidence_lines(state: State, item: Item, spot: Spot, width: int) -> tuple[str, list[Line]]:
    """The pane's title and its lines."""
    module = state.space.find(spot.module)
    if module and spot.method:
        method = state.methods[spot.method]
        return f"{method.id} · {module.id}", cell_lines(method, module, width)
    if module and spot.choice:
        choice, users = module.find(spot.choice), users_of(state, module, spot.choice)
        lines = paragraph(choice.definition if choice else "", width)
        for method in users[:USERS_QUOTED]:
            lines += [Line([(method.id, KEY)]), *grounds(method.cell(module), module, width)]
        if rest := users[USERS_QUOTED:]:
            lines += paragraph(f"Enter lists {counted(len(rest), 'more method')}.", width, FAINT)
        return choice.id if choice else UNKNOWN, lines
    if module and not item.evidence:
        define = partial(hanging, width=width, style=FAINT)
        rows = (define([(f"{choice.id}  ", NAME)], choice.definition) for choice in module.choices)
        return "Definitions", [line for row in rows for line in row]
    return "Evidence", quotes(item.evidence, width)
