//! The dwellers, and the visitors at the door.

use gworld_vault::data::{ItemId, LawId, LawSet, PastId, SkillId, Tie, TraitId};
use gworld_vault::{
    Activity, Amount, Cell, Dweller, DwellerId, Map, Motion, RoomId, RoomState, Sex, Sum, Text,
    Vault, Visitor,
};
use serde::Serialize;

use crate::lives::{self, MemoryReport, WishReport};
use crate::rooms::RoomReport;
use crate::{ByResource, in_hours, resource_id};

/// The population as a whole.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PopulationReport {
    /// Children count, and visitors do not.
    pub population: usize,
    pub children: usize,
    pub beds: Sum,
    pub free_beds: i64,
    /// The average, from 0 to 100.
    pub mood: Amount,
    /// What the average mood is drifting toward.
    pub mood_target: Sum,
    /// How many visitors come in a day.
    pub arrivals: Sum,
    /// Until the next visitor, if any is coming.
    pub hours_to_visitor: Option<f64>,
}

/// A dweller, in brief.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DwellerReport {
    pub id: DwellerId,
    pub name: Text,
    pub sex: Sex,
    /// The number that their appearance is drawn from.
    pub look: u32,
    /// Their level of experience, from 1.
    pub level: i64,
    /// The whole points of each skill.
    pub skills: Map<SkillId, i64>,
    /// The skill that training grows.
    pub subject: Option<SkillId>,
    pub traits: Vec<TraitId>,
    /// Its id in `pasts.json`. There is none only if the data has no pasts.
    pub past: Option<PastId>,
    /// The items that they have on.
    pub gear: Vec<ItemId>,
    /// From 0 to 100.
    pub health: Amount,
    /// From 0 to 100.
    pub mood: Amount,
    pub is_child: bool,
    pub is_ill: bool,
    /// They are near a breaking point.
    pub is_strained: bool,
    pub is_on_strike: bool,
    /// They have a wish that waits for an answer.
    pub is_wishing: bool,
    /// A rival of theirs is in their crew.
    pub is_beside_rival: bool,
    /// They are out on an expedition.
    pub is_away: bool,
    /// They are an adult with no job.
    pub is_idle: bool,
    /// Automatic staffing leaves them alone.
    pub is_pinned: bool,
    /// They are walking, or riding the lift.
    pub is_travelling: bool,
    pub night_shift: bool,
    /// What they are doing, or are on the way to do.
    pub activity: Activity,
    /// Where they are now.
    pub cell: Cell,
    /// The room where they work or study.
    pub job: Option<RoomReport>,
}

/// Somebody who waits at the door.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(extend("extends" = "DwellerReport")))]
pub struct VisitorReport {
    #[serde(flatten)]
    pub person: DwellerReport,
    /// The story of their past.
    pub story: Option<Text>,
    /// Until they give up and leave.
    pub hours_left: f64,
}

/// A dweller in full, with the sums behind their figures.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(extend("extends" = "DwellerReport")))]
pub struct DwellerDetailReport {
    #[serde(flatten)]
    pub brief: DwellerReport,
    /// The story of their past.
    pub story: Option<Text>,
    /// Their wish, or nothing. They have at most one.
    pub wish: Vec<WishReport>,
    /// What they think now, the most pressing first.
    pub thoughts: Vec<Text>,
    /// What has happened to them, the oldest first.
    pub life: Vec<MemoryReport>,
    /// The hours of misery that have built up toward a breaking point.
    pub strain: Amount,
    /// The laws that they are for, whether or not those are in force.
    pub favours: Vec<LawId>,
    /// The laws that they are against.
    pub opposes: Vec<LawId>,
    /// The hours that they have worked.
    pub experience: i64,
    /// The experience that the next level takes, unless they are at the top.
    pub next_level: Option<i64>,
    /// Each skill, with its progress toward the next point.
    pub skill_points: Map<SkillId, Amount>,
    /// Their effort at a job of each skill, in percent.
    pub efforts: Map<SkillId, Sum>,
    /// The change in their health in a day.
    pub health_trend: Sum,
    /// What their mood is drifting toward.
    pub mood_target: Sum,
    /// Hunger and thirst, from 0 to 100. A need that is met has no entry.
    pub lacks: ByResource<Amount>,
    /// How much longer they would be ill without care.
    pub illness_hours: Amount,
    /// They are being cared for in a sickbed.
    pub is_treated: bool,
    /// Until they grow up.
    pub childhood_hours: i64,
    /// Until she gives birth.
    pub pregnancy_hours: i64,
    /// The hour of the day at which their shift starts.
    pub shift_starts: i64,
    /// What they add at their job.
    pub prospect: Option<ProspectReport>,
    /// The room that has their bed.
    pub home: Option<RoomReport>,
    pub partner: Option<RelationReport>,
    pub friends: Vec<RelationReport>,
    /// Those of their parents who still live here.
    pub parents: Vec<RelationReport>,
    pub children: Vec<RelationReport>,
    pub rivals: Vec<RelationReport>,
}

