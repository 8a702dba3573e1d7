"""`spacewright revise`."""

from typing import TYPE_CHECKING

from spacewright.cli.arguments import HERE, Directory
from spacewright.cli.model_options import with_model_options

if TYPE_CHECKING:
    from spacewright.schemas.usage import ModelOptions


@with_model_options
def command(directory: Directory = HERE, *, options: "ModelOptions") -> None:
    """Turn reviewers' notes into proposed edits, which return to the queue."""
    from spacewright.cli.output import command_line, say, warn
    from spacewright.cli.working import working
    from spacewright.review.editing import preview
    from spacewright.review.revise import revise
    from spacewright.schemas.text import counted

    with working(options) as (engine, progress):
        revised = revise(directory, engine, progress)
    if revised.filled:
        say(f"Filled {counted(revised.filled, 'cell')} that edits had left open.")
    for question in revised.proposed:
        change = preview(revised.state, question.edits)
        say(f"Proposed: {question.text}")
        for line in (*change.edits, f"{counted(len(change.cells), 'cell')} would change"):
            say(f"  {line}")
    for note, reason in revised.still_open:
        say(f'Still open: "{note}"\n  {reason}')
    if revised.filled or revised.proposed or revised.still_open:
        warn(f"Next: {command_line('review', directory)}")
    else:
        say("There are no open notes.")
