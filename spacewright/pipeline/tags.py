"""Naming, committing and tagging a version. A tag is never moved."""

import re
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

from spacewright.errors import SpacewrightError
from spacewright.papers.references import read_references
from spacewright.pipeline.discover import find_table
from spacewright.pipeline.export.changes import acceptance, comparison_text, size
from spacewright.pipeline.git import Git, GitError
from spacewright.pipeline.releases import (
    PUBLISHED,
    TWO_CLONES_ADVICE,
    commits_of,
    release_file,
    state_at,
)
from spacewright.schemas.base import slug
from spacewright.schemas.method import Method
from spacewright.schemas.release import Release
from spacewright.schemas.text import printable

# Exactly the files that we write, so that a paper or a note left among them is never committed.
# Without these a clone could not go on, so they are committed even if a pattern ignores them.
ALWAYS = (
    "candidate/build.json",
    "candidate/space.yaml",
    "candidate/methods/[!.]*.json",
    "candidate/summaries/[!.]*.json",
    "review/[!.]*.jsonl",
    "published/space.yaml",
    "published/space.schema.json",
    "published/coordinates.csv",
    "published/CHANGELOG.md",
    "published/evidence/[!.]*.json",
    "published/releases/[0-9]*.json",
)
UNLESS_IGNORED = ("task.yaml", "task.yml", "mapped/[!.]*.json")
_PASSWORD_OR_TOKEN = re.compile(r"://([^/@\s:]*:[^/@\s]+|[\w-]{20,})@")


def tag_for(git: Git, history: Sequence[Release], title: str, version: str) -> str:
    """`NAME-vVERSION`. NAME comes from `title` once, and then stays whatever the folder's name."""
    others = sorted(git.tags() - {release.tag for release in history})
    ascii_title = slug(slug(title).encode("ascii", "ignore").decode())[:40].strip("-")
    stem = _name_in(history[-1].tag) if history else ascii_title or "space"
    for attempt in count(1):
        name = stem if attempt == 1 else f"{stem}-{attempt}"
        strange = [tag for tag in others if re.fullmatch(rf"{name}-v\d+\.\d+\.\d+", tag)]
        if not strange:
            break
        for tag in strange:
            if _is_of_this_space(git, tag, name_is_ours=bool(history) and attempt == 1):
                raise SpacewrightError(
                    f"the tag {tag} is a version of this space that {git.folder / PUBLISHED} "
                    "lacks: another clone or branch published it. Merge that in (`git pull`), "
                    f"or restore it with `git checkout {tag} -- {PUBLISHED}`, and publish again"
                )
    return f"{name}-v{version}"


def _name_in(tag: str) -> str:
    return tag.rpartition("-v")[0]


def _is_of_this_space(git: Git, tag: str, *, name_is_ours: bool) -> bool:
    """As against a tag of the user's own, or of another workspace in this repository."""
    record = release_file(tag.rpartition("-v")[2])
    holders = ("grep", "--untracked", "--no-exclude-standard", "-lF", f'"{tag}"')
    if git.ask(*holders, "--", f":(top,glob)**/{record}"):
        return False
    if f'"{tag}"' in (git.ask("cat-file", "blob", f"refs/tags/{tag}:./{record}") or ""):
        return True
    return name_is_ours and any(path.endswith(record) for path in git.tree(f"refs/tags/{tag}"))


def require_ready(git: Git) -> None:
    if operation := git.operation_under_way():
        raise SpacewrightError(
            f"a git {operation} is under way here; finish or abort it, then publish again"
        )


def require_no_password(folder: Path, methods: Iterable[Method]) -> None:
    """The address of private code may hold one, and git would keep it for ever."""
    addresses = {f"the code address of {method.id}": method.code for method in methods}
    if table := find_table(folder):
        addresses[str(table)] = " ".join(source.code for source in read_references(table))
    for where, text in addresses.items():
        if _PASSWORD_OR_TOKEN.search(text):
            raise SpacewrightError(
                f"{where} holds a password or token, which would be committed; leave it to a git "
                "credential helper, take it out of the references table, and build again"
            )


def commit(git: Git, release: Release) -> str:
    optional = [f":(glob){pattern}" for pattern in UNLESS_IGNORED]
    if table := find_table(git.folder):
        optional.append(f":(literal){table.name}")
    git.commit(_message(release), [f":(glob){pattern}" for pattern in ALWAYS], optional)
    return git.run("rev-parse", "HEAD").strip()


def tag(git: Git, release: Release, commit: str) -> None:
    """The last step: until the tag is there, a rerun comes back to it."""
    try:
        if commit == git.commit_of("HEAD"):
            git.catch_up_index(commit)
        git.tag(release.tag, commit, _message(release))
    except GitError as error:
        raise SpacewrightError(
            f"{error}\nVersion {release.version} is committed but has no tag yet; "
            "mend the cause and publish again"
        ) from None


def complete(git: Git, release: Release) -> bool:
    """Commit and tag `release` if that is still to do. True if it was."""
    if tagged := git.tagged(release.tag):
        if not state_at(git, tagged, release):
            raise SpacewrightError(two_clones(release, f"the tag {release.tag}"))
        return False
    holder = next((c for c in commits_of(git, release) if state_at(git, c, release)), None)
    shallow = git.ask("rev-parse", "--is-shallow-repository") == "true"
    if holder and shallow and not git.commit_of(f"{holder}^"):
        return False  # the history is cut off here, so the tag may belong further back
    if holder is None:
        git.identity()
        require_ready(git)
    tag(git, release, holder or commit(git, release))
    return True


def two_clones(release: Release, rival: str) -> str:
    return (
        f"two clones published {release.version}: {rival} holds another one than "
        f"{release_file(release.version)}. {TWO_CLONES_ADVICE}"
    )


def _message(release: Release) -> str:
    changes = comparison_text(release.comparison.but(moved=())) if release.comparison else ""
    subject = f"Publish {_name_in(release.tag)} {release.version}"
    return printable(f"{subject}\n\n{size(release)}. {acceptance(release)}\n\n{changes}")
