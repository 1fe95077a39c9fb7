"""The vector environment, Python and all, against MuJoCo's C library on the same body. In CPU time, taking turns.

vector_env.py PHASMID_BENCH
"""

import subprocess
import sys
import time

import numpy as np

import phasmid
from phasmid.gym import CreatureVectorEnv

TURNS = 3
LEG = "X[Sin,f0:0.1,t:{}][|,-1:0.25][G]X[Sin,f0:0.1][|,-1:0.25][T]"
BODY = "(" + ",".join(LEG.format(phase) for phase in range(4)) + ")"  # Eight sticks, each with a muscle and a receptor.


def microseconds_per_step(count: int) -> float:
    """Of each body's physics, over a whole episode and its reset. Settling counts for its time, but not its steps."""
    settings = phasmid.Settings(changes={"physics.substeps": 2})
    envs = CreatureVectorEnv(BODY, settings, num_envs=count)
    steps: int = round(60 * settings["trial.duration"])
    phases = np.random.default_rng(1).uniform(0, 2 * np.pi, (count, 8))
    before = time.process_time()
    envs.reset(seed=1)
    for step in range(steps):
        envs.step((0.25 * np.sin(0.1 * step + phases)).astype(np.float32))
    return 1e6 * (time.process_time() - before) / (2 * steps * count)


def main() -> None:
    mujoco = 0.0
    ours = dict.fromkeys([16, 64, 256], 0.0)
    for _ in range(TURNS):
        mujoco += float(subprocess.check_output([sys.argv[1], "--mujoco", BODY])) / TURNS
        for count in ours:
            ours[count] += microseconds_per_step(count) / TURNS
    print(f"A body of eight sticks, for each physics step\n  MuJoCo's C library {mujoco:8.2f} µs")
    for count, cost in ours.items():
        print(f"  {count:3} environments   {cost:8.2f} µs, {mujoco / cost:.1f} times as fast")


if __name__ == "__main__":
    main()
