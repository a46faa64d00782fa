//! Making people: founders, visitors and children.

use gworld_basics::dice::Dice;
use gworld_basics::whole::Int;

use super::family::Father;
use super::travel::Trip;
use super::{Dweller, People, Spot};
use crate::amount::Amount;
use crate::data::{Deed, Founder, MAX_SKILL, Occasion, Sex};
use crate::event::Event;
use crate::history::History;
use crate::id::{DwellerId, FamilyId, TraitId};
use crate::index::{DwellerIndex, SkillIndex};
use crate::outbox::Outbox;
use crate::refusal::Refusal;
use crate::rooms::RoomsView;
use crate::world::World;

/// Each founder can be changed for one of this many others.
const CANDIDATES: usize = 3;

impl People {
    /// An adult with one talent, who is not yet in the vault.
    pub fn draw_stranger(
        &mut self,
        talent: Option<SkillIndex>,
        sex: Option<Sex>,
        world: &World,
        dice: &mut Dice,
    ) -> Dweller {
        let (catalogue, rules) = (&world.catalogue, &world.rules().growth);
        let mut stranger = self.draw_person(None, sex, world, dice);
        let talent = talent.unwrap_or_else(|| dice.below(catalogue.skills.len()).into());
        for (index, skill) in catalogue.skills.keys().enumerate() {
            let [low, high] = if talent == index { rules.talent } else { rules.first_skills };
            stranger.skills.insert(skill.clone(), Amount::of(dice.between(*low, *high)));
        }
        stranger.align(catalogue);
        stranger
    }

    /// Only a child has a `family` to begin with.
    fn draw_person(
        &mut self,
        family: Option<&FamilyId>,
        sex: Option<Sex>,
        world: &World,
        dice: &mut Dice,
    ) -> Dweller {
        let sex = sex.unwrap_or_else(|| if dice.chance(50) { Sex::Female } else { Sex::Male });
        let is_native = family.is_some();
        let (name, family) = self.draw_name(sex, family, &world.catalogue, dice);
        let look = dice.below(1 << 24) as u32;
        let [frail, tough] = world.rules().health.toughness;
        Dweller {
            id: self.take_id(),
            name,
            family,
            sex,
            look,
            past: self.choose_past(look, is_native, &world.catalogue),
            traits: draw_traits(world, dice),
            toughness: Int::clamped(dice.between(*frail, *tough)),
            health: Amount::of(100),
            mood: Amount::of(*world.rules().mood.base),
            ..Dweller::default()
        }
    }

    /// Skips ids in use, because an edited save may hold any counter.
    fn take_id(&mut self) -> DwellerId {
        loop {
            let id = self.door.next_id;
            self.door.next_id = DwellerId(id.0.wrapping_add(1));
            if id.0 != 0 && !self.has_id(id) && !self.reserved_ids.contains(&id) {
                return id;
            }
        }
    }

    /// Tells whether a dweller or a visitor has this id.
    pub(super) fn has_id(&self, id: DwellerId) -> bool {
        self.get(id).is_some() || self.find_visitor(id).is_ok()
    }

    /// Adds somebody to the list. They have no bed until `settle` is called.
    pub(super) fn admit(
        &mut self,
        mut dweller: Dweller,
        world: &World,
        history: &mut History,
        out: &mut Outbox,
    ) {
        dweller.ends = world.tick;
        let index = DwellerIndex::new(self.all().partition_point(|other| other.id < dweller.id));
        self.by_id.insert(dweller.id, index);
        self.dwellers.insert(index, dweller);
        if index != self.dwellers.last_idx() {
            self.reindex();
        }
        history.note_population(self.count(), world, out);
    }

    /// Lets in somebody who didn't wait in the queue. They walk in from `from`.
    pub fn join(
        &mut self,
        person: Dweller,
        from: Spot,
        rooms: RoomsView,
        history: &mut History,
        out: &mut Outbox,
    ) {
        out.emit(Event::Hired { dweller: person.id });
        out.cue(person.id, Occasion::Arrived, None);
        let trip = Trip::staying(from, rooms.world.tick);
        self.admit(Dweller { trip, ..person }, rooms.world, history, out);
        self.settle(rooms, out);
    }

    /// The founders are dealt out to the starting rooms, each with a talent for theirs. Those left over
    /// have talents for the other skills, so that no seed starts without a grower.
    pub fn add_founders(
        &mut self,
        count: usize,
        rooms: RoomsView,
        history: &mut History,
        dice: &mut Dice,
        out: &mut Outbox,
    ) {
        let (world, mut posts) = (rooms.world, Vec::new());
        for state in rooms.all() {
            let is_vital = state.gives.makes.iter().any(|&(resource, _)| world.is_vital(resource));
            // Every room gets its first worker before any gets its second, and vital rooms go first.
            let rank = |number: usize| (number * 1000 / state.jobs, !is_vital);
            posts.extend((0..state.jobs).map(|number| (rank(number), state.room.id, state.skill)));
        }
        posts.sort();
        let skills = (0..world.catalogue.skills.len()).map(SkillIndex::new);
        let unused = skills.clone().filter(|&skill| posts.iter().all(|post| post.2 != Some(skill)));
        let mut spare_talents = unused.chain(skills);

        for number in 0..count {
            let post = posts.get(number);
            let talent = post.map_or_else(|| spare_talents.next(), |post| post.2);
            let named = world.scenario().founders.get(number);
            let mut founder = self.draw_stranger(talent, named.map(|one| one.sex), world, dice);
            if let Some(named) = named {
                make_like(&mut founder, named, world);
            }
            founder.job = post.map(|post| post.1);
            founder.trip = Trip::staying(Spot::landing(rooms.grid().layout(), 0, 0), world.tick);
            out.cue(founder.id, Occasion::Founded, None);
            self.admit(founder, world, history, out);
        }
        self.settle(rooms, out);
    }

