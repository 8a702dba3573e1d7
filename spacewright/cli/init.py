"""`spacewright init`."""

from spacewright.cli.arguments import HERE, Directory


def command(directory: Directory = HERE) -> None:
    """Write a commented task.yaml, and a references table of the papers found."""
    from spacewright.cli.output import command_line, say, warn
    from spacewright.pipeline.discover import find_table
    from spacewright.pipeline.init import init

    written = init(directory)
    for path in written:
        say(f"Wrote {path}")
    if not written:
        say("Nothing to write; existing files are never replaced.")
    if find_table(directory) is None:
        warn(f"Put papers in {directory / 'papers'}. Then `init` again lists them in a table.")
    warn(f"Next: {command_line('build', directory)}")
