"""A Gaussian process over coordinates, which learns how much each module matters."""

from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Rows = NDArray[np.int64]
"""A coordinate in each row, as the index of each module's choice."""
UNKNOWN = -1

# Log-normal priors, as (median, spread).
REACH = (1.5, 0.7)
"""The sum of the modules' weights: how unlike two wholly different coordinates are."""
MODULE_SPREAD = 0.8
SIGNAL = (1.5, 0.7)
NOISE = (0.03, 1.2)
FOREIGN = (0.3, 1.5)
"""How far the references' scores lie from the evaluator's, as a weight like a module's."""
FIT_STEPS = 20
FIT_RATE = 0.15


class Observations(NamedTuple):
    rows: Rows
    values: Floats
    foreign: NDArray[np.bool_]
    """Which are references' reported scores, on a scale of their own."""


def warped(merits: Floats) -> Floats:
    """Standardised values in the same order, on which no outlier or failure (-inf) has a hold."""
    order = np.sort(merits)
    ranks = (np.searchsorted(order, merits) + np.searchsorted(order, merits, "right")) / 2
    values = np.array([NormalDist().inv_cdf(rank / len(merits)) for rank in ranks])
    return (values - values.mean()) / (values.std() or 1) if len(values) else values


class Surrogate:
    """The kernel is exp(-sum of the weights of the modules that differ)."""

    def __init__(self, sizes: Rows, seen: Observations, pending: Rows) -> None:
        self._sizes = sizes
        self._starts = np.cumsum(sizes) - sizes
        self._weights, self._signal, noise = self._fit(seen)
        self._hot = self._one_hot(np.vstack([seen.rows, pending]))
        self._foreign = np.concatenate([seen.foreign, np.zeros(len(pending), bool)])
        covariance = self._covariance(self._hot, self._foreign, self._weights, self._signal)
        covariance += _offsets(self._foreign) + noise * np.eye(len(covariance))
        known = len(seen.rows)
        self._alpha = np.linalg.solve(covariance[:known, :known], seen.values)
        # A pending evaluation has no value yet, but leaves nothing to learn near it.
        self._whiten = np.linalg.inv(np.linalg.cholesky(covariance))

    def predict(self, rows: Rows) -> tuple[Floats, Floats]:
        """The mean and standard deviation of the warped score."""
        weights, away = self._weights[:-1], self._weights[-1]
        agreement = self._one_hot(rows) @ (self._hot * np.repeat(weights, self._sizes)).T
        cross = self._signal * np.exp(agreement - weights.sum() - away * self._foreign)
        cross += ~self._foreign
        variance = self._signal + 1 - np.square(cross @ self._whiten.T).sum(axis=1)
        return cross[:, : len(self._alpha)] @ self._alpha, np.sqrt(variance.clip(1e-9))

    def _one_hot(self, rows: Rows) -> Floats:
        """An unknown cell is spread evenly over its module's choices."""
        hot = np.repeat((rows == UNKNOWN) / self._sizes, self._sizes, axis=1)
        row, module = np.nonzero(rows != UNKNOWN)
        hot[row, self._starts[module] + rows[row, module]] = 1
        return np.asarray(hot, dtype=float)

    def _covariance(
        self, hot: Floats, foreign: NDArray[np.bool_], weights: Floats, signal: float
    ) -> Floats:
        apart = weights[:-1].sum() - hot @ (hot * np.repeat(weights[:-1], self._sizes)).T
        apart += weights[-1] * (foreign[:, None] != foreign)
        np.fill_diagonal(apart, 0)
        return np.asarray(signal * np.exp(-apart))

    def _fit(self, seen: Observations) -> tuple[Floats, float, float]:
        """The most probable weights, signal and noise, by a fixed number of Adam steps."""
        count = len(self._sizes)
        medians = [*[REACH[0] / count] * count, FOREIGN[0], SIGNAL[0], NOISE[0]]
        spreads = np.array([*[MODULE_SPREAD] * count, FOREIGN[1], SIGNAL[1], NOISE[1]])
        prior = np.diag(spreads**2)
        prior[:count, :count] += REACH[1] ** 2
        precision, centre = np.linalg.inv(prior), np.log(medians)
        hot, offsets = self._one_hot(seen.rows), _offsets(seen.foreign)
        across = seen.foreign[:, None] != seen.foreign

        def slope(logs: Floats) -> Floats:
            weights, (signal, noise) = np.exp(logs[:-2]), np.exp(logs[-2:])
            kernel = self._covariance(hot, seen.foreign, weights, signal)
            inverse = np.linalg.inv(kernel + offsets + noise * np.eye(len(kernel)))
            alpha = inverse @ seen.values
            residual = (np.outer(alpha, alpha) - inverse) / 2
            pull = residual * kernel
            by_signal = pull.sum()
            np.fill_diagonal(pull, 0)
            agreeing = np.add.reduceat((pull @ hot * hot).sum(axis=0), self._starts)
            by_weight = weights * np.append(agreeing - pull.sum(), -pull[across].sum())
            likelihood = np.append(by_weight, [by_signal, noise * residual.trace()])
            return np.asarray(likelihood - precision @ (logs - centre))

        logs, first, second = centre.copy(), np.zeros_like(centre), np.zeros_like(centre)
        for step in range(1, FIT_STEPS + 1):
            gradient = slope(logs)
            first, second = 0.6 * first + 0.4 * gradient, 0.9 * second + 0.1 * gradient**2
            logs += FIT_RATE * first / (1 - 0.6**step) / np.sqrt(second / (1 - 0.9**step) + 1e-3)
        return np.exp(logs[:-2]), float(np.exp(logs[-2])), float(np.exp(logs[-1]))


def _offsets(foreign: NDArray[np.bool_]) -> Floats:
    """The two scales each have a level of their own."""
    return np.asarray(foreign[:, None] == foreign, dtype=float)
