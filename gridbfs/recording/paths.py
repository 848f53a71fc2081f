"""The path that a search found, whether or not the program itself ever works it out."""

from __future__ import annotations

from typing import Any

import numpy as np

from gridbfs.algorithms.grid import neighbours
from gridbfs.maze import Cell
from gridbfs.recording.recording import NEVER, Ints, Recording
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


def found_path(recording: Recording, cost: Array) -> Ints:
    """`cost` is that of each item's chain of parents."""
    finder = _from_table(recording) if recording.container == "none" else _from_items(recording, cost)
    return np.array(finder, np.int32)


def _from_items(recording: Recording, cost: Array) -> list[int]:
    maze, items = recording.maze, recording.items
    cell = items.state % maze.walls.size
    answer = number_in(recording.answer) if recording.ending == "finished" else None

    def number(place: Cell) -> int:
        return place[0] * maze.cols + place[1]

    def chain(item: int) -> list[int]:
        states = []
        while item >= 0:
            states.append(int(items.state[item]))
            item = items.parent[item]
        return states[::-1]

    def cheapest(places: list[Cell], among: Array) -> list[int]:
        found = np.flatnonzero(among & np.isin(cell, list(map(number, places))))
        return chain(found[cost[found].argmin()]) if len(found) else []

    if not len(cell) or answer == -1:
        return []
    if recording.layers[0] == "from the start":
        return _met(recording, cost, chain)
    backwards = cell[0] != number(maze.start) and cell[0] == number(maze.goal)
    ends = maze.starts if backwards else maze.goals
    path = cheapest(ends, cell >= 0)
    if answer is not None and len(path) not in (answer, answer + 1):  # it may stop on seeing the goal
        for end in ends:
            near = cheapest(
                neighbours(maze.walls, *end),
                (items.taken != NEVER) & ((items.depth == cost) | (len(path) == 0)),
            )
            if near and (not path or len(near) + 1 < len(path)) and len(near) in (answer - 1, answer):
                path = [*near, near[-1] - near[-1] % maze.walls.size + number(end)]
    return path[::-1] if backwards else path


def _met(recording: Recording, cost: Array, chain: Any) -> list[int]:
    """Joins a search from each end, where they meet or have one cell between them."""
    maze, size, answer = recording.maze, recording.maze.walls.size, number_in(recording.answer)
    first = {state: item for item, state in reversed(list(enumerate(recording.items.state.tolist())))}
    for middle in np.ndindex(maze.walls.shape) if answer else ():
        cell = middle[0] * maze.cols + middle[1]
        around = [row * maze.cols + col for row, col in neighbours(maze.walls, *middle)]
        halves = []
        for layer in (0, size):
            options = [
                (cost[first[layer + c]] + (c != cell), first[layer + c])
                for c in (cell, *around)
                if layer + c in first and (c == cell or not maze.walls.flat[c])
            ]
            halves += [min(options)] if options else []
        if len(halves) == 2 and halves[0][0] + halves[1][0] + 1 == answer:
            there, back = ([s for s in chain(item) if s % size != cell] for _, item in halves)
            return [*there, cell, *back[::-1]]
    return []


def _from_table(recording: Recording) -> list[int]:
    """Walks downhill through the table, from whichever end holds the larger number."""
    maze, table = recording.maze, final_table(recording)
    ends = [row * maze.cols + col for row, col in (maze.start, maze.goal)]
    if not all(end in table for end in ends):
        return []
    path = [max(ends, key=table.__getitem__)]
    while lower := [
        cell
        for row, col in neighbours(maze.walls, *divmod(path[-1], maze.cols))
        if table.get(cell := row * maze.cols + col) == table[path[-1]] - 1
    ]:
        path.append(lower[0])
    return path if [path[0], path[-1]] == ends else path[::-1] if [path[-1], path[0]] == ends else []
