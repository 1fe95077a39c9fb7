import os
import pathlib
import subprocess

import pytest

ROOT = pathlib.Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def cli():
    """Runs the program, and gives the finished process."""
    def run(*arguments):
        return subprocess.run([os.environ["PHASMID_PROGRAM"], *map(str, arguments)], capture_output=True, text=True)
    return run


@pytest.fixture
def walker():
    return "X(X[Sin,f0:0.15][|,-1:0.4,p:1]RRX[Sin,f0:0.15,t:1][|,-1:0.4,p:1],X[G])"


@pytest.fixture
def framsticks_sims():
    folder = pathlib.Path(os.environ.get("PHASMID_TEST_DATA", ROOT.parent / "shared" / "data")) / "framsticks" / "sim"
    if not folder.is_dir():
        pytest.skip("Framsticks' own files are not in PHASMID_TEST_DATA")
    return folder
