"""Lessons 01 and 02: breadth-first search, and what happens without its queue or its visited table."""

from collections import deque

from gridbfs.algorithms.grid import Cell, Walls, neighbours


def visit_tree(children: dict[int, list[int]], root: int) -> list[int]:
    """The nodes of a tree, in the order that BFS visits them."""
    order = []
    queue = deque([root])
    while queue:
        node = queue.popleft()
        order.append(node)
        for child in children[node]:
            queue.append(child)
    return order


def bfs(walls: Walls, start: Cell, goal: Cell) -> int:
    """The fewest moves from start to goal, or -1 if there is no way."""
    visited = [[False] * len(line) for line in walls]
    visited[start[0]][start[1]] = True
    queue = deque([(start[0], start[1], 0)])
    while queue:
        row, col, moves = queue.popleft()
        if (row, col) == goal:
            return moves
        for r, c in neighbours(walls, row, col):
            if not walls[r][c] and not visited[r][c]:
                visited[r][c] = True
                queue.append((r, c, moves + 1))
    return -1


def stack_search(walls: Walls, start: Cell, goal: Cell) -> int:
    """Like bfs, with a stack in place of the queue."""
    visited = [[False] * len(line) for line in walls]
    visited[start[0]][start[1]] = True
    stack = [(start[0], start[1], 0)]
    while stack:
        row, col, moves = stack.pop()  # the newest, not the oldest
        if (row, col) == goal:
            return moves
        for r, c in neighbours(walls, row, col):
            if not walls[r][c] and not visited[r][c]:
                visited[r][c] = True
                stack.append((r, c, moves + 1))
    return -1


def forgetful_bfs(walls: Walls, start: Cell, goal: Cell) -> int:
    """The tree search, let loose on a maze."""
    queue = deque([(start[0], start[1], 0)])
    while queue:
        row, col, moves = queue.popleft()
        if (row, col) == goal:
            return moves
        for r, c in neighbours(walls, row, col):
            if not walls[r][c]:
                queue.append((r, c, moves + 1))
    return -1


def fewest_cells(walls: Walls, start: Cell, goal: Cell) -> int:
    """The cells on a shortest path, both ends counted, or -1 if there is no way."""
    dist = [[-1] * len(line) for line in walls]  # -1 means not visited
    dist[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if (row, col) == goal:
            return dist[row][col] + 1  # one more cell than moves
        for r, c in neighbours(walls, row, col):
            if not walls[r][c] and dist[r][c] == -1:
                dist[r][c] = dist[row][col] + 1
                queue.append((r, c))
    return -1


def walk_back(dist: list[list[int]], goal: Cell) -> list[Cell]:
    """A shortest path to a goal that the search reached, read from its distance table."""
    path = [goal]
    row, col = goal
    while dist[row][col] > 0:
        for r, c in neighbours(dist, row, col):
            if dist[r][c] == dist[row][col] - 1:
                row, col = r, c
                break
        path.append((row, col))
    return path[::-1]
