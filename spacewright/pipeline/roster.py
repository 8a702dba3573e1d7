"""Which methods a build has, from the sources found and the methods already in the candidate."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from spacewright.papers.code.spec import without_password
from spacewright.papers.duplicates import same_paper
from spacewright.pipeline.ingest import Library
from spacewright.progress import Progress
from spacewright.schemas.answers import Question, Summary
from spacewright.schemas.edits import DropMethod
from spacewright.schemas.method import Method
from spacewright.schemas.sources import Evidence, Fingerprint, Material, Source
from spacewright.schemas.text import counted

RECOMPUTED = ("unreadable", "missing-source")
"""The questions that every build raises afresh, or not."""


@dataclass
class Roster:
    methods: dict[str, Method] = field(default_factory=dict)
    summaries: dict[str, Summary] = field(default_factory=dict)
    """Those that are still true to their sources."""
    questions: list[Question] = field(default_factory=list)


def method_of(source: Source, known: Method | None = None) -> Method:
    """`known`, or a method without cells, with what the table or folder says of it now."""
    described = source.model_dump(include={"id", "paper", "variant", "score", "year"})
    described["code"] = without_password(source.code)  # methods are committed
    if known is None:
        return Method(**described)
    moves = {known.paper: source.paper, known.code: described["code"]}
    return with_files_renamed(known, moves).but(**described)


def with_files_renamed(method: Method, names: dict[str, str]) -> Method:
    """`method` with its evidence pointing to the same text under other file or folder names."""
    moves = {old: new for old, new in names.items() if old and new and old != new}
    if not moves:
        return method

    def moved(quotes: tuple[Evidence, ...]) -> tuple[Evidence, ...]:
        return tuple(quote.but(file=_moved(quote.file, moves)) for quote in quotes)

    cells = {
        uid: cell.but(
            evidence=moved(cell.evidence),
            conflict=cell.conflict and cell.conflict.but(evidence=moved(cell.conflict.evidence)),
        )
        for uid, cell in method.cells.items()
    }
    return method.but(cells=cells)


def _moved(file: str, moves: dict[str, str]) -> str:
    folders = (old for old in moves if file.startswith(f"{old}/"))
    old = file if file in moves else next(folders, None)
    return moves[old] + file.removeprefix(old) if old else file


def call_roll(
    sources: Sequence[Source],
    known: dict[str, Method],
    summaries: dict[str, Summary],
    *,
    listed: bool,
    library: Library,
    progress: Progress,
) -> Roster:
    """Read what is new or changed. `listed` says that a references table names the methods.

    A source that is merely not here costs its method nothing: clones rarely hold the PDFs.
    """
    found = {source.id: library.fingerprint(source) for source in sources}
    known, summaries = _follow_renames(sources, found, known, summaries)
    if not listed:
        sources = [with_absent_parts(source, known.get(source.id)) for source in sources]
    to_read = [s for s in sources if not is_unchanged(s, found[s.id], known.get(s.id))]
    library.prepare(to_read)

    roster = Roster()
    roster.methods = {s.id: method_of(s, known[s.id]) for s in sources if s.id in known}
    changed = [s.id for s in to_read if _take_in(s, library.material(s), known, roster, progress)]
    _account_for_missing(found, known, listed, roster, progress)
    if changed:
        _notice_twins(sources, changed, library, roster, progress)
    for name, method in roster.methods.items():
        summary = summaries.get(name)
        if summary and method.is_from(summary.fingerprint, summary.variant):
            roster.summaries[name] = summary
    return roster


def _follow_renames(
    sources: Sequence[Source],
    found: dict[str, Fingerprint],
    known: dict[str, Method],
    summaries: dict[str, Summary],
) -> tuple[dict[str, Method], dict[str, Summary]]:
    """A renamed file or row keeps its answers and corrections."""
    known, summaries = dict(known), dict(summaries)
    gone = {(m.fingerprint, m.variant): m.id for m in known.values() if m.id not in found}
    for source in sources:
        fingerprint = found[source.id]
        is_new = source.id not in known and fingerprint != Fingerprint()
        if is_new and (old := gone.pop((fingerprint, source.variant), None)):
            known[source.id] = known.pop(old).renamed(source.id)
            if old in summaries:
                summaries[source.id] = summaries.pop(old).but(method=source.id)
    return known, summaries


def with_absent_parts(source: Source, known: Method | None) -> Source:
    if known is None:
        return source
    return source.but(paper=source.paper or known.paper, code=source.code or known.code)


def is_unchanged(source: Source, found: Fingerprint, known: Method | None) -> bool:
    if known is None or known.variant != source.variant:
        return False
    parts = (
        (source.paper, known.paper, found.paper, known.fingerprint.paper),
        (source.code, known.code, found.code, known.fingerprint.code),
    )
    return all(
        bool(hash_then) and (hash_now == hash_then or (not hash_now and named == named_then))
        if named
        else not hash_then
        for named, named_then, hash_now, hash_then in parts
    )


def _take_in(
    source: Source, material: Material, known: dict[str, Method], roster: Roster, progress: Progress
) -> bool:
    """Enter what was read, and what was not. True if the method is new or has changed."""
    before = known.get(source.id)
    lost = before and any(getattr(before.fingerprint, u.kind) for u in material.unreadable)
    outcome = "It is left out."
    if material.passages or before:
        outcome = "Its earlier answers are kept." if lost else "It is built from the rest."
    for unreadable in material.unreadable:
        text = f"{source.id}: {unreadable.cause.rstrip('.')}. {outcome}"
        if not unreadable.offline:  # the library has said that once for all
            progress.note(text)
        roster.questions.append(Question(kind="unreadable", text=text, methods=(source.id,)))
    if before and (lost or not material.passages):
        roster.methods[source.id] = before
        return False
    if not material.passages:
        if not material.unreadable:
            text = f"{source.id} has neither a paper nor code; give it one. {outcome}"
            progress.note(text)
            roster.questions.append(Question(kind="unreadable", text=text, methods=(source.id,)))
        return False
    if before and before.is_from(material.fingerprint, source.variant):
        return False

    for warning in material.warnings:
        progress.note(f"{source.id}: {warning}")
    if material.code_links and not source.code:
        progress.note(f"{source.id}: the paper links to code, {material.code_links[0]}")
    corrections = (
        {u: c for u, c in before.cells.items() if c.status == "reviewer"} if before else {}
    )
    roster.methods[source.id] = method_of(source).but(
        fingerprint=material.fingerprint,
        cells=corrections,
        formerly=before.formerly if before else (),
    )
    return True


def _account_for_missing(
    found: dict[str, Fingerprint],
    known: dict[str, Method],
    listed: bool,
    roster: Roster,
    progress: Progress,
) -> None:
    missing = []
    for name, method in known.items():
        added_by_hand = method.fingerprint == Fingerprint()
        if name in found:
            continue
        if listed and not added_by_hand:
            progress.note(f"{name} is no longer in the references table, and is dropped.")
            continue
        roster.methods[name] = method
        if not added_by_hand:
            missing.append(name)
    if not missing:
        return
    progress.note(f"The sources of {counted(len(missing), 'method')} are not here; answers kept.")
    # A few files gone were probably deleted. Most of them gone is a clone without the PDFs.
    if 2 * len(missing) < len(known):
        for name in missing:
            text = f"The source of {name} is no longer in the folder. Accept to drop the method."
            edits = (DropMethod(method=name),)
            roster.questions.append(
                Question(kind="missing-source", text=text, methods=(name,), edits=edits)
            )


def _notice_twins(
    sources: Sequence[Source],
    changed: Sequence[str],
    library: Library,
    roster: Roster,
    progress: Progress,
) -> None:
    papers = {s.id: s for s in sources if s.id in roster.methods and s.paper}
    new = set(changed)
    # Papers built earlier are compared only where that needs no download.
    at_hand = [s for s in papers.values() if s.id in new or (s.root / s.paper).exists()]
    at_hand = [source.but(code="") for source in at_hand]
    library.prepare(at_hand)
    for pair in same_paper(library.material(source) for source in at_hand):
        first, second = (papers[name] for name in sorted(pair, key=lambda n: (n in new, n)))
        if second.id in new and (first.variant, first.code) == (second.variant, second.code):
            text = f"{second.id} is the same paper as {first.id}."
            progress.note(text)
            roster.questions.append(
                Question(
                    kind="same-paper",
                    text=f"{text} Accept to drop {second.id}.",
                    methods=(first.id, second.id),
                    edits=(DropMethod(method=second.id),),
                )
            )
