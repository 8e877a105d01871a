//! What the game prints during a zap.

use super::deed::possessive;
use super::{
    DamageType, Deed, Reflector, Species, Trait, Version, Weapon, Zap, casting, escape_message, explosion,
};
use crate::Event;
use zapwise_odds::{CreatureId, Dice};

/// One of the game's messages; [`text`](Self::text) has its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is its message, which `text` spells out")]
pub enum Message {
    // The zap and the ground.
    MonsterZaps,
    CastFails,
    TooImpaired,
    Bounces,
    DoorCrashesOpen,
    DoorBurns,
    DoorShatters,
    DoorSplinters,
    DoorAbsorbs,
    WaterFreezes,
    MoatFreezes,
    LavaCools,
    IceMelts,
    WaterEvaporates,
    SomeWaterEvaporates,

    // A monster.
    Misses,
    Hits,
    HitsHard,
    Reflects(Reflector),
    Absorbs,
    SeemsStronger,
    Boing,
    Resists,
    Vanishes,
    Slower,
    Faster,
    Flees,
    Shudders,
    TurnsInto,
    TurnsHuman,
    WritingVanishes,
    SeemsWeaker,
    CriesOut,
    Wails,
    Caught(Explosion),
    ResistsBlast(Explosion),
    Dies,
    Destroyed,

    // The hero, in a zap's way.
    HitsYou,
    MissesYou,
    WhizzesBy,
    ArmTingles,
    YouReflect,
    YouReflectUnseen,
    MissilesBounceOff,
    NotHot,
    NotCold,
    NotSleepy,
    NotAffected,
    Blinded,
    YouAreCaught(Explosion),
    YouDie,
    BridgeCollapses,

    // The hero's pack.
    PotionBoils,
    PotionFreezes,
    PaperBurns,
    RingCrumbles,
    WandBursts,

    // The hero, zapping themself.
    SetAfire,
    RatherWarm,
    Popsicle,
    LittleChill,
    ShockYourself,
    SeemUnharmed,
    ShotYourself,
    MissilesBounce,
    BashYourself,
    StillAwake,
    Irradiate,
    YouDieAtOnce,
    YouVanish,
    YouSpeedUp,
    Dread,
    YouShudder,
    YouTurnInto,
    NewFormDies,
    NewMan,
    YouMerge,

    // A fight in which time passes.
    Deed(Deed),
    Escape(escape_message::Message),
}

/// What explodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Explosion {
    #[strum(to_string = "fireball")]
    Fireball,
    #[strum(to_string = "ball of cold")]
    BallOfCold,
    #[strum(to_string = "gas spore's explosion")]
    GasSpore,
}

/// A message in a fight, and whom it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Printed {
    /// The message.
    pub message: Message,
    /// The monster that it names; `None` if it names none, or only "it".
    pub monster: Option<CreatureId>,
    /// Which zap it is about, in a fight of several kinds.
    pub(super) zap: Option<u8>,
}

impl Printed {
    /// A message that names this monster.
    pub fn new(message: Message, monster: Option<CreatureId>) -> Self {
        Self { message, monster, zap: None }
    }
}

impl From<Deed> for Message {
    fn from(deed: Deed) -> Self {
        Self::Deed(deed)
    }
}

impl From<escape_message::Message> for Printed {
    fn from(message: escape_message::Message) -> Self {
        Self::new(Message::Escape(message), None)
    }
}

impl From<explosion::Message> for Printed {
    fn from(message: explosion::Message) -> Self {
        escape_message::Message::from(message).into()
    }
}

/// The dice of every rule that prints these messages.
pub(super) type ZapDice = Dice<Event<Printed>>;

/// Prints a message that names no monster.
pub(super) fn print(message: Message, dice: &mut ZapDice) {
    dice.show(Event::Say(Printed::new(message, None)));
}

impl Message {
    /// That of a monster's death.
    pub(super) fn death_of(species: &Species) -> Self {
        if species.is(Trait::Nonliving) { Self::Destroyed } else { Self::Dies }
    }

