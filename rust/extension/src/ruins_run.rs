//! `RuinsRun`: one level of the ruins, whoever it belongs to.

use godot::prelude::*;
use gworld_reports::ruins;
use gworld_vault::ruins::{Action, Direction, Event, Hero, Refusal, Rules, Run, Spot, bot};
use gworld_vault::{self as vault, Command, DwellerId};

use crate::convert::{BAD_ORDER, dictionaries, dictionary, parse};
use crate::failure::{code_of, guarded};
use crate::game_files;
use crate::ruins_career::RuinsCareer;
use crate::vault_grid::VaultGrid;

enum Owner {
    Career(Gd<RuinsCareer>),
    Traveller(Gd<VaultGrid>, DwellerId),
    Itself(Box<(Run, Rules)>),
}

/// A level of the ruins, as the hero knows it. See `RuinsAction` and `RuinsEvent`.
///
/// An action is a dictionary, such as `{"type": "go", "way": "north"}`. A `String` result is empty
/// for success, or a `snake_case` code.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct RuinsRun {
    owner: Owner,
    last_turn: Vec<Event>,
}

#[godot_api]
impl RuinsRun {
    /// A flag of `tiles`: the hero has seen the tile. The other flags are clear on a tile without
    /// it.
    #[constant]
    const KNOWN: i32 = 1;
    /// A flag of `tiles`: the tile is floor, and not wall.
    #[constant]
    const FLOOR: i32 = 2;
    /// A flag of `tiles`: the hero sees the tile now.
    #[constant]
    const IN_SIGHT: i32 = 4;

    /// A level of its own, in the signs of `gworld ruins`, with a starting hero who faces east.
    #[func]
    fn drawn(picture: GString) -> Gd<Self> {
        let rules = game_files::catalogue_or_empty().ruins.clone();
        let run = Run::drawn(&picture.to_string(), Direction::East, Hero::novice(&rules), &rules);
        Self::owned_by(Owner::Itself(Box::new((run, rules))))
    }

    /// The level and the hero, or `{}` with no level. See `RunReport`.
    #[func]
    fn state(&self) -> VarDictionary {
        self.look(|run, rules| dictionary(ruins::state(run, rules)))
    }

    /// The flags of each tile, row by row.
    #[func]
    fn tiles(&self) -> PackedByteArray {
        self.look(|run, _| {
            let flags = |spot| {
                let flag = |flag, is_set| flag * i32::from(is_set && run.known().has(spot));
                flag(Self::KNOWN, true)
                    + flag(Self::FLOOR, run.floor().has(spot))
                    + flag(Self::IN_SIGHT, run.in_sight().has(spot))
            };
            run.floor().spots().map(|spot| flags(spot) as u8).collect()
        })
    }

    /// What `act` would give: `no_run`, `wall`, `no_knife`, `engaged`, `no_tool`, `no_story`,
    /// `cannot_pay` or `bad_order`.
    #[func]
    fn check(&self, action: AnyDictionary) -> GString {
        let Some(action) = parse(&action) else { return BAD_ORDER.into() };
        let check = self.look(|run, rules| self.is_steerable().then(|| run.check(action, rules)));
        check.unwrap_or(Err(Refusal::NoRun)).err().map_or("", Refusal::code).into()
    }

    /// Plays a turn: the hero's, and then the foes'.
    #[func(gd_self)]
    fn act(mut this: Gd<Self>, action: AnyDictionary) -> GString {
        let Some(action) = parse(&action) else { return BAD_ORDER.into() };
        if !this.bind().is_steerable() {
            return Refusal::NoRun.code().into();
        }
        let mut own = this.bind_mut();
        let result = match &mut own.owner {
            Owner::Career(career) => {
                career.bind_mut().change(|career, rules| career.act(action, rules))
            }
            Owner::Itself(level) => guarded(|| Ok(level.0.act(action, &level.1)?)),
            Owner::Traveller(grid, _) => {
                let grid = grid.clone();
                drop(own);
                return Self::act_in_vault(this, grid, action);
            }
        };
        let code = code_of(&result);
        own.last_turn = result.unwrap_or_default();
        code
    }

