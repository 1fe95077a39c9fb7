"""How well `springs` repeats what Framsticks recorded, and how fast: likeness.py DATA PROGRAM EARLIER_PROGRAM"""

from __future__ import annotations

import collections
import json
import os
import pathlib
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from typing import Any

Line = dict[str, Any]


def read_lines(text: str) -> list[Line]:
    return [json.loads(line) for line in text.splitlines()]


def answers(program: str, command: str, pool: pathlib.Path, sims: list[pathlib.Path]) -> tuple[list[Line], float]:
    """And the CPU time that they took."""
    before = os.times()
    options = [word for sim in sims for word in ("--experiment", str(sim))]
    done = subprocess.run([program, command, str(pool), "--json", *options], capture_output=True, text=True)
    after = os.times()
    if not done.stdout:
        sys.exit(done.stderr)
    return read_lines(done.stdout), sum(after[2:4]) - sum(before[2:4])


def rank_correlation(a: Sequence[float], b: Sequence[float]) -> float:
    def ranks(values: Sequence[float]) -> list[float]:
        return [sum(other < value for other in values) + values.count(value) / 2 for value in values]

    return statistics.correlation(ranks(a), ranks(b))


def agreement(recorded: Sequence[float], got: Sequence[float], tolerance: float) -> str:
    near = sum(abs(ours - theirs) <= tolerance * abs(theirs) for theirs, ours in zip(recorded, got))
    return f"{rank_correlation(recorded, got):.2f}, {near / len(got):.0%}"


def hull_area(positions: list[list[float]]) -> float:
    """Seen from above."""
    def half(points: list[complex]) -> float:
        chain: list[complex] = []
        for point in points:
            while len(chain) > 1 and ((chain[-1] - chain[-2]).conjugate() * (point - chain[-2])).imag <= 0:
                chain.pop()
            chain.append(point)
        return sum((a.conjugate() * b).imag for a, b in zip(chain, chain[1:])) / 2

    points = [complex(x, y) for x, y, _ in sorted(positions)]
    return half(points) + half(points[::-1])


def compare_lives(data: pathlib.Path, program: str, earlier: str) -> None:
    groups: dict[tuple[str, ...], list[Line]] = collections.defaultdict(list)
    for life in read_lines((data / "lives.jsonl").read_text()):
        groups[life["file"], *life["overlays"]].append(life)
    print("Rank correlation with the record, and the share within 10%")
    print(f"{'':<34}{'lives':>6}", *(f"{title:>12}" for title in ("velocity", "its twins", "vertpos", "its twins")))
    seconds = {program: 0.0, earlier: 0.0}
    for (file, *overlays), lives in groups.items():
        sims = [data / "sim" / name for name in ("eval-allcriteria_new.sim", "deterministic.sim", *overlays)]
        seconds[earlier] += answers(earlier, "eval", data / file, sims)[1]
        ours, spent = answers(program, "eval", data / file, sims)
        seconds[program] += spent
        cells = [agreement([life[measure] for life in lives], got, 0.1)
                 for measure in ("velocity", "vertpos")
                 for got in ([ours[life["index"]].get(measure) or 0 for life in lives],
                             [life["twin"][measure] for life in lives])]
        print(f"{' '.join([file, *overlays]):<34}{len(lives):>6}", *(f"{cell:>12}" for cell in cells))
    print(f"CPU time for these pools: {seconds[program]:.1f} s, which is {seconds[program] / seconds[earlier]:.2f} of",
          "the earlier program's\n")


def compare_modern(data: pathlib.Path, program: str, folder: pathlib.Path) -> None:
    groups: dict[tuple[str, str], list[Line]] = collections.defaultdict(list)
    for line in read_lines((data / "modern.jsonl").read_text()):
        # Phasmid is to choose the rules by itself.
        keys = "".join(f"{key}:{value}\n" for key, value in line["settings"].items() if not key.startswith("conv_"))
        groups[line["measure"], keys].append(line)
    pairs: dict[str, list[tuple[float, float]]] = {"vertpos": [], "velocity": [], "hull_area": []}
    for (measure, keys), lines in groups.items():
        if measure not in pairs:
            continue
        (folder / "a.sim").write_text("sim_params:\n" + keys)
        (folder / "a.json").write_text(json.dumps([line["genotype"] for line in lines]))
        is_flat = measure == "hull_area"
        ours, _ = answers(program, "check" if is_flat else "eval", folder / "a.json", [folder / "a.sim"])
        for line, answer in zip(lines, ours):
            pairs[measure].append((line["recorded"], hull_area(answer["positions"]) if is_flat else answer[measure]))
    print("Results since 2023: rank correlation, and the share within 1%")
    for measure, found in pairs.items():
        recorded, got = zip(*found)
        worst = max(abs(ours / theirs - 1) for theirs, ours in found)
        print(f"{measure:<34}{len(found):>6} {agreement(recorded, got, 0.01):>12}   the worst is off by {worst:.1g}")


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    data = pathlib.Path(sys.argv[1])
    compare_lives(data, sys.argv[2], sys.argv[3])
    with tempfile.TemporaryDirectory() as folder:
        compare_modern(data, sys.argv[2], pathlib.Path(folder))


if __name__ == "__main__":
    main()
