"""Times icepool against the solver: a wand of cold at a level 19 pit fiend.

Both give the exact distributions of death, damage and hit points left, and both build
their dice afresh in each run. The answers must agree.
"""

import sys

import icepool
from icepool_race import dice, race


def solve(zaps: int) -> list[float]:
    rolled = dice(6, 6) + dice(6, 3)
    # MR 65 against 100 + 12 - 19. AC -3 is hit 14 times in 20.
    hit: icepool.Die[int] = icepool.Die([rolled // 2, rolled], times=[65, 28])
    total = zaps @ icepool.Die([hit, 0], times=[14, 6])
    hp = dice(19, 8)
    left = (hp - total).clip(min_outcome=0)
    damage = icepool.lowest(hp, total)
    return [float(left.probability(0)), float(damage.mean()), float(left.mean())]


if __name__ == "__main__":
    sys.exit(race("zaps", solve, runs=21, targets={"solver": 400, "answer": 150}))
