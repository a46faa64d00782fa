//! The numbers that data can ask about one dweller, and conditions on them.

use std::fmt;

use serde::de::{self, Deserializer, IntoDeserializer};
use serde::{Deserialize, Serialize, Serializer};

use super::{
    Activity, Bounds, FieldId, KindId, MomentId, PastId, ResourceId, SkillId, Tables, TraitId,
};
use crate::flaw::{Flaw, Known, check_rule, inside};
use crate::id::Map;

macro_rules! facts {
    ($($(#[$about:meta])* $plain:ident $word:literal),*;
     $($(#[$named_about:meta])* $named:ident($id:ident) $prefix:literal),*) => {
        /// A yes is 1, and a no is 0.
        #[derive(Debug, Clone, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
        pub enum Fact {
            $($(#[$about])* $plain,)*
            $($(#[$named_about])* $named($id),)*
            /// They have arrived and begun this activity.
            Doing(Activity),
        }

        impl Fact {
            const KNOWN: &str = concat!($($word, ", ",)* $($prefix, ".ID, ",)* "doing.ACTIVITY");

            fn parse(text: &str) -> Option<Self> {
                Some(match text.split('.').collect::<Vec<_>>()[..] {
                    $([$word] => Self::$plain,)*
                    $([$prefix, id] => Self::$named($id::new(id)),)*
                    ["doing", word] => {
                        let word = IntoDeserializer::<de::value::Error>::into_deserializer(word);
                        Self::Doing(Activity::deserialize(word).ok()?)
                    }
                    _ => return None,
                })
            }
        }

        impl fmt::Display for Fact {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                match self {
                    $(Self::$plain => out.write_str($word),)*
                    $(Self::$named(id) => write!(out, "{}.{id}", $prefix),)*
                    Self::Doing(activity) => {
                        out.write_str("doing.")?;
                        activity.serialize(out)
                    }
                }
            }
        }
    };
}

facts! {
    Mood "mood", Health "health", Level "level", Female "female", Child "child", Ill "ill",
    Expecting "expecting", Founder "founder", Employed "employed", NightShift "night_shift",
    /// They are not asleep, in a sickbed or in a fight.
    Awake "awake",
    /// The level of the room that has their bed, or 0 with none.
    Bed "bed",
    /// The number of items that they have on.
    Gear "gear",
    /// The days since their life's first entry.
    Days "days",
    /// The hours of misery that have built up toward a breaking point.
    Strain "strain",
    Partner "partner", Friends "friends", Rivals "rivals", Children "children",
    /// How many of each are in their crew.
    CrewPartner "crew_partner", CrewFriends "crew_friends", CrewRivals "crew_rivals",
    /// How many of the laws in force they are for, and against.
    Favours "favours", Opposes "opposes",
    /// An incident is going on, or is on its way.
    Danger "danger";
    Trait(TraitId) "trait", Past(PastId) "past", Skill(SkillId) "skill",
    /// Hunger or thirst, from 0 to 100.
    Lack(ResourceId) "lack",
    WorksIn(KindId) "works_in", SleepsIn(KindId) "sleeps_in",
    /// How far a field is below the dwellers' band, or above it, at home or at work.
    TooLow(FieldId) "too_low", TooHigh(FieldId) "too_high",
    /// Their life has an entry of this moment.
    Lived(MomentId) "lived"
}

impl Serialize for Fact {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Fact {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let text = String::deserialize(source)?;
        Self::parse(&text).ok_or_else(|| {
            de::Error::custom(format!("unknown fact `{text}`; the known ones are {}", Self::KNOWN))
        })
    }
}

impl Fact {
    fn check(&self, tables: &Tables) -> Result<usize, Flaw> {
        match self {
            Self::Trait(id) => tables.known_traits().id(self, id),
            Self::Past(id) => tables.known_pasts().id(self, id),
            Self::Skill(id) => tables.known_skills().id(self, id),
            Self::Lack(id) => Known("need", &tables.rules.needs).id(self, id),
            Self::WorksIn(id) | Self::SleepsIn(id) => {
                Known("room kind", &tables.kinds).id(self, id)
            }
            Self::TooLow(id) | Self::TooHigh(id) => tables.known_fields().id(self, id),
            Self::Lived(id) => tables.known_moments().id(self, id),
            _ => Ok(0),
        }
    }
}

/// Conditions on facts about a dweller, all of which must hold.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Who(pub Map<Fact, Bounds>);

impl Who {
    pub(super) fn check(&self, key: &str, tables: &Tables) -> Result<(), Flaw> {
        for (fact, bounds) in &self.0 {
            inside(key, fact.check(tables))?;
            let can_hold = bounds.contain(bounds.least());
            inside(key, check_rule(fact, can_hold, "the least is above the most"))?;
        }
        Ok(())
    }
}