    /// Its words, for a zap and a monster. One that the hero cannot see is `None`, and "it".
    pub fn text(self, zap: &Zap, monster: Option<&Species>) -> String {
        let (it, subject): (String, String) = match monster {
            None => ("it".into(), "It".into()),
            Some(species) if species.has_proper_name() => (species.called.into(), species.called.into()),
            Some(species) => (format!("the {}", species.called), format!("The {}", species.called)),
        };
        let its = possessive(&it);
        let ray = zap.ray_name();
        match self {
            Self::Deed(deed) => deed.text(&it, &subject, zap.version),
            Self::Escape(message) => message.text(None, zap.version),
            Self::MonsterZaps => match zap.weapon {
                Weapon::Breath(DamageType::MagicMissile, _) => format!("{subject} breathes fragments!"),
                Weapon::Breath(..) => format!("{subject} breathes {}!", zap.weapon),
                Weapon::Wand(_) | Weapon::Spell(..) => format!("{subject} zaps a wand of {}!", zap.weapon),
            },
            Self::CastFails => casting::FAILURE_MESSAGE.into(),
            Self::TooImpaired => casting::IMPAIRED_MESSAGE.into(),
            Self::Bounces => format!("The {ray} bounces!"),
            Self::DoorCrashesOpen => "The door crashes open!".into(),
            Self::DoorBurns => "The door is consumed in flames!".into(),
            Self::DoorShatters => "The door freezes and shatters!".into(),
            Self::DoorSplinters => "The door splinters!".into(),
            Self::DoorAbsorbs if zap.is_spell() => "The door absorbs your spell!".into(),
            Self::DoorAbsorbs => "The door absorbs your bolt!".into(),
            Self::WaterFreezes => "The water freezes.".into(),
            Self::MoatFreezes => "The moat is bridged with ice!".into(),
            Self::LavaCools => "The lava cools and solidifies.".into(),
            Self::IceMelts => "The ice crackles and melts.".into(),
            Self::WaterEvaporates => "The water evaporates.".into(),
            Self::SomeWaterEvaporates => "Some water evaporates.".into(),

            Self::Misses => format!("The {ray} misses {it}."),
            // The game exclaims only over what the hero can see.
            Self::HitsHard if monster.is_some() => format!("The {ray} hits {it}!"),
            Self::Hits | Self::HitsHard => format!("The {ray} hits {it}."),
            Self::Reflects(reflector) => format!("But it reflects from {its} {reflector}!"),
            Self::Absorbs => format!("{subject} absorbs the deadly ray!"),
            Self::SeemsStronger => "It seems even stronger than before.".into(),
            Self::Boing => "Boing!".into(),
            Self::Resists => format!("{subject} resists!"),
            Self::Vanishes => format!("{subject} vanishes!"),
            Self::Slower => format!("{subject} seems to be moving slower."),
            Self::Faster => format!("{subject} is suddenly moving faster."),
            Self::Flees if zap.version == Version::V343 => format!("{subject} turns to flee!"),
            Self::Flees => format!("{subject} turns to flee."),
            Self::Shudders => format!("{subject} shudders!"),
            Self::TurnsInto => format!("{subject} turns into …!"),
            Self::TurnsHuman => format!("{subject} changes into a human."),
            Self::WritingVanishes => format!("Some writing vanishes from {its} head!"),
            Self::SeemsWeaker => format!("{subject} suddenly seems weaker!"),
            Self::CriesOut => format!("{subject} cries out in pain!"),
            Self::Wails => format!("{subject} wails in agony!"),
            Self::Caught(explosion) => format!("{subject} is caught in the {explosion}!"),
            Self::ResistsBlast(explosion) => format!("{subject} resists the {explosion}!"),
            Self::Dies if zap.is_by_monster() => format!("{subject} is killed by the {ray}!"),
            Self::Dies => format!("You kill {it}!"),
            Self::Destroyed if zap.is_by_monster() => format!("{subject} is destroyed by the {ray}!"),
            Self::Destroyed => format!("You destroy {it}!"),

            Self::HitsYou => format!("The {ray} hits you!"),
            Self::MissesYou => format!("The {ray} misses you."),
            Self::WhizzesBy => format!("The {ray} whizzes by you!"),
            Self::ArmTingles => "Your arm tingles.".into(),
            Self::YouReflect => "But it reflects from your shield!".into(),
            Self::YouReflectUnseen => "For some reason you are not affected.".into(),
            Self::MissilesBounceOff => "The missiles bounce off!".into(),
            Self::NotHot => "You don't feel hot!".into(),
            Self::NotCold => "You don't feel cold.".into(),
            Self::NotSleepy => "You don't feel sleepy.".into(),
            Self::NotAffected => "You aren't affected.".into(),
            Self::Blinded => escape_message::Message::Blinded.text(None, zap.version),
            Self::YouAreCaught(explosion) => format!("You are caught in the {explosion}!"),
            Self::YouDie => explosion::YOU_DIE.into(),
            Self::BridgeCollapses => "The drawbridge collapses into the moat!".into(),

            Self::PotionBoils => "Your … boils and explodes!".into(),
            Self::PotionFreezes => "Your … freezes and shatters!".into(),
            Self::PaperBurns => "Your … catches fire and burns!".into(),
            Self::RingCrumbles => "Your … turns to dust and vanishes!".into(),
            Self::WandBursts => "Your … breaks apart and explodes!".into(),

            Self::SetAfire => "You've set yourself afire!".into(),
            Self::RatherWarm => "You feel rather warm.".into(),
            Self::Popsicle => "You imitate a popsicle!".into(),
            Self::LittleChill => "You feel a little chill.".into(),
            Self::ShockYourself => "You shock yourself!".into(),
            Self::SeemUnharmed => "You zap yourself, but seem unharmed.".into(),
            Self::ShotYourself => "Idiot!  You've shot yourself!".into(),
            Self::MissilesBounce => "The missiles bounce!".into(),
            Self::BashYourself => "You bash yourself!".into(),
            Self::StillAwake => "You don't feel sleepy!".into(),
            Self::Irradiate => "You irradiate yourself with pure energy!".into(),
            Self::YouDieAtOnce => "You die.".into(),
            Self::YouVanish => "Gee!  All of a sudden, you can't see yourself.".into(),
            Self::YouSpeedUp if zap.version >= Version::V500 => "You are suddenly moving much faster.".into(),
            Self::YouSpeedUp => "You speed up.".into(),
            Self::Dread => "You shudder in dread.".into(),
            Self::YouShudder => "You shudder for a moment.".into(),
            Self::YouTurnInto => "You turn into …!".into(),
            Self::NewFormDies => "Your new form doesn't seem healthy enough to survive.".into(),
            Self::NewMan => "You feel like a new man!".into(),
            Self::YouMerge => "You merge with your scaly armor.".into(),
        }
    }
}
