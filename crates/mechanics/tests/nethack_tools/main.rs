//! NetHack's tools for one wand, for spells and for polymorph.

#[path = "../support/mod.rs"]
mod support;

mod casting;
mod polymorph;
mod spells;
mod wands;

use support::reading;
use zapwise_mechanics::Answer;
use zapwise_mechanics::answer::ChanceRange;

fn decision(link: &str) -> String {
    reading::decision(&support::answer(link))
}

#[track_caller]
fn chance_figure(answer: &Answer, label: &str) -> ChanceRange {
    reading::figure(answer, label).unwrap_or_else(|| panic!("{} has no chance for {label}", answer.link))
}

#[test]
fn whole_answers() {
    for (name, link) in [
        ("wrest", "nethack-3.4.3/wrest/?tries=84"),
        ("recharge_unknown", "nethack-3.6.7/recharge/?wand=fire"),
        ("recharge_worn", "nethack-3.6.7/recharge/?wand=cold&charges=3:0&scroll=blessed&hero-hp=20"),
        ("recharge_wishing", "nethack-3.4.3/recharge/?wand=wishing&charges=1:0&hero-hp=30"),
        ("charges_new", "nethack-5.0.0/charges/?wand=nothing"),
        ("charges_used", "nethack-3.4.3/charges/?wand=fire&used=6"),
        ("backfire_unknown", "nethack-3.4.3/backfire/"),
        ("backfire_engraving", "nethack-5.0.0/backfire/?use=engrave&wand=death&charges=4&hero-hp=28"),
        ("price_buying", "nethack-3.6.7/price/?wand=fire"),
        ("price_selling", "nethack-3.4.3/price/?wand=death&deal=sell&dupe=true"),
        ("generate_any", "nethack-3.6.7/generate/"),
        ("generate_wishing", "nethack-5.0.0/generate/?place=gehennom&wand=wishing&items=300"),
        ("polypile_horn", "nethack-3.6.7/polypile/?item=unicorn-horn&want=magic-marker"),
        ("polypile_rings", "nethack-5.0.0/polypile/?item=ring&items=9&zaps=2&want=ring-of-conflict"),
        ("polymorph_troll", "nethack-3.6.7/polymorph/?monster=troll"),
        ("polymorph_vampire", "nethack-5.0.0/polymorph/?monster=vampire-lord"),
        ("polymorph_self", "nethack-3.6.7/polymorph-self/?con=16&xl=9&hero-hp=25&race=gnome"),
        ("polymorph_self_controlled", "nethack-3.4.3/polymorph-self/?xl=14&hero=polymorph-control"),
        ("learn_hard", "nethack-3.6.7/learn/?spell=finger-of-death&role=wizard&xl=4&int=16&hero-hp=15"),
        ("learn_unknown", "nethack-3.4.3/learn/?spell=fireball"),
        ("spell_page", "nethack-3.6.7/spells/cone-of-cold/?role=wizard&xl=12&int=18"),
        ("spell_list", "nethack-5.0.0/spells/?role=priest&xl=8&wis=17&spells=healing,remove-curse,dig"),
        ("cast_unknown", "nethack-3.4.3/cast/?spell=force-bolt"),
        (
            "cast_in_armour",
            "nethack-5.0.0/cast/?role=wizard&spell=fireball&xl=12&int=18&skill=skilled&wearing=metal-suit,large-shield",
        ),
    ] {
        insta::assert_snapshot!(name, support::snapshot(link));
    }
}
