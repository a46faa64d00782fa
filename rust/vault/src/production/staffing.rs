//! Planning the jobs of the whole vault at once.
//!
//! Each job is a vacancy, and dwellers are matched to vacancies for the greatest worth of output. Worth
//! alone could leave the taps dry, so while power, water or food falls short, more of its best vacancies
//! are made compulsory, and the match is made again. Who gets on with whom is left to the player.

use std::cmp::Reverse;

use index_vec::{IndexVec, index_vec};

use super::ProductionView;
use crate::amount::Amount;
use crate::id::{DwellerId, Map, RoomId};
use crate::index::{Amounts, ResourceIndex, RoomIndex, SkillIndex};
use crate::matching;
use crate::people::{Dweller, PeopleView, work_effort};
use crate::rooms::RoomState;
use crate::time::HOURS;

/// Outweighs any one vacancy's worth.
const COMPULSORY: i64 = 1 << 44;
const MAX_WORTH: i64 = 1 << 20;
/// In one round, no resource claims more than this part of the spare hands.
const SHARES: usize = 8;

#[derive(Clone, Copy)]
struct Vacancy {
    room: RoomIndex,
    floor: i32,
    /// As `RoomState::occupation` gives it.
    occupation: usize,
    /// For each point of effort.
    worth: i64,
    is_compulsory: bool,
}

#[derive(Clone)]
struct Candidate {
    dweller: DwellerId,
    /// By occupation.
    efforts: Vec<i64>,
    room: Option<RoomIndex>,
    floor: i32,
}

/// The index of each candidate who gets a vacancy, and the index of that vacancy.
type Matches = Vec<(usize, usize)>;

impl ProductionView<'_> {
    /// What a room's output counts for with a full crew. What the stores can't take, or can't supply,
    /// counts for little.
    pub fn worth(self, state: &RoomState) -> i64 {
        let (world, gives) = (self.world, &state.gives);
        let share = |is_useless| if is_useless { *world.rules().staffing.full_worth } else { 100 };
        // In a chain of rooms, hands are then sent to the link that makes what has run out.
        let is_starved = gives.uses.iter().any(|&(resource, rate)| {
            let is_link =
                !world.is_vital(resource) && world.resource_id(resource) != world.currency();
            is_link && self.stores[resource].stock < rate / HOURS
        });
        let of_product = |&(resource, rate): &(ResourceIndex, Amount)| {
            let account = &self.stores[resource];
            // A full purse is about to be spent, and then its crew would be missed.
            let is_currency = world.resource_id(resource) == world.currency();
            let is_full = !is_currency && account.stock + account.limit / HOURS >= account.limit;
            (rate * *world.catalogue.resources[resource.index()].worth)
                .percent(share(is_full || is_starved))
        };
        let is_useless = gives.signal.is_positive()
            && self.people.free_beds() <= self.people.visitors().len() as i64
            || gives.research.is_positive() && self.rooms.modifiers.is_research_finished
            || gives.hauling.is_positive() && !self.rooms.modifiers.needs_hauling;
        let own = self.rooms.kind(state).work.as_ref().map_or(0, |work| *work.worth);
        let own = Amount::of(own * i64::from(state.room.width))
            .percent(state.efficiency)
            .percent(share(is_useless));
        (gives.makes.iter().map(of_product).sum::<Amount>() + own)
            .percent(self.rooms.uptime(state))
            .whole()
    }

    /// The best job, or none, for every adult at home who is not pinned.
    pub(crate) fn plan_staffing(self) -> Vec<(DwellerId, Option<RoomId>)> {
        let (candidates, mut vacancies) = (candidates(self.people), vacancies(self));
        // What is compulsory is first settled as if nobody had a job. Otherwise each staffing would
        // change what the next one starts from, and the button could flip people back and forth.
        let unplaced: Vec<_> =
            candidates.iter().map(|one| Candidate { room: None, ..one.clone() }).collect();
        let afresh = loop {
            let matches = solve(&unplaced, &vacancies, 0);
            if !compel_more(self, &unplaced, &mut vacancies, &matches) {
                break matches;
            }
        };
        // People stay where they are as far as that leaves nothing more to make compulsory.
        let gentler = [*self.world.rules().staffing.inertia, 0].into_iter();
        let mut gentler = gentler.map(|inertia| solve(&candidates, &vacancies, inertia));
        let is_enough =
            |matches: &Matches| !compel_more(self, &candidates, &mut vacancies.clone(), matches);

        let mut jobs: Vec<_> = candidates.iter().map(|one| (one.dweller, None)).collect();
        for (candidate, vacancy) in gentler.find(is_enough).unwrap_or(afresh) {
            jobs[candidate].1 = Some(self.rooms.state(vacancies[vacancy].room).room.id);
        }
        jobs
    }
}

