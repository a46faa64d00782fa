//! `VaultPeople`: the dwellers of a `VaultGrid`, and those at its door.

mod figures;

use godot::prelude::*;
use gworld_reports::{commands, lives, people};
use gworld_vault::data::SkillId;
use gworld_vault::{Command, Dweller, Motion, Refusal, Vault};

use crate::convert::{dictionaries, dictionary, to_cell, to_dweller};
use crate::vault_grid::VaultGrid;

/// A vault's people. A `String` result is empty for success, or a `snake_case` code.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct VaultPeople {
    grid: Gd<VaultGrid>,
}

#[godot_api]
impl VaultPeople {
    /// The offset of a person's id among their numbers in `figures()`. The constants up to
    /// `TICKS_LEFT` are offsets too.
    #[constant]
    const ID: i32 = 0;
    /// Their horizontal position, in cells.
    #[constant]
    const X: i32 = 1;
    /// Their vertical position, in cells, with the surface at -1.
    #[constant]
    const DEPTH: i32 = 2;
    /// The number that their appearance is drawn from.
    #[constant]
    const LOOK: i32 = 3;
    /// The flags below, added up.
    #[constant]
    const FLAGS: i32 = 4;
    /// Their mood, from 0 to 100.
    #[constant]
    const MOOD: i32 = 5;
    /// The id of the room that they are in or bound for, or -1.
    #[constant]
    const ROOM: i32 = 6;
    /// The `X` at which this stretch of walking ends.
    #[constant]
    const GOAL: i32 = 7;
    /// The ticks until they reach `GOAL`.
    #[constant]
    const TICKS_LEFT: i32 = 8;
    /// How many numbers each person takes.
    #[constant]
    const STRIDE: i32 = 9;

    /// A flag: they are female.
    #[constant]
    const FEMALE: i32 = 1;
    /// A flag: they are a child.
    #[constant]
    const CHILD: i32 = 2;
    /// A flag: they are ill.
    #[constant]
    const ILL: i32 = 4;
    /// They are in the lift.
    #[constant]
    const RIDING: i32 = 8;
    /// An adult with no job.
    #[constant]
    const IDLE: i32 = 16;
    /// They wait at the door.
    #[constant]
    const VISITOR: i32 = 32;
    /// No ride is left between them and their room.
    #[constant]
    const ON_LAST_LEG: i32 = 64;
    /// They go to that room, or are in it, to work or study.
    #[constant]
    const FOR_DUTY: i32 = 128;
    /// Like `FOR_DUTY`, to sleep or to heal.
    #[constant]
    const FOR_BED: i32 = 256;
    /// Like `FOR_DUTY`, to eat.
    #[constant]
    const FOR_MEAL: i32 = 512;
    /// Like `FOR_DUTY`, for leisure.
    #[constant]
    const FOR_REST: i32 = 1024;
    /// Like `FOR_DUTY`, to fight an incident. At the door they have no room.
    #[constant]
    const FOR_FIGHT: i32 = 2048;
    /// They cover this trip at a run.
    #[constant]
    const RUNNING: i32 = 4096;
    /// Like `FOR_DUTY`, to strike.
    #[constant]
    const FOR_STRIKE: i32 = 8192;
    /// They go to the memorial, or stand before it.
    #[constant]
    const FOR_FUNERAL: i32 = 16384;
    /// They are near a breaking point.
    #[constant]
    const STRAINED: i32 = 32768;
    /// They have a wish that waits for an answer.
    #[constant]
    const WISHING: i32 = 65536;

    /// The people of that vault.
    #[func]
    fn of(grid: Gd<VaultGrid>) -> Gd<Self> {
        Gd::from_object(Self { grid })
    }

    /// How many live here. Children count, and visitors do not.
    #[func]
    fn population(&self) -> i64 {
        self.look(|vault| vault.dwellers().len() as i64)
    }

    /// The population as a whole. See `PopulationReport`.
    #[func]
    fn summary(&self) -> VarDictionary {
        self.look(|vault| dictionary(people::summary(vault)))
    }

