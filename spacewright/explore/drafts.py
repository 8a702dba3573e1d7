"""A model's answer as a program: written whole, or patched."""

from spacewright.engines.llm.questions.interview import Reply
from spacewright.prompts.templates import block

MAX_PROGRAM_CHARACTERS = 200_000


class PatchReply(Reply):
    find: str
    replace: str = ""

    # Indentation is part of a program.
    model_config = Reply.model_config | {"str_strip_whitespace": False}


class DraftReply(Reply):
    thought: str = ""
    name: str = ""
    description: str = ""
    program: str = ""
    patches: list[PatchReply] = []


class LessonReply(Reply):
    lesson: str


def program_of(reply: DraftReply, base: str) -> str:
    """`base` as `reply` leaves it, or a ValueError that tells the model what to mend."""
    if reply.program and reply.patches:
        raise ValueError("give a whole `program` or `patches`, not both")
    lines = _lines(reply.program) if reply.program else base.splitlines()
    if reply.program and lines[0].startswith("```") and lines[-1].strip() == "```":
        lines = lines[1:-1]
    for patch in reply.patches:
        lines = _patched(lines, patch)
    program = "\n".join(lines) + "\n"
    if not program.strip():
        raise ValueError("give a whole `program`")
    if len(program) > MAX_PROGRAM_CHARACTERS:
        raise ValueError(f"the program is over {MAX_PROGRAM_CHARACTERS:,} characters long")
    return program


def _patched(lines: list[str], patch: PatchReply) -> list[str]:
    """Lines are compared as the prompt showed them, which is without the blank ones."""
    wanted = [block(line) for line in _lines(patch.find) if line.strip()]
    numbers = [number for number, line in enumerate(lines) if line.strip()]
    shown = [block(lines[number]) for number in numbers]
    starts = [i for i in range(len(shown)) if wanted and shown[i : i + len(wanted)] == wanted]
    if len(starts) != 1:
        raise ValueError(
            f"`find` must be whole lines, with their indentation, that occur once; "
            f"{patch.find[:80]!r} occurs {len(starts)} times"
        )
    first, last = numbers[starts[0]], numbers[starts[0] + len(wanted) - 1]
    return [*lines[:first], *_lines(patch.replace), *lines[last + 1 :]]


def _lines(text: str) -> list[str]:
    """Without the prompt's margin, where a model has copied it."""
    lines = text.splitlines()
    copied = all(line.startswith("|") for line in lines if line.strip())
    return [line[1:] for line in lines] if copied else lines
