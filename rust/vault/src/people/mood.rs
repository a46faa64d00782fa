//! Mood drifts toward the sum of a dweller's circumstances.

use crate::sum::{Sum, Tally, Why};
use crate::{Activity, Amount, Cell, Cheer, Dweller, Event, Refusal, RoomState, Vault};

/// Mood moves at the rules' `drift` when it is this far from its target, and in proportion otherwise.
/// At a fixed pace, a decree that was on every other hour would cost next to nothing.
const DRIFT_GAP: i64 = 20;
/// It never moves slower than at this share of that pace, or it would never quite arrive.
const SLOWEST_DRIFT_PERCENT: i64 = 1;

impl Vault {
    /// Where a dweller's mood is heading.
    pub fn explain_mood(&self, dweller: &Dweller) -> Sum {
        let mut sum: Sum = self.settled_mood(dweller);
        self.add_passing_mood(&mut sum, dweller);
        self.add_shared_mood(&mut sum);
        sum.keep_within(0, 100);
        sum
    }

    pub fn average_mood(&self) -> Amount {
        self.dwellers.iter().map(|dweller| dweller.mood).sum::<Amount>()
            / self.dwellers.len() as i64
    }

    /// Where the average is heading.
    pub fn explain_average_mood(&self) -> Sum {
        let mut sum = Sum::default();
        for term in self.dwellers.iter().flat_map(|dweller| self.explain_mood(dweller).terms) {
            // Each trait is one person's, and a list of them all would bury the rest.
            let is_trait =
                self.catalogue.traits.values().any(|entry| Some(&entry.name) == term.name.as_ref());
            let (why, name) =
                if is_trait { (Why::Traits, None) } else { (term.why, term.name.as_ref()) };
            sum.note(why, name, term.value / self.dwellers.len() as i64);
        }
        sum
    }

    /// What sleeping, eating or resting in a room adds to a guest's mood.
    pub fn explain_comfort(&self, station: &RoomState) -> Sum {
        self.comfort(station)
    }

    fn comfort<T: Tally>(&self, station: &RoomState) -> T {
        let mut sum = T::default();
        if let Some(hosting) = &self.kind_of(station).hosts {
            let sleep =
                if hosting.activity == Activity::Sleep { *self.rules().mood.sleep } else { 0 };
            sum.add(Why::Base, *hosting.mood);
            sum.add(Why::Efficiency, (*hosting.mood + sleep) * (station.efficiency - 100) / 100);
        }
        sum
    }

    /// The terms that change only with a recount, or with the dweller's `condition`.
    pub(crate) fn settled_mood<T: Tally>(&self, dweller: &Dweller) -> T {
        let (rules, mut sum) = (&self.rules().mood, T::default());
        sum.add(Why::Base, *rules.base);
        match dweller.home.and_then(|home| self.station(home)) {
            Some(home) => sum.add(Why::Sleep, self.comfort::<Amount>(home)),
            None => sum.add(Why::NoBed, *rules.no_bed),
        }
        for (id, lack) in &dweller.lacks {
            if let Some(need) = self.rules().needs.get(id) {
                sum.add_for(Why::Named, &need.name, -lack.whole() * *need.mood / 100);
            }
        }
        let crew = dweller.post.map_or(&[][..], |(station, _)| &self.stations.all[station].crew);
        let workmates = dweller.friends.iter().filter(|friend| crew.contains(friend)).count();
        for (why, points, times) in [
            (Why::Friends, rules.friend, workmates as i64),
            (Why::Partner, rules.partner, dweller.partner.is_some().into()),
            (Why::Idleness, rules.idle, dweller.is_idle().into()),
            (Why::NightShift, rules.night, dweller.night_shift.into()),
            (Why::Illness, rules.ill, dweller.is_ill().into()),
        ] {
            sum.add(why, *points * times);
        }
        for entry in dweller.traits(&self.catalogue) {
            let by_night = *entry.night_mood * i64::from(dweller.night_shift);
            sum.add_for(Why::Named, &entry.name, *entry.mood + by_night);
        }
        for item in dweller.items(&self.catalogue) {
            sum.add_for(Why::Named, &item.name, *item.mood);
        }
        sum
    }

