"""The keys of an experiment file, as a value."""

from __future__ import annotations

import json
import numbers
import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Union

from . import _core

Path = Union[str, "os.PathLike[str]"]


def _toml(value: object) -> str:
    if value is None:
        return '"none"'
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (bool, str)):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, os.PathLike):
        return _toml(os.fspath(value))
    if isinstance(value, numbers.Integral):
        return str(int(value))
    if isinstance(value, numbers.Real):
        return repr(float(value))
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(map(_toml, value)) + "]"
    raise TypeError(f"a setting cannot be a {type(value).__name__}")


def assignments(changes: Mapping[str, object] | None) -> list[str]:
    """As `--set` takes them."""
    return [f"{key}={_toml(value)}" for key, value in (changes or {}).items()]


class Settings(Mapping[str, Any]):
    """Every setting, by keys such as "world.gravity". It never changes; `replace` makes another.

    `files` are .toml and .sim files, of which a later one changes an earlier. A bare name such as "walk.toml" is a
    shipped experiment unless there is such a file. `changes` come on top, like `--set`.
    """

    def __init__(self, files: Path | Iterable[Path] = (), changes: Mapping[str, object] | None = None) -> None:
        paths = [files] if isinstance(files, (str, os.PathLike)) else files
        self._core = _core.Settings().layered([os.fspath(path) for path in paths], assignments(changes), "")

    @classmethod
    def _wrap(cls, core: _core.Settings) -> Settings:
        settings = cls.__new__(cls)
        settings._core = core
        return settings

    def replace(self, changes: Mapping[str, object]) -> Settings:
        """A copy with these keys changed."""
        return self._wrap(self._core.layered([], assignments(changes), ""))

    def in_world(self, name: str) -> Settings:
        """A copy in which this one of the further worlds is the only world, like `--world`."""
        return self._wrap(self._core.layered([], [], name))

    def to_toml(self) -> str:
        """An experiment file, with the keys that differ from their defaults."""
        return self._core.toml(False)

    def __getitem__(self, key: str) -> Any:
        try:
            return self._core.get(key)
        except _core.Error as error:
            raise KeyError(str(error)) from None

    def __iter__(self) -> Iterator[str]:
        return iter(_core.Settings.keys())

    def __len__(self) -> int:
        return len(_core.Settings.keys())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Settings) and self.to_toml() == other.to_toml()

    def __hash__(self) -> int:
        return hash(self.to_toml())

    def __getstate__(self) -> tuple[str, object]:
        return self._core.toml(True), self._core.unwritten()

    def __setstate__(self, state: tuple[str, object] | str) -> None:
        text, unwritten = (state, None) if isinstance(state, str) else state  # A pickle of 0.1.0 has only the text.
        self._core = _core.Settings.from_toml(text, unwritten)

    def __repr__(self) -> str:
        defaults = Settings()
        changes = {key: value for key, value in self.items() if value != defaults[key]}
        return f"Settings(changes={ {**changes, **self._core.variants()} !r})"
