"""The frame that review and audit share: three panes, the keys, and prompts over them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical
from textual.widgets import Input

from spacewright.errors import SpacewrightError
from spacewright.review.ui.lines import (
    BAD,
    FAINT,
    GOOD,
    KEY,
    NAME,
    Line,
    Lines,
    Part,
    hanging,
    label,
    paragraph,
)
from spacewright.review.ui.prompts import Confirm, Flow, Page, Prompt

WIDE = 140
"""From this many columns the evidence stands beside the item, not under it."""
DIALOG_WIDTH = 100
PROGRESS_WIDTH = 16
_LINE_EDITING = {binding.key: binding.action for binding in Binding.make_bindings(Input.BINDINGS)}


class Key(NamedTuple):
    character: str
    name: str
    help: str
    run: Callable[[], Flow | None] = lambda: None


class Shell(App[None]):
    CSS_PATH = "shell.tcss"
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = None
    ALLOW_SELECT = False
    introduction = ""

    def __init__(self, keys: Sequence[Key]) -> None:
        super().__init__()
        self.theme = "ansi-dark"  # the terminal's own colours, whether it is dark or light
        self.keys = [
            *keys,
            Key("?", "help", "This page.", self._help),
            Key("q", "quit", "Leave. Every decision is saved already.", self.exit),
        ]
        self.top, self.message, self.legend = Lines("top"), Lines("message"), Lines("legend")
        self.panes = self.list, self.detail, self.evidence = (
            Lines("list"),
            Lines("detail"),
            Lines("evidence"),
        )
        self.active = self.detail
        self.prompt: Prompt | None = None
        self._flow: Flow | None = None
        self._head, self._options = Lines("head"), Lines("options")
        self._input = Input(compact=True)
        self._dialog = Vertical(self._input, self._head, self._options, id="dialog")

    def draw(self) -> None:
        """Fill every pane afresh."""
        raise NotImplementedError

    def moved(self, pane: Lines) -> None:
        """The cursor has moved in `pane`."""
        raise NotImplementedError

    def unbound(self, key: str) -> None:
        """A key that is not in `keys`."""

    def compose(self) -> ComposeResult:
        yield self.top
        yield Horizontal(self.list, Container(self.detail, self.evidence, id="item"), id="panes")
        yield self.message
        yield self.legend
        yield self._dialog

    def on_mount(self) -> None:
        self._options.add_class("active")
        self._input.cursor_blink = False
        self._activate(self.detail)
        self._fit()

    def on_resize(self) -> None:
        self.call_next(self._fit)

    def _fit(self) -> None:
        """Sizes are worked out here, not measured, so text is wrapped right at the first paint."""
        columns = self.size.width
        wide, list_width = columns >= WIDE, min(max(columns // 4, 22), 38)
        self.screen.set_class(wide, "wide")
        self.list.styles.width = list_width
        self.text_width = (columns - list_width) // (2 if wide else 1) - 4
        _fill(self.legend, _legend(self.keys, columns - 2))
        self.draw()
        if self.prompt:
            self._draw_prompt(self.prompt, self._options.target)

    def say(self, text: str) -> None:
        _fill(self.message, [Line([(text, FAINT)])])

    def _activate(self, pane: Lines) -> None:
        self.active = pane
        for other in self.panes:
            other.set_class(other is pane, "active")
            other.redraw()

    def on_lines_clicked(self, event: Lines.Clicked) -> None:
        if event.pane in self.panes and not self.prompt:
            self._activate(event.pane)
            self.moved(event.pane)

    async def on_event(self, event: events.Event) -> None:
        # Each key is carried out in full before the next is read. Passed from widget to widget,
        # the letters of a name typed quickly could outrun their prompt and act as commands.
        if not isinstance(event, events.Key | events.Paste):
            await super().on_event(event)
            return
        with self._refusals():
            if isinstance(event, events.Paste):
                self._type(" ".join(event.text.split()))
            elif event.key in ("ctrl+c", "ctrl+q"):
                self.exit()
            elif self.prompt:
                await self._press_in_prompt(self.prompt, event)
            else:
                self._press(event.character if event.is_printable else event.key)

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except SpacewrightError as error:
            refusal = paragraph(f"Not done: {error}", self.size.width - 2, f"bold {BAD}")
            _fill(self.message, refusal[:4])
            if self.prompt:
                self._dialog.border_subtitle = label(str(error))

    def _press(self, key: str | None) -> None:
        turn = {"tab": 1, "right": 1, "shift+tab": -1, "left": -1}.get(key or "")
        bound = next((known for known in self.keys if known.character == key), None)
        if turn:
            self._activate(self.panes[(self.panes.index(self.active) + turn) % len(self.panes)])
        elif self.active.navigate(key or ""):
            self.moved(self.active)
        elif bound:
            self.say("")
            self._flow = bound.run()
            self._advance(None)
        else:
            self.unbound(key or "")

    async def _press_in_prompt(self, prompt: Prompt, event: events.Key) -> None:
        key, typing = event.key, prompt.typed is not None
        if key == "escape" or (not typing and event.character in ("q", "?")):
            self._close()
        elif key == "enter" or (key == "y" and isinstance(prompt, Confirm)):
            if (answer := prompt.answer(self._input.value, self._options.target)) is not None:
                self._advance(answer)
        elif typing and event.is_printable:
            self._type(event.character or "")
        elif typing and key in _LINE_EDITING:
            await self.run_action(_LINE_EDITING[key], self._input)
            self._draw_prompt(prompt)
        elif prompt.press(key):
            self._draw_prompt(prompt, self._options.target)
        else:
            self._options.navigate(key)

    def _type(self, text: str) -> None:
        if self.prompt and self.prompt.typed is not None:
            self._input.replace(text, *self._input.selection)
            self._draw_prompt(self.prompt)

    def _advance(self, answer: Any) -> None:
        prompt = None
        try:
            prompt = self._flow.send(answer) if self._flow else None
        except StopIteration:
            pass
        finally:
            self._open(prompt) if prompt else self._close()

    def _open(self, prompt: Prompt) -> None:
        self.prompt = prompt
        self._dialog.display = True
        self._dialog.border_title = label(prompt.title)
        self._dialog.border_subtitle = label(prompt.hint)
        self._input.display = prompt.typed is not None
        self._input.value = label(prompt.typed or "").plain
        self._input.select_on_focus = False
        self.screen.set_focus(self._input if self._input.display else None, scroll_visible=False)
        self._input.select_all()
        self._draw_prompt(prompt, prompt.start)

    def _draw_prompt(self, prompt: Prompt, target: Any = None) -> None:
        columns, rows = self.size
        width = columns if prompt.full_screen else min(columns, DIALOG_WIDTH)
        head, lines = prompt.head(width - 4), prompt.lines(self._input.value, width - 4)
        needed = len(head) + len(lines) + self._input.display + 2
        height = rows if prompt.full_screen else min(needed, rows - 1)
        top = min(rows // 5, (rows - height) // 2)
        styles = self._dialog.styles
        styles.width, styles.height, styles.offset = width, height, ((columns - width) // 2, top)
        _fill(self._head, head)
        self._options.show(lines, target, rewind=target is None)

    def _close(self) -> None:
        if self.prompt:
            self._dialog.display = False
            self.screen.set_focus(None)
        self.prompt = self._flow = None

    def _help(self) -> Flow:
        def draw(width: int) -> list[Line]:
            lines = [*paragraph(self.introduction, width), Line()]
            for character, name, help, _ in (*_MOVING, *self.keys):
                lines += hanging([(f"{character:<4}", KEY), (f"{name:<11}", NAME)], help, width)
            return lines

        yield Page("Keys", draw)


_MOVING = (
    Key("↑↓", "move", "Within a pane; also j, k, PgUp, PgDn, Home, End and the mouse."),
    Key("←→", "pane", "Between the queue, the item and its evidence; also Tab."),
)


def _fill(bar: Lines, lines: Sequence[Line]) -> None:
    bar.styles.height = len(lines)
    bar.show(lines)


def _legend(keys: Sequence[Key], width: int) -> list[Line]:
    rows: list[list[Part]] = []
    room = 0
    for character, name, _, _ in (*keys, *_MOVING):
        needed = len(character) + 1 + len(name)
        if needed > room:
            rows.append([])
            room = width
        rows[-1] += [(character, KEY), f" {name}" + " " * min(2, room - needed)]
        room -= needed + 2
    return [Line(row) for row in rows]


def progress_line(title: str, done: int, total: int, words: str) -> Line:
    filled = PROGRESS_WIDTH * done // total if total else PROGRESS_WIDTH
    bar = [("━" * filled, GOOD), ("─" * (PROGRESS_WIDTH - filled), FAINT)]
    return Line([*bar, (f" {done}/{total} {words}  ", NAME), (title, FAINT)])
