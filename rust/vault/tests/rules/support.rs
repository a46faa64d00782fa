use std::sync::Arc;

use gworld_vault::{Catalogue, Cell, Command, KindId, Layout, Tile, Vault};
use serde_json::{from_value, json};

pub fn catalogue(layout: Layout) -> Arc<Catalogue> {
    let name = json!({"ru": "имя", "en": "name"});
    let resource = json!({"name": name, "color": "#ffffff"});
    let resources = json!({"power": resource, "food": resource, "unused": resource});
    let kinds = json!({
        "F": {"name": name, "rates": {"food": 3, "power": -1}},
        "G": {"name": name, "rates": {"power": 5}},
    });
    let layouts = [("standard".to_owned(), layout)].into();
    Arc::new(
        Catalogue::new(from_value(resources).unwrap(), from_value(kinds).unwrap(), &layouts)
            .unwrap(),
    )
}

pub fn empty() -> Vault {
    Vault::new(catalogue(Layout::STANDARD))
}

pub fn build(kind: &str, column: i32, floor: i32) -> Command {
    Command::Build { kind: KindId::new(kind), cell: Cell::new(column, floor) }
}

pub fn demolish(column: i32, floor: i32) -> Command {
    Command::Demolish { cell: Cell::new(column, floor) }
}

/// One floor, built outward from the shaft. `#` is rock, `|` the shaft, `.` a tunnel, a letter a room.
pub fn vault(picture: &str) -> Vault {
    let shaft_column = picture.find('|').unwrap() as i32;
    let mut vault =
        Vault::new(catalogue(Layout { columns: picture.len() as i32, floors: 1, shaft_column }));
    let mut cells: Vec<_> =
        (0..).zip(picture.chars()).filter(|(_, sign)| !"#|".contains(*sign)).collect();
    cells.sort_by_key(|&(column, _)| i32::abs_diff(column, shaft_column));
    for (column, sign) in cells {
        if sign == '.' {
            vault.apply(build("G", column, 0)).unwrap();
            vault.apply(demolish(column, 0)).unwrap();
        } else {
            vault.apply(build(&sign.to_string(), column, 0)).unwrap();
        }
    }
    vault
}

/// The top floor, with each room in brackets.
pub fn picture(vault: &Vault) -> String {
    let grid = vault.grid();
    let draw = |cell| match (grid.tile(cell).unwrap(), grid.room_at(cell)) {
        (_, Some(room)) if room.cell == cell => {
            format!("[{}]", room.kind.as_str().repeat(room.width as usize))
        }
        (Tile::Room(_), _) => String::new(),
        (Tile::Rock, _) => "#".into(),
        (Tile::Shaft, _) => "|".into(),
        (Tile::Tunnel, _) => ".".into(),
    };
    grid.layout().cells().filter(|cell| cell.floor == 0).map(draw).collect()
}