    /// A dweller's terms that can change in any second.
    fn add_passing_mood(&self, sum: &mut impl Tally, dweller: &Dweller) {
        let home = dweller.figures.home.map(|at| &self.stations.all[at]);
        let is_dark = home.is_some_and(|home| !home.is_running(self.tick));
        sum.add(Why::DarkHome, *self.rules().mood.dark_home * i64::from(is_dark));
        sum.add(Why::Meal, dweller.meal);
        sum.add(Why::Leisure, dweller.leisure);
    }

    /// The terms that are the same for everyone.
    fn add_shared_mood(&self, sum: &mut impl Tally) {
        let rules = &self.rules().mood;
        let last_death = self.history.deaths.back();
        let mourns = last_death.is_some_and(|one| one.tick > self.in_hours(-*rules.grief_hours));
        sum.add(Why::Grief, *rules.grief * i64::from(mourns));
        if let Some(cheer) = self.history.cheer.filter(|cheer| *cheer.until > self.tick) {
            sum.add(Why::Record, *cheer.mood);
        }
        let crowding = self.dwellers.len() as i64 / *rules.dwellers_per_crowding;
        sum.add(Why::Crowding, -crowding.min(*rules.most_crowding));
        for sway in self.sways() {
            sum.add_for(Why::Named, &sway.name, *sway.perks.mood);
        }
    }

    pub(super) fn shared_mood(&self) -> Amount {
        let mut sum = Amount::ZERO;
        self.add_shared_mood(&mut sum);
        sum
    }

    pub(crate) fn check_terminal(&self, cell: Cell) -> Result<&RoomState, Refusal> {
        let station = self.check_station(cell)?;
        if *self.kind_of(station).terminal == 0 {
            Err(Refusal::NoTerminal)
        } else if !station.is_running(self.tick) {
            Err(Refusal::NotRunning)
        } else {
            Ok(station)
        }
    }

    /// A second record only starts the hours again, so a cartridge can't be farmed.
    pub(crate) fn cheer(&mut self, cell: Cell) -> Result<(), Refusal> {
        let mood = self.kind_of(self.check_terminal(cell)?).terminal;
        let until = self.deadline_in(*self.rules().mood.record_hours);
        self.history.cheer = Some(Cheer { mood, until });
        self.events.push(Event::Cheered);
        Ok(())
    }

    pub(super) fn drift_mood(&mut self, index: usize, shared: Amount) {
        self.enjoy_visit(index);
        let (rules, dweller) = (self.rules(), &self.dwellers[index]);
        let mut target = dweller.figures.mood + shared;
        self.add_passing_mood(&mut target, dweller);
        target.keep_within(0, 100);
        if target != dweller.mood {
            let least = Amount::of(DRIFT_GAP).percent(SLOWEST_DRIFT_PERCENT);
            let gap = (target - dweller.mood).abs().max(least);
            let step = gap * *rules.mood.drift / (DRIFT_GAP * rules.time.steps_per_day());
            self.dwellers[index].mood = dweller.mood.toward(target, step);
        }
    }

    /// A meal or a rest is worth the average of its seconds, so a room that is dark for half gives half.
    fn enjoy_visit(&mut self, index: usize) {
        let dweller = &self.dwellers[index];
        if !matches!(dweller.activity, Activity::Eat | Activity::Rest)
            || dweller.starts >= self.tick
        {
            return;
        }
        let comfort: Amount =
            self.host_of(dweller).map(|host| self.comfort(host)).unwrap_or_default();
        let comfort = comfort.clamp(Amount::of(-1000), Amount::of(1000));
        let seconds = (self.tick - 1 - dweller.starts) / self.rules().time.second() + 1;
        let dweller = &mut self.dwellers[index];
        let is_meal = dweller.activity == Activity::Eat;
        let average = if is_meal { &mut dweller.meal } else { &mut dweller.leisure };
        *average += (comfort - *average) / seconds;
    }
}
