"""What a flow can put to the reviewer. A flow is a generator: it yields these and gets answers."""

from collections.abc import Callable, Generator, Sequence
from typing import Any

from spacewright.review.ui.lines import FAINT, Line


class Prompt:
    """Shown over the panes until it is answered. Escape ends the whole flow."""

    hint = "esc close"
    typed: str | None = None
    """The text that its input line starts with; None if it has no such line."""
    full_screen = False
    start: Any = None
    """The target that the cursor starts on."""

    def __init__(self, title: str) -> None:
        self.title = title

    def head(self, width: int) -> list[Line]:
        """Lines that do not scroll."""
        return []

    def lines(self, typed: str, width: int) -> Sequence[Line]:
        return []

    def press(self, key: str) -> bool:
        """Whether `key` changed what it shows."""
        return False

    def answer(self, typed: str, target: Any) -> Any:
        """What Enter answers. With None, or a SpacewrightError, the prompt stays."""
        return target or ""


Flow = Generator[Prompt, Any, None]


class Page(Prompt):
    hint = "↑↓ scroll · esc close"

    def __init__(
        self, title: str, draw: Callable[[int], Sequence[Line]], start: Any = None, hint: str = ""
    ) -> None:
        super().__init__(title)
        self._draw, self.start, self.hint = draw, start, hint or self.hint

    def lines(self, typed: str, width: int) -> Sequence[Line]:
        return self._draw(width)


class Confirm(Page):
    hint = "enter apply · esc cancel"


class Ask(Prompt):
    hint = "enter confirm · esc cancel"

    def __init__(self, title: str, typed: str = "", check: Callable[[str], str] = str) -> None:
        super().__init__(title)
        self.typed, self._check = typed, check

    def answer(self, typed: str, target: Any) -> Any:
        return self._check(typed.strip()) if typed.strip() else None


class Pick(Prompt):
    """One of the lines that `options` gives for what has been typed so far."""

    hint = "type to filter · ↑↓ · enter choose · esc cancel"
    typed = ""

    def __init__(
        self, title: str, options: Callable[[str], Sequence[Line]], start: Any = None
    ) -> None:
        super().__init__(title)
        self._options, self.start = options, start

    def lines(self, typed: str, width: int) -> Sequence[Line]:
        return self._options(typed) or [Line([("Nothing matches." if typed else "", FAINT)])]

    def answer(self, typed: str, target: Any) -> Any:
        return target


def pick(title: str, options: Sequence[tuple[Any, str, str]], start: Any = None) -> Pick:
    """Among (answer, name, explanation). The closest match to a typed name comes first."""
    width = max((len(name) for _, name, _ in options), default=0) + 2

    def matching(typed: str) -> list[Line]:
        found = [option for option in options if typed.casefold() in option[1].casefold()]
        found.sort(key=lambda option: len(option[1]) if typed else 0)
        return [Line([name.ljust(width), (text, FAINT)], value) for value, name, text in found]

    return Pick(title, matching, start)
