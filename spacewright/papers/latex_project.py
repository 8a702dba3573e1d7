"""The lines of a LaTeX document, without comments and with its included files in place."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from spacewright.errors import SourceError
from spacewright.papers.formats import MAX_NESTING, read_text

_COMMENT = re.compile(r"(?<!\\)((?:\\\\)*)%.*")
_INCLUDE = re.compile(r"\\(?:input|include|subfile)\b\s*(?:\{([^{}]{1,300})\}|([\w./-]+))")


class SourceLine(NamedTuple):
    text: str
    path: Path
    number: int


def expand(main: Path, name: str, missing: list[str]) -> Iterator[SourceLine]:
    """Each file is included once, and none from outside `main`'s folder. Others go in `missing`."""
    folder = main.parent.resolve()
    seen = {main.resolve()}

    def lines(path: Path, depth: int) -> Iterator[SourceLine]:
        if depth > MAX_NESTING:
            raise SourceError(f"{name} nests \\input over {MAX_NESTING} deep; give its PDF")
        for number, raw in enumerate(read_text(path, path.name if depth else name).split("\n"), 1):
            if raw.lstrip().startswith("%"):
                continue  # Unlike an empty line, it does not end the paragraph.
            text = _COMMENT.sub(r"\1", raw)
            yield SourceLine(_INCLUDE.sub("", text), path, number)
            for found in _INCLUDE.finditer(text):
                target = (found[1] or found[2]).strip()
                child = main.parent / f"{target.removesuffix('.tex')}.tex"
                if not child.is_file() or not child.resolve().is_relative_to(folder):
                    missing.append(target)
                elif child.resolve() not in seen and child.stat().st_size:
                    seen.add(child.resolve())
                    yield from lines(child, depth + 1)

    return lines(main, 0)
