"""The failures that users meet. Each message names the cause and the fix."""


class SpacewrightError(Exception):
    """Something that the user can put right. The CLI prints it without a traceback."""

    exit_code = 1


class UsageError(SpacewrightError):
    """The arguments do not make sense together."""

    exit_code = 2


class WaitingForAnswers(SpacewrightError):
    """Requests lie in the exchange folder; the same call continues once they are answered."""

    exit_code = 3


class SourceError(SpacewrightError):
    """One paper or piece of code cannot be read. The other methods go on."""


class AnswerError(SpacewrightError):
    """The engine could not answer one question. The other methods go on."""


class EditError(SpacewrightError, ValueError):
    """An edit, or a hand-written space, breaks a rule. A ValueError, so pydantic locates it."""
