"""A world of 1,000 creatures with minds, by the clock, against an earlier release and with that one's files.

    crowds.py PHASMID EARLIER_PHASMID EARLIER_ECOSYSTEM_TOML
"""
import csv
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

ROUNDS = 2
WORLD = ["ecosystem.founders=1000", "ecosystem.max_population=1000", "ecosystem.food_growth=80", "food.count=2000",
         "terrain.size=224", "food.spread=110", "ecosystem.duration=30"]


def live(program: str, experiment: str, changes: list[str], *flags: str) -> tuple[float, float]:
    """The seconds that it took once it was founded, and the mean number alive."""
    with tempfile.TemporaryDirectory() as scratch:
        run = Path(scratch, "run")
        words = [word for change in WORLD + changes for word in ("--set", change)]
        subprocess.run([program, "run", experiment, "--out", run, *words, *flags], check=True, capture_output=True)
        with (run / "progress.csv").open(newline="") as file:
            alive = statistics.mean(float(row["alive"]) for row in csv.DictReader(file))
        return json.loads((run / "summary.json").read_text())["seconds"], alive


def main(program: str, earlier: str, experiment: str) -> None:
    same_ages = ["ecosystem.founder_age=0"]
    rounds = [(live(earlier, experiment, []), live(program, experiment, same_ages, "--threads", "1"),
               live(program, experiment, same_ages)) for _ in range(ROUNDS)]
    totals = [sum(one[i][0] for one in rounds) for i in range(3)]
    for i, name in enumerate(["the release", "one thread", "all cores"]):
        print(f"  {name:12} {totals[i] / ROUNDS:5.1f} s for {rounds[0][i][1]:.0f} alive: "
              f"{totals[0] / totals[i]:.2f} times as fast")


if __name__ == "__main__":
    main(*sys.argv[1:])
