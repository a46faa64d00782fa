//! What a game shows of its people and its laws, for the table of `docs/designers/balance.md`.

use std::collections::BTreeSet;

use gworld_vault::data::{LawId, MomentId, Occasion, PastId, WishId};
use gworld_vault::{Event, Vault, What};

use crate::balance::minutes;

/// The minute at which lives and rivals are counted.
const CENSUS_MINUTE: i64 = 120;

#[derive(Debug, Clone, Default)]
pub struct Society {
    pub pasts: BTreeSet<PastId>,
    pub wishes: BTreeSet<WishId>,
    /// The moment of each breaking point.
    pub breaks: Vec<MomentId>,
    pub high_points: usize,
    /// Every law that came into force.
    pub laws: BTreeSet<LawId>,
    pub fallen_neighbours: usize,
    pub is_deposed: bool,
    /// After two hours: the entries of the median dweller's life, and how many dwellers have a rival.
    pub census: Option<(usize, usize)>,
    /// Two living dwellers had one name at that count, or at the end.
    pub had_namesakes: bool,
}

impl Society {
    /// Call it after each second.
    pub(crate) fn watch(&mut self, vault: &Vault) {
        if vault.tick() == minutes(vault, CENSUS_MINUTE) {
            let mut entries: Vec<_> = vault.dwellers().iter().map(|one| one.life.len()).collect();
            entries.sort();
            let rivals = vault.dwellers().iter().filter(|one| !one.rivals.is_empty()).count();
            self.census = entries.get(entries.len() / 2).map(|&median| (median, rivals));
            self.note_people(vault);
        }
    }

    pub(crate) fn finish(mut self, vault: &Vault, news: &[Event]) -> Self {
        self.note_people(vault);
        for event in news {
            match event {
                Event::Lived { occasion: Occasion::Break, moment, .. } => {
                    self.breaks.push(moment.clone())
                }
                Event::Lived { occasion: Occasion::High, .. } => self.high_points += 1,
                Event::Wished { wish, .. } => drop(self.wishes.insert(wish.clone())),
                _ => {}
            }
        }
        for entry in vault.journal().entries() {
            match &entry.what {
                What::Law { law, .. } => drop(self.laws.insert(law.clone())),
                What::Fall { .. } => self.fallen_neighbours += 1,
                _ => {}
            }
        }
        Self { is_deposed: vault.discontent().is_deposed(), ..self }
    }

    fn note_people(&mut self, vault: &Vault) {
        self.pasts.extend(vault.dwellers().iter().filter_map(|one| one.past.clone()));
        let names: BTreeSet<_> = vault.dwellers().iter().map(|one| &one.name.ru).collect();
        self.had_namesakes |= names.len() < vault.dwellers().len();
    }
}
