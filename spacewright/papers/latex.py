"""LaTeX as blocks. The source is read, never compiled."""

import logging
import os
import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path, PurePosixPath

from pylatexenc import latex2text, latexwalker
from pylatexenc.macrospec import MacroSpec

from spacewright.errors import SourceError
from spacewright.papers.document import Block, Document
from spacewright.papers.latex_project import expand
from spacewright.papers.text import is_number_row

LONGEST_MACRO = 200
_LEVELS = {"chapter": 1, "section": 1, "subsection": 2, "subsubsection": 3}
_UNREAD = re.compile(
    r"\\begin\{(comment|thebibliography|tikzpicture|filecontents\*?|CCSXML)\}.*?(?:\\end\{\1\}|\Z)"
    r"|\\iffalse\b.*?(?:\\fi\b|\\else\b|\Z)|\\end\{document\}.*",
    re.DOTALL,
)
_DEFINITION = re.compile(
    r"\\(?:(?:re)?newcommand\*?|providecommand|DeclareRobustCommand|def)\s*\{?\\([A-Za-z]+)\}?\s*(?=\{)"
)
_BOUNDARY = re.compile(
    r"\\(?P<command>chapter|(?:sub){0,2}section|caption|title|icmltitle|abstract)\*?\s*"
    r"(?:\[[^\]]{0,300}\]\s*)?(?=\{)"
    r"|\\(?P<mark>appendix\b|begin\{abstract\})|\n[ \t]*\n\s*|(?=\\paragraph\b)"
    r"|\\(?:begin|end)\{(?:figure|table|algorithm|abstract|document)\*?\}(?:\[\w*!?\w*\])?"
)
_TABULAR = re.compile(
    r"\\begin\{tabular\}(?:\[\w\])?\{(?:[^{}\n]|\{[^{}\n]*\})*\}|\\end\{tabular\}"
)
_BRACE = re.compile(r"\\.|[{}]")
# Macros that pylatexenc does not know, or renders as placeholders: arguments, and what is left.
_MACROS = {
    **dict.fromkeys(("cite", "citep", "citet", "citealp", "parencite"), ("*[[{", "")),
    **dict.fromkeys(("ref", "eqref", "cref", "Cref", "autoref", "label"), ("*{", "")),
    **dict.fromkeys(("includegraphics", "author", "affiliation", "address"), ("*[{", "")),
    **dict.fromkeys(("bibliography", "bibliographystyle", "vspace", "thanks"), ("*{", "")),
    "maketitle": ("", ""),
    "paragraph": ("*{", "%(2)s "),
    "url": ("{", "%s"),
    "href": ("{{", "%(2)s (%(1)s)"),
    "texttt": ("{", "%s"),
    "textsf": ("{", "%s"),
    "mbox": ("{", "%s"),
    "multicolumn": ("{{{", "%(3)s"),
    "multirow": ("{{{", "%(3)s"),
    "resizebox": ("{{", ""),
}


def parse_latex(main: Path, name: str) -> Document:
    missing: list[str] = []
    lines = list(expand(main, name, missing))
    source = "\n".join(line.text for line in lines)
    source = _UNREAD.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), source)
    line_ends = list(accumulate(len(line.text) + 1 for line in lines))
    renderer = _Renderer(source, name)
    document = Document(
        [], warnings=[f"{name}: \\input{{{t}}} is not in its folder" for t in missing]
    )
    body = source.find("\\begin{document}")
    for kind, start, end in _stretches(source):
        if start < body and not kind.endswith("title") and kind != "abstract":
            continue
        first = bisect_right(line_ends, start)
        last = bisect_right(line_ends, max(start, start + len(source[start:end].rstrip()) - 1))
        path = lines[first].path
        numbers = [line.number for line in lines[first : last + 1] if line.path == path]
        rendered = renderer.render(source[start:end]).split("\n")
        # Rendering may drop a line, so the last piece is pinned to the last line.
        places = [numbers[min(index, len(numbers) - 1)] for index in range(len(rendered) - 1)]
        pairs = zip(rendered, [*places, numbers[-1]], strict=True)
        pieces = [
            (text, place) for text, place in pairs if text.strip() and not is_number_row(text)
        ]
        included = PurePosixPath(name).parent / Path(os.path.relpath(path, main.parent)).as_posix()
        block = Block(
            pieces, _LEVELS.get(kind, 0), kind == "caption", "" if path == main else str(included)
        )
        if kind in ("abstract", "appendix"):
            document.blocks.append(Block([(kind.title(), numbers[0])], 1))
        if pieces and kind.endswith("title"):
            document.title = block
        elif pieces:
            document.blocks.append(block)
    return document


def _stretches(source: str) -> Iterator[tuple[str, int, int]]:
    """The paragraphs and the arguments of structural commands: their kind, start and end."""
    closers = _closers(source)
    position = 0
    for found in _BOUNDARY.finditer(source):
        if found.start() < position:
            continue
        if text := source[position : found.start()].lstrip():
            yield "text", found.start() - len(text), found.start()
        position = found.end()
        if found["mark"]:
            yield "appendix" if found["mark"] == "appendix" else "abstract", position, position
        elif found["command"] and position in closers:
            yield found["command"], position + 1, closers[position]
            position = closers[position] + 1
    if text := source[position:].lstrip():
        yield "text", len(source) - len(text), len(source)


def _closers(source: str) -> dict[int, int]:
    """Where each opening brace is closed."""
    opened, closers = [], {}
    for brace in _BRACE.finditer(source):
        if brace[0] == "{":
            opened.append(brace.start())
        elif brace[0] == "}" and opened:
            closers[opened.pop()] = brace.start()
    return closers


class _Renderer:
    """LaTeX to text. Formulas stay as typed, and the paper's own names (`\\ours`) are spelt out."""

    def __init__(self, source: str, name: str) -> None:
        logging.getLogger("pylatexenc").setLevel(logging.CRITICAL)
        self._name = name
        closers = _closers(source)
        self._names = {
            found[1]: source[found.end() + 1 : closers[found.end()]].replace("\n", " ")
            for found in _DEFINITION.finditer(source)
            if 0 < closers.get(found.end(), 0) - found.end() < LONGEST_MACRO
        }
        self._syntax = latexwalker.get_default_latex_context_db()
        specs = [MacroSpec(macro, arguments) for macro, (arguments, _) in _MACROS.items()]
        self._syntax.add_context_category("papers", macros=specs, prepend=True)
        texts = latex2text.get_default_latex_context_db()
        forms = [latex2text.MacroTextSpec(macro, text) for macro, (_, text) in _MACROS.items()]
        texts.add_context_category("papers", macros=forms, prepend=True)
        self._converter = latex2text.LatexNodes2Text(
            texts, math_mode="verbatim", strict_latex_spaces=True
        )

    def render(self, latex: str) -> str:
        latex = _TABULAR.sub(" ", latex)
        latex = re.sub(r"\\([A-Za-z]+)", lambda found: self._names.get(found[1], found[0]), latex)
        try:
            return str(self._converter.latex_to_text(latex.rstrip(), latex_context=self._syntax))
        except RecursionError:
            raise SourceError(f"{self._name} nests braces too deeply; give its PDF") from None
        except Exception:
            # pylatexenc raises all kinds on a macro without its arguments. The source is legible.
            return latex
