"""Times a question in icepool against the solver's benchmark, whose answers must agree."""

import functools
import math
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import icepool

SOLVER = "cargo bench --quiet --locked --package zapwise-mechanics --bench solver --"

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


def race(questions: str, solve: Solve, runs: int, targets: dict[str, int]) -> int:
    """Prints a table, and returns 1 unless all that is timed is its target's times as fast."""
    print("| Timed | Zaps | Ours | icepool | Times as fast |\n|---|--:|--:|--:|--:|")
    icepool_time = functools.cache(lambda zaps: median_microseconds(solve, zaps, runs))
    missed = False
    for line in subprocess.check_output([*SOLVER.split(), questions], text=True).splitlines():
        timed, *numbers = line.split()
        zaps, ours, *figures = map(float, numbers)
        if not all(map(math.isclose, figures, solve(int(zaps)))):
            sys.exit(f"The answers for {zaps:.0f} zaps differ.")
        theirs = icepool_time(int(zaps))
        missed |= theirs / ours < targets.get(timed, 0)
        print(f"| {timed} | {zaps:.0f} | {ours:.0f} µs | {theirs / 1e3:.1f} ms | {theirs / ours:.0f} |")
    return int(missed)
