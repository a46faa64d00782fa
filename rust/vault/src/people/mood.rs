//! Mood drifts toward the sum of a dweller's circumstances.

use crate::clock::HOURS;
use crate::sum::{Sum, Tally, Why};
use crate::whole::Int;
use crate::{Activity, Amount, Cell, Cheer, Dweller, Event, Refusal, Station, Vault};

impl Vault {
    /// Where a dweller's mood is heading.
    pub fn explain_mood(&self, dweller: &Dweller) -> Sum {
        self.contentment(dweller)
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
    pub fn explain_comfort(&self, station: &Station) -> Sum {
        self.comfort(station)
    }

    fn comfort<T: Tally>(&self, station: &Station) -> T {
        let mut sum = T::default();
        if let Some(hosting) = &self.kind_of(station).hosts {
            let sleep =
                if hosting.activity == Activity::Sleep { *self.rules().mood.sleep } else { 0 };
            sum.add(Why::Base, *hosting.mood);
            sum.add(Why::Efficiency, (*hosting.mood + sleep) * (station.efficiency - 100) / 100);
        }
        sum
    }

    fn contentment<T: Tally>(&self, dweller: &Dweller) -> T {
        let (rules, mut sum) = (&self.rules().mood, T::default());
        sum.add(Why::Base, *rules.base);
        match dweller.home.and_then(|home| self.station(home)) {
            Some(home) => {
                sum.add(Why::Sleep, self.comfort::<Amount>(home));
                sum.add(Why::DarkHome, *rules.dark_home * i64::from(!home.is_running(self.tick)));
            }
            None => sum.add(Why::NoBed, *rules.no_bed),
        }
        sum.add(Why::Meal, *dweller.meal);
        sum.add(Why::Leisure, *dweller.leisure);
        for (id, lack) in &dweller.lacks {
            if let Some(need) = self.rules().needs.get(id) {
                sum.add_for(Why::Named, &need.name, -lack.whole() * *need.mood / 100);
            }
        }
        let crew = dweller.post.map_or(&[][..], |(station, _)| &self.stations.all[station].crew);
        let workmates = dweller.friends.iter().filter(|friend| crew.contains(friend)).count();
        let mourns = self
            .history
            .deaths
            .back()
            .is_some_and(|death| death.tick > self.in_hours(-*rules.grief_hours));
        for (why, points, times) in [
            (Why::Friends, rules.friend, workmates as i64),
            (Why::Partner, rules.partner, dweller.partner.is_some().into()),
            (Why::Idleness, rules.idle, dweller.is_idle().into()),
            (Why::NightShift, rules.night, dweller.night_shift.into()),
            (Why::Illness, rules.ill, dweller.is_ill().into()),
            (Why::Grief, rules.grief, mourns.into()),
        ] {
            sum.add(why, *points * times);
        }
        if let Some(cheer) = self.history.cheer.filter(|cheer| *cheer.until > self.tick) {
            sum.add(Why::Record, *cheer.mood);
        }
        sum.add(Why::Crowding, -self.crowding());
        for entry in dweller.traits(&self.catalogue) {
            let by_night = *entry.night_mood * i64::from(dweller.night_shift);
            sum.add_for(Why::Named, &entry.name, *entry.mood + by_night);
        }
        for item in dweller.items(&self.catalogue) {
            sum.add_for(Why::Named, &item.name, *item.mood);
        }
        for sway in self.sways() {
            sum.add_for(Why::Named, &sway.name, *sway.perks.mood);
        }
        sum.keep_within(0, 100);
        sum
    }

    fn crowding(&self) -> i64 {
        let rules = &self.rules().mood;
        (self.dwellers.len() as i64 / *rules.dwellers_per_crowding).min(*rules.most_crowding)
    }

    pub(crate) fn check_terminal(&self, cell: Cell) -> Result<&Station, Refusal> {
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
        let until = Int::clamped(self.in_hours(*self.rules().mood.record_hours));
        self.history.cheer = Some(Cheer { mood, until });
        // Or a lounge could be built, played in and taken back for nothing.
        self.undo.forget();
        self.events.push(Event::Cheered);
        Ok(())
    }

    pub(crate) fn drift_mood(&mut self, index: usize) {
        let step = Amount::of(*self.rules().mood.drift) / HOURS;
        let dweller = &self.dwellers[index];
        if matches!(dweller.activity, Activity::Eat | Activity::Rest) && dweller.starts <= self.tick
        {
            let comfort = Int::clamped(
                self.host_of(dweller).map_or(0, |host| self.comfort::<Amount>(host).whole()),
            );
            let dweller = &mut self.dwellers[index];
            *(if dweller.activity == Activity::Eat {
                &mut dweller.meal
            } else {
                &mut dweller.leisure
            }) = comfort;
        }
        let target = self.contentment(&self.dwellers[index]);
        self.dwellers[index].mood = self.dwellers[index].mood.toward(target, step);
    }
}
