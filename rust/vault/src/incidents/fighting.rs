//! Who runs to an affected room, what they do to the incident, and what it does to them.

use gworld_basics::dice::Dice;

use super::{AffectedRoom, Incident, Incidents};
use crate::amount::Amount;
use crate::cell::Cell;
use crate::data::Activity;
use crate::id::DwellerId;
use crate::outcome::Outcome;
use crate::people::{Dweller, Lift, PeopleView, Spot, effort};
use crate::production::ProductionView;
use crate::refusal::Refusal;
use crate::rooms::RoomsView;
use crate::stores::bill;
use crate::sum::{Tally, Why};
use crate::world::World;

/// Somebody this many ticks away is worth half of one who is there.
const HALF_WORTH_TICKS: i64 = 150;
/// A blow is never weaker than this percentage of its kind's.
const WEAKEST_BLOW: i64 = 50;

impl AffectedRoom {
    /// The fighters who have got there.
    pub(super) fn engaged<'a>(&self, people: PeopleView<'a>) -> impl Iterator<Item = &'a Dweller> {
        let room = people.rooms.grid().room_at(self.cell).map(|room| room.id);
        let fighters = self.fighters.iter().filter_map(move |&id| people.get(id));
        fighters
            .filter(move |one| one.is_doing(Activity::Fight, people.world.tick) && one.room == room)
    }
}

impl Incident {
    /// A blow, less what the dweller's armour and toughness stop.
    fn wound(&self, victim: &Dweller, blow: Amount, world: &World) -> Outcome {
        let blow = blow.percent(*world.dials().harm);
        let armour: i64 = victim.items(&world.catalogue).map(|item| *item.armour).sum();
        let (dweller, harm) =
            (victim.id, blow.percent((100 - armour).max(0)) * 100 / *victim.toughness);
        match self.at_risk.contains(&dweller) {
            true => Outcome::Wound { dweller, harm },
            false => Outcome::Health { dweller, change: -harm },
        }
    }

    /// What it does to those who work or sleep in a room where it has run its course.
    pub(super) fn take_toll(&self, cell: Cell, people: PeopleView) -> Vec<Outcome> {
        let toll = Amount::of(*self.entry(people.world).toll);
        let room = people.rooms.grid().room_at(cell).map(|room| room.id);
        let is_hit = |one: &&Dweller| {
            room.is_some() && !one.is_away() && [one.job, one.home].contains(&room)
        };
        let victims = people.all().iter().filter(is_hit).filter(|_| toll.is_positive());
        victims.map(|one| self.wound(one, toll, people.world)).collect()
    }

    /// One second's blows and infections in one room. `vigour` is the incident's strength here, as a percentage of
    /// what it began with.
    pub(super) fn harm_people(
        &self,
        index: usize,
        vigour: i64,
        people: PeopleView,
        dice: &mut Dice,
    ) -> Vec<Outcome> {
        let (world, mut outcomes) = (people.world, Vec::new());
        let (kind, affected) = (self.entry(world), &self.affected[index]);
        let steps = *world.rules().time.seconds_per_hour;
        if dice.chance(Amount::of(*kind.blows * 100) / steps)
            && let Some(victim) =
                dice.pick(affected.engaged(people).collect::<Vec<_>>().into_iter())
        {
            let blow = Amount::of(*kind.blow).percent(vigour.clamp(WEAKEST_BLOW, 100));
            outcomes.push(self.wound(victim, blow, world));
        }
        if *kind.infects > 0 {
            let room = people.rooms.grid().room_at(affected.cell).map(|room| room.id);
            let is_exposed =
                |one: &&Dweller| one.room == room && one.has_arrived(world.tick) && !one.is_ill();
            for one in people.all().iter().filter(is_exposed) {
                let chance = Amount::of(*kind.infects)
                    .percent(one.frailty(&world.catalogue))
                    .percent(vigour);
                if dice.chance(chance / steps) {
                    outcomes.push(Outcome::Illness {
                        dweller: one.id,
                        hours: Dweller::draw_illness(world, dice),
                    });
                }
            }
        }
        outcomes
    }

    /// The strength that a dweller takes off it in an hour.
    pub(super) fn might<T: Tally>(&self, dweller: &Dweller, rooms: RoomsView) -> T {
        let (world, kind, mut sum) = (rooms.world, self.entry(rooms.world), T::default());
        let Some(skill) = world.skill_index(&kind.skill) else { return sum };
        let pace = Amount::of(*world.catalogue.incidents.fighting.pace);
        let bare = pace.percent(effort::<Amount>(world, dweller, skill, &[]).whole());
        sum.add_for(Why::Skill, &world.catalogue.skills[skill.index()].name, bare);
        for item in dweller.items(&world.catalogue) {
            let might = item.might.get(&self.kind).map_or(0, |might| **might);
            sum.add_for(Why::Named, &item.name, bare.percent(might));
        }
        if let Some(job) = dweller.workplace(rooms).filter(|_| kind.is_raid()) {
            sum.add_for(
                Why::Named,
                &rooms.kind(job).name,
                bare.percent(job.gives.guard).percent(job.efficiency),
            );
        }
        sum
    }

