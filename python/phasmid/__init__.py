"""Phasmid evolves the bodies and brains of 3D stick creatures.

Every result is the command line's, to the last bit. For scripts written for Framsticks, see `phasmid.framsticks`.

    >>> import phasmid
    >>> run = phasmid.run("walk.toml")
    >>> phasmid.evaluate(run.champions[0])["speed"]
"""

from ._core import Error
from ._core import version as __version__
from ._lives import Simulation, Trace, evaluate, evaluate_all, trace
from ._model import Connection, Model, Neuron, convert, cross, load, mutate, parse, save
from ._notebook import Animation, show
from ._notes import Note
from ._runs import Run, read_run, resume, run
from ._settings import Settings

Error.__module__ = __name__
Error.__doc__ = "Bad input. The message is the one that the command line gives."

__all__ = [
    "Animation", "Connection", "Error", "Model", "Neuron", "Note", "Run", "Settings", "Simulation", "Trace",
    "__version__", "convert", "cross", "evaluate", "evaluate_all", "load", "mutate", "parse", "read_run", "resume",
    "run", "save", "show", "trace",
]
