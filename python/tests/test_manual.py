"""The examples, and the code and commands in the manual, run."""

import os
import pathlib
import re
import subprocess
import sys

import pytest

import phasmid

PAGES = sorted(pathlib.Path(__file__).resolve().parents[2].glob("docs/*.md"))


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("script, budget, least", [("deap_framsticks", 25, 0.3), ("custom_fitness", 400, 1),
                                                   ("outside_optimiser", 3, 1.05)])
def test_an_example_evolves(root, script, budget, least):
    output = subprocess.check_output([sys.executable, root / "python" / "examples" / f"{script}.py", str(budget)])
    assert float(output.split()[0]) > least


def test_the_python_page_runs(root):
    # A file takes the place of the shipped experiment, so that the runs are short.
    pathlib.Path("walk.toml").write_text("extends = 'walk.toml'\nsearch.evaluations = 100")
    names = {}
    for block in blocks(root / "docs" / "python.md", "python"):
        exec(block, names)
    assert names["run"].summary["evaluations"] == 500


def test_the_learning_page_runs(root):
    pytest.importorskip("gymnasium")
    names = {}
    for block in blocks(root / "docs" / "learning.md", "python"):
        exec(block, names)
    assert names["truncated"] and len(names["tries"]) == 3


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "toml")], ids=lambda page: page.stem)
def test_a_pages_settings_load(cli, page):
    pathlib.Path("my_pool.gen").write_text("X")
    for block in blocks(page, "toml"):
        pathlib.Path("example.toml").write_text(block)
        if re.search(r"^(seeds|\[grid\]|\[arms)", block, re.MULTILINE):
            assert cli("sweep", "example.toml", "--time-limit", "0.1s", "--out", f"s{len(block)}").returncode == 3
        else:
            assert phasmid.Settings("example.toml") != phasmid.Settings()


# These need a display, a cluster, or files that are not ours.
CANNOT_RUN = re.compile(r"\bview\b|mpirun|sbatch|\.sim\b|\.bb8\b|\.mp4\b|\.gif\b|\| dot|conda|apt |pip |cmake|--shard")


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")], ids=lambda page: page.stem)
def test_a_pages_commands_run(root, page):
    """With runs cut short, and with the folders that a reader would have by then."""
    shim = '''phasmid() {
        case $1 in
            run) case $2 in *ecosystem* | *poison* | *savanna* | *shore*) end=ecosystem.duration=5 ;;
                    *) end=search.evaluations=70 ;; esac
                "$PHASMID_PROGRAM" "$@" --set $end ;;
            sweep) "$PHASMID_PROGRAM" "$@" --time-limit 0.5s || [ $? = 3 ] ;;
            resume) "$PHASMID_PROGRAM" "$@" --time-limit 0.5s || [ $? = 3 ] ;;
            *) "$PHASMID_PROGRAM" "$@" ;;
        esac
    }\n'''
    os.symlink(root / "experiments", "experiments")
    pathlib.Path("compare.toml").write_text("experiment = 'walk.toml'\nseeds = 1\n")
    lines = [line.replace("scripts/phasmid", "phasmid") for block in blocks(page, "sh")
             for line in block.replace("\\\n", " ").splitlines()]
    commands = [line for line in lines if line.startswith("phasmid") and not CANNOT_RUN.search(line)]
    if os.environ.get("HAS_VIEWER") == "FALSE":
        commands = [line for line in commands if not line.startswith("phasmid render")]
    before = [f"phasmid {step}" for folder, step in [("walk-", "run walk.toml"), ("swim-1", "run swim.toml"),
                                                     ("compare", "sweep compare.toml")]
              if any(f"runs/{folder}" in line for line in commands)]
    for command in before + commands:
        done = subprocess.run(["bash", "-eo", "pipefail", "-c", shim + command], capture_output=True, text=True)
        assert done.returncode == 0, f"{command}\n{done.stderr}"
