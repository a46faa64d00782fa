//! `rules.json`: the numbers that belong to no one entry. `docs/designers/rules.md` says what each does.
//!
//! A rate is for one day, and a chance is a percentage.

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::MAX_SKILL;
use super::{
    Bonus, CategoryId, Count, Hours, Percent, Positive, ResourceId, Tables, Text, check_each,
};
use crate::amount::Amount;
use crate::flaw::{Flaw, check_rule, inside};
use crate::grid::MAX_LEVEL;
use crate::id::Map;

type SkillRange = [Int<1, MAX_SKILL>; 2];

sections! {
    Rules {
        time: TimeRules,
        building: BuildingRules,
        supply: SupplyRules,
        rush: RushRules,
        needs: Map<ResourceId, Need>,
        routine: RoutineRules,
        travel: TravelRules,
        effort: EffortRules,
        mood: MoodRules,
        health: HealthRules,
        growth: GrowthRules,
        door: DoorRules,
        family: FamilyRules,
        staffing: StaffingRules,
        alerts: AlertRules,
        history: HistoryRules,
        #[serde(default)]
        lives: LifeRules,
        /// The groups of the build bar.
        #[serde(default)]
        categories: Map<CategoryId, Category>,
    }
    Category { name: Text }
    TimeRules {
        ticks_per_second: Int<1, 60>,
        seconds_per_hour: Int<1, 3600>,
        first_hour: Int<0, 23>,
        speeds: [Int<1, 100>; 3],
    }
    BuildingRules {
        currency: ResourceId,
        growth: Int<0, 1000>,
        dig: Count,
        dig_per_floor: Int<0, 1000>,
        refund: Percent,
        move_cost: Percent,
        move_hours: Hours,
        undo_wear: Int<1, 100>,
        least_efficiency: Percent,
        levels: [Level; MAX_LEVEL as usize],
        /// The price of insulating one cell.
        #[serde(default)]
        insulation: Count,
        /// The price of surveying one floor.
        #[serde(default)]
        survey: Count,
    }
    Level { cost: Int<0, 10_000>, efficiency: Bonus, upkeep: Int<0, 1000>, places: Int<100, 200> }
    SupplyRules { power: ResourceId, restart_hours: Hours, salvage: Map<ResourceId, Amount> }
    RushRules {
        batch_hours: Hours,
        risk: Percent,
        strain: Percent,
        calming: Count,
        risk_per_skill: Percent,
        limits: [Percent; 2],
        down_hours: Hours,
        injury: Percent,
    }
    Need {
        name: Text,
        ration: Amount,
        onset: Count,
        relief: Count,
        tolerance: Int<0, 99>,
        harm: Count,
        mood: Percent,
    }
    RoutineRules {
        shift_starts: Int<0, 23>,
        stagger: Int<1, 12>,
        work_hours: Int<1, 21>,
        meal_hours: Int<1, 21>,
        rest_hours: Int<1, 21>,
    }
    TravelRules {
        ticks_per_cell: Int<1, 1000>,
        ticks_per_floor: Int<1, 1000>,
        floors_between_cars: Int<1, 100>,
        longest_outing: Count,
    }
    EffortRules {
        base: Bonus,
        per_skill: Bonus,
        per_level: Bonus,
        mood: Bonus,
        health: Bonus,
        overwork: Bonus,
        rest: Amount,
        least: Percent,
    }
    MoodRules {
        base: Percent,
        drift: Count,
        sleep: Bonus,
        no_bed: Bonus,
        dark_home: Bonus,
        idle: Bonus,
        night: Bonus,
        ill: Bonus,
        friend: Bonus,
        partner: Bonus,
        grief: Bonus,
        grief_hours: Hours,
        record_hours: Hours,
        dwellers_per_crowding: Positive,
        most_crowding: Percent,
    }
    HealthRules {
        recovery: Count,
        toughness: [Int<1, 1000>; 2],
        illness_chance: Amount,
        illness_from: Count,
        illness_hours: [Hours; 2],
        illness_harm: Count,
        medicine: ResourceId,
        dose: Amount,
        cure: Int<100, 10_000>,
    }
    GrowthRules {
        first_skills: SkillRange,
        talent: SkillRange,
        second_trait: Percent,
        practice: Amount,
        levels: Vec<Positive>,
    }
    DoorRules {
        visitors: Amount,
        few: Count,
        visitors_when_few: Amount,
        queue: Int<1, 20>,
        patience_hours: Hours,
        pack: Map<ResourceId, Amount>,
    }
    FamilyRules {
        friends: Int<0, 20>,
        friendship_chance: Amount,
        leisure_bonus: Int<0, 1000>,
        love_chance: Amount,
        birth_chance: Amount,
        birth_mood: Percent,
        pregnancy_hours: Hours,
        childhood_hours: Hours,
        child_ration: Percent,
    }
    LifeRules {
        /// What each partner, friend or relative in the crew adds to somebody's effort.
        close_effort: Bonus,
        /// What each rival in the crew adds to their effort, and to their mood.
        rival_effort: Bonus,
        rival_mood: Bonus,
        /// The most rivals that anybody has.
        rivals: Int<0, 20>,
        /// Strain builds up below the first of these moods, and contentment from the second.
        moods: [Percent; 2],
        /// The hours of strain that bring a warning, and a breaking point.
        warning_hours: Hours,
        break_hours: Hours,
        /// The hours of contentment that bring a high point.
        high_hours: Hours,
        /// The least hours between two breaking points in the vault, two high points and two wishes.
        break_gap_hours: Hours,
        high_gap_hours: Hours,
        wish_gap_hours: Hours,
        /// The most wishes that are open at once, and how long each waits.
        wishes: Int<0, 20>,
        wish_hours: Hours,
        /// From a death to its funeral.
        funeral_hours: Hours,
    }
    StaffingRules { reserve_hours: Hours, refill_hours: Int<1, 10_000>, full_worth: Percent, inertia: Percent }
    AlertRules { hours_left: Hours, urgent_hours: Hours, health: Percent, mood: Percent }
    HistoryRules { every_hours: Int<1, 1000>, samples: Int<2, 10_000> }
}

impl Rules {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        let resources = tables.known_resources();
        inside("building", resources.id("currency", &self.building.currency))?;
        inside("supply", resources.id("power", &self.supply.power))?;
        inside("supply", resources.keys("salvage", &self.supply.salvage))?;
        inside("health", resources.id("medicine", &self.health.medicine))?;
        inside("door", resources.keys("pack", &self.door.pack))?;
        resources.keys("needs", &self.needs)?;
        for (id, need) in &self.needs {
            inside("needs", inside(id, need.name.check("name")))?;
        }
        inside("categories", check_each(&self.categories, |entry| entry.name.check("name")))?;
        let RoutineRules { work_hours, meal_hours, rest_hours, .. } = &self.routine;
        let awake = **work_hours + **meal_hours + **rest_hours;
        check_rule("routine", awake < 24, "the hours leave no time for sleep")?;
        let is_warned = self.lives.warning_hours <= self.lives.break_hours;
        inside("lives", check_rule("warning_hours", is_warned, "must not be above `break_hours`"))?;
        let levels = &self.building.levels;
        let rises = *levels[0].cost == 0 && levels.is_sorted_by_key(|level| level.cost);
        inside("building", check_rule("levels", rises, "costs start at 0 and never fall"))?;
        inside("growth", check_rule("levels", self.growth.levels.is_sorted(), "must not fall"))
    }
}

impl BuildingRules {
    pub fn level(&self, level: i32) -> &Level {
        &self.levels[level.clamp(1, MAX_LEVEL) as usize - 1]
    }
}
