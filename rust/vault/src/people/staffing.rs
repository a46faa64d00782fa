//! Staffing the whole vault at once.
//!
//! Each place at work is a post, and dwellers are matched to posts for the greatest
//! worth of output. Worth alone could leave the taps dry, so while power, water or food falls short,
//! more of its best posts are made compulsory, and the match is made again.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::matching;
use crate::clock::HOURS;
use crate::{Activity, Amount, Event, RoomState, Vault};

/// Outweighs any one post's worth.
const COMPULSORY: i64 = 1 << 44;
const MAX_WORTH: i64 = 1 << 20;
/// In one round, no resource claims more than this part of the spare hands.
const SHARES: usize = 8;

#[derive(Clone, Copy)]
struct Post {
    station: usize,
    floor: i32,
    trade: usize,
    /// For each point of effort.
    worth: i64,
    is_compulsory: bool,
}

#[derive(Clone)]
struct Candidate {
    dweller: usize,
    /// By trade.
    efforts: Vec<i64>,
    station: Option<usize>,
    floor: i32,
}

/// Each candidate who gets a post, and that post.
fn solve(candidates: &[Candidate], posts: &[Post], inertia: i64) -> Vec<(usize, usize)> {
    let mut classes = IndexMap::<_, Vec<usize>>::new();
    for (at, post) in posts.iter().enumerate() {
        classes.entry((post.trade, post.worth, post.is_compulsory)).or_default().push(at);
    }
    // Posts are in the order of their stations.
    let own_post = |one: &Candidate, class: &[usize]| {
        class.binary_search_by_key(&one.station, |&at| Some(posts[at].station)).ok()
    };
    let weight = |candidate: usize, class: usize| {
        let (one, class) = (&candidates[candidate], &classes[class]);
        let post = &posts[class[0]];
        let effort = one.efforts[post.trade];
        let duty = COMPULSORY * i64::from(post.is_compulsory && effort > 0);
        // A change of job costs a walk, so a gain smaller than the inertia isn't worth one.
        let stays = i64::from(own_post(one, class).is_some());
        duty + post.worth * effort * (100 + stays * inertia) + 1 + stays
    };
    let capacities: Vec<_> = classes.values().map(Vec::len).collect();
    let chosen = matching::best(candidates.len(), &capacities, weight);

    let (mut matches, mut movers) = (Vec::new(), Vec::new());
    for (candidate, class) in
        chosen.into_iter().enumerate().filter_map(|(one, class)| Some((one, class?)))
    {
        match own_post(&candidates[candidate], &classes[class]) {
            Some(at) => matches.push((candidate, classes[class].remove(at))),
            None => movers.push((candidate, class)),
        }
    }
    // The highest of those who move takes the highest post, so that nobody crosses the whole vault.
    movers.sort_by_key(|&(candidate, _)| candidates[candidate].floor);
    classes.values_mut().for_each(|class| class.sort_by_key(|&at| Reverse(posts[at].floor)));
    matches.extend(
        movers
            .into_iter()
            .filter_map(|(candidate, class)| Some((candidate, classes[class].pop()?))),
    );
    matches
}

impl Vault {
    /// Power, and whatever dwellers need to live.
    pub fn is_vital(&self, resource: usize) -> bool {
        let id = &self.catalogue.resources.keys()[resource];
        *id == self.rules().supply.power || self.rules().needs.contains_key(id)
    }

    /// What a room's output counts for with a full crew. What the stores can't take counts for little.
    pub fn worth(&self, station: &RoomState) -> i64 {
        let full_worth = *self.rules().staffing.full_worth;
        let of_product = |&(at, rate): &(usize, Amount)| {
            let account = &self.accounts[at];
            // A full purse is about to be spent, and then its crew would be missed.
            let is_currency = self.catalogue.resources.keys()[at] == self.rules().building.currency;
            let is_full = !is_currency && account.stock + account.limit / HOURS >= account.limit;
            (rate * *self.catalogue.resources[at].worth).percent(if is_full {
                full_worth
            } else {
                100
            })
        };
        let own = self.kind_of(station).work.as_ref().map_or(0, |work| *work.worth);
        let is_pointless =
            station.signal.is_positive() && self.free_beds() <= self.visitors().len() as i64;
        let is_learned = self.campaign.research.known.len() == self.catalogue.discoveries.len();
        let is_pointless = is_pointless || *self.kind_of(station).research > 0 && is_learned;
        let own = Amount::of(own * i64::from(station.room.width)).percent(station.efficiency);
        let own = own.percent(if is_pointless { full_worth } else { 100 });
        (station.makes.iter().map(of_product).sum::<Amount>() + own)
            .percent(self.uptime(station))
            .whole()
    }

    pub(crate) fn staff(&mut self) {
        let candidates = self.candidates();
        let mut posts = self.posts();
        // What is compulsory is first settled as if nobody had a job. Otherwise each staffing would
        // change what the next one starts from, and the button could flip people back and forth.
        let unplaced: Vec<_> =
            candidates.iter().map(|one| Candidate { station: None, ..one.clone() }).collect();
        let afresh = self.cover_needs(&unplaced, &mut posts);
        // People stay where they are as far as that leaves nothing more to make compulsory.
        let gentler = [*self.rules().staffing.inertia, 0].into_iter();
        let mut gentler = gentler.map(|inertia| solve(&candidates, &posts, inertia));
        let is_enough =
            |matches: &Vec<_>| !self.compel_more(&candidates, &mut posts.clone(), matches);
        let matches = gentler.find(is_enough).unwrap_or(afresh);

        let mut jobs = vec![None; candidates.len()];
        for (candidate, post) in matches {
            jobs[candidate] = Some(posts[post].station);
        }
        let mut moved = 0;
        for (candidate, job) in candidates.iter().zip(jobs) {
            moved += usize::from(job != candidate.station);
            self.give_job(candidate.dweller, job.map(|at| self.stations.all[at].room.id));
        }
        if moved > 0 {
            // Beds are dealt afresh, or a reshuffle would leave people sleeping far from their work.
            // Those asleep keep theirs, or each press would march the night shift through the vault.
            let awake = self.dwellers.iter_mut().filter(|one| one.activity != Activity::Sleep);
            awake.for_each(|dweller| dweller.home = None);
            self.settle();
        }
        self.events.push(Event::Staffed { moved });
    }

