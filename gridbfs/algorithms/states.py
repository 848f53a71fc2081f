"""Lesson 08: one search over states, and three problems that only choose the state."""

from collections import deque
from collections.abc import Callable

from gridbfs.algorithms.grid import Cell, Walls, neighbours

State = tuple[int, ...]  # (row, col), then whatever else the walker must remember
Rule = Callable[[State], list[State]]  # from a state to the states one move away


def search(starts: list[State], next_states: Rule) -> dict[State, int]:
    """The fewest moves to every state that can be reached."""
    dist = dict.fromkeys(starts, 0)
    queue = deque(starts)
    while queue:
        state = queue.popleft()
        for new in next_states(state):
            if new not in dist:
                dist[new] = dist[state] + 1
                queue.append(new)
    return dist


def break_k_walls(walls: Walls, start: Cell, goal: Cell, breaks: int) -> int:
    """The fewest cells from start to goal, breaking at most `breaks` walls, or -1."""

    def next_states(state: State) -> list[State]:
        row, col, broken = state
        states: list[State] = []
        for r, c in neighbours(walls, row, col):
            b = broken + 1 if walls[r][c] else broken
            if b <= breaks:
                states.append((r, c, b))
        return states

    dist = search([(start[0], start[1], 0)], next_states)
    return min((dist[state] + 1 for state in dist if state[:2] == goal), default=-1)


def spread_from_all(walls: Walls, starts: list[State]) -> int:
    """The steps until every open cell is reached from some start, or -1."""

    def next_states(state: State) -> list[State]:
        row, col = state
        return [(r, c) for r, c in neighbours(walls, row, col) if not walls[r][c]]

    dist = search(starts, next_states)
    open_cells = sum(line.count(False) for line in walls)
    return max(dist.values()) if len(dist) == open_cells else -1


def keys_and_doors(grid: list[list[str]], start: Cell, goals: list[Cell]) -> int:
    """The fewest moves to any goal, or -1. Key "a" opens door "A", and so on up to "f"."""

    def next_states(state: State) -> list[State]:
        row, col, keys = state
        states: list[State] = []
        for r, c in neighbours(grid, row, col):
            symbol = grid[r][c]
            if symbol in "abcdef":
                bit = 1 << "abcdef".index(symbol)
                states.append((r, c, keys | bit))  # pick up the key
            elif symbol in "ABCDEF":
                bit = 1 << "ABCDEF".index(symbol)
                if keys & bit != 0:  # do we hold this door's key?
                    states.append((r, c, keys))
            elif symbol != "#":
                states.append((r, c, keys))
        return states

    dist = search([(start[0], start[1], 0)], next_states)
    return min((dist[state] for state in dist if state[:2] in goals), default=-1)
