"""The whole space at a glance: the matrix and the data-flow graph."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from spacewright.review.claims import concern
from spacewright.review.ui.lines import DOUBT, FAINT, NAME, Line, Part
from spacewright.review.ui.prompts import Prompt
from spacewright.review.ui.views import MARKS, Spot
from spacewright.schemas.method import Method, State
from spacewright.schemas.space import NONE, OUT_OF_SPACE, UNKNOWN, Module, Space

WIDEST_COLUMN = 18


def _fitted(text: str, width: int) -> str:
    return text.ljust(width) if len(text) <= width else text[: width - 1] + "…"


class Matrix(Prompt):
    hint = "←↑↓→ · enter open the cell · esc · ? doubt ≠ conflict ✎ corrected ○ open"
    full_screen = True

    def __init__(self, state: State, spot: Spot) -> None:
        modules = state.space.modules
        super().__init__(f"{len(state.methods)} methods by {len(modules)} modules")
        self._state, self.start = state, spot.method
        self._column = next((n for n, m in enumerate(modules) if m.uid == spot.module), 0)
        self._first = 0
        self._names = min(max(map(len, ["method", *state.methods])), WIDEST_COLUMN)

    def press(self, key: str) -> bool:
        step = {"right": 1, "l": 1, "left": -1, "h": -1}.get(key, 0)
        self._column = max(0, min(self._column + step, len(self._state.space.modules) - 1))
        return bool(step)

    def answer(self, typed: str, target: Any) -> Any:
        modules = self._state.space.modules
        return Spot(modules[self._column].uid, method=target) if modules and target else None

    def head(self, width: int) -> list[Line]:
        shown = self._shown(width)
        parts = [(" " + _fitted(m.id, _width(m)) + " ", "bold blue") for _, m in shown]
        more = "›" * bool(shown and shown[-1][0] + 1 < len(self._state.space.modules))  # noqa: RUF001
        return [Line([_fitted("‹" * bool(self._first), self._names), *parts, more])]  # noqa: RUF001

    def lines(self, typed: str, width: int) -> Sequence[Line]:
        shown = self._shown(width)
        return [Line(partial(self._row, m, shown), m.id) for m in self._state.methods.values()]

    def _shown(self, width: int) -> list[tuple[int, Module]]:
        """As many columns as fit, the cursor's among them."""
        modules, room = self._state.space.modules, width - self._names - 1

        def fit(first: int, last: int) -> bool:
            return first == last or sum(_width(m) + 2 for m in modules[first : last + 1]) <= room

        self._first = min(self._first, self._column)
        while not fit(self._first, self._column):
            self._first += 1
        return [(n, m) for n, m in enumerate(modules) if n >= self._first and fit(self._first, n)]

    def _row(self, method: Method, shown: list[tuple[int, Module]], selected: bool) -> list[Part]:
        parts: list[Part] = [(_fitted(method.id, self._names), NAME)]
        for number, module in shown:
            text = OUT_OF_SPACE if method.out_of_space else method.cell(module).label(module)
            mark = MARKS.get(concern(method.cells.get(module.uid)) or "")
            style = DOUBT if mark else FAINT if text in (NONE, UNKNOWN) else ""
            here = selected and number == self._column
            parts += [((mark or " ") + _fitted(text, _width(module)), "reverse" if here else style)]
            parts.append(" ")
        return parts


def _width(module: Module) -> int:
    names = [UNKNOWN, module.id, *(choice.id for choice in module.choices)]
    return min(max(map(len, names)), WIDEST_COLUMN)


def graph_lines(space: Space) -> list[Line]:
    """Data flows down. A module's output keeps a lane until the last module that takes it."""
    last_use = {feeder: module.uid for module in space.modules for feeder in module.after}
    lanes: list[str | None] = []
    rows: list[tuple[str, str, Module]] = []
    for module in space.modules:
        feeding = [n for n, uid in enumerate(lanes) if uid in module.after]
        ending = [n for n in feeding if last_use[lanes[n] or ""] == module.uid]
        own = next(iter(ending or [n for n, uid in enumerate(lanes) if not uid]), len(lanes))
        lanes += [None] * (own + 1 - len(lanes))
        left, right = min([own, *feeding]), max([own, *feeding])
        row = ""
        for n, uid in enumerate(lanes):
            joints = "╰┴╯" if n in ending else "├┼┤"
            if n == own or n in feeding:
                row += "●" if n == own else joints[(n > left) + (n == right)]
            else:
                row += "│" if uid else "─" if left < n < right else " "
            row += "─" if left <= n < right else " "
        for n in ending:
            lanes[n] = None
        lanes[own] = module.uid if module.uid in last_use else None
        rows.append((row, "".join("│ " if uid else "  " for uid in lanes), module))
    lines, room = [], 2 * len(lanes) + 1
    for row, below, module in rows:
        feeders = f"  ← {', '.join(space.feeders(module))}" * bool(module.after)
        parts: list[Part] = [(row.ljust(room), "blue"), (module.id, NAME), (feeders, FAINT)]
        lines += [
            Line(parts, Spot(module.uid)),
            Line([(below.ljust(room), "blue"), (module.role, FAINT)]),
        ]
    return lines
