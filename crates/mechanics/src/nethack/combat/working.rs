//! The figures behind each side's turn, with this player's numbers in them.

use crate::answer::{Answer, markup};
use crate::nethack::params::weapon_element;
use crate::text::format::{self, decimal, extent, percent, signed};
use zapwise_odds::Chance;
use zapwise_rules::nethack::combat::{Combat, Melee, Tactic};
use zapwise_rules::nethack::effect::Target;
use zapwise_rules::nethack::{Attack, AttackKind, DamageType, Manner, NORMAL_SPEED, Weapon, Zap};

pub fn explain(combat: &Combat, answer: &mut Answer) {
    let monster = combat.monster();
    let species = &monster.species;
    let (least, most) = combat.monster_hp();
    let heals =
        if species.manners(combat.version()).contains(Manner::Regenerates) { "turn" } else { "20 turns" };
    answer.step(
        "Its hit points",
        format!("at level {}; it heals 1 every {heals}", monster.level),
        format::range(least, most),
    );
    for tactic in &combat.plan().tactics {
        if let Tactic::Zap { weapon, .. } = tactic {
            zap(&Target::new(Zap::new(combat.version(), *combat.hero(), *weapon), *monster), answer);
        }
    }
    if let Some(melee) = combat.plan().finish.melee() {
        blow(combat, melee, answer);
    }
    let moves = decimal(f64::from(species.speed) / f64::from(NORMAL_SPEED), 2);
    answer.step("Its moves a turn", format!("speed {} ÷ {NORMAL_SPEED}", species.speed), moves);
    for (number, &attack) in species.attacks.iter().enumerate().filter(|(_, attack)| attack.is_active()) {
        monsters_attack(combat, number, attack, answer);
    }
    let ac = combat.hero().ac;
    if ac < 0 {
        answer.step(
            "Your AC takes off each blow",
            format!("d{}, leaving at least 1", -ac),
            format::range(1, -ac),
        );
    }
    answer.cite(
        "allmain.c:moveloop; monmove.c:dochug; mhitu.c:mattacku, hitmu; mthrowu.c; uhitm.c:known_hitum",
    );
}

fn zap(target: &Target, answer: &mut Answer) {
    let weapon = target.zap().weapon;
    let name = markup::tinted(weapon, weapon_element(weapon.acts_like()));
    if let Weapon::Spell(attack, caster) = weapon {
        let spell = attack.in_version(target.zap().version);
        let cost = format!("{} Pw, or {} if it fails", spell.energy(), spell.energy_if_failed());
        answer.step(format!("A cast of {name} works"), cost, percent(caster.failure.opposite()));
    }
    let resists = Some(target.resist_chance()).filter(|chance| chance.possible());
    let damage = target.unresisted_damage().map(|damage| format!("for {}", extent(damage)));
    let parts = [
        Some(format!("against its AC {}", extent(&target.ac()))),
        damage,
        resists.map(|chance| format!("it resists {}", percent(chance))),
    ];
    answer.step(
        format!("Your {name} hits"),
        parts.into_iter().flatten().collect::<Vec<_>>().join("; "),
        percent(target.hit_chance()),
    );
}

fn blow(combat: &Combat, melee: Melee, answer: &mut Answer) {
    let ac = combat.layout().monsters()[0].target.ac();
    let sides =
        |(ac, share): (i32, f64)| [(true, share * melee.hits(ac).yes), (false, share * melee.hits(ac).no)];
    let bonus =
        if melee.damage_bonus == 0 { String::new() } else { format!(" {}", signed(melee.damage_bonus)) };
    let working = format!("{} + its AC {} > d20; for {}{bonus}", melee.to_hit, extent(&ac), melee.dice);
    answer.step("Your blow lands", working, percent(Chance::tally(ac.iter().flat_map(sides))));
}

fn monsters_attack(combat: &Combat, number: usize, attack: Attack, answer: &mut Answer) {
    let kind: &str = attack.kind.into();
    let dice = (attack.dice.max() > 0).then(|| attack.dice.to_string());
    let effect = (attack.damage != DamageType::Physical).then(|| format::words(attack.damage.into()));
    let weapon =
        (attack.kind == AttackKind::Weapon && combat.is_armed()).then(|| "plus its weapon".to_owned());
    let harm = [dice, effect, weapon].into_iter().flatten().collect::<Vec<_>>().join(" ");
    let (when, result) = match attack.kind {
        AttackKind::Hug => ("if the two before it hit, or it holds you".into(), "no roll".into()),
        AttackKind::Explode => ("beside you, and it dies".into(), "no roll".into()),
        AttackKind::Breath => {
            ("after a step, 2 to 7 squares away, unless it is resting".into(), "2 in 3".into())
        }
        AttackKind::Spit => ("after a step, 2 to 7 squares away".into(), "1 in 8 − distance".into()),
        AttackKind::Gaze => ("if you can see each other".into(), "no roll".into()),
        AttackKind::Cast => ("beside you, then it rests".into(), "no roll".into()),
        _ => {
            let ac = combat.hero().ac;
            let armour = if ac < -1 { format!("{ac} to -1") } else { ac.to_string() };
            let roll = format!("10 + level {} + AC {armour} > d{}", combat.monster().level, 20 + number);
            (roll, percent(combat.blow_lands(number)).to_string())
        }
    };
    let working: String = if harm.is_empty() { when } else { format!("{harm}; {when}") };
    answer.step(format!("Its {kind}"), working, result);
}
