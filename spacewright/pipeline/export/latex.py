"""The coordinates as booktabs tables."""

import re
import unicodedata
from collections.abc import Iterator

from spacewright.pipeline.export.data import table, title
from spacewright.schemas.base import GENERATED
from spacewright.schemas.method import State
from spacewright.schemas.text import one_line

# What fits the text block of the article class at \scriptsize.
PAGE_CHARACTERS = 84
PAGE_ROWS = 50
COLUMN_GAP = 3

_OPENING = r"""% Compile this file alone, or \input it into a document that loads booktabs.
\expandafter\ifx\csname @nodocument\endcsname\relax\else
  \documentclass{article}\usepackage{booktabs}\begin{document}\def\spacewrightend{\end{document}}
\fi"""
_CLOSING = r"\csname spacewrightend\endcsname"
_SPECIALS = {
    **{character: "\\" + character for character in "#$%&_{}"},
    # After \\ or a rule, these would open an option.
    **{character: "{" + character + "}" for character in "[]*"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    '"': r"\texttt{\char34}",
}
# Accents, letters and symbols that LaTeX has without a package, in its default font encoding.
_BUILT_IN = re.compile(
    r"""\{?(\\([`'^"~=.]|[cuvHr](?=\{))\{?([A-Za-z]|\\i)\}?"""
    r"|\\(ss|[oOlLi]|ae|AE|oe|OE|text(e[mn]dash|quote(dbl)?(left|right)|times|degree|mu|pm))"
    r"|\\ensuremath\{\\(alpha|beta|[gG]amma|[dD]elta|(var)?epsilon|zeta|eta|[tT]heta|iota|kappa"
    r"|[lL]ambda|mu|nu|[xX]i|[pP]i|rho|[sS]igma|tau|[uU]psilon|(var)?[pP]hi|chi|[pP]si|[oO]mega"
    r"|ell|infty|leq|geq|pm)\})\}?"
)


def as_latex(state: State) -> str:
    """As many tables as it takes for each to fit a page, with the method column in all."""
    header, *rows = table(state)
    blocks = [f"% {GENERATED}", f"% {one_line(title(state.space))}", _OPENING]
    for columns in _column_groups([header, *rows]):
        for start in range(0, len(rows) or 1, PAGE_ROWS):
            page = [header, *rows[start : start + PAGE_ROWS]]
            lines = [" & ".join(_escaped(row[c]) for c in columns) + r" \\" for row in page]
            blocks += [
                r"\begin{center}\scriptsize",
                r"\begin{tabular}{" + "l" * len(columns) + "}",
                r"\toprule",
                lines[0],
                r"\midrule",
                *lines[1:],
                r"\bottomrule",
                r"\end{tabular}",
                r"\end{center}",
            ]
    return "\n".join([*blocks, _CLOSING]) + "\n"


def _column_groups(rows: list[list[str]]) -> Iterator[list[int]]:
    widths = [max(map(_width, column)) + COLUMN_GAP for column in zip(*rows, strict=True)]
    group = [0]
    for column in range(1, len(widths)):
        if len(group) > 1 and sum(widths[c] for c in (*group, column)) > PAGE_CHARACTERS:
            yield group
            group = [0]
        group.append(column)
    yield group


def _width(text: str) -> int:
    return sum(len("[U+0000]") + 2 if "U+" in _character(c) else 1 for c in text)


def _escaped(text: str) -> str:
    escaped = "".join(map(_character, one_line(unicodedata.normalize("NFC", text))))
    return re.sub(r"([-',])(?=\1)", r"\1{}", escaped)  # doubled, they would join into one sign


def _character(character: str) -> str:
    if character.isascii():
        return _SPECIALS.get(character, character)
    from pylatexenc.latexencode import unicode_to_latex

    macro: str = unicode_to_latex(character, unknown_char_warning=False)
    return macro if _BUILT_IN.fullmatch(macro) else f"{{[U+{ord(character):04X}]}}"