fn candidates(people: PeopleView) -> Vec<Candidate> {
    let skills = (0..people.world.catalogue.skills.len()).map(SkillIndex::new);
    let candidate = |dweller: &Dweller| {
        let efforts = skills
            .clone()
            .map(|skill| work_effort::<Amount>(people.world, dweller, skill, &[]).whole());
        Candidate {
            dweller: dweller.id,
            floor: dweller.destination().floor,
            // A class makes nothing today, so it takes only those for whom there is no work.
            efforts: efforts.chain([0]).collect(),
            room: dweller.workplace(people.rooms).map(|job| job.index),
        }
    };
    people.all().iter().filter(|one| !one.pinned && one.is_at_hand()).map(candidate).collect()
}

/// They are in the order of their rooms.
fn vacancies(production: ProductionView) -> Vec<Vacancy> {
    let (people, mut vacancies) = (production.people, Vec::new());
    // Nobody is sent into a room that would harm them, unless the vault lives on what it makes.
    let is_staffed = |state: &&RoomState| {
        let is_vital = || state.gives.makes.iter().any(|made| production.world.is_vital(made.0));
        state.jobs > 0 && (!state.hardship.harm.is_positive() || is_vital())
    };
    for state in production.rooms.all().iter().filter(is_staffed) {
        let crew = people.crew(state).members.iter().filter_map(|&id| people.get(id));
        let vacancy = Vacancy {
            room: state.index,
            floor: state.room.cell.floor,
            occupation: state.occupation(production.world),
            worth: (production.worth(state) / state.jobs as i64).clamp(1, MAX_WORTH),
            is_compulsory: false,
        };
        vacancies.extend(vec![vacancy; state.jobs - crew.filter(|one| one.pinned).count()]);
    }
    vacancies
}

/// `inertia` is the percentage by which somebody's present job counts for more than another.
fn solve(candidates: &[Candidate], vacancies: &[Vacancy], inertia: i64) -> Matches {
    let mut classes = Map::<_, Vec<usize>>::default();
    for (index, one) in vacancies.iter().enumerate() {
        classes.entry((one.occupation, one.worth, one.is_compulsory)).or_default().push(index);
    }
    let present_job = |one: &Candidate, class: &[usize]| {
        class.binary_search_by_key(&one.room, |&index| Some(vacancies[index].room)).ok()
    };
    let weight = |candidate: usize, class: usize| {
        let (one, class) = (&candidates[candidate], &classes[class]);
        let vacancy = &vacancies[class[0]];
        let effort = one.efforts[vacancy.occupation];
        let duty = COMPULSORY * i64::from(vacancy.is_compulsory && effort > 0);
        // A change of job costs a walk, so a gain smaller than the inertia isn't worth one.
        let stays = i64::from(present_job(one, class).is_some());
        duty + vacancy.worth * effort * (100 + stays * inertia) + 1 + stays
    };
    let capacities: Vec<_> = classes.values().map(Vec::len).collect();
    let chosen = matching::best(candidates.len(), &capacities, weight).into_iter().enumerate();

    let (mut matches, mut movers) = (Vec::new(), Vec::new());
    for (candidate, class) in chosen.filter_map(|(one, class)| Some((one, class?))) {
        match present_job(&candidates[candidate], &classes[class]) {
            Some(index) => matches.push((candidate, classes[class].remove(index))),
            None => movers.push((candidate, class)),
        }
    }
    // The highest of those who move takes the highest vacancy, so that nobody crosses the whole vault.
    movers.sort_by_key(|&(candidate, _)| candidates[candidate].floor);
    classes
        .values_mut()
        .for_each(|class| class.sort_by_key(|&index| Reverse(vacancies[index].floor)));
    matches
        .extend(movers.into_iter().filter_map(|(one, class)| Some((one, classes[class].pop()?))));
    matches
}

