//! What a rule leaves for the vault to deal with, so that it need not know of the layers above it.

use std::collections::VecDeque;

use crate::data::{Deed, Occasion};
use crate::event::Event;
use crate::id::DwellerId;
use crate::index::DwellerIndex;

#[derive(Debug, Clone, Default)]
pub(crate) struct Outbox {
    /// News for the screens.
    pub events: Vec<Event>,
    /// What objectives and endings keep count of.
    pub deeds: Vec<Deed>,
    /// What may bring a moment in somebody's life.
    pub cues: VecDeque<Cue>,
    /// Something has happened that taking construction back could cheat on.
    pub ends_undo: bool,
    pub dirty: Dirty,
}

impl Outbox {
    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn cue(&mut self, dweller: DwellerId, occasion: Occasion, other: Option<DwellerId>) {
        self.cues.push_back(Cue { dweller, trigger: Trigger::Occasion(occasion), other });
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Cue {
    pub dweller: DwellerId,
    pub trigger: Trigger,
    pub other: Option<DwellerId>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Trigger {
    /// Any moment of this occasion.
    Occasion(Occasion),
    /// The moment with this index in the catalogue.
    Moment(usize),
}

/// The caches that no longer match the state. A refresh also redoes those that follow from a dirty one.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Dirty {
    /// Something that fills `Modifiers` has changed, such as the weather or a decree.
    pub modifiers: bool,
    /// The grid, the deposits or the power priorities have changed.
    pub rooms: bool,
    /// A room has stopped for lack of a resource, or has started again.
    pub shortages: bool,
    /// Somebody has come, gone, or changed their job, bed or appetite.
    pub crews: bool,
    /// These dwellers have changed in a way that concerns nobody else, such as in health.
    pub dwellers: Vec<DwellerIndex>,
}

impl Dirty {
    pub fn everything() -> Self {
        Self { modifiers: true, rooms: true, ..Self::default() }
    }
}
