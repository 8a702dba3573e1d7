"""`spacewright publish`."""

from spacewright.cli.arguments import HERE, Directory
from spacewright.cli.output import say, shown_progress, warn


def command(directory: Directory = HERE) -> None:
    """Write the accepted space as the next version, then commit and tag it."""
    from spacewright.pipeline.export.changes import acceptance, comparison_text, size
    from spacewright.review.publish import publish

    with shown_progress() as progress:
        published = publish(directory, progress=progress)
    release = published.release
    if not published.new:
        say(f"Nothing to publish: no change since {release.version}.")
        return
    say(f"Published {release.version}, tagged {release.tag}: {size(release)}.")
    say(acceptance(release))
    if release.comparison:
        say("\n" + comparison_text(release.comparison).rstrip())
    warn("Nothing was pushed. To share it: git push --follow-tags")
