"""Writing the accepted state as the next version.

The files change in one journalled step, then comes the commit, and last the tag. A refused commit
takes the files back; after a kill the next run goes on from where this one stopped.
"""

from contextlib import suppress
from datetime import UTC, datetime

from spacewright.errors import SpacewrightError
from spacewright.files import to_json, to_yaml
from spacewright.pipeline import tags
from spacewright.pipeline.compare import differs, edits_of_builds
from spacewright.pipeline.export.changes import changelog
from spacewright.pipeline.export.data import as_csv, as_json_schema
from spacewright.pipeline.folding import folded, missed_releases
from spacewright.pipeline.git import Git
from spacewright.pipeline.migrate import adopted_choices
from spacewright.pipeline.releases import PUBLISHED, load_state, parse_state, release_file, releases
from spacewright.pipeline.store import Changes, file_stem
from spacewright.pipeline.workspace import Workspace
from spacewright.progress import Progress
from spacewright.schemas.base import Shape, digest
from spacewright.schemas.candidate import Approval
from spacewright.schemas.diff import METHOD_EDITS, diff
from spacewright.schemas.method import State, cell_basis
from spacewright.schemas.release import EvidenceFile, Release
from spacewright.schemas.text import counted
from spacewright.schemas.versions import FIRST_VERSION, compare, next_version

LISTED_ITEMS = 30
_SPACE_HEADER = (
    "# A published version never changes: edit candidate/space.yaml and publish again.\n"
)


class Published(Shape):
    release: Release
    """The newest version."""
    new: bool
    """False if it was there already and nothing was done."""

    @property
    def version(self) -> str:
        return self.release.version


def publish_approved(
    workspace: Workspace, approval: Approval, progress: Progress | None = None
) -> Published:
    """Publish `approval.state`, unless review is open or the newest version says the same."""
    progress = progress or Progress()
    git = Git(workspace.root)
    with workspace.lock():
        history = releases(workspace)
        before = load_state(workspace) if history else State()
        completed = bool(history) and _complete(git, history[-1], progress)
        candidate = workspace.candidate()
        if missed := missed_releases(workspace, candidate):
            raise SpacewrightError(
                f"the candidate dates from before {missed[0].version}; "
                f"run `spacewright build {workspace.root}`, then publish again"
            )
        _require_settled(workspace, approval)

        state = _restamped(approval.state)
        hints = [*edits_of_builds(before.space, candidate.state.space), *approval.edits]
        edits = diff(before, state, hints) if history else []
        comparison = compare(before, state, edits)
        if history and not (comparison.level and differs(before, state)):
            return Published(release=history[-1], new=completed)
        level = comparison.level
        version = next_version(before.space.version, level) if level else FIRST_VERSION

        publisher = git.identity()
        tags.require_no_password(workspace.root, state.methods.values())
        _require_repository(git, progress)
        with git.lock():
            tags.require_ready(git)
            files = _state_files(state.but(space=state.space.but(version=version)))
            release = Release(
                version=version,
                tag=tags.tag_for(git, history, workspace.task().name, version),
                date=datetime.now(UTC).date().isoformat(),
                publisher=publisher,
                digest=digest(parse_state(files, PUBLISHED)),
                follows=history[-1].digest if history else "",
                engine=candidate.ledger.engine,
                sources={name: m.fingerprint for name, m in sorted(state.methods.items())},
                acceptances=approval.acceptances,
                consumed=tuple(sorted(approval.decisions)),
                comparison=comparison.but(new=version) if history else None,
                edits=tuple(edit for edit in edits if not isinstance(edit, METHOD_EDITS)),
                adopted=adopted_choices(before.space, hints),
                space=state.space.but(version=version),
            )
            candidate = candidate.but(ledger=candidate.ledger.but(questions=()))
            changes = workspace.candidate_files(
                folded(candidate, state, approval.decisions, approval.acceptances)
            )
            changes |= _published_files(workspace, files, [*history, release])
            _record(workspace, git, release, changes)
        if not git.ask("symbolic-ref", "--quiet", "HEAD"):
            progress.note("HEAD is detached, so the version is on no branch; merge its tag.")
        return Published(release=release, new=True)


def _complete(git: Git, release: Release, progress: Progress) -> bool:
    if not git.exists():
        git.identity()
        _require_repository(git, progress)
    with git.lock():
        completed = tags.complete(git, release)
    if completed:
        progress.note(f"Version {release.version} had no tag here; it now has {release.tag}.")
    return completed


def _require_repository(git: Git, progress: Progress) -> None:
    if not git.exists():
        git.run("init", "--quiet")
        progress.note(f"No git repository keeps {git.folder}, so one was created there.")


def _require_settled(workspace: Workspace, approval: Approval) -> None:
    if approval.open:
        left = [f"  {title}" for title in approval.open[:LISTED_ITEMS]]
        if more := len(approval.open) - len(left):
            left.append(f"  and {more:,} more")
        raise SpacewrightError(
            "\n".join(
                [
                    f"review is still open, with {counted(len(approval.open), 'item')} left:",
                    *left,
                    f"Run `spacewright review {workspace.root}`, then publish again",
                ]
            )
        )
    if not approval.state.space.modules:
        raise SpacewrightError(
            f"the space has no modules; add papers and run `spacewright build {workspace.root}`"
        )


def _restamped(state: State) -> State:
    """People accepted each cell under the present wording, so no build need ask for it again."""
    methods = {}
    for name, method in sorted(state.methods.items()):
        cells = {
            uid: cell.but(basis=cell_basis(method, state.space.module(uid), cell))
            for uid, cell in method.cells.items()
        }
        methods[name] = method.but(cells=cells)
    return state.but(space=state.space.in_flow_order(), methods=methods)


def _state_files(state: State) -> dict[str, str]:
    return {
        "space.yaml": _SPACE_HEADER + to_yaml(state.space),
        "coordinates.csv": as_csv(state),
        "space.schema.json": as_json_schema(state),
        **{
            f"evidence/{file_stem(name)}.json": to_json(EvidenceFile(method=method))
            for name, method in state.methods.items()
        },
    }


def _published_files(
    workspace: Workspace, files: dict[str, str], history: list[Release]
) -> Changes:
    earlier = (workspace.root / PUBLISHED).glob("evidence/[!.]*.json")
    return {
        **{f"{PUBLISHED}/evidence/{path.name}": None for path in earlier},
        **{f"{PUBLISHED}/{name}": text for name, text in files.items()},
        f"{PUBLISHED}/CHANGELOG.md": changelog(history),
        release_file(history[-1].version): to_json(history[-1]),
    }


def _record(workspace: Workspace, git: Git, release: Release, changes: Changes) -> None:
    paths = {name: workspace.root / name for name in changes}
    undo = {name: p.read_bytes().decode() if p.exists() else None for name, p in paths.items()}
    workspace.write(changes)
    try:
        commit = tags.commit(git, release)
    except SpacewrightError as error:
        workspace.write(undo)
        for folder in (f"{PUBLISHED}/evidence", f"{PUBLISHED}/releases", PUBLISHED):
            with suppress(OSError):  # it is not empty
                (workspace.root / folder).rmdir()
        raise SpacewrightError(
            f"{error}\nNothing was published; see to git's hooks or signing, and publish again"
        ) from None
    tags.tag(git, release, commit)
