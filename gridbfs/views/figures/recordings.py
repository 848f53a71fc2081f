"""Pictures of recorded searches, at their end or at any step."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from gridbfs.maze import counted
from gridbfs.recording.recording import NEVER, Recording
from gridbfs.views import palette
from gridbfs.views.figures.mazes import has_goal
from gridbfs.views.figures.panels import Panel, sheet
from gridbfs.views.figures.picture import Picture

Heat = Literal["distance", "pushes", "table"]
MOST_LAYERS = 12


def searches(
    recordings: Recording | Sequence[Recording], step: int | None = None, heat: Heat = "distance"
) -> Picture:
    """Searches side by side, a panel per layer, showing distance, times queued or the program's table."""
    runs = [recordings] if isinstance(recordings, Recording) else recordings
    groups = [_panels(run, run.steps if step is None else min(step, run.steps), heat) for run in runs]
    panels = [panel for group in groups for panel in group]
    across = (
        len(groups[0]) if len(groups) > 1 and len({len(g) for g in groups}) == 1 < len(groups[0]) else None
    )
    across = 2 if len(panels) in (3, 4) and runs[0].maze.cols > 7 else across
    alt = " ".join(f"{run.title}: {_outcome(run)}." for run in runs)
    return Picture.of(sheet(panels, across), alt)


def film(recording: Recording, rings: Sequence[int], heat: Heat = "distance") -> Picture:
    """One search at the end of several rings (or sweeps), counted from 0."""
    noun = "sweep" if recording.container == "none" else "ring"
    panels = []
    for ring in rings:
        step = int(recording.rings[min(ring, len(recording.rings) - 1)])
        panels += [
            dataclasses.replace(p, title=f"After {noun} {ring}") for p in _panels(recording, step, heat)
        ]
    reached = ", ".join(str(np.count_nonzero(~np.isnan(p.values))) for p in panels if p.values is not None)
    alt = f"The search after {noun}s {', '.join(map(str, rings))}. It has reached {reached} cells."
    return Picture.of(sheet(panels, 2 if recording.maze.cols > 7 else None), alt)


def _outcome(recording: Recording) -> str:
    work = (
        counted(recording.pushes, "call")
        if recording.container == "calls"
        else f"{recording.pushes:,} queued"
    )
    work = "" if recording.container == "none" else f", {work}"
    if recording.ending == "finished":
        return f"answer {str(recording.answer).strip()[-30:]}{work}"
    return f"{'crashed' if recording.ending == 'crashed' else 'stopped at the work budget'}{work}"


def _values(recording: Recording, step: int, heat: Heat) -> NDArray[np.float64]:
    """The value of every state at a step, NaN where it has none."""
    items, writes = recording.items, recording.writes
    values = np.full(len(recording.layers) * recording.maze.walls.size, np.nan)
    pushed = slice(np.searchsorted(items.pushed, step, side="right"))
    if writes is not None and (heat == "table" or recording.container == "none"):
        done = slice(np.searchsorted(writes.step, step, side="right"))
        values[writes.state[done]] = np.where(writes.value[done] == NEVER, np.nan, writes.value[done])
    elif heat == "pushes":
        counts = np.bincount(items.state[pushed], minlength=values.size)
        values = np.where(counts > 0, counts, values)
    else:
        np.fmin.at(values, items.state[pushed], items.depth[pushed].astype(float))
    return values.reshape(-1, *recording.maze.walls.shape)


def _panels(recording: Recording, step: int, heat: Heat) -> list[Panel]:
    maze, items, over = recording.maze, recording.items, step >= recording.steps
    values = _values(recording, step, heat)
    waiting = np.unique(items.state[(items.pushed <= step) & (step < items.removed) & (not over)])
    path = recording.path if over and heat != "pushes" else recording.path[:0]
    path_layers = path // maze.walls.size
    # Where the path changes layer, both panels show the cell that it steps into.
    came_from = np.concatenate([path_layers[:1], path_layers[:-1]])
    layers = sorted(range(len(values)), key=lambda layer: layer not in path_layers)[:MOST_LAYERS]
    status = _outcome(recording) if over else f"step {step:,}"
    return [
        Panel(
            maze,
            f"{recording.title}{f': {recording.layers[layer]}' if recording.layers[layer] else ''}\n{status}",
            values[layer],
            recording.cells(path[(path_layers == layer) | (came_from == layer)]),
            recording.cells(waiting[waiting // maze.walls.size == layer]),
            ramp=palette.COUNT_RAMP if heat == "pushes" else palette.DISTANCE_RAMP,
            logarithmic=heat == "pushes",
            goal=has_goal(maze),
        )
        for layer in sorted(layers)
    ]
