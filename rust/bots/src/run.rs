//! A bot at the controls, and what is measured as it plays.

use gworld_vault::{Command, Event, LoggedCommand, Motion, Vault};

use crate::{Bot, Controller};

/// A bot takes a turn about as often as an attentive person looks at the screen.
const SECONDS_PER_TURN: i64 = 5;
/// A prime, so that the counts don't keep falling on the changes of shift.
const SECONDS_PER_COUNT: i64 = 13;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Run {
    /// The most ticks that passed without a build, an upgrade or a hire.
    pub longest_without_growth: i64,
    /// The same, where reinforcing the door or sending a load to the project counts too.
    pub longest_lull: i64,
    /// Every command that was carried out.
    pub commands: Vec<LoggedCommand>,
    /// What the player would have been told of the dwellers' lives and wishes.
    pub news: Vec<Event>,
    /// Dwellers counted, and those of them who were walking or in the lift.
    seen: u64,
    travelling: u64,
}

impl Run {
    /// From 0 to 1.
    pub fn travel_share(&self) -> f64 {
        self.travelling as f64 / self.seen.max(1) as f64
    }
}

/// Plays for `ticks`, or to a defeat. `watch` sees the vault after each second.
pub fn play(vault: &mut Vault, bot: &Bot, ticks: i64, watch: impl FnMut(&Vault)) -> Run {
    run(vault, bot, ticks, false, watch)
}

/// Like `play`, and stops at a win too. A vault that has won before plays on.
pub fn play_to_end(vault: &mut Vault, bot: &Bot, ticks: i64, watch: impl FnMut(&Vault)) -> Run {
    run(vault, bot, ticks, !vault.is_won(), watch)
}

fn run(
    vault: &mut Vault,
    bot: &Bot,
    ticks: i64,
    to_win: bool,
    mut watch: impl FnMut(&Vault),
) -> Run {
    let second = vault.rules().time.second();
    let (mut run, end) = (Run::default(), vault.tick() + ticks);
    let (mut last_growth, mut last_investment) = (vault.tick(), vault.tick());
    while vault.tick() < end && !vault.is_lost() && !(to_win && vault.is_won()) {
        let mut controller =
            Controller { vault, log: &mut run.commands, has_grown: false, has_invested: false };
        // It goes by the vault's clock and not this run's, so that where a run was cut makes no difference.
        if controller.tick() % (second * SECONDS_PER_TURN) == 0 {
            bot.take_turn(&mut controller);
        }
        // Time stands still while an expedition is steered, so the run would never end.
        if controller.expeditions().steered().is_some() {
            controller.apply(Command::HandOver);
        }
        if controller.has_grown {
            last_growth = controller.tick();
        }
        if controller.has_invested {
            last_investment = controller.tick();
        }
        let events = vault.advance((second - vault.tick() % second).min(end - vault.tick()) as u32);
        if events.contains(&Event::LoadSent) {
            last_investment = vault.tick();
        }
        run.news.extend(
            events
                .into_iter()
                .filter(|one| matches!(one, Event::Lived { .. } | Event::Wished { .. })),
        );
        run.longest_without_growth = run.longest_without_growth.max(vault.tick() - last_growth);
        run.longest_lull = run.longest_lull.max(vault.tick() - last_growth.max(last_investment));
        if vault.tick() % (second * SECONDS_PER_COUNT) == 0 {
            let on_the_way = vault
                .dwellers()
                .iter()
                .filter(|one| vault.people().position(one, 0).motion != Motion::Still);
            run.travelling += on_the_way.count() as u64;
            run.seen += vault.dwellers().len() as u64;
        }
        watch(vault);
    }
    run
}

/// `playing`, `won` or `lost`.
pub fn outcome(vault: &Vault) -> &'static str {
    match (vault.is_lost(), vault.is_won()) {
        (true, _) => "lost",
        (_, true) => "won",
        _ => "playing",
    }
}
