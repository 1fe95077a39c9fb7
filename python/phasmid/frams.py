"""The part of Framsticks' module `frams` with which scripts read and change settings:

    frams.ExpProperties.evalcount = 3
    frams.Populations[0].perfperiod = 2
    frams.World.wrldwat._value()

They are the keys of .sim files, and belong to the FramsticksLib that was made last.
"""

from __future__ import annotations

from dataclasses import dataclass

from . import _core
from ._notes import warn
from ._sims import Sims, sim_text

__all__ = ["ExpProperties", "GenMan", "Populations", "World"]

_followed: list[Sims] = []


def _follow(sims: Sims) -> None:
    _followed[:] = [sims]


def _sims() -> Sims:
    if not _followed:
        raise _core.Error("make a FramsticksLib first: these are its settings")
    return _followed[0]


@dataclass(frozen=True)
class _Value:
    text: str

    def _string(self) -> str:
        return self.text

    def _double(self) -> float:
        return float(self.text)

    def _int(self) -> int:
        return int(self._double())

    def _value(self) -> int | float | str:
        try:
            return int(self.text) if self.text.lstrip("-").isdigit() else float(self.text)
        except ValueError:
            return self.text

    __str__ = _string
    __float__ = _double
    __int__ = _int


class _Properties:
    _group: str

    def __init__(self, group: str) -> None:
        vars(self)["_group"] = group

    def __getattr__(self, key: str) -> _Value:
        text = None if key.startswith("_") else _sims().value(key)
        if text is None:
            raise AttributeError(f"no .sim file gives `{key}`, and Phasmid's `frams` has nothing but their keys")
        return _Value(text)

    def __setitem__(self, key: str, value: object) -> None:
        text = str(int(value) if isinstance(value, bool) else value)
        sims = _sims()
        _, known = _core.Settings.from_sims(sims.layers)
        # It raises for a bad value, and so leaves the settings as they were.
        _, notes = _core.Settings.from_sims(sims.layers + [(sim_text(self._group, key, text), f"frams, {key}")])
        for note in notes:
            if note not in known:
                warn(note)
        sims.changes.pop((self._group, key), None)
        sims.changes[self._group, key] = text

    __getitem__ = __getattr__
    __setattr__ = __setitem__


ExpProperties = GenMan = World = _Properties("sim_params")
Populations = (_Properties("Population"),)
