"""Runs a search or a program and returns a Recording.

The program's text is compiled again with hooks in it (`rewriting`, `subject`), and run (`tracer`, `log`,
`runs`). The log is then read as a search (`replay`, `layouts`, `following`, `rules`, `tables`), and
becomes a Recording (`assembling`, `paths`, `faults`).
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gridbfs.recording.recorder import BUDGET as BUDGET
    from gridbfs.recording.recorder import record as record
    from gridbfs.recording.recording import Recording as Recording

__all__ = ["BUDGET", "Recording", "record"]


def __getattr__(name: str) -> Any:
    """Names load on first use, so that a child process can import the tracer without numpy."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.recorder"), name)