    /// Every dweller, in brief. See `DwellerReport`.
    #[func]
    fn dwellers(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(people::dwellers(vault)))
    }

    /// One dweller in brief, or `{}`. It is much quicker than `dweller`. See `DwellerReport`.
    #[func]
    fn dweller_brief(&self, id: i64) -> VarDictionary {
        self.look(|vault| dictionary(people::dweller_brief(vault, to_dweller(id))))
    }

    /// The dwellers' ids, in the alphabetical order of their names in that language, such as `ru`.
    #[func]
    fn ids_by_name(&self, language: GString) -> Array<i64> {
        let ids = self.look(|vault| people::ids_by_name(vault, &language.to_string()));
        ids.into_iter().map(|id| i64::from(id.0)).collect()
    }

    /// One dweller in full, or `{}`. See `DwellerDetailReport`.
    #[func]
    fn dweller(&self, id: i64) -> VarDictionary {
        self.look(|vault| dictionary(people::dweller(vault, to_dweller(id))))
    }

    /// What a dweller thinks now, the most pressing first. Each is a text in every language.
    #[func]
    fn thoughts(&self, id: i64) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(lives::thoughts(vault, to_dweller(id))))
    }

    /// The dead, the latest first. See `GraveReport`.
    #[func]
    fn memorial(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(lives::memorial(vault)))
    }

    /// Those who wait at the door. See `VisitorReport`.
    #[func]
    fn visitors(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(people::visitors(vault)))
    }

    /// What a dweller would add or learn in the room at `cell`, or `{}`. See `ProspectReport`.
    #[func]
    fn prospect(&self, id: i64, cell: Vector2i) -> VarDictionary {
        self.look(|vault| dictionary(people::prospect(vault, to_dweller(id), to_cell(cell))))
    }

    /// Everyone's position, `STRIDE` numbers each, at `fraction` of the way to the next tick. A
    /// traveller is left out from the end of the road until their return.
    #[func]
    fn figures(&self, fraction: f64) -> PackedFloat64Array {
        self.look(|vault| {
            let is_gone = |one: &Dweller| {
                one.is_away() && vault.people().position(one, 0).motion == Motion::Still
            };
            let dwellers =
                vault.dwellers().iter().filter(|one| !is_gone(one)).map(|one| (one, false));
            let everyone =
                dwellers.chain(vault.people().visitors().iter().map(|one| (&one.person, true)));
            everyone
                .flat_map(|(one, is_visitor)| figures::figure(vault, one, is_visitor, fraction))
                .collect()
        })
    }

    /// What `hire` would give: `no_visitor` or `no_bed`.
    #[func]
    fn check_hire(&self, id: i64) -> GString {
        self.grid.bind().check(&Command::Hire { visitor: to_dweller(id) })
    }

    /// Resource → what of a visitor's pack the stores would have no space for.
    #[func]
    fn hire_spill(&self, id: i64) -> VarDictionary {
        let command = Command::Hire { visitor: to_dweller(id) };
        self.grid.bind().look(|vault| dictionary(commands::spill(vault, &command)))
    }

    /// Lets a visitor in.
    #[func(gd_self)]
    fn hire(this: Gd<Self>, id: i64) -> GString {
        Self::apply(this, Command::Hire { visitor: to_dweller(id) })
    }

    /// Sends a visitor off.
    #[func(gd_self)]
    fn turn_away(this: Gd<Self>, id: i64) -> GString {
        Self::apply(this, Command::TurnAway { visitor: to_dweller(id) })
    }

    /// What `assign` would give: `no_room`, `no_dweller`, `too_young`, `no_jobs` or `room_full`.
    #[func]
    fn check_assign(&self, id: i64, cell: Vector2i) -> GString {
        let command = self.assignment(id, cell);
        command.map_or(Refusal::NoRoom.code().into(), |command| self.grid.bind().check(&command))
    }

    /// Gives a dweller a job in the room at `cell`.
    #[func(gd_self)]
    fn assign(this: Gd<Self>, id: i64, cell: Vector2i) -> GString {
        let command = this.bind().assignment(id, cell);
        command.map_or(Refusal::NoRoom.code().into(), |command| Self::apply(this, command))
    }

    /// Leaves a dweller with no job.
    #[func(gd_self)]
    fn unassign(this: Gd<Self>, id: i64) -> GString {
        Self::apply(this, Command::Assign { dweller: to_dweller(id), room: None })
    }

    /// Makes two dwellers trade jobs.
    #[func(gd_self)]
    fn swap(this: Gd<Self>, id: i64, other: i64) -> GString {
        Self::apply(this, Command::Swap { dweller: to_dweller(id), other: to_dweller(other) })
    }

    /// Pins a dweller to their job, so that `staff` leaves them alone.
    #[func(gd_self)]
    fn pin(this: Gd<Self>, id: i64, pinned: bool) -> GString {
        Self::apply(this, Command::Pin { dweller: to_dweller(id), pinned })
    }

    /// Chooses the skill that training grows.
    #[func(gd_self)]
    fn study(this: Gd<Self>, id: i64, skill: GString) -> GString {
        Self::apply(this, Command::Study { dweller: to_dweller(id), skill: SkillId::new(&skill) })
    }

    /// Gives `bad_name` unless it is one line of 1 to 40 characters.
    #[func(gd_self)]
    fn rename(this: Gd<Self>, id: i64, name: GString) -> GString {
        Self::apply(this, Command::Rename { dweller: to_dweller(id), name: name.to_string() })
    }

    /// Gives everyone who isn't pinned the job that makes the best output today.
    #[func(gd_self)]
    fn staff(this: Gd<Self>) -> GString {
        Self::apply(this, Command::Staff)
    }

    /// Whether the room at `cell` has a terminal that can be played now.
    #[func]
    fn check_cheer(&self, cell: Vector2i) -> GString {
        self.grid.bind().check(&Command::Cheer { cell: to_cell(cell) })
    }

    /// Tells everyone of a record set at the terminal in the room at `cell`.
    #[func(gd_self)]
    fn cheer(this: Gd<Self>, cell: Vector2i) -> GString {
        Self::apply(this, Command::Cheer { cell: to_cell(cell) })
    }
}

impl VaultPeople {
    fn look<R: Default>(&self, look: impl FnOnce(&Vault) -> R) -> R {
        self.grid.bind().look(look)
    }

    fn apply(this: Gd<Self>, command: Command) -> GString {
        let grid = this.bind().grid.clone();
        VaultGrid::apply(grid, command)
    }

    fn assignment(&self, id: i64, cell: Vector2i) -> Option<Command> {
        let room = self.look(|vault| vault.grid().room_at(to_cell(cell)).map(|room| room.id))?;
        Some(Command::Assign { dweller: to_dweller(id), room: Some(room) })
    }
}
