"""From a `code` entry to its hash or its passages."""

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from spacewright.errors import SourceError
from spacewright.papers.code.kinds import ARCHIVE, suffix
from spacewright.papers.code.local import open_local
from spacewright.papers.code.redact import without_secrets
from spacewright.papers.code.spec import Spec, parse_spec, without_password
from spacewright.papers.code.tree import Tree, open_archive
from spacewright.schemas.base import digest
from spacewright.schemas.sources import Reading


def fingerprint_code(spec: str, root: Path) -> str:
    """A hash of all that `read_code` could read, without the network. Empty if it is absent."""
    parsed = parse_spec(spec)
    if parsed.kind != "path":
        return digest(parsed.kind, without_password(parsed.place), parsed.version, parsed.inside)
    if not _exists(parsed, root):
        return ""
    with _opened(parsed, root) as tree:
        # The name of the file or folder itself is left out, so that renaming changes nothing.
        top = posixpath.commonpath(tree.focus) if tree.focus else ""
        hashes = {
            posixpath.relpath(f"/{file}", f"/{top}"): sha256(
                tree.text(file).encode(errors="replace")
            ).hexdigest()
            for file in tree.files
        }
    return digest(hashes)


def read_code(spec: str, root: Path, variant: str = "", name: str = "") -> Reading:
    """What runs in the code at `spec`.

    `variant` may name a class, a function, a run script or a config file. `name`, the method's
    id, only decides between entry points that are otherwise alike.
    """
    with _opened(parse_spec(spec), root) as tree:
        return _read(tree, without_password(spec), variant, name)


def read_code_text(text: str, name: str) -> Reading:
    """What runs in Python text that has no file of its own; `name` labels it."""
    file = "main.py"
    tree = Tree({file: lambda: text.encode(errors="replace")}, [file], lambda _: name)
    return _read(tree, name, "", "")


def _read(tree: Tree, source: str, variant: str, name: str) -> Reading:
    from spacewright.papers.code.analyse import analyse

    passages = analyse(tree, variant, name)
    if not passages:
        cause = tree.warnings[0] if tree.warnings else f"{source} holds no code that runs"
        raise SourceError(f"{cause}; give the file or folder that holds the method's code")
    numbered = (p.but(id=f"c{n}") for n, p in enumerate(without_secrets(passages), 1))
    return Reading(passages=tuple(numbered), warnings=tuple(dict.fromkeys(tree.warnings)))


def _exists(spec: Spec, root: Path) -> bool:
    try:
        path = root / Path(spec.place).expanduser()
        return path.is_file() or path.is_dir()
    except (OSError, RuntimeError):
        return False


@contextmanager
def _opened(spec: Spec, root: Path) -> Iterator[Tree]:
    name = without_password(spec.place)
    if spec.kind != "path":
        from spacewright.papers.code.remote import fetch

        archive = fetch(spec)
    elif not _exists(spec, root):
        raise SourceError(
            f"{name} does not exist; correct the path, which starts from {root.resolve().name}/"
        )
    elif suffix(spec.place) in ARCHIVE:
        archive = root / Path(spec.place).expanduser()
    else:
        yield open_local(spec.place, root)
        return
    with open_archive(archive, spec.inside, name) as tree:
        yield tree
