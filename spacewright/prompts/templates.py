"""Loading and rendering the templates, ours or a user's."""

import re
from pathlib import Path

from jinja2 import DictLoader, StrictUndefined, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from spacewright.errors import SpacewrightError
from spacewright.files import read_text
from spacewright.schemas.base import digest

FOLDER = Path(__file__).parent
SUFFIX = ".jinja"
_LOOKS_LIKE_ID = re.compile(r"\[([pcom]\d+(?:\.\d+)?)\]", re.IGNORECASE)
_LOOKS_LIKE_TAG = re.compile(r"<(?=\s*/?\s*data\b|\|)", re.IGNORECASE)


def line(text: str) -> str:
    """Someone else's text on one line, where it can neither close a fence nor forge an id."""
    return _inert(" ".join(text.split()))


def block(text: str) -> str:
    """The same for code: each line that is not blank, behind a margin."""
    return "\n".join(f"|{_inert(row.rstrip())}" for row in text.splitlines() if row.strip())


def _inert(text: str) -> str:
    # Spaces inside the brackets keep the meaning of code such as `x[c1]`.
    return _LOOKS_LIKE_TAG.sub("&lt;", _LOOKS_LIKE_ID.sub(r"[ \1 ]", text))


class Templates:
    """Our templates, each replaced by the file of the same name in `override`, if there is one."""

    def __init__(self, override: Path | None = None) -> None:
        self._paths = {path.name: path for path in sorted(FOLDER.glob(f"*{SUFFIX}"))}
        theirs = _overrides(override, list(self._paths)) if override else {}
        self._paths |= theirs
        self._texts = {name: read_text(path) for name, path in self._paths.items()}
        self._jinja = ImmutableSandboxedEnvironment(
            loader=DictLoader(self._texts),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._jinja.filters.update(line=line, block=block)
        # A slip in an override should stop the run before anything is paid for.
        for name in theirs:
            try:
                self._jinja.get_template(name)
            except TemplateSyntaxError as error:
                where = f"{theirs[name]}, line {error.lineno}"
                raise SpacewrightError(f"{where}: {error.message}") from None
        self._overridden = list(theirs.values())

    @property
    def versions(self) -> dict[str, str]:
        """A hash of each template, by name."""
        return {name.removesuffix(SUFFIX): digest(text) for name, text in self._texts.items()}

    def render(self, name: str, /, **values: object) -> str:
        try:
            return self._jinja.get_template(name + SUFFIX).render(values).strip()
        except Exception as error:  # A template can fail in any way that an expression can.
            if not self._overridden:
                raise
            files = ", ".join(map(str, self._overridden))
            raise SpacewrightError(
                f"cannot fill in the {name} prompt: {error}. It is given {', '.join(values)}; "
                f"compare {files} with the originals in {FOLDER}"
            ) from None


def _overrides(folder: Path, names: list[str]) -> dict[str, Path]:
    if not folder.is_dir():
        raise SpacewrightError(f"{folder} is not a folder; --prompts takes a folder of templates")
    stems = {name.removesuffix(SUFFIX) for name in names}
    found = {}
    for path in sorted(folder.iterdir()):
        if path.name in names:
            found[path.name] = path
        elif path.name.startswith(".") or path.name.endswith("~"):
            continue
        elif path.suffix.lower() in (SUFFIX, ".j2", ".jinja2") or path.stem.lower() in stems:
            raise SpacewrightError(
                f"{path} replaces no template; name it one of {', '.join(names)}"
            )
    if not found:
        raise SpacewrightError(f"{folder} holds no template; copy those to change from {FOLDER}")
    return found
