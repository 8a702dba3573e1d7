"""The repositories that a paper gives as its own code."""

import re
from collections.abc import Iterable, Sequence

from spacewright.schemas.sources import Passage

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


def code_links(passages: Sequence[Passage], targets: Iterable[str]) -> tuple[str, ...]:
    """`targets` are hyperlinks, which spell a URL out where print may have broken it."""
    linked = [_url(found) for target in targets if (found := _REPOSITORY.search(target))]
    spelling = {_key(url): url for url in linked}
    announced, offered, printed = [], [], set()
    for passage in passages:
        for found in _REPOSITORY.finditer(passage.text):
            key = _key(_url(found))
            url = spelling.get(key) or next(
                (u for k, u in spelling.items() if k.startswith(key)), _url(found)
            )
            printed.add(url)
            before = passage.text[max(0, found.start() - 120) : found.start()]
            if passage.part == "abstract" or passage.page == 1:
                announced.append(url)
            elif _OFFER.search(before) and _OWN.search(before):
                offered.append(url)
    unprinted = [url for url in linked if url not in printed]
    return tuple(dict.fromkeys(announced or offered or unprinted))[:MAX_LINKS]


def _url(found: re.Match[str]) -> str:
    return f"https://{found[1].lower()}/{found[2]}".replace(" ", "").removesuffix(".git")


def _key(url: str) -> str:
    return re.sub(r"[-_]", "", url.lower())
