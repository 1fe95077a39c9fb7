"""Creatures: reading, writing, converting and varying them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, Literal, NamedTuple, Union, overload

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import Array, to_array
from ._settings import Path, Settings

_DEFAULTS = Settings()
_LAYERS = ("mind", "temperament")


class Neuron(NamedTuple):
    """`part` and `joint` say where it sits, and are None where it does not."""

    kind: str
    part: int | None
    joint: int | None


class Connection(NamedTuple):
    source: int
    target: int
    weight: float


class Numbers(NamedTuple):
    """Those of a genotype that can change while its structure stays. Each field has an item for each."""

    names: list[str]
    values: Array
    low: Array
    high: Array
    """These two may be infinite. A phase has no bounds, as it wraps around."""
    scale: Array
    """Of a change that makes a clear difference."""


class Model:
    """A genotype, with the other fields of its gene pool entry and the settings that it lives under.

    `parse` and `load` make them. One from `load` may be invalid; asking for its body then raises `Error`.
    """

    _sources: tuple[tuple[int, int], ...] = ()
    """The files that it or its parents were loaded from."""

    def __init__(self, fields: Mapping[str, str], settings: Settings | None = None) -> None:
        self._core = _core.Input(list(fields.items()), (_DEFAULTS if settings is None else settings)._core)

    @classmethod
    def _wrap(cls, core: _core.Input) -> Model:
        model = cls.__new__(cls)
        model._core = core
        return model

    def _from(self, sources: Iterable[tuple[int, int]]) -> Model:
        self._sources = tuple(sources)
        return self

    @cached_property
    def _grown(self) -> dict[str, Any]:
        return self._core.describe()

    @property
    def name(self) -> str:
        return self._core.name

    @property
    def fields(self) -> dict[str, str]:
        """Those of its entry, such as "genotype", "fitness", "mind" and "temperament"."""
        return dict(self._core.fields())

    @property
    def genotype(self) -> str:
        return self.fields.get("genotype", "")

    @property
    def settings(self) -> Settings:
        """Those of the run or the entry that it is from, or that it was parsed with."""
        return Settings._wrap(self._core.settings())

    @property
    def positions(self) -> Array:
        """Of the parts as they are grown, in metres: parts × 3."""
        return to_array(self._grown["positions"], -1, 3)

    @property
    def joints(self) -> list[tuple[int, int]]:
        """The two parts of each."""
        return list(self._grown["joints"])

    @property
    def neurons(self) -> list[Neuron]:
        """Receptors and muscles included."""
        return [Neuron(kind, *(None if i < 0 else i for i in site)) for kind, *site in self._grown["neurons"]]

    @property
    def connections(self) -> list[Connection]:
        return [Connection(*connection) for connection in self._grown["connections"]]

    @property
    def muscles(self) -> list[int]:
        """The numbers of the neurons that move a joint."""
        return list(self._grown["muscles"])

    @property
    def warnings(self) -> list[str]:
        return list(self._grown["warnings"])

    @cached_property
    def numbers(self) -> Numbers:
        """All that `cma` would tune, so `mutation.freeze` counts. f4 and f9 have none."""
        rows = self._core.numbers()
        table = np.array([row[1:] for row in rows], dtype=float).reshape(-1, 4).T
        table.flags.writeable = False
        return Numbers([row[0] for row in rows], *table)

    def with_numbers(self, values: ArrayLike) -> Model:
        """The same structure with other numbers. They are clipped to their bounds, and rounded as genes are."""
        vector = np.asarray(values, dtype=float)
        if vector.shape != self.numbers.values.shape:
            raise ValueError(f"it has {len(self.numbers.names)} numbers, and the values have the shape {vector.shape}")
        if not np.isfinite(vector).all():
            raise ValueError(f"the value for {self.numbers.names[np.argmin(np.isfinite(vector))]} is not finite")
        genotype = self._core.with_numbers(vector.tolist()) if vector.size else self.genotype
        kept = {key: value for key, value in self.fields.items() if key in ("name", "author", *_LAYERS)}
        return Model({**kept, "genotype": genotype}, self.settings)._from(self._sources)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Model) and self.__reduce__()[1] == other.__reduce__()[1]

    def __hash__(self) -> int:
        return hash(self.genotype)

    def __reduce__(self) -> tuple[type[Model], tuple[dict[str, str], Settings], dict[str, object]]:
        return Model, ({**self.fields, "name": self.name}, self.settings), {"_sources": self._sources}

    def __repr__(self) -> str:
        return f"<phasmid.Model {self.name!r}>"


Creature = Union[Model, str]


def input_of(creature: Creature, settings: Settings | None) -> _core.Input:
    """A string is a genotype, and never a file's name. `settings`, if given, take the place of a model's own."""
    if isinstance(creature, str):
        return Model({"genotype": creature}, settings)._core
    if not isinstance(creature, Model):
        raise TypeError(f"a creature is a genotype or a phasmid.Model, not a {type(creature).__name__}")
    return creature._core if settings is None else creature._core.under(settings._core)


def _seeded(creature: Creature, settings: Settings | None, seed: int | None) -> _core.Input:
    given = input_of(creature, settings)
    return given if seed is None else given.under(given.settings().layered([], [f"seed={seed}"], ""))


def parse(genotype: str, settings: Settings | None = None, **fields: str) -> Model:
    """Reads any genotype, or raises `Error`. Further fields may be `name`, `mind` and `temperament`."""
    model = Model({**fields, "genotype": genotype}, settings)
    model._grown
    return model


def load(source: Path) -> list[Model]:
    """The creatures of any file that the command line takes, the champions of a run, or the living of a world."""
    name = os.fspath(source)
    if not isinstance(source, str) and "." not in name:
        name = os.path.join(os.curdir, name)  # A path is never a genotype.
    inputs, files = _core.load(name)
    return [Model._wrap(given)._from(files) for given in inputs]


def _sources_of(*creatures: Creature) -> set[tuple[int, int]]:
    return {file for creature in creatures if isinstance(creature, Model) for file in creature._sources}


def save(creatures: Iterable[Creature], path: Path, *, overwrite: bool = False) -> None:
    """Writes a gene pool, in which each model keeps its settings.

    It never replaces a read-only file or part of a run. The file that the creatures or their parents came from may be
    added to, but loses nothing unless `overwrite` is given.
    """
    chosen = list(many(creatures))
    _core.save_pool([input_of(creature, None) for creature in chosen], os.fspath(path),
                    [] if overwrite else list(_sources_of(*chosen)))


def many(creatures: Iterable[Creature]) -> Iterable[Creature]:
    """A string is iterable too, and each of its letters would be taken for a genotype."""
    if isinstance(creatures, str):
        raise TypeError("this takes a list of creatures, not one genotype")
    return creatures


@overload
def convert(creature: Creature, to: Literal["gltf"], settings: Settings | None = None) -> bytes: ...


@overload
def convert(creature: Creature, to: Literal["f0", "dot", "mjcf", "html", "mind"],
            settings: Settings | None = None) -> str: ...


def convert(creature: Creature, to: str, settings: Settings | None = None) -> str | bytes:
    """Like `phasmid convert`. "gltf" gives the bytes of a .glb file."""
    data = input_of(creature, settings).convert(to)
    return data if to == "gltf" else data.decode()


def mutate(creature: Creature, settings: Settings | None = None, *, count: int = 10, mutations: int = 1,
           seed: int | None = None) -> list[Model]:
    """`count` mutants, each with that many changes. The same seed, by default the settings' own, gives the same."""
    if count < 0 or mutations < 1:
        raise ValueError("count must be 0 or more, and mutations 1 or more")
    own = Settings._wrap(input_of(creature, settings).settings())
    return [Model(dict(fields), own)._from(_sources_of(creature))
            for fields in _seeded(creature, settings, seed).mutants(count, mutations)]


def cross(host: Creature, donor: Creature, settings: Settings | None = None, *, seed: int | None = None) -> Model:
    """The host with a limb of the donor's grafted on. It keeps the host's mind and temperament."""
    parent = Model._wrap(input_of(host, settings))
    layers = {key: value for key, value in parent.fields.items() if key in _LAYERS}
    genotype = _seeded(parent, None, seed).cross(input_of(donor, settings))
    return Model({"genotype": genotype, **layers}, parent.settings)._from(_sources_of(host, donor))
