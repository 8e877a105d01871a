"""Times icepool against the solver: a wand of cold at a level 19 pit fiend.

Both give the exact distributions of death, damage and hit points left, and both build
their dice afresh in each run. The answers must agree.
"""

import math
import statistics
import subprocess
import sys
import time

import icepool

RUNS = 21
TARGET = 100
SOLVER = "cargo bench --quiet --locked --package zapwise-mechanics --bench zaps"


def dice(count: int, sides: int) -> icepool.Die[int]:
    # `icepool.d` would hand back a die that remembers its sums.
    return count @ icepool.Die(range(1, sides + 1))


def solve(zaps: int) -> list[float]:
    rolled = dice(6, 6) + dice(6, 3)
    # MR 65 against 100 + 12 - 19. AC -3 is hit 14 times in 20.
    hit: icepool.Die[int] = icepool.Die([rolled // 2, rolled], times=[65, 28])
    total = zaps @ icepool.Die([hit, 0], times=[14, 6])
    hp = dice(19, 8)
    left = (hp - total).clip(min_outcome=0)
    damage = icepool.lowest(hp, total)
    return [float(left.probability(0)), float(damage.mean()), float(left.mean())]


def median_microseconds(zaps: int) -> float:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        solve(zaps)
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1e6


def main() -> int:
    print("| Zaps | Solver | icepool | Times as fast |\n|---|---|---|---|")
    slowest = math.inf
    for line in subprocess.check_output(SOLVER.split(), text=True).splitlines():
        zaps, ours, *figures = map(float, line.split())
        if not all(map(math.isclose, figures, solve(int(zaps)))):
            sys.exit(f"The answers for {zaps:.0f} zaps differ.")
        theirs = median_microseconds(int(zaps))
        slowest = min(slowest, theirs / ours)
        print(f"| {zaps:.0f} | {ours:.0f} µs | {theirs / 1e3:.1f} ms | {theirs / ours:.0f} |")
    return int(slowest < TARGET)


if __name__ == "__main__":
    sys.exit(main())
