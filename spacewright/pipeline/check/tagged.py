"""Published files against their tags, and against what other clones have published."""

from collections.abc import Sequence

from spacewright.files import read_text
from spacewright.pipeline.check.findings import Findings
from spacewright.pipeline.export.data import as_csv, as_json_schema
from spacewright.pipeline.git import Git
from spacewright.pipeline.releases import PUBLISHED, folders_in, release_file
from spacewright.pipeline.tags import two_clones
from spacewright.pipeline.workspace import Workspace
from spacewright.schemas.method import State
from spacewright.schemas.release import Release

# What this branch is going to be merged with.
_NEIGHBOURS = ("@{upstream}", "origin/HEAD", "MERGE_HEAD")


def check_against_git(
    workspace: Workspace, history: Sequence[Release], state: State, findings: Findings
) -> None:
    git, newest = Git(workspace.root), history[-1]
    in_git = git.exists()
    commits = {release.tag: git.tagged(release.tag) if in_git else None for release in history}
    for release in history:
        if commit := commits[release.tag]:
            _check_tag(workspace, git, commit, release, release is newest, findings)
    if missing := [tag for tag, commit in commits.items() if not commit]:
        # No problem: CI clones lack tags, and so does the commit hook of a publish under way.
        findings.note(
            f"Not compared, as the tags are not here: {', '.join(missing)}. "
            "Run `git fetch --tags`, or `spacewright publish` if that was cut short."
        )
    if newest.tag in missing:
        derived = {"coordinates.csv": as_csv(state), "space.schema.json": as_json_schema(state)}
        _compare_files(workspace, derived, "what space.yaml and evidence/ say", findings)
    for neighbour in _NEIGHBOURS if in_git else ():
        if commit := git.commit_of(neighbour):
            for release in history:
                folders = list(folders_in(git, commit, release))
                if folders and not _holding(folders, release):
                    name = git.ask("rev-parse", "--abbrev-ref", neighbour) or neighbour
                    findings.problem(two_clones(release, name))


def _check_tag(
    workspace: Workspace, git: Git, commit: str, release: Release, newest: bool, findings: Findings
) -> None:
    files = _holding(list(folders_in(git, commit, release)), release)
    if files is None:
        findings.problem(two_clones(release, f"the tag {release.tag}"))
        return
    record = _record(release)
    expected = {
        name: text
        for name, text in files.items()
        if name == record or (newest and not name.startswith("releases/"))
    }
    _compare_files(workspace, expected, f"the tag {release.tag}", findings)


def _record(release: Release) -> str:
    return release_file(release.version).removeprefix(f"{PUBLISHED}/")


def _holding(folders: list[dict[str, str]], release: Release) -> dict[str, str] | None:
    """The folder whose version of this number is `release`."""
    return next((f for f in folders if f'"{release.digest}"' in f[_record(release)]), None)


def _compare_files(
    workspace: Workspace, expected: dict[str, str], origin: str, findings: Findings
) -> None:
    for name, text in expected.items():
        path = workspace.root / PUBLISHED / name
        with findings.catching():
            if read_text(path) != text:
                findings.problem(
                    f"{path} differs from {origin}, and a published version never changes; "
                    "restore it from git, and make the change in candidate/"
                )
