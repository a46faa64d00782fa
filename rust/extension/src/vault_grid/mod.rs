//! `VaultGrid`: the model, as scripts see it. It owns the state that the other classes share.
#![allow(non_snake_case, reason = "the editor's help loses the text of a renamed property")]

mod commands;
mod dictionaries;
mod reports;
mod setup_request;

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use godot::prelude::*;
use gworld_reports::{overview, rooms};
use gworld_storage::guard::{Broken, Guarded};
use gworld_storage::save;
use gworld_vault::data::{DifficultyId, ScenarioId};
use gworld_vault::{
    Catalogue, Command, CommandLog, Event, Founding, Layout, LoggedCommand, Setup, Topic, Vault,
    VaultId,
};

use crate::convert::{codes, dictionaries, dictionary, to_cell, to_json, to_vector};
use crate::failure::{Failure, code_of, detail_of, guarded};
use crate::game_files;
pub use dictionaries::forget as forget_dictionaries;
use setup_request::SetupRequest;

pub fn random() -> u64 {
    RandomState::new().hash_one(0)
}

/// A vault's rooms and resources. A cell is `Vector2i(column, floor)`, with floor 0 on top.
///
/// `VaultGrid.new()` is the empty sandbox, and `start` founds a scenario. `VaultClock.of`,
/// `VaultPeople.of`, `VaultCampaign.of` and `VaultExpeditions.of` give the rest of the same vault.
///
/// A `String` result is empty for success, or a `snake_case` code.
#[derive(GodotClass)]
#[class(tool, base = RefCounted)]
pub struct VaultGrid {
    vault: Guarded<Vault>,
    /// Everything that was done to it since it was started or loaded.
    log: CommandLog,
    catalogue: Arc<Catalogue>,
    /// Room kinds by id, in the order of `rooms.json`. This and the next two are those of the vault's scenario.
    #[var(no_set, get = kinds)]
    KINDS: VarDictionary,
    /// Resources by id, in the order of `resources.json`.
    #[var(no_set, get = resources)]
    RESOURCES: VarDictionary,
    /// The other data files by name, such as `skills` and `rules`; all but `names` and `events`.
    #[var(no_set, get = data)]
    DATA: VarDictionary,
    /// Why the last `start` or `load_json` was refused.
    #[var(no_set)]
    last_error: GString,
    base: Base<RefCounted>,
}

#[godot_api]
impl IRefCounted for VaultGrid {
    fn init(base: Base<RefCounted>) -> Self {
        Self::with_data(game_files::catalogue_or_empty(), base)
    }
}

#[godot_api]
impl VaultGrid {
    /// The standard vault's width. `size()` gives this one's.
    #[constant]
    const COLUMNS: i32 = Layout::STANDARD.columns;
    /// The standard vault's depth.
    #[constant]
    const FLOORS: i32 = Layout::STANDARD.floors;

    /// Follows every command that was carried out, and every start or load.
    #[signal]
    fn changed();
    /// Follows every command, start and load, and the passing of time. It names the groups of reports
    /// that may have changed. See `TopicCode`.
    #[signal]
    fn topics_changed(topics: PackedStringArray);
    /// A cell has been built.
    #[signal]
    fn built(cell: Vector2i);
    /// A cell has been demolished.
    #[signal]
    fn demolished(cell: Vector2i);
    /// Whatever comes of a command or of time. See `VaultEvent`.
    #[signal]
    fn happened(event: VarDictionary);

    /// See `KINDS`.
    #[func]
    fn kinds(&self) -> VarDictionary {
        self.KINDS.clone()
    }

    /// See `RESOURCES`.
    #[func]
    fn resources(&self) -> VarDictionary {
        self.RESOURCES.clone()
    }

    /// See `DATA`.
    #[func]
    fn data(&self) -> VarDictionary {
        self.DATA.clone()
    }

    /// The first mistake in `godot/data/`, or an empty string.
    #[func]
    fn data_error() -> GString {
        detail_of(&game_files::catalogue().map_err(Failure::from))
    }

