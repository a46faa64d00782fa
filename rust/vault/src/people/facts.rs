//! The value of each fact that data can ask about a dweller.

use super::exposure::excesses;
use super::{Dweller, PeopleView};
use crate::data::{Activity, Fact, Sex, Tie, Who};
use crate::id::{DwellerId, KindId};
use crate::rooms::RoomState;

impl<'a> PeopleView<'a> {
    pub fn holds(self, one: &Dweller, who: &Who) -> bool {
        who.0.iter().all(|(fact, bounds)| bounds.contain(self.fact(one, fact)))
    }

    /// Everyone who has the same job, this dweller too.
    pub fn workmates(self, one: &Dweller) -> &'a [DwellerId] {
        one.workplace(self.rooms).map_or(&[], |job| &self.crew(job).members)
    }

    pub fn fact(self, one: &Dweller, fact: &Fact) -> i64 {
        let (world, laws) = (self.world, self.rooms.modifiers.laws);
        let home = || one.home.and_then(|home| self.rooms.get(home));
        let in_crew = |tie| {
            self.workmates(one).iter().filter(|&&id| one.tie_to(id) == Some(tie)).count() as i64
        };
        let is_kind =
            |room: Option<&RoomState>, id: &KindId| room.is_some_and(|room| room.room.kind == *id);
        match fact {
            Fact::Mood => one.mood.whole(),
            Fact::Health => one.health.whole(),
            Fact::Level => self.level(one),
            Fact::Female => (one.sex == Sex::Female).into(),
            Fact::Child => one.is_child().into(),
            Fact::Ill => one.is_ill().into(),
            Fact::Expecting => (*one.pregnancy > 0).into(),
            Fact::Founder => self.is_founder(one).into(),
            Fact::Employed => one.job.is_some().into(),
            Fact::NightShift => one.night_shift.into(),
            Fact::Awake => one.is_up().into(),
            Fact::Bed => home().map_or(0, |home| home.room.level.into()),
            Fact::Gear => one.gear.len() as i64,
            Fact::Days => {
                (world.tick - one.life.first().map_or(0, |first| *first.tick))
                    / world.rules().time.day()
            }
            Fact::Strain => one.strain().whole(),
            Fact::Partner => one.partner.is_some().into(),
            Fact::Friends => one.friends.len() as i64,
            Fact::Rivals => one.rivals.len() as i64,
            Fact::Children => one.children.len() as i64,
            Fact::CrewPartner => in_crew(Tie::Partner),
            Fact::CrewFriends => in_crew(Tie::Friend),
            Fact::CrewRivals => in_crew(Tie::Rival),
            Fact::Favours => one.sides.favours.common(laws).count(),
            Fact::Opposes => one.sides.opposes.common(laws).count(),
            Fact::Danger => self.rooms.modifiers.has_incident.into(),
            Fact::Trait(id) => one.traits.contains(id).into(),
            Fact::Past(id) => (one.past.as_ref() == Some(id)).into(),
            Fact::Skill(id) => one.skill(id),
            Fact::Lack(id) => one.lacks.get(id).map_or(0, |lack| lack.whole()),
            Fact::WorksIn(id) => is_kind(one.workplace(self.rooms), id).into(),
            Fact::SleepsIn(id) => is_kind(home(), id).into(),
            Fact::TooLow(id) => -excesses(one, id, self.rooms).fold(0, i64::min),
            Fact::TooHigh(id) => excesses(one, id, self.rooms).fold(0, i64::max),
            Fact::Lived(id) => one.life.iter().any(|memory| memory.moment == *id).into(),
            Fact::Doing(activity) => one.is_doing(*activity, world.tick).into(),
        }
    }
}

impl Dweller {
    /// Tells whether they are in the vault, and not asleep, in a sickbed or in a fight.
    pub fn is_up(&self) -> bool {
        use Activity::*;
        !self.is_away && !matches!(self.activity, Sleep | Heal | Fight)
    }
}
