//! Reading the people.

use super::{Crew, Crews, Dweller, Leg, Lift, People, Position, Visitor};
use super::{body, effort, mood, routine};
use crate::amount::Amount;
use crate::data::{Ability, Activity, Item};
use crate::history::History;
use crate::id::{DwellerId, ItemId, RoomId, SkillId};
use crate::refusal::Refusal;
use crate::rooms::{RoomState, RoomsView};
use crate::stores::Stores;
use crate::sum::{Sum, Tally, Why};
use crate::world::World;

/// The people together with all that their rules read, read-only.
#[derive(Clone, Copy)]
pub struct PeopleView<'a> {
    pub(crate) world: &'a World,
    pub(crate) rooms: RoomsView<'a>,
    pub(crate) stores: &'a Stores,
    pub(crate) history: &'a History,
    pub(crate) people: &'a People,
    pub(crate) crews: &'a Crews,
}

impl<'a> PeopleView<'a> {
    /// In order of id.
    pub fn all(self) -> &'a [Dweller] {
        self.people.all()
    }

    pub fn get(self, id: DwellerId) -> Option<&'a Dweller> {
        self.people.get(id)
    }

    /// The first has waited longest.
    pub fn visitors(self) -> &'a [Visitor] {
        &self.people.door.visitors
    }

    /// Who works in a room, and who uses it.
    pub fn crew(self, state: &RoomState) -> &'a Crew {
        &self.crews.rooms[state.index]
    }

    /// A workplace that nobody needs is switched off, and uses nothing.
    pub fn is_wanted(self, state: &RoomState) -> bool {
        self.crews.is_wanted(state)
    }

    /// The crews of the guard posts, of both shifts.
    pub fn guards(self) -> impl Iterator<Item = DwellerId> + use<'a> {
        let posts = self.rooms.all().iter().filter(|state| state.gives.guard > 0);
        posts.flat_map(move |state| self.crew(state).members.iter().copied())
    }

    /// Ids are dealt in order, and the founders have the first.
    pub fn is_founder(self, dweller: &Dweller) -> bool {
        dweller.is_founder(self.world)
    }

    /// A child on the way has a bed kept for it. Below zero, some sleep on the floor.
    pub fn free_beds(self) -> i64 {
        self.people.free_beds(self.rooms)
    }

    /// What a dweller's health gains in a day, or below zero loses.
    pub fn explain_health(self, dweller: &Dweller) -> Sum {
        body::health_trend(self.rooms, dweller, self.is_treated(dweller))
    }

    pub fn is_treated(self, dweller: &Dweller) -> bool {
        body::is_treated(dweller, self.rooms, self.stores)
    }

    /// Those in sickbeds or on the way to one. With house calls, all who are ill.
    pub(crate) fn patients(self) -> i64 {
        if self.rooms.modifiers.can(Ability::HomeCare) {
            return self.all().iter().filter(|one| one.is_ill()).count() as i64;
        }
        let wards = self.rooms.hosting(Activity::Heal);
        wards.iter().map(|&ward| self.crews.rooms[ward].guests as i64).sum()
    }

    pub fn level(self, dweller: &Dweller) -> i64 {
        effort::level(self.world, dweller)
    }

    /// As a percentage of an ordinary worker's.
    pub fn explain_effort(self, dweller: &Dweller, skill: &SkillId) -> Sum {
        let skill = self.world.skill_index(skill);
        skill.map(|skill| effort::effort(self.world, dweller, skill, &[])).unwrap_or_default()
    }

    /// The same in one room, beside its present crew.
    pub fn explain_effort_at(self, dweller: &Dweller, state: &RoomState) -> Sum {
        let crew = &self.crew(state).members;
        state
            .skill
            .map(|skill| effort::work_effort(self.world, dweller, skill, crew))
            .unwrap_or_default()
    }

    pub fn effort_at(self, dweller: &Dweller, state: &RoomState) -> i64 {
        effort::effort_at(self.world, dweller, state, &self.crew(state).members)
    }

    /// How fully a room is manned, as a percentage.
    pub fn explain_crew(self, state: &RoomState) -> Sum {
        let mut sum = Sum::default();
        sum.add(Why::Unattended, state.unattended);
        for dweller in self.crew(state).members.iter().filter_map(|&id| self.get(id)) {
            let share = Amount::of(self.effort_at(dweller, state)) / state.jobs as i64;
            sum.add_for(Why::Named, &dweller.name, share);
        }
        sum
    }

    /// What a dweller adds in a day to `rate`, which is a room's output with a full crew.
    pub fn contribution(self, dweller: &Dweller, state: &RoomState, rate: Amount) -> Amount {
        state.staffed(rate, self.effort_at(dweller, state)) - state.staffed(rate, 0)
    }

    /// The points that a day at this job adds to the skill that it uses or teaches.
    pub fn explain_learning(self, dweller: &Dweller, state: &RoomState) -> Sum {
        effort::learning(self.world, dweller, state)
    }

    /// Where a dweller's mood is heading.
    pub fn explain_mood(self, dweller: &Dweller) -> Sum {
        let mut sum: Sum = mood::settled(dweller, self.rooms, self.crews);
        let home = dweller.home.and_then(|home| self.rooms.get(home));
        mood::add_passing(&mut sum, dweller, home, self.world);
        mood::add_shared(&mut sum, self.rooms, self.history, self.all().len());
        sum.keep_within(0, 100);
        sum
    }

    pub fn average_mood(self) -> Amount {
        self.all().iter().map(|dweller| dweller.mood).sum::<Amount>() / self.all().len() as i64
    }

    /// Where the average is heading.
    pub fn explain_average_mood(self) -> Sum {
        let (catalogue, mut sum) = (&self.world.catalogue, Sum::default());
        let traits = catalogue.traits.values().chain(catalogue.pasts.values());
        let traits: Vec<_> = traits.map(|entry| &entry.name).collect();
        for term in self.all().iter().flat_map(|dweller| self.explain_mood(dweller).terms) {
            // Each of these is a few people's, and a list of them all would bury the rest.
            let (why, name) = match (term.why, term.name.as_ref()) {
                (Why::Named, Some(name)) if traits.contains(&name) => (Why::Traits, None),
                (why @ (Why::Feeling | Why::ForLaw | Why::AgainstLaw), _) => (why, None),
                other => other,
            };
            sum.note(why, name, term.value / self.all().len() as i64);
        }
        sum
    }

    /// What sleeping, eating or resting in a room adds to a guest's mood.
    pub fn explain_comfort(self, state: &RoomState) -> Sum {
        mood::comfort(self.world, state)
    }

    /// The hour at which a dweller's shift begins.
    pub fn shift_starts(self, dweller: &Dweller) -> i64 {
        routine::shift_hour(self.world, dweller.workplace(self.rooms), dweller.night_shift)
    }

    /// Where a dweller or a visitor is, or will be in so many ticks if they keep to their way.
    pub fn position(self, dweller: &Dweller, ticks_ahead: i64) -> Position {
        Lift::of(self.rooms).position(&dweller.trip, self.world.tick + ticks_ahead)
    }

    /// The stretch of floor that they are walking now.
    pub fn leg(self, dweller: &Dweller) -> Leg {
        Lift::of(self.rooms).leg(&dweller.trip, self.world.tick)
    }

    /// How much good an item does on this dweller, in hundredths of a point of effort.
    pub fn fit(self, dweller: &Dweller, item: &Item) -> i64 {
        super::gear::fit(dweller, item, self.rooms)
    }

    /// How many dwellers have this item on.
    pub fn worn(self, id: &ItemId) -> usize {
        self.all().iter().filter(|one| one.gear.contains(id)).count()
    }

    pub(crate) fn check_assign(self, id: DwellerId, room: Option<RoomId>) -> Result<(), Refusal> {
        self.people.check_assign(id, room, self.rooms, |state| self.crew(state).members.len())
    }

    pub(crate) fn check_hire(self, id: DwellerId) -> Result<(), Refusal> {
        self.people.find_visitor(id)?;
        if self.free_beds() > 0 { Ok(()) } else { Err(Refusal::NoBed) }
    }
}
