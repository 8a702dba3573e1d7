"""`publish`: from the outcome of review to the next version."""

from pathlib import Path

from spacewright.pipeline.publish import Published, publish_approved
from spacewright.pipeline.workspace import Workspace
from spacewright.progress import Progress
from spacewright.review.approval import approval


def publish(directory: str | Path, *, progress: Progress | None = None) -> Published:
    """Write the accepted space as the next version, then commit and tag it."""
    workspace = Workspace(directory)
    workspace.candidate()  # fails before the lock leaves its folder in what is no workspace
    with workspace.lock():
        return publish_approved(workspace, approval(workspace), progress)
