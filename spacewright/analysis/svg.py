"""What every drawing shares: the palette, safe labels and the SVG wrapper."""

import re
from html import escape

from spacewright.schemas.base import GENERATED

PALETTE = {
    # Light, then dark.
    "paper": ("#fffffe", "#181b21"),
    "wash": ("#f4f5f7", "#101216"),
    "ink": ("#1b2029", "#e7eaf0"),
    "muted": ("#596273", "#a2abbb"),
    "line": ("#dde1e8", "#333945"),
    "grey": ("#d3d8e0", "#414856"),
    "blue": ("#2461b8", "#74a9f2"),
    "orange": ("#b4530a", "#f0a05a"),
    "green": ("#1b7f5c", "#58c79f"),
    "purple": ("#8348b8", "#c39af0"),
    "ramp-0": ("#143d7a", "#b9d5fb"),
    "ramp-1": ("#2f6cc0", "#74a9f1"),
    "ramp-2": ("#7fabe4", "#3567ad"),
    "ramp-3": ("#b5d0f2", "#294a7c"),
    "ramp-4": ("#dfeafa", "#223350"),
}
COLOURS = {name: light for name, (light, _) in PALETTE.items()}
_THEMED = {light: f"var(--{name}, {light})" for name, light in COLOURS.items()}


def shortened(text: str, length: int) -> str:
    """One line that XML can hold and a chart has room for. It keeps both ends."""
    line = _printable(text)
    if len(line) <= length:
        return line
    return f"{line[: length // 2]}\N{HORIZONTAL ELLIPSIS}{line[-(length - 1) // 2 :]}"


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def finished(body: str, width: float, height: float, reading: str, scale: float = 1) -> str:
    """A whole SVG file that also works inside the page."""

    def themed(style: re.Match[str]) -> str:
        return re.sub("#[0-9a-f]{6}", lambda colour: _THEMED.get(colour[0], colour[0]), style[0])

    body = re.sub(r'<[^<>]* style="[^"]*"', themed, body)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width * scale:.0f}" height="{height * scale:.0f}" '
        f'viewBox="0 0 {width:g} {height:g}" role="img" font-family="system-ui, sans-serif">'
        f"<!-- {GENERATED} --><title>{escape(_printable(reading))}</title>{body}</svg>\n"
    )
