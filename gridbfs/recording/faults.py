"""The first step at which a search goes wrong.

Right programs do many odd things, so an oddity alone is never a fault. It takes proof of harm: copies that
multiply, or a wrong answer, which is then traced back to its cause.
"""

from __future__ import annotations

import heapq
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gridbfs.algorithms.grid import neighbours
from gridbfs.maze import DOORS, Maze, counted
from gridbfs.recording.following import Walk, key_bits
from gridbfs.recording.paths import final_table, number_in
from gridbfs.recording.recording import NEVER, Fault, Recording
from gridbfs.recording.rules import Rules, key_label, wall_label
from gridbfs.recording.runs import Array
from gridbfs.solving import solve

_MANY_COPIES = 50
_MOST_STATES = 250_000


class _State(NamedTuple):
    cell: int
    broken: int = 0
    keys: int = 0


class _Arrival(NamedTuple):
    """The program reaches a state. `done` is the step by which it has looked at all its neighbours."""

    cost: int
    step: int
    done: int
    shown: int  # the state as the recording numbers it
    state: _State


Truth = dict[_State, tuple[int, _State | None]]  # the lowest cost and the state before, cheapest first


def first_fault(recording: Recording, walk: Walk, rules: Rules, step: Array) -> Fault | None:
    """`step` is the step of each of the run's events."""
    faults = [*_copies(recording, walk, rules, step)]
    answer = number_in(recording.answer)
    if recording.ending == "finished" and answer is not None:
        wrong = _is_wrong(answer, recording.maze, rules)
        if wrong or _never_corrects(recording):
            faults += _trespasses(recording, walk, rules, step)
            faults += [] if walk.searches.any() else _missed(recording, walk, rules, step)
        if wrong and walk.in_rings and rules.prices is None:
            faults += _miswritten(recording)
        if wrong and not faults and rules.problem:
            faults += _miscount(recording, walk, rules, answer)
    return min(faults, key=lambda fault: fault.step, default=None)


def _is_wrong(answer: int, maze: Maze, rules: Rules) -> bool:
    if rules.problem:
        case = rules.problem.case(maze)  # on a maze that the problem does not allow, anything goes
        return case is not None and answer != case.expected
    if rules.prices is None and not rules.spreads:
        solution = solve(maze, rules.breaks)
        return answer not in (solution.moves, solution.cells) if solution else 0 < answer <= maze.walls.size
    truth = _truth(maze, rules)
    goal = _goal(truth, maze, rules)
    return goal is not None and answer != truth[goal][0] and not (rules.spreads and answer == -1)


def _never_corrects(recording: Recording) -> bool:
    """Whether it dives, and marks each cell once and for all: then a right answer is only luck."""
    writes, states = recording.writes, recording.items.state
    final = writes is not None and writes.boolean and NEVER not in writes.value
    return recording.container in ("stack", "calls") and final and len(np.unique(states)) == len(states)


def _copies(recording: Recording, walk: Walk, rules: Rules, step: Array) -> Iterator[Fault]:
    """A state that is queued again is harmless, unless the copy goes on to queue more copies."""
    most = np.bincount(recording.items.state).max(initial=0)
    if most < 2 or rules.prices is not None:
        return
    if not walk.in_rings and (recording.ending != "budget" or most < _MANY_COPIES):
        return
    parts = [walk.searches, walk.cell + 1, walk.layer, walk.broken, walk.keys]
    code = np.ravel_multi_index(parts, [part.max() + 1 for part in parts])
    _, firsts, inverse = np.unique(code, return_index=True, return_inverse=True)
    first = firsts[inverse]
    copy = (first < np.arange(len(code))) & (walk.depth >= walk.depth[first]) & (walk.cell >= 0)
    breeders = walk.parent[copy & (walk.parent >= 0)]
    breeders = breeders[copy[breeders] & (walk.cell != walk.source)[breeders]]
    if len(breeders):
        item = breeders.min()
        verb = "entered" if recording.container == "calls" else "queued"
        yield Fault(
            int(step[walk.search.pushed[item]]),
            int(walk.state[item]),
            f"{_name(recording, walk.state[item])} is {verb} again, by a way that is no shorter. "
            "The search then spreads from it a second time, so the repeats multiply.",
        )