    /// Replaces the state by a new vault. A blank name is the scenario's, a blank seed is random,
    /// and a blank difficulty is the usual one. Its world has no traits.
    #[func(gd_self)]
    fn start(
        this: Gd<Self>,
        scenario: GString,
        name: GString,
        seed: GString,
        #[opt(default = "")] difficulty: GString,
    ) -> GString {
        let request = SetupRequest {
            scenario: ScenarioId::new(scenario),
            seed: seed.to_string(),
            difficulty: DifficultyId::new(difficulty),
            dials: None,
            world_traits: Some(Vec::new()),
        };
        Self::found(this, &name, |catalogue| Ok(request.resolve(catalogue)))
    }

    /// Like `start`, from `{scenario, seed, difficulty, dials, world_traits}`, of which only the first is
    /// required. `dials` replaces the difficulty's percentages. With no list of traits, the seed draws them.
    #[func(gd_self)]
    fn start_setup(this: Gd<Self>, setup: AnyDictionary, name: GString) -> GString {
        let request = serde_json::from_value::<SetupRequest>(to_json(&setup.to_variant()));
        Self::found(this, &name, |catalogue| {
            Ok(request.map_err(Failure::BadSetup)?.resolve(catalogue))
        })
    }

    /// Like `start`, from the `code` that another vault's `about` gave.
    #[func(gd_self)]
    fn start_from_code(this: Gd<Self>, code: GString, name: GString) -> GString {
        Self::found(this, &name, |catalogue| Ok(Setup::from_code(&code.to_string(), catalogue)?))
    }

    /// What the vault was founded with. See `AboutReport`.
    #[func]
    fn about(&self) -> VarDictionary {
        self.look(|vault| dictionary(overview::about(vault)))
    }

    /// Columns and floors.
    #[func]
    fn size(&self) -> Vector2i {
        self.look(|vault| {
            Vector2i::new(vault.grid().layout().columns, vault.grid().layout().floors)
        })
    }

    /// Where the lift runs. The door is above it, and takes no cell.
    #[func]
    fn shaft_column(&self) -> i32 {
        self.look(|vault| vault.grid().layout().shaft_column)
    }

    /// The room at `cell`, or `{}` where no room is. See `RoomReport`.
    #[func]
    fn room_at(&self, cell: Vector2i) -> VarDictionary {
        self.look(|vault| dictionary(rooms::room_at(vault, to_cell(cell))))
    }

    /// Every room, as `room_at` gives it.
    #[func]
    fn rooms(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(rooms::rooms(vault)))
    }

    /// How many rooms there are.
    #[func]
    fn room_count(&self) -> i64 {
        self.look(|vault| vault.rooms().all().len() as i64)
    }

    /// The cells that are dug and have no room.
    #[func]
    fn tunnels(&self) -> Array<Vector2i> {
        self.look(|vault| vault.grid().tunnels().map(to_vector).collect())
    }

    /// Cell → the id of the deposit in it.
    #[func]
    fn deposits(&self) -> VarDictionary {
        self.look(|vault| {
            let mut deposits = VarDictionary::new();
            for (cell, id) in vault.rooms().geology().deposits() {
                deposits.set(to_vector(cell), id.as_str());
            }
            deposits
        })
    }

    /// The whole state. Empty after an `internal_error`.
    #[func]
    fn to_json(&self) -> GString {
        let text = self.vault.read(save::vault_to_text).ok().and_then(Result::ok);
        GString::from(&text.unwrap_or_default())
    }

    /// The last start or load and every command since, as the text that `gworld simulate --replay` reads.
    /// After an `internal_error`, it ends with the command that met the bug, or at the tick before.
    #[func]
    fn command_log(&self) -> GString {
        GString::from(&serde_json::to_string(&self.log).unwrap_or_default())
    }

    /// Tells whether a bug has interrupted a change. Such a vault takes no commands and is never
    /// saved.
    #[func]
    fn is_broken(&self) -> bool {
        self.vault.is_broken()
    }

    /// Panics in the middle of a change, to try what the game does then. Debug builds only.
    #[cfg(debug_assertions)]
    #[allow(clippy::panic, reason = "this is what it is for")]
    #[func(gd_self)]
    fn debug_panic(this: Gd<Self>) -> GString {
        Self::change(this, None, |vault| {
            vault.advance(1);
            panic!("debug_panic() was called")
        })
    }

    /// A refused text leaves the state as it was.
    #[func(gd_self)]
    fn load_json(this: Gd<Self>, text: GString) -> GString {
        Self::renew(this, |catalogue| Ok(save::vault_from_text(&text.to_string(), &catalogue)?))
    }
}

