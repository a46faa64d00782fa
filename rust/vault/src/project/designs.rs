//! The choices that each stage asks for.

use super::Project;
use crate::data::{Choice, Design, Measure, Stage};
use crate::event::Event;
use crate::id::DesignId;
use crate::outbox::Outbox;
use crate::refusal::Refusal;
use crate::set_aside::Filter;
use crate::stores::Bill;
use crate::world::World;

impl Project {
    pub fn is_chosen(&self, id: &DesignId) -> bool {
        self.chosen.contains(id)
    }

    /// The choices of a stage that the player has yet to make.
    pub fn open_choices<'a>(&self, stage: &'a Stage) -> impl Iterator<Item = &'a Choice> {
        stage.choices.values().filter(|choice| !choice.designs.keys().any(|id| self.is_chosen(id)))
    }

    pub(super) fn designs_of<'a>(&self, stage: &'a Stage) -> impl Iterator<Item = &'a Design> {
        stage.designs().filter(|(id, _)| self.is_chosen(id)).map(|(_, design)| design)
    }

    /// The price of taking a design. `measure` gives the values that its conditions ask about.
    pub(crate) fn design_bill(
        &self,
        id: &DesignId,
        world: &World,
        measure: impl Fn(&Measure) -> i64,
    ) -> Result<Bill, Refusal> {
        let mut open = self.open_choices(self.stage(world)?);
        let design = open.find_map(|choice| choice.designs.get(id)).ok_or(Refusal::NoDesign)?;
        let price = design.when.holds(measure).then(|| Self::at_difficulty(&design.price, world));
        price.ok_or(Refusal::NotReady)
    }

    pub(crate) fn choose(&mut self, design: DesignId, out: &mut Outbox) {
        self.chosen.insert(design.clone());
        // It may have needed a new room.
        out.ends_undo = true;
        out.emit(Event::Chosen { design });
    }

    pub(super) fn fit_designs(&mut self, filter: &mut Filter) {
        let stages = &filter.catalogue.campaign.project.stages;
        let is_known =
            |id: &DesignId| stages.iter().flat_map(Stage::designs).any(|one| one.0 == id);
        for id in self.chosen.extract_if(.., |id| !is_known(id)) {
            filter.note("design", id.as_str(), 0);
        }
    }
}
