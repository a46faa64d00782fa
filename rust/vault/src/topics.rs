//! Which parts of a vault a change may have touched, so that screens can listen and need not poll.
//!
//! A topic may be told when nothing in it has changed, but nothing changes without its topic.

use Topic::*;
use serde::Serialize;

use crate::command::Command;
use crate::event::Event;

/// A group of reports that change together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// The tick and the date.
    Time,
    /// Which rooms stand where, and what can be built: `rooms` and `offers`.
    Layout,
    /// Whatever accrues, moves or follows from the stocks: every report that no other topic names.
    Figures,
    /// The world above ground: `surface`, `sways`, `factions`, `places` and `away`.
    Surface,
    /// What is over and on record: `journal`, `laws` and `ending`.
    Journal,
}

impl Topic {
    /// What a start or a load changes.
    pub const ALL: [Self; 5] = [Time, Layout, Figures, Surface, Journal];

    /// The topics of one change, in order and each once.
    pub fn changed(
        command: Option<&Command>,
        has_time_passed: bool,
        events: &[Event],
    ) -> Vec<Self> {
        let mut topics = Vec::new();
        if has_time_passed {
            topics.extend([Time, Figures, Surface]);
        }
        // Almost any command changes a stock, a crew or an alert, and most figures follow from those.
        if command.is_some_and(|command| !is_turn_in_ruins(command, events)) {
            topics.push(Figures);
        }
        topics.extend(command.into_iter().flat_map(of_command));
        topics.extend(events.iter().flat_map(of_event));
        topics.sort();
        topics.dedup();
        topics
    }
}

/// Until the last turn of a steered expedition, nothing happens in the vault itself.
fn is_turn_in_ruins(command: &Command, events: &[Event]) -> bool {
    let is_in_ruins = |event: &Event| matches!(event, Event::InRuins { .. });
    matches!(command, Command::Act { .. }) && events.iter().all(is_in_ruins)
}

/// What a command changes beside the figures.
fn of_command(command: &Command) -> &'static [Topic] {
    use Command::*;
    match command {
        // The airlocks that are running shorten the road to every location.
        Build { .. }
        | Extend { .. }
        | Demolish { .. }
        | Upgrade { .. }
        | Replace { .. }
        | Move { .. }
        | Undo
        | Redo
        | RankPower { .. }
        | Insulate { .. }
        | Survey { .. }
        | Drill { .. } => &[Layout, Surface],
        Rush { .. }
        | Assign { .. }
        | Swap { .. }
        | Staff
        | Send { .. }
        | Reinforce
        | Decree { .. }
        | Trade { .. }
        | SendGift { .. }
        | AskAid { .. }
        | Pact { .. }
        | AnswerWish { .. }
        | Exile { .. }
        | ChooseFounder { .. }
        | Deliver
        | Choose { .. }
        | Charge { .. }
        | ThrowSwitch
        | CallWinter
        | Rally { .. }
        | Remedy { .. }
        | Abandon { .. }
        | SetOut { .. }
        | Act { .. }
        | HandOver
        | Steer { .. }
        | Recall { .. }
        | Ask { .. }
        | StartIncident { .. } => &[Surface],
        ApplyOutcome { .. } => &[Surface, Journal],
        Hire { .. }
        | TurnAway { .. }
        | Pin { .. }
        | Study { .. }
        | Rename { .. }
        | PassLaw { .. }
        | RepealLaw { .. }
        | WithdrawMotion
        | Cheer { .. }
        | Seal { .. }
        | PayOff
        | Service { .. }
        | Research { .. }
        | Craft { .. }
        | Cancel { .. }
        | Equip { .. }
        | Unequip { .. }
        | EquipAll
        | Answer { .. }
        | AutoDeliver { .. }
        | AutoService { .. }
        | SwapGoal { .. } => &[],
    }
}

/// What changes with an event, beside what its command or the passing of time has changed.
fn of_event(event: &Event) -> &'static [Topic] {
    use Event::*;
    match event {
        Built { .. }
        | Demolished { .. }
        | Rebuilt { .. }
        | Undone
        | Unlocked { .. }
        | Dug
        | Insulated { .. }
        | RoomLost { .. }
        | Surveyed { .. }
        | Revealed { .. }
        | Found { .. }
        | SeamSpent { .. } => &[Layout],
        // Deals are scaled to the population.
        Hired { .. }
        | Born { .. }
        | WeatherTurned { .. }
        | TraderCame { .. }
        | Traded { .. }
        | GiftSent { .. }
        | AidCame { .. }
        | PactChanged { .. }
        | Reinforced
        | LoadSent
        | Chosen { .. }
        | Charged
        | WinterEnded
        | SetOut { .. }
        | InRuins { .. } => &[Surface],
        Died(_)
        | Left(_)
        | IncidentEnded { .. }
        | StanceChanged { .. }
        | Fell { .. }
        | LawChanged { .. }
        | DemandEnded { .. }
        | Answered { .. }
        | Discovered { .. }
        | Achieved { .. }
        | StageBuilt { .. }
        | ActBegan { .. }
        | TestBegan { .. }
        | Won { .. }
        | ExpeditionEnded { .. } => &[Surface, Journal],
        Rushed { .. }
        | BrokeDown { .. }
        | Switched { .. }
        | Knocked { .. }
        | GaveUp { .. }
        | Staffed { .. }
        | Cheered
        | FellIll { .. }
        | Recovered { .. }
        | LevelledUp { .. }
        | Learnt { .. }
        | Befriended { .. }
        | Paired { .. }
        | Expecting { .. }
        | GrewUp { .. }
        | Lived { .. }
        | Wished { .. }
        | Funeral { .. }
        | Demanded { .. }
        | Spilled { .. }
        | IncidentBegan { .. }
        | Spread { .. }
        | Quelled { .. }
        | Remedied { .. }
        | Sealed { .. }
        | DoorBroke
        | Hit { .. }
        | Revived { .. }
        | Serviced { .. }
        | Asked { .. }
        | Crafted { .. }
        | Equipped { .. }
        | NewHour
        | NewDay
        | RanOut { .. }
        | Lost => &[],
    }
}
