//! A page for each wand.

use super::attack;
use super::player::Player;
use crate::answer::{
    Action, Answer, Block, Error, Figure, Icon, Infobox, Item, Placement, Table, Tone, Work,
};
use crate::gnollhack::choices::words;
use crate::gnollhack::params::{CHARGES, DEPTH, DIFFICULTY, GAMES, MONSTER, QUALITY, SKILL, WAND, XL};
use crate::gnollhack::skills::WAND_SKILL;
use crate::gnollhack::tools::price;
use crate::gnollhack::tools::recharge::{self, SCROLL};
use crate::gnollhack::{effect, facts};
use crate::link::{Logic, Reader, Tool};
use crate::param::{Decisive, Target};
use crate::prose::{Point, data};
use crate::text::format::{self, percent};
use strum::VariantArray;
use zapwise_odds::Chance;
use zapwise_rules::gnollhack::recharge::{Recharge, RechargeKey};
use zapwise_rules::gnollhack::shop::{Customer, Deal, Ware};
use zapwise_rules::gnollhack::{Attack, Beatitude, Effect, Quality, Skill, Wand};

static GUIDES: Guides = data!("gnollhack/wands");

struct Guides {
    guides: &'static [Guide],
}

/// What is said of a wand that is no attack.
struct Guide {
    wand: Wand,
    summary: &'static str,
    uses: &'static [Point],
    dangers: &'static [Point],
}

pub static TOOL: Tool = Tool {
    slug: "wands",
    name: "Wand",
    title: "A wand",
    summary: "What it is for, its dangers, its price, charges and engraving, and its odds against monsters.",
    subject: Some(&WAND),
    ..Tool::reference(GAMES, &Logic { read, answer })
};

struct Input {
    wand: Wand,
    skill: Skill,
    player: Player,
    charisma: Decisive<i32>,
    charges: i32,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let wand = link.required(&WAND);
    let trained = link.optional(&WAND_SKILL);
    link.show_if(false, &[&WAND_SKILL]);
    let skill = link.or(&SKILL, trained.unwrap_or_default());
    let quality = link.or_default(&QUALITY);
    let xl = link.decisive(&XL, 1);
    let mut player = Player::read(link, xl);
    player.quality = if wand.is_some_and(|wand| wand.facts().graded) { quality } else { Quality::Normal };
    let charisma = price::charisma(link);
    let charges = link.or(&CHARGES, 0);
    link.show_if(wand.and_then(Attack::of_wand).is_some(), &[&SKILL, &XL, &DEPTH, &DIFFICULTY]);
    link.show_if(wand.is_some_and(|wand| wand.facts().graded), &[&QUALITY]);
    Some(Input { wand: wand?, skill, player, charisma, charges })
}

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let &Input { wand, skill, ref player, .. } = input;
    let mut answer = Answer::default();
    answer.title = format::capital(facts::wand_name(wand)).into();
    facts::about_wand(&mut answer, wand, format!("base price {}", wand.facts().cost));
    answer.headline.actions = vec![
        Action::new("Its price", Target::page("price")),
        Action::new("Recharge it", Target::page("recharge")),
    ];
    answer.infobox = Some(infobox(input));

    if let Some(attack) = Attack::of_wand(wand) {
        let dice = attack.dice(skill, 1, player.quality);
        let target = if attack.effect == Effect::Turn { "human-zombie" } else { "troll" };
        answer
            .headline
            .actions
            .insert(0, Action::new("Zap a monster", Target::page("attack").set_text(MONSTER.name, target)));
        answer.say(format!("{}.", effect::summary(attack, dice)));
        answer.assume(&SKILL, format!("{} with wands", words(skill)));
        attack::add_lead(&mut answer, attack::uses(attack, dice), attack::dangers(attack));
        attack::add_monsters(&mut answer, attack, skill, player, work)?;
        if attack.effect == Effect::Damage {
            answer.section("By skill and quality").table(by_skill(attack));
        }
    } else if let Some(guide) = GUIDES.guides.iter().find(|guide| guide.wand == wand) {
        answer.say(guide.summary);
        attack::add_lead(
            &mut answer,
            Point::rows(guide.uses, facts::wand_icon(wand)),
            Point::rows(guide.dangers, Icon::Warning),
        );
    }
    add_panel(&mut answer, input, work)?;
    let rare = answer.section("If it is cursed").place(Placement::Folded).summarise("It may explode");
    rare.text(
        "A cursed wand explodes in your hand on 1 zap in 100, and monsters save against it more easily.",
    );
    rare.add(Block::Source("objects.c; zap.c:dozap, backfire; engrave.c:doengrave".into()));
    Ok(answer)
}

