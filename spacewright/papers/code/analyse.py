"""All the passages of a source: Python as it runs, and the rest as text."""

from collections.abc import Iterator

from spacewright.papers.code.entry import find_commands, headline, named
from spacewright.papers.code.flow.program import follow
from spacewright.papers.code.flow.project import Project
from spacewright.papers.code.kinds import OTHER_LANGUAGES, PYTHON, suffix
from spacewright.papers.code.passages import MAX_OWN_CHARACTERS, passages_of
from spacewright.papers.code.plain import split_as_text
from spacewright.papers.code.tree import Tree
from spacewright.schemas.sources import Passage

_ENOUGH_PYTHON = 3_000
"""With fewer live characters than this, Python may only be a wrapper for another language."""


def analyse(tree: Tree, variant: str, name: str) -> list[Passage]:
    project = Project(tree)
    try:
        passages = _what_runs(project, variant, name)
        unread = project.unparsed()
        cause = "does not parse as Python"
    except RecursionError:
        passages, unread = [], [path for path in tree.focus if suffix(path) in PYTHON]
        cause = "is nested too deeply to follow"
    tree.warnings += [f"{tree.label(p)} {cause}, so dead code in it counts too" for p in unread[:3]]
    if sum(len(passage.live) for passage in passages) < _ENOUGH_PYTHON:
        unread += [path for path in tree.focus if suffix(path) in OTHER_LANGUAGES]
    if not passages and not unread and len(tree.focus) == 1:
        unread = tree.focus
    return [*passages, *_as_text(tree, unread)]


def _what_runs(project: Project, variant: str, name: str) -> list[Passage]:
    commands, wanted = find_commands(project, variant, name), named(project, variant)
    trace = follow(project, commands, [])
    if not commands or any(module.definitions[n] not in trace.entered for module, n in wanted):
        commands = []
        trace = follow(project, commands, wanted or headline(project, name))
    elif trace.lost and not any(visit.in_model for visit in trace.entered.values()):
        project.tree.warnings.append(
            "the script loads its model by a name that is not known, so the main classes were "
            "read with their defaults; name one in the variant column"
        )
        trace = follow(project, commands, headline(project, name))
    return passages_of(project, trace, commands)


def _as_text(tree: Tree, paths: list[str]) -> Iterator[Passage]:
    room = MAX_OWN_CHARACTERS
    for path in sorted(paths, key=lambda path: path.count("/")):
        text = tree.text(path)
        yield from split_as_text(tree.label(path), text[:room], suffix(path))
        if (room := room - len(text)) < 0:
            tree.warnings.append(
                f"only the first {MAX_OWN_CHARACTERS:,} characters of code were read; give the "
                "file or folder that holds the method"
            )
            return
