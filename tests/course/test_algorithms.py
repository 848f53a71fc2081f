"""The lessons' searches against networkx, and the facts that the lessons state without computing."""

import random
from functools import cache

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridbfs import algorithms, exercises, generate, record, sample
from gridbfs.algorithms import breaking, costs


@st.composite
def mazes(draw, side=6):
    rows, cols = draw(st.integers(1, side)), draw(st.integers(1, side))
    dice = random.Random(draw(st.integers(0, 10**6)))
    walls = [[dice.random() < 0.35 for _ in range(cols)] for _ in range(rows)]
    start, goal = ((dice.randrange(rows), dice.randrange(cols)) for _ in range(2))
    walls[start[0]][start[1]] = walls[goal[0]][goal[1]] = False
    return walls, start, goal


def grid_graph(walls):
    return nx.grid_2d_graph(len(walls), len(walls[0])).to_directed()


def oracle_cells(walls, start, goal, breaks=0):
    graph = nx.DiGraph()
    graph.add_node((start, 0))
    for a, (r, c) in grid_graph(walls).edges:
        graph.add_edges_from(((a, k), ((r, c), k + walls[r][c])) for k in range(breaks + 1 - walls[r][c]))
    reached = nx.single_source_shortest_path_length(graph, (start, 0))
    return min((moves + 1 for (cell, _), moves in reached.items() if cell == goal), default=-1)


def oracle_cost(walls, tolls, start, goal):
    def toll(_, cell, __):
        return None if walls[cell[0]][cell[1]] else tolls[cell[0]][cell[1]]

    return nx.single_source_dijkstra_path_length(grid_graph(walls), start, weight=toll).get(goal, -1)


@given(mazes(5))
def test_right_searches_count_cells(maze):
    names = "fewest_cells dfs_all_paths dfs_pruned sweep_until_settled fewest_detours"
    names += " mark_on_push mark_on_pop mark_on_pop_and_skip"
    cells = oracle_cells(*maze)
    assert {getattr(algorithms, name)(*maze) for name in names.split()} == {cells}
    assert algorithms.bfs(*maze) == max(cells - 1, -1)


@given(mazes(4))
def test_right_searches_break_one_wall(maze):
    names = "break_by_backtracking bfs_per_wall break_one_wall break_unchecked break_from_both_ends"
    assert {getattr(algorithms, name)(*maze) for name in names.split()} == {oracle_cells(*maze, 1)}


@given(mazes(), st.integers(0, 4))
def test_right_searches_break_k_walls(maze, k):
    assert algorithms.break_k_walls(*maze, k) == algorithms.break_k_pruned(*maze, k) == oracle_cells(*maze, k)


@given(mazes(), st.randoms(use_true_random=False))
def test_right_searches_pay_the_least(maze, dice):
    walls, start, goal = maze
    tolls = [[dice.randrange(10) for _ in line] for line in walls]
    searches = algorithms.push_if_cheaper, algorithms.skip_stale, algorithms.dijkstra
    assert {search(walls, tolls, start, goal) for search in searches} == {
        oracle_cost(walls, tolls, start, goal)
    }
    floor = [[False] * len(line) for line in walls]
    assert algorithms.zero_one_bfs(*maze) == oracle_cost(floor, walls, start, goal)


@given(mazes())
def test_flat_bfs(maze):
    walls, start, goal = maze
    flat = np.where(np.pad(walls, 1, constant_values=True), -2, -1)
    width = flat.shape[1]
    ends = [(row + 1) * width + col + 1 for row, col in (start, goal)]
    assert algorithms.flat_bfs(flat.ravel().tolist(), [0] * flat.size, width, *ends) == oracle_cells(*maze)


@given(mazes())
def test_the_right_down_table_is_right_or_silent(maze):
    assert algorithms.right_down_table(*maze) in (-1, oracle_cells(*maze))


def test_paths_across_a_6x6_grid():
    walls = [[False] * 6] * 6
    beside = [[r * 6 + c for r, c in algorithms.neighbours(walls, *divmod(cell, 6))] for cell in range(36)]

    def still_free(cell, free):
        found, todo = 0, [cell]
        while todo:
            for other in beside[todo.pop()]:
                if free >> other & 1 and not found >> other & 1:
                    found |= 1 << other
                    todo.append(other)
        return found

    @cache
    def paths(cell, free):
        if cell == 35 or not free >> 35:
            return int(cell == 35)
        return sum(paths(to, still_free(to, free & ~(1 << to))) for to in beside[cell] if free >> to & 1)

    assert paths(0, 2**36 - 2) == 1_262_816


def test_the_race_depends_on_the_order_of_neighbours(monkeypatch):
    race = sample("two-arrivals").walls
    assert algorithms.break_with_2d_table(race.tolist(), (0, 0), (1, 3)) == -1
    monkeypatch.setattr(breaking, "neighbours", algorithms.beside)
    assert algorithms.break_with_2d_table(race.tolist(), (0, 0), (1, 3)) == 5
    assert algorithms.break_with_2d_table(race.T.tolist(), (0, 0), (3, 1)) == -1


def test_unchecked_breaking_fails_with_diagonal_moves(monkeypatch):
    steps = [*costs.MOVES, (1, 1), (1, -1), (-1, 1), (-1, -1)]
    monkeypatch.setattr(costs, "MOVES", steps)
    monkeypatch.setattr(breaking, "neighbours", algorithms.beside)
    wrong = 0
    for rows, cols in [(3, 3), (3, 4), (4, 4)]:
        for walls in exercises.every_maze(rows, cols):
            maze = walls, (0, 0), (rows - 1, cols - 1)
            wrong += algorithms.break_unchecked(*maze) != algorithms.break_one_wall(*maze)
    assert wrong == 7508


@pytest.mark.parametrize(("first", "pushes"), [((0, 1), 2125), ((1, 0), 100)])
def test_pushes_on_the_slope_depend_on_the_first_move(monkeypatch, first, pushes):
    monkeypatch.setattr(costs, "MOVES", sorted(costs.MOVES, key=lambda move: move != first))
    run = record(algorithms.push_if_cheaper, generate("open", 10).replace(costs=[list(range(10))] * 10))
    assert (run.answer, run.pushes) == (45, pushes)


def test_random_tolls_push_each_cell_over_a_hundred_times(monkeypatch):
    dice, pops, beside = random.Random(0), [], algorithms.beside
    monkeypatch.setattr(costs, "beside", lambda *cell: pops.append(1) or beside(*cell))
    tolls = [dice.choices(range(10), k=100) for _ in range(100)]
    algorithms.push_if_cheaper([[False] * 100] * 100, tolls, (0, 0), (99, 99))
    assert len(pops) > 100 * 100 * 100


def test_no_maze_of_fewer_than_ten_cells_beats_the_right_down_table():
    def beaten(rows, cols):
        ends = (0, 0), (rows - 1, cols - 1)
        every = exercises.every_maze(rows, cols)
        return any(algorithms.right_down_table(w, *ends) != algorithms.fewest_cells(w, *ends) for w in every)

    assert min(r * c for r in range(1, 11) for c in range(1, 11) if 2 <= r * c <= 10 and beaten(r, c)) == 10