impl VaultGrid {
    pub fn with_data(catalogue: Arc<Catalogue>, base: Base<RefCounted>) -> Self {
        let vault = Vault::new(catalogue.clone());
        let [KINDS, RESOURCES, DATA] = dictionaries::of(&vault);
        let (log, last_error) = (CommandLog::new(&vault), GString::new());
        Self {
            KINDS,
            RESOURCES,
            DATA,
            last_error,
            log,
            catalogue,
            vault: Guarded::new(vault),
            base,
        }
    }

    pub fn vault(&self) -> Result<Vault, Broken> {
        self.vault.read(Vault::clone)
    }

    pub fn set_vault(mut this: Gd<Self>, vault: Vault) {
        // A scenario may have data of its own. `Reports` keeps the typed form under these names.
        for name in ["kinds", "resources", "data"] {
            if !this.bind().look(|old| Arc::ptr_eq(old.catalogue(), vault.catalogue())) {
                this.remove_meta(name);
            }
        }
        let [kinds, resources, data] = dictionaries::of(&vault);
        this.bind_mut().KINDS = kinds;
        this.bind_mut().RESOURCES = resources;
        this.bind_mut().DATA = data;
        this.bind_mut().log = CommandLog::new(&vault);
        this.bind_mut().vault = Guarded::new(vault);
        this.signals().topics_changed().emit(&codes(&Topic::ALL));
        this.signals().changed().emit();
    }

    fn found(
        this: Gd<Self>,
        name: &GString,
        setup: impl FnOnce(&Catalogue) -> Result<Setup, Failure>,
    ) -> GString {
        Self::renew(this, |catalogue| {
            let (setup, name) = (setup(&catalogue)?, name.to_string());
            let founding = Founding { id: VaultId(random()), name: &name, ..setup.founding() };
            Ok(Vault::found(catalogue, &founding)?)
        })
    }

    fn renew(
        mut this: Gd<Self>,
        make: impl FnOnce(Arc<Catalogue>) -> Result<Vault, Failure>,
    ) -> GString {
        let catalogue = this.bind().catalogue.clone();
        let result = guarded(|| make(catalogue)).map(|vault| Self::set_vault(this.clone(), vault));
        this.bind_mut().last_error = detail_of(&result);
        code_of(&result)
    }

    pub fn look<R: Default>(&self, look: impl FnOnce(&Vault) -> R) -> R {
        self.vault.glance(look).unwrap_or_default()
    }

    pub fn check(&self, command: &Command) -> GString {
        code_of(&guarded(|| Ok(self.vault.read(|vault| vault.check(command))??)))
    }

    pub fn apply(this: Gd<Self>, command: Command) -> GString {
        let code =
            Self::change(this.clone(), Some(&command), |vault| Ok(vault.apply(command.clone())?));
        if code.is_empty() {
            this.signals().changed().emit();
        }
        code
    }

    pub fn tell_of_change(this: &Gd<Self>) {
        this.signals().changed().emit();
    }

    /// Makes the change, lets go of the state, and only then tells scripts what happened.
    /// `command` is the one that the change carries out, if any.
    pub fn change(
        mut this: Gd<Self>,
        command: Option<&Command>,
        change: impl FnOnce(&mut Vault) -> Result<Vec<Event>, Failure>,
    ) -> GString {
        let (tick, was_broken) = (this.bind().look(Vault::tick), this.bind().is_broken());
        let result = guarded(|| this.bind_mut().vault.change(change)?);
        if result.is_ok() || this.bind().is_broken() && !was_broken {
            let mut grid = this.bind_mut();
            grid.log.end = tick.max(grid.look(Vault::tick));
            grid.log
                .commands
                .extend(command.map(|command| LoggedCommand { tick, command: command.clone() }));
        }
        if let Ok(events) = &result {
            let topics = Topic::changed(command, this.bind().look(Vault::tick) != tick, events);
            if !topics.is_empty() {
                this.signals().topics_changed().emit(&codes(&topics));
            }
        }
        for event in result.iter().flatten() {
            match event {
                Event::Built { cell } => this.signals().built().emit(to_vector(*cell)),
                Event::Demolished { cell } => this.signals().demolished().emit(to_vector(*cell)),
                _ => {}
            }
            this.signals().happened().emit(&dictionary(event));
        }
        code_of(&result)
    }
}
