//! Chain lightning by trying every roll, written apart from the solver and the sampler.

use crate::support::{answer, check_shares};
use std::collections::BTreeMap;
use zapwise_mechanics::odds::Dice;

#[derive(Clone, Copy, Default)]
struct Body {
    x: i32,
    y: i32,
    hp: i32,
    doubled: bool,
    resists: bool,
    skeleton: bool,
    armour: i32,
    lost: i32,
    struck: bool,
}

impl Body {
    fn alive(&self) -> bool {
        self.lost < self.hp
    }
}

/// The hero comes first.
type Bodies = Vec<Body>;
type Counts = BTreeMap<String, BTreeMap<String, f64>>;

fn finish(bodies: &Bodies, chance: f64, counts: &mut Counts) {
    let mut count = |name: &str, value: String| {
        *counts.entry(name.into()).or_default().entry(value).or_default() += chance;
    };
    let (hero, mobs) = (bodies[0], &bodies[1..]);
    for mob in mobs {
        let square = format!("{}{}", char::from(b'a' + mob.x as u8), mob.y + 1);
        count(&format!("damage-{square}"), mob.lost.to_string());
        count(&format!("killed-{square}"), (!mob.alive()).to_string());
    }
    count("kills", mobs.iter().filter(|mob| !mob.alive()).count().to_string());
    count("total-damage", mobs.iter().map(|mob| mob.lost).sum::<i32>().to_string());
    count("hits", bodies.iter().filter(|body| body.struck).count().to_string());
    count("hero-hit", hero.struck.to_string());
    count("hero-damage", hero.lost.to_string());
    count("hero-killed", (!hero.alive()).to_string());
}

