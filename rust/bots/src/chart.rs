//! A run of the steward, sampled for the editor's dock to plot.

use std::sync::Arc;

use gworld_vault::{Catalogue, Founding, FoundingError, ResourceId, Vault};

use crate::balance::{in_minutes, minutes};
use crate::{Bot, play};

/// About as many as a dock has room to draw.
const SAMPLES: i64 = 240;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Chart {
    pub minutes: Vec<f64>,
    pub population: Vec<usize>,
    pub stocks: Vec<(ResourceId, Vec<f64>)>,
    pub deaths: usize,
    pub is_lost: bool,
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
        for sample in 0..=SAMPLES {
            let ticks = end * sample / SAMPLES - vault.tick();
            play(&mut vault, &Bot::STEWARD, ticks, |_| {});
            chart.sample(&vault);
            if vault.is_lost() || !goes_on(sample as f64 / SAMPLES as f64) {
                break;
            }
        }
        Ok(chart)
    }

    fn sample(&mut self, vault: &Vault) {
        self.minutes.push(in_minutes(vault, vault.tick()));
        self.population.push(vault.dwellers().len());
        for ((_, series), account) in self.stocks.iter_mut().zip(vault.stores().accounts()) {
            series.push(account.stock.to_f64());
        }
        (self.deaths, self.is_lost) = (vault.history().deaths().len(), vault.is_lost());
    }
}
