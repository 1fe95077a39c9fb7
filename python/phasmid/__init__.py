"""Phasmid evolves the bodies and brains of 3D stick creatures.

Every result is the command line's, to the last bit. For scripts written for Framsticks, see `phasmid.framsticks`,
and for learning algorithms `phasmid.gym`.

    >>> import phasmid
    >>> run = phasmid.run("walk.toml")
    >>> phasmid.evaluate(run.champions[0])["speed"]
"""

import importlib
from types import ModuleType

from ._core import Error
from ._core import version as __version__
from ._lives import Simulation, Trace, audit, audit_all, evaluate, evaluate_all, match, trace
from ._model import Connection, Model, Neuron, Numbers, convert, cross, load, mutate, parse, save
from ._notebook import Animation, show
from ._notes import Note
from ._runs import Run, read_run, resume, run, sweep
from ._settings import Settings

Error.__module__ = __name__
Error.__doc__ = "Bad input. The message is the one that the command line gives."

__all__ = [
    "Animation", "Connection", "Error", "Model", "Neuron", "Note", "Numbers", "Run", "Settings", "Simulation", "Trace",
    "__version__", "audit", "audit_all", "convert", "cross", "evaluate", "evaluate_all", "load", "match", "mutate",
    "parse", "read_run", "resume", "run", "save", "show", "sweep", "trace",
]


def __getattr__(name: str) -> ModuleType:
    """`phasmid.gym` needs Gymnasium, so it is imported only when it is asked for."""
    if name != "gym":
        raise AttributeError(f"module 'phasmid' has no attribute {name!r}")
    return importlib.import_module("phasmid.gym")