    /// What came of the last `act`, in order.
    #[func]
    fn last_turn(&self) -> Array<VarDictionary> {
        dictionaries(&self.last_turn)
    }

    /// The latest events other than steps, the oldest first. They are saved.
    #[func]
    fn log(&self) -> Array<VarDictionary> {
        self.look(|run, _| dictionaries(run.log()))
    }

    /// The tiles on the way to `goal`, taking the dark for floor. Empty if there is no way.
    #[func]
    fn route(&self, goal: Vector2i) -> Array<Vector2i> {
        self.look(|run, _| run.route(to_spot(goal)).into_iter().flatten().map(to_vector).collect())
    }

    /// Tells whether a walk to `goal` should stop: a foe that moves is in sight, or the next step
    /// would bring the hero to one that doesn't, onto spikes or into steam.
    #[func]
    fn is_in_danger(&self, goal: Vector2i) -> bool {
        self.look(|run, _| run.is_in_danger(to_spot(goal)))
    }

    /// Direction → the tile where a knife would stop, for those in which one can be thrown.
    #[func]
    fn flights(&self) -> VarDictionary {
        self.look(|run, rules| dictionary(ruins::flights(run, rules)))
    }

    /// What the bot would do now, if it never turned back.
    #[func]
    fn advice(&self) -> VarDictionary {
        self.look(|run, rules| dictionary(bot::choose(run, rules, bot::RECKLESS)))
    }
}

impl RuinsRun {
    pub fn of_career(career: Gd<RuinsCareer>) -> Gd<Self> {
        Self::owned_by(Owner::Career(career))
    }

    pub fn of_traveller(grid: Gd<VaultGrid>, dweller: DwellerId) -> Gd<Self> {
        Self::owned_by(Owner::Traveller(grid, dweller))
    }

    fn owned_by(owner: Owner) -> Gd<Self> {
        Gd::from_object(Self { owner, last_turn: Vec::new() })
    }

    fn look<R: Default>(&self, look: impl FnOnce(&Run, &Rules) -> R) -> R {
        let seen = match &self.owner {
            Owner::Career(career) => {
                career.bind().look(|career, rules| Some(look(career.run()?, rules)))
            }
            Owner::Traveller(grid, id) => grid.bind().look(|vault| {
                Some(look(&vault.expeditions().of(*id)?.run, &vault.catalogue().ruins))
            }),
            Owner::Itself(level) => guarded(|| Ok(look(&level.0, &level.1))).ok(),
        };
        seen.unwrap_or_default()
    }

    fn is_steerable(&self) -> bool {
        let Owner::Traveller(grid, id) = &self.owner else { return true };
        grid.bind()
            .look(|vault| vault.expeditions().steered().is_some_and(|one| one.dweller == *id))
    }

    /// Only the last turn changes anything that the vault's own screens show.
    fn act_in_vault(mut this: Gd<Self>, grid: Gd<VaultGrid>, action: Action) -> GString {
        let mut turn = Vec::new();
        let command = Command::Act { action };
        let code = VaultGrid::change(grid.clone(), Some(&command), |vault| {
            let mut events = vault.apply(command.clone())?;
            if let Some(vault::Event::InRuins { events }) = events.pop() {
                turn = events;
            }
            Ok(events)
        });
        let is_over = matches!(turn.last(), Some(Event::Ended { .. }));
        this.bind_mut().last_turn = turn;
        if is_over {
            VaultGrid::tell_of_change(&grid);
        }
        code
    }
}

/// Clamps the coordinates, since all tiles off the map behave alike.
fn to_spot(vector: Vector2i) -> Spot {
    Spot::new(vector.x.clamp(-1, 1000), vector.y.clamp(-1, 1000))
}

fn to_vector(spot: Spot) -> Vector2i {
    Vector2i::new(spot.x, spot.y)
}
