"""Code that is not analysed, split as text: other languages, and Python that does not parse."""

import re
from collections.abc import Iterator

from spacewright.papers.code.kinds import OTHER_LANGUAGES
from spacewright.schemas.sources import Passage

_CHUNK_CHARACTERS = 1_500
_STRING = r"""(?P<string>"(?:[^"\\\n]|\\.){0,500}"|'(?:[^'\\\n]|\\.){0,500}')"""
_SLASHES = r"//.*|/\*(?s:.*?)(?:\*/|\Z)"
_HASH = r"(?<![${])#.*"
_COMMENTS = {".lua": r"--.*", ".m": r"%.*", ".r": _HASH, ".jl": _HASH}


def split_as_text(file: str, text: str, kind: str = ".py") -> Iterator[Passage]:
    from langchain_text_splitters import Language, RecursiveCharacterTextSplitter

    language = OTHER_LANGUAGES.get(kind, "python")
    splitter = RecursiveCharacterTextSplitter(
        RecursiveCharacterTextSplitter.get_separators_for_language(Language(language))
        if language
        else None,
        is_separator_regex=True,
        strip_whitespace=False,
        chunk_size=_CHUNK_CHARACTERS,
        chunk_overlap=0,
    )
    comment = _COMMENTS.get(kind, _SLASHES if kind in OTHER_LANGUAGES else _HASH)
    live = re.sub(f"{_STRING}|{comment}", _blank_comment, text)
    start, line = 0, 1
    for chunk in splitter.split_text(text):
        body = chunk.strip("\n")
        found = text.index(body, start)
        first = line + text.count("\n", start, found)
        start, line = found + len(body), first + body.count("\n")
        shown = "\n".join(row.rstrip() for row in live[found:start].split("\n"))
        if shown.strip():
            yield Passage(
                id="",
                kind="code",
                file=file,
                lines=(first, line),
                text=body,
                live=shown,
                part="method",
            )


def _blank_comment(match: re.Match[str]) -> str:
    return match["string"] or re.sub(".", " ", match[0])
