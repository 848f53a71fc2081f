"""Which searches a player runs, and which tools make sense for them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypedDict

import numpy as np

from gridbfs import algorithms
from gridbfs.errors import InputError
from gridbfs.judging import Problem, problem_of
from gridbfs.maze import DOORS, KEYS, Maze
from gridbfs.recording import record
from gridbfs.recording.recording import Recording
from gridbfs.running import Program
from gridbfs.running.child.python import parameters

MOST_CELLS = 2_000_000  # with costs and marks, such a maze just fits in one message to the kernel


class Tools(TypedDict):
    """What the learner can change, besides walls. Without `goal`, none is drawn."""

    ends: bool
    goal: bool
    starts: bool
    costs: bool
    breaks: bool
    keys: bool


def has_keys(maze: Maze) -> bool:
    return maze.marks is not None and bool(np.isin(maze.marks, list(KEYS + DOORS)).any())


def shows_goal(maze: Maze) -> bool:
    """A maze with no goal keeps it on the start. So must a maze of one cell, though it has one."""
    return maze.goal != maze.start or maze.walls.size == 1


def fitting_search(maze: Maze) -> Callable[..., int]:
    """The course's search for this kind of maze."""
    if has_keys(maze) or len(maze.goals) > 1:
        return algorithms.keys_and_doors
    if len(maze.starts) > 1 or not shows_goal(maze):
        return algorithms.spread_from_all
    if maze.costs is not None:
        return algorithms.dijkstra
    return {0: algorithms.bfs, 1: algorithms.break_one_wall}.get(maze.breaks, algorithms.break_k_walls)


class Searches:
    """The programs of one player. With none given, each maze that is brought in gets a fitting one."""

    def __init__(
        self, programs: Sequence[Program], problem: str | int | Problem | None, keywords: dict[str, Any]
    ) -> None:
        self.programs, self.keywords, self.automatic = programs, keywords, not programs
        self.problem = problem
        self.form = None if problem is None else problem_of(problem).format

    def adopt(self, maze: Maze) -> None:
        """Chooses the tools, and the search if none was given, for a maze that was not drawn here."""
        if self.automatic:
            self.programs = [Program.of(fitting_search(self._with_breaks(maze)))]
        functions = [program.function for program in self.programs if program.function is not None]
        takes = {name.lower() for function in functions for name in parameters(function)}
        form = self.form
        spreads = "starts" in takes or not shows_goal(maze)
        goal = form.has_goal if form else bool(takes & {"goal", "goals", "end", "target"}) or not spreads
        self.tools = Tools(
            ends=form.start is not None if form else bool(takes & {"start", "starts"}),
            goal=goal,
            starts="starts" in takes or not goal,
            costs="costs" in takes,
            breaks=form.breaks is None if form else bool(takes & {"breaks", "k"}),
            keys=has_keys(maze) or "goals" in takes or (form is not None and form.name == "1194"),
        )

    def fitted(self, maze: Maze) -> Maze:
        """The maze as these searches see it, so that what is drawn is what they are given."""
        changes: dict[str, Any] = {}
        if self.tools["costs"] and maze.costs is None:
            changes["costs"] = np.ones(maze.walls.shape, int)
        if not self.tools["goal"]:
            changes["goal"] = maze.start
        return self._with_breaks(maze.replace(**changes) if changes else maze)

    def _with_breaks(self, maze: Maze) -> Maze:
        if self.form is None or self.form.breaks in (None, maze.breaks):
            return maze
        return maze.replace(breaks=self.form.breaks)

    def record(self, maze: Maze, quick: bool) -> list[Recording]:
        """Functions run in the kernel, which is quicker, unless the keywords say otherwise."""
        recordings = []
        for program in self.programs:
            keywords: dict[str, Any] = {"here": program.function is not None, "quick": quick} | self.keywords
            recordings.append(record(program, maze, self.problem, **keywords))
        return recordings


def checked_maze(maze: object) -> Maze:
    """`maze`, if the player can show it."""
    if not isinstance(maze, Maze):
        raise InputError(
            f"The player needs a Maze, not {type(maze).__name__}. Make one with parse(text) or sample(name), "
            "and call explore(maze, function) or watch(program, maze)."
        )
    if maze.walls.size > MOST_CELLS:
        raise InputError(f"The player shows up to {MOST_CELLS:,} cells. For a larger maze, use solve(maze).")
    return maze