def _trespasses(recording: Recording, walk: Walk, rules: Rules, step: Array) -> Iterator[Fault]:
    """The first move out of the maze, and the first through a wall too many, that the search goes on from."""
    onward = walk.fertile & (walk.parent >= 0)
    for item in np.flatnonzero(onward & (walk.cell < 0) & (walk.cell[walk.parent] >= 0))[:1]:
        place = int(walk.places.rows[item]), int(walk.places.cols[item])
        why = " In Python, index -1 means the last one, so nothing crashes." if min(place) < 0 else ""
        sentence = f"The search steps off the edge, to {place}, and goes on from there.{why}"
        yield Fault(int(step[walk.search.pushed[item]]), int(walk.state[walk.parent[item]]), sentence)
    for item in np.flatnonzero(onward & (walk.broken > rules.breaks))[:1]:
        why = (
            f"this way has already broken {counted(rules.breaks, 'wall')}"
            if rules.breaks
            else "none may be broken"
        )
        sentence = (
            f"{_name(recording, walk.cell[item], '')} is a wall, and {why}, but the search goes through it."
        )
        yield Fault(int(step[walk.search.pushed[item]]), int(walk.state[item]), sentence)


def _missed(recording: Recording, walk: Walk, rules: Rules, step: Array) -> Iterator[Fault]:
    """The first state of a shortest path that the search reaches late, or never."""
    maze, truth = recording.maze, _truth(recording.maze, rules)
    arrivals = defaultdict(list)
    for one in sorted(_arrivals(recording, walk, rules, step)):
        arrivals[one.state.cell].append(one)

    def best(state: _State) -> _Arrival | None:
        """The cheapest arrival at this cell with as many breaks and keys in hand."""
        cell, broken, keys = state
        return next(
            (a for a in arrivals[cell] if a.state.broken <= broken and not keys & ~a.state.keys), None
        )

    def late(state: _State, arrival: _Arrival) -> Fault:
        cost, least = arrival.cost, truth[state][0]
        how = f"in {counted(cost, 'move')}" if rules.prices is None else f"at a cost of {cost}"
        sentence = f"{name(state)} is reached {how}, but the best way takes {least}. It is never corrected."
        return Fault(arrival.step, arrival.shown, sentence)

    def name(state: _State) -> str:
        layer = (
            key_label(state.keys)
            if key_bits(maze).any()
            else wall_label(state.broken) * _layered(maze, rules)
        )
        return _name(recording, state.cell, layer)

    goal = _goal(truth, maze, rules)
    if goal is None or not any(
        arrivals[row * maze.cols + col][:1] and arrivals[row * maze.cols + col][0].cost == 0
        for row, col in maze.starts
    ):
        return
    if (arrival := best(goal)) and arrival.cost <= truth[goal][0] and not _never_corrects(recording):
        return
    if len({state.cell for state in truth}) == len(truth):  # with no layers, any late cell is a fault
        yield from (
            late(s, a)
            for s, (least, _) in truth.items()
            if (a := best(s)) and a.cost > least and a.done != NEVER
        )
    path = [goal]
    while before := truth[path[-1]][1]:
        path.append(before)
    previous = None
    for state in reversed(path):
        arrival = best(state)
        if arrival and arrival.cost <= truth[state][0]:
            previous = arrival
            continue
        if arrival:
            yield late(state, arrival)
        elif previous and previous.done != NEVER and (state != goal or number_in(recording.answer) == -1):
            verb = {"calls": "entered", "none": "filled in"}.get(recording.container, "queued")
            shown = state.cell + maze.walls.size * min(state.broken, len(recording.layers) - 1)
            beside = divmod(previous.state.cell, maze.cols)
            yield Fault(
                previous.done,
                shown,
                f"{name(state)} is never {verb}, though it is beside {beside} and a shortest path needs it.",
            )
        return


def _miswritten(recording: Recording) -> Iterator[Fault]:
    """The first entry of a table of distances that is out of step with the moves made."""
    items, writes = recording.items, recording.writes
    if not writes or writes.boolean or not writes.layered:
        return
    moves = dict(zip(items.state[::-1].tolist(), items.depth[::-1].tolist(), strict=True))
    excess = None  # what the table holds for the start
    for step, state, value in np.transpose([writes.step, writes.state, writes.value]).tolist():
        if 0 <= value < NEVER and (made := moves.pop(state, None)) is not None and (made or excess is None):
            excess = value - made if excess is None else excess
            if value != made + excess:
                counts = f"gets {value} in {writes.name}, but after {counted(made, 'move')} it should get"
                yield Fault(step, state, f"{_name(recording, state)} {counts} {made + excess}.")
                return


