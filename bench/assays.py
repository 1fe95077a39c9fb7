"""What the creatures of a finished ecosystem can do, each group in a fresh world where nobody breeds.

    assays.py PHASMID niches RUN...   how those of the land and of the water feed in both; likewise the control
    assays.py PHASMID arms RUN...     the kills of the first and the last hunters, among the first and the last prey
"""
import csv
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

SAMPLE = 30
SEEDS = (1001, 1002, 1003)
LAND, LAKE = "M 1 1 0", "M 1 1 -1.5"


def entries(pool: Path) -> list[str]:
    return ["org:\n" + text for text in pool.read_text().split("\norg:\n")[1:]]


def field(entry: str, name: str) -> str:
    found = re.search(rf"^{name}:(.*)$", entry, re.MULTILINE)
    return found.group(1) if found else ""


def sample(group: list[str]) -> list[str]:
    """From the most prolific to the least."""
    return [group[i * len(group) // SAMPLE] for i in range(SAMPLE)]


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def live(program: str, run: Path, folder: Path, starts: list[str], seed: int, changes: dict[str, object]) -> None:
    pool = folder.with_suffix(".gen")
    pool.write_text("\n".join(starts))
    settings = {"genotype.start": pool, "ecosystem.mind": "[]", "ecosystem.temperament": "[]", "breeding.mode": "none",
                "ecosystem.founder_habitats": "any", "ecosystem.founder_age": 0, "ecosystem.control": "false",
                "ecosystem.duration": 30, "thickets.count": 0, "thickets.places": "[]",
                "terrain.ring": "false", **changes}
    words = [word for key, value in settings.items() for word in ("--set", f"{key}={value}")]
    words += ["--seed", str(seed), "--threads", "1", "-o", str(folder)]
    subprocess.run([program, "run", run / "experiment.toml", *words], check=True, capture_output=True)


def feeding(program: str, run: Path, group: list[str], ground: str) -> float:
    """The energy that one gains in a second, with room for all that it finds."""
    gained = 0.0
    with tempfile.TemporaryDirectory() as scratch:
        for seed in SEEDS:
            folder = Path(scratch, str(seed))
            live(program, run, folder, sample(group), seed,
                 {"terrain.map": ground, "ecosystem.founders": SAMPLE, "ecosystem.founder_shares": 1,
                  "energy.start": 1000, "energy.capacity": 1e6, "ecosystem.strike_damage": 0})
            summary = json.loads((folder / "summary.json").read_text())
            energy = float(re.findall(r"^energy = (\S+)", (folder / "experiment.toml").read_text(), re.MULTILINE)[0])
            gained += energy * sum(float(row["plant_meals"]) for row in rows(folder / "progress.csv"))
            gained -= summary["energy_waste"]
    return gained / (len(SEEDS) * SAMPLE * 30)


def niches(program: str, run: Path) -> None:
    for name in ("best.gen", "control.gen"):
        land, water = ([entry for entry in entries(run / name) if field(entry, "habitat") == habitat]
                       for habitat in ("plain", "water"))
        if not land or not water:
            print(f"{run} {name}: {len(land)} on land and {len(water)} in the water")
            continue
        on_land = [feeding(program, run, group, LAND) for group in (land, water)]
        in_water = [feeding(program, run, group, LAKE) for group in (water, land)]
        print(f"{run} {name}: on land, its {len(land)} natives gain {on_land[0]:.1f} and the others {on_land[1]:.1f} "
              f"({on_land[0] / on_land[1]:.2f}); in water, its {len(water)} natives {in_water[0]:.1f} and the others "
              f"{in_water[1]:.1f} ({in_water[0] / in_water[1]:.2f})", flush=True)


def kills(program: str, run: Path, hunters: list[str], prey: list[str]) -> int:
    """Of 150 prey by 15 hunters, on the open plain. Living costs nothing, and no hunter is ever full."""
    total = 0
    with tempfile.TemporaryDirectory() as scratch:
        for seed in SEEDS:
            folder = Path(scratch, str(seed))
            live(program, run, folder, sample(prey) + sample(hunters)[::2], seed,
                 {"terrain.map": LAND, "ecosystem.founders": 165, "energy.capacity": 1e4, "energy.work_cost": 0,
                  "ecosystem.changes": "0 cold 0", "food.energy": 20, "ecosystem.food_lifetime": 1,
                  "ecosystem.founder_shares": [10] * SAMPLE + [2] * (SAMPLE // 2)})
            subprocess.run([program, "report", folder, "-o", folder / "page.html", "--figures", folder / "data"],
                           check=True, capture_output=True)
            diets = rows(folder / "data" / "diets.csv")
            leaning: Counter[str] = Counter()
            for row in diets:
                leaning[row["species"]] += round(float(row["energy"])) * (1 if row["food"] == "plants" else -1)
            grazers = {species for species, lean in leaning.items() if lean > 0}
            total += sum(int(row["kills"]) for row in diets if row["species"] not in grazers and row["food"] in grazers)
    return total


def arms(program: str, run: Path) -> None:
    """The hunters are the last founder's line, and the prey that other line which has the most on the plain."""
    lines: dict[str, int] = {}
    for row in rows(run / "species.csv"):
        lines.setdefault(row["species"], lines.get(row["parent"], int(row["species"])))
    founders = entries(run / "founders.gen")
    living = [(lines.get(field(entry, "species"), 0), entry) for entry in entries(run / "best.gen")]
    hunters = [entry for line, entry in living if line == len(founders)]
    on_plain = Counter(line for line, entry in living if line < len(founders) and field(entry, "habitat") == "plain")
    if not hunters or not on_plain:
        print(f"{run}: a side has died out")
        return
    prey_line = on_plain.most_common(1)[0][0]
    prey = [entry for line, entry in living if line == prey_line]
    first_hunter, first_prey = [founders[-1]], [founders[prey_line - 1]]
    print(f"{run}, prey of founder {prey_line}: of the first prey, first hunters kill "
          f"{kills(program, run, first_hunter, first_prey)} and late ones {kills(program, run, hunters, first_prey)}; "
          f"of the late prey, first hunters kill {kills(program, run, first_hunter, prey)}", flush=True)


if __name__ == "__main__":
    for argument in sys.argv[3:]:
        {"niches": niches, "arms": arms}[sys.argv[2]](sys.argv[1], Path(argument))
