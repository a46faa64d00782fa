//! The order of a command: check it, pay for it, hand it to its part, and let the vault catch up.

use std::mem;

use super::Vault;
use crate::amount::Amount;
use crate::command::Command;
use crate::crafting::Workshop;
use crate::data::Text;
use crate::event::Event;
use crate::lives::answer_wish;
use crate::outcome::Outcome;
use crate::people::PeopleView;
use crate::production::ProductionView;
use crate::refusal::Refusal;
use crate::rooms::RoomsView;
use crate::undo::Step;

impl Vault {
    /// Carries out a command at once, whether or not time runs. A refused one changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(&command)?;
        if command.rearranges() {
            self.placements.remember(self.rooms.grid(), &self.people);
        } else if command.moves_people()
            || self.incidents.current().is_some()
            || self.story.open().is_some()
        {
            // Somebody may be given another bed, or be sent out, into a fight or to a sickbed.
            self.placements.clear();
        }
        self.execute(command.clone())?;
        if command.rearranges() {
            self.placements.restore(
                &command,
                self.rooms.grid(),
                &mut self.people,
                self.world.tick,
                &mut self.out,
            );
            self.refresh();
        }
        self.play_cues();
        self.undo.end_used_by(&command, rooms!(self), &self.stores);
        self.follow_routines();
        self.assert_fresh();
        Ok(mem::take(&mut self.out.events))
    }

    /// Pays for a command and carries it out. What runs by itself, such as a delivery, comes in here too.
    pub(super) fn execute(&mut self, command: Command) -> Result<(), Refusal> {
        let bill = self.bill(&command)?;
        self.stores.afford(&bill)?;
        // A deal's terms depend on standing and not on stocks, so paying first doesn't change them.
        self.stores.pay_bill(&bill);
        let (world, out) = (&self.world, &mut self.out);
        let mut outcomes = Vec::new();
        match command {
            Command::Build { .. }
            | Command::Extend { .. }
            | Command::Demolish { .. }
            | Command::Upgrade { .. }
            | Command::Replace { .. }
            | Command::Insulate { .. }
            | Command::Move { .. } => {
                self.undo.clear_redos();
                self.construct(command)?;
            }
            Command::Undo => {
                let undoing =
                    self.undo.begin_undo(world, &mut self.rooms, &mut self.stores, out)?;
                self.refresh();
                self.undo.finish_undo(undoing, &mut self.people, rooms!(self), &mut self.out);
            }
            Command::Redo => {
                let (command, displaced) = self.undo.take_redo()?;
                self.construct(command)?;
                self.people.give_jobs_back(&displaced, rooms!(self), &mut self.out);
            }
            Command::Rush { cell } => {
                outcomes = self.production.rush(cell, people!(self), &mut self.dice, out)?
            }
            Command::RankPower { kind, rank } => self.production.rank_power(kind, rank, out),
            Command::Service { cell } => self.rooms.service(world, cell, out)?,
            Command::AutoService { on } => self.rooms.set_automatic_service(on),
            Command::Survey { cell } => self.rooms.survey(cell, out),
            Command::Drill { cell, deposit } => self.rooms.drill(cell, &deposit, out)?,
            Command::Cheer { cell } => {
                self.history.cheer(rooms!(self).check_terminal(cell)?, world, out)
            }

            Command::Hire { visitor } => {
                self.people.hire(visitor, rooms!(self), &mut self.stores, &mut self.history, out)?
            }
            Command::TurnAway { visitor } => self.people.turn_away(visitor),
            Command::Assign { dweller, room } => {
                self.people.assign(dweller, room, rooms!(self), out)
            }
            Command::Swap { dweller, other } => {
                self.people.swap([dweller, other], rooms!(self), out)
            }
            Command::Pin { dweller, pinned } => self.people.pin(dweller, pinned, out),
            Command::Study { dweller, skill } => self.people.study(dweller, skill, out),
            Command::Rename { dweller, name } => {
                self.people.rename(dweller, Text::typed(&name).ok_or(Refusal::BadName)?, out)
            }
            Command::AnswerWish { dweller, grants } => {
                outcomes = answer_wish(self.people.find(dweller)?, grants, world)
            }
            Command::Exile { dweller } => outcomes.push(Outcome::Leave { dweller }),
            Command::ChooseFounder { dweller, candidate } => {
                self.people.replace_founder(dweller, candidate, rooms!(self), out)
            }
            Command::Staff => {
                let jobs = production!(self).plan_staffing();
                self.people.restaff(&jobs, rooms!(self), out);
            }

            Command::Send { cell, dweller } => {
                outcomes = self.incidents.send(cell, dweller, people!(self))?
            }
            Command::Seal { cell, on } => {
                outcomes = self.incidents.seal(cell, on, people!(self), out)?
            }
            Command::Rally { cell } => outcomes = self.incidents.rally(cell, people!(self)),
            Command::Remedy { cell } => {
                outcomes =
                    self.incidents.remedy(cell, &bill, people!(self), &mut self.journal, out)?
            }
            Command::Abandon { cell } => {
                outcomes = self.incidents.abandon(cell, people!(self), &mut self.journal, out)?
            }
            Command::PayOff => {
                outcomes = self.incidents.pay_off(&bill, world, &mut self.journal, out)
            }
            Command::Reinforce => self.incidents.reinforce(out),
            Command::Research { discovery } => {
                outcomes.extend(self.research.choose(discovery, world, &mut self.journal, out))
            }
            Command::Decree { discovery, on } => self.research.set_decree(discovery, on, out),
            Command::Craft { item } => self.workshop.enqueue(item),
            Command::Cancel { index } => self.workshop.cancel(index, world, &mut self.stores, out),
            Command::Equip { dweller, item } => {
                let fitting = self.workshop.plan_equip(dweller, &item, people!(self))?;
                self.workshop.equip(&[fitting], &mut self.people, world, out);
                out.emit(Event::Equipped { changed: 1 });
            }
            Command::Unequip { dweller, item } => {
                let fitting = Workshop::plan_unequip(dweller, &item, people!(self))?;
                self.workshop.equip(&[fitting], &mut self.people, world, out);
            }
            Command::EquipAll => {
                let fittings = self.workshop.plan_equip_all(people!(self));
                self.workshop.equip(&fittings, &mut self.people, world, out);
                out.emit(Event::Equipped { changed: fittings.len() });
            }
            Command::Trade { faction, deal } => {
                outcomes.extend(Outcome::stocks(self.trade().terms(&faction, deal)?.1));
                self.trade.strike(faction, deal, &self.world, &mut self.journal, &mut self.out);
            }
            Command::SendGift { faction } => outcomes = self.diplomacy.send_gift(faction, world),
            Command::AskAid { faction } => {
                outcomes = self.diplomacy.ask_aid(faction, self.people.count(), world)
            }
            Command::Pact { faction, on } => {
                outcomes.extend(self.diplomacy.set_pact(faction, on, world, out))
            }
            Command::PassLaw { law } | Command::RepealLaw { law } => {
                self.laws.begin_motion(law, world)
            }
            Command::WithdrawMotion => self.laws.withdraw_motion(),
            Command::Answer { answer } => {
                outcomes = self.story.answer(
                    &answer,
                    false,
                    people!(self),
                    &mut self.journal,
                    &mut self.dice,
                    out,
                );
            }
            Command::Deliver => self.project.send_load(world, out)?,
            Command::AutoDeliver { on } => self.project.set_automatic(on),
            Command::Choose { design } => self.project.choose(design, out),
            Command::Charge { on } => self.project.set_charging(on, out),
            Command::ThrowSwitch => self.win(),
            Command::CallWinter => self.acts.call_winter(world)?,
            Command::SwapGoal { objective } => {
                self.goals.swap_out(&objective, world);
                self.set_goals();
            }

            Command::SetOut { dweller, location, steered } => {
                self.expeditions.set_out(dweller, location, &mut self.people, rooms!(self), out)?;
                if steered {
                    self.expeditions.steer(dweller, &mut self.people, rooms!(self), out)?;
                }
            }
            Command::Act { action } => self.expeditions.play_turn(action, world, out)?,
            Command::HandOver => self.expeditions.hand_over(world)?,
            Command::Steer { dweller } => {
                self.expeditions.steer(dweller, &mut self.people, rooms!(self), out)?
            }
            Command::Recall { dweller } => self.expeditions.recall(dweller, world)?,

            Command::ApplyOutcome { outcome } => {
                out.ends_undo = true;
                outcomes = Outcome::list(&outcome, 100, None);
            }
            Command::Ask { event } => {
                let guards: Vec<_> = people!(self).guards().collect();
                self.story.ask_now(&event, &guards, &mut self.people, world, &mut self.dice, out)
            }
            Command::StartIncident { incident, cell } => {
                let (production, exposures) = (production!(self), &self.derived.exposures);
                outcomes = self.incidents.start(
                    (incident, cell),
                    production,
                    exposures,
                    &self.journal,
                    &mut self.dice,
                    out,
                )
            }
        }
        self.apply_outcomes(outcomes);
        Ok(())
    }

    fn construct(&mut self, command: Command) -> Result<(), Refusal> {
        let construction = self.plan(&command)?;
        let (price, moves) = (construction.price::<Amount>(self.rooms()), construction.moves());
        let step = Step::begin(command, moves.clone(), self.people());
        self.stores.pay(self.world.currency(), price.max(Amount::ZERO));
        let old = self.rooms.construct(
            &construction,
            &self.world,
            &self.derived.modifiers,
            &mut self.out,
        );
        // A refund comes after the limits have changed, and crews can follow only rooms that have a state.
        self.refresh();
        self.stores.receive(self.world.currency(), (-price).max(Amount::ZERO), &mut self.out);
        self.people.follow_rooms(&old, &moves, rooms!(self), &mut self.out);
        self.refresh();
        self.undo.record(step, people!(self));
        let finds = self.rooms.explore(&self.world, &mut self.out);
        let finds: Vec<_> =
            finds.into_iter().flat_map(|one| Outcome::list(one, 100, None)).collect();
        self.apply_outcomes(finds);
        Ok(())
    }
}
