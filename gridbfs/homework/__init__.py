"""Homework: exercises for master notebooks, the student's copy, and grading a class."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gridbfs.homework.copies import student_copies

if TYPE_CHECKING:
    from gridbfs.homework.exercises import Search, Slip, Trap
    from gridbfs.homework.groups import practice

__all__ = ["Search", "Slip", "Trap", "practice", "student_copies"]


def __getattr__(name: str) -> Any:
    """The exercises load on first use, so that handing out copies does not wait for numpy."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{'groups' if name == 'practice' else 'exercises'}"), name)
