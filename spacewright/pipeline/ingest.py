"""From sources to materials, through a cache on disk."""

import hashlib
import json
import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from pydantic import ValidationError

from spacewright.errors import SourceError
from spacewright.files import cache_folder, write_atomically
from spacewright.papers import arxiv
from spacewright.papers.formats import paper_files, paper_format, read_bytes
from spacewright.papers.workers import Workers
from spacewright.progress import Progress
from spacewright.schemas.base import digest
from spacewright.schemas.sources import Fingerprint, Kind, Material, Reading, Source, Unreadable

MAX_WORKERS = 8


class Library:
    """The sources of one run. Only hashes and failures stay in memory."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._arxiv = arxiv.Arxiv()
        self._outage_noted = False
        self._readers = _readers_version()
        self._fingerprints: dict[tuple[object, ...], Fingerprint] = {}
        self._failures: dict[Path, Unreadable] = {}

    def fingerprint(self, source: Source) -> Fingerprint:
        """Without parsing or network. A local file that is absent has none."""
        key = (source.root, source.paper, source.code, source.inline_paper, source.inline_code)
        if key not in self._fingerprints:
            self._fingerprints[key] = Fingerprint(
                paper=_hash_paper(source), code=_hash_code(source)
            )
        return self._fingerprints[key]

    def prepare(self, sources: Iterable[Source]) -> None:
        """Fetch and parse whatever is not in the cache yet."""
        jobs = {
            entry: (source, kind)
            for source in sources
            for kind in _kinds(source)
            if not (entry := self._entry(source, kind)).exists() and entry not in self._failures
        }
        if not jobs:
            return
        self._progress.start("Reading", len(jobs))
        pool = ThreadPoolExecutor(min(MAX_WORKERS, os.cpu_count() or 1))
        with closing(Workers()) as workers:
            try:
                papers = [
                    pool.submit(self._store, source, kind, workers)
                    for source, kind in jobs.values()
                    if kind == "paper"
                ]
                # Code is parsed in this process, while the threads wait for their workers.
                for source, kind in jobs.values():
                    if kind == "code":
                        self._store(source, kind, workers)
                        self._advance()
                for paper in papers:
                    paper.result()
                    self._advance()
            finally:
                pool.shutdown(wait=False, cancel_futures=True)

    def material(self, source: Source) -> Material:
        """What can be read of `source`. What cannot is listed in it. Safe in any thread."""
        outcomes = {kind: self._load(source, kind) for kind in _kinds(source)}
        read = {kind: found for kind, found in outcomes.items() if isinstance(found, Reading)}
        fingerprint = self.fingerprint(source)
        return Material(
            id=source.id,
            title=next((reading.title for reading in read.values() if reading.title), ""),
            variant=source.variant,
            length=sum(reading.length for reading in read.values()),
            passages=tuple(passage for reading in read.values() for passage in reading.passages),
            fingerprint=Fingerprint(**{kind: getattr(fingerprint, kind) for kind in read}),
            unreadable=tuple(found for found in outcomes.values() if isinstance(found, Unreadable)),
            code_links=tuple(link for reading in read.values() for link in reading.code_links),
            warnings=tuple(warning for reading in read.values() for warning in reading.warnings),
        )

    def is_cached(self, source: Source, kind: Kind) -> bool:
        return self._entry(source, kind).exists()

    def _entry(self, source: Source, kind: Kind) -> Path:
        """Where the cache keeps a reading: under all that shapes it."""
        hints = (source.variant, source.id) if kind == "code" else ()
        content = getattr(self.fingerprint(source), kind) or str(source.root)
        key = digest(self._readers, kind, content, getattr(source, kind), hints)
        return cache_folder() / "readings" / key[:2] / f"{key}.json"

    def _load(self, source: Source, kind: Kind) -> Reading | Unreadable:
        entry = self._entry(source, kind)
        with suppress(OSError, ValidationError):
            return Reading.model_validate_json(entry.read_bytes())
        if entry not in self._failures:
            with closing(Workers()) as workers:
                self._store(source, kind, workers)
            self._note_outage()
        return self._failures.get(entry) or Reading.model_validate_json(entry.read_bytes())

    def _store(self, source: Source, kind: Kind, workers: Workers) -> None:
        entry = self._entry(source, kind)
        try:
            reading = _read_code(source) if kind == "code" else self._read_paper(source, workers)
        except SourceError as error:
            self._failures[entry] = Unreadable(
                kind=kind,
                source=getattr(source, kind),
                cause=str(error),
                offline=isinstance(error, arxiv.Unreachable),
            )
        else:
            write_atomically(entry, reading)

    def _read_paper(self, source: Source, workers: Workers) -> str:
        if source.inline_paper:
            from spacewright.papers.paper import prose_fields

            return json.dumps(prose_fields(source.inline_paper, source.paper))
        if arxiv.is_remote(source.paper):
            return workers.read(self._arxiv.fetch(source.paper), source.paper)
        return workers.read(source.root / source.paper, _label(source.paper))

    def _advance(self) -> None:
        self._note_outage()
        self._progress.advance()

    def _note_outage(self) -> None:
        if self._arxiv.outage and not self._outage_noted:
            self._outage_noted = True
            self._progress.note(
                f"arXiv cannot be reached ({self._arxiv.outage}); going on without its papers"
            )


def _kinds(source: Source) -> list[Kind]:
    kinds: list[Kind] = ["paper", "code"]
    return [kind for kind in kinds if getattr(source, kind) or getattr(source, f"inline_{kind}")]


def _label(spec: str) -> str:
    """Evidence is committed, so it never holds a path of this machine."""
    return Path(spec).name if Path(spec).is_absolute() else spec


def _readers_version() -> str:
    """A hash of the readers' own source, so that no change to them is hidden by the cache."""
    modules = sorted(Path(arxiv.__file__).parent.rglob("*.py"))
    return hashlib.sha256(b"".join(module.read_bytes() for module in modules)).hexdigest()


def _hash_paper(source: Source) -> str:
    if source.inline_paper or arxiv.is_remote(source.paper):
        return digest(source.inline_paper or source.paper)
    if not source.paper:
        return ""
    content = hashlib.sha256()
    try:
        for path in paper_files(source.root / source.paper):
            data = read_bytes(path, path.name)
            # git changes the line ends of text files on Windows.
            content.update(data if paper_format(path) == "pdf" else data.replace(b"\r\n", b"\n"))
    except SourceError:
        return ""
    return content.hexdigest()[:16]


def _hash_code(source: Source) -> str:
    if source.inline_code:
        return digest(source.inline_code)
    if not source.code:
        return ""
    from spacewright.papers.code import fingerprint_code

    try:
        return fingerprint_code(source.code, source.root)
    except SourceError:
        return ""


def _read_code(source: Source) -> str:
    from spacewright.papers.code import read_code, read_code_text

    if source.inline_code:
        reading = read_code_text(source.inline_code, source.code)
    else:
        reading = read_code(source.code, source.root, source.variant, source.id)
    try:
        return reading.model_dump_json(exclude_defaults=True)
    except ValueError:
        raise SourceError(
            f"a file in {source.code} has a name that is not UTF-8; rename it"
        ) from None
