"""The one widget that every pane is made of: lines of text, some of which can be selected.

Only the lines on screen are drawn, so 1,000 items cost no more than 20. All text passes through
here as text: it is never read as markup, and a terminal never sees its escape codes.
"""

import textwrap
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rich.text import Text
from textual import events
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from spacewright.schemas.text import printable

Part = str | tuple[str, str] | Text
"""Text, perhaps with a style. Styles name the terminal's own colours, which suit its background."""

KEY, NAME, GOOD, BAD, DOUBT, FAINT = "bold cyan", "bold", "green", "red", "magenta", "dim"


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


class Lines(ScrollView, can_focus=False):
    class Clicked(Message):
        def __init__(self, pane: "Lines") -> None:
            super().__init__()
            self.pane = pane

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.lines: Sequence[Line] = ()
        self.cursor: int | None = None

    @property
    def target(self) -> Any:
        return None if self.cursor is None else self.lines[self.cursor].target

    def show(self, lines: Sequence[Line], target: Any = None, *, rewind: bool = True) -> None:
        """With the cursor on `target`, or else on the first line that can take it."""
        self.lines = lines
        self.virtual_size = Size(0, len(lines))
        selectable = [number for number, line in enumerate(lines) if line.target is not None]
        wanted = [number for number in selectable if lines[number].target == target]
        if rewind:
            self.scroll_to(y=0, animate=False, immediate=True, force=True)
        self._select(next(iter(wanted or selectable), None), reveal=bool(wanted))

    def move(self, steps: int) -> None:
        """The cursor by `steps` selectable lines; past the last one, scroll the rest into view."""
        way = 1 if steps > 0 else -1
        ahead = range((self.cursor or 0) + way, len(self.lines) if way > 0 else -1, way)
        stops = [number for number in ahead if self.lines[number].target is not None]
        if stops:
            self._select(stops[: abs(steps)][-1])
        if len(stops) < abs(steps):
            self.scroll_to(y=self.scroll_y + steps, animate=False, immediate=True, force=True)

    def navigate(self, key: str) -> bool:
        """Whether `key` was one that moves."""
        page, everything = max(self.size.height - 2, 1), len(self.lines) + 1
        steps = {"down": 1, "j": 1, "pagedown": page, "end": everything}
        steps |= {"up": -1, "k": -1, "pageup": -page, "home": -everything}
        if key in steps:
            self.move(steps[key])
        return key in steps

    def _select(self, number: int | None, reveal: bool = True) -> None:
        self.cursor = number
        if reveal:
            self.reveal()
        self.refresh()

    def reveal(self) -> None:
        if self.cursor is not None and self.size.height:
            around = Region(0, max(self.cursor - 1, 0), 1, min(3, self.size.height))
            self.scroll_to_region(around, animate=False, immediate=True, force=True)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        number = offset.y + self.scroll_offset.y if offset else len(self.lines)
        if number < len(self.lines) and self.lines[number].target is not None:
            self._select(number)
        self.post_message(self.Clicked(self))

    def render_line(self, y: int) -> Strip:
        number, width = y + self.scroll_offset.y, self.scrollable_content_region.width
        if number >= len(self.lines):
            return Strip.blank(width, self.rich_style)
        parts, selected = self.lines[number].parts, number == self.cursor
        text = Text.assemble(*(parts(selected) if callable(parts) else parts), end="")
        text.plain = plain(text.plain)
        text.truncate(width, overflow="ellipsis", pad=True)
        if selected and not callable(parts):
            text = Text(text.plain, end="")
            text.stylize("reverse" if self.has_class("active") else "bold reverse dim")
        return Strip(text.render(self.app.console)).apply_style(self.rich_style)
