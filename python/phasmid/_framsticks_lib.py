"""FramsticksLib: evaluating, mutating and crossing genotypes under .sim files."""

from __future__ import annotations

import enum
import json
import random
import re
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np

from . import _core, frams
from ._arrays import Array, to_array
from ._likeness import part_distances
from ._lives import Recording, to_trace
from ._model import Model, cross, input_of, mutate, parse
from ._notes import warn
from ._settings import Path, Settings
from ._sims import RECORDING, find_sim, read_sims

_SIMPLEST = {"0": "//0\np:\n", "1": "X", "4": "/*4*/X", "9": "/*9*/R"}
_LIVED = ("ok", "starved")
_MEASURE_NAMES = {"numparts": "parts", "numjoints": "joints", "numneurons": "neurons",
                  "numconnections": "connections", "fit": "fitness"}
# A neuron with nothing in it, or a last modifier with no stick after it.
_SLOPPY_F1 = re.compile(r"\[\s*\]|[A-WYZa-z]\s*\Z")
# Framsticks' own operators have no limits, and a script sets its own with satisfiesConstraints.
_LIMITS = {"genotype.max_parts": 300, "genotype.max_joints": 600, "genotype.max_neurons": 600,
           "genotype.max_connections": 2000}


class DissimMethod(enum.Enum):
    """Phasmid has GENE_LEVENSHTEIN and PHENE_STRUCT_OPTIM."""

    GENE_LEVENSHTEIN = -1
    PHENE_STRUCT_GREEDY = 0
    PHENE_STRUCT_OPTIM = 1
    PHENE_DESCRIPTORS = 2
    PHENE_DENSITY_COUNT = 3
    PHENE_DENSITY_FREQ = 4
    FITNESS = 5


def _check_list(genotype_list: object) -> None:
    if not isinstance(genotype_list, list):
        raise TypeError(f"genotype_list must be a list, not a {type(genotype_list).__name__}")


def _format_of(genotype: str) -> str:
    return next((name for name in "049" if genotype.startswith((f"//{name}", f"/*{name}*/"))), "1")


