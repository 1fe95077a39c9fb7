"""This program against an earlier one, in CPU time on one thread, taking turns.

releases.py PROGRAM EARLIER_PROGRAM EXPERIMENT...

The experiments should be the earlier program's own. Each is run whole by both, with each of the SEEDS, such as "1 2 3".
The two searches go different ways, so both then also evaluate the same CREATURES from the earlier program's run.
"""

from __future__ import annotations

import dataclasses
import os
import pathlib
import sqlite3
import subprocess
import sys
import tempfile

SEEDS = os.environ.get("SEEDS", "1").split()
CREATURES = int(os.environ.get("CREATURES", "2000"))
TURNS = 4


@dataclasses.dataclass
class Contestant:
    name: str
    program: str
    instructions: str = ""
    seconds: float = 0
    steps: int = 0  # Physics steps, times parts.
    best: list[float] = dataclasses.field(default_factory=list)

    def call(self, *words: str) -> None:
        environment = {**os.environ, "PHASMID_INSTRUCTIONS": self.instructions}
        with tempfile.TemporaryFile() as log:
            child = subprocess.Popen([self.program, *words, "--threads", "1"], env=environment, stdout=log, stderr=log)
            _, status, usage = os.wait4(child.pid, 0)
            log.seek(0)
            if status != 0:
                sys.exit(log.read().decode())
        self.seconds += usage.ru_utime + usage.ru_stime


def contestants(program: str, earlier: str) -> list[Contestant]:
    found = [Contestant("the earlier program", earlier), Contestant("this one", program)]
    if "avx512dq" in pathlib.Path("/proc/cpuinfo").read_text():
        found[1].name = "this one, AVX-512"
        found.append(Contestant("this one, AVX2", program, "avx2"))
    return found


def compare_runs(everyone: list[Contestant], experiment: str, folder: pathlib.Path) -> list[str]:
    """Returns the different genotypes of the earlier program's last run."""
    genotypes: list[str] = []
    for seed in SEEDS:
        for place, one in enumerate(everyone):
            run = folder / f"{pathlib.Path(experiment).stem}-{seed}-{place}"
            one.call("run", experiment, "--seed", seed, "--out", str(run))
            record = sqlite3.connect(run / "run.sqlite")
            one.steps += record.execute("SELECT sum(physics_steps * parts) FROM individuals").fetchone()[0]
            one.best.append(record.execute("SELECT best FROM generations ORDER BY generation DESC").fetchone()[0])
            if place == 0:
                genotypes = list(dict.fromkeys(row[0] for row in record.execute("SELECT genotype FROM individuals")))
            record.close()
    print(f"Whole runs of {pathlib.Path(experiment).name}: seconds, gain, gain for each part and step, last best")
    earlier = everyone[0]
    for one in everyone:
        gain = earlier.seconds / one.seconds
        print(f"  {one.name:<22}{one.seconds:8.1f}{gain:7.2f}{gain * one.steps / earlier.steps:7.2f}",
              "", *(f"{best:.2f}" for best in one.best), flush=True)
    return genotypes


def compare_evaluations(everyone: list[Contestant], genotypes: list[str], experiment: str, pool: pathlib.Path) -> None:
    chosen = genotypes[::max(1, len(genotypes) // CREATURES)][:CREATURES]
    for turn in range(TURNS):
        pool.write_text("".join(f"org:\ngenotype:~\n{genotype}~\n\n" for genotype in chosen[turn::TURNS]))
        for one in everyone:
            one.call("eval", str(pool), "--experiment", experiment, "--json")
    print(f"`eval` of {len(chosen)} different creatures: seconds, gain")
    for one in everyone:
        print(f"  {one.name:<22}{one.seconds:8.1f}{everyone[0].seconds / one.seconds:7.2f}", flush=True)


def main() -> None:
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    program, earlier, *experiments = sys.argv[1:]
    with tempfile.TemporaryDirectory() as name:
        folder = pathlib.Path(name)
        for experiment in experiments:
            genotypes = compare_runs(contestants(program, earlier), experiment, folder)
            compare_evaluations(contestants(program, earlier), genotypes, experiment, folder / "pool.gen")


if __name__ == "__main__":
    main()
