from spacewright.cli.arguments import HERE, AsJson, Directory
from spacewright.cli.output import command_line, emit, say, warn


def command(directory: Directory = HERE, as_json: AsJson = False) -> None:
    """List the published versions, newest first."""
    from spacewright.pipeline.export.changes import acceptance, gist, size
    from spacewright.pipeline.export.data import json_text
    from spacewright.pipeline.releases import releases
    from spacewright.pipeline.workspace import Workspace

    history = releases(Workspace(directory))[::-1]
    if as_json:
        emit(json_text([r.model_dump(mode="json", exclude={"space", "edits"}) for r in history]))
        return
    if not history:
        warn(f"Nothing is published yet; run `{command_line('publish', directory)}`.")
    for release in history:
        say(f"{release.version}  {release.date}  {release.publisher}  (tag {release.tag})")
        say(f"  {gist(release)}")
        say(f"  {size(release)}. {acceptance(release)}")
