"""Times icepool against the solver: a wand of striking at an adjacent level 6 owlbear, in NetHack 3.6.7.

The hero is level 8, with 48 hit points and AC 3. Both give the exact chances of dying and of winning
and the damage to the hero, and both build their dice afresh in each run. The answers must agree.
"""

import sys

import icepool
from icepool_race import dice, race

HERO_HP = 48
HEALS_EVERY = 5

# The hero's hit points, the owlbear's, and whether it holds the hero.
State = tuple[int, int, bool]


def attacks(held: bool) -> icepool.Die[tuple[int, bool]]:
    """One turn's damage, and whether it then holds the hero."""

    def hug(first: int, second: int) -> icepool.Die[tuple[int, bool]] | tuple[int, bool]:
        claws = first + second
        if held or (first and second):
            return icepool.map(
                lambda damage, grabs: (claws + damage, held or grabs), squeeze, icepool.coin(1, 2)
            )
        return claws, False

    squeeze = dice(2, 8)
    # 10 + level 6 + AC 3 must beat d20, and then d21.
    first, second = ((dice(1, sides) < 19).if_else(dice(1, 6), 0) for sides in (20, 21))
    return icepool.map(hug, first, second)


def solve(zaps: int) -> list[float]:
    # Striking hits AC 5 14 times in 20.
    zap = (dice(1, 20) <= 14).if_else(dice(2, 12), 0)
    turn_of = {held: attacks(held) for held in (False, True)}

    def hero_zaps(state: State, damage: int) -> State:
        hero, owlbear, held = state
        return (hero, max(owlbear - damage, 0), held) if hero else state

    def owlbear_attacks(hero: int, owlbear: int, held: bool) -> icepool.Die[State] | State:
        if not (hero and owlbear):
            return hero, owlbear, held
        return turn_of[held].map(lambda damage, holds: (max(hero - damage, 0), owlbear, holds), star=True)

    def hero_heals(hero: int, owlbear: int, held: bool) -> State:
        return min(hero + 1, HERO_HP) if hero and owlbear else hero, owlbear, held

    fight: icepool.Die[State] = dice(6, 8).map(lambda owlbear: (HERO_HP, owlbear, False))
    for turn in range(1, zaps + 1):
        fight = icepool.map(hero_zaps, fight, zap, star=False).map(owlbear_attacks, star=True)
        if (turn + 1) % HEALS_EVERY == 0:
            fight = fight.map(hero_heals, star=True)
    hero, owlbear = fight.marginals[0], fight.marginals[1]
    return [float(hero.probability(0)), float(owlbear.probability(0)), float(HERO_HP - hero.mean())]


if __name__ == "__main__":
    sys.exit(race("fights", solve, runs=3, targets={"solver": 200}))
