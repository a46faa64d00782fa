//! From a cue to the moment that it brings, and to all that comes of that.

use gworld_basics::dice::Dice;

use super::LivesView;
use crate::amount::Amount;
use crate::data::{Circle, Company, Consequences, Measure, Moment};
use crate::event::Event;
use crate::id::DwellerId;
use crate::outbox::{Cue, Trigger};
use crate::outcome::Outcome;
use crate::people::{Dweller, Memory};

/// `anybody` is looked for among this many, so that the search costs the same in any vault.
const PEOPLE_ASKED: usize = 16;
/// A moment is this many times less likely if they have lived it, or a recent newcomer's life began with it.
const STALENESS: i64 = 50;

/// A moment that fits, by its index in the catalogue, with the other person in it.
type Choice = (usize, Option<DwellerId>);

impl LivesView<'_> {
    /// `measure` gives the values that the moments' conditions ask about.
    pub(crate) fn play(self, cue: Cue, measure: impl Fn(&Measure) -> i64) -> Vec<Outcome> {
        let one = self.people.get(cue.dweller);
        let played = one.and_then(|one| Some(self.outcomes(one, self.choose(one, cue, measure)?)));
        played.unwrap_or_default()
    }

    fn choose(self, one: &Dweller, cue: Cue, measure: impl Fn(&Measure) -> i64) -> Option<Choice> {
        let (world, moments) = (self.people.world, &self.people.world.catalogue.moments);
        let pair = u64::from(cue.dweller.0) << 32 | u64::from(cue.other.unwrap_or_default().0);
        let mut dice = world.side_dice("cue", pair);
        let mut fit = |index: usize| {
            let moment = &moments[index];
            if !self.people.holds(one, &moment.who) || !moment.when.holds(&measure) {
                return None;
            }
            let fits = |id: &DwellerId| self.can_share(moment, one, *id);
            match (cue.other, moment.with) {
                (Some(other), _) => fits(&other).then_some((index, Some(other))),
                (None, Some(company)) => {
                    let mut found = self.company(one, company, &mut dice);
                    dice.shuffle(&mut found);
                    Some((index, Some(found.into_iter().find(fits)?)))
                }
                (None, None) => Some((index, None)),
            }
        };
        let occasion = match cue.trigger {
            Trigger::Moment(index) => return fit(index),
            Trigger::Occasion(occasion) => occasion,
        };
        let weighed = |choice: Choice| {
            let (id, moment) = (&moments.keys()[choice.0], &moments[choice.0]);
            let latest = self.people.all().iter().rev().take(PEOPLE_ASKED);
            let mut lived = one.life.iter().chain(latest.filter_map(|one| one.life.first()));
            let is_new = lived.all(|memory| memory.moment != *id);
            (choice, *moment.weight * if is_new { STALENESS } else { 1 })
        };
        let own = (0..moments.len()).filter(|&index| moments[index].on == occasion);
        let choices: Vec<_> = own.filter_map(fit).map(weighed).collect();
        dice.weigh(choices.into_iter())
    }

    fn company(self, one: &Dweller, company: Company, dice: &mut Dice) -> Vec<DwellerId> {
        let everyone = self.people.all();
        let mut found = match company {
            Company::Partner => one.partner.into_iter().collect(),
            Company::Friend => one.friends.to_vec(),
            Company::Rival => one.rivals.to_vec(),
            Company::Child => one.children.clone(),
            Company::Workmate => self.people.workmates(one).to_vec(),
            Company::Anybody => {
                let asked = everyone.iter().cycle().skip(dice.below(everyone.len()));
                asked.take(PEOPLE_ASKED.min(everyone.len())).map(|one| one.id).collect()
            }
        };
        found.retain(|&id| id != one.id && self.people.get(id).is_some_and(|one| !one.is_away()));
        found
    }

    /// Nothing can be asked of somebody who is no longer here.
    fn can_share(self, moment: &Moment, one: &Dweller, other: DwellerId) -> bool {
        let Some(other) = self.people.get(other) else {
            return moment.other.0.is_empty() && moment.tie.is_none();
        };
        self.people.holds(other, &moment.other)
            && moment.tie.is_none_or(|tie| one.can_become(tie, other, self.people.world))
    }

    fn outcomes(self, one: &Dweller, (index, other): Choice) -> Vec<Outcome> {
        let (world, dweller) = (self.people.world, one.id);
        let (id, moment) =
            (&world.catalogue.moments.keys()[index], &world.catalogue.moments[index]);
        let memory = Memory { tick: world.deadline_in(0), moment: id.clone(), other };
        let news = moment.news.then(|| self.recount(one, &memory)).flatten();
        let mut list = vec![Outcome::Memory { dweller, memory }];
        list.extend(news.map(|text| {
            Outcome::News(Event::Lived { dweller, moment: id.clone(), occasion: moment.on, text })
        }));
        if *moment.health != 0 {
            list.push(Outcome::Health { dweller, change: Amount::of(*moment.health) });
        }
        let machine = one.workplace(self.people.rooms).filter(|_| moment.services);
        list.extend(machine.map(|job| Outcome::Overhaul { cell: job.room.cell }));
        if moment.outcome != Consequences::default() {
            let scale = world.scale_for(self.people.all().len());
            list.extend(Outcome::list(&moment.outcome, scale, None));
        }
        for (&circle, next) in &moment.then {
            let trigger = world.catalogue.moments.get_index_of(next).map(Trigger::Moment);
            let cue = |id| {
                Some(Outcome::Cue(Cue { dweller: id, trigger: trigger?, other: Some(dweller) }))
            };
            list.extend(self.circle(one, circle, other).into_iter().filter_map(cue));
        }
        list.extend(moment.leaves.then_some(Outcome::Leave { dweller }));
        list
    }

    fn circle(self, one: &Dweller, circle: Circle, other: Option<DwellerId>) -> Vec<DwellerId> {
        let mut found = match circle {
            Circle::Other => other.into_iter().collect(),
            Circle::Crew => self.people.workmates(one).to_vec(),
            Circle::Friends => one.friends.iter().copied().chain(one.partner).collect(),
            Circle::Everyone => self.people.all().iter().map(|one| one.id).collect(),
        };
        found.sort();
        found.dedup();
        found.retain(|&id| id != one.id);
        found
    }
}
