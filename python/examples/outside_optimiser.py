"""Refits a shipped walker to the gravity of Mars, with SciPy's differential evolution.

    python3 outside_optimiser.py [GENERATIONS]
"""

import sys

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import differential_evolution

import phasmid

champion = next(model for model in phasmid.load("shipped:champions.gen") if model.name == "Galloper")
model = phasmid.parse(champion.genotype, champion.settings.replace({"world.gravity": 3.7, "mutation.freeze": "body"}))
names, values, low, high, scale = model.numbers


def costs(columns: NDArray[np.float64]) -> list[float]:
    """A whole generation at once, which fills the lanes of every core."""
    results = phasmid.evaluate_all([model.with_numbers(column) for column in columns.T])
    return [-(result["fitness"] or 0) for result in results]


bounds = np.clip([values - scale, values + scale], low, high).T
found = differential_evolution(costs, bounds, x0=values, popsize=3, maxiter=int((sys.argv + ["40"])[1]), seed=1,
                               vectorized=True, updating="deferred", polish=False)
before = phasmid.evaluate(model)["fitness"]
print(f"{-found.fun / before:.2f} times its fitness, from {before:.2f}, by tuning {len(names)} numbers:")
print(model.with_numbers(found.x).genotype)
