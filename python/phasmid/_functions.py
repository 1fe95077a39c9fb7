"""Telling one fitness function from another, so that a run never mixes their scores."""

from __future__ import annotations

import contextlib
import dis
import functools
import hashlib
import types
from collections.abc import Iterator


def identify(function: object) -> tuple[str, str]:
    """Its name, and a digest of its code and of the constants and helpers of its own module that it reads."""
    name = getattr(function, "__qualname__", type(function).__name__)
    text = "\n".join(_describe(function, set()))
    return name, hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]


def _is_constant(value: object) -> bool:
    if isinstance(value, tuple):
        return all(map(_is_constant, value))
    return value is None or isinstance(value, (int, float, str, bytes))


def _codes_in(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _codes_in(constant)


def _describe(thing: object, seen: set[int]) -> Iterator[str]:
    """What can change while it runs, such as a list or an object's fields, is left out."""
    if _is_constant(thing):
        yield repr(thing)
    elif isinstance(thing, functools.partial):
        yield from sorted(thing.keywords)
        for part in (thing.func, *thing.args, *(thing.keywords[key] for key in sorted(thing.keywords))):
            yield from _describe(part, seen)
    elif isinstance(thing, types.MethodType):
        yield from _describe(thing.__func__, seen)
    elif isinstance(thing, types.FunctionType):
        if id(thing) not in seen:
            yield from _describe_function(thing, seen | {id(thing)})
    elif isinstance(getattr(type(thing), "__call__", None), types.FunctionType):
        yield from _describe(getattr(type(thing), "__call__"), seen)
    elif callable(thing):
        yield getattr(thing, "__qualname__", None) or repr(thing).split(" at 0x")[0]


def _describe_function(function: types.FunctionType, seen: set[int]) -> Iterator[str]:
    read, written = set(), set()
    for code in _codes_in(function.__code__):
        yield f"{code.co_code.hex()} {code.co_names}"
        for constant in code.co_consts:
            if isinstance(constant, frozenset):
                yield repr(sorted(map(repr, constant)))
            elif constant != function.__doc__ and _is_constant(constant):
                yield repr(constant)
        for step in dis.get_instructions(code):
            if step.opname in ("LOAD_GLOBAL", "LOAD_DEREF"):
                read.add(step.argval)
            if step.opname in ("STORE_GLOBAL", "STORE_DEREF"):
                written.add(step.argval)

    outer = dict(function.__globals__)
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or ()):
        with contextlib.suppress(ValueError):  # The cell may still be empty.
            outer[name] = cell.cell_contents
    for value in (*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()):
        yield from _describe(value, seen)
    for name in sorted((read - written) & outer.keys()):
        value = outer[name]
        is_own = getattr(value, "__module__", None) == function.__module__
        if _is_constant(value) or is_own or name in function.__code__.co_freevars:
            yield from _describe(value, seen)
