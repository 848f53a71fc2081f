"""Homework: exercises for master notebooks, the student's copy, and grading a class."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gridbfs.homework.copies import student_copies as student_copies

if TYPE_CHECKING:
    from gridbfs.homework.groups import practice as practice
    from gridbfs.homework.searches import Search as Search
    from gridbfs.homework.searches import Slip as Slip
    from gridbfs.homework.traps import Trap as Trap

# These load on first use, so that handing out copies does not wait for numpy.
_HOMES = {"Search": "searches", "Slip": "searches", "Trap": "traps", "practice": "groups"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