fn infobox(&Input { wand, ref player, charisma, .. }: &Input) -> Infobox {
    let row = wand.facts();
    let ware = Ware { wand, quality: player.quality, identified: false, cancelled: false };
    let prices =
        |deal| price::either(&Customer { deal, charisma: charisma.value(), angry: false }.prices(ware));
    let shown = [
        ("Range", row.range.map(|range| range.to_string())),
        ("Lasts", row.duration.map(|dice| format::bounds(&dice.totals()))),
        ("Charges", Some(format::bounds(&row.charges.totals()))),
        ("Base price", Some(row.cost.to_string())),
        ("Of all wands", Some(percent(Chance::of(row.per_thousand, 1_000)).to_string())),
        ("From depth", (row.least_depth > 1).then(|| row.least_depth.to_string())),
    ];
    let engraving = if row.engraving.needs_old_text() { "Over an engraving" } else { "Engraving" };
    let identifies = if row.engraving_identifies { " That identifies it." } else { "" };
    let in_a_shop = format!("In a shop, at Charisma {}", charisma.value());
    let lines = [
        (engraving, format!("{}{identifies}", facts::engraving(row.engraving))),
        (&in_a_shop, prices(Deal::Buy)),
        ("It sells for", prices(Deal::Sell)),
    ];
    Infobox::new(shown.into_iter().filter_map(|(label, value)| Some((label, value?))), lines)
}

fn by_skill(attack: &Attack) -> Table {
    let mut table = Table::new(["Skill", "Normal", "Exceptional", "Elite"]);
    for &skill in Skill::VARIANTS.iter().filter(|&&skill| skill != Skill::Restricted) {
        let dice = |quality| attack.dice(skill, 1, quality).to_string().into();
        table.row([
            words(skill).into(),
            dice(Quality::Normal),
            dice(Quality::Exceptional),
            dice(Quality::Elite),
        ]);
    }
    table
}

/// What can be done with a wand that has so many charges, and was never recharged.
fn add_panel(
    answer: &mut Answer,
    &Input { wand, charges, .. }: &Input,
    work: &mut Work,
) -> Result<(), Error> {
    let mut rows = Vec::new();
    for scroll in [Beatitude::Blessed, Beatitude::Uncursed] {
        let recharge = Recharge { charges, scroll, ..Recharge::new(wand) };
        let odds = recharge::solve(&recharge, work)?;
        let explodes = odds.chance(RechargeKey::Exploded);
        rows.push(Item {
            title: format!("Read {} scroll", format::a(&words(scroll))).into(),
            detail: format!("The first time, it explodes {}.", percent(explodes)).into(),
            figure: recharge::charges_after(&recharge, &odds)
                .map(|(least, most)| Figure::text("charges", format::range(least, most), Tone::Win)),
            target: Some(Target::page("recharge").set(&SCROLL, &scroll)),
            ..Item::default()
        });
    }
    if charges == 0 {
        rows.push(Item {
            title: "Wrest it".into(),
            detail: "One last zap, then it turns to dust.".into(),
            figure: Some(Figure::text("tries", format!("about {}", Wand::WREST_ONE_IN), Tone::Neutral)),
            ..Item::default()
        });
    }
    answer.section("This wand has").panel(&CHARGES).add(Block::Rows(rows));
    Ok(())
}