class FramsticksLib:
    """Evaluates, mutates and crosses genotypes under .sim files.

    `sim_settings_files` is like "eval-allcriteria.sim;deterministic.sim". Each is looked for in `frams_path`/data and
    in the working folder; the usual ones need not exist. `frams_lib_name` is ignored, and both may be None.
    """

    GENOTYPE_INVALID = "/*invalid*/"
    GENOTYPE_INVALID_OFFSPRING_SUBSTITUTE_ORIGINAL = True
    DETERMINISTIC = False
    """Set it before making one, and all its randomness repeats."""
    PRINT_FRAMSTICKS_OUTPUT = False
    """Whether to warn of the keys in the files that Phasmid cannot honour."""
    EVALUATION_SETTINGS_FILE = ["eval-allcriteria.sim"]

    def __init__(self, frams_path: Path | None = None, frams_lib_name: str | None = None,
                 sim_settings_files: str | None = None) -> None:
        if sim_settings_files is not None:
            self.EVALUATION_SETTINGS_FILE = [name.strip() for name in sim_settings_files.split(";") if name.strip()]
        self._frams_path = frams_path
        self._sims = read_sims(self.EVALUATION_SETTINGS_FILE, frams_path)
        self._seeded = random.Random(0) if self.DETERMINISTIC else None
        self._evaluated = 0
        self._is_replaced = False
        self._translate_all(self.PRINT_FRAMSTICKS_OUTPUT)
        frams._follow(self._sims)

    @property
    def settings(self) -> Settings:
        """What the files and `frams.ExpProperties` come to. Replace it to evaluate under other settings."""
        self._catch_up()
        return self._settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self._catch_up()
        self._settings, self._is_replaced = settings, True

    def _catch_up(self) -> None:
        if self._translated != self._sims.changes:
            if self._is_replaced:
                raise _core.Error("`settings` was replaced, so a change through `frams` would undo that; use only one")
            self._translate_all()

    def _translate_all(self, warns: bool = False) -> None:
        self._settings = self._translate([], warns)
        self._planned = {file: self._translate([find_sim(file, self._frams_path)])
                         for file, _ in self._sims.plan if file}
        # A file has weights for each format, and gives those of the one that it starts from.
        self._breeding = {name: self._translate([(f"sim_params:\ninitialgen:~\n{start}~\n", "")]).replace(_LIMITS)
                          for name, start in _SIMPLEST.items()}
        self._translated = dict(self._sims.changes)

    def _breeding_for(self, genotype: str) -> Settings:
        self._catch_up()
        return self._breeding[_format_of(genotype)]

    def _translate(self, further: list[tuple[str, str]], warns: bool = False) -> Settings:
        settings, notes = _core.Settings.from_sims(self._sims.layers + further)
        for note in notes if warns else []:
            warn(note)
        return Settings._wrap(settings)

    def _seed(self) -> int:
        # Not one generator's by default, or copies of this object in other processes would all breed alike.
        return (self._seeded or random.SystemRandom()).getrandbits(62)

    def _parse(self, genotype: str) -> Model | None:
        """Framsticks' check of validity refuses what a reader would pass over, except in f0."""
        settings = self.settings
        try:
            model = parse(genotype, settings)
        except _core.Error:
            return None
        is_sloppy = _format_of(genotype) == "1" and _SLOPPY_F1.search(genotype) is not None
        return None if is_sloppy or (model._grown["was_mended"] and _format_of(genotype) != "0") else model

    def _failed(self, operator: str, parent: str) -> str:
        if not self.GENOTYPE_INVALID_OFFSPRING_SUBSTITUTE_ORIGINAL:
            return self.GENOTYPE_INVALID
        print(f"[WARN] {operator} failed for {self.shortGenotype(parent)}, which stays as it is", file=sys.stderr)
        return parent

    @staticmethod
    def shortGenotype(genotype: str) -> str:
        return repr(genotype[:10] + ("..." if len(genotype) > 10 else ""))

    def getSimplest(self, genetic_format: str) -> str:
        """For the format "0", "1", "4" or "9"."""
        if str(genetic_format) not in _SIMPLEST:
            raise ValueError(f"Phasmid has no format {genetic_format!r}; it has {', '.join(_SIMPLEST)}")
        return _SIMPLEST[str(genetic_format)]

    def getPJNC(self, genotype: str) -> tuple[int, int, int, int] | None:
        """The numbers of parts, joints, neurons and connections; None if it is invalid."""
        model = self._parse(genotype)
        return None if model is None else (len(model.positions), len(model.joints), len(model.neurons),
                                           len(model.connections))

    def isValid(self, genotype_list: list[str]) -> list[bool]:
        _check_list(genotype_list)
        return [self._parse(genotype) is not None for genotype in genotype_list]

    def isValidCreature(self, genotype_list: list[str]) -> list[bool]:
        """Valid, with a body, and with no doubled muscle or misplaced neuron."""
        _check_list(genotype_list)
        return [model is not None and len(model.positions) > 0 and not model._grown["has_faulty_neuron"]
                for model in map(self._parse, genotype_list)]

    def satisfiesConstraints(self, genotype: str, max_numparts: int | None, max_numjoints: int | None,
                             max_numneurons: int | None, max_numconnections: int | None,
                             max_numgenochars: int | None) -> bool:
        """A limit of None is no limit. An invalid genotype satisfies none."""
        sizes = self.getPJNC(genotype)
        limits = (max_numparts, max_numjoints, max_numneurons, max_numconnections, max_numgenochars)
        return sizes is not None and all(limit is None or size <= limit
                                         for size, limit in zip((*sizes, len(genotype)), limits))

    def evaluate(self, genotype_list: list[str]) -> list[dict[str, Any]]:
        """On all cores. "evaluations" is None for one that is invalid, cannot be built or becomes unstable."""
        _check_list(genotype_list)
        answers: list[dict[str, Any]] = [{"num": self._evaluated + i + 1, "name": "", "evaluations": {}}
                                         for i in range(len(genotype_list))]
        self._evaluated += len(answers)
        self._catch_up()
        for file, fields in self._sims.plan:
            settings = self._planned.get(file, self.settings).replace({"seed": self._seed()})
            started = time.process_time()
            results = _core.lives([input_of(genotype, settings) for genotype in genotype_list], RECORDING in fields)
            lived = [[json.loads(line) for line in lines] for lines, _ in results]
            step_time = (time.process_time() - started) / max(
                1, sum(life.get("physics_steps", 0) for lives in lived for life in lives))
            for answer, lives, (_, recording) in zip(answers, lived, results):
                answer["name"] = lives[0]["name"]
                if answer["evaluations"] is None or any(life.get("outcome") not in _LIVED for life in lives):
                    answer["evaluations"] = None
                else:
                    answer["evaluations"][file] = self._report(fields, lives, recording, step_time)
        return answers

    def _report(self, fields: list[str], lives: list[dict[str, Any]], recording: Recording,
                step_time: float) -> dict[str, Any]:
        def over_lives(summary: Callable[[list[float]], float], name: str) -> float | None:
            if name not in lives[0]:
                raise _core.Error(f"`evalplan` asks for `{name}`, which Phasmid does not measure")
            values = [life[name][0] if isinstance(life[name], list) else life[name] for life in lives]
            return None if None in values else summary(values)

        report: dict[str, Any] = {}
        for field in fields:
            if field == RECORDING:
                parts = to_trace(recording).positions
                centre = parts.mean(axis=1)
                with_parts = np.concatenate([centre[:, np.newaxis], parts], axis=1)
                report[field] = (with_parts if self._sims.records_parts else centre).tolist()
            elif field == "instances":
                report[field] = len(lives)
            elif field == "time":
                report[field] = over_lives(lambda steps: step_time * statistics.mean(steps), "physics_steps")
            elif field == "fit_stdev":
                report[field] = over_lives(statistics.pstdev, "fitness")
            else:
                report[field] = over_lives(statistics.mean, _MEASURE_NAMES.get(field, field))
        return report

    def _mutant(self, genotype: str) -> str:
        settings = self._breeding_for(genotype)
        try:
            return mutate(genotype, settings, count=1, seed=self._seed())[0].genotype
        except _core.Error:
            return self._failed("mutation", genotype)

    def mutate(self, genotype_list: list[str]) -> list[str]:
        """One mutant of each."""
        _check_list(genotype_list)
        return [self._mutant(genotype) for genotype in genotype_list]

    def crossOver(self, genotype_parent1: str, genotype_parent2: str) -> str:
        """One child. Either parent may be the host."""
        seed = self._seed()
        host, donor = (genotype_parent1, genotype_parent2) if seed % 2 else (genotype_parent2, genotype_parent1)
        settings = self._breeding_for(host)
        try:
            return cross(host, donor, settings, seed=seed).genotype
        except _core.Error:
            return self._failed("crossover", host if self._parse(host) is not None else donor)

    def dissimilarity(self, genotype_list: list[str], method: DissimMethod | int) -> Array:
        """An n × n array. PHENE_STRUCT_OPTIM needs SciPy, and its numbers are not Framsticks' own."""
        _check_list(genotype_list)
        method = DissimMethod(getattr(method, "value", method))
        if method is DissimMethod.GENE_LEVENSHTEIN:
            return to_array(_core.edit_distances(genotype_list), len(genotype_list), len(genotype_list))
        if method is DissimMethod.PHENE_STRUCT_OPTIM:
            return part_distances([parse(genotype, self.settings) for genotype in genotype_list])
        raise ValueError(f"Phasmid has no dissimilarity {method}; it has DissimMethod.GENE_LEVENSHTEIN and "
                         "DissimMethod.PHENE_STRUCT_OPTIM")

    def getRandomGenotype(self, initial_genotype: str, parts_min: int, parts_max: int, neurons_min: int,
                          neurons_max: int, iter_max: int, return_even_if_failed: bool) -> str | None:
        """Half of `iter_max` mutations wander, and half climb towards sizes that are drawn from the ranges."""
        if self._parse(initial_genotype) is None:
            raise ValueError(f"the initial genotype {self.shortGenotype(initial_genotype)} is invalid")
        rng = random.Random(self._seed())
        aim = rng.randint(parts_min, parts_max), rng.randint(neurons_min, neurons_max)

        def sizes(genotype: str) -> tuple[int, int]:
            model = parse(genotype, self.settings)
            return len(model.positions), len(model.neurons)

        def miss(genotype: str) -> int:
            return sum(abs(size - wanted) for size, wanted in zip(sizes(genotype), aim))

        best = initial_genotype
        for i in range(iter_max):
            mutant = self._mutant(best)
            if i < iter_max // 2 or miss(mutant) <= miss(best):
                best = mutant
        parts, neurons = sizes(best)
        is_within = parts_min <= parts <= parts_max and neurons_min <= neurons <= neurons_max
        return best if is_within or return_even_if_failed else None
