"""Reading published versions: the newest from published/, the older ones from git."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from spacewright.errors import SpacewrightError
from spacewright.files import read_shape, read_text
from spacewright.parsing import parse_shape
from spacewright.pipeline.decision_log import accepted
from spacewright.pipeline.git import Git
from spacewright.pipeline.workspace import Workspace
from spacewright.schemas.base import digest
from spacewright.schemas.method import State
from spacewright.schemas.release import EvidenceFile, Release
from spacewright.schemas.space import Space
from spacewright.schemas.versions import number

PUBLISHED = "published"
CANDIDATE = "candidate"
"""In place of a version: the candidate with the review's decisions so far."""
_OUR_SUFFIXES = (".json", "space.yaml", "coordinates.csv", "CHANGELOG.md")
TWO_CLONES_ADVICE = (
    "Keep the one that was pushed: take published/ whole from that side, delete the other tag "
    "(`git tag -d`), run `git fetch --tags`, and publish the other changes again"
)


def release_file(version: str) -> str:
    return f"{PUBLISHED}/releases/{version}.json"


def releases(workspace: Workspace) -> list[Release]:
    """The record of each published version, oldest first."""
    workspace.settle()
    return _releases_in(workspace.root / PUBLISHED)


def versions(workspace: Workspace) -> list[str]:
    return [release.version for release in releases(workspace)]


def position(history: list[Release], version: str) -> int:
    """Where `version` stands in `history`."""
    known = [release.version for release in history]
    if version.removeprefix("v") not in known:
        have = f"the versions are {', '.join(known)}" if known else "nothing is published yet"
        raise SpacewrightError(f"there is no version {version!r}; {have}")
    return known.index(version.removeprefix("v"))


def load_state(workspace: Workspace, version: str | None = None) -> State:
    """A published version, by default the newest, exactly as it was published."""
    history = releases(workspace)
    if not history:
        raise SpacewrightError(
            f"{workspace.root} has no published version; run `spacewright publish {workspace.root}`"
        )
    release = history[-1 if version is None else position(history, version)]
    if release is not history[-1]:
        return _state_in_git(workspace, release)
    try:
        return _state_in_folder(workspace.root / PUBLISHED, release)
    except SpacewrightError:
        # Another process may have published while the files were being read.
        if releases(workspace) != history:
            return load_state(workspace, version)
        raise


def resolve(spec: str | Path) -> tuple[Workspace | None, State]:
    """What a SPACE argument names: `DIR`, `DIR@VERSION`, `DIR@candidate` or a space file."""
    path, version = Path(spec).expanduser(), None
    if not path.exists() and "@" in path.name:
        folder, _, version = str(path).rpartition("@")
        path = Path(folder)
    if not path.exists():
        raise SpacewrightError(f"{path} does not exist; name a workspace or a space file")
    if version is None and (path / "releases").is_dir() and (path / "space.yaml").is_file():
        path /= "space.yaml"
    if version is None and path.is_file():
        return None, _state_in_file(path)
    workspace = Workspace(path)
    if version is None and is_hand_written(workspace):
        return workspace, _state_in_file(path / "space.yaml")
    if version == CANDIDATE or (version is None and not releases(workspace)):
        return workspace, accepted(workspace).state
    return workspace, load_state(workspace, version)


def is_hand_written(workspace: Workspace) -> bool:
    """Whether the folder's space is a space.yaml of the user's own, with nothing built."""
    built = workspace.has_candidate() or releases(workspace)
    return not built and (workspace.root / "space.yaml").is_file()


def parse_state(files: Mapping[str, str], where: str) -> State:
    """The state in the files of a published folder, given by their paths inside it."""
    space = parse_shape(files.get("space.yaml", ""), Space, f"{where}/space.yaml")
    methods = (
        parse_shape(text, EvidenceFile, f"{where}/{name}").method
        for name, text in files.items()
        if name.startswith("evidence/") and name.endswith(".json")
    )
    return State(space=space, methods={m.id: m for m in sorted(methods, key=lambda m: m.id)})


def folders_in(git: Git, commit: str, release: Release) -> Iterator[dict[str, str]]:
    """The files of each published folder in `commit` that holds a version under `release`'s tag.

    They are searched for, as the workspace may have been moved since.
    """
    tree, record = git.tree(commit), release_file(release.version)
    records = {path: blob for path, blob in tree.items() if f"/{path}".endswith(f"/{record}")}
    for path, text in git.read(records).items():
        if f'"{release.tag}"' in text:
            folder = f"{path.removesuffix(record)}{PUBLISHED}/"
            inside = ((p.removeprefix(folder), b) for p, b in tree.items() if p.startswith(folder))
            yield git.read({name: blob for name, blob in inside if name.endswith(_OUR_SUFFIXES)})


def commits_of(git: Git, release: Release) -> Iterator[str]:
    """Where `release` may be: at its tag, or, in a clone without tags, where its record came in."""
    if tagged := git.tagged(release.tag):
        yield tagged
    anywhere = f":(top,glob)**/{release_file(release.version)}"
    yield from (
        git.ask("rev-list", "--full-history", "--reverse", "HEAD", "--", anywhere) or ""
    ).split()


def state_at(git: Git, commit: str, release: Release) -> State | None:
    """`release` as it is in `commit`, if it is there unchanged."""
    for files in folders_in(git, commit, release):
        with suppress(SpacewrightError):
            if digest(state := parse_state(files, PUBLISHED)) == release.digest:
                return state
    return None


def _releases_in(folder: Path) -> list[Release]:
    history = []
    for path in folder.glob("releases/[0-9]*.json"):
        text = read_text(path)
        if "\n<<<<<<< " in text:
            raise SpacewrightError(f"{path}: two clones published {path.stem}. {TWO_CLONES_ADVICE}")
        history.append(parse_shape(text, Release, str(path)))
    history.sort(key=lambda release: number(release.version))
    for earlier, later in pairwise(history):
        if later.follows != earlier.digest:
            raise SpacewrightError(
                f"{folder}: {later.version} does not follow from {earlier.version}, so two clones "
                f"published at once, or a file in releases/ is missing. {TWO_CLONES_ADVICE}"
            )
    return history


def _state_in_folder(folder: Path, release: Release) -> State:
    paths = [folder / "space.yaml", *folder.glob("evidence/[!.]*.json")]
    files = {path.relative_to(folder).as_posix(): read_text(path) for path in paths}
    state = parse_state(files, str(folder))
    if digest(state) != release.digest:
        raise SpacewrightError(
            f"{folder} was changed after {release.version} was published. Restore it with "
            f"`git checkout {release.tag} -- {PUBLISHED}`, and make the change in candidate/"
        )
    return state


def _state_in_git(workspace: Workspace, release: Release) -> State:
    git = Git(workspace.root)
    if git.exists():
        for commit in commits_of(git, release):
            if state := state_at(git, commit, release):
                return state
    raise SpacewrightError(
        f"version {release.version} is kept in git as the tag {release.tag}, which this copy "
        "lacks or has with other content; clone the repository, or run `git fetch --tags`"
    )


def _state_in_file(path: Path) -> State:
    if path.name == "space.yaml" and (history := _releases_in(path.parent)):
        return _state_in_folder(path.parent, history[-1])
    space = read_shape(path, Space)
    if not space.modules:
        raise SpacewrightError(f"{path} has no modules; name a space file or a workspace")
    return State(space=space)
