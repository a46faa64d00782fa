//! What scripts can reach. Every type that these name, however deeply, gets a class.

use gworld_reports::{
    acts, advice, catalogue, chronicle, commands, designer, expeditions, fields, goals, incidents,
    laws, lives, mods, overview, people, project, research, rock, rooms, ruins, saves, stocks,
    story, surface, terminal,
};
use gworld_vault::data::LocationId;
use gworld_vault::ruins::{Action, Direction, Event as RuinsEvent, Spot};
use gworld_vault::{Cell, Command, DwellerId, Event, KindId, Map, Refusal, SetAside, Topic, Vault};

use crate::Result;
use crate::model::Receiver::{self, Catalogue, Object, PartOfVault, Static};
use crate::model::{Api, Reader, ReaderClass, Type};
use crate::schema::Types;

const GRID: Receiver = Object("grid", "VaultGrid");
const SAVES: Receiver = Object("saves", "SaveService");
const RUN: Receiver = Object("run", "RuinsRun");
const CHRONICLE: Receiver = Object("chronicle", "GameChronicle");
const MODS: Receiver = Static("GameMods");
const SCREEN: Receiver = Object("screen", "CartridgeScreen");

/// Readers of the vault. Each takes its result's type from the function in `gworld-reports`.
macro_rules! vault_readers {
    ($types:ident, $($receiver:expr => {
        $($module:ident::$method:ident($($name:ident: $type:ty),*);)*
    })*) => {
        vec![$($({
            let parameters = vec![$((stringify!($name), $types.of::<$type>())),*];
            let result = $types.result_of(|vault: &'static Vault, ($($name,)*): ($($type,)*)| {
                $module::$method(vault, $($name),*)
            });
            reader($receiver, stringify!($method), parameters, result)
        },)*)*]
    };
}

/// Readers of whatever is not a vault. Each states its result's type.
macro_rules! readers {
    ($types:ident, $($receiver:expr => $method:ident($($name:ident: $type:ty),*) -> $result:ty;)*) => {
        vec![$({
            let parameters = vec![$((stringify!($name), $types.of::<$type>())),*];
            reader($receiver, stringify!($method), parameters, $types.result::<$result>())
        },)*]
    };
}

pub fn describe() -> Result<Api> {
    let mut types = Types::with_data::<gworld_vault::data::Tables>();
    let constructors = vec![types.constructors::<Command>(), types.constructors::<Action>()];
    let readers = reader_classes(&mut types);
    // No method returns these: signals carry them, or they are results of commands.
    let others =
        [types.of::<Event>(), types.of::<SetAside>(), types.of::<Topic>(), types.of::<Refusal>()];

    let results = readers.iter().flat_map(|class| &class.readers).map(|reader| &reader.result);
    let arguments = constructors.iter().flat_map(|class| class.all_fields()).map(|field| &field.of);
    let classes = types.classes(results.chain(arguments).chain(&others))?;
    Ok(Api { readers, constructors, classes })
}

