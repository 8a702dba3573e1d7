"""`spacewright log`."""

from spacewright.cli.arguments import HERE, AsJson, Directory
from spacewright.cli.output import command_line, emit_json, say, warn


def command(directory: Directory = HERE, as_json: AsJson = False) -> None:
    """List the published versions, newest first."""
    from spacewright.pipeline.export.changes import acceptance, gist, size
    from spacewright.pipeline.git import Git
    from spacewright.pipeline.releases import releases
    from spacewright.pipeline.workspace import Workspace

    workspace = Workspace(directory)
    history = releases(workspace)[::-1]
    if as_json:
        emit_json([r.model_dump(mode="json", exclude={"space", "edits"}) for r in history])
        return
    if not history:
        warn(f"Nothing is published yet; run `{command_line('publish', directory)}`.")
    git = Git(workspace.root)
    tags = git.tags() if git.exists() else set()
    for release in history:
        tag = release.tag if release.tag in tags else f"{release.tag}, which is not here"
        say(f"{release.version}  {release.date}  {release.publisher}  (tag {tag})")
        say(f"  {gist(release)}")
        say(f"  {size(release)}. {acceptance(release)}")