def _miscount(recording: Recording, walk: Walk, rules: Rules, answer: int) -> Iterator[Fault]:
    assert rules.problem and rules.problem.answer
    maze = recording.maze
    state = recording.path[-1] if len(recording.path) else maze.goal[0] * maze.cols + maze.goal[1]
    yield Fault(
        recording.steps,
        int(state),
        f"The answer is {answer}, but it should be {rules.problem.answer(maze)}. "
        f"Look at when the search stops, and at how the {rules.problem.format.unit} are counted.",
    )


def _arrivals(recording: Recording, walk: Walk, rules: Rules, step: Array) -> Iterator[_Arrival]:
    maze, writes = recording.maze, recording.writes
    if writes and recording.container == "none":  # the table's own numbers are all there is
        table, when = (
            final_table(recording),
            dict(zip(writes.state.tolist(), writes.step.tolist(), strict=True)),
        )
        zero = table.get(maze.start[0] * maze.cols + maze.start[1], 0)
        yield from (
            _Arrival(value - zero, when[c], recording.steps, c, _State(c)) for c, value in table.items()
        )
        return
    search, (changes, _) = walk.search, walk.search.focus
    done = step[search.removed]
    if recording.container != "calls":  # its turn lasts until the next one's
        following = np.append(step[changes], recording.steps)[np.searchsorted(changes, search.taken, "right")]
        done = np.where(search.taken < 0, NEVER, np.maximum(following - 1, step[search.taken]))
    broken = walk.broken * _layered(maze, rules)
    columns = walk.cost(rules.prices), step[search.pushed], done, walk.state, walk.cell, broken, walk.keys
    for cost, pushed, until, shown, *state in np.transpose(columns)[walk.broken <= rules.breaks].tolist():
        yield _Arrival(cost, pushed, until, shown, _State(*state))


def _layered(maze: Maze, rules: Rules) -> bool:
    return 0 < rules.breaks < maze.walls.size


def _truth(maze: Maze, rules: Rules) -> Truth:
    """Dijkstra's search over every state. Empty if there are too many."""
    if maze.walls.size > _MOST_STATES:
        return {}
    walls, bits = maze.walls.tolist(), key_bits(maze).tolist()
    doors = key_bits(maze, DOORS).tolist()
    prices = (np.ones(maze.walls.shape, int) if rules.prices is None else rules.prices).tolist()
    counts = rules.breaks < maze.walls.size
    heap: list[tuple[int, int, _State, _State | None]]
    heap = [(0, 0, _State(row * maze.cols + col), None) for row, col in sorted(maze.starts)]
    truth: Truth = {}
    while heap and len(truth) <= _MOST_STATES:
        cost, _, state, before = heapq.heappop(heap)
        if state not in truth:
            truth[state] = cost, before
            for r, c in neighbours(walls, *divmod(state.cell, maze.cols)):
                new = _State(r * maze.cols + c, state.broken + walls[r][c] * counts, state.keys | bits[r][c])
                if new.broken <= rules.breaks and not doors[r][c] & ~new.keys and new not in truth:
                    heapq.heappush(heap, (cost + prices[r][c], len(truth), new, state))
    return {} if heap else truth


def _goal(truth: Truth, maze: Maze, rules: Rules) -> _State | None:
    """The nearest goal state or, for a search that spreads, the furthest state."""
    goals = {row * maze.cols + col for row, col in maze.goals}
    return next(reversed(truth) if rules.spreads else (state for state in truth if state.cell in goals), None)


def _name(recording: Recording, state: int, layer: str | None = None) -> str:
    number, cell = divmod(int(state), recording.maze.walls.size)
    layer = recording.layers[number] if layer is None else layer
    layer = layer if layer.startswith("from") or not layer else f"with {layer}"
    return f"Cell {divmod(cell, recording.maze.cols)}{f', {layer},' if layer else ''}"