/// Every way in which some damage can end, blasts included.
fn hurt(mut bodies: Bodies, at: usize, damage: i32) -> Vec<(Bodies, f64)> {
    // 3 to 8 in the triangular shares 1, 3, 5, 5, 3, 1, plus 0 or 1.
    const BLOWS: [(i32, f64); 7] = [(3, 1.0), (4, 4.0), (5, 8.0), (6, 10.0), (7, 8.0), (8, 4.0), (9, 1.0)];
    bodies[at].lost = bodies[at].hp.min(bodies[at].lost + damage);
    let body = bodies[at];
    let mut ways = vec![(bodies, 1.0)];
    for (dx, dy) in [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter(|_| body.skeleton && !body.alive())
    {
        for (bodies, chance) in std::mem::take(&mut ways) {
            let Some(victim) =
                bodies.iter().position(|b| (b.x, b.y) == (body.x + dx, body.y + dy) && b.alive())
            else {
                ways.push((bodies, chance));
                continue;
            };
            let armour = bodies[victim].armour;
            for ((blow, share), defence) in
                BLOWS.into_iter().flat_map(|blow| (0..=armour).map(move |d| (blow, d)))
            {
                let chance = chance * share / 36.0 / f64::from(armour + 1);
                let after = hurt(bodies.clone(), victim, (blow - defence / 2).max(0));
                ways.extend(after.into_iter().map(|(bodies, then)| (bodies, chance * then)));
            }
        }
    }
    ways
}

fn hit(mut bodies: Bodies, at: usize, strength: i32, chance: f64, counts: &mut Counts) {
    if strength < 1 {
        return finish(&bodies, chance, counts);
    }
    bodies[at].struck = true;
    let body = bodies[at];
    let full = if body.doubled { 2 * strength } else { strength };
    let least = if body.resists { 0 } else { full };
    for damage in least..=full {
        for (bodies, way) in hurt(bodies.clone(), at, damage) {
            let chance = chance * way / f64::from(full - least + 1);
            let open =
                |b: &Body| !b.struck && b.alive() && (b.x - body.x).abs() <= 1 && (b.y - body.y).abs() <= 1;
            let next: Vec<usize> = (0..bodies.len()).filter(|&other| open(&bodies[other])).collect();
            if next.is_empty() {
                finish(&bodies, chance, counts);
            }
            for (&to, weaker) in next.iter().flat_map(|to| (strength / 2..strength).map(move |d| (to, d))) {
                let ways = next.len() as f64 * f64::from(strength - strength / 2);
                hit(bodies.clone(), to, weaker, chance / ways, counts);
            }
        }
    }
}

/// The odds of a zap whose first victim is the first mob.
fn brute_force(bodies: &Bodies, level: i32) -> Counts {
    let (mut counts, strengths) = (Counts::new(), 5 + level / 2..10 + level);
    for strength in strengths.clone() {
        hit(bodies.clone(), 1, strength, 1.0 / strengths.len() as f64, &mut counts);
    }
    counts
}

/// A link and its creatures: the hero on a2, the target on b2, and up to four more mobs.
fn random_fight(dice: &mut Dice, level: i32) -> (String, Bodies) {
    let mut rows = [*b"....", *b"h1..", *b"...."];
    let mut bodies = vec![Body { y: 1, ..Body::default() }, Body { x: 1, y: 1, ..Body::default() }];
    for _ in 0..4 {
        let (x, y) = (dice.between(0, 3), dice.between(0, 2));
        if rows[y as usize][x as usize] == b'.' {
            rows[y as usize][x as usize] = b'0' + bodies.len() as u8;
            bodies.push(Body { x, y, ..Body::default() });
        }
    }
    let (mut mobs, mut water, mut shamans) = (Vec::new(), Vec::new(), 0);
    for (at, body) in bodies.iter_mut().enumerate() {
        let kind = ["rat", "bat", "shaman"][dice.between(0, if shamans < 1 { 2 } else { 1 }) as usize];
        let tag = ["", "", ":levitating", ":stunned", ":pet"][dice.between(0, 4) as usize];
        let flying = at > 0 && (kind == "bat" || tag == ":levitating") && tag != ":stunned";
        body.hp = dice.between(1, 14);
        if dice.chance(1, 3) {
            water.push(format!("{}{}", char::from(b'a' + body.x as u8), body.y + 1));
            body.doubled = !flying;
        }
        if at > 0 {
            body.resists = kind == "shaman";
            shamans += i32::from(body.resists);
            mobs.push(format!("{kind}:{}{tag}", body.hp));
        }
    }
    let board = rows.map(|row| String::from_utf8(row.to_vec()).unwrap()).join("-");
    let (mobs, water, hp) = (mobs.join(","), water.join(","), bodies[0].hp);
    (
        format!(
            "remixed/lightning/?board={board}&mobs={mobs}&water={water}&level={level}&hero-hp={hp}&target=b2"
        ),
        bodies,
    )
}

#[test]
fn the_solver_agrees_with_brute_force_on_random_boards() {
    let mut dice = Dice::<()>::seeded(5);
    for round in 0..40 {
        let (link, bodies) = random_fight(&mut dice, round % 3);
        let odds = answer(&link).odds;
        for (name, expected) in brute_force(&bodies, round % 3) {
            let measure = odds.get(&*name);
            assert_eq!((measure.trials, measure.outcomes.len()), (0, expected.len()), "{link}: {name}");
            for &(value, chance) in &measure.outcomes {
                assert!((chance - expected[&measure.label(value)]).abs() < 1e-9, "{link}: {name} at {value}");
            }
        }
    }
}

#[test]
fn skeletons_set_each_other_off_and_can_kill_the_hero() {
    let body = |x, y, hp, armour, skeleton| Body { x, y, hp, armour, skeleton, ..Body::default() };
    let bodies = vec![
        body(0, 0, 9, 3, false),
        body(1, 0, 7, 5, true),
        body(2, 0, 5, 5, true),
        body(2, 1, 8, 1, false),
    ];
    let link = "remixed/lightning/?board=h12-..3&mobs=skeleton:7,skeleton:5,rat&hero-hp=9&hero-armour=3";
    let odds = answer(link).odds;
    for (name, expected) in brute_force(&bodies, 0) {
        let measure = odds.get(&*name);
        check_shares(measure, &expected.into_iter().collect::<Vec<_>>(), 1e12).unwrap();
    }
    assert!(odds.chance("hero-killed-by-bones").possible());
}
