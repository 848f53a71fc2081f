"""Finds the searches that a log might hold, by matching each item taken to the push that queued it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gridbfs.recording.log import Kind
from gridbfs.recording.runs import Array, Run

POPS = [Kind.POP_FRONT, Kind.POP_BACK, Kind.POP_LEAST]
PUSHES = [Kind.MOVE, Kind.PUSH, Kind.PUSH_FRONT]
NOT_YET = -1


class Way(NamedTuple):
    """A guess at how the program takes its next item, and from what."""

    style: str  # a key of _TAKES
    names: tuple[str, ...]


@dataclass(frozen=True)
class Search:
    """One entry per item. Times are those of the run's events, or NOT_YET."""

    run: Run
    pushed: Array
    taken: Array
    removed: Array
    parent: Array
    fields: dict[str, Array]
    focus: tuple[Array, Array]  # the times at which the item being expanded changes, and to which

    def active(self, times: Array) -> Array:
        """The item being expanded at each of these times, or -1."""
        changes, items = self.focus
        return np.append(items, -1)[np.searchsorted(changes, times) - 1]


_TAKES = {"calls": [Kind.CALL], "zipped": POPS, "pops": POPS, "loop": [Kind.NEXT], "index": [Kind.READ]}


def ways(runs: list[Run]) -> Iterator[Way]:
    """Every way that the runs give a reason to try, the likeliest first."""
    for style in _TAKES:
        found = [name for run in runs for name in run.names(is_any(run.kind, _TAKES[style]))]
        names = tuple(dict.fromkeys(found))
        if len(names) > 1 and style != "calls":
            yield Way(style, names)
        if style != "zipped":
            yield from (Way(style, (name,)) for name in names)


def replay(run: Run, way: Way) -> Search:
    """The search that the program made, if this is the way that it works."""
    if way.style == "calls":
        return _calls(run, way.names[0])
    if way.style == "zipped":  # rows in one queue and columns in another
        parts = [replay(run, Way("pops", (name,))) for name in way.names]
        size = min(len(part.pushed) for part in parts)
        fields = {
            f"item.{n}": part.fields["item"][:size] for n, part in enumerate(parts) if "item" in part.fields
        }
        first = parts[0]
        changes, items = first.focus
        times = first.pushed[:size], first.taken[:size], first.removed[:size]
        return Search(run, *times, first.parent[:size], fields, (changes, np.where(items < size, items, -1)))
    named = np.any([run.named(name) for name in way.names], axis=0)
    takes = named & is_any(run.kind, _TAKES[way.style])
    pushes = is_any(run.kind, PUSHES)
    drawn_from = np.isin(run.box, run.box[takes])
    sites = np.flatnonzero(np.bincount(run.site[pushes & drawn_from])).tolist()

    def through(sites: list[int]) -> Search:
        used = pushes & is_any(run.site, sites)
        seeds = (run.kind == Kind.SEED) & drawn_from
        return _queue(
            run, np.flatnonzero(takes | used | seeds | (named & (run.kind == Kind.LEAVE))), drawn_from
        )

    search = through(sites)
    if (search.parent < 0).all() or Kind.MOVE in run.kind[
        search.pushed
    ]:  # the next ring may gather in another container, and be copied over
        gathering = pushes & ~drawn_from & np.isin(run.item, run.item[takes])
        for name in run.names(gathering)[-1:]:
            return through(sites + np.unique(run.site[pushes & run.named(name)]).tolist())
    return search


def is_any(values: Array, wanted: list[int]) -> Array:
    """As `np.isin`, but quick for small numbers."""
    table = np.zeros(max(values.max(initial=0), *wanted, 0) + 1, bool)
    table[wanted] = True
    return table[values]


def _queue(run: Run, times: Array, drawn_from: Array) -> Search:
    pushed: list[int] = []
    parent: list[int] = []
    taken, removed = [NOT_YET] * len(times), np.full(len(times), NOT_YET)
    waiting: dict[int, list[int]] = {}  # by identity: the same object may be queued twice
    current, began = -1, False
    events = zip(times.tolist(), run.kind[times].tolist(), run.item[times].tolist(), strict=True)
    for time, kind, item in events:
        copies = waiting.get(item)
        if kind <= Kind.PUSH_FRONT:
            origin = -1 if kind == Kind.SEED else current
            copied = kind <= Kind.MOVE and current >= 0
            if copies and (copied or (current < 0 and not drawn_from[pushed[copies[0]]])):
                continue  # it has only moved to another container
            if current < 0 and began:  # a new search begins, and what the last one left is dropped
                removed[[left for copies in waiting.values() for left in copies]] = time
                waiting, began = {}, False
            waiting.setdefault(item, []).append(len(pushed))
            pushed.append(time)
            parent.append(origin)
        elif kind == Kind.LEAVE:
            current = -1
        elif copies:
            current = copies.pop(-1 if kind == Kind.POP_BACK else 0)
            taken[current], began = time, True
    pushes, takes = np.array(pushed, int), np.array(taken[: len(pushed)], int)
    ends = np.maximum(takes, removed[: len(pushed)])
    fields = run.columns(pushes) | {"box": run.box[pushes]}
    leaves = times[run.kind[times] == Kind.LEAVE]
    return Search(
        run, pushes, takes, ends, np.array(parent, int), fields, _focus(takes, leaves, leaves * 0 - 1)
    )


def _calls(run: Run, name: str) -> Search:
    times = np.flatnonzero(run.named(name) & is_any(run.kind, [Kind.CALL, Kind.RETURN]))
    is_call = run.kind[times] == Kind.CALL
    parent: list[int] = []
    removed = [NOT_YET] * int(is_call.sum())
    current = -1
    for time, call in zip(times.tolist(), is_call.tolist(), strict=True):
        if call:
            parent.append(current)
            current = len(parent) - 1
        elif current >= 0:
            removed[current], current = time, parent[current]
    calls, returns, callers = times[is_call], np.array(removed, int), np.array(parent, int)
    return Search(run, calls, calls, returns, callers, run.columns(calls), _focus(calls, returns, callers))


def _focus(taken: Array, ends: Array, then: Array) -> tuple[Array, Array]:
    times, items = np.append(taken, ends), np.append(np.arange(len(taken)), then)
    order = np.argsort(times, kind="stable")[np.count_nonzero(times == NOT_YET) :]
    return times[order], items[order]


def along_chains(parent: Array, values: Array, combine: np.ufunc = np.add) -> Array:
    """Each item's value combined with those of all its ancestors, in as many rounds as doublings of depth."""
    above, total = np.append(parent, -1), np.append(values, 0)  # -1 is the extra entry, which adds nothing
    while above.max() >= 0:
        total, above = combine(total, total[above]), above[above]
    return total[:-1]
