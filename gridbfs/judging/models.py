"""Wrong searches, in every order of neighbours. A program that answers just as one does shares its mistake."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import permutations

from gridbfs.judging.evidence import Model
from gridbfs.maze import DOORS, KEYS, Cell, Maze

Order = Sequence[Cell]

DOWN, RIGHT, UP, LEFT = ALL_WAYS = (1, 0), (0, 1), (-1, 0), (0, -1)
_FAR = 10**9


def in_any_order(search: Callable[[Maze, Order], int]) -> list[Model]:
    """The search with each of the 24 orders of neighbours."""
    return [partial(lambda order, maze: search(maze, order), order) for order in permutations(ALL_WAYS)]


def _around(maze: Maze, cell: Cell, order: Order) -> Iterator[Cell]:
    rows, cols = maze.walls.shape
    for down, right in order:
        if 0 <= cell[0] + down < rows and 0 <= cell[1] + right < cols:
            yield cell[0] + down, cell[1] + right


def moves_with(maze: Maze, order: Order, *, by_state: bool = True, shared: bool = False) -> int:
    """BFS with breaks and keys. It may mark cells rather than states, or share one count of breaks."""
    queue, seen, goals = deque([(maze.start, 0, 0, 0)]), {(maze.start, 0, 0)}, maze.goals
    spent = 0
    while queue:
        cell, broken, keys, moves = queue.popleft()
        if cell in goals:
            return moves
        for new in _around(maze, cell, order):
            wall, mark = int(maze.walls[new]), "" if maze.marks is None else str(maze.marks[new])
            held = keys | 1 << KEYS.index(mark) if mark.islower() else keys
            state = (new, broken + wall, held) if by_state else (new, 0, 0)
            locked = mark.isupper() and not keys >> DOORS.index(mark) & 1
            if (spent if shared else broken) + wall <= maze.breaks and not locked and state not in seen:
                seen.add(state)
                spent += wall
                queue.append((new, broken + wall, held, moves + 1))
    return -1


def remembered_moves(maze: Maze, order: Order, *, backwards: bool = False) -> int:
    """Recursion that remembers each cell's first answer, though it was worked out with cells blocked."""
    first, last = (maze.goal, maze.start) if backwards else (maze.start, maze.goal)
    memo = {last: 0}

    def moves_from(cell: Cell) -> int:
        if cell not in memo:
            memo[cell] = _FAR
            ways = (moves_from(new) + 1 for new in _around(maze, cell, order) if not maze.walls[new])
            memo[cell] = min(ways, default=_FAR)
        return memo[cell]

    return moves if maze.walls.size < 300 and (moves := moves_from(first)) < _FAR else -1


def first_arrival(maze: Maze, order: Order) -> int:
    """Plain BFS that adds up prices: a cell's cost, or else one for each wall."""
    prices = maze.walls if maze.costs is None else maze.costs
    queue, paid = deque([maze.start]), {maze.start: 0}
    while queue:
        cell = queue.popleft()
        for new in _around(maze, cell, order):
            if new not in paid and (maze.costs is None or not maze.walls[new]):
                paid[new] = paid[cell] + int(prices[new])
                queue.append(new)
    return paid.get(maze.goal, -1)
