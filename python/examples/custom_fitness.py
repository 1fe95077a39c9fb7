"""Evolves a creature that runs to the north, with a fitness that no formula over the measures can give.

    python3 custom_fitness.py [EVALUATIONS]
"""

import sys
from typing import Any

import phasmid

settings = phasmid.Settings(changes={"trial.duration": 6, "search.evaluations": int((sys.argv + ["3000"])[1])})


def northing(child: dict[str, Any]) -> float:
    """`child` has its genotype, its measures and a trace of each life. The worse life counts."""
    ways = [life.centre[-1] - life.centre[0] for life in child["traces"]]
    return min(float(north - abs(east)) for east, north, _ in ways)


run = phasmid.run(settings, fitness=northing, traces=True)
print(f"{run.summary['best_fitness']:.2f} m to the north, in {run.folder}:")
print(run.champions[0].genotype)
