"""The library of the GECCO competition: fitness from the path of the centre, within a budget."""

from __future__ import annotations

import base64
import sys
import time
from typing import Any, NoReturn

import numpy as np

from . import _core
from ._framsticks_lib import FramsticksLib
from ._sims import RECORDING

_BATCH = 64  # A recording takes about a megabyte.


class FramsticksLibCompetition(FramsticksLib):
    """Remembers the best genotype, and ends the program once the budget is spent.

    Its files must include recording-body-coords.sim. Call `end` when your algorithm is done.
    """

    COMPETITOR_ID = "AliceTeam"
    SIMPLE_FITNESS_FORMAT = True
    """Otherwise `evaluate` gives FramsticksLib's dictionaries, with the fitness under FITNESS_DICT_KEY."""
    FITNESS_DICT_KEY = "COGpath"
    MAX_EVALUATIONS = 100_000
    MAX_TIME = 3600.0
    """In seconds, not counting those within `evaluate`."""
    TEST_FUNCTION = 3
    """3 is how far it gets, 4 that times its mean height, and 5 how well its height follows a ramp from 0 to 10."""

    # Entries read these, and override the methods below, by these names.
    _best_fitness: float | None = None
    _best_solution: str | None = None
    _evaluation_count = 0
    _evaluation_time = 0.0
    _time0 = time.perf_counter()

    def _evaluate_path(self, path: Any) -> float:
        points = np.asarray(path)
        journey = float(np.linalg.norm(points[-1] - points[0]))
        heights = points[:, 2]
        if self.TEST_FUNCTION == 3:
            return journey
        if self.TEST_FUNCTION == 4:
            return journey * float(heights.clip(min=0).mean())
        if self.TEST_FUNCTION == 5:
            return 1000 - float(np.sqrt(np.mean((heights - np.linspace(0, 10, len(heights))) ** 2)))
        raise ValueError(f"TEST_FUNCTION is {self.TEST_FUNCTION!r}, and must be 3, 4 or 5")

    def _evaluate_single_genotype(self, genotype: str) -> Any:
        return self._evaluate_batch([genotype])[0]

    def _evaluate_batch(self, genotypes: list[str]) -> list[Any]:
        started = time.perf_counter()
        is_late = started - self._time0 - self._evaluation_time > self.MAX_TIME
        allowed = [] if is_late else genotypes[:max(0, self.MAX_EVALUATIONS - self._evaluation_count)]
        answers = [self._judge(genotype, answer) for genotype, answer in zip(allowed, super().evaluate(allowed))]
        self._evaluation_count += len(allowed)
        self._evaluation_time += time.perf_counter() - started
        if len(allowed) < len(genotypes):
            print(f"The {'time is' if is_late else 'evaluations are'} used up.")
            self.end()
        return answers

    def _judge(self, genotype: str, answer: dict[str, Any]) -> Any:
        fitness = None
        if answer["evaluations"] is not None:
            measures = answer["evaluations"].get("", {})
            if RECORDING not in measures:
                raise _core.Error("the competition's fitness needs the path: add recording-body-coords.sim")
            path = measures[RECORDING]
            fitness = self._evaluate_path([step[0] for step in path] if self._sims.records_parts else path)
            measures[self.FITNESS_DICT_KEY] = fitness
        if fitness is not None and (self._best_fitness is None or fitness > self._best_fitness):
            self._best_fitness, self._best_solution = fitness, genotype
        return fitness if self.SIMPLE_FITNESS_FORMAT else answer

    def evaluate(self, genotype_list: list[str]) -> list[Any]:
        """The fitness of each; None for one that is invalid."""
        if not isinstance(genotype_list, list):
            raise TypeError(f"genotype_list must be a list, not a {type(genotype_list).__name__}")
        if type(self)._evaluate_single_genotype is FramsticksLibCompetition._evaluate_single_genotype:
            return [answer for first in range(0, len(genotype_list), _BATCH)
                    for answer in self._evaluate_batch(genotype_list[first:first + _BATCH])]
        started, earlier = time.perf_counter(), self._evaluation_time
        answers = [self._evaluate_single_genotype(genotype) for genotype in genotype_list]
        self._evaluation_time = earlier + time.perf_counter() - started
        return answers

    def end(self) -> NoReturn:
        """Adds the best genotype to the team's .results file, which Phasmid can open, and exits."""
        seconds = time.perf_counter() - self._time0
        cells = [time.strftime("%Y-%m-%d %H:%M"), "".join(filter(str.isalnum, self.COMPETITOR_ID)), self.TEST_FUNCTION,
                 self._evaluation_count, f"{seconds:g}", f"{seconds - self._evaluation_time:g}", self._best_fitness,
                 self._best_solution]
        name = base64.urlsafe_b64encode(self.COMPETITOR_ID.encode()).decode() + ".results"
        with open(name, "a", encoding="utf-8") as results:
            print(*cells, sep="\t", file=results)
        print(f"The best fitness is {self._best_fitness}. It is saved in {name}.")
        sys.exit()
