"""How unlike two bodies are, by the best matching of their parts."""

from __future__ import annotations

import itertools

import numpy as np

from ._arrays import Array
from ._model import Model

_MIRRORS = np.array(list(itertools.product([1, -1], repeat=3)))


def _features(model: Model) -> tuple[Array, Array]:
    """Each part's place along the body's principal axes; and its numbers of sticks and of neurons."""
    places = model.positions
    if len(places) > 0:
        places = places - places.mean(axis=0)
        places = places @ np.linalg.eigh(places.T @ places)[1]
    counts = np.zeros((len(places), 2))
    for joint in model.joints:
        counts[joint, 0] += 1
    for neuron in model.neurons:
        if neuron.joint is not None:
            counts[model.joints[neuron.joint], 1] += 0.5
        elif neuron.part is not None:
            counts[neuron.part, 1] += 1
    return places, counts


def _distance(first: tuple[Array, Array], second: tuple[Array, Array]) -> float:
    from scipy.optimize import linear_sum_assignment

    # The smaller body is filled up with bare parts at its centre.
    size = max(len(first[0]), len(second[0]))
    places, counts, other_places, other_counts = (np.pad(x, [(0, size - len(x)), (0, 0)]) for x in first + second)
    unlike = np.abs(counts[:, np.newaxis] - other_counts).sum(axis=-1)
    costs = (unlike + np.linalg.norm(places[:, np.newaxis] - other_places * mirror, axis=-1) for mirror in _MIRRORS)
    return min(float(cost[linear_sum_assignment(cost)].sum()) for cost in costs)


def part_distances(models: list[Model]) -> Array:
    """The least sum, over matched parts, of their distance and their differences in sticks and in neurons."""
    features = [_features(model) for model in models]
    distances = np.zeros((len(models), len(models)))
    for i, j in itertools.combinations(range(len(models)), 2):
        distances[i, j] = distances[j, i] = _distance(features[i], features[j])
    return distances
