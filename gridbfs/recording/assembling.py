"""Turns the runs of a program into a Recording."""

from __future__ import annotations

import dataclasses

import numpy as np

from gridbfs.formats import Format
from gridbfs.recording import paths
from gridbfs.recording.faults import first_fault
from gridbfs.recording.following import Hints, Unclear, Walk, follow
from gridbfs.recording.layouts import Places
from gridbfs.recording.log import Kind
from gridbfs.recording.recording import NEVER, Container, Ending, Items, Recording, Writes
from gridbfs.recording.replay import NOT_YET, Way, along_chains, replay
from gridbfs.recording.rules import assign_layers, rules_of
from gridbfs.recording.runs import Array, Run
from gridbfs.recording.tables import find_table

_NO_SEARCH = (
    "No search was seen: no queue, stack, heap or recursive function moves from cell to cell, and no table "
    'is filled in. If there is one, name it and the parts of its items, as in queue="q", item="row, col, moves".'
)
_STOPPED = {
    "unfinished": "It is not finished yet.",
    "time": "It ran out of time.",
    "memory": "It ran out of memory.",
    "output": "It printed too much, and was stopped.",
}


def assemble(runs: list[Run], form: Format | None, hints: Hints, budget: int) -> Recording:
    """`runs` are the real run and the probe's."""
    run = runs[0]
    ending, note, last_line = _ending(run, budget)
    followed = follow(runs, hints)
    nothing = replay(run, Way("calls", ("",)))
    walks = followed or [Walk(nothing, Places(nothing.pushed, nothing.pushed, {}))]
    walk, search = walks[0], walks[0].search
    container = _container(walks) if followed else "none"
    rules = rules_of(walks, form, container)
    layers = assign_layers(walks, rules)
    table = find_table(runs, followed, len(layers), hints.table)
    if not followed and (not table or hints.queue or hints.item) and ending == "finished":
        raise Unclear(_NO_SEARCH)

    inside = walk.cell >= 0
    moments = np.zeros(len(run.kind) + 1, bool)  # the last entry is NOT_YET's
    for times in (
        search.pushed[inside],
        search.taken[inside],
        search.removed[inside],
        table.time if table else [],
    ):
        moments[times] = True
    moments[NOT_YET] = False
    step = np.cumsum(moments)
    steps, step[NOT_YET] = int(step[-1]) + 1, NEVER

    state = walk.layer * run.maze.walls.size + walk.cell
    renumbered = np.append(np.where(inside, np.cumsum(inside) - 1, -1), -1)
    columns = state, step[search.pushed], step[search.taken], step[search.removed]
    columns += renumbered[walk.parent], walk.depth, _ranks(walk, container)
    writes = None
    if table:
        arrays = (array.astype(np.int32) for array in (step[table.time], table.state, table.value))
        writes = Writes(table.name, *arrays, table.boolean, table.layered or len(layers) == 1)
    cost = walk.depth
    if rules.prices is not None:
        cost = along_chains(walk.parent, walk.under(rules.prices) * (walk.parent >= 0))
    if followed:
        ends = _rings(walk, cost if container in ("heap", "deque") else walk.depth, step)
    else:
        ends = step[np.flatnonzero(run.kind == Kind.SWEEP)]
        ends = ends[ends > ends[:1]]
    recording = Recording(
        run.maze,
        run.subject.program.title,
        run.subject.source,
        container,
        layers,
        Items(*(column[inside].astype(np.int32) for column in columns)),
        writes,
        steps,
        np.concatenate([[0], _lines(run, np.flatnonzero(moments)), [last_line]]).astype(np.int32),
        np.unique(np.append(ends, steps)).astype(np.int32),
        np.zeros(0, np.int32),
        run.answer,
        ending,
        note,
    )
    if followed and not inside.all():
        outside = "Items outside the maze are not shown or counted."
        recording = dataclasses.replace(recording, note=f"{note} {outside}".strip())
    if not rules.spreads:
        recording = dataclasses.replace(recording, path=paths.found_path(recording, cost[inside]))
    return dataclasses.replace(recording, fault=first_fault(recording, walk, rules, cost, step))


def _ending(run: Run, budget: int) -> tuple[Ending, str, int]:
    """How the run ended, a sentence about it, and the line that it ended on."""
    outcome, subject = run.outcome, run.subject
    places = [*run.frames, (outcome.file, outcome.line)] if not run.frames else run.frames
    line = next(filter(None, (subject.line(*place) for place in reversed(places))), 0)
    if run.spent:
        return "budget", f"It was stopped, still at work, when its budget of {budget:,} steps ran out.", line
    if outcome.status == "ok":
        returns = np.flatnonzero(run.kind == Kind.RETURN)[-1:]
        return "finished", "", int(_lines(run, returns).sum()) if subject.program.function else line
    if outcome.status in _STOPPED:
        return "budget" if outcome.status == "time" else "crashed", _STOPPED[outcome.status], line
    return "crashed", f"It crashed{f' on line {line}' if line else ''}. {outcome.message}", line


def _lines(run: Run, times: Array) -> Array:
    here, born = (np.array(run.subject.site_lines(born), int)[run.site[times]] for born in (False, True))
    return np.where(run.kind[times] == Kind.SEED, born, here)


def _container(walks: list[Walk]) -> Container:
    pushes: set[int] = set()
    takes: set[int] = set()
    for walk in walks:
        search, kinds = walk.search, walk.run.kind
        pushes |= set(np.flatnonzero(np.bincount(kinds[search.pushed[walk.parent >= 0]])).tolist())
        takes |= set(np.flatnonzero(np.bincount(kinds[search.taken[search.taken != NOT_YET]])).tolist())
    if Kind.CALL in takes:
        return "calls"
    if Kind.POP_LEAST in takes:
        return "heap"
    if pushes >= {Kind.PUSH, Kind.PUSH_FRONT} or takes >= {Kind.POP_FRONT, Kind.POP_BACK}:
        return "deque"
    if (Kind.POP_BACK in takes) == (Kind.PUSH_FRONT in pushes):
        return "queue"
    # Level by level, each ring may be taken from either end, and rings still come in order.
    return (
        "stack"
        if any((np.diff(w.depth[_in_turn(w)]) < 0).any() for w in walks) or len(walks) < 2
        else "queue"
    )


def _in_turn(walk: Walk) -> Array:
    """The items inside the maze that were taken, in that order."""
    items = walk.search.focus[1]
    return items[(items >= 0) & (walk.search.taken[items] == walk.search.focus[0]) & (walk.cell[items] >= 0)]


def _ranks(walk: Walk, container: Container) -> Array:
    """Items come out in the order that they did. Those never taken follow, as the container would give them."""
    search = walk.search
    order = np.arange(len(search.pushed))
    if container in ("calls", "stack"):
        order = -order
    elif container == "deque":
        order = np.where(walk.run.kind[search.pushed] == Kind.PUSH_FRONT, -order, order)
    keys = [order]
    if container == "heap":
        keys += [column for name, column in reversed(search.fields.items()) if name.startswith("item")]
    if container != "calls":
        keys.append(np.where(search.taken == NOT_YET, NEVER, search.taken))
    ranks = np.empty_like(order)
    ranks[np.lexsort(keys)] = np.arange(len(order))
    return ranks


def _rings(walk: Walk, level: Array, step: Array) -> Array:
    """A ring ends just before the search first takes an item from further out."""
    items = _in_turn(walk)
    reach = np.maximum.accumulate(level[items] + walk.number[items] * (level.max(initial=0) + 1))
    return step[walk.search.taken[items[1:][np.diff(reach) > 0]]] - 1
