"""The names that every lesson's search shares."""

from collections.abc import Sequence

Cell = tuple[int, int]  # (row, col)
Walls = list[list[bool]]  # walls[row][col] is True for a wall
Table = list[list[int]]  # one number for each cell
Grid = Sequence[Sequence[object]]  # any list of rows


def neighbours(grid: Grid, row: int, col: int) -> list[Cell]:
    """The cells beside (row, col) that are inside the grid: down, right, up, left."""
    cells = []
    if row + 1 < len(grid):
        cells.append((row + 1, col))
    if col + 1 < len(grid[0]):
        cells.append((row, col + 1))
    if row > 0:
        cells.append((row - 1, col))
    if col > 0:
        cells.append((row, col - 1))
    return cells
