"""The proposer that needs no model: the untried coordinate of the greatest expected improvement."""

import itertools
import math
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property

import numpy as np

from spacewright.explore.history import History
from spacewright.explore.settings import Settings
from spacewright.explore.surrogate import UNKNOWN, Floats, Observations, Rows, Surrogate, warped
from spacewright.schemas.distance import Coordinate
from spacewright.schemas.method import State

OPENING = 3
"""How many scores, the references' included, it takes before the surrogate has a say."""
MOST_ENUMERATED = 2_000
RANDOM_STARTS = 300
CLIMBERS = 8
MOST_OBSERVATIONS = 250
MOST_REFERENCES = 100
_erfc = np.vectorize(math.erfc, otypes=[float])


class Recombiner:
    def __init__(self, known: State, settings: Settings) -> None:
        self._choices = {m.id: [c.id for c in m.choices] for m in known.space.modules if m.choices}
        self._sizes = np.array([len(choices) for choices in self._choices.values()])
        self.size = math.prod(map(len, self._choices.values()))
        placed = [m for m in known.methods.values() if m.cells and not m.out_of_space]
        placed.sort(key=lambda m: (m.score is None, -settings.merit(m.score or 0), m.id))
        self._names = [method.id for method in placed]
        self._references = self._rows(method.coordinate(known.space) for method in placed)
        merits = [settings.merit(m.score) for m in placed if m.score is not None]
        self._reported = warped(np.array(merits[:MOST_REFERENCES]))

    def propose(
        self, history: History, random: np.random.Generator, weights: Mapping[str, float]
    ) -> tuple[dict[str, str], str] | None:
        """A coordinate, and the name of the reference at it if it opens the run with one.

        `weights` favour changing some modules of the best so far. None once all are tried.
        """
        # A program that missed its aim has used that aim up too.
        aims = [plan.coordinate for plan in history.plans.values()]
        tried = self._rows(filter(None, aims + [a.coordinate for a in history.attempts.values()]))
        taken = {row.tobytes() for row in tried if UNKNOWN not in row}
        if len(taken) >= self.size:
            return None
        opening = max(OPENING - len(self._reported), 1)
        if len(history.plans) < opening and (start := self._reference(tried, taken)):
            return self._coordinate(start[0]), start[1]
        pool = self._pool(random, taken)
        seen = self._observations(history)
        if len(seen.rows) < OPENING or not seen.values.any():
            # The choices that have been tried least.
            overlap = sum((pool == row).sum(axis=1) for row in tried) + np.zeros(len(pool))
            return self._coordinate(pool[overlap.argmin()]), ""
        promise = self._promise(history, seen, weights)
        if self.size > MOST_ENUMERATED:
            best = seen.rows[np.argsort(-seen.values, kind="stable")[: CLIMBERS // 2]]
            pool = self._climb(pool, self._filled(best), promise, taken)
        return self._coordinate(pool[promise(pool).argmax()]), ""

    def _reference(self, tried: Rows, taken: set[bytes]) -> tuple[Rows, str] | None:
        """The best reference, and after it those least like what has been tried."""
        filled = self._filled(self._references)
        left = [index for index, row in enumerate(filled) if row.tobytes() not in taken]
        if not left:
            return None
        unknown = (self._references == UNKNOWN).sum(axis=1)
        index = min(left, key=lambda i: ((tried == filled[i]).sum(), unknown[i]))
        if len(self._reported) and not len(tried):
            index = left[0]
        return filled[index], "" if unknown[index] else self._names[index]

    def _observations(self, history: History) -> Observations:
        """A failure, and a step that the gate withdrew, count as worse than any score."""
        gone = history.withdrawn()
        attempts = [attempt for attempt in history.attempts.values() if attempt.coordinate]
        merits = np.array([-np.inf if a.step in gone else history.merit(a) for a in attempts])
        # The fit is cubic, so a long run keeps its best and an even sample of the rest.
        order, half = np.argsort(-merits, kind="stable"), MOST_OBSERVATIONS // 2
        kept = np.append(order[:half], order[half :: max(1, math.ceil(len(order) / half) - 1)])
        own, reported = self._rows(attempts[i].coordinate for i in kept), len(self._reported)
        return Observations(
            rows=np.vstack([own, self._references[:reported]]),
            values=np.append(warped(merits[kept]), self._reported),
            foreign=np.arange(len(own) + reported) >= len(own),
        )

    def _promise(
        self, history: History, seen: Observations, weights: Mapping[str, float]
    ) -> Callable[[Rows], Floats]:
        pending = self._rows(plan.coordinate for plan in history.pending() if plan.coordinate)
        model = Surrogate(list(self._choices.values()), seen, pending)
        to_beat = model.predict(np.vstack([seen.rows, pending]))[0].max()
        best = history.best()
        parent = self._rows([best.coordinate if best else {}])
        favour = np.array([weights.get(module, 1.0) for module in self._choices])

        def promise(rows: Rows) -> Floats:
            mean, deviation = model.predict(rows)
            z = (mean - to_beat) / deviation
            gain = z * _erfc(-z / math.sqrt(2)) / 2 + np.exp(-z * z / 2) / math.sqrt(2 * math.pi)
            changed = rows != parent
            return np.asarray(deviation * gain * (changed @ favour) / changed.sum(axis=1).clip(1))

        return promise

    def _pool(self, random: np.random.Generator, taken: set[bytes]) -> Rows:
        """Untried coordinates in random order: all of a small space, and some of a large one."""
        if self.size <= MOST_ENUMERATED:
            return _without(random.permutation(self._everything), taken)
        while True:
            drawn = random.integers(self._sizes, size=(RANDOM_STARTS, len(self._sizes)))
            if len(pool := _without(drawn, taken)):
                return pool

    def _climb(
        self, pool: Rows, starts: Rows, promise: Callable[[Rows], Floats], taken: set[bytes]
    ) -> Rows:
        """The most promising coordinates that changes of one module at a time lead to."""
        modules = np.repeat(np.arange(len(self._sizes)), self._sizes)
        choices = np.concatenate([np.arange(size) for size in self._sizes])
        values, visited = promise(pool), set(taken)
        for _ in range(2 * len(self._sizes)):
            top = np.argsort(-values, kind="stable")[:CLIMBERS]
            pool, values = pool[top], values[top]
            starts = np.vstack([starts, _without(pool, visited)])
            visited.update(row.tobytes() for row in starts)
            moves = np.repeat(starts[:, None], len(modules), axis=1)
            moves[:, np.arange(len(modules)), modules] = choices
            fresh = _without(moves.reshape(-1, len(self._sizes)), visited | _keys(pool))
            if not len(fresh):
                break
            pool, values = np.vstack([pool, fresh]), np.append(values, promise(fresh))
            starts = starts[:0]
        return pool

    @cached_property
    def _everything(self) -> Rows:
        return np.array(list(itertools.product(*map(range, self._sizes))))

    def _filled(self, rows: Rows) -> Rows:
        """Each unknown cell with the choice that most references take."""
        usual = [
            np.bincount(cells[cells >= 0], minlength=1).argmax() for cells in self._references.T
        ]
        return np.where(rows == UNKNOWN, usual, rows)

    def _rows(self, coordinates: Iterable[Coordinate]) -> Rows:
        cells = [
            choices.index(choice) if (choice := coordinate.get(module, "")) in choices else UNKNOWN
            for coordinate in coordinates
            for module, choices in self._choices.items()
        ]
        return np.array(cells, dtype=np.int64).reshape(-1, len(self._choices))

    def _coordinate(self, row: Rows) -> dict[str, str]:
        return {m: choices[i] for (m, choices), i in zip(self._choices.items(), row, strict=True)}


def _keys(rows: Rows) -> set[bytes]:
    return {row.tobytes() for row in rows}


def _without(rows: Rows, taken: set[bytes]) -> Rows:
    """The distinct `rows` that are not taken."""
    distinct = {row.tobytes(): index for index, row in enumerate(rows)}
    return rows[[index for key, index in distinct.items() if key not in taken]]
