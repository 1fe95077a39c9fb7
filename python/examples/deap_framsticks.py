"""Evolves a tall body with DEAP, through the interface of Framsticks' FramsticksLib.

    python3 deap_framsticks.py [GENERATIONS]
"""

import random
import sys
from typing import Any

from deap import algorithms, base, creator, tools

from phasmid.framsticks import FramsticksLib

random.seed(1)
FramsticksLib.DETERMINISTIC = True
frams = FramsticksLib(None, None, "eval-allcriteria.sim;deterministic.sim;only-body.sim")
frams.settings = frams.settings.replace({"trial.duration": 2, "trial.settle": 10})  # Standing still takes no longer.

# An individual is a list that holds one genotype.
creator.create("Fitness", base.Fitness, weights=[1])
creator.create("Individual", list, fitness=creator.Fitness)


def evaluate(individual: list[str]) -> list[float]:
    results = frams.evaluate(individual)[0]["evaluations"]
    is_allowed = results is not None and frams.satisfiesConstraints(individual[0], 15, None, None, None, None)
    return [results[""]["vertpos"] if is_allowed else -1.0]


def mutate(individual: list[str]) -> tuple[list[str]]:
    individual[:] = frams.mutate(individual)
    return (individual,)


def mate(first: list[str], second: list[str]) -> tuple[list[str], list[str]]:
    first[0], second[0] = frams.crossOver(first[0], second[0]), frams.crossOver(second[0], first[0])
    return first, second


toolbox: Any = base.Toolbox()
toolbox.register("evaluate", evaluate)
toolbox.register("mutate", mutate)
toolbox.register("mate", mate)
toolbox.register("select", tools.selTournament, tournsize=4)

population = [creator.Individual([frams.getSimplest("1")]) for _ in range(40)]
best = tools.HallOfFame(1)
generations = int((sys.argv + ["60"])[1])
algorithms.eaSimple(population, toolbox, cxpb=0.2, mutpb=0.9, ngen=generations, halloffame=best, verbose=False)
print(f"{best[0].fitness.values[0]:.2f} m high: {best[0][0]}")
