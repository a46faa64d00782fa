//! `VaultGrid`: the model, as scripts see it.

use std::sync::Arc;

use godot::prelude::*;
use gworld_storage::guard::{Broken, Guarded};
use gworld_storage::save;
use gworld_vault::{
    Catalogue, Cell, Command, Event, Kind, KindId, Layout, Resource, ResourceId, Room, Text, Vault,
};

use crate::failure::{Failure, code_of, detail_of, guarded};
use crate::game_files;

/// A vault's rooms and resources. A cell is `Vector2i(column, floor)`, with floor 0 on top.
///
/// A `String` result is empty for success, or a `snake_case` code.
#[derive(GodotClass)]
#[class(base = RefCounted)]
pub struct VaultGrid {
    vault: Guarded<Vault>,
    catalogue: Arc<Catalogue>,
    /// Room kinds by id, in the order of `rooms.json`.
    #[var(no_set, get = kinds, rename = KINDS)]
    kinds: VarDictionary,
    /// Resources by id, in the order of `resources.json`.
    #[var(no_set, get = resources, rename = RESOURCES)]
    resources: VarDictionary,
    /// Why the last `load_json` was refused.
    #[var(no_set)]
    last_error: GString,
    base: Base<RefCounted>,
}

#[godot_api]
impl IRefCounted for VaultGrid {
    fn init(base: Base<RefCounted>) -> Self {
        let catalogue = game_files::catalogue().unwrap_or_else(|error| {
            godot_error!("{error}");
            Arc::new(Catalogue::empty())
        });
        Self {
            vault: Guarded::new(Vault::new(catalogue.clone())),
            kinds: frozen(
                catalogue.kinds().iter().map(|(id, kind)| (id.as_str(), kind_entry(kind))),
            ),
            resources: frozen(
                catalogue
                    .resources()
                    .iter()
                    .map(|(id, entry)| (id.as_str(), resource_entry(entry))),
            ),
            last_error: GString::new(),
            catalogue,
            base,
        }
    }
}

#[godot_api]
impl VaultGrid {
    #[constant]
    const COLUMNS: i32 = Layout::STANDARD.columns;
    #[constant]
    const FLOORS: i32 = Layout::STANDARD.floors;

    /// Follows every command that was carried out, and every load.
    #[signal]
    fn changed();
    #[signal]
    fn built(cell: Vector2i);
    #[signal]
    fn demolished(cell: Vector2i);

    #[func]
    fn kinds(&self) -> VarDictionary {
        self.kinds.clone()
    }

    #[func]
    fn resources(&self) -> VarDictionary {
        self.resources.clone()
    }

    /// The first mistake in `godot/data/`, or an empty string.
    #[func]
    fn data_error() -> GString {
        detail_of(&game_files::catalogue().map_err(Failure::from))
    }

    #[func]
    fn size(&self) -> Vector2i {
        self.look(|vault| {
            Vector2i::new(vault.grid().layout().columns, vault.grid().layout().floors)
        })
    }

    #[func]
    fn shaft_column(&self) -> i32 {
        self.look(|vault| vault.grid().layout().shaft_column)
    }

    #[func]
    fn check_build(&self, kind: GString, cell: Vector2i) -> GString {
        self.check(&build(&kind, cell))
    }

    #[func(gd_self)]
    fn build(this: Gd<Self>, kind: GString, cell: Vector2i) -> GString {
        Self::apply(this, build(&kind, cell))
    }

    #[func]
    fn check_demolish(&self, cell: Vector2i) -> GString {
        self.check(&Command::Demolish { cell: to_cell(cell) })
    }

    #[func(gd_self)]
    fn demolish(this: Gd<Self>, cell: Vector2i) -> GString {
        Self::apply(this, Command::Demolish { cell: to_cell(cell) })
    }

    /// `{id, kind, cell, width, level}`, or `{}` where no room is.
    #[func]
    fn room_at(&self, cell: Vector2i) -> VarDictionary {
        self.look(|vault| vault.grid().room_at(to_cell(cell)).map(room_entry).unwrap_or_default())
    }

    #[func]
    fn rooms(&self) -> Array<VarDictionary> {
        self.look(|vault| vault.grid().rooms().map(room_entry).collect())
    }

    #[func]
    fn tunnels(&self) -> Array<Vector2i> {
        self.look(|vault| vault.grid().tunnels().map(to_vector).collect())
    }

