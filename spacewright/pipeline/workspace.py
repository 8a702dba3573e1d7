"""A workspace's task, candidate and mapped methods, as files."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from spacewright.errors import SpacewrightError
from spacewright.files import read_shape, to_json, to_yaml
from spacewright.pipeline.hand_edits import method_as_built, space_edits
from spacewright.pipeline.store import Store, file_stem
from spacewright.schemas.answers import Summary
from spacewright.schemas.candidate import BuildFile, Candidate, MethodFile
from spacewright.schemas.mapped import Mapped
from spacewright.schemas.method import State
from spacewright.schemas.space import Space
from spacewright.schemas.task import Task

BUILD_FILE = "candidate/build.json"
SPACE_FILE = "candidate/space.yaml"
METHODS = "candidate/methods"
SUMMARIES = "candidate/summaries"
MAPPED = "mapped"
_SPACE_HEADER = "# You may edit this file: your changes enter review. Leave each uid as it is.\n"


class Workspace(Store):
    def __init__(self, directory: str | Path) -> None:
        root = Path(directory).expanduser()
        if not root.is_dir():
            what = "is a file" if root.exists() else "does not exist"
            raise SpacewrightError(f"{root} {what}; name the folder that holds the workspace")
        super().__init__(root)

    def task(self) -> Task:
        paths = [self.root / name for name in ("task.yaml", "task.yml")]
        task = next((read_shape(path, Task) for path in paths if path.exists()), Task())
        return task.but(name=task.name or self.root.resolve().name)

    def has_candidate(self) -> bool:
        self.settle()
        return (self.root / BUILD_FILE).exists()

    def candidate(self) -> Candidate:
        """The candidate as built, with any hand edits of its files among its questions.

        Each file stands alone, so any mixture of two clones' files loads: a cell that does not
        fit the space is left open, for the next build to fill.
        """
        if not self.has_candidate():
            raise SpacewrightError(
                f"{self.root} has no candidate yet; run `spacewright build {self.root}`"
            )
        built = read_shape(self.root / BUILD_FILE, BuildFile)
        edited = built.space
        if (self.root / SPACE_FILE).exists():
            edited = read_shape(self.root / SPACE_FILE, Space)
        questions = [*built.ledger.questions, *space_edits(built.space, edited)]
        methods = {}
        for path in self._files(METHODS):
            method, corrections = method_as_built(path, built.space, edited)
            methods[method.id] = method
            questions += corrections
        unique = {question.id: question for question in questions}
        return Candidate(
            state=State(space=built.space, methods=dict(sorted(methods.items()))),
            ledger=built.ledger.but(questions=tuple(unique.values())),
        )

    def candidate_files(self, candidate: Candidate) -> dict[str, str | None]:
        """The changes that store `candidate`, for `write`."""
        space = candidate.state.space.but(version="")
        changes = self._emptied(METHODS)
        for method in candidate.state.methods.values():
            as_built = {uid: cell.choice for uid, cell in method.cells.items()}
            changes[_file(METHODS, method.id)] = to_json(
                MethodFile(method=method, as_built=as_built)
            )
        changes[SPACE_FILE] = _SPACE_HEADER + to_yaml(space)
        changes[BUILD_FILE] = to_json(BuildFile(ledger=candidate.ledger, space=space))
        return changes

    def is_reference(self, method: str) -> bool:
        return (self.root / _file(METHODS, method)).exists()

    def summaries(self) -> dict[str, Summary]:
        summaries = (read_shape(path, Summary) for path in self._files(SUMMARIES))
        return {summary.method: summary for summary in summaries}

    def summary_files(self, summaries: Iterable[Summary]) -> dict[str, str | None]:
        """The changes that leave exactly these summaries, for `write`."""
        return self._emptied(SUMMARIES) | {
            _file(SUMMARIES, s.method): to_json(s) for s in summaries
        }

    def mapped(self) -> Iterator[Mapped]:
        """One at a time: with their evidence, many thousands are too large to hold lightly."""
        self.settle()
        return (read_shape(path, Mapped) for path in self._files(MAPPED))

    def mapped_count(self) -> int:
        return len(self._files(MAPPED))

    def mapped_method(self, name: str) -> Mapped | None:
        path = self.root / _file(MAPPED, name)
        return read_shape(path, Mapped) if path.exists() else None

    def mapped_files(self, mapped: Iterable[Mapped]) -> dict[str, str | None]:
        """The changes that add or replace these mapped methods, for `write`."""
        return {_file(MAPPED, entry.method.id): to_json(entry) for entry in mapped}

    def _files(self, folder: str) -> list[Path]:
        return sorted((self.root / folder).glob("[!.]*.json"), key=lambda path: path.name)

    def _emptied(self, folder: str) -> dict[str, str | None]:
        return {f"{folder}/{path.name}": None for path in self._files(folder)}


def _file(folder: str, method: str) -> str:
    return f"{folder}/{file_stem(method)}.json"