    pub(super) fn worth_as_fighter(
        &self,
        dweller: &Dweller,
        cell: Cell,
        people: PeopleView,
    ) -> Amount {
        let (rooms, grid) = (people.rooms, people.rooms.grid());
        let to = grid.room_at(cell).map_or(Spot::landing(grid.layout(), -1, 0), Spot::middle_of);
        let ticks = Lift::of(rooms).longest(people.position(dweller, 0).spot(), to);
        self.might::<Amount>(dweller, rooms).percent(dweller.health.whole())
            / (HALF_WORTH_TICKS + ticks)
    }

    /// The best of those who are called, free and fit.
    fn best_fighter(
        &self,
        cell: Cell,
        people: PeopleView,
        is_called: impl Fn(&Dweller) -> bool,
    ) -> Option<DwellerId> {
        let fit = *people.world.catalogue.incidents.fighting.fit;
        let worth = |one: &&Dweller| self.worth_as_fighter(one, cell, people);
        let free =
            people.all().iter().filter(|one| is_called(one) && self.fight_of(one.id).is_none());
        free.filter(|one| one.is_able(fit)).max_by_key(worth).map(|one| one.id)
    }

    /// Sends the hurt back to their jobs, and others in their place. Only guards man the door unasked.
    pub(super) fn call_fighters(&mut self, people: PeopleView) -> Vec<Outcome> {
        let (kind, rules) = (self.entry(people.world), &people.world.catalogue.incidents.fighting);
        let guards: Vec<_> = people.guards().filter(|_| kind.is_raid()).collect();
        let mut outcomes = Vec::new();
        for index in 0..self.affected.len() {
            let affected = self.affected[index].clone();
            for &id in &affected.fighters {
                if !people.get(id).is_some_and(|one| one.is_able(*rules.retreat)) {
                    outcomes.push(self.assign(id, None));
                }
            }
            let wanted = if affected.is_at_door() { 0 } else { *kind.fighters as usize };
            while !affected.sealed
                && let count = self.affected[index].fighters.len()
                && count < *rules.most_fighters as usize
                && let Some(id) = self.best_fighter(affected.cell, people, |one| {
                    count < wanted || guards.contains(&one.id)
                })
            {
                outcomes.push(self.assign(id, Some(index)));
            }
        }
        outcomes
    }

    /// Sends a dweller to the affected room with that index. With none, they stand down.
    fn assign(&mut self, dweller: DwellerId, room: Option<usize>) -> Outcome {
        for (index, affected) in self.affected.iter_mut().enumerate() {
            affected.fighters.retain(|&fighter| fighter != dweller);
            affected.fighters.extend((Some(index) == room).then_some(dweller));
        }
        Outcome::Interrupt { dweller }
    }
}

impl Incidents {
    /// What machines take off the incident in one room in an hour, and what a second of that uses up.
    /// They never use what the vault needs.
    pub fn suppression(&self, production: ProductionView) -> (Amount, Vec<Outcome>) {
        let steps = *production.world.rules().time.seconds_per_hour;
        let (mut strength, mut costs) = (Amount::ZERO, Vec::new());
        let machines = production.rooms.modifiers.suppressions.iter();
        for (_, machine) in
            machines.filter(|one| self.current().is_some_and(|now| now.kind == one.0))
        {
            let hourly = bill(&machine.uses, 100);
            if production.stores.afford(&hourly).is_ok() && production.needed_now(&hourly).is_none()
            {
                let cost = |(resource, units)| Outcome::Stock {
                    resource,
                    change: -(Amount::of(units) / steps),
                };
                costs.extend(hourly.into_iter().map(cost));
                strength += Amount::of(*machine.strength);
            }
        }
        (strength, costs)
    }

    /// The index of the affected room at `cell`, and who would be sent there.
    pub fn check_send(
        &self,
        cell: Cell,
        id: Option<DwellerId>,
        people: PeopleView,
    ) -> Result<(usize, DwellerId), Refusal> {
        let (incident, rules) = (
            self.current().ok_or(Refusal::NoIncident)?,
            &people.world.catalogue.incidents.fighting,
        );
        let index = incident.find_affected(cell, people.rooms.grid())?;
        let affected = &incident.affected[index];
        if affected.sealed {
            return Err(Refusal::Sealed);
        }
        if affected.fighters.len() as i64 >= *rules.most_fighters {
            return Err(Refusal::RoomFull);
        }
        let id = id
            .or_else(|| incident.best_fighter(affected.cell, people, |_| true))
            .ok_or(Refusal::Unfit)?;
        people
            .people
            .find_adult(id)?
            .is_able(*rules.retreat)
            .then_some((index, id))
            .ok_or(Refusal::Unfit)
    }

    pub fn send(
        &mut self,
        cell: Cell,
        id: Option<DwellerId>,
        people: PeopleView,
    ) -> Result<Vec<Outcome>, Refusal> {
        let (index, id) = self.check_send(cell, id, people)?;
        let incident = self.current.as_mut().ok_or(Refusal::NoIncident)?;
        incident.at_risk.insert(id);
        Ok(vec![incident.assign(id, Some(index))])
    }

    /// Takes somebody who is no longer in the vault out of the fight.
    pub fn forget_dweller(&mut self, id: DwellerId) {
        self.current.iter_mut().for_each(|incident| drop(incident.assign(id, None)));
    }
}
