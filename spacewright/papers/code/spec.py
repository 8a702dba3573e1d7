"""What users type in the `code` column: a path, a git URL or a release on a package index."""

import re
from dataclasses import dataclass
from typing import Literal
from urllib.parse import unquote

from spacewright.errors import SourceError

_HOSTS = r"(?:github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)"
_WEB_PAGE = re.compile(
    rf"(?:https?://)?(?:www\.)?(?P<repository>{_HOSTS}/[^/@#?]+/[^/@#?]+?)(?:\.git)?"
    r"(?:(?:/-)?/(?:tree|blob|commit|releases/tag)/(?P<rev>[^/#?]+)(?P<path>/[^#?]*)?(?:#.*)?)?"
    r"/?(?:\?.*|#readme)?",
    re.IGNORECASE,
)
_REMOTE = re.compile(r"[a-z][a-z0-9+]+(://|::)|\w[\w.-]*@\w[\w.-]*:", re.IGNORECASE)
_GIT = re.compile(
    r"(?P<url>(?:(?:https?|ssh|git)://(?:\w[^/@\s]*@)?\w[\w.:-]*/|file://|\w[\w.-]*@\w[\w.-]*:(?!-))"
    r"[^@\x00-\x1f]+?)(?:@(?P<rev>\w[\w./+-]*))?"
)
_RELEASE = re.compile(r"pypi:(?P<name>[A-Za-z0-9][\w.-]*)(?:==(?P<version>\d[\w.!+]*))?")


@dataclass(frozen=True)
class Spec:
    kind: Literal["path", "git", "pypi"]
    place: str
    """The path, the URL or the package's name."""
    version: str = ""
    inside: str = ""
    """The file or folder within it that holds the method."""


def normalize_code_spec(text: str) -> str:
    """One spelling for each source, whether it was typed or pasted from a browser."""
    text = text.strip()
    if text.lower().startswith("pypi:"):
        release, mark, inside = text[5:].partition("#")
        return "pypi:" + "".join(release.split()) + mark + inside.strip().replace("\\", "/")
    text = re.sub(r"^(git\+)+(?=\w+://)", "", text)
    if page := _WEB_PAGE.fullmatch(text):
        inside = unquote(page["path"] or "").strip("/")
        rev = f"@{page['rev']}" if page["rev"] else ""
        return f"https://{page['repository']}{rev}" + (f"#{inside}" if inside else "")
    if re.match(rf"{_HOSTS}/", text):
        return f"https://{text}"
    return text if _REMOTE.match(text) else text.replace("\\", "/")


def parse_spec(text: str) -> Spec:
    text = normalize_code_spec(text)
    place, _, inside = text.partition("#")
    inside = inside.removeprefix("./").strip("/")
    if text.startswith("pypi:"):
        if not (release := _RELEASE.fullmatch(place)) or not release["version"]:
            raise SourceError(f"{text} names no exact release; write pypi:NAME==VERSION#PATH")
        return Spec("pypi", release["name"], release["version"], inside)
    if _REMOTE.match(text):
        if not (git := _GIT.fullmatch(place)):
            raise SourceError(
                f"{without_password(text)} is not a git URL that can be read; "
                "write https://HOST/OWNER/NAME@REV#SUBPATH (or ssh, git or file)"
            )
        return Spec("git", git["url"], git["rev"] or "", inside)
    if place.lower().endswith((".whl", ".zip")):
        return Spec("path", place, inside=inside)
    return Spec("path", text)


def without_password(text: str) -> str:
    return re.sub(r"(?<=://)[^/@\s]+@", "", text)
