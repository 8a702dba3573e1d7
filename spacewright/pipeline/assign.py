"""The assign stage: a cell for each method in each module, for `build`, `revise` and `map`."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from spacewright.engines.base import Engine
from spacewright.pipeline.batch import Answers, ask_each
from spacewright.pipeline.discover import discover
from spacewright.pipeline.ingest import Library
from spacewright.pipeline.new_choices import adopt_new_choices, unify_new_choices
from spacewright.pipeline.roster import with_files_renamed
from spacewright.pipeline.workspace import Workspace
from spacewright.progress import Progress
from spacewright.schemas.answers import Assignment, Summary
from spacewright.schemas.base import digest, slug
from spacewright.schemas.draft import fit
from spacewright.schemas.edits import Edit, SetCell
from spacewright.schemas.method import Cell, Method, State, cell_basis
from spacewright.schemas.sources import Source
from spacewright.schemas.space import Module, Space
from spacewright.schemas.text import counted

INHERITED_CONFIDENCE = 0.7
"""As a share of the base method's: a method may depart from its base without saying so."""


class Job(NamedTuple):
    method: Method
    source: Source
    modules: Sequence[Module]
    summary: Summary | None = None


def open_modules(method: Method, space: Space) -> list[Module]:
    """Those without a cell, or whose cell rests on sources or words that have changed."""

    def is_open(module: Module) -> bool:
        cell = method.cells.get(module.uid)
        if cell is None:
            return True
        # A cell without a basis was set by an edit, not by an engine.
        by_engine = cell.basis and cell.status != "reviewer"
        return bool(by_engine) and cell.basis != cell_basis(method, module, cell)

    return list(filter(is_open, space.modules))


def at_hand(
    methods: Iterable[Method], sources: Mapping[str, Source], library: Library, progress: Progress
) -> dict[str, Source]:
    """The sources of those methods that can be read here just as they were read before."""
    methods = [method for method in methods if method.fingerprint.paper or method.fingerprint.code]
    library.prepare([sources[method.id] for method in methods if method.id in sources])
    found = {
        method.id: source
        for method in methods
        if (source := sources.get(method.id))
        and library.material(source).fingerprint == method.fingerprint
    }
    if absent := [method.id for method in methods if method.id not in found]:
        progress.note(
            f"{counted(len(absent), 'method')} (such as {absent[0]}) cannot be read as before, "
            "so their open cells stay unknown; run this again where the sources are."
        )
    return found


def assign(
    known: State,
    jobs: Sequence[Job],
    engine: Engine,
    library: Library,
    progress: Progress,
    others: Iterable[Method] = (),
) -> Answers[Method]:
    """Each job's method with its cells filled. New choices agree with those of `others`."""
    by_id = {job.method.id: job for job in jobs}
    twins = _first_of_identical(jobs, library)

    def ask(name: str) -> Assignment:
        job = by_id[name]
        return engine.assign(known, job.modules, library.material(job.source), job.summary)

    distinct = sorted(name for name in by_id if twins[name] == name)
    answers = ask_each("Assigning", distinct, ask, engine.concurrency, progress)
    for note in dict.fromkeys(note for answer in answers.given.values() for note in answer.notes):
        progress.note(note)

    result: Answers[Method] = Answers()
    for name, job in by_id.items():
        if twins[name] in answers.failed:
            result.failed[name] = answers.failed[twins[name]]
            continue
        method = _filled(job, answers.given[twins[name]], known.space)
        if twins[name] != name:
            theirs, ours = (library.material(j.source).passages for j in (by_id[twins[name]], job))
            names = {a.file: b.file for a, b in zip(theirs, ours, strict=True)}
            method = with_files_renamed(method, names)
        result.given[name] = method

    bases = {slug(m.name or m.id): m for m in (*known.methods.values(), *result.given.values())}
    for name, method in result.given.items():
        answer = answers.given[twins[name]]
        if (base := bases.get(slug(answer.base))) and base.id != name:
            result.given[name] = _inherit(method, by_id[name].modules, base, answer)
    result.given = unify_new_choices(known.space, result.given, others, engine, progress)
    return result


def assign_references(
    state: State,
    sources: Mapping[str, Source],
    summaries: Mapping[str, Summary],
    engine: Engine,
    library: Library,
    progress: Progress,
) -> Answers[Method]:
    """Fill the open cells of a space's own methods."""
    todo = {name: open_modules(method, state.space) for name, method in state.methods.items()}
    waiting = [state.methods[name] for name, modules in todo.items() if modules]
    jobs = [
        Job(state.methods[name], source, todo[name], summaries.get(name))
        for name, source in at_hand(waiting, sources, library, progress).items()
    ]
    return assign(state, jobs, engine, library, progress)


def fill_open_cells(
    workspace: Workspace, state: State, engine: Engine, progress: Progress
) -> list[Edit]:
    """The edits that fill every cell of `state` that reviewers' edits have reopened."""
    if not any(open_modules(method, state.space) for method in state.methods.values()):
        return []
    sources = {source.id: source for source in discover(workspace.root)}
    summaries, library = workspace.summaries(), Library(progress)
    filled = assign_references(state, sources, summaries, engine, library, progress).given
    cells = [
        SetCell(method=name, module=uid, cell=cell)
        for name, method in filled.items()
        for uid, cell in method.cells.items()
        if cell != state.methods[name].cells.get(uid)
    ]
    return [*cells, *adopt_new_choices(state.space, filled.values())]


def _first_of_identical(jobs: Sequence[Job], library: Library) -> dict[str, str]:
    """Each method's id with that of the first method that is the same text."""
    shared = Counter(job.method.fingerprint for job in jobs)
    firsts: dict[str, str] = {}
    twins = {}
    for job in jobs:
        name = job.method.id
        twins[name] = name
        if shared[job.method.fingerprint] > 1:
            # Rows that share a file may still start from different classes in it.
            texts = [
                passage.live or passage.text for passage in library.material(job.source).passages
            ]
            key = digest(texts, job.method.variant, [module.uid for module in job.modules])
            twins[name] = firsts.setdefault(key, name)
    return twins


def _filled(job: Job, answer: Assignment, space: Space) -> Method:
    method, cells = job.method, dict(job.method.cells)
    for module in job.modules:
        cells[module.uid] = _stamped(method, module, answer.cells.get(module.uid, Cell()))
    # A few modules are too narrow a view from which to judge the whole method.
    whole = len(job.modules) == len(space.modules)
    return method.but(
        name=method.name or (job.summary.name if job.summary else "") or answer.name,
        out_of_space=answer.out_of_space if whole else method.out_of_space,
        cells=dict(sorted(cells.items())),
    )


def _inherit(method: Method, modules: Sequence[Module], base: Method, answer: Assignment) -> Method:
    cells = dict(method.cells)
    for module in modules:
        theirs = base.cell(module)
        if cells[module.uid].status == "unknown" and theirs.choice:
            cell = Cell(
                status="inherited",
                choice=theirs.choice,
                base=base.id,
                evidence=answer.base_evidence,
                confidence=round(theirs.confidence * INHERITED_CONFIDENCE, 2),
                reason=f"It builds on {base.id} and says nothing else of this module.",
            )
            cells[module.uid] = _stamped(method, module, cell)
    return method.but(cells=cells)


def _stamped(method: Method, module: Module, cell: Cell) -> Cell:
    cell = fit(cell, module)
    return cell.but(basis=cell_basis(method, module, cell))
