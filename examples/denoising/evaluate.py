"""Prints how well the coordinate on standard input denoises 20 signals, in dB.

An optional argument seeds other signals, for a held-out score.
"""

import json
import sys

import numpy as np

SIZE, NOISE = 256, 0.3
TIME = np.arange(SIZE)


def cosine(size):
    rows = np.cos(np.pi * np.outer(np.arange(size), np.arange(size) + 0.5) / size)
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def haar(size):
    if size == 1:
        return np.ones((1, 1))
    halves = np.kron(haar(size // 2), [1, 1]), np.kron(np.eye(size // 2), [1, -1])
    return np.vstack(halves) / np.sqrt(2)


def median(x):
    return np.median([np.roll(x, shift, axis=1) for shift in range(-2, 3)], axis=0)


DESPIKING = {
    "none": lambda x: x,
    "median": median,
    "hampel": lambda x: np.where(abs(x - median(x)) > 3 * NOISE, median(x), x),
}
BASIS = {
    "fourier": np.fft.fft(np.eye(SIZE), norm="ortho"),
    "cosine": cosine(SIZE),
    "block-cosine": np.kron(np.eye(SIZE // 32), cosine(32)),
    "haar": haar(SIZE),
}
# Each is the gain for a coefficient of size z, in units of the noise.
SHRINKAGE = {
    "hard": lambda z: z > 3,
    "soft": lambda z: np.maximum(1 - 1.5 / z, 0),
    "garrote": lambda z: np.maximum(1 - (2 / z) ** 2, 0),
    "wiener": lambda z: z**2 / (z**2 + 4),
}
AVERAGING = {
    "none": [TIME],
    "shifts": [np.roll(TIME, shift) for shift in range(16)],
    "reversal": [TIME, TIME[::-1]],
}

choice = json.load(sys.stdin)
random = np.random.default_rng(int(sys.argv[1]) if sys.argv[1:] else 0)
shape = (20, SIZE)
waves = np.sin(TIME * random.uniform(0.02, 0.15, (20, 1)))
clean = waves + np.cumsum(random.normal(size=shape) * (random.random(shape) < 0.02), axis=1)
spikes = random.normal(0, 4, shape) * (random.random(shape) < 0.02)
noisy = DESPIKING[choice["despiking"]](clean + spikes + random.normal(0, NOISE, shape))

basis, orders = BASIS[choice["basis"]], AVERAGING[choice["averaging"]]
estimate = np.zeros(shape)
for order in orders:
    coefficients = noisy[:, order] @ basis.T
    gain = SHRINKAGE[choice["shrinkage"]](abs(coefficients) / NOISE + 1e-12)
    estimate[:, order] += (coefficients * gain @ basis.conj()).real / len(orders)
decibels = 10 * np.log10(clean.var(axis=1) / np.square(estimate - clean).mean(axis=1))
print(json.dumps({"score": decibels.mean(), "examples": list(decibels)}))
