"""What a heading says about the text below it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacewright.schemas.sources import Part

CAPTION = re.compile(
    r"(?:(?:Supplementary|Extended Data) )?(?i:fig(?:ure|\.)|table|algorithm|listing) ?"
    r"(?:[A-Z]\.?)?[\dIVX]+(?:\.\d+)?(?: ?[:|]|\.(?!\d)|\s*$| [A-Z])"
)
_NUMBERED = re.compile(
    r"(?i:(?:appendix|section|chapter) +)?"
    r"(?P<number>(?:S?\d{1,2}|[IVX]{1,4}|[A-Z])(?:\.\d{1,2}){0,3})(?:[.:]| \||) +(?P<name>\S.*)"
)


def _pattern(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})", re.IGNORECASE)


_REFERENCES = (
    r"references?(?: and notes| cited)?|bibliography|(?:literature|works) cited|reference list"
)
_BACK_MATTER = (
    r"acknowledge?ments?(?: and .*)?|(?:table of )?contents|(?:\w+ )?(?:paper )?checklist|funding"
    r"|(?:credit )?author(?:s'?|ship)? (?:contributions?|information)(?: statement)?"
    r"|(?:declarations? of )?(?:competing|conflicts? of) interests?|acm reference format"
    r"|ccs concepts"
)
_APPENDIX = r"appendi(?:x|ces)|supplement(?:a(?:ry|l) (?:materials?|information|methods))?"
_STANDARD = (
    r"abstract|introduction|background|(?:related|previous|prior) works?|preliminaries"
    r"|(?:materials? and |online )?methods?|methodology|experiments?|experimental \w+|evaluation"
    r"|results(?: and discussions?)?|discussion|conclusions?(?: and future works?)?"
)
REFERENCES = re.compile(_REFERENCES, re.IGNORECASE)
_UNWANTED = re.compile(f"{_REFERENCES}|{_BACK_MATTER}", re.IGNORECASE)
_USUAL = re.compile(f"{_REFERENCES}|{_BACK_MATTER}|{_APPENDIX}|{_STANDARD}", re.IGNORECASE)
OPENS_APPENDIX = _pattern(rf"(?:{_APPENDIX})\b")

# The first pattern that a heading holds decides.
_PARTS: dict[Part, re.Pattern[str]] = {
    "abstract": _pattern("abstract$"),
    "introduction": _pattern("introduction"),
    "related": _pattern(
        r"(?:related|previous|prior|existing|earlier) (?:\w+ )?(?:work|research|art|stud|method"
        r"|model|approach|literature)|literature|background(?:$|:| and| on| &)|^baselines?$"
        r"|preliminar(?:ies|y$)|(?:baseline|compared|competing) (?:model|method|baseline)"
        r"|state.of.the.art(?: methods)?$"
    ),
    "ablation": _pattern("ablat|sensitivity|(?:effects?|impacts?|influence) of"),
    "setup": _pattern(
        r"set-? ?ups?\b|settings?$|implementation|hyper-?parameter|configuration|reproducib"
        r"|(?:experiment|training|model)\w* (?:detail|design|procedure|protocol|setting|method)"
        r"|^training$|^data$|^(?!.*results).*\bdata ?sets?\b"
        r"|details? (?:on|of|about) .*experiment"
    ),
    "results": _pattern(
        r"experiment|(?<!theoretical )results?\b|evaluations?$|^evaluat|empirical|benchmarks?$"
        r"|case stud|showcase|visuali[sz]ation|^simulations?\b|^performance"
    ),
    "conclusion": _pattern(
        "conclu|discussion|future|limitations?$|outlook|^summary|broader impact|impact statement"
    ),
    "method": _pattern(
        r"method|approach|architecture|proposed|our\b|framework|^algorithm|^(?:the )?model$"
    ),
}
# Some journals print the methods after the references.
_LATE_METHODS = _pattern("(?:online |materials and )?methods")
_OWN_WORK = _pattern(r"proposed|our\b")
# What a subsection's heading may change its parent's part into.
_REFINEMENTS: dict[Part, tuple[Part, ...]] = {
    "introduction": ("related",),
    "related": (),
    "method": ("related", "setup", "ablation"),
    "setup": ("related", "ablation", "results"),
    "results": ("related", "setup", "ablation"),
    "ablation": ("setup",),
    "conclusion": ("related", "ablation"),
}


def split_number(heading: str) -> tuple[str, str]:
    """`("3.1", "Encoder")` for `3.1. Encoder`; the number is empty if there is none."""
    found = _NUMBERED.fullmatch(heading)
    return (found["number"], found["name"]) if found else ("", heading)


def is_usual(heading: str) -> bool:
    """Whether papers of any field have a section of this name."""
    return bool(_USUAL.fullmatch(_name(heading)))


def _name(heading: str) -> str:
    return split_number(heading)[1].strip(" .:")


@dataclass(frozen=True)
class Section:
    heading: str = ""
    level: int = 0
    part: Part = "abstract"
    appendix: bool = False
    wanted: bool = True

    @property
    def is_references(self) -> bool:
        return bool(REFERENCES.fullmatch(_name(self.heading)))

    @property
    def is_checklist(self) -> bool:
        return self.heading.lower().endswith("checklist")


class Outline:
    """Follows a paper's headings in order."""

    def __init__(self) -> None:
        self._open: list[Section] = []
        self._seen: set[Part] = set()
        self._appendix = False

    def enter(self, heading: str, level: int) -> Section:
        name = _name(heading)
        while self._open and not _contains(self._open[-1], heading, level):
            self._open.pop()
        if self._open and not self._open[-1].wanted:
            return self._open[-1]
        begun = bool(self._seen - {"abstract"})
        if begun and (
            REFERENCES.fullmatch(name)
            or OPENS_APPENDIX.match(name)
            or OPENS_APPENDIX.match(heading)
        ):
            self._appendix = True
        elif not self._open and _LATE_METHODS.fullmatch(heading):
            self._appendix = False
        wanted = not _UNWANTED.fullmatch(name)
        part = self._part(name) if wanted else "other"
        if wanted:
            self._seen.add(part)
        self._open.append(Section(heading, level, part, self._appendix, wanted))
        return self._open[-1]

    def _part(self, name: str) -> Part:
        named = next((part for part, words in _PARTS.items() if words.search(name)), None)
        if self._open and (parent := self._open[-1].part) in _REFINEMENTS:
            if parent in ("introduction", "related") and _OWN_WORK.search(name):
                return "method"
            if parent == "method" and named == "ablation" and "ablat" not in name.lower():
                return parent
            return named if named and named in _REFINEMENTS[parent] else parent
        if self._appendix:
            return named or "other"
        if name.lower() == "background" and not self._seen - {"abstract"}:
            return "introduction"
        if named:
            return named
        if "conclusion" in self._seen:
            return "other"
        return "results" if "results" in self._seen else "method"


def _contains(section: Section, heading: str, level: int) -> bool:
    """Numbers are asked too: 3.1 is no part of 2, even if the heading of 3 was missed."""
    if not section.wanted:
        return level > section.level and section.is_checklist
    outer, inner = split_number(section.heading)[0], split_number(heading)[0]
    unrelated = outer and "." in inner and outer.split(".")[0] != inner.split(".")[0]
    return level > section.level and not unrelated and section.part != "abstract"
