"""The Python commands in a run script, with the variables that are known filled in."""

import re
import shlex
from collections.abc import Iterator

from spacewright.papers.code.flow.project import Project
from spacewright.papers.code.flow.state import Command, Lines
from spacewright.papers.code.flow.values import UNKNOWN, Value

_COMPUTED = "\ue000"
"""Stands in a word for a part whose value is not known."""
_SUBSTITUTION = re.compile(r"\$\((?:[^()]|\([^()]*\))*\)|`[^`]*`")
_VARIABLE = re.compile(r"\$(?:\{(\w+|[@*])(?::?[-=]([^{}]*)|([^{}]+))?\}|(\w+|[@*]))")
_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)=(.*)", re.DOTALL)
_LAUNCHER = re.compile(r"(.*/)?(python[\d.]*|torchrun|accelerate|deepspeed|\ue000)")
_COMMENT = re.compile(r"""("[^"]*"|'[^']*')|(?:^|(?<=\s))#.*""")
_OPENS, _CLOSES = {"if", "case", "for", "while"}, {"fi", "esac", "done"}
_MAX_CHARACTERS = 10_000


def without_comment(line: str) -> str:
    """A line of shell or YAML without its comment."""
    return _COMMENT.sub(lambda match: match[1] or "", line).rstrip()


def commands_in(project: Project, path: str, callers: tuple[str, ...] = ()) -> list[Command]:
    variables: dict[str, str] = {}
    places: dict[str, list[Lines]] = {}
    found: list[Command] = []
    depth = 0

    def fill(match: re.Match[str]) -> str:
        name = match[1] or match[4]
        lines.extend(place for place in places.get(name, ()) if place not in lines)
        if name in ("@", "*"):
            return _COMPUTED if callers else ""
        unset = _COMPUTED if match[2] is None else match[2]
        return _COMPUTED if match[3] else variables.get(name, unset)

    for text, place in _logical_lines(path, project.tree.text(path)):
        lines = [place]
        for words in _split(_SUBSTITUTION.sub(_COMPUTED, text)):
            depth += (words[0] in _OPENS) - (words[0] in _CLOSES)
            if words[0] == "for" and len(words) > 1:
                variables[words[1]] = _COMPUTED
            words = [w for word in words for w in _expanded(word, _VARIABLE.sub(fill, word))]
            while words and words[0] in ("export", "env", "local", "then", "else", "do"):
                del words[0]
            settings = {}
            while words and (assignment := _ASSIGNMENT.fullmatch(words[0])):
                settings[assignment[1]] = assignment[2][:_MAX_CHARACTERS]
                del words[0]
            if not words:
                for name, value in settings.items():
                    differs = depth > 0 and variables.get(name, value) != value
                    variables[name], places[name] = _COMPUTED if differs else value, lines
            elif command := _python_command(project, path, words):
                command.environment = {k: _value(v) for k, v in (variables | settings).items()}
                exported = (
                    line for name in variables if name.isupper() for line in places.get(name, ())
                )
                command.lines = list(dict.fromkeys([*lines, *exported]))
                found.append(command)
            elif len(callers) < 2 and (script := _called_script(project, path, words)):
                found += commands_in(project, script, (*callers, path))
    return found


def _logical_lines(path: str, text: str) -> Iterator[tuple[str, Lines]]:
    parts: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        line = without_comment(line)
        parts.append(line.removesuffix("\\"))
        if not line.endswith("\\"):
            yield " ".join(parts)[:_MAX_CHARACTERS], Lines(path, number - len(parts) + 1, number)
            parts = []


def _split(text: str) -> list[list[str]]:
    """The simple commands on a line, without their redirections."""
    lexer = shlex.shlex(re.sub(r"\s\d(?=>)", " ", text), posix=True, punctuation_chars=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    commands: list[list[str]] = [[]]
    try:
        for word in lexer:
            if word.startswith("(") and commands[-1] and commands[-1][-1].endswith("="):
                commands[-1][-1] += _COMPUTED  # An array.
            if word and not word.strip("();<>|&"):
                commands.append(["redirect"] if word[0] in "<>" else [])
            else:
                commands[-1].append(word)
    except ValueError:
        return []
    return [words for words in commands if words]


def _expanded(written: str, word: str) -> list[str]:
    """A variable on its own may hold several flags, or none."""
    is_split = _VARIABLE.fullmatch(written) and (not word or word.lstrip().startswith("-"))
    return word.split() if is_split else [word]


def _python_command(project: Project, script: str, words: list[str]) -> Command | None:
    start = next((i for i, word in enumerate(words) if _LAUNCHER.fullmatch(word)), None)
    if words[0] in ("echo", "redirect") or (start is None and not words[0].endswith(".py")):
        return None
    for index in range(start or 0, len(words)):
        name = words[index].rpartition(_COMPUTED)[2].lstrip("/")
        module = name.replace(".", "/")
        is_module = words[index - 1] == "-m"
        for file in [f"{module}.py", f"{module}/__main__.py"] if is_module else [name]:
            if file.endswith(".py") and (path := project.locate(file, script)):
                return Command(path, [v for word in words[index + 1 :] for v in _argument(word)])
    return None


def _called_script(project: Project, script: str, words: list[str]) -> str | None:
    name = words[min(words[0] in ("bash", "sh", "source", "."), len(words) - 1)]
    name = name.rpartition(_COMPUTED)[2].lstrip("/")
    return project.locate(name, script) if name.endswith(".sh") else None


def _argument(word: str) -> list[Value]:
    flag, equals, _ = word.partition("=")
    if _COMPUTED in word and equals and _COMPUTED not in flag:
        # Hydra's way to write a value that is not given.
        return [flag, UNKNOWN] if flag.startswith("-") else [f"{flag}=???"]
    if word.startswith(f"{_COMPUTED}/") and word.count(_COMPUTED) == 1:
        return [word[2:]]  # A path from the script's own folder.
    return [_value(word)]


def _value(word: str) -> Value:
    return UNKNOWN if _COMPUTED in word else word
