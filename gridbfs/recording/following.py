"""Chooses the reading of a log under which the program walks the maze, one cell at a time.

Every choice looks at two runs: the real one, and one on a small lopsided maze that settles what the
real one leaves open, such as rows against columns in a symmetric maze.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from gridbfs.errors import InputError
from gridbfs.maze import KEYS, counted
from gridbfs.recording import layouts
from gridbfs.recording.layouts import Layout, Pair, Places, Score, share
from gridbfs.recording.replay import NOT_YET, Search, along_chains, replay, ways
from gridbfs.recording.runs import Array, Run

SAMPLE = 400  # items that are enough to judge a layout by
MOST = 0.85


class Unclear(InputError):
    """The recorder cannot tell what the program did. The message says why, and what would settle it."""


@dataclasses.dataclass(frozen=True)
class Hints:
    """What the user has settled with keywords."""

    queue: str | None = None
    item: str | None = None
    origin: int | None = None
    table: str | None = None

    def __post_init__(self) -> None:
        if self.item is not None and (self.words.count("row"), self.words.count("col")) != (1, 1):
            raise InputError(
                f'item names the parts of an item in order, as in item="moves, col, row", not {self.item!r}.'
            )
        if self.origin not in (None, 0, 1):
            raise InputError(
                f"origin is the number of the first row and column, 0 or 1, not {self.origin!r}."
            )

    @property
    def words(self) -> list[str]:
        return str(self.item).replace("column", "col").replace(",", " ").strip("()").split()

    def allow(self, layout: Layout, parts: list[str]) -> bool:
        if not isinstance(layout, Pair):
            return self.item is None
        named = dict(zip(self.words, parts, strict=False))
        placed = self.item is None or (named.get("row"), named.get("col")) == (layout.row, layout.col)
        return placed and self.origin in (None, layout.origin)


class Walk:
    """A search whose items have been placed on the maze."""

    def __init__(self, search: Search, places: Places) -> None:
        self.search, self.places = search, places
        self.run, self.maze, self.parent = search.run, search.run.maze, search.parent
        self.cell = places.cells(self.maze)
        self.layer = np.zeros_like(self.cell)

    def under(self, grid: Array) -> Array:
        """A grid's value under each item, and 0 outside the maze."""
        return np.append(grid.ravel(), 0)[self.cell]

    @cached_property
    def depth(self) -> Array:
        return along_chains(self.parent, (self.parent >= 0).astype(int))

    @cached_property
    def broken(self) -> Array:
        return along_chains(self.parent, self.under(self.maze.walls))

    @cached_property
    def keys(self) -> Array:
        return along_chains(self.parent, self.under(key_bits(self.run)), np.bitwise_or)

    @cached_property
    def source(self) -> Array:
        """The cell at which each item's chain of parents begins."""
        return along_chains(self.parent, np.where(self.parent < 0, self.cell, 0))

    @cached_property
    def fertile(self) -> Array:
        """Whether each item pushed another."""
        return np.bincount(self.parent + 1, minlength=len(self.parent) + 1)[1:] > 0

    @cached_property
    def number(self) -> Array:
        """Which search of the run each item belongs to, from 0."""
        later = (self.parent[1:] < 0) & (
            self.search.pushed[1:]
            > self.search.taken[self.search.taken != NOT_YET].min(initial=len(self.run.kind))
        )
        later[1:] &= ~later[:-1] | (self.search.taken[1:-1] < self.search.pushed[2:])
        return np.cumsum(np.append(False, later))[: len(self.parent)]


def key_bits(run: Run) -> Array:
    """The bit of the key on each cell, or 0."""
    bits, marks = np.zeros(run.maze.walls.shape, int), run.maze.marks
    for number, key in enumerate(KEYS if marks is not None else ""):
        bits[marks == key] = 1 << number
    return bits


def follow(runs: list[Run], hints: Hints) -> list[Walk]:
    """The real walk, then the probe's if it is of any use. Empty if no queue or recursion walks the maze."""
    found = [
        way
        for way in ways(runs)
        if hints.queue is None
        or way.names == (hints.queue,)
        or (way.style == "zipped" and hints.queue in way.names)
    ]
    tried = []
    for way in found:
        searches = [replay(run, way) for run in runs]
        tried += [searches] if way.style in ("calls", "pops") else []
        for family in (layouts.pairs, layouts.flats):
            if any((search.parent >= 0).any() for search in searches) and (
                walks := _placed(searches, family(_parts(searches)), hints, turning=True)
            ):
                return walks
    for searches in tried:  # it stopped before it had turned a corner
        if walks := _placed(searches, layouts.pairs(_parts(searches)), hints, turning=False):
            return walks
    return []


def _parts(searches: list[Search]) -> list[str]:
    fields = next((search.fields for search in searches if len(search.pushed)), {})
    return [name for name in fields if name.startswith("item")]


def _placed(searches: list[Search], candidates: Iterable[Layout], hints: Hints, turning: bool) -> list[Walk]:
    samples = [{name: column[:SAMPLE] for name, column in search.fields.items()} for search in searches]
    parts = _parts(searches)

    def score(layout: Layout) -> Score | None:
        real = _fit(searches[0], layout.places(samples[0], searches[0].run.maze))
        if real is None and len(searches[0].pushed):
            return None
        probe = _fit(searches[1], layout.places(samples[1], searches[1].run.maze))
        real, probe = real or (0,) * 5, probe or (0,) * 5
        if not any(real + probe) or (turning and not (real[0] or probe[0])):
            return None
        return *real[1:3], *probe[1:3], *real[3:], *probe[3:]

    winners = layouts.best((layout for layout in candidates if hints.allow(layout, parts)), score)
    if not layouts.agree(winners, searches[0].fields, searches[0].run.maze):
        raise Unclear(
            f"The search's items can be read in {counted(len(winners), 'way')} that fit this maze equally well. "
            'Name their parts in order, as in item="col, row, moves", and give origin=1 if cells count from 1.'
        )
    walks = []
    for search in searches if winners else []:
        places = winners[0].places(search.fields, search.run.maze)
        if not walks or _fit(search, places):
            walks.append(Walk(search, places or Places(search.pushed, search.pushed, {})))
    return walks


def _fit(search: Search, places: Places | None) -> Score | None:
    """Whether it turns, then what speaks for these places, weightiest first. None if they cannot be right."""
    if places is None or not len(places.rows):
        return None
    maze, rows, cols = search.run.maze, places.rows, places.cols
    gap = min(abs(rows[0] - row) + abs(cols[0] - col) for row, col in (*maze.starts, *maze.goals))
    if gap > 1:
        return None
    children = np.flatnonzero(search.parent[: len(rows)] >= 0)
    parents = search.parent[children]
    down, across = abs(rows[children] - rows[parents]), abs(cols[children] - cols[parents])
    stride = down + across
    if share((stride == 1) | (stride == 2)) < MOST:  # 2 is a diagonal, or a leap over a wall
        return None
    cells = places.cells(maze)[np.append(parents, 0)]
    inside = share(cells >= 0)
    if inside < 0.5:
        return None
    turns = bool(down.any() and across.any() and (stride == 1).any())
    clear = not maze.walls.ravel()[cells].any()
    return turns, share(stride == 1) + (gap == 0), inside, clear, (rows[0], cols[0]) == maze.start
