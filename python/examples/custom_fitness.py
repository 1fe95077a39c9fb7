"""Evolves a creature that runs to the north, with a fitness that no formula over the measures can give.

    python3 custom_fitness.py [EVALUATIONS]
"""

import sys
from typing import Any

import phasmid

settings = phasmid.Settings(changes={"trial.duration": 6, "search.evaluations": int((sys.argv + ["3000"])[1])})


def northing(child: dict[str, Any]) -> float:
    """`child` has its genotype and its measures. For its path, it lives again."""
    path = phasmid.trace(child["genotype"], settings).centre
    east, north = (path[-1] - path[0])[:2]
    return float(north - abs(east))


run = phasmid.run(settings, fitness=northing)
print(f"{run.summary['best_fitness']:.2f} m to the north, in {run.folder}:")
print(run.champions[0].genotype)