fn reader_classes(types: &mut Types) -> Vec<ReaderClass> {
    let vault = vault_readers! { types,
        Catalogue => {
            catalogue::kinds();
            catalogue::resources();
            catalogue::data();
        }
        GRID => {
            catalogue::effects(kind: &'static KindId);
            overview::about();
            overview::alerts();
            overview::history();
            rooms::room_at(cell: Cell);
            rooms::rooms();
            rooms::room_states();
            rooms::worn_rooms();
            rooms::room_report(cell: Cell);
            rooms::rates_at(cell: Cell);
            rooms::offers();
            rock::rock();
            rock::seams();
            fields::fields(is_worst: bool);
            fields::fields_after(command: &'static Command, is_worst: bool);
            fields::explain_fields(cell: Cell, is_worst: bool);
            fields::room_overlays();
            stocks::balance();
            stocks::stocks();
            commands::plan_command(command: &'static Command);
        }
        PartOfVault("VaultClock") => {
            overview::date();
            overview::toll();
        }
        PartOfVault("VaultPeople") => {
            people::summary();
            people::dwellers();
            people::dweller(id: DwellerId);
            people::dweller_brief(id: DwellerId);
            people::visitors();
            lives::thoughts(id: DwellerId);
            lives::memorial();
            people::prospect(id: DwellerId, cell: Cell);
        }
        PartOfVault("VaultCampaign") => {
            commands::bill(command: &'static Command);
            commands::spill(command: &'static Command);
            incidents::incident();
            incidents::dangers();
            surface::surface();
            surface::weather_days();
            surface::forecast();
            surface::sways();
            surface::factions();
            laws::charter();
            laws::laws();
            research::research();
            research::workshop();
            story::question();
            story::journal();
            story::entry(number: i64);
            story::last_expedition(place: &'static LocationId);
            goals::goals();
            goals::terms();
            project::project();
            project::finale();
            acts::act();
            goals::ending();
        }
        PartOfVault("VaultExpeditions") => {
            expeditions::places();
            expeditions::travellers();
            expeditions::explain_hero(dweller: DwellerId);
            expeditions::odds(place: &'static LocationId, dweller: DwellerId, first: u32, count: i64);
            expeditions::away();
            expeditions::steered();
        }
    };
    let advice = vault_readers! { types,
        PartOfVault("VaultAdvice") => {
            advice::remedy();
            advice::housing();
            advice::widening();
            advice::relief();
            advice::vacancies();
            advice::post();
            advice::recruits(cell: Cell);
            advice::ablest_travellers();
            advice::traveller(chosen: DwellerId);
            advice::outlook();
        }
    };
    let ruins = readers! { types,
        RUN => state() -> Option<ruins::RunReport>;
        RUN => last_turn() -> Vec<RuinsEvent>;
        RUN => log() -> Vec<RuinsEvent>;
        RUN => flights() -> Map<Direction, Spot>;
        Object("career", "RuinsCareer") => about() -> ruins::CareerReport;
    };
    let saves = readers! { types,
        SAVES => slot_info(slot: i64) -> saves::SaveReport;
        SAVES => autosave_info(autosave: String) -> saves::AutosaveReport;
    };
    let chronicle = readers! { types,
        CHRONICLE => report() -> chronicle::ChronicleReport;
        CHRONICLE => locks() -> chronicle::LocksReport;
        CHRONICLE => news() -> chronicle::ChronicleNewsReport;
    };
    let terminal = readers! { types,
        Static("CartridgeShelf") => list() -> Vec<terminal::CartridgeReport>;
        Static("CartridgeShelf") => create() -> terminal::NewCartridgeReport;
        SCREEN => start(path: String) -> terminal::FrameReport;
        SCREEN => tick(seconds: f64) -> Option<terminal::FrameReport>;
    };
    let mods = readers! { types,
        MODS => list() -> Vec<mods::ModReport>;
        MODS => conflicts() -> Vec<mods::ConflictReport>;
        MODS => messages() -> Vec<mods::MessageReport>;
        MODS => broken_messages() -> Vec<mods::MessageReport>;
        MODS => pack(folder: String, zip: String) -> Vec<designer::MistakeReport>;
    };
    let designer = readers! { types,
        Object("draft", "VaultDraft") => mistakes() -> Vec<designer::MistakeReport>;
        Object("draft", "VaultDraft") => doubts() -> Vec<designer::MistakeReport>;
        Object("run", "StewardRun") => result() -> Option<designer::StewardReport>;
    };
    // A script compiles every class that it names. These are apart so that the main menu, which
    // lists the saves, doesn't compile the vault's classes.
    [
        ("Reports", "Reads a vault and its data.", vault),
        ("Advice", "Reads what the game suggests to the player.", advice),
        ("RuinsReports", "Reads a level of the ruins, or a career in them.", ruins),
        ("SaveReports", "Reads what the saves hold.", saves),
        ("ChronicleReports", "Reads what the player has done in all their vaults.", chronicle),
        ("TerminalReports", "Reads the shelf of cartridges, and runs one.", terminal),
        ("ModReports", "Reads the mods that are installed.", mods),
        ("DesignerReports", "Reads the results of the editor's dock.", designer),
    ]
    .map(|(name, doc, readers)| ReaderClass { name, doc, readers })
    .into()
}

fn reader(
    receiver: Receiver,
    method: &'static str,
    parameters: Vec<(&'static str, Type)>,
    (result, is_optional): (Type, bool),
) -> Reader {
    Reader { receiver, method, parameters, result, is_optional }
}
