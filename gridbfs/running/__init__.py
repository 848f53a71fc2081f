"""Runs a learner's program on mazes, in a child process with limits."""

from gridbfs.running.calling import arguments, call, input_text
from gridbfs.running.limits import Limits
from gridbfs.running.outcome import Outcome
from gridbfs.running.process import CHILD_CODE, Wrapper
from gridbfs.running.program import Program, ProgramLike
from gridbfs.running.runner import Observer, Runner

__all__ = [
    "CHILD_CODE",
    "Limits",
    "Observer",
    "Outcome",
    "Program",
    "ProgramLike",
    "Runner",
    "Wrapper",
    "arguments",
    "call",
    "input_text",
]
