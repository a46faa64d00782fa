//! A room's look in a mod: pictures and markers, in place of a scene, which could carry a script.

use gworld_vault::whole::Int;
use serde::{Deserialize, Serialize};

/// More would be a slow frame, since a vault can have fifty rooms of a kind on the screen.
pub(super) const MAX_PIECES: usize = 600;

/// A picture's path under `art/`, such as `world/shared/light.svg`. It is the mod's own, or the game's.
type Picture = String;
type Pair = [f64; 2];
/// Red, green, blue and alpha, from 0 to 1.
type Tint = [f64; 4];

/// The file `rooms/ID.json` of a mod.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "a room's look: {shell, widths}")]
pub struct RoomLook {
    pub shell: ShellLook,
    /// What stands in a room that is 1, 2 and 3 cells wide, from back to front.
    pub widths: [Vec<RoomPiece>; 3],
}

/// The room's box. Whatever is left out is as in the default room.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "a shell: {walls, floors, wall_color, …}")]
pub struct ShellLook {
    /// A tile of the back wall for each level.
    pub walls: Vec<Picture>,
    /// One for each width.
    pub floors: Vec<Picture>,
    pub ceilings: Vec<Picture>,
    pub wall_color: Option<Tint>,
    pub floor_color: Option<Tint>,
    pub back_color: Option<Tint>,
}

/// A picture, a place for a dweller, or a group of other pieces.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "a piece: {picture, spot, position, …}")]
pub struct RoomPiece {
    pub picture: Option<Picture>,
    pub spot: Option<SpotLook>,
    pub position: Pair,
    pub scale: Option<Pair>,
    /// In degrees.
    pub rotation: f64,
    /// From the position to the middle of the picture.
    pub offset: Pair,
    pub flip_h: bool,
    pub flip_v: bool,
    /// A piece with 2 is drawn in front of the people.
    pub z: Int<-1, 2>,
    pub tint: Option<Tint>,
    /// The lowest and the highest level at which it is there.
    pub levels: Option<[Int<1, 3>; 2]>,
    pub shown: PieceShown,
    pub motion: Option<PieceMotion>,
    /// They move with it.
    pub children: Vec<RoomPiece>,
}

/// When a piece is seen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum PieceShown {
    #[default]
    Always,
    WithPower,
    AtWork,
}

/// A place where a dweller stands, sits or lies.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "a spot: {guest, pose, faces_left}")]
pub struct SpotLook {
    /// It is for those who use the room, and not for its crew.
    pub guest: bool,
    /// One of a figure's poses, such as `hammer`. An unknown one is `stand`.
    pub pose: String,
    pub faces_left: bool,
}

/// How a piece moves while its room works.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "a motion: {period, turn, travel, …}")]
pub struct PieceMotion {
    /// It starts again at the end, and doesn't go back.
    pub loops: bool,
    /// In seconds, from 0.1 to 30.
    pub period: f64,
    /// How far into its cycle it starts, from 0 to 1.
    pub phase: f64,
    /// In degrees.
    pub turn: f64,
    pub travel: Pair,
    /// What is added to the scale.
    pub swell: Pair,
    /// How faint it gets, from 0 to 1.
    pub fade: f64,
}

impl RoomLook {
    /// Every piece at any depth, with the keys that lead to it.
    pub(super) fn pieces(&self) -> Vec<(Vec<String>, &RoomPiece)> {
        let inside = |field: &[String], key: &str, index: usize| {
            [field, &[key.into(), index.to_string()]].concat()
        };
        let mut all = Vec::new();
        for (width, pieces) in self.widths.iter().enumerate() {
            let field = |index| inside(&["widths".into()], &width.to_string(), index);
            all.extend(pieces.iter().enumerate().map(|(index, piece)| (field(index), piece)));
        }
        let mut next = 0;
        while let Some((field, piece)) = all.get(next).cloned() {
            let children = piece.children.iter().enumerate();
            all.extend(children.map(|(index, child)| (inside(&field, "children", index), child)));
            next += 1;
        }
        all
    }

    /// Every picture, with the keys that lead to it.
    pub(super) fn pictures(&self) -> Vec<(Vec<String>, &str)> {
        let ShellLook { walls, floors, ceilings, .. } = &self.shell;
        let lists = [("walls", walls), ("floors", floors), ("ceilings", ceilings)];
        let of_shell = lists.into_iter().flat_map(|(key, pictures)| {
            pictures.iter().map(move |one| (vec!["shell".into(), key.into()], one.as_str()))
        });
        let of_pieces = self.pieces().into_iter().filter_map(|(field, piece)| {
            Some(([field, vec!["picture".into()]].concat(), piece.picture.as_deref()?))
        });
        of_shell.chain(of_pieces).collect()
    }
}
