"""Lesson 06: the shortest path when one wall may be broken."""

from collections import deque

from gridbfs.algorithms.basics import fewest_cells
from gridbfs.algorithms.grid import Cell, Table, Walls, neighbours


def break_by_backtracking(walls: Walls, start: Cell, goal: Cell) -> int:
    """Try every path that breaks at most one wall."""
    visited = [[False] * len(line) for line in walls]
    lengths = []

    def go(row: int, col: int, broken: int, cells: int) -> None:
        if (row, col) == goal:
            lengths.append(cells)
            return
        visited[row][col] = True
        for r, c in neighbours(walls, row, col):
            b = broken + 1 if walls[r][c] else broken
            if b <= 1 and not visited[r][c]:
                go(r, c, b, cells + 1)
        visited[row][col] = False

    go(start[0], start[1], 0, 1)
    return min(lengths, default=-1)


def bfs_per_wall(walls: Walls, start: Cell, goal: Cell) -> int:
    """Take out each wall in turn, and search again."""
    answers = [fewest_cells(walls, start, goal)]
    for row in range(len(walls)):
        for col in range(len(walls[0])):
            if walls[row][col]:
                walls[row][col] = False
                answers.append(fewest_cells(walls, start, goal))
                walls[row][col] = True
    return min((cells for cells in answers if cells != -1), default=-1)


def break_with_2d_table(walls: Walls, start: Cell, goal: Cell) -> int:
    """The queue remembers whether a wall was broken; the table has one entry per cell."""
    dist = [[-1] * len(line) for line in walls]
    dist[start[0]][start[1]] = 0
    queue = deque([(start[0], start[1], 0)])
    while queue:
        row, col, broken = queue.popleft()
        if (row, col) == goal:
            return dist[row][col] + 1
        for r, c in neighbours(walls, row, col):
            b = broken + 1 if walls[r][c] else broken
            if b <= 1 and dist[r][c] == -1:
                dist[r][c] = dist[row][col] + 1
                queue.append((r, c, b))
    return -1


def break_one_wall(walls: Walls, start: Cell, goal: Cell) -> int:
    """The fewest cells from start to goal, breaking at most one wall, or -1."""
    dist = [[[-1] * len(line) for line in walls] for broken in range(2)]
    dist[0][start[0]][start[1]] = 0
    queue = deque([(start[0], start[1], 0)])
    while queue:
        row, col, broken = queue.popleft()
        if (row, col) == goal:
            return dist[broken][row][col] + 1
        for r, c in neighbours(walls, row, col):
            b = broken + 1 if walls[r][c] else broken
            if b <= 1 and dist[b][r][c] == -1:
                dist[b][r][c] = dist[broken][row][col] + 1
                queue.append((r, c, b))
    return -1


def break_unchecked(walls: Walls, start: Cell, goal: Cell) -> int:
    """A popular variant, which never asks whether a wall was broken into before."""
    dist = [[[-1] * len(line) for line in walls] for broken in range(2)]
    dist[0][start[0]][start[1]] = 0
    queue = deque([(start[0], start[1], 0)])
    while queue:
        row, col, broken = queue.popleft()
        if (row, col) == goal:
            return dist[broken][row][col] + 1
        for r, c in neighbours(walls, row, col):
            if walls[r][c] and broken == 0:
                dist[1][r][c] = dist[0][row][col] + 1  # no check: it may overwrite
                queue.append((r, c, 1))
            elif not walls[r][c] and dist[broken][r][c] == -1:
                dist[broken][r][c] = dist[broken][row][col] + 1
                queue.append((r, c, broken))
    return -1


def moves_from(walls: Walls, start: Cell) -> Table:
    """The fewest moves to each cell, or -1. The search steps into walls, but never out."""
    dist = [[-1] * len(line) for line in walls]
    dist[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        for r, c in neighbours(walls, row, col):
            if dist[r][c] == -1:
                dist[r][c] = dist[row][col] + 1
                if not walls[r][c]:
                    queue.append((r, c))
    return dist


def break_from_both_ends(walls: Walls, start: Cell, goal: Cell) -> int:
    """One search from each end. The two halves meet at the best cell, which may be a wall."""
    there, back = moves_from(walls, start), moves_from(walls, goal)
    lengths = []
    for row in range(len(walls)):
        for col in range(len(walls[0])):
            if there[row][col] != -1 and back[row][col] != -1:
                lengths.append(there[row][col] + back[row][col] + 1)
    return min(lengths, default=-1)
