"""Keys that were typed into code must reach neither a model nor a committed file."""

import re
from collections.abc import Iterator

from spacewright.schemas.sources import Passage

_SECRET = re.compile(
    r"""(?:api[-_]?key|secret|password|[_-]token)\w{0,20}["'\]]{0,2}\s?[=:]\s?["']?"""
    r"(?=[\w+/-]{0,200}\d)([\w+/-]{20,200})(?![\w(.\[])"
    r"|\b((?:sk-|hf_|ghp_|AIza)(?=[\w-]{0,200}\d)[\w-]{30,200})",
    re.IGNORECASE,
)


def without_secrets(passages: list[Passage]) -> Iterator[Passage]:
    texts = (text for passage in passages for text in (passage.text, passage.live))
    found = {match[1] or match[2] for text in texts for match in _SECRET.finditer(text)}
    pattern = re.compile("|".join(map(re.escape, sorted(found, key=len, reverse=True))))
    for passage in passages:
        if found:
            text, live = (pattern.sub("[removed]", t) for t in (passage.text, passage.live))
            passage = passage.but(text=text, live=live)
        yield passage
