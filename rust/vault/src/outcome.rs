//! The one way in which a decision, an objective, an incident or an expedition changes the vault.
//!
//! Such a part returns outcomes instead of reaching into the others. The vault hands each outcome to the
//! part that it concerns, in `vault/outcomes.rs`.

use gworld_basics::whole::Int;

use crate::amount::Amount;
use crate::cell::Cell;
use crate::data::{Consequences, Goods, Number, Threat};
use crate::event::Event;
use crate::id::{
    DiscoveryId, DwellerId, EventId, FactionId, ItemId, LocationId, ResourceId, SkillId, TraitId,
};
use crate::outbox::Cue;
use crate::people::{Dweller, Memory, OpenWish, Spot};
use crate::stores::Bill;

/// A `cause` is the number of the journal's entry that led to it.
#[derive(Debug, Clone)]
pub(crate) enum Outcome {
    /// A stock gains this much, or below zero loses it.
    Stock {
        resource: ResourceId,
        change: Amount,
    },
    /// Goods that are kept even if the stores are full.
    Gift {
        goods: Goods,
    },
    /// Spare items come into the workshop's store.
    Items {
        item: ItemId,
        count: i64,
    },

    /// The room at `cell` is out of use until that tick.
    Shutdown {
        cell: Cell,
        until: i64,
    },
    /// The machine at `cell` is as good as new.
    Overhaul {
        cell: Cell,
    },
    /// The room at `cell` loses a cell.
    Ruin {
        cell: Cell,
    },
    /// The dug cells of so many top floors are insulated.
    Insulation {
        floors: i64,
    },
    /// The vault gains floors of rock.
    Deepen {
        floors: i64,
    },

    /// Everyone's mood changes at once.
    Mood {
        change: Amount,
    },
    /// A dweller's health changes, and never kills them.
    Health {
        dweller: DwellerId,
        change: Amount,
    },
    /// A dweller takes harm that can kill.
    Wound {
        dweller: DwellerId,
        harm: Amount,
    },
    Illness {
        dweller: DwellerId,
        hours: Amount,
    },
    Skill {
        dweller: DwellerId,
        skill: SkillId,
        change: i64,
    },
    Trait {
        dweller: DwellerId,
        gained: TraitId,
    },
    /// A dweller lives through a moment.
    Memory {
        dweller: DwellerId,
        memory: Memory,
    },
    /// A dweller makes a wish, or no longer has one.
    Wish {
        dweller: DwellerId,
        wish: Option<OpenWish>,
    },
    Cue(Cue),
    /// The screens are told of something.
    News(Event),
    /// A stranger moves in, walking from that spot.
    Join {
        person: Box<Dweller>,
        from: Spot,
    },
    /// A dweller leaves for good, unless they are the last.
    Leave {
        dweller: DwellerId,
    },
    /// A dweller dies on an expedition, and their gear is lost with them.
    DeathInRuins {
        dweller: DwellerId,
        location: LocationId,
        cause: Number,
    },
    /// A dweller thinks again about what to do.
    Interrupt {
        dweller: DwellerId,
    },
    /// Everyone in the room at `cell`, or in no room, thinks again about what to do.
    Alarm {
        cell: Cell,
    },

    Standing {
        faction: FactionId,
        change: i64,
        cause: Option<Number>,
    },
    Strength {
        faction: FactionId,
        change: Amount,
        cause: Option<Number>,
    },
    Research {
        points: Amount,
    },
    Discovery {
        discovery: DiscoveryId,
        cause: Number,
    },
    /// Loads of the great project are put in place.
    Loads {
        count: i64,
        cause: Option<Number>,
    },
    /// An incident is to come.
    Threat {
        threat: Threat,
        cause: Option<Number>,
    },
    /// A decision about this dweller is to come, unless it has been asked or is already waiting.
    Story {
        event: EventId,
        lead: DwellerId,
        cause: Number,
    },
}

impl Outcome {
    /// Gains of whole units, or below zero losses.
    pub fn stocks(changes: Bill) -> impl Iterator<Item = Self> {
        changes
            .into_iter()
            .map(|(resource, units)| Self::Stock { resource, change: Amount::of(units) })
    }

    /// What a designer's entry comes to, with its stocks at `scale` percent. The fates of its cast and its
    /// lasting effect are left to the story, which alone knows the people.
    pub fn list(entry: &Consequences, scale: i64, cause: Option<Number>) -> Vec<Self> {
        let Consequences {
            stocks: _,
            standing,
            strength,
            mood,
            research,
            items,
            loads,
            incident,
            cast: _,
            lasting: _,
        } = entry;
        let mut list: Vec<_> = Self::stocks(entry.gains(scale)).collect();
        let shift = |(id, change): (&FactionId, &Int<-200, 200>)| Self::Standing {
            faction: id.clone(),
            change: **change,
            cause,
        };
        list.extend(standing.iter().map(shift));
        list.extend(strength.iter().map(|(id, change)| Self::Strength {
            faction: id.clone(),
            change: Amount::of(**change),
            cause,
        }));
        list.extend((**mood != 0).then(|| Self::Mood { change: Amount::of(**mood) }));
        list.extend(
            items.iter().map(|(id, count)| Self::Items { item: id.clone(), count: **count }),
        );
        list.extend(incident.clone().map(|threat| Self::Threat { threat, cause }));
        list.push(Self::Research { points: Amount::of(**research) });
        list.push(Self::Loads { count: **loads, cause });
        list
    }
}
