"""Shortest paths and distance fields."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gridbfs import engine
from gridbfs.maze import Cell, Maze, checked_breaks, counted


@dataclass(frozen=True, repr=False)
class Solution:
    """A shortest path."""

    moves: int
    path: list[Cell]

    @property
    def cells(self) -> int:
        return self.moves + 1

    def __repr__(self) -> str:
        return f"Solution({counted(self.cells, 'cell')}, {counted(self.moves, 'move')})"


def solve(maze: Maze, breaks: int | None = None) -> Solution | None:
    """A shortest path from the start to the goal, or None if there is no way."""
    trace = engine.trace(
        maze, maze.breaks if breaks is None else checked_breaks(breaks), marks=True, stop=False
    )
    hits = np.flatnonzero(np.isin(trace.state % maze.walls.size, [r * maze.cols + c for r, c in maze.goals]))
    if not hits.size:
        return None
    path = [divmod(state % maze.walls.size, maze.cols) for state in trace.path(int(hits[0])).tolist()]
    return Solution(len(path) - 1, path)


def distances(maze: Maze, breaks: int | None = None) -> NDArray[np.int32]:
    """The fewest moves from the start to each cell, or -1 where there is no way."""
    trace = engine.trace(
        maze, maze.breaks if breaks is None else checked_breaks(breaks), marks=True, stop=False
    )
    field = np.full(maze.walls.size, -1, np.int32)
    cells, first = np.unique(trace.state % maze.walls.size, return_index=True)
    field[cells] = trace.depths()[first]
    return field.reshape(maze.walls.shape)
