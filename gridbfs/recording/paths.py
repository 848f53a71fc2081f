"""The path that a search found, whether or not the program itself ever works it out."""

from __future__ import annotations

import numpy as np

from gridbfs.algorithms.grid import neighbours
from gridbfs.maze import Maze
from gridbfs.recording.following import Walk
from gridbfs.recording.recording import NEVER, Recording
from gridbfs.recording.rules import BOTH_ENDS, Rules
from gridbfs.recording.runs import Array


def number_in(answer: object) -> int | None:
    """The whole number that a program returned, or printed last."""
    words = answer.split() if isinstance(answer, str) else [str(answer)] if np.isscalar(answer) else []
    last = words[-1].removesuffix(".0") if words else ""
    return int(last) if last.removeprefix("-").isdecimal() and len(last) < 20 else None


def final_table(recording: Recording) -> dict[int, int]:
    """What the table holds at the end, by state."""
    writes = recording.writes
    table = dict(zip(writes.state.tolist(), writes.value.tolist(), strict=True)) if writes else {}
    return {state: value for state, value in table.items() if value != NEVER}


def found_path(recording: Recording, walk: Walk, rules: Rules) -> list[int]:
    """The states from a start to a goal, or none."""
    maze, answer = recording.maze, number_in(recording.answer)
    if rules.spreads or answer == -1:
        return []
    if recording.container == "none":
        return _downhill(recording)
    if recording.layers == BOTH_ENDS:
        return _joined(walk, answer)
    starts, goals = ([row * maze.cols + col for row, col in ends] for ends in (maze.starts, maze.goals))
    backwards = len(walk.cell) > 0 and walk.cell[0] not in starts and walk.cell[0] in goals
    cost = walk.cost(rules.prices)
    paths = []
    for end in starts if backwards else goals:
        paths += _cheapest(walk, cost, walk.cell == end)
        if answer is not None and rules.prices is None:  # it may stop as soon as it sees the goal
            seen = (
                np.isin(walk.cell, _beside(maze, end))
                & (walk.search.taken >= 0)
                & np.isin(cost, (answer - 2, answer - 1))
            )
            paths += [
                (c + 1, [*p, p[-1] - p[-1] % maze.walls.size + end]) for c, p in _cheapest(walk, cost, seen)
            ]
    path = min(paths, key=lambda found: found[0], default=(0, []))[1]
    return path[::-1] if backwards else path


def _beside(maze: Maze, cell: int) -> list[int]:
    return [row * maze.cols + col for row, col in neighbours(maze.walls, *divmod(cell, maze.cols))]  # type: ignore[arg-type]


def _chain(walk: Walk, item: int) -> list[int]:
    items = []
    while item >= 0:
        items.append(item)
        item = walk.parent[item]
    return [] if (walk.cell[items] < 0).any() else list(walk.state[items[::-1]].tolist())


def _cheapest(walk: Walk, cost: Array, among: Array) -> list[tuple[int, list[int]]]:
    """The cost and the chain of the cheapest of some items, if there is one."""
    items = np.flatnonzero(among)
    chain = _chain(walk, items[cost[items].argmin()]) if len(items) else []
    return [(cost[items].min(), chain)] if chain else []


def _joined(walk: Walk, answer: int | None) -> list[int]:
    """Joins a search from each end, at a cell that both are beside, if that gives the program's answer."""
    maze, size = walk.maze, walk.maze.walls.size
    found = np.flatnonzero((walk.cell >= 0) & (walk.under(maze.walls) == 0))[::-1]
    first = dict(zip(walk.state[found].tolist(), found.tolist(), strict=True))
    for cell in sorted({near for state in first if state < size for near in (state, *_beside(maze, state))}):
        options = [
            [first[layer + c] for c in (cell, *_beside(maze, cell)) if layer + c in first]
            for layer in (0, size)
        ]
        halves = [
            min(((walk.depth[i] + (walk.cell[i] != cell), i) for i in items), default=(size, 0))
            for items in options
        ]
        if all(options) and halves[0][0] + halves[1][0] + 1 == answer:
            there, back = (
                [state for state in _chain(walk, item) if state % size != cell] for _, item in halves
            )
            return [*there, cell, *back[::-1]]
    return []


def _downhill(recording: Recording) -> list[int]:
    """Walks down through the table, from whichever end holds the larger number."""
    maze, table = recording.maze, final_table(recording)
    ends = [row * maze.cols + col for row, col in (maze.start, maze.goal)]
    if not all(end in table for end in ends):
        return []
    path = [max(ends, key=table.__getitem__)]
    while lower := [cell for cell in _beside(maze, path[-1]) if table.get(cell) == table[path[-1]] - 1]:
        path.append(lower[0])
    return path if [path[0], path[-1]] == ends else path[::-1] if [path[-1], path[0]] == ends else []
