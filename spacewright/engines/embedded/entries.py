"""The format of a lexicon file. docs/embedded.md describes it for those who write one."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from spacewright.schemas.base import Shape, Stored


def _by_commas(value: object) -> object:
    if isinstance(value, str):
        return [" ".join(part.split()) for part in value.split(",") if part.strip()]
    return value


def _by_lines(value: object) -> object:
    if isinstance(value, str):
        return [line.strip() for line in value.splitlines() if line.strip()]
    return value


def _has_words(phrase: str) -> str:
    for part in phrase.split(" + "):
        if not any(re.search(r"\w", word) and not word.endswith("?") for word in part.split()):
            raise ValueError(f"{phrase!r} needs a word that is not optional on each side of a +")
    return phrase


Name = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
Key = Annotated[str, StringConstraints(pattern=r"^([a-z0-9-]+/)?[a-z0-9]+(-[a-z0-9]+)*$")]
References = Annotated[tuple[str, ...], BeforeValidator(_by_commas)]
Phrases = Annotated[
    tuple[Annotated[str, AfterValidator(_has_words)], ...], BeforeValidator(_by_commas)
]
Signatures = Annotated[tuple[str, ...], BeforeValidator(_by_lines)]


class TechniqueEntry(Shape):
    definition: str = Field(default="", alias="is")
    """Left out only to add names or signatures to a technique defined elsewhere."""
    like: str = ""
    """A technique of another role, whose definition, phrases and signatures this one shares."""
    names: Phrases = ()
    hints: Phrases = ()
    labels: Phrases = ()
    """What a space might call it, in words too common to count in a paper."""
    code: Signatures = ()
    code_hints: Signatures = ()
    steps: Signatures = ()
    kind_of: str = ""
    beats: References = ()
    implies: References = ()


class RoleEntry(Shape):
    definition: str = Field(default="", alias="is")
    """Left out in an entry that extends another field's role."""
    cues: Phrases = ()
    heads: Phrases = ()
    code_cues: Signatures = ()
    after: References = ()
    default: str = ""
    several: bool = False
    rank: Literal["core", "usual", "detail", "hidden"] | None = None
    techniques: dict[Name, TechniqueEntry] = {}


class FieldFile(Stored):
    field: Name
    cues: Phrases = ()
    code_cues: Signatures = ()
    roles: dict[Key, RoleEntry] = {}

    def signatures(self) -> Iterator[str]:
        yield from self.code_cues
        for role in self.roles.values():
            yield from role.code_cues
            for technique in role.techniques.values():
                yield from (*technique.code, *technique.code_hints, *technique.steps)
