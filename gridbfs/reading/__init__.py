"""Reading mazes."""

import json

import numpy as np

from gridbfs.bundled_files import DATA
from gridbfs.formats import Format, format_of
from gridbfs.maze import DOORS, EXTRA_GOAL, EXTRA_START, KEYS, Maze


def parse(text: str, *, problem: str | int | Format | None = None) -> Maze:
    """A maze from judge text."""
    first, *lines = text.strip().splitlines()
    form = (
        problem
        if isinstance(problem, Format)
        else format_of(problem or (2178 if lines[0][0] == "1" else 2206))
    )
    if form.header:
        grid = np.array([line.split() if form.separator else list(line) for line in lines])
        breaks = dict(zip(form.header, map(int, first.split()), strict=False)).get("breaks", form.breaks)
    else:
        grid, breaks = np.array(json.loads(first)).astype(str), int(lines[0])
    if form.start is None:
        return Maze(grid == form.wall, breaks=breaks or 0)
    marks = np.where(np.isin(grid, list(KEYS + DOORS)), grid, "")
    marks[grid == form.start], marks[grid == form.goal] = EXTRA_START, EXTRA_GOAL
    start = tuple(np.argwhere(grid == form.start)[0])
    goal = tuple(np.argwhere(grid == form.goal)[0]) if form.goal else start
    marks[start] = marks[goal] = ""
    return Maze(grid == form.wall, start, goal, marks=marks)


def sample_names(problem: str | int | None = None) -> list[str]:
    """The names of the bundled mazes, or of one problem's samples."""
    return sorted(path.stem for path in DATA.glob("*/*.txt" if problem is None else f"*/{problem}-*.txt"))


def sample(name: str) -> Maze:
    """A bundled maze."""
    path = next(DATA.glob(f"*/{name}.txt"))
    return parse(path.read_text(), problem=path.parent.name)
