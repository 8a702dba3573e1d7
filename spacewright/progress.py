"""How long work tells its caller where it stands."""

import logging

logger = logging.getLogger("spacewright")


class Progress:
    """Ignores steps and logs notes. The CLI's subclass draws both on standard error."""

    def start(self, stage: str, total: int) -> None:
        """A stage of `total` steps begins."""

    def advance(self) -> None:
        """One step of the current stage is done."""

    def note(self, text: str) -> None:
        """Something that the user should know, in one line."""
        logger.warning("%s", text)
