"""Lesson 09: the same answers with less work."""

from collections import deque

from gridbfs.algorithms.grid import Cell, Walls, neighbours
from gridbfs.algorithms.tables import FAR


def break_k_pruned(walls: Walls, start: Cell, goal: Cell, breaks: int) -> int:
    """As break_k_walls, but a cell is pushed again only with fewer walls broken."""
    fewest = [[breaks + 1] * len(line) for line in walls]
    fewest[start[0]][start[1]] = 0
    queue = deque([(start[0], start[1], 0, 1)])
    while queue:
        row, col, broken, cells = queue.popleft()
        if (row, col) == goal:
            return cells
        for r, c in neighbours(walls, row, col):
            b = broken + 1 if walls[r][c] else broken
            if b < fewest[r][c]:
                fewest[r][c] = b
                queue.append((r, c, b, cells + 1))
    return -1


def flat_bfs(dist: list[int], queue: list[int], width: int, start: int, goal: int) -> int:
    """The fewest cells, or -1. In `dist`, -1 is unvisited and -2 is a wall or the fence."""
    dist[start] = 1
    queue[0] = start
    front, back = 0, 1
    while front < back:
        here = queue[front]
        front += 1
        if here == goal:
            return dist[here]
        for there in (here + width, here + 1, here - width, here - 1):
            if dist[there] == -1:
                dist[there] = dist[here] + 1
                queue[back] = there
                back += 1
    return -1


def fewest_detours(walls: Walls, start: Cell, goal: Cell) -> int:
    """The fewest cells, or -1, by 0-1 BFS: a move is free if it heads for the goal."""

    def gap(row: int, col: int) -> int:
        return abs(goal[0] - row) + abs(goal[1] - col)

    detours = [[FAR] * len(line) for line in walls]
    detours[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if (row, col) == goal:
            return gap(start[0], start[1]) + 2 * detours[row][col] + 1
        for r, c in neighbours(walls, row, col):
            price = 0 if gap(r, c) < gap(row, col) else 1
            if not walls[r][c] and detours[row][col] + price < detours[r][c]:
                detours[r][c] = detours[row][col] + price
                if price == 0:
                    queue.appendleft((r, c))
                else:
                    queue.append((r, c))
    return -1
