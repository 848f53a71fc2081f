"""The inner loops. Each takes ints and flat arrays and allocates nothing, so it runs compiled or not."""

from typing import Any

Flat = Any  # a 1-D array when compiled, and a memoryview of it when not


def push_in_order(
    kinds: Flat,
    cols: int,
    after: Flat,
    goal: int,
    seen: Flat,
    state: Flat,
    parent: Flat,
    rings: Flat,
    tail: int,
) -> tuple[int, int, int]:
    """The lessons' BFS over (layer, cell) states, from the first `tail` entries of `state`.

    Stepping on a cell of some kind leads to the layer `after[16 * layer + kind]`, unless that is -1.
    Returns how many states were pushed, how many were popped, and how many rings there are.
    """
    size = len(kinds)
    head, ring, ring_end = 0, 0, 0
    while head < tail:
        if head == ring_end:
            rings[ring] = ring_end = tail
            ring += 1
        layer = state[head] // size
        cell = state[head] - layer * size
        head += 1
        if cell == goal:
            break
        col = cell % cols
        for near in (cell + cols, cell + 1 if col + 1 < cols else -1, cell - cols, cell - 1 if col else -1):
            if 0 <= near < size:
                new_layer = after[16 * layer + kinds[near]]
                new = new_layer * size + near
                if new_layer >= 0 and not seen[new]:
                    seen[new] = True
                    state[tail] = new
                    parent[tail] = head - 1
                    tail += 1
    if ring_end < tail:
        rings[ring] = tail
        ring += 1
    return tail, head, ring


def follow_parents(parent: Flat, item: int, chain: Flat) -> None:
    """Fill `chain` with the items that lead to `item`, first to last."""
    for place in range(len(chain) - 1, -1, -1):
        chain[place] = item
        item = parent[item]


def carve(walls: Flat, orders: Flat, turns: Flat, stack: Flat) -> None:
    """Tunnel depth first, two cells at a time. `orders[turns[cell]:]` lists the four steps to try there."""
    top = 0
    walls[stack[0]] = False
    while top >= 0:
        cell = stack[top]
        for turn in range(turns[cell], turns[cell] + 4):
            step = orders[turn]
            if walls[cell + 2 * step]:
                walls[cell + step] = walls[cell + 2 * step] = False
                top += 1
                stack[top] = cell + 2 * step
                break
        else:
            top -= 1
