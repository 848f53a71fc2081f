"""The stopwatch that the benchmarks share."""

import statistics
import time
from collections.abc import Callable


def seconds(job: Callable[[], object], repeats: int = 5) -> float:
    """The median wall time."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        job()
        times.append(time.perf_counter() - began)
    return statistics.median(times)
