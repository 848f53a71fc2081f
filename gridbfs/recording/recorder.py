"""`record`: runs a program on a maze, and on a probe maze, and makes a Recording of it."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable

import numpy as np

from gridbfs.formats import FORMATS, format_of
from gridbfs.maze import KEYS, Maze
from gridbfs.recording import shortcut
from gridbfs.recording.assembling import assemble
from gridbfs.recording.following import Hints
from gridbfs.recording.recording import Recording
from gridbfs.recording.runs import Budget, Run, run_here, run_in_child
from gridbfs.recording.subject import Subject
from gridbfs.running import Limits, Program, ProgramLike, Runner

BUDGET = 250_000
MAX_BUDGET = 5_000_000
ENGINE_CELLS = 2_500

_TURNS_PER_STEP = 20
_PROBE_STEPS = 600
_PROBE = ("..#....", "#...##.", "..#....", ".##.#..")


def record(
    program: ProgramLike,
    maze: Maze,
    problem: str | None = None,
    *,
    budget: int = BUDGET,
    here: bool = False,
    quick: bool = False,
    queue: str | None = None,
    item: str | None = None,
    origin: int | None = None,
    table: str | None = None,
) -> Recording:
    """Runs a function or a whole Python program on a maze, unchanged, and records its search."""
    hints = Hints(queue, item, origin, table)
    subject = Subject(Program.of(program))
    form = None if problem is None else format_of(problem)
    if form and form.breaks is not None and form.breaks != maze.breaks:
        maze = maze.replace(breaks=form.breaks)
    if (quick or maze.walls.size >= ENGINE_CELLS) and hints == Hints() and shortcut.is_plain(subject):
        return shortcut.from_engine(subject, maze)
    turns = _TURNS_PER_STEP * max(budget, BUDGET)
    text_form = form or FORMATS["1194"]
    with contextlib.ExitStack() as stack:
        run: Callable[[Subject, Maze, Budget], Run] = functools.partial(run_here, text_form)
        if not here:
            runner = stack.enter_context(Runner(subject.program, text_form, Limits()))
            run = functools.partial(run_in_child, runner)
        runs = [run(subject, maze, (budget, turns)), run(subject, _probe(maze), (_PROBE_STEPS, turns))]
    return assemble(runs, form, hints, budget)


def _probe(maze: Maze) -> Maze:
    """A small maze of the same kind, with no symmetry."""
    walls = np.array([list(row) for row in _PROBE]) == "#"
    marks = np.full(walls.shape, "")
    if maze.marks is not None and np.isin(maze.marks, list(KEYS)).any():
        marks[2, 0], marks[0, 4] = KEYS[:2]
    costs = None if maze.costs is None else np.arange(walls.size).reshape(walls.shape) % 3
    return Maze(walls, breaks=maze.breaks, costs=costs, marks=marks)
