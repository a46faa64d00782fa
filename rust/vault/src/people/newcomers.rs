//! Making people: founders, visitors and children.

use super::family::Father;
use super::travel::{Spot, Trip};
use crate::data::{Deed, FamilyId, TraitId};
use crate::whole::Int;
use crate::{Amount, Dweller, DwellerId, Event, MAX_SKILL, Sex, Text, Vault};

/// How often a name is drawn again because somebody has it.
const NAME_TRIES: usize = 4;
/// Among more, namesakes are natural, and looking for them would cost more with every dweller.
const NAMES_COMPARED: usize = 300;

impl Vault {
    /// An adult, with one talent, not yet in the vault.
    pub(crate) fn stranger(&mut self, talent: Option<usize>, sex: Option<Sex>) -> Dweller {
        let catalogue = self.catalogue.clone();
        let rules = &catalogue.rules.growth;
        let mut stranger = self.person(None, sex);
        let talent = talent.unwrap_or_else(|| self.dice.below(catalogue.skills.len()));
        for (index, skill) in catalogue.skills.keys().enumerate() {
            let [low, high] = if index == talent { rules.talent } else { rules.first_skills };
            stranger.skills.insert(skill.clone(), Amount::of(self.dice.between(*low, *high)));
        }
        stranger.align(&catalogue);
        stranger
    }

    fn person(&mut self, family: Option<FamilyId>, sex: Option<Sex>) -> Dweller {
        let catalogue = self.catalogue.clone();
        let sex = sex.unwrap_or_else(|| if self.dice.chance(50) { Sex::Female } else { Sex::Male });
        let (name, family) = self.draw_name(sex, family);
        let [frail, tough] = catalogue.rules.health.toughness;
        Dweller {
            id: self.take_dweller_id(),
            name,
            family,
            sex,
            look: self.dice.below(1 << 24) as u32,
            traits: self.draw_traits(),
            toughness: Int::clamped(self.dice.between(*frail, *tough)),
            health: Amount::of(100),
            mood: Amount::of(*catalogue.rules.mood.base),
            ..Dweller::default()
        }
    }

    /// Skips ids in use, because an edited save may hold any counter.
    fn take_dweller_id(&mut self) -> DwellerId {
        loop {
            let id = self.door.next_id;
            self.door.next_id = DwellerId(id.0.wrapping_add(1));
            let mut strangers = self.campaign.story.question.iter().flat_map(|one| &one.strangers);
            let is_used = self.find(id).is_ok() || self.door.find(id).is_ok();
            if id.0 != 0 && !is_used && strangers.all(|one| one.id != id) {
                return id;
            }
        }
    }

    fn draw_name(&mut self, sex: Sex, family: Option<FamilyId>) -> (Text, FamilyId) {
        let names = &self.catalogue.names;
        let inherited = family.as_ref().and_then(|id| names.families.get_key_value(id));
        let mut drawn = Default::default();
        for _ in 0..NAME_TRIES {
            let given = self.dice.pick(names.given(sex).iter());
            let family = inherited.or_else(|| self.dice.pick(names.families.iter()));
            let (Some(given), Some((id, family))) = (given, family) else { break };
            let name = given.followed_by(family.of(sex));
            let visitors = self.door.visitors.iter().map(|visitor| &visitor.person);
            let is_taken =
                visitors.chain(&self.dwellers).take(NAMES_COMPARED).any(|one| one.name == name);
            drawn = (name, id.clone());
            if !is_taken {
                break;
            }
        }
        drawn
    }

    fn draw_traits(&mut self) -> Vec<TraitId> {
        let traits = &self.catalogue.traits;
        let Some((first, entry)) = self.dice.pick(traits.iter()) else { return Vec::new() };
        let others: Vec<_> = traits.iter().filter(|(_, other)| !other.overlaps(entry)).collect();
        let has_second = self.dice.chance(*self.catalogue.rules.growth.second_trait);
        let second = self.dice.pick(others.into_iter()).filter(|_| has_second).map(|(id, _)| id);
        [first].into_iter().chain(second).cloned().collect()
    }

    pub(crate) fn admit(&mut self, mut dweller: Dweller) {
        dweller.ends = self.tick;
        let at = self.dwellers.partition_point(|other| other.id < dweller.id);
        self.census.places.insert(dweller.id, at);
        self.dwellers.insert(at, dweller);
        if at + 1 < self.dwellers.len() {
            self.call_the_roll();
        }
    }

    /// The founders are dealt out to the starting rooms, each with a talent for theirs. Those left over
    /// have talents for the other trades, so that no seed starts without a grower.
    pub(crate) fn move_in(&mut self, count: i64) {
        let mut posts = Vec::new();
        for station in self.stations().iter().filter(|station| station.jobs > 0) {
            let is_vital = station.makes.iter().any(|&(resource, _)| self.is_vital(resource));
            let share = |place: usize| place * 1000 / station.jobs;
            posts.extend(
                (0..station.jobs)
                    .map(|place| ((share(place), !is_vital), station.room.id, station.trade)),
            );
        }
        posts.sort();
        let skills = self.catalogue.skills.len();
        let mut unused: Vec<_> =
            (0..skills).filter(|&skill| posts.iter().all(|post| post.2 != skill)).collect();
        unused.extend(0..skills);

        for number in 0..count as usize {
            let post = posts.get(number);
            let talent =
                post.map(|post| post.2).or_else(|| unused.get(number - posts.len()).copied());
            let mut founder = self.stranger(talent.filter(|&skill| skill < skills), None);
            founder.job = post.map(|post| post.1);
            founder.trip = Trip::staying(Spot::landing(self.grid.layout(), 0, 0), self.tick);
            self.admit(founder);
        }
        self.note_peak();
        self.settle();
        self.follow_routines();
        // They have lived here a while, so they start where they belong.
        for dweller in &mut self.dwellers {
            (dweller.trip, dweller.ends) = (Trip::staying(dweller.trip.to, self.tick), self.tick);
        }
        self.recount();
        self.follow_routines();
    }

    /// A child's skills lie between its parents'. It bears the father's name.
    pub(crate) fn give_birth(&mut self, mother: DwellerId) {
        let Ok(mother) = self.dweller_mut(mother) else { return };
        let father =
            mother.childs_father.take().map_or_else(|| Father::of(mother), |father| *father);
        let mother = mother.clone();
        let catalogue = self.catalogue.clone();
        let mut child = self.person(Some(father.family.clone()), None);
        for skill in catalogue.skills.keys() {
            let fathers = father.skills.get(skill).map_or(1, |points| **points);
            let points = self.dice.between(mother.skill(skill), fathers);
            child.skills.insert(skill.clone(), Amount::of(points.min(MAX_SKILL)));
        }
        child.align(&catalogue);
        child.parents = vec![mother.id, father.id];
        child.parents.dedup();
        child.ancestors = [&child.parents[..], &mother.ancestors, &father.ancestors].concat();
        child.ancestors.sort();
        child.ancestors.dedup();
        child.childhood = Int::clamped(*catalogue.rules.family.childhood_hours);
        child.trip = Trip::staying(mother.trip.to, self.tick);
        self.events.push(Event::Born { dweller: child.id });
        self.note_deed(Deed::Birth);
        self.admit(child);
    }
}
