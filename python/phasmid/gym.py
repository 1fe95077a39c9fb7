"""Gymnasium environments, in which a learning algorithm takes the place of a creature's brain.

    >>> env = phasmid.gym.CreatureEnv("XX[|][G]X[@]", phasmid.Settings("walk.toml"))
    >>> observation, info = env.reset(seed=1)
    >>> observation, reward, terminated, truncated, info = env.step(env.action_space.sample())

An action is a signal from -1 to 1 for each of `model.muscles`. An observation is what each receptor reads, then each
muscle's angle in radians, and then their speeds; `observation_names` lists them. A reward is what the step adds to the
experiment's fitness. An episode is one life.
"""

from __future__ import annotations

import json
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

try:
    import gymnasium
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
except ImportError as error:
    raise ImportError("phasmid.gym needs Gymnasium 1.1 or later, from conda-forge or pip") from error

from . import _core, _sketch
from ._arrays import Array
from ._model import Creature, Model, input_of
from ._settings import Path, Settings

__all__ = ["CreatureEnv", "CreatureVectorEnv"]

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Info = dict[str, Any]

_METADATA = {"render_modes": ["rgb_array"], "render_fps": _core.steps_per_second}
_LAYOUTS = 10 ** 12
_FINAL, _TIME_UP = 1, 2


class _Episodes:
    """What both kinds of environment are made of."""

    def __init__(self, genotype: Creature, settings: Settings | Path | None, count: int,
                 render_mode: str | None) -> None:
        if count < 1:
            raise ValueError("num_envs must be 1 or more")
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f"render_mode may be 'rgb_array' or None, not {render_mode!r}")
        own = settings if settings is None or isinstance(settings, Settings) else Settings(settings)
        self.model = Model._wrap(input_of(genotype, own))
        self.core = _core.Episodes(self.model._core, count)
        names, low, high = zip(*self.core.readings())
        self.names = list(names)
        self.observation_space = gymnasium.spaces.Box(np.array(low, np.float32), np.array(high, np.float32))
        self.action_space = gymnasium.spaces.Box(-1, 1, (len(self.model.muscles),))
        self.count = count
        self.shape = (count, len(self.model.muscles))

    def begin(self, numbers: list[int], dice: np.random.Generator, options: Info | None = None) -> None:
        layout = (options or {}).get("layout")
        layouts = dice.integers(1, _LAYOUTS, len(numbers)) if layout is None else np.broadcast_to(layout, len(numbers))
        if layouts.dtype.kind not in "iu" or layouts.min() < 0:
            raise ValueError("a layout is a whole number, 0 or more")
        self.core.begin(numbers, layouts.tolist())

    def step(self, actions: ArrayLike) -> tuple[Array, NDArray[np.uint8]]:
        signals = np.ascontiguousarray(actions, dtype=float)
        if signals.shape != self.shape:
            raise ValueError(f"it has {self.shape[1]} muscles, and the action does not have a signal for each")
        if np.isnan(signals).any():
            raise ValueError("a signal is not a number")
        rewards, endings = np.empty(self.count), np.empty(self.count, np.uint8)
        self.core.step(signals, rewards, endings)
        return rewards, endings

    def observe(self) -> Floats:
        observations = np.empty((self.count, len(self.names)), np.float32)
        self.core.observe(observations)
        return observations

    def picture(self, number: int) -> NDArray[np.uint8]:
        return _sketch.draw(*self.core.sketch(number))

    def result(self, number: int) -> Info:
        result: Info = json.loads(self.core.result(number))
        return result


class CreatureEnv(gymnasium.Env[Floats, Floats]):
    """One creature in the first world of an experiment, which is by default its own.

    Each reset draws a `trial.layout`, unless `options={"layout": n}` gives one. An episode is truncated at
    `trial.duration`, and terminated if its task is decided, or the creature starves or becomes unstable.
    """

    metadata = _METADATA

    def __init__(self, genotype: Creature, settings: Settings | Path | None = None, *,
                 render_mode: str | None = None) -> None:
        self._episodes = _Episodes(genotype, settings, 1, render_mode)
        self.model = self._episodes.model
        self.observation_names = self._episodes.names
        self.observation_space = self._episodes.observation_space
        self.action_space = self._episodes.action_space
        self.render_mode = render_mode

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        super().reset(seed=seed)
        self._episodes.begin([0], self.np_random, options)
        return self._episodes.observe()[0], {}

    def step(self, action: Floats) -> tuple[Floats, float, bool, bool, Info]:
        rewards, endings = self._episodes.step([action])
        ending = int(endings[0])
        return self._episodes.observe()[0], float(rewards[0]), ending == _FINAL, ending == _TIME_UP, {}

    def render(self) -> Any:
        return self._episodes.picture(0) if self.render_mode else None

    def result(self) -> Info:
        """As from `phasmid.evaluate`, if this life were to end now."""
        return self._episodes.result(0)


class CreatureVectorEnv(VectorEnv[Floats, Floats, Any]):
    """`num_envs` of those, which step together in the lanes of one core. One that has ended is reset by the next step.

    `options={"layout": n}` gives all the same layout, and a list gives each its own.
    """

    metadata = {**_METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, genotype: Creature, settings: Settings | Path | None = None, *, num_envs: int = 64,
                 render_mode: str | None = None) -> None:
        self._episodes = _Episodes(genotype, settings, num_envs, render_mode)
        self._ended: list[int] = []
        self.model = self._episodes.model
        self.observation_names = self._episodes.names
        self.num_envs = num_envs
        self.single_observation_space = self._episodes.observation_space
        self.single_action_space = self._episodes.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.render_mode = render_mode

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        super().reset(seed=seed)
        self._episodes.begin(list(range(self.num_envs)), self.np_random, options)
        self._ended = []
        return self._episodes.observe(), {}

    def step(self, actions: Floats) -> tuple[Floats, Array, Flags, Flags, Info]:
        rewards, endings = self._episodes.step(actions)
        if self._ended:
            self._episodes.begin(self._ended, self.np_random)
            endings[self._ended] = 0
        self._ended = endings.nonzero()[0].tolist()
        return self._episodes.observe(), rewards, endings == _FINAL, endings == _TIME_UP, {}

    def render(self) -> Any:
        return tuple(map(self._episodes.picture, range(self.num_envs))) if self.render_mode else None

    def results(self) -> list[Info]:
        """As from `phasmid.evaluate`, if these lives were to end now."""
        return list(map(self._episodes.result, range(self.num_envs)))


gymnasium.register("phasmid/Creature-v0", "phasmid.gym:CreatureEnv", vector_entry_point="phasmid.gym:CreatureVectorEnv")
