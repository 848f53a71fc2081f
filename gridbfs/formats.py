"""How each problem writes a maze down, and what its answer counts."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridbfs.errors import InputError
from gridbfs.maze import EXTRA_GOAL, EXTRA_START, Maze

MAX_CELLS = 25_000_000


@dataclass(frozen=True)
class Format:
    """One problem's conventions. With no `start` symbol, a maze runs from corner to corner."""

    name: str
    wall: str
    open: str
    header: tuple[str, ...] = ("rows", "cols")  # of "rows", "cols" and "breaks"; none for a JSON list
    separator: str = ""
    breaks: int | None = 0  # None when each input gives its own number
    start: str | None = None
    goal: str | None = None
    unit: str = "cells"

    @property
    def has_goal(self) -> bool:
        """False when the search spreads from its starts to every cell."""
        return self.start is None or self.goal is not None

    def symbols(self, maze: Maze) -> NDArray[np.str_]:
        """The symbol of each cell."""
        symbols = np.where(maze.walls, self.wall, self.open)
        if self.start is None:
            if (maze.start, maze.goal) != ((0, 0), (maze.rows - 1, maze.cols - 1)) or maze.marks is not None:
                raise InputError(
                    f"Problem {self.name} has only walls, and always runs from the top left "
                    "to the bottom right, so it cannot describe this maze."
                )
            return symbols
        if maze.marks is not None:
            symbols = np.where(maze.marks == "", symbols, maze.marks)
            symbols[maze.marks == EXTRA_START] = self.start
            symbols[maze.marks == EXTRA_GOAL] = self.goal or self.open
        if self.goal is not None:
            symbols[maze.goal] = self.goal
        symbols[maze.start] = self.start
        return symbols

    def grid(self, maze: Maze) -> list[list[Any]]:
        """The rows as a function receives them: ints if the symbols are numbers, else characters."""
        symbols = self.symbols(maze)
        if self.open.isdigit():
            digits = [one for one in (self.wall, self.open, self.start, self.goal) if one]
            symbols = np.select([symbols == one for one in digits], list(map(int, digits)))
        rows: list[list[Any]] = symbols.tolist()
        return rows

    def text(self, maze: Maze) -> str:
        """The maze as the problem's input.

        >>> FORMATS["2178"].text(Maze([[False, True], [False, False]]))
        '2 2\\n10\\n11\\n'
        """
        if not self.header:
            return f"{json.dumps(self.grid(maze), separators=(',', ':'))}\n{maze.breaks}\n"
        header = " ".join(str(getattr(maze, field)) for field in self.header)
        return "\n".join([header, *map(self.separator.join, self.symbols(maze).tolist()), ""])


FORMATS = {
    form.name: form
    for form in (
        Format("2178", wall="0", open="1"),
        Format("2206", wall="1", open="0", breaks=1),
        Format("14442", wall="1", open="0", header=("rows", "cols", "breaks"), breaks=None),
        Format("7576", wall="-1", open="0", header=("cols", "rows"), separator=" ", start="1", unit="steps"),
        Format("1261", wall="1", open="0", header=("cols", "rows"), unit="walls"),
        Format("1194", wall="#", open=".", start="0", goal="1", unit="moves"),
        Format("1293", wall="1", open="0", header=(), breaks=None, unit="moves"),
    )
}


def format_of(problem: str | int | Format) -> Format:
    """The format of a problem, by its name."""
    if isinstance(problem, Format):
        return problem
    if str(problem) not in FORMATS:
        raise InputError(f"There is no problem {problem!r}. Choose from {', '.join(FORMATS)}.")
    return FORMATS[str(problem)]


def check_size(cells: int, where: str = "") -> None:
    """Refuse a maze that is too big to read or generate."""
    if cells > MAX_CELLS:
        raise InputError(f"{where}The maze is past the limit of {MAX_CELLS:,} cells, such as 5000x5000.")
