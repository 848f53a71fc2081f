"""The game that a program seems to play: what a move costs, how many walls may break, and its layers."""

from __future__ import annotations

import inspect
from typing import NamedTuple

import numpy as np

from gridbfs.formats import Format
from gridbfs.maze import KEYS, counted
from gridbfs.recording.following import Walk, key_bits
from gridbfs.recording.recording import Container
from gridbfs.recording.runs import Array

_MOST_LAYERS = 128


class Rules(NamedTuple):
    breaks: int
    prices: Array | None  # of entering each cell; None when every move counts 1
    spreads: bool  # it has no goal, and its answer is the longest distance
    unit: str | None  # what its answer counts, if a problem says


def rules_of(walks: list[Walk], form: Format | None, container: Container) -> Rules:
    """The problem's rules or, with no problem, those that the parameters and the moves show."""
    maze, program = walks[0].maze, walks[0].run.subject.program
    names = set(inspect.signature(program.function).parameters) if program.function else set()
    broken = max(int(walk.broken[walk.fertile].max(initial=0)) for walk in walks)
    prices = maze.costs if "costs" in names or not names else None
    if form:
        breaks, spreads, any_walls = maze.breaks, not form.has_goal, form.unit == "walls"
    else:
        breaks = maze.breaks if names & {"breaks", "k"} else min(broken, 1)
        spreads = "starts" in names and not names & {"goal", "goals", "end", "target"}
        any_walls = broken > max(breaks, 1) and container in ("deque", "heap")
    if any_walls:
        breaks, prices = maze.walls.size, maze.walls.astype(int)
    return Rules(breaks, prices, spreads, form.unit if form else None)


def wall_label(broken: int) -> str:
    return f"{counted(broken, 'wall') if broken else 'no wall'} broken"


def key_label(bits: int) -> str:
    held = [key for number, key in enumerate(KEYS) if bits >> number & 1]
    return f"key{'s' * (len(held) > 1)} {', '.join(held)}" if held else "no keys"


def assign_layers(walks: list[Walk], rules: Rules) -> tuple[str, ...]:
    """Sets each item's layer, and labels the real walk's layers.

    A layer is a part of the item that changes only at a wall or at a key.
    """
    verdicts = [_changes(walk) for walk in walks]
    parts = [name for name in verdicts[0] if all(v.get(name) != "anywhere" for v in verdicts)]
    parts = [name for name in parts if any(v.get(name) == "there" for v in verdicts)]
    if parts and rules.breaks < walks[0].maze.walls.size + (rules.prices is None):
        return [_number_layers(walk, parts, any(w.keys.any() for w in walks)) for walk in walks][0]
    start, goal = (
        np.ravel_multi_index(end, walks[0].maze.walls.shape)
        for end in (walks[0].maze.start, walks[0].maze.goal)
    )
    if (
        walks[0].cell[walks[0].parent < 0].tolist() in ([start, goal], [goal, start])
        and start != goal
        and not rules.spreads
    ):
        for walk in walks:
            walk.layer = (walk.source != np.ravel_multi_index(walk.maze.start, walk.maze.walls.shape)).astype(
                int
            )
        return "from the start", "from the goal"
    return ("",)


def _changes(walk: Walk) -> dict[str, str]:
    """For each part of the items, where it changes: "nowhere", "there" (at walls and keys) or "anywhere"."""
    children = np.flatnonzero((walk.parent >= 0) & (walk.cell >= 0))
    parents = walk.parent[children]
    special = walk.under(walk.maze.walls | (key_bits(walk.run) > 0)) > 0
    ordinary = ~special[children] & ~special[parents]
    found = {}
    for name, column in walk.places.rest.items():
        changed = column[children] != column[parents]
        found[name] = "anywhere" if (changed & ordinary).any() else "there" if changed.any() else "nowhere"
    return found


def _number_layers(walk: Walk, parts: list[str], by_keys: bool) -> tuple[str, ...]:
    inside = np.flatnonzero(walk.cell >= 0)
    layer, firsts = numbered(
        [walk.places.rest[name][inside] for name in parts if name in walk.places.rest], len(inside)
    )
    if len(firsts) > _MOST_LAYERS:
        return ("",)
    walk.layer[inside] = layer
    if by_keys:
        return tuple(map(key_label, walk.keys[inside[firsts]].tolist())) or ("",)
    counts = walk.broken[inside[firsts]].tolist()
    if len(set(counts)) < len(counts):  # the program's own count is not the true one
        return tuple(f"layer {number}" for number in range(len(counts)))
    return tuple(map(wall_label, counts if len(counts) > 1 else [0, 1]))


def numbered(columns: list[Array], size: int) -> tuple[Array, Array]:
    """A number for each distinct row of some columns, in order of appearance, and where each first appears."""
    code = np.zeros(size, int)
    for column in columns:
        code = code * size + np.unique(column, return_inverse=True)[1]
        code = np.unique(code, return_inverse=True)[1] if len(columns) > 2 else code
    _, firsts, inverse = np.unique(code, return_index=True, return_inverse=True)
    return np.argsort(np.argsort(firsts))[inverse], np.sort(firsts)
