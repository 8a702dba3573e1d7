"""Code as signatures read it: each call on one line, however it was wrapped."""

import re
from collections.abc import Iterator

MAX_LINE = 400

# Importing a thing, testing for it or talking about it is not using it.
_NO_USE = re.compile(
    r"\s*((from [\w.]+ )?import |print\(|raise |assert |(logger|logging|warnings)\.|"
    r"(el)?if (not )?isinstance\()"
)
# Nor is scaling the initial weights for it.
_GAIN = re.compile(r"""\bnonlinearity ?= ?['"]\w+['"]|calculate_gain\([^()]*\)""")
_INITIALISING = re.compile(r"kaiming_|calculate_gain\(")
_IDENTITY = re.compile(r"\b(\w+) = [\w.]*\bIdentity\b(?!\()")
_TOKEN = re.compile(r""""[^"]*"|'[^']*'|[()\[\]{}#]""")
_CALL = re.compile(r"\s*[\w.]+\(")
_HEADER = re.compile(r"\s*(async )?def ")

Piece = tuple[int, str]
"""Some text, after the number of the line that it comes from."""


def unwrapped(code: str) -> Iterator[Piece]:
    """The pieces of `code` in their new order. Notes on settings move to the end of their call."""
    for statement in _statements(code):
        opening = statement[0][1]
        if _NO_USE.match(opening):
            yield statement[0][0], "\n"
            continue
        initialises = any(_INITIALISING.search(text) for _, text, _ in statement)
        notes: list[Piece] = []
        length = 0
        for at, (number, text, note) in enumerate(statement):
            text = _GAIN.sub("", text) if initialises else text
            following = statement[at + 1][1] if at + 1 < len(statement) else None
            yield number, text.lstrip() if length else text
            notes += [(number, f"  {note}")] if note else []
            length += len(text.strip()) + len(note) + 1
            if following is None or length > MAX_LINE or _parts(opening, text, following):
                yield from notes
                yield number, "\n"
                notes, length = [], 0
            elif not text.endswith(("(", "[")) and not following.lstrip().startswith((")", "]")):
                yield number, " "


def _parts(opening: str, line: str, following: str) -> bool:
    """Parameters keep a line each, and so do the layers in a list of layers."""
    return bool(_HEADER.match(opening) or (line.endswith(",") and _CALL.match(following)))


def _statements(code: str) -> Iterator[list[tuple[int, str, str]]]:
    """The lines of each statement, as their number, their code and their note."""
    statement: list[tuple[int, str, str]] = []
    depth = 0
    for number, whole in enumerate(code.split("\n")):
        line = whole[:MAX_LINE]
        for name in _IDENTITY.findall(line):  # a layer that is switched off keeps its name
            line = re.sub(rf"\b{name}\b", "identity", line)
        end = len(line)
        for token in _TOKEN.finditer(line):
            if token[0] == "#":
                end = token.start()
                break
            depth += (token[0] in "([{") - (token[0] in ")]}")
        if line.strip() or not statement:
            statement.append((number, line[:end].rstrip(), line[end:]))
        if depth <= 0:
            yield statement
            statement, depth = [], 0
    if statement:
        yield statement
