"""Run folders: making them, going on with them and reading them."""

from __future__ import annotations

import csv
import json
import math
import os
import pathlib
import re
import sqlite3
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing, suppress
from typing import Any, Optional, Union

import numpy as np

from . import _core
from ._arrays import Array
from ._functions import identify
from ._lives import Recording, to_trace
from ._model import Model, load
from ._settings import Path, Settings, assignments

Fitness = Callable[[dict[str, Any]], Union[float, Iterable[float], None]]
Report = Callable[[float, Optional[float]], object]


class Run:
    """A run folder. Each property reads it afresh, so it can follow a run that is still going on."""

    def __init__(self, folder: Path) -> None:
        self.folder = pathlib.Path(folder)
        self.settings = Settings._wrap(_core.run_settings(os.fspath(folder)))

    @property
    def summary(self) -> dict[str, Any]:
        """Its summary.json."""
        summary: dict[str, Any] = json.loads((self.folder / "summary.json").read_text(encoding="utf-8"))
        return summary

    @property
    def progress(self) -> dict[str, Array]:
        """The columns of its progress.csv. An empty cell is NaN."""
        with open(self.folder / "progress.csv", newline="", encoding="utf-8") as file:
            return {name: np.array([float(cell or "nan") for cell in cells]) for name, *cells in zip(*csv.reader(file))}

    @property
    def champions(self) -> list[Model]:
        """Best first, under the run's settings. For an ecosystem, the living."""
        return load(self.folder)

    def query(self, sql: str, values: Iterable[object] | Mapping[str, object] = ()) -> list[dict[str, Any]]:
        """Reads its run.sqlite, such as with "SELECT * FROM individuals WHERE fitness > ?"."""
        address = (self.folder / "run.sqlite").resolve().as_uri() + "?mode=ro"
        bound: Any = dict(values) if isinstance(values, Mapping) else tuple(values)
        with closing(sqlite3.connect(address, uri=True, timeout=60)) as database:
            database.row_factory = sqlite3.Row
            return [dict(row) for row in database.execute(sql, bound)]

    def __repr__(self) -> str:
        return f"<phasmid.Run {str(self.folder)!r}>"


def read_run(folder: Path) -> Run:
    """Raises `Error` if it is no run folder."""
    return Run(folder)


def _judge(fitness: Fitness, settings: Settings) -> Callable[[str, list[Recording]], list[float]]:
    wanted = np.size(settings["fitness.maximize"])

    def judge(child: str, lives: list[Recording]) -> list[float]:
        given = fitness({**json.loads(child), **({"traces": [to_trace(life) for life in lives]} if lives else {})})
        if given is None:
            return []
        values = np.asarray(given, dtype=float).ravel().tolist()
        if len(values) != wanted:
            raise ValueError(f"the fitness function gave {len(values)} numbers, and `fitness.maximize` has {wanted}")
        return [value + 0.0 for value in values] if all(map(math.isfinite, values)) else []

    return judge


def _check_traces(fitness: Fitness | None, traces: bool) -> None:
    if traces and fitness is None:
        raise ValueError("`traces` are for a `fitness` function, and there is none")


def _identity(fitness: Fitness | None) -> tuple[str, str]:
    return ("", "") if fitness is None else identify(fitness)


def run(experiment: Settings | Path, out: Path | None = None, *, fitness: Fitness | None = None, traces: bool = False,
        report: Report | None = None, threads: int = 0) -> Run:
    """Like `phasmid run`: evolves into a new folder, by default the next free runs/NAME-N.

    `fitness`, if given, takes the place of the formula. It is called in order of birth, with a dictionary of a child's
    "id", "genotype" and measures, and returns a number to maximize, or None to rule the child out. For `nsga2` it
    returns one for each formula, which then only names that objective. With `traces`, the dictionary also has
    "traces": a `Trace` of each of its lives, in which neurons that reach no muscle are at rest.

    `report` is called now and then with the evaluations made and the best fitness; in an ecosystem, with the time and
    the generation. Ctrl-C, or an exception in either function, leaves a run that can be resumed.
    """
    settings = experiment if isinstance(experiment, Settings) else Settings(experiment)
    if fitness is not None and settings["ecosystem.founders"] > 0:
        raise ValueError("an ecosystem has no fitness")
    _check_traces(fitness, traces)
    name = "python" if isinstance(experiment, Settings) else os.fspath(experiment)
    folder = _core.create_run(settings._core, None if out is None else os.fspath(out), name, *_identity(fitness))
    return resume(folder, fitness=fitness, traces=traces, report=report, threads=threads)


def resume(folder: Path, changes: Mapping[str, object] | None = None, *, fitness: Fitness | None = None,
           traces: bool = False, new_fitness: bool = False, report: Report | None = None, threads: int = 0) -> Run:
    """Like `phasmid resume`. `changes` may extend it.

    A run that had a `fitness` function needs the same one again, and its `traces`. With `new_fitness` it may differ:
    the best creatures are then measured again, and the scores from before are kept apart.
    """
    _check_traces(fitness, traces)
    judge = None if fitness is None else _judge(fitness, Run(folder).settings)
    _core.go_on(os.fspath(folder), assignments(changes), judge, traces, (*_identity(fitness), new_fitness),
                report or (lambda done, best: None), threads)
    return Run(folder)


def _text(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking it for a formula."""
    return re.sub(r"^'(?=[\t\r]|\s*[=+@-])", "", cell)


def _cell(text: str) -> object:
    with suppress(ValueError):
        return json.loads(text)
    return _text(text) or None


def sweep(source: Path, out: Path | None = None, changes: Mapping[str, object] | None = None, *,
          threads: int = 0) -> list[dict[str, Any]]:
    """Like `phasmid sweep`: carries out a sweep file, or goes on with it, by default in runs/NAME.

    It returns the rows of results.csv. An empty cell is None, and `read_run(row["folder"])` opens a row's run.
    """
    results = pathlib.Path(_core.sweep(os.fspath(source), os.fspath(out or ""), assignments(changes), threads))
    with open(results, newline="", encoding="utf-8") as file:
        return [{**{key: _cell(text) for key, text in row.items()}, "arm": _text(row["arm"]),
                 "folder": results.parent / row["folder"]} for row in csv.DictReader(file)]
