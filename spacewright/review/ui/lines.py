"""The one widget that every pane is made of: lines of text, some of which can be selected.

Only the lines on screen are drawn, so 1,000 items cost no more than 20. All text passes through
here as text: it is never read as markup, and a terminal never sees its escape codes.
"""

import textwrap
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from spacewright.schemas.text import printable

Part = str | tuple[str, str] | Text
"""Text, perhaps with a style. Styles name the terminal's own colours, which suit its background."""

KEY, NAME, GOOD, BAD, DOUBT, FAINT = "bold cyan", "bold", "green", "red", "magenta", "dim"
WHEEL_ROWS = 3
_TERMINAL = Style(color="default", bgcolor="default")


class Line(NamedTuple):
    parts: Sequence[Part] | Callable[[bool], Sequence[Part]] = ()
    """A function is called when the line is drawn, and shows by itself whether it is selected."""
    target: Any = None
    """What selecting the line means; None if it cannot be selected."""


def paragraph(text: str, width: int, style: str = "", indent: int = 0) -> list[Line]:
    return [Line([" " * indent, (row, style)]) for row in _wrapped(text, width - indent)]


def hanging(lead: Sequence[Part], text: str, width: int, style: str = "") -> list[Line]:
    """`text` after `lead`, wrapped so that it keeps clear of it."""
    indent = len(Text.assemble(*lead))
    first, *rest = _wrapped(text, width - indent) or [""]
    return [Line([*lead, (first, style)]), *(Line([" " * indent, (row, style)]) for row in rest)]


def _wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(" ".join(text.split()), max(width, 10), break_on_hyphens=False)


def plain(text: str) -> str:
    return printable(text).replace("\n", " ").replace("\t", " ")


def label(text: str) -> Content:
    """For a border, which would read a string as markup."""
    return Content(plain(text))


class Lines(Widget):
    """It scrolls by itself: a ScrollView lays the whole screen out again for each new length."""

    class Clicked(Message):
        def __init__(self, pane: "Lines") -> None:
            super().__init__()
            self.pane = pane

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.lines: Sequence[Line] = ()
        self.cursor: int | None = None
        self._frame = ("", "")
        self._top = 0
        self._follow = True
        self._drawn: list[Strip] = []
        self._drawn_for = Size()

    @property
    def target(self) -> Any:
        return None if self.cursor is None else self.lines[self.cursor].target

    @property
    def following(self) -> Any:
        """The target after the cursor's, if there is one."""
        below = self.lines[(self.cursor or 0) + 1 :]
        return next((line.target for line in below if line.target is not None), None)

    def frame(self, title: str, subtitle: str = "") -> None:
        if (title, subtitle) != self._frame:
            self._frame = (title, subtitle)
            self.border_title, self.border_subtitle = label(title), label(subtitle)

    def show(self, lines: Sequence[Line], target: Any = None, *, rewind: bool = True) -> None:
        """With the cursor on `target`, or else on the first line that can take it."""
        selectable = [number for number, line in enumerate(lines) if line.target is not None]
        wanted = [number for number in selectable if lines[number].target == target]
        self.lines, self.cursor = lines, next(iter(wanted or selectable), None)
        self._top, self._follow = 0 if rewind else self._top, bool(wanted)
        self.redraw()

    def move(self, steps: int) -> None:
        """The cursor by `steps` selectable lines; past the last one, scroll the rest into view."""
        way = 1 if steps > 0 else -1
        ahead = range((self.cursor or 0) + way, len(self.lines) if way > 0 else -1, way)
        stops = [number for number in ahead if self.lines[number].target is not None][: abs(steps)]
        if not stops:
            self._scroll(steps)
            return
        self.cursor, self._follow = stops[-1], True
        self.redraw()

    def navigate(self, key: str) -> bool:
        """Whether `key` was one that moves."""
        page, everything = max(self.size.height - 2, 1), len(self.lines) + 1
        steps = {"down": 1, "j": 1, "pagedown": page, "end": everything}
        steps |= {"up": -1, "k": -1, "pageup": -page, "home": -everything}
        if key in steps:
            self.move(steps[key])
        return key in steps

    def _scroll(self, rows: int) -> None:
        self._top, self._follow = self._top + rows, False
        self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self._scroll(WHEEL_ROWS)

    def on_mouse_scroll_up(self) -> None:
        self._scroll(-WHEEL_ROWS)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        number = offset.y + self._top if offset else len(self.lines)
        if number < len(self.lines) and self.lines[number].target is not None:
            self.cursor = number
            self.redraw()
        self.post_message(self.Clicked(self))

    def redraw(self) -> None:
        """Repaint the rows that look different now."""
        before = self._drawn
        self._draw()
        pairs = enumerate(zip_longest(before, self._drawn))
        if changed := [Region(0, y, self.size.width, 1) for y, (old, new) in pairs if old != new]:
            self.refresh(*changed)

    def _draw(self) -> None:
        self._drawn_for = width, height = self.size
        total = len(self.lines)
        if self._follow and self.cursor is not None:
            margin = height // 4
            self._top = min(max(self._top, self.cursor + 1 + margin - height), self.cursor - margin)
        top = self._top = max(min(self._top, total - height), 0)
        thumb = range(0)
        if total > height:
            thumb = range(top * height // total, -(-(top + height) * height // total))
        self._drawn = [self._strip(top + y, width, y in thumb) for y in range(height)]

    def _strip(self, number: int, width: int, thumb: bool) -> Strip:
        parts = self.lines[number].parts if number < len(self.lines) else ()
        selected = number == self.cursor
        text = Text.assemble(*(parts(selected) if callable(parts) else parts), end="")
        text.plain = plain(text.plain)
        text.truncate(max(width - 1, 0), overflow="ellipsis", pad=True)
        if selected and not callable(parts):
            text = Text(text.plain, end="")
            text.stylize("reverse" if self.has_class("active") else "bold underline")
        text.append("▐" if thumb else " ", FAINT if thumb else None)
        return Strip(Segment.apply_style(text.render(self.app.console), _TERMINAL), width)

    def render_line(self, y: int) -> Strip:
        if self._drawn_for != self.size:
            self._draw()
        return self._drawn[y]
