"""Runs a search or a program and returns a Recording.

Start at `recorder.record`, which goes through four stages:

1. Hook. `rewriting` adds hooks to a syntax tree, and `subject` makes a hooked copy of the program.
2. Run. `runs` runs the copy on the maze and on a small probe maze. The hooks, in `tracer`, fill a `log`.
3. Read. `replay` matches pops to pushes. `following` picks the queue, and the `layouts` of row and column,
   under which the items walk the maze. `rules` finds the layers, and `tables` the program's own table.
4. Report. `assembling` numbers the steps and builds a `recording`, with the help of `paths` and `faults`.

For the course's plain searches on large mazes, `shortcut` skips all this and asks the engine.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gridbfs.recording.recorder import record as record
    from gridbfs.recording.recording import Recording as Recording
    from gridbfs.recording.runs import BUDGET as BUDGET

__all__ = ["BUDGET", "Recording", "record"]


def __getattr__(name: str) -> Any:
    """Names load on first use, so that a child process can import the tracer without numpy."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.recorder"), name)
