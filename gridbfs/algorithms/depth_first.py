"""Lesson 03: depth-first search is either wrong or exponential."""

from gridbfs.algorithms.grid import Cell, Walls, neighbours


def dfs_first_path(walls: Walls, start: Cell, goal: Cell) -> int:
    """The cells on the first path that DFS finds, or -1."""
    visited = [[False] * len(line) for line in walls]

    def go(row: int, col: int, cells: int) -> int:
        if (row, col) == goal:
            return cells
        visited[row][col] = True
        for r, c in neighbours(walls, row, col):
            if not walls[r][c] and not visited[r][c]:
                found = go(r, c, cells + 1)
                if found != -1:
                    return found
        return -1

    return go(start[0], start[1], 1)


def dfs_all_paths(walls: Walls, start: Cell, goal: Cell) -> int:
    """Try every path, and keep the shortest."""
    visited = [[False] * len(line) for line in walls]
    lengths = []

    def go(row: int, col: int, cells: int) -> None:
        if (row, col) == goal:
            lengths.append(cells)
            return
        visited[row][col] = True
        for r, c in neighbours(walls, row, col):
            if not walls[r][c] and not visited[r][c]:
                go(r, c, cells + 1)
        visited[row][col] = False  # backtrack: other paths may use this cell

    go(start[0], start[1], 1)
    return min(lengths, default=-1)


def dfs_pruned(walls: Walls, start: Cell, goal: Cell) -> int:
    """Give up on a path once it is as long as the best so far."""
    visited = [[False] * len(line) for line in walls]
    lengths: list[int] = []  # each one is shorter than the one before

    def go(row: int, col: int, cells: int) -> None:
        if lengths and cells >= lengths[-1]:
            return  # prune: this path cannot win
        if (row, col) == goal:
            lengths.append(cells)
            return
        visited[row][col] = True
        for r, c in neighbours(walls, row, col):
            if not walls[r][c] and not visited[r][c]:
                go(r, c, cells + 1)
        visited[row][col] = False

    go(start[0], start[1], 1)
    return min(lengths, default=-1)