    fn cover_needs(&self, candidates: &[Candidate], posts: &mut [Post]) -> Vec<(usize, usize)> {
        loop {
            let matches = solve(candidates, posts, 0);
            if !self.compel_more(candidates, posts, &matches) {
                return matches;
            }
        }
    }

    fn candidates(&self) -> Vec<Candidate> {
        let free =
            self.dwellers.iter().enumerate().filter(|(_, one)| !one.pinned && one.is_at_hand());
        free.map(|(index, dweller)| {
            let efforts = (0..self.catalogue.skills.len())
                .map(|trade| self.effort::<Amount>(dweller, trade).whole());
            // A class makes nothing today, so it takes only those for whom there is no work.
            Candidate {
                dweller: index,
                floor: dweller.trip.to.floor,
                efforts: efforts.chain([0]).collect(),
                station: dweller.post.map(|post| post.0),
            }
        })
        .collect()
    }

    fn posts(&self) -> Vec<Post> {
        let mut posts = Vec::new();
        for (at, station) in
            self.stations().iter().enumerate().filter(|(_, station)| station.jobs > 0)
        {
            let pinned =
                station.crew.iter().filter(|&&id| self.dweller(id).is_some_and(|one| one.pinned));
            let worth = (self.worth(station) / station.jobs as i64).clamp(1, MAX_WORTH);
            let post = Post {
                station: at,
                floor: station.room.cell.floor,
                trade: station.trade,
                worth,
                is_compulsory: false,
            };
            posts.extend(vec![post; station.jobs - pinned.count()]);
        }
        posts
    }

    /// Makes more posts compulsory for the vital resource that would run out first, and tells whether
    /// there were any. It adds no more than the best workers would need, so it never overshoots.
    fn compel_more(
        &self,
        candidates: &[Candidate],
        posts: &mut [Post],
        matches: &[(usize, usize)],
    ) -> bool {
        let able =
            candidates.iter().filter(|one| one.efforts.iter().any(|&effort| effort > 0)).count();
        let mut spare = able.saturating_sub(posts.iter().filter(|post| post.is_compulsory).count());
        let before = spare;
        let best_effort =
            candidates.iter().flat_map(|one| one.efforts.iter().copied()).max().unwrap_or(0);
        let mut is_taken = vec![false; posts.len()];
        matches.iter().for_each(|&(_, post)| is_taken[post] = true);
        for (resource, mut shortfall) in self.shortfalls(candidates, posts, matches) {
            let rate = |post: &Post| {
                let station = &self.stations.all[post.station];
                let rate = station.makes.iter().find(|made| made.0 == resource);
                rate.map_or(Amount::ZERO, |made| made.1 / station.jobs as i64)
            };
            let mut open: Vec<_> = posts
                .iter_mut()
                .zip(&is_taken)
                .filter(|(post, _)| !post.is_compulsory && rate(post).is_positive())
                .collect();
            open.sort_by_key(|(post, is_taken)| Reverse((rate(post), **is_taken)));
            // With hands short, each resource gets one in turn.
            let share = (spare / SHARES).max(1).min(spare);
            for (post, &is_taken) in open.into_iter().take(share) {
                shortfall -= rate(post).percent(if is_taken { 0 } else { best_effort });
                (post.is_compulsory, spare) = (true, spare - 1);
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
        &self,
        candidates: &[Candidate],
        posts: &[Post],
        matches: &[(usize, usize)],
    ) -> Vec<(usize, Amount)> {
        let mut crews: Vec<Option<i64>> = vec![None; self.stations.all.len()];
        let pinned = self
            .dwellers
            .iter()
            .filter(|dweller| dweller.pinned)
            .filter_map(|dweller| dweller.post);
        let matched = matches
            .iter()
            .map(|&(one, post)| (posts[post].station, candidates[one].efforts[posts[post].trade]));
        for (station, effort) in pinned.chain(matched) {
            *crews[station].get_or_insert(0) += effort;
        }
        let (mut made, mut used) =
            (vec![Amount::ZERO; self.accounts.len()], self.census.rations.clone());
        for (station, crew) in self.stations().iter().zip(crews) {
            if crew.is_some() || station.unattended > 0 {
                station.uses.iter().for_each(|&(at, rate)| used[at] += rate);
                station
                    .makes
                    .iter()
                    .for_each(|&(at, rate)| made[at] += station.staffed(rate, crew.unwrap_or(0)));
            }
        }

        let rules = &self.rules().staffing;
        let mut short = Vec::new();
        for (at, account) in self.accounts.iter().enumerate().filter(|&(at, _)| self.is_vital(at)) {
            let reserve = (used[at] * *rules.reserve_hours / HOURS).min(account.limit / 2);
            let refill = (reserve - account.stock).max(Amount::ZERO) * HOURS / *rules.refill_hours;
            let shortfall = used[at] + refill - made[at];
            if shortfall.is_positive() {
                short.push((account.stock.share_of(shortfall, HOURS), at, shortfall));
            }
        }
        short.sort();
        short.into_iter().map(|(_, at, shortfall)| (at, shortfall)).collect()
    }
}
