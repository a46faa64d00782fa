//! Whether a command can be carried out, and what it would cost. Nothing here changes the vault.

use super::Vault;
use crate::amount::Amount;
use crate::command::Command;
use crate::crafting::Workshop;
use crate::data::{Measure, Text};
use crate::derived::Sources;
use crate::id::{Map, ResourceId};
use crate::lives::wish_bill;
use crate::outlook::{DayOutlook, outlook, worst_conditions};
use crate::refusal::Refusal;
use crate::rooms::{Construction, Fields};
use crate::stores::Bill;
use crate::sum::Sum;

impl Vault {
    /// The one check behind the build ghost, a disabled button and the command itself.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        if self.is_lost() {
            return Err(Refusal::GameOver);
        }
        self.stores.afford(&self.bill(command)?)
    }

    /// Makes every check but that the stores can pay the bill, and gives that bill. Construction and undoing
    /// are not billed, since they can refund too. They check their own price, which `quote` gives.
    pub fn bill(&self, command: &Command) -> Result<Bill, Refusal> {
        let (world, rooms, people) = (&self.world, self.rooms(), self.people());
        let measure = |measure: &Measure| self.measure(measure);
        fn free<T>(verdict: Result<T, Refusal>) -> Result<Bill, Refusal> {
            verdict.map(|_| Bill::default())
        }
        match command {
            Command::Build { .. }
            | Command::Extend { .. }
            | Command::Demolish { .. }
            | Command::Upgrade { .. }
            | Command::Replace { .. }
            | Command::Insulate { .. }
            | Command::Move { .. } => {
                free(self.plan(command)?.check(rooms, &self.stores, &self.history))
            }
            Command::Undo => free(self.undo.check(people)),
            Command::Redo => self.bill(self.undo.next_redo()?),
            Command::Rush { cell } => free(self.production().check_rush(*cell)),
            Command::RankPower { kind, .. } => {
                free(world.catalogue.kinds.get(kind).ok_or(Refusal::UnknownKind))
            }
            Command::Service { cell } => self.rooms.service_bill(world, self.modifiers(), *cell),
            Command::AutoService { .. } => Ok(Bill::default()),
            Command::Survey { cell } => rooms.survey_bill(*cell),
            Command::Drill { cell, deposit } => rooms.drilling_bill(*cell, deposit),
            Command::Cheer { cell } => free(rooms.check_terminal(*cell)),

            Command::Hire { visitor } => free(people.check_hire(*visitor)),
            Command::TurnAway { visitor } => free(self.people.find_visitor(*visitor)),
            Command::Assign { dweller, room } => free(people.check_assign(*dweller, *room)),
            Command::Swap { dweller, other } => {
                free(self.people.find_adult(*dweller).and(self.people.find_adult(*other)))
            }
            Command::Pin { dweller, .. } => free(self.people.find_adult(*dweller)),
            Command::Study { dweller, skill } => free(
                self.people
                    .find_adult(*dweller)
                    .and(world.skill_index(skill).ok_or(Refusal::UnknownSkill)),
            ),
            Command::Rename { dweller, name } => {
                free(self.people.find(*dweller).and(Text::typed(name).ok_or(Refusal::BadName)))
            }
            Command::AnswerWish { dweller, grants } => wish_bill(*dweller, *grants, people),
            Command::Exile { dweller } => free(self.people.check_exile(*dweller)),
            Command::ChooseFounder { dweller, candidate } => {
                free(self.people.check_candidate(*dweller, *candidate, world))
            }
            Command::Staff | Command::EquipAll => Ok(Bill::default()),

            Command::Send { cell, dweller } => {
                free(self.incidents.check_send(*cell, *dweller, people))
            }
            Command::Seal { cell, .. } => free(self.incidents.check_seal(*cell, rooms)),
            Command::Rally { cell } => free(self.incidents.check_send(*cell, None, people)),
            Command::Remedy { cell } => self.incidents.remedy_bill(*cell, rooms),
            Command::Abandon { cell } => free(self.incidents.check_abandon(*cell, rooms)),
            Command::PayOff => self.incidents.ransom(world, self.modifiers()),
            Command::Reinforce => self.incidents.reinforcement_bill(world),
            Command::Research { discovery } => {
                free(self.research.check_subject(discovery, &world.catalogue))
            }
            Command::Decree { discovery, .. } => {
                free(self.research.check_decree(discovery, &world.catalogue))
            }
            Command::Craft { item } => self.workshop.bill(item, self.research.known(), rooms),
            Command::Cancel { index } => free(self.workshop.check_cancel(*index)),
            Command::Equip { dweller, item } => {
                free(self.workshop.plan_equip(*dweller, item, people))
            }
            Command::Unequip { dweller, item } => {
                free(Workshop::plan_unequip(*dweller, item, people))
            }
            Command::Trade { faction, deal } => self.trade().bill(faction, *deal, &self.stores),
            Command::SendGift { faction } => self.trade().gift_bill(faction),
            Command::AskAid { faction } => free(self.trade().check_aid(faction)),
            Command::Pact { faction, on } => self.trade().pact_bill(faction, *on),
            Command::PassLaw { law } => free(self.laws.check_pass(law, world, measure)),
            Command::RepealLaw { law } => free(self.laws.check_repeal(law)),
            Command::WithdrawMotion => free(self.laws.check_withdraw()),
            Command::Answer { answer } => self.story.answer_bill(answer, world, measure),
            Command::Deliver => self.project.load_bill(world, measure),
            Command::AutoDeliver { .. } => free(self.project.stage(world)),
            Command::Choose { design } => self.project.design_bill(design, world, measure),
            Command::Charge { .. } => free(self.project.check_charging(world)),
            Command::ThrowSwitch => free(self.project.check_switch(world)),
            Command::CallWinter => free(self.acts.check_winter(world, self.is_won())),
            Command::SwapGoal { objective } => {
                free(self.goals.check_swap(objective, world, measure))
            }

            Command::SetOut { dweller, location, .. } => {
                self.expeditions().bill(*dweller, location)
            }
            Command::Act { action } => free(self.expeditions.check_turn(*action, &self.world)),
            Command::HandOver => free(self.expeditions.steered().ok_or(Refusal::NoRun)),
            Command::Steer { dweller } | Command::Recall { dweller } => {
                free(self.expeditions.find_unplayed(*dweller))
            }

            Command::ApplyOutcome { outcome } => {
                free(outcome.check_plain(&world.catalogue).or(Err(Refusal::BadOutcome)))
            }
            Command::Ask { event } => free(self.story.check_ask(event, people, &self.dice)),
            Command::StartIncident { incident, cell } => free(self.incidents.check_start(
                incident,
                *cell,
                self.production(),
                &self.derived.exposures,
            )),
        }
    }

    /// The price of construction or of an undo, whether or not the vault can pay it yet.
    pub fn quote(&self, command: &Command) -> Result<Sum, Refusal> {
        match command {
            Command::Undo => self.undo.price(&self.world),
            Command::Redo => self.quote(self.undo.next_redo()?),
            _ => Ok(self.plan(command)?.price(self.rooms())),
        }
    }

    pub(super) fn plan(&self, command: &Command) -> Result<Construction, Refusal> {
        Construction::plan(command, self.catalogue(), self.grid())
    }

    /// What a command would waste for lack of space, found by trying it on a copy. It has no entry for a
    /// stock that loses nothing, and is empty for a command that would be refused.
    pub fn spill(&self, command: &Command) -> Map<&ResourceId, Amount> {
        if !command.can_spill() || self.check(command).is_err() {
            return Map::default();
        }
        let mut trial = self.clone();
        match command {
            // Really trying a rush would tell the player how its dice will fall.
            Command::Rush { cell } => {
                trial.apply_outcomes(
                    self.rooms()
                        .at(*cell)
                        .into_iter()
                        .flat_map(|state| self.production().rush_yield(state)),
                );
            }
            _ => drop(trial.apply(command.clone())),
        }
        let lost =
            |(resource, id)| (id, trial.stores[resource].spilled - self.stores[resource].spilled);
        self.world.resources().map(lost).filter(|(_, lost)| lost.is_positive()).collect()
    }

    /// Each field on its worst day from today to `days` ahead, as far as the forecast goes.
    pub fn worst_fields(&self, days: usize) -> Fields {
        self.rooms().fields_in(worst_conditions(sources!(self), days))
    }

    /// Today and up to `days` more of the forecast, if the rooms and crews stay as they are.
    pub fn outlook(&self, days: usize) -> Vec<DayOutlook> {
        outlook(sources!(self), &self.stores, &self.history, days)
    }

    /// The first vital resource that paying would leave short, now or in the weather that is forecast.
    pub fn needed_soon(&self, bill: &Bill) -> Option<&ResourceId> {
        let runs_out = || {
            let mut stores = self.stores.clone();
            stores.pay_bill(bill);
            let days = outlook(sources!(self), &stores, &self.history, usize::MAX);
            let mut vital =
                self.production().vital_stocks_after(bill).map(|(resource, _)| resource);
            vital.find(|&resource| days.iter().any(|day| !day.stocks[resource].is_positive()))
        };
        self.production()
            .needed_now(bill)
            .or_else(runs_out)
            .map(|resource| self.world.resource_id(resource))
    }

    /// The resource for whose sake an automatic delivery is being held back.
    pub fn delivery_waits_for(&self) -> Option<&ResourceId> {
        let bill =
            self.bill(&Command::Deliver).ok().filter(|bill| self.stores.afford(bill).is_ok())?;
        self.needed_soon(&bill)
    }
}
