"""How a version number follows from a change."""

from collections.abc import Iterator, Sequence

from spacewright.schemas import edits as e
from spacewright.schemas.describe import describe
from spacewright.schemas.diff import steps
from spacewright.schemas.method import Cell, Method, State
from spacewright.schemas.release import CellMove, Change, Comparison, Level
from spacewright.schemas.space import OUT_OF_SPACE, Module

FIRST_VERSION = "1.0.0"
STRONGEST_FIRST: tuple[Level, ...] = ("major", "minor", "patch")

# Every kind of edit, with its level if it changes what a coordinate says or means. One that
# changes only wording or evidence is a patch.
LEVELS: dict[type[e.BaseEdit], Level] = {
    e.AddModule: "major",
    e.Drop: "major",
    e.Rename: "major",
    e.Redefine: "major",
    e.MergeChoices: "major",
    e.MergeModules: "major",
    e.SplitChoice: "major",
    e.SplitModule: "major",
    e.MoveChoice: "major",
    e.AddChoice: "minor",
    e.Link: "minor",
    e.Unlink: "minor",
    e.AddMethod: "minor",
    e.DropMethod: "minor",
    e.SetCell: "minor",
    e.SetTask: "patch",
}


def level_of(edit: e.Edit, state: State) -> Level | None:
    """The level of `edit` on `state`; None if it touches only the engine's bookkeeping."""
    match edit:
        case e.Redefine(changes_meaning=False):
            return "patch"
        case e.AddMethod(method=method) if method.id in state.methods:
            if method.coordinate(state.space) == state.methods[method.id].coordinate(state.space):
                return "patch"
        case e.SetCell():
            module = state.space.module(edit.module)
            old, new = state.methods[edit.method].cell(module), edit.cell or Cell()
            if old.but(basis=new.basis, confidence=new.confidence) == new:
                return None
            if old.label(module) == new.label(module):
                return "patch"
    return LEVELS[type(edit)]


def number(version: str) -> tuple[int, ...]:
    """For sorting: 1.10.0 comes after 1.9.0."""
    return tuple(int(part) for part in version.split("."))


def next_version(version: str, level: Level) -> str:
    major, minor, patch = number(version)
    return {
        "major": f"{major + 1}.0.0",
        "minor": f"{major}.{minor + 1}.0",
        "patch": f"{major}.{minor}.{patch + 1}",
    }[level]


def compare(a: State, b: State, edits: Sequence[e.Edit]) -> Comparison:
    """`edits`, which are `diff(a, b)`, as people read them."""
    changes, levels, evidence_changed = [], set(), 0
    for edit, state in steps(a, edits):
        level = level_of(edit, state)
        levels.add(level)
        if isinstance(edit, e.SetCell):
            evidence_changed += level == "patch"
        elif level:
            changes.append(Change(level=level, op=edit.op, text=describe(edit, state)))
    return Comparison(
        old=a.space.version,
        new=b.space.version,
        level=next((level for level in STRONGEST_FIRST if level in levels), None),
        changes=tuple(changes),
        moved=tuple(_moves(a, b)),
        evidence_changed=evidence_changed,
    )


def _moves(a: State, b: State) -> Iterator[CellMove]:
    for name in sorted(a.methods.keys() & b.methods.keys()):
        old, new = a.methods[name], b.methods[name]
        before, after = old.coordinate(a.space), new.coordinate(b.space)
        for module in b.space.modules:
            was = a.space.find(module.uid)
            label = before[was.id] if was else None
            renamed = was is not None and _answer(old, was) == _answer(new, module)
            if label != after[module.id] and not renamed:
                yield CellMove(method=name, module=module.id, before=label, after=after[module.id])


def _answer(method: Method, module: Module) -> str:
    cell = method.cell(module)
    return OUT_OF_SPACE if method.out_of_space else cell.choice or cell.label(module)
