"""Times a question in icepool against one of the solver's benchmarks, whose answers must agree."""

import math
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import icepool

SOLVER = "cargo bench --quiet --locked --package zapwise-mechanics --bench"

Solve = Callable[[int], list[float]]


def dice(count: int, sides: int) -> icepool.Die[int]:
    # `icepool.d` would hand back a die that remembers its sums.
    return count @ icepool.Die(range(1, sides + 1))


def median_microseconds(solve: Solve, zaps: int, runs: int) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        solve(zaps)
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1e6


def race(bench: str, solve: Solve, runs: int, target: int) -> int:
    """Prints a table, and returns 1 unless the solver is always `target` times as fast."""
    print("| Zaps | Solver | icepool | Times as fast |\n|---|---|---|---|")
    slowest = math.inf
    for line in subprocess.check_output([*SOLVER.split(), bench], text=True).splitlines():
        zaps, ours, *figures = map(float, line.split())
        if not all(map(math.isclose, figures, solve(int(zaps)))):
            sys.exit(f"The answers for {zaps:.0f} zaps differ.")
        theirs = median_microseconds(solve, int(zaps), runs)
        slowest = min(slowest, theirs / ours)
        print(f"| {zaps:.0f} | {ours:.0f} µs | {theirs / 1e3:.1f} ms | {theirs / ours:.0f} |")
    return int(slowest < target)
