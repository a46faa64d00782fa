//! What comes of a command, or of time.

use serde::Serialize;

use crate::amount::Amount;
use crate::cell::Cell;
use crate::data::{Occasion, Stance, Text};
use crate::id::{
    ActId, DemandId, DepositId, DesignId, DiscoveryId, DwellerId, EndingId, EventId, FactionId,
    IncidentId, ItemId, KindId, LawId, LocationId, MomentId, ObjectiveId, ResourceId, SkillId,
    WeatherId, WishId,
};
use crate::journal::{Actor, Death, Verdict};

/// Something that came of a command, or of the passing of time.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "VaultEvent"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// A cell was built.
    Built { cell: Cell },
    /// A cell was demolished.
    Demolished { cell: Cell },
    /// A room was upgraded, replaced or moved, and now has this cell.
    Rebuilt { cell: Cell },
    /// The room at `cell` was insulated.
    Insulated { cell: Cell },
    /// The last construction was taken back.
    Undone,
    /// A rush succeeded.
    Rushed { cell: Cell },
    /// A rush failed, and the room is out of use.
    BrokeDown { cell: Cell },
    /// A room stopped or started again.
    Switched { cell: Cell },
    /// A kind of room has been unlocked.
    Unlocked { kind: KindId },
    /// A visitor came to the door.
    Knocked { visitor: DwellerId },
    /// A visitor grew tired of waiting, and left.
    GaveUp { visitor: DwellerId },
    /// A visitor moved in.
    Hired { dweller: DwellerId },
    /// Automatic staffing gave `moved` dwellers another job.
    Staffed { moved: usize },
    /// A record at a terminal raised everyone's mood.
    Cheered,
    /// A dweller fell ill.
    FellIll { dweller: DwellerId },
    /// A dweller's illness ended.
    Recovered { dweller: DwellerId },
    /// A dweller reached the next level of experience.
    LevelledUp { dweller: DwellerId },
    /// A dweller's skill rose by a point.
    Learnt { dweller: DwellerId, skill: SkillId },
    /// Two dwellers became friends.
    Befriended { dweller: DwellerId, other: DwellerId },
    /// Two dwellers became partners.
    Paired { dweller: DwellerId, other: DwellerId },
    /// A dweller is expecting a child.
    Expecting { dweller: DwellerId },
    /// A child was born.
    Born { dweller: DwellerId },
    /// A child became an adult.
    GrewUp { dweller: DwellerId },
    /// The rations of a resource have begun to fall short.
    RanOut { resource: ResourceId },
    /// Goods came in that the stores had no space for.
    Spilled { resource: ResourceId, amount: Amount },
    /// A dweller died.
    Died(Death),
    /// Something happened in a dweller's life that the player is told of, in the words of `text`.
    Lived { dweller: DwellerId, moment: MomentId, occasion: Occasion, text: Text },
    /// A dweller made a wish.
    Wished { dweller: DwellerId, wish: WishId },
    /// The funeral of those with these names began.
    Funeral { names: Vec<Text> },
    /// An hour began.
    NewHour,
    /// A day began.
    NewDay,
    /// The last dweller has died, or the player has been deposed.
    Lost,

    /// An incident began at `cell`.
    IncidentBegan { kind: IncidentId, cell: Cell },
    /// The incident reached the room at `cell`.
    Spread { kind: IncidentId, cell: Cell },
    /// The incident is over in the room at `cell`.
    Quelled { cell: Cell },
    /// A remedy was used on the incident at `cell`.
    Remedied { cell: Cell },
    /// An incident destroyed this cell of a room.
    RoomLost { cell: Cell, kind: KindId },
    /// The whole incident is over. `entry` is its number in the journal.
    IncidentEnded { kind: IncidentId, verdict: Verdict, entry: i64 },
    /// The bulkheads of an affected room were closed or opened.
    Sealed { cell: Cell, on: bool },
    /// Raiders broke the door down.
    DoorBroke,
    /// The incident hurt a dweller.
    Hit { dweller: DwellerId },
    /// A dweller who would have died was revived.
    Revived { dweller: DwellerId },
    /// The machines at these cells were serviced.
    Serviced { cells: Vec<Cell> },
    /// The door rose by a level.
    Reinforced,
    /// A season, a storm or the long winter began. The fields name only what has just begun.
    WeatherTurned { season: Option<WeatherId>, storm: Option<WeatherId>, long_winter: bool },
    /// A faction's trader arrived.
    TraderCame { faction: FactionId },
    /// A deal was struck.
    Traded { faction: FactionId },
    /// A faction became hostile, neutral or friendly.
    StanceChanged { faction: FactionId, stance: Stance },
    /// A gift was sent to a faction.
    GiftSent { faction: FactionId },
    /// A faction sent the help that was asked for.
    AidCame { faction: FactionId },
    /// A pact was signed, or has ended.
    PactChanged { faction: FactionId, on: bool },
    /// The winter has ended a faction.
    Fell { faction: FactionId },
    /// A law came into force, or was repealed.
    LawChanged { law: LawId, is_in_force: bool },
    /// Discontent has come to a demand.
    Demanded { demand: DemandId },
    /// The demand was met, or its deadline was missed.
    DemandEnded { demand: DemandId, is_met: bool },
    /// A decision now waits for an answer.
    Asked { event: EventId },
    /// The decision was answered. `entry` is its number in the journal.
    Answered { entry: i64, by_default: bool },
    /// A dweller left the vault for good.
    Left(Actor),
    /// A discovery was made.
    Discovered { discovery: DiscoveryId },
    /// The grid is deeper, or its deposits have changed.
    Dug,
    /// The floor of `cell` was surveyed.
    Surveyed { cell: Cell },
    /// A deposit that was hidden has come to light.
    Revealed { cell: Cell, deposit: DepositId },
    /// Digging a deposit brought its finds.
    Found { cell: Cell, deposit: DepositId },
    /// A cell of a deposit was used up.
    SeamSpent { cell: Cell, deposit: DepositId },
    /// An act began. So the last one's test is over.
    ActBegan { act: ActId },
    /// The act's test began.
    TestBegan { storm: WeatherId },
    /// A winter that the player asked for is over.
    WinterEnded,
    /// The workshops finished an item.
    Crafted { item: ItemId },
    /// Gear was handed out, and `changed` slots now hold something else.
    Equipped { changed: usize },
    /// An objective was met.
    Achieved { objective: ObjectiveId },
    /// A load set off for the great project.
    LoadSent,
    /// A stage of the great project was built. Stages are counted from 1.
    StageBuilt { stage: i64 },
    /// A design was chosen for the great project.
    Chosen { design: DesignId },
    /// The great project is charged, and waits for the switch.
    Charged,
    /// The vault has won.
    Won { ending: EndingId },

    /// A dweller left on an expedition.
    SetOut {
        dweller: DwellerId,
        #[serde(rename = "place")]
        location: LocationId,
    },
    /// One turn of the expedition that is being steered.
    InRuins { events: Vec<gworld_ruins::Event> },
    /// The traveller is home, or dead. `entry` is the report's number in the journal.
    ExpeditionEnded { outcome: gworld_ruins::Outcome, entry: i64 },
}