    pub fn check_candidate(
        &self,
        id: DwellerId,
        candidate: usize,
        world: &World,
    ) -> Result<(), Refusal> {
        if !self.find_adult(id)?.is_founder(world) || world.tick > 0 {
            return Err(Refusal::NotFounding);
        }
        // The founders are numbered from 1, and those whom the scenario names come first.
        if id.0 as usize <= world.scenario().founders.len() {
            return Err(Refusal::NamedFounder);
        }
        (1..=CANDIDATES).contains(&candidate).then_some(()).ok_or(Refusal::NoCandidate)
    }

    /// The candidate has a talent for the same work, and takes the founder's id, job and bed.
    pub fn replace_founder(
        &mut self,
        id: DwellerId,
        candidate: usize,
        rooms: RoomsView,
        out: &mut Outbox,
    ) {
        let Some(old) = self.get(id) else { return };
        let best = old.ranks.iter().enumerate().max_by_key(|(_, rank)| **rank);
        let talent =
            old.workplace(rooms).and_then(|job| job.skill).or(best.map(|best| best.0.into()));
        let mut dice = rooms.world.side_dice("founder", u64::from(id.0) << 8 | candidate as u64);
        let next_id = self.door.next_id;
        let new = self.draw_stranger(talent, None, rooms.world, &mut dice);
        self.door.next_id = next_id;
        self.change(id, out, |one| {
            let Dweller { name, family, sex, look, skills, traits, past, toughness, .. } = new;
            let (life, feelings) = Default::default();
            *one = Dweller {
                name,
                family,
                sex,
                look,
                skills,
                traits,
                past,
                toughness,
                life,
                feelings,
                ..one.clone()
            };
            one.align(&rooms.world.catalogue);
        });
        out.dirty.crews = true;
        out.cue(id, Occasion::Founded, None);
    }

    /// Puts everyone where they were heading, since the founders have lived here a while.
    pub fn skip_trips(&mut self, world: &World, out: &mut Outbox) {
        for dweller in &mut self.dwellers {
            (dweller.trip, dweller.ends) = (Trip::staying(dweller.trip.to, world.tick), world.tick);
        }
        out.dirty.crews = true;
    }

    /// A child's skills lie between its parents'. It bears the father's name.
    pub(super) fn give_birth(
        &mut self,
        mother: DwellerId,
        world: &World,
        history: &mut History,
        dice: &mut Dice,
        out: &mut Outbox,
    ) {
        let Some(mother) = self.by_id.get(&mother).map(|&index| &mut self.dwellers[index]) else {
            return;
        };
        let father =
            mother.childs_father.take().map_or_else(|| Father::of(mother), |father| *father);
        let mother = mother.clone();
        let mut child = self.draw_person(Some(&father.family), None, world, dice);
        for skill in world.catalogue.skills.keys() {
            let fathers = father.skills.get(skill).map_or(1, |points| **points);
            let points = dice.between(mother.skill(skill), fathers);
            child.skills.insert(skill.clone(), Amount::of(points.min(MAX_SKILL)));
        }
        child.align(&world.catalogue);
        child.parents = vec![mother.id, father.id];
        child.parents.dedup();
        child.ancestors = [&child.parents[..], &mother.ancestors, &father.ancestors].concat();
        child.ancestors.sort();
        child.ancestors.dedup();
        child.childhood = Int::clamped(*world.rules().family.childhood_hours);
        child.trip = Trip::staying(mother.trip.to, world.tick);
        out.emit(Event::Born { dweller: child.id });
        out.cue(child.id, Occasion::Born, Some(mother.id));
        for &parent in &child.parents {
            self.change(parent, out, |one| one.children.push(child.id));
            out.cue(parent, Occasion::HadChild, Some(child.id));
        }
        out.deeds.push(Deed::Birth);
        self.admit(child, world, history, out);
    }
}

fn make_like(dweller: &mut Dweller, named: &Founder, world: &World) {
    let Founder { name, sex: _, family, past, traits, skills, look } = named.clone();
    dweller.name = name;
    dweller.family = family.unwrap_or(dweller.family.clone());
    dweller.past = past.or(dweller.past.take());
    dweller.traits = traits.unwrap_or(dweller.traits.clone());
    dweller.look = look.map_or(dweller.look, |look| *look as u32);
    dweller.skills.extend(skills.into_iter().map(|(id, points)| (id, Amount::of(*points))));
    dweller.align(&world.catalogue);
}

fn draw_traits(world: &World, dice: &mut Dice) -> Vec<TraitId> {
    let traits: Vec<_> = world.catalogue.traits.iter().filter(|one| one.1.random).collect();
    let Some((first, entry)) = dice.pick(traits.iter().copied()) else { return Vec::new() };
    let others: Vec<_> = traits.into_iter().filter(|(_, other)| !other.overlaps(entry)).collect();
    let has_second = dice.chance(*world.rules().growth.second_trait);
    let second = dice.pick(others.into_iter()).filter(|_| has_second).map(|(id, _)| id);
    [first].into_iter().chain(second).cloned().collect()
}
