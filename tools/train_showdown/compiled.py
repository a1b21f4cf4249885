"""Numba's decorator, in forms that keep a function's type."""

from collections.abc import Callable
from typing import TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., object])

_jit = cast(Callable[..., Callable[[object], object]], numba.njit)


def compiled(function: Function) -> Function:
    return cast(Function, _jit(fastmath=True, error_model="numpy")(function))


def compiled_in_place(function: Function) -> Function:
    """For one that makes no arrays. Counting references to its arguments would cost more than its work."""
    return cast(Function, _jit(fastmath=True, error_model="numpy", _nrt=False)(function))


def inlined(function: Function) -> Function:
    """For a helper of a hot loop, which would otherwise be handed a copy of every array's header."""
    return cast(Function, _jit(inline="always")(function))
