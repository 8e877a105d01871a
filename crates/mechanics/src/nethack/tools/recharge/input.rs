use crate::Game;
use crate::link::Reader;
use crate::nethack::counts::{CHARGES, Counts, WAND_STATUS};
use crate::nethack::params::{self, MAX_HP, WAND};
use crate::nethack::tools::blast;
use crate::param::{Change, Choice, Choose, Decisive, Fault, Number, One, Param, Syntax};
use strum::{IntoStaticStr, VariantArray};
use zapwise_rules::nethack::charges::{RECHARGE_LIMIT, Recharge};
use zapwise_rules::nethack::explosion::Holder;
use zapwise_rules::nethack::generation::Beatitude;
use zapwise_rules::nethack::{Properties, Version, Wand};

pub const RECHARGED: Param<Number> =
    Param::number("recharged", "Times recharged", 0, RECHARGE_LIMIT).describes(&["wand"]);
pub const SOURCE: Param<One<Source>> = Param::one("source", "Charge with")
    .help("The Platinum Yendorian Express Card gives blessed charging only to a Tourist.");
pub const SCROLL: Param<One<Beatitude>> = Param::one("scroll", "Scroll or card is");

/// What does the charging.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Source {
    Scroll,
    Card,
    TouristsCard,
}

impl Choose for Source {
    fn all(_: Game) -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn choice(self) -> Choice {
        let name = match self {
            Self::Scroll => None,
            Self::Card => Some("Express Card"),
            Self::TouristsCard => Some("Express Card, as a Tourist"),
        };
        Choice { name, ..Choice::new(self.into()) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Input {
    pub version: Version,
    pub wand: Wand,
    pub counts: Counts,
    /// From the counts, if they say.
    pub recharged: Decisive<i32>,
    pub source: Source,
    /// The blessing of the scroll or card.
    pub blessing: Beatitude,
    pub wand_status: Beatitude,
    /// If it is not given, the maximum is assumed.
    pub hp: Decisive<i32>,
    pub max_hp: Option<i32>,
    pub properties: Properties,
}

impl Input {
    pub fn recharge(&self) -> Recharge {
        let Self { version, wand, wand_status, .. } = *self;
        let scroll = match (self.source, self.blessing) {
            (Source::Card, Beatitude::Blessed) => Beatitude::Uncursed,
            (_, blessing) => blessing,
        };
        Recharge {
            version,
            wand,
            charges: self.counts.charges,
            recharged: self.recharged.value(),
            wand_status,
            scroll,
        }
    }

    pub fn holder(&self) -> Holder {
        let hp = self.hp.value();
        Holder { hp, max_hp: self.max_hp.unwrap_or(hp), properties: self.properties }
    }
}

pub fn read(link: &mut Reader<'_>) -> Option<Input> {
    let version = link.game().nethack()?;
    let wand = link.required(&WAND);
    let counts = link.or(&CHARGES, Counts::of(0));
    let recharged = link.decisive(&RECHARGED, 0);
    let source = link.or(&SOURCE, Source::Scroll);
    let blessing = link.or(&SCROLL, Beatitude::Uncursed);
    let wand_status = link.or(&WAND_STATUS, Beatitude::Uncursed);
    let hp = params::hero_hp(link);
    let max_hp = link.optional(&MAX_HP);
    let properties = blast::properties(link, version);
    link.show_if(blessing == Beatitude::Cursed, &[&WAND_STATUS]);
    link.show_if(counts.recharged.is_none(), &[&RECHARGED]);
    link.show_if(version == Version::V343, &[&MAX_HP]);

    if let Some((written, given)) = counts.recharged.zip(recharged.given())
        && written != given
    {
        let fault = Fault::invalid(format!("the charges ({}) say {written}", CHARGES.syntax.print(&counts)));
        link.refuse(fault.about(RECHARGED.name).offer("go by the charges", Change::Remove));
    }
    if hp.given().zip(max_hp).is_some_and(|(hp, max_hp)| max_hp < hp) {
        let fault = Fault::invalid("it is below your current HP");
        link.refuse(fault.about(MAX_HP.name).offer("leave it out", Change::Remove));
    }
    Some(Input {
        version,
        wand: wand?,
        counts,
        recharged: counts.recharged.map_or(recharged, Decisive::Given),
        source,
        blessing,
        wand_status,
        hp: max_hp.filter(|_| !hp.is_given()).map_or(hp, Decisive::Assumed),
        max_hp,
        properties,
    })
}
