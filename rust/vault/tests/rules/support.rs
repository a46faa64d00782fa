use std::sync::Arc;

pub use gworld_vault::*;
pub use serde_json::{Value, json};

pub const HOUR: u32 = 100;
pub const DAY: u32 = 24 * HOUR;
/// The resources of `data.json`.
pub const POWER: ResourceIndex = ResourceIndex::from_raw_unchecked(0);
pub const FOOD: ResourceIndex = ResourceIndex::from_raw_unchecked(1);
pub const ORE: ResourceIndex = ResourceIndex::from_raw_unchecked(2);
pub const PILLS: ResourceIndex = ResourceIndex::from_raw_unchecked(3);

pub type Edits<'a> = &'a [(&'a str, Value)];

fn apply_edits(json: &mut Value, edits: Edits) {
    for (pointer, value) in edits {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        json.pointer_mut(parent).unwrap()[key] = value.clone();
    }
}

/// In `data.json` nothing happens by chance, and everyone's effort is 100, until a test edits it.
pub fn catalogue(edits: Edits) -> Arc<Catalogue> {
    let mut data: Value = serde_json::from_str(include_str!("data.json")).unwrap();
    apply_edits(&mut data, edits);
    Arc::new(Catalogue::new(serde_json::from_value(data).unwrap()).unwrap())
}

/// Restores `vault` with values of its snapshot replaced.
pub fn edited(vault: &Vault, edits: Edits) -> Result<Vault, String> {
    let mut json = serde_json::to_value(vault.snapshot()).unwrap();
    apply_edits(&mut json, edits);
    let snapshot = serde_json::from_value(json).map_err(|error| error.to_string())?;
    Vault::restore(vault.catalogue().clone(), &snapshot).map_err(|flaw| flaw.to_string())
}

pub fn empty() -> Vault {
    Vault::new(catalogue(&[]))
}

/// Floors are parted by spaces. `#` is rock, `|` the shaft, and a letter a room.
pub fn town(picture: &str, dwellers: u32) -> Vault {
    town_with(picture, dwellers, &[])
}

pub fn town_with(picture: &str, dwellers: u32, edits: Edits) -> Vault {
    let floors: Vec<_> = picture.split(' ').collect();
    let layout = json!({"columns": floors[0].len(), "floors": floors.len(), "shaft_column": floors[0].find('|')});
    let mut rooms = Vec::new();
    for (floor, line) in floors.iter().enumerate() {
        let cells = line.char_indices().filter(|(_, sign)| sign.is_alphabetic());
        let room = |(column, kind)| json!({"kind": kind, "cell": {"column": column, "floor": floor}, "width": 1, "level": 1});
        rooms.extend(cells.map(room));
    }
    let own = [
        ("/scenarios/paid/layout", layout),
        ("/scenarios/paid/rooms", json!(rooms)),
        ("/scenarios/paid/dwellers", json!(dwellers)),
    ];
    let founding = Founding { scenario: "paid", ..Founding::default() };
    let mut vault = Vault::found(catalogue(&[&own, edits].concat()), &founding).unwrap();
    for id in ids(&vault) {
        vault.apply(Command::Assign { dweller: id, room: None }).unwrap();
    }
    edited(&vault, &[("/deposits", json!({}))]).unwrap()
}

/// A town with a campaign, in which a generator can have any incident, and `R` is a guard post.
/// Its loads are sent by hand.
pub fn outpost(picture: &str, dwellers: u32, edits: Edits) -> Vault {
    let risks = json!({"fire": 1, "flood": 1, "fault": 1, "rats": 1, "fever": 1});
    let own = [
        ("/scenarios/paid/campaign", json!(true)),
        ("/kinds/G/risks", risks.clone()),
        ("/kinds/Q/risks", json!({"fever": 1})),
        ("/kinds/F/risks", json!({"rats": 1})),
        ("/kinds/R/guard", json!(100)),
        ("/kinds/R/signal", json!(0)),
    ];
    let mut vault = town_with(picture, dwellers, &[&own, edits].concat());
    if vault.project().stage(vault.world()).is_ok() {
        vault.apply(Command::AutoDeliver { on: false }).unwrap();
    }
    vault
}

/// `order` is as a script would write it.
pub fn order(vault: &mut Vault, order: Value) -> Result<Vec<Event>, Refusal> {
    vault.apply(serde_json::from_value(order).unwrap())
}

pub fn text(words: &str) -> Value {
    json!({"ru": words, "en": words})
}

pub fn knowing(vault: &Vault, discovery: &str) -> Vault {
    edited(vault, &[("/campaign/research/known", json!([discovery]))]).unwrap()
}

pub fn ids(vault: &Vault) -> Vec<DwellerId> {
    vault.dwellers().iter().map(|one| one.id).collect()
}

/// A cell of the top floor.
pub fn at(column: i32) -> Cell {
    Cell::new(column, 0)
}

pub fn assign(vault: &mut Vault, index: usize, column: i32) {
    let room = Some(vault.grid().room_at(at(column)).unwrap().id);
    vault.apply(Command::Assign { dweller: ids(vault)[index], room }).unwrap();
}

/// Each dweller's kind of room, or `-`.
pub fn jobs(vault: &Vault) -> String {
    let kind =
        |one: &Dweller| one.job.map_or("-", |job| vault.grid().room(job).unwrap().kind.as_str());
    vault.dwellers().iter().map(kind).collect()
}

pub fn stock(vault: &Vault, resource: ResourceIndex) -> i64 {
    vault.stores()[resource].stock.to_f64().round() as i64
}

/// What a command takes from the currency.
pub fn pay(vault: &mut Vault, command: Command) -> i64 {
    let before = stock(vault, ORE);
    vault.apply(command).unwrap();
    before - stock(vault, ORE)
}

pub fn terms(sum: &Sum) -> Vec<(Why, i64)> {
    assert_eq!(sum.terms.iter().map(|term| term.value).sum::<Amount>(), sum.total);
    sum.terms.iter().map(|term| (term.why, term.value.whole())).collect()
}

pub fn build(kind: &str, column: i32, floor: i32) -> Command {
    Command::Build { kind: KindId::new(kind), cell: Cell::new(column, floor) }
}

pub fn demolish(column: i32, floor: i32) -> Command {
    Command::Demolish { cell: Cell::new(column, floor) }
}

/// One floor of the sandbox, built outward from the shaft. `#` is rock, `|` the shaft, `.` a tunnel, a letter a room.
pub fn vault(picture: &str) -> Vault {
    let shaft_column = picture.find('|').unwrap() as i32;
    let layout = json!({"columns": picture.len(), "floors": 1, "shaft_column": shaft_column});
    let mut vault = Vault::new(catalogue(&[
        ("/scenarios/sandbox/layout", layout),
        ("/kinds/F/sites", json!({})),
    ]));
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

/// An outpost with warmth, and two acts that each end in a day or two of `cold`. `W` is a heater.
pub fn wintering(picture: &str, dwellers: u32, edits: Edits) -> Vault {
    let warmth = json!({
        "name": text("warmth"), "troubles": [text("cold"), text("heat")], "colors": ["#000000", "#ffffff"],
        "range": [-100, 100], "rock": [10, 20], "surface": [100, 50], "insulation": 50,
        "spread": {"wall": 50, "floor": 20, "shaft": 0},
        "band": [0, 50], "efficiency": 2, "mood": 1, "tolerance": 10, "harm": 6,
    });
    let first = json!({"name": text("first"), "days": 4, "fields": ["warmth"], "tests": [{"storm": "cold", "days": 2}]});
    let second = json!({"name": text("second"), "days": 3, "floors": 1, "long_winter": true, "tests": [{"storm": "cold"}]});
    let own = [
        ("/fields", json!({"warmth": warmth})),
        ("/acts", json!({"first": first, "second": second})),
        ("/scenarios/paid/acts", json!(["first", "second"])),
        (
            "/weather/storms/cold",
            json!({"name": text("cold"), "perks": {"surface": {"warmth": -40}}}),
        ),
        (
            "/kinds/W",
            json!({"name": text("heater"), "cost": 50, "rates": {"power": -24}, "fields": {"warmth": 40}}),
        ),
        ("/kinds/F/bands", json!({"warmth": [0, 50]})),
    ];
    outpost(picture, dwellers, &[&own, edits].concat())
}

/// Lets time pass until that day begins, and returns what happened.
pub fn until_day(vault: &mut Vault, day: i64) -> Vec<Event> {
    vault.advance((vault.world().start_of_day(day) - vault.tick()) as u32)
}

/// The vault at the moment when that incident breaks out.
pub fn struck(vault: &Vault, kind: &str) -> Vault {
    let threat = json!([{"kind": kind, "tick": 0}]);
    let mut vault = edited(vault, &[("/campaign/dangers/threats", threat)]).unwrap();
    vault.advance(HOUR - vault.tick() as u32 % HOUR);
    assert_eq!(vault.incidents().current().unwrap().0.kind.as_str(), kind);
    vault
}
