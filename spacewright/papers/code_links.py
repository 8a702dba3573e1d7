"""The repositories that a paper gives as its own code."""

import re
from collections.abc import Iterable, Sequence

MAX_LINKS = 3
# A printed URL may break after any dot, slash or hyphen.
_REPOSITORY = re.compile(
    r"\b(github\. ?com|gitlab\. ?com|bitbucket\. ?org|codeberg\. ?org) ?/ ?"
    r"((?:[\w.]|- ?)+/ ?(?:[\w]|\.(?=\w)|(?<=_) |- ?)+)",
    re.IGNORECASE,
)
_OFFER = re.compile(r"\b(?:code|implementation|software|source|available|released?)", re.IGNORECASE)
_OWN = re.compile(
    r"\b(?:our|is (?:\w+ )?available|are (?:\w+ )?available|we release)", re.IGNORECASE
)


def code_links(opening: Sequence[str], rest: Sequence[str], hyperlinks: Iterable[str]) -> list[str]:
    """Any repository in the `opening` passages; or else those that later ones offer as the
    authors'; or else those behind a hyperlinked word."""
    announced = [_url(found) for text in opening for found in _REPOSITORY.finditer(text)]
    later = [found for text in rest if "/" in text for found in _REPOSITORY.finditer(text)]
    offered = [_url(found) for found in later if _is_offered(found)]
    printed = set(map(_url, later))
    linked = (_url(found) for target in hyperlinks if (found := _REPOSITORY.search(target)))
    unprinted = [url for url in linked if url not in printed]
    return list(dict.fromkeys(announced or offered or unprinted))[:MAX_LINKS]


def _is_offered(found: re.Match[str]) -> bool:
    before = found.string[max(0, found.start() - 120) : found.start()]
    return bool(_OFFER.search(before) and _OWN.search(before))


def _url(found: re.Match[str]) -> str:
    return f"https://{found[1].lower()}/{found[2]}".replace(" ", "").removesuffix(".git")
