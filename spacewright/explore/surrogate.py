"""A Gaussian process over coordinates, which learns how much each module matters."""

from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Rows = NDArray[np.int64]
"""A coordinate in each row, as the index of each module's choice."""
UNKNOWN = -1

# Log-normal priors, as (median, spread).
REACH = (0.7, 0.7)
"""The sum of the modules' weights. Below 1, choices mostly add up and interact little."""
MODULE_SPREAD = 0.4
FOREIGN = (0.1, 1.5)
"""How far the references' scores lie from the evaluator's, as a weight like a module's."""
SIGNAL = (3.0, 0.7)
SHARED = (0.15, 1.5)
NOISE = (0.03, 1.2)
FIT_STEPS = 6
FIT_RATE = 0.3


class Observations(NamedTuple):
    rows: Rows
    values: Floats
    foreign: Flags
    """Which are references' reported scores, on a scale of their own."""


class _Kernel(NamedTuple):
    weights: Floats
    foreign: float
    signal: float
    shared: float
    noise: float


def warped(merits: Floats) -> Floats:
    """Standardised values. The better half keeps its distances and the worse half only its order,
    so that a diverged run or a failure (-inf) does not flatten the rest."""
    if not len(merits):
        return merits
    order = np.sort(merits)
    ranks = (np.searchsorted(order, merits) + np.searchsorted(order, merits, "right")) / 2
    values = np.array([NormalDist().inv_cdf(rank / len(merits)) for rank in ranks])
    middle = np.median(merits)
    if np.isfinite(middle) and (above := merits > middle).any():
        lead = (merits[above] - middle) / (order[-1] - middle)
        values = np.minimum(values, 0)
        values[above] = lead / np.sqrt(np.square(lead).mean())
    return np.asarray((values - values.mean()) / (values.std() or 1))


class Surrogate:
    """The kernel is exp(-the weights of the modules that differ), plus a linear term in how often
    a coordinate takes each id that several modules offer, such as `none`, or one operation in
    several layers."""

    def __init__(self, choices: Sequence[Sequence[str]], seen: Observations, pending: Rows) -> None:
        self._sizes = np.array([len(ids) for ids in choices])
        self._starts = np.cumsum(self._sizes) - self._sizes
        self._sharing = self._shared_ids(choices)
        self._kernel = self._fit(seen)
        self._hot = self._one_hot(np.vstack([seen.rows, pending]))
        self._foreign = np.concatenate([seen.foreign, np.zeros(len(pending), bool)])
        covariance = np.sum(self._terms(self._hot, self._foreign, self._kernel), axis=0)
        known = len(seen.rows)
        self._alpha = np.linalg.solve(covariance[:known, :known], seen.values)
        # A pending evaluation has no value yet, but leaves nothing to learn near it.
        self._whiten = np.linalg.inv(np.linalg.cholesky(covariance))

    def predict(self, rows: Rows) -> tuple[Floats, Floats]:
        """The mean and standard deviation of the warped score."""
        kernel, hot = self._kernel, self._one_hot(rows)
        apart = self._apart(hot, self._hot, kernel) + kernel.foreign * self._foreign
        counts = hot @ self._sharing
        cross = kernel.signal * np.exp(-apart) + ~self._foreign
        cross += kernel.shared * counts @ (self._hot @ self._sharing).T
        prior = kernel.signal + 1 + kernel.shared * np.square(counts).sum(axis=1)
        variance = prior - np.square(cross @ self._whiten.T).sum(axis=1)
        return cross[:, : len(self._alpha)] @ self._alpha, np.sqrt(variance.clip(1e-9))

    def _shared_ids(self, choices: Sequence[Sequence[str]]) -> Floats:
        """From one-hot rows to counts of shared ids, with mean 0 and total variance 1."""
        ids = [name for names in choices for name in names]
        shared = [name for name, modules in Counter(ids).items() if modules > 1]
        sharing = np.array([[name == other for other in shared] for name in ids], dtype=float)
        chance = np.repeat(1 / self._sizes, self._sizes)
        means = np.add.reduceat(sharing * chance[:, None], self._starts)
        sharing -= np.repeat(means, self._sizes, axis=0)
        return np.asarray(sharing / (np.sqrt((chance @ sharing**2).sum()) or 1))

    def _one_hot(self, rows: Rows) -> Floats:
        """An unknown cell is spread evenly over its module's choices."""
        hot = np.repeat((rows == UNKNOWN) / self._sizes, self._sizes, axis=1)
        row, module = np.nonzero(rows != UNKNOWN)
        hot[row, self._starts[module] + rows[row, module]] = 1
        return np.asarray(hot, dtype=float)

    def _apart(self, a: Floats, b: Floats, kernel: _Kernel) -> Floats:
        return np.asarray(kernel.weights.sum() - a @ (b * np.repeat(kernel.weights, self._sizes)).T)

    def _terms(self, hot: Floats, foreign: Flags, kernel: _Kernel) -> list[Floats]:
        """The covariance's parts: signal, shared ids, noise, and a level for each scale."""
        across = foreign[:, None] != foreign
        apart = self._apart(hot, hot, kernel) + kernel.foreign * across
        np.fill_diagonal(apart, 0)
        counts = hot @ self._sharing
        return [
            kernel.signal * np.exp(-apart),
            kernel.shared * counts @ counts.T,
            kernel.noise * np.eye(len(hot)),
            1.0 - across,
        ]

    def _fit(self, seen: Observations) -> _Kernel:
        """A few bounded steps from the prior towards the most probable kernel. With so few
        scores, going all the way overfits."""
        count = len(self._sizes)
        priors = [*[(REACH[0] / count, MODULE_SPREAD)] * count, FOREIGN, SIGNAL, SHARED, NOISE]
        medians, spreads = np.array(priors).T
        prior = np.diag(spreads**2)
        prior[:count, :count] += REACH[1] ** 2
        precision, centre = np.linalg.inv(prior), np.log(medians)
        hot, across = self._one_hot(seen.rows), seen.foreign[:, None] != seen.foreign

        def kernel_at(logs: Floats) -> _Kernel:
            return _Kernel(np.exp(logs[:count]), *np.exp(logs[count:]))

        logs = centre.copy()
        for _ in range(FIT_STEPS):
            kernel = kernel_at(logs)
            terms = self._terms(hot, seen.foreign, kernel)
            inverse = np.linalg.inv(np.sum(terms, axis=0))
            alpha = inverse @ seen.values
            residual = (np.outer(alpha, alpha) - inverse) / 2
            pull = residual * terms[0]
            np.fill_diagonal(pull, 0)
            agreeing = np.add.reduceat((pull @ hot * hot).sum(axis=0), self._starts)
            likelihood = [
                *kernel.weights * (agreeing - pull.sum()),
                -kernel.foreign * pull[across].sum(),
                *((residual * term).sum() for term in terms[:3]),
            ]
            slope = likelihood - precision @ (logs - centre)
            logs += FIT_RATE * slope / np.sqrt(1 + slope**2)
        return kernel_at(logs)
