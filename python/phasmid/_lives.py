"""Simulating creatures."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arrays import Array, to_array
from ._model import Creature, Model, input_of, many
from ._settings import Settings


def evaluate_all(creatures: Iterable[Creature], settings: Settings | None = None, *,
                 threads: int = 0) -> list[dict[str, Any]]:
    """For each creature, what `phasmid eval --json` prints: "valid", "fitness" and every measure.

    An invalid one raises nothing, and has "error". It uses `threads` threads, by default all allowed cores, and other
    Python threads go on meanwhile.
    """
    lines = _core.evaluate([input_of(creature, settings) for creature in many(creatures)], threads)
    return [json.loads(line) for line in lines]


def _only(results: list[dict[str, Any]]) -> dict[str, Any]:
    if not results[0]["valid"]:
        raise _core.Error(results[0]["error"])
    return results[0]


def evaluate(creature: Creature, settings: Settings | None = None) -> dict[str, Any]:
    """`evaluate_all` for one creature, but an invalid one raises `Error`."""
    return _only(evaluate_all([creature], settings))


def audit_all(creatures: Iterable[Creature], settings: Settings | None = None, *,
              threads: int = 0) -> list[dict[str, Any]]:
    """Like `evaluate_all`, with what `phasmid audit --json` prints: "passed", "verdict", "reliance" and more."""
    lines = _core.audit([input_of(creature, settings) for creature in many(creatures)], threads)
    return [json.loads(line) for line in lines]


def audit(creature: Creature, settings: Settings | None = None, *, threads: int = 0) -> dict[str, Any]:
    """`audit_all` for one creature, but an invalid one raises `Error`."""
    return _only(audit_all([creature], settings, threads=threads))


def match(creatures: Iterable[Creature], settings: Settings | None = None, *,
          threads: int = 0) -> list[dict[str, Any]]:
    """A round robin. For each creature, what `phasmid match --json` prints: "name", "wins", "draws" and "losses".

    The contest is that of `settings`, or of the first creature that has one, or else sumo.toml.
    """
    if settings is not None and settings["contest.game"] == "none":
        raise _core.Error("these settings have no contest (set `contest.game`, or take sumo.toml)")
    lines = _core.match([input_of(creature, settings) for creature in many(creatures)], threads)
    return [json.loads(line) for line in lines]


@dataclass(frozen=True, eq=False)
class Trace:
    """One life, with a row for each step of 1/60 s. Row 0 is the state before the first."""

    time: Array
    """In seconds."""
    centre: Array
    """Of mass, in metres with z up: rows × 3."""
    outputs: Array
    """Rows × neurons."""
    positions: Array
    """Rows × parts × 3."""
    velocities: Array
    """Of the parts, in m/s: rows × parts × 3."""
    contacts: NDArray[np.bool_]
    """Whether each touches the ground or stands on an object: rows × parts."""


Recording = tuple[bytes, bytes, bytes, bytes, bytes]


def to_trace(recording: Recording) -> Trace:
    centres, outputs, positions, velocities, contacts = recording
    centre = to_array(centres, -1, 3)
    rows = len(centre)
    neurons, parts = (len(data) // (8 * max(rows, 1)) for data in (outputs, contacts))
    return Trace(np.arange(rows) / _core.steps_per_second, centre, to_array(outputs, rows, neurons),
                 to_array(positions, rows, parts, 3), to_array(velocities, rows, parts, 3),
                 to_array(contacts, rows, parts) > 0)


def trace(creature: Creature, settings: Settings | None = None, *, steps: int | None = None) -> Trace:
    """Its first life, like `phasmid trace`: `steps` steps, by default the whole trial."""
    if steps is not None and steps < 0:
        raise ValueError("steps must be 0 or more")
    return to_trace(_core.trace(input_of(creature, settings), steps))


class Simulation:
    """A trial that goes one step at a time, with signals from outside if you like. It starts settled."""

    def __init__(self, creature: Creature, settings: Settings | None = None) -> None:
        self.model = Model._wrap(input_of(creature, settings))
        self._core = _core.SteppedTrial(self.model._core)

    def hold(self, neuron: int, value: float | None) -> None:
        """Fixes a neuron's output, until it is let go with None."""
        if value is not None and not math.isfinite(value):
            raise ValueError(f"the signal for neuron {neuron} is {value}")
        self._core.hold(neuron, value)

    def step(self, signals: Iterable[float] | None = None, *, count: int = 1) -> None:
        """Takes `count` steps of 1/60 s, or fewer if the trial ends.

        `signals` has a number from -1 to 1 for each of `model.muscles`; larger ones are clipped. They are held from now
        on, in place of the brain's.
        """
        if signals is not None:
            values = np.clip(np.array(list(signals), dtype=float), -1, 1)
            if values.shape != (len(self.model.muscles),):
                raise ValueError(f"it has {len(self.model.muscles)} muscles, and there are {values.size} signals")
            for muscle, value in zip(self.model.muscles, values):
                self.hold(muscle, float(value))
        self._core.step(count)

    @property
    def is_over(self) -> bool:
        """`trial.duration` is up, its task is decided, or the creature has starved or become unstable."""
        return self._core.is_over()

    @property
    def time(self) -> float:
        return self._core.steps() / _core.steps_per_second

    @property
    def centre(self) -> Array:
        """Of mass."""
        return to_array(self._core.state()[0], 3)

    @property
    def outputs(self) -> Array:
        """Of each neuron, receptors included."""
        return to_array(self._core.state()[1], -1)

    @property
    def positions(self) -> Array:
        """Parts × 3."""
        return to_array(self._core.state()[2], -1, 3)

    @property
    def velocities(self) -> Array:
        """Parts × 3."""
        return to_array(self._core.state()[3], -1, 3)

    @property
    def contacts(self) -> NDArray[np.bool_]:
        """Whether each part touches the ground or stands on an object."""
        return to_array(self._core.state()[4], -1) > 0

    def result(self) -> dict[str, Any]:
        """As from `evaluate`, if this life were to end now."""
        result: dict[str, Any] = json.loads(self._core.result())
        return result