/// Somebody to whom a dweller has a tie.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RelationReport {
    pub id: DwellerId,
    pub name: Text,
    /// What this person is to the dweller. Of several ties, it is the closest.
    pub tie: Tie,
}

/// What a dweller would add in a workplace, or learn in a class. Rates are for a day.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ProspectReport {
    /// In a workplace, their effort in percent.
    pub effort: Option<Sum>,
    /// Those of the room's crew to whom they have a tie.
    pub ties: Vec<RelationReport>,
    /// In a workplace, their share of what it makes.
    pub adds: Option<ByResource<Amount>>,
    /// Their share of the visitors that the room draws.
    pub signal: Option<Amount>,
    /// Their share of the room's research.
    pub research: Option<Amount>,
    /// In a class, the points of skill that they would gain.
    pub learning: Option<Sum>,
    /// In a class, the skill that they would study.
    pub subject: Option<SkillId>,
}

pub fn summary(vault: &Vault) -> PopulationReport {
    PopulationReport {
        population: vault.dwellers().len(),
        children: vault.dwellers().iter().filter(|one| one.is_child()).count(),
        beds: vault.rooms().explain_beds(),
        free_beds: vault.people().free_beds(),
        mood: vault.people().average_mood(),
        mood_target: vault.people().explain_average_mood(),
        arrivals: vault.production().explain_arrivals(),
        hours_to_visitor: vault
            .production()
            .ticks_to_next_visitor()
            .map(|ticks| in_hours(vault, ticks)),
    }
}

pub fn dwellers(vault: &Vault) -> Vec<DwellerReport> {
    vault.dwellers().iter().map(|one| brief(vault, one)).collect()
}

pub fn dweller_brief(vault: &Vault, id: DwellerId) -> Option<DwellerReport> {
    vault.people().get(id).map(|one| brief(vault, one))
}

/// In the alphabetical order of their names in that language, in which «ё» counts as «е».
pub fn ids_by_name(vault: &Vault, language: &str) -> Vec<DwellerId> {
    let key = |one: &Dweller| (one.name.of(language).to_lowercase().replace('ё', "е"), one.id);
    let mut keys: Vec<_> = vault.dwellers().iter().map(key).collect();
    keys.sort();
    keys.into_iter().map(|(_, id)| id).collect()
}

pub fn visitors(vault: &Vault) -> Vec<VisitorReport> {
    let report = |visitor: &Visitor| VisitorReport {
        person: brief(vault, &visitor.person),
        story: lives::story(vault, &visitor.person),
        hours_left: in_hours(vault, visitor.leaves - vault.tick()),
    };
    vault.people().visitors().iter().map(report).collect()
}

