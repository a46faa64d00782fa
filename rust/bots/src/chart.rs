//! A run of the steward, sampled for the editor's dock to plot.

use std::sync::Arc;

use gworld_vault::{Catalogue, Founding, FoundingError, ResourceId, Vault};

use crate::balance::{in_minutes, minutes};
use crate::{Bot, Works, play};

/// About as many as a dock has room to draw.
const SAMPLES: i64 = 240;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Chart {
    pub minutes: Vec<f64>,
    pub population: Vec<usize>,
    pub stocks: Vec<(ResourceId, Vec<f64>)>,
    pub deaths: usize,
    /// `playing`, `won` or `lost`.
    pub outcome: &'static str,
    pub works: Works,
}

impl Chart {
    /// Plays for `length` minutes, or to the end. `goes_on` is told the share that is done.
    pub fn of_steward(
        catalogue: Arc<Catalogue>,
        founding: &Founding,
        length: i64,
        mut goes_on: impl FnMut(f64) -> bool,
    ) -> Result<Self, FoundingError> {
        let stocks = catalogue.resources.keys().map(|id| (id.clone(), Vec::new())).collect();
        let mut chart = Self { stocks, ..Self::default() };
        let mut vault = Vault::found(catalogue, founding)?;
        let end = minutes(&vault, length);
        let mut commands = Vec::new();
        for sample in 0..=SAMPLES {
            let ticks = end * sample / SAMPLES - vault.tick();
            commands.extend(play(&mut vault, &Bot::STEWARD, ticks, |_| {}).commands);
            chart.sample(&vault);
            if vault.is_lost() || !goes_on(sample as f64 / SAMPLES as f64) {
                break;
            }
        }
        Ok(Self { works: Works::of(&vault, &commands), ..chart })
    }

    fn sample(&mut self, vault: &Vault) {
        self.minutes.push(in_minutes(vault, vault.tick()));
        self.population.push(vault.dwellers().len());
        for ((_, series), account) in self.stocks.iter_mut().zip(vault.stores().accounts()) {
            series.push(account.stock.to_f64());
        }
        (self.deaths, self.outcome) = (vault.history().deaths().len(), crate::outcome(vault));
    }
}
