//! `VaultExpeditions`: the places on the surface, and the dwellers who go there.

use godot::prelude::*;
use gworld_reports::expeditions;
use gworld_vault::Vault;
use gworld_vault::data::LocationId;

use crate::convert::{BAD_ORDER, dictionaries, dictionary, parse, to_dweller};
use crate::ruins_run::RuinsRun;
use crate::vault_grid::VaultGrid;

/// A vault's expeditions.
///
/// A command is a dictionary, such as `{"type": "recall", "dweller": 3}`. A `String` result is empty
/// for success, or a `snake_case` code.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct VaultExpeditions {
    grid: Gd<VaultGrid>,
}

#[godot_api]
impl VaultExpeditions {
    /// The expeditions of that vault.
    #[func]
    fn of(grid: Gd<VaultGrid>) -> Gd<Self> {
        Gd::from_object(Self { grid })
    }

    /// What `order` would give. One that is not well formed gives `bad_order`.
    #[func]
    fn check(&self, command: AnyDictionary) -> GString {
        parse(&command).map_or(BAD_ORDER.into(), |one| self.grid.bind().check(&one))
    }

    /// Carries out a command.
    #[func(gd_self)]
    fn order(this: Gd<Self>, command: AnyDictionary) -> GString {
        let grid = this.bind().grid.clone();
        parse(&command).map_or(BAD_ORDER.into(), |one| VaultGrid::apply(grid, one))
    }

    /// How many can be out at once, through the airlocks that are running.
    #[func]
    fn capacity(&self) -> i64 {
        self.look(|vault| vault.expeditions().capacity())
    }

    /// Each location on the map. See `LocationReport`.
    #[func]
    fn places(&self) -> VarDictionary {
        self.look(|vault| dictionary(expeditions::places(vault)))
    }

    /// Each adult, as a candidate for an expedition. See `TravellerReport`.
    #[func]
    fn travellers(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(expeditions::travellers(vault)))
    }

    /// The sums behind a dweller's numbers in the ruins, or `{}`. See `HeroSumsReport`.
    #[func]
    fn explain_hero(&self, dweller: i64) -> VarDictionary {
        self.look(|vault| dictionary(expeditions::explain_hero(vault, to_dweller(dweller))))
    }

    /// How `count` trial runs end, numbered from `first`. See `OddsReport`. A trial can take
    /// milliseconds, so ask for a few each frame and add them up.
    #[func]
    fn odds(&self, place: GString, dweller: i64, first: u32, count: i64) -> VarDictionary {
        let (place, dweller) = (LocationId::new(&place), to_dweller(dweller));
        self.look(|vault| dictionary(expeditions::odds(vault, &place, dweller, first, count)))
    }

    /// The expeditions that are out. See `TripReport`.
    #[func]
    fn away(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(expeditions::away(vault)))
    }

    /// The one of `away` that the vault is waiting for, or `{}`.
    #[func]
    fn steered(&self) -> VarDictionary {
        self.look(|vault| dictionary(expeditions::steered(vault)))
    }

    /// That dweller's level, until they are home. It takes actions while it is steered.
    #[func]
    fn run(&self, dweller: i64) -> Gd<RuinsRun> {
        RuinsRun::of_traveller(self.grid.clone(), to_dweller(dweller))
    }
}

impl VaultExpeditions {
    fn look<R: Default>(&self, look: impl FnOnce(&Vault) -> R) -> R {
        self.grid.bind().look(look)
    }
}