/// Makes more vacancies compulsory for the vital resource that would run out first, and tells whether
/// there were any. It adds no more than the best workers would need, so it never overshoots.
fn compel_more(
    production: ProductionView,
    candidates: &[Candidate],
    vacancies: &mut [Vacancy],
    matches: &Matches,
) -> bool {
    let able = candidates.iter().filter(|one| one.efforts.iter().any(|&effort| effort > 0)).count();
    let mut spare = able.saturating_sub(vacancies.iter().filter(|one| one.is_compulsory).count());
    let before = spare;
    let best_effort =
        candidates.iter().flat_map(|one| one.efforts.iter().copied()).max().unwrap_or(0);
    let mut is_taken = vec![false; vacancies.len()];
    matches.iter().for_each(|&(_, vacancy)| is_taken[vacancy] = true);
    for (resource, mut shortfall) in shortfalls(production, candidates, vacancies, matches) {
        let rate = |vacancy: &Vacancy| {
            let state = production.rooms.state(vacancy.room);
            state.makes(resource).unwrap_or_default() / state.jobs as i64
        };
        let open = vacancies.iter_mut().zip(&is_taken);
        let mut open: Vec<_> =
            open.filter(|(one, _)| !one.is_compulsory && rate(one).is_positive()).collect();
        open.sort_by_key(|(vacancy, is_taken)| Reverse((rate(vacancy), **is_taken)));
        // With hands short, each resource gets one in turn.
        let share = (spare / SHARES).max(1).min(spare);
        for (vacancy, &is_taken) in open.into_iter().take(share) {
            shortfall -= rate(vacancy).percent(if is_taken { 0 } else { best_effort });
            (vacancy.is_compulsory, spare) = (true, spare - 1);
            if !shortfall.is_positive() {
                break;
            }
        }
    }
    spare < before
}

/// What each vital resource would lack in a day under `matches`, the soonest to run out first.
/// A stock below the reserve has to be refilled too.
fn shortfalls(
    production: ProductionView,
    candidates: &[Candidate],
    vacancies: &[Vacancy],
    matches: &Matches,
) -> Vec<(ResourceIndex, Amount)> {
    let ProductionView { world, rooms, stores, people, .. } = production;
    let mut efforts: IndexVec<RoomIndex, Option<i64>> = index_vec![None; rooms.all().len()];
    let pinned = people.all().iter().zip(&people.crews.figures).filter(|one| one.0.pinned);
    let matched = matches.iter().map(|&(one, vacancy)| {
        (vacancies[vacancy].room, candidates[one].efforts[vacancies[vacancy].occupation])
    });
    for (room, effort) in pinned.filter_map(|one| one.1.job).chain(matched) {
        *efforts[room].get_or_insert(0) += effort;
    }
    let mut used = people.crews.rations.clone();
    used.iter_mut().zip(&production.supply.upkeep).for_each(|(used, &upkeep)| *used += upkeep);
    let mut made: Amounts = index_vec![Amount::ZERO; used.len()];
    for (state, effort) in rooms.all().iter().zip(efforts) {
        if effort.is_some() || state.unattended > 0 {
            state.gives.uses.iter().for_each(|&(resource, rate)| used[resource] += rate);
            for &(resource, rate) in &state.gives.makes {
                made[resource] += state.staffed(rate, effort.unwrap_or(0));
            }
        }
    }

    let (rules, mut short) = (&world.rules().staffing, Vec::new());
    for resource in used.indices().filter(|&resource| world.is_vital(resource)) {
        let account = &stores[resource];
        let reserve = (used[resource] * *rules.reserve_hours / HOURS).min(account.limit / 2);
        let refill = (reserve - account.stock).max(Amount::ZERO) * HOURS / *rules.refill_hours;
        let shortfall = used[resource] + refill - made[resource];
        if shortfall.is_positive() {
            short.push((account.stock.share_of(shortfall, HOURS), resource, shortfall));
        }
    }
    short.sort();
    short.into_iter().map(|(_, resource, shortfall)| (resource, shortfall)).collect()
}
