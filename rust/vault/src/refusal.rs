//! Why a command is refused.

use gworld_ruins::{self as ruins};

macro_rules! refusals {
    ($($name:ident $code:literal $message:literal,)*) => {
        /// Why a command is refused.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        pub enum Refusal {
            $(
                #[error($message)]
                #[cfg_attr(feature = "schema", schemars(rename = $code, description = $message))]
                $name,
            )*
        }

        impl Refusal {
            /// The stable name that scripts see and the interface translates.
            pub fn code(self) -> &'static str {
                match self {
                    $(Self::$name => $code,)*
                }
            }
        }
    };
}

refusals! {
    UnknownKind "unknown_kind" "there is no such kind of room",
    OutOfBounds "out_of_bounds" "it is outside the vault",
    Shaft "shaft" "the lift shaft runs here",
    Occupied "occupied" "it is already taken",
    NotConnected "not_connected" "no passage leads here from the shaft",
    NoRoom "no_room" "there is no room here",
    Locked "locked" "it has not been unlocked",
    TooExpensive "too_expensive" "the stores can't pay for it",
    OverLimit "over_limit" "it costs more than the stores can hold",
    NothingToExtend "nothing_to_extend" "no upgraded room of this kind can take the cell",
    TopLevel "top_level" "the room is at its highest level",
    NoHigherTier "no_higher_tier" "no kind replaces this one",
    SamePlace "same_place" "the room is already there",
    NothingToUndo "nothing_to_undo" "there is nothing to undo",
    NothingToRedo "nothing_to_redo" "there is nothing to redo",
    BedInUse "bed_in_use" "somebody has been given a bed that this would take away",
    NothingToRush "nothing_to_rush" "the room has no crew that makes anything",
    NotRunning "not_running" "the room has stopped",
    StoresFull "stores_full" "there is nowhere to put the batch",
    NoVisitor "no_visitor" "nobody like that is at the door",
    NoBed "no_bed" "there is no free bed",
    NoDweller "no_dweller" "nobody like that lives here",
    TooYoung "too_young" "a child can't work",
    NoJobs "no_jobs" "nobody works in this kind of room",
    RoomFull "room_full" "every place in the room is taken",
    UnknownSkill "unknown_skill" "there is no such skill",
    BadName "bad_name" "a name is one line of 1 to 40 characters",
    Stricken "stricken" "an incident is going on there",
    NoIncident "no_incident" "no incident is going on there",
    Sealed "sealed" "the room is sealed",
    CannotSeal "cannot_seal" "no bulkhead holds raiders",
    Unfit "unfit" "nobody fit to fight can be sent",
    TooLate "too_late" "it can be bought off only before it comes",
    NotWorn "not_worn" "nothing needs servicing",
    UnknownDiscovery "unknown_discovery" "there is no such discovery",
    Undiscovered "undiscovered" "it needs a discovery that has not been made",
    AlreadyKnown "already_known" "it has been discovered",
    UnknownDeposit "unknown_deposit" "there is no such deposit",
    AlreadyThere "already_there" "the room already stands on that",
    UnknownItem "unknown_item" "there is no such item",
    NoWorkshop "no_workshop" "no room here crafts items",
    QueueFull "queue_full" "the workshops' queue is full",
    NoSpare "no_spare" "there is no spare one",
    NoDeal "no_deal" "there is no such deal",
    Hostile "hostile" "an enemy doesn't trade",
    NoTrader "no_trader" "their trader is not here",
    SoldOut "sold_out" "that deal has been struck",
    NoQuestion "no_question" "no open decision has that answer",
    NotReady "not_ready" "its conditions are not met",
    NoProject "no_project" "there is nothing more to build",
    LoadOnItsWay "load_on_its_way" "the last load is still going up",
    NoGoal "no_goal" "there is no such objective, or none to take its place",
    TooSoon "too_soon" "an objective was swapped too lately",
    NotCraftable "not_craftable" "no workshop can make it",
    Away "away" "they are out on an expedition",
    NotAway "not_away" "they are not in the ruins",
    UnknownPlace "unknown_place" "there is no such place",
    Uncharted "uncharted" "the way there has not been found",
    PlaceTaken "place_taken" "somebody is there already",
    PickedClean "picked_clean" "it was searched too lately",
    NoAirlock "no_airlock" "no airlock is running",
    AirlockFull "airlock_full" "every airlock has somebody out",
    DoorShut "door_shut" "nobody goes out during an incident",
    TooWeak "too_weak" "the ill, the wounded and the expecting stay at home",
    LastAdult "last_adult" "some adult has to stay",
    Steering "steering" "another expedition is being steered",
    NoRun "no_run" "no level is being played",
    Wall "wall" "a wall is in the way",
    NoKnife "no_knife" "no knife is left",
    Engaged "engaged" "a foe is too close to turn back",
    NoTool "no_tool" "the hero has no such thing to use",
    NoStory "no_story" "no story here has that choice",
    CannotPay "cannot_pay" "the hero can't pay for that choice",
    OnlyFound "only_found" "it can't be researched, but only brought home from the ruins",
    NoTerminal "no_terminal" "this room has no terminal",
    NoCold "no_cold" "there is nothing for insulation to keep out",
    Insulated "insulated" "the room is insulated already",
    Surveyed "surveyed" "nothing on this floor is unknown",
    Excluded "excluded" "another discovery has ruled it out",
    NoRemedy "no_remedy" "nothing can be spent against this incident",
    CannotAbandon "cannot_abandon" "giving this room up would not help, or the vault has no other",
    RoadsClosed "roads_closed" "no trade gets through",
    NoDesign "no_design" "no open choice has that design",
    Undecided "undecided" "the stage's design has not been chosen",
    NotBuilt "not_built" "the project is not ready to be charged",
    NotCharged "not_charged" "the project is not fully charged",
    NoWinter "no_winter" "no winter can be asked for now",
    NoWish "no_wish" "they have made no wish",
    NotForSale "not_for_sale" "paying can't grant that wish",
    NotFounding "not_founding" "only a founder can be changed, and only before time has run",
    NoCandidate "no_candidate" "the candidates are numbered from 1 to 3",
    UnknownLaw "unknown_law" "there is no such law",
    MatterSettled "matter_settled" "a law on this matter is in force",
    MotionOpen "motion_open" "another law is being passed or repealed",
    NoMotion "no_motion" "no law is being passed or repealed",
    NotInForce "not_in_force" "the law is not in force",
    Fallen "fallen" "the winter has ended them",
    EnvoyAway "envoy_away" "the last envoy has not come back",
    NoCredit "no_credit" "they don't think well enough of the vault",
    NotFriends "not_friends" "only a friend signs a pact",
    PactSigned "pact_signed" "the pact has been signed",
    NoPact "no_pact" "there is no pact with them",
    NamedFounder "named_founder" "the scenario names this founder",
    NoCampaign "no_campaign" "the scenario has no campaign",
    BadOutcome "bad_outcome" "the outcome names what the data lacks, or has a cast or a lasting effect",
    UnknownEvent "unknown_event" "there is no such decision",
    QuestionOpen "question_open" "another decision is waiting for its answer",
    NoCast "no_cast" "the vault lacks the people that the decision is about",
    UnknownIncident "unknown_incident" "there is no such kind of incident",
    IncidentOn "incident_on" "another incident is going on",
    GameOver "game_over" "the game has been lost",
}

impl From<ruins::Refusal> for Refusal {
    fn from(refusal: ruins::Refusal) -> Self {
        match refusal {
            ruins::Refusal::NoLevel => Self::UnknownPlace,
            ruins::Refusal::LevelClosed => Self::Uncharted,
            ruins::Refusal::NoRun => Self::NoRun,
            ruins::Refusal::Wall => Self::Wall,
            ruins::Refusal::NoKnife => Self::NoKnife,
            ruins::Refusal::Engaged => Self::Engaged,
            ruins::Refusal::NoTool => Self::NoTool,
            ruins::Refusal::NoStory => Self::NoStory,
            ruins::Refusal::CannotPay => Self::CannotPay,
        }
    }
}