pub fn dweller(vault: &Vault, id: DwellerId) -> Option<DwellerDetailReport> {
    let one = vault.people().get(id)?;
    let relation = |&id: &DwellerId| relation(vault, one, id);
    let laws = |set: LawSet| set.laws(vault.catalogue()).map(|(id, _)| id.clone()).collect();
    let job = one.job.and_then(|job| vault.rooms().get(job));
    let next_level = vault.rules().growth.levels.get(vault.people().level(one) as usize - 1);
    let skills = vault.catalogue().skills.keys();
    Some(DwellerDetailReport {
        brief: brief(vault, one),
        story: lives::story(vault, one),
        wish: lives::wish(vault, one).into_iter().collect(),
        thoughts: lives::thoughts(vault, id),
        life: lives::life(vault, one),
        strain: one.strain(),
        favours: laws(one.sides.favours),
        opposes: laws(one.sides.opposes),
        experience: one.experience.whole(),
        next_level: next_level.map(|hours| **hours),
        skill_points: one.skills.clone(),
        efforts: skills.map(|id| (id.clone(), vault.people().explain_effort(one, id))).collect(),
        health_trend: vault.people().explain_health(one),
        mood_target: vault.people().explain_mood(one),
        lacks: one.lacks.clone(),
        illness_hours: one.illness,
        is_treated: vault.people().is_treated(one),
        childhood_hours: *one.childhood,
        pregnancy_hours: *one.pregnancy,
        shift_starts: vault.people().shift_starts(one),
        prospect: job.and_then(|job| prospect_in(vault, one, job)),
        home: room(vault, one.home),
        partner: one.partner.as_ref().and_then(relation),
        friends: one.friends.iter().filter_map(relation).collect(),
        parents: one.parents.iter().filter_map(relation).collect(),
        children: one.children.iter().filter_map(relation).collect(),
        rivals: one.rivals.iter().filter_map(relation).collect(),
    })
}

pub fn prospect(vault: &Vault, id: DwellerId, cell: Cell) -> Option<ProspectReport> {
    prospect_in(vault, vault.people().get(id)?, vault.rooms().at(cell)?)
}

fn relation(vault: &Vault, one: &Dweller, id: DwellerId) -> Option<RelationReport> {
    Some(RelationReport { id, tie: one.tie_to(id)?, name: vault.people().get(id)?.name.clone() })
}

fn prospect_in(vault: &Vault, one: &Dweller, state: &RoomState) -> Option<ProspectReport> {
    let kind = vault.rooms().kind(state);
    let crew = vault.people().crew(state).members.iter();
    let ties = crew.filter_map(|&id| relation(vault, one, id)).collect();
    if kind.work.is_none() {
        return kind.training.is_some().then(|| ProspectReport {
            ties,
            learning: Some(vault.people().explain_learning(one, state)),
            subject: one.subject().cloned(),
            ..ProspectReport::default()
        });
    }
    let share = |rate: Amount| vault.people().contribution(one, state, rate);
    let adds =
        state.gives.makes.iter().map(|&(index, rate)| (resource_id(vault, index), share(rate)));
    let labour = |base: Amount| base.is_positive().then(|| share(base.percent(state.efficiency)));
    Some(ProspectReport {
        effort: Some(vault.people().explain_effort_at(one, state)),
        ties,
        adds: Some(adds.collect()),
        signal: labour(state.gives.signal),
        research: labour(state.gives.research),
        ..ProspectReport::default()
    })
}

pub(crate) fn brief(vault: &Vault, one: &Dweller) -> DwellerReport {
    let position = vault.people().position(one, 0);
    DwellerReport {
        id: one.id,
        name: one.name.clone(),
        sex: one.sex,
        look: one.look,
        level: vault.people().level(one),
        skills: vault.catalogue().skills.keys().map(|id| (id.clone(), one.skill(id))).collect(),
        subject: one.subject().cloned(),
        traits: one.traits.clone(),
        past: one.past.clone(),
        gear: one.gear.clone(),
        health: one.health,
        mood: one.mood,
        is_child: one.is_child(),
        is_ill: one.is_ill(),
        is_strained: one.is_strained(vault.world()),
        is_on_strike: one.is_on_strike(),
        is_wishing: one.wish.is_some(),
        is_beside_rival: vault.people().workmates(one).iter().any(|id| one.rivals.contains(id)),
        is_away: one.is_away(),
        is_idle: one.is_idle(),
        is_pinned: one.pinned,
        is_travelling: position.motion != Motion::Still,
        night_shift: one.night_shift,
        activity: one.activity,
        cell: position.cell(),
        job: room(vault, one.job),
    }
}

fn room(vault: &Vault, id: Option<RoomId>) -> Option<RoomReport> {
    vault.grid().room(id?).map(RoomReport::new)
}
