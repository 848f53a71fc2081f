"""Runs a kernel as plain Python on a small maze, and compiled by numba on a big one."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

SMALL = 50_000  # cells; up to here, plain Python is done before numba could even be imported
NOTICE = "Compiling the gridbfs engine for big mazes. This takes a few seconds, and happens only once."

Kernel = Callable[..., Any]

_compiled: dict[Kernel, Kernel] = {}


def run(kernel: Kernel, cells: int, *arguments: object) -> Any:
    """Call a kernel, whose arguments are ints and flat arrays, for a maze of `cells` cells."""
    if kernel in _compiled:
        return _compiled[kernel](*arguments)
    if cells <= SMALL:
        # Python indexes a memoryview several times faster than an array, and gets plain ints from it.
        return kernel(*(value.data if isinstance(value, np.ndarray) else value for value in arguments))
    _compiled[kernel] = _compile(kernel, arguments)
    return _compiled[kernel](*arguments)


def _compile(kernel: Kernel, arguments: tuple[object, ...]) -> Kernel:
    import numba

    compiled = numba.njit(cache=True, nogil=True, error_model="numpy")(kernel)
    compiled.compile(tuple(map(numba.typeof, arguments)))
    return compiled