    /// Every resource's net rate.
    #[func]
    fn balance(&self) -> VarDictionary {
        self.look(|vault| rates(vault.balance()))
    }

    /// The share of the balance that the room at `cell` has.
    #[func]
    fn rates_at(&self, cell: Vector2i) -> VarDictionary {
        self.look(|vault| {
            vault
                .grid()
                .room_at(to_cell(cell))
                .map(|room| rates(vault.rates(room)))
                .unwrap_or_default()
        })
    }

    /// The whole state. Empty after an `internal_error`.
    #[func]
    fn to_json(&self) -> GString {
        self.look(|vault| GString::from(&save::vault_to_text(vault).unwrap_or_default()))
    }

    /// A refused text leaves the state as it was.
    #[func(gd_self)]
    fn load_json(mut this: Gd<Self>, text: GString) -> GString {
        let catalogue = this.bind().catalogue.clone();
        let loaded = guarded(|| Ok(save::vault_from_text(&text.to_string(), &catalogue)?));
        let result = loaded.map(|vault| Self::replace(this.clone(), vault));
        this.bind_mut().last_error = detail_of(&result);
        code_of(&result)
    }
}

impl VaultGrid {
    pub fn vault(&self) -> Result<Vault, Broken> {
        self.vault.read(Vault::clone)
    }

    pub fn replace(mut this: Gd<Self>, vault: Vault) {
        this.bind_mut().vault = Guarded::new(vault);
        this.signals().changed().emit();
    }

    fn look<R: Default>(&self, look: impl FnOnce(&Vault) -> R) -> R {
        self.vault.read(look).unwrap_or_default()
    }

    fn check(&self, command: &Command) -> GString {
        code_of(&guarded(|| Ok(self.vault.read(|vault| vault.check(command))??)))
    }

    fn apply(mut this: Gd<Self>, command: Command) -> GString {
        let result =
            guarded(|| Ok(this.bind_mut().vault.change(|vault| vault.apply(command))??));
        if let Ok(event) = result {
            match event {
                Event::Built(cell) => this.signals().built().emit(to_vector(cell)),
                Event::Demolished(cell) => this.signals().demolished().emit(to_vector(cell)),
            }
            this.signals().changed().emit();
        }
        code_of(&result)
    }
}

fn build(kind: &GString, cell: Vector2i) -> Command {
    Command::Build { kind: KindId::new(kind), cell: to_cell(cell) }
}

fn to_cell(vector: Vector2i) -> Cell {
    Cell::new(vector.x, vector.y)
}

fn to_vector(cell: Cell) -> Vector2i {
    Vector2i::new(cell.column, cell.floor)
}

fn room_entry(room: &Room) -> VarDictionary {
    vdict! {
        "id" => room.id.get(),
        "kind" => room.kind.as_str(),
        "cell" => to_vector(room.cell),
        "width" => room.width,
        "level" => room.level,
    }
}

fn rates<'a>(rates: impl IntoIterator<Item = (&'a ResourceId, i64)>) -> VarDictionary {
    dictionary(rates.into_iter().map(|(id, rate)| (id.as_str(), rate.to_variant())))
}

fn kind_entry(kind: &Kind) -> Variant {
    let rates = frozen(kind.rates.iter().map(|(id, rate)| (id.as_str(), rate.to_variant())));
    let fields = [
        ("name", text(&kind.name)),
        ("description", text(&kind.description)),
        ("rates", rates.to_variant()),
    ];
    let colour = kind.color.as_ref().map(|colour| ("color", colour.as_str().to_variant()));
    frozen(fields.into_iter().chain(colour)).to_variant()
}

fn resource_entry(resource: &Resource) -> Variant {
    frozen([("name", text(&resource.name)), ("color", resource.color.as_str().to_variant())])
        .to_variant()
}

fn text(text: &Text) -> Variant {
    frozen([("ru", text.ru.to_variant()), ("en", text.en.to_variant())]).to_variant()
}

fn frozen<'a>(entries: impl IntoIterator<Item = (&'a str, Variant)>) -> VarDictionary {
    dictionary(entries).into_read_only()
}

fn dictionary<'a>(entries: impl IntoIterator<Item = (&'a str, Variant)>) -> VarDictionary {
    let mut dictionary = VarDictionary::new();
    for (key, value) in entries {
        dictionary.set(key, &value);
    }
    dictionary
}
