"""Lesson 05: three moments at which to mark a cell as visited."""

from collections import deque

from gridbfs.algorithms.grid import Cell, Walls, neighbours


def mark_on_push(walls: Walls, start: Cell, goal: Cell) -> int:
    """Mark a cell when it is pushed."""
    visited = [[False] * len(line) for line in walls]
    visited[start[0]][start[1]] = True
    queue = deque([(start[0], start[1], 1)])
    while queue:
        row, col, cells = queue.popleft()
        if (row, col) == goal:
            return cells
        for r, c in neighbours(walls, row, col):
            if not walls[r][c] and not visited[r][c]:
                visited[r][c] = True  # marked as it joins the queue
                queue.append((r, c, cells + 1))
    return -1


def mark_on_pop(walls: Walls, start: Cell, goal: Cell) -> int:
    """Mark a cell when it is popped."""
    visited = [[False] * len(line) for line in walls]
    queue = deque([(start[0], start[1], 1)])
    while queue:
        row, col, cells = queue.popleft()
        visited[row][col] = True  # marked as it leaves the queue
        if (row, col) == goal:
            return cells
        for r, c in neighbours(walls, row, col):
            if not walls[r][c] and not visited[r][c]:
                queue.append((r, c, cells + 1))
    return -1


def mark_on_pop_and_skip(walls: Walls, start: Cell, goal: Cell) -> int:
    """Mark a cell when it is popped, and skip its later copies."""
    visited = [[False] * len(line) for line in walls]
    queue = deque([(start[0], start[1], 1)])
    while queue:
        row, col, cells = queue.popleft()
        if visited[row][col]:
            continue  # a copy: this cell has had its turn
        visited[row][col] = True  # marked as it leaves the queue
        if (row, col) == goal:
            return cells
        for r, c in neighbours(walls, row, col):
            if not walls[r][c] and not visited[r][c]:
                queue.append((r, c, cells + 1))
    return -1
