"""Teaches an evolved body to run without its brain: a linear policy, by augmented random search (Mania et al., 2018).

    python3 learn_to_run.py [ITERATIONS]
"""

import sys
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

import phasmid
from phasmid.gym import CreatureVectorEnv

Array = NDArray[np.float64]
PAIRS, NOISE, RATE = 32, 0.05, 0.03

body = next(model for model in phasmid.load("shipped:champions.gen") if model.name == "Galloper")
settings = phasmid.Settings(changes={"trial.duration": 6, "trial.settle": 1})
envs = CreatureVectorEnv(body, settings, num_envs=2 * PAIRS)
dice = np.random.default_rng(1)
sizes = np.array([5 if name.endswith(".speed") else 0.5 for name in envs.observation_names])


def scores(policy: Callable[[Array], Array], seed: int) -> Array:
    """Of one episode in each environment. Besides its senses, the policy has a clock that ticks twice a second."""
    observations, _ = envs.reset(seed=seed)
    totals, alive, phase = np.zeros(envs.num_envs), np.ones(envs.num_envs, dtype=bool), 0.0
    while alive.any():
        phase += 2 * np.pi / 30
        clock = np.tile([np.sin(phase), np.cos(phase), 1], (envs.num_envs, 1))
        actions = policy(np.hstack([observations / sizes / 5, clock]))
        observations, rewards, terminated, truncated, _ = envs.step(actions.astype(np.float32))
        totals += rewards * alive
        alive &= ~(terminated | truncated)
    return np.asarray(totals, dtype=float)


weights = np.zeros((len(body.muscles), len(sizes) + 3))
for iteration in range(int((sys.argv + ["100"])[1])):
    changes = dice.normal(size=(PAIRS, *weights.shape))
    tried = weights + NOISE * np.concatenate([changes, -changes])
    up, down = scores(lambda inputs: np.asarray(np.einsum("emi,ei->em", tried, inputs)), iteration).reshape(2, PAIRS)
    best = np.argsort(np.maximum(up, down))[PAIRS // 2:]
    weights += RATE * np.tensordot((up - down)[best], changes[best], 1) / (len(best) * np.std([up[best], down[best]]))

learnt = scores(lambda inputs: inputs @ weights.T, 1000).mean()
random = scores(lambda inputs: dice.uniform(-1, 1, (envs.num_envs, len(body.muscles))), 1000).mean()
print(f"{learnt / random:.1f} times the score of random actions: {learnt:.2f} m/s against {random:.2f}")
