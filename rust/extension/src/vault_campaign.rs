//! `VaultCampaign`: the dangers, weather, neighbours, decisions, research and goals of a `VaultGrid`.

use godot::prelude::*;
use gworld_reports::{acts, commands, goals, incidents, laws, project, research, story, surface};
use gworld_vault::Vault;
use gworld_vault::data::LocationId;

use crate::convert::{BAD_ORDER, dictionaries, dictionary, parse};
use crate::vault_grid::VaultGrid;

/// A vault's campaign: its incidents, weather, factions, decisions, research and goals.
///
/// A command is a dictionary, such as `{"type": "craft", "item": "pike"}`. A `String` result is empty
/// for success, or a `snake_case` code.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct VaultCampaign {
    grid: Gd<VaultGrid>,
}

#[godot_api]
impl VaultCampaign {
    /// The campaign of that vault.
    #[func]
    fn of(grid: Gd<VaultGrid>) -> Gd<Self> {
        Gd::from_object(Self { grid })
    }

    /// Tells whether the scenario has a campaign. Research and gear work without one.
    #[func]
    fn is_on(&self) -> bool {
        self.look(|vault| vault.world().has_campaign())
    }

    /// What `order` would give. One that is not well formed gives `bad_order`.
    #[func]
    fn check(&self, command: AnyDictionary) -> GString {
        parse(&command).map_or(BAD_ORDER.into(), |one| self.grid.bind().check(&one))
    }

    /// Resource → what the command would take, whether or not the vault can pay.
    #[func]
    fn bill(&self, command: AnyDictionary) -> VarDictionary {
        self.look(|vault| {
            dictionary(parse(&command).map(|command| commands::bill(vault, &command)))
        })
    }

    /// Resource → what the command would waste, for lack of space in the stores.
    #[func]
    fn spill(&self, command: AnyDictionary) -> VarDictionary {
        self.look(|vault| {
            dictionary(parse(&command).map(|command| commands::spill(vault, &command)))
        })
    }

    /// Carries out a command.
    #[func(gd_self)]
    fn order(this: Gd<Self>, command: AnyDictionary) -> GString {
        let grid = this.bind().grid.clone();
        parse(&command).map_or(BAD_ORDER.into(), |command| VaultGrid::apply(grid, command))
    }

    /// Tells whether a discovery has given that ability, such as `sealing`.
    #[func]
    fn can(&self, ability: GString) -> bool {
        let ability = serde_json::from_value(ability.to_string().into());
        ability.is_ok_and(|ability| self.look(|vault| vault.modifiers().can(ability)))
    }

    /// What shows above ground. See `SurfaceReport`.
    #[func]
    fn surface(&self) -> VarDictionary {
        self.look(|vault| dictionary(surface::surface(vault)))
    }

    /// The incident that is going on or on its way, or `{}`. See `IncidentReport`.
    #[func]
    fn incident(&self) -> VarDictionary {
        self.look(|vault| dictionary(incidents::incident(vault)))
    }

    /// How near each kind of incident is, and the vault's defences. See `RisksReport`.
    #[func]
    fn dangers(&self) -> VarDictionary {
        self.look(|vault| dictionary(incidents::dangers(vault)))
    }

    /// The weather of today and the days in sight. It is much quicker than `forecast`. See
    /// `WeatherDayReport`.
    #[func]
    fn weather_days(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(surface::weather_days(vault)))
    }

    /// Today and the days in sight. See `ForecastReport`.
    #[func]
    fn forecast(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(surface::forecast(vault)))
    }

    /// The modifiers that are in force. See `ModifierReport`.
    #[func]
    fn sways(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(surface::sways(vault)))
    }

    /// Each faction's standing, trader and deals. See `FactionReport`.
    #[func]
    fn factions(&self) -> VarDictionary {
        self.look(|vault| dictionary(surface::factions(vault)))
    }

    /// The laws, who is for and against each, and the dwellers' discontent. See `CharterReport`.
    #[func]
    fn charter(&self) -> VarDictionary {
        self.look(|vault| dictionary(laws::charter(vault)))
    }

    /// The ids of the laws that are in force.
    #[func]
    fn laws(&self) -> Array<GString> {
        self.look(|vault| laws::laws(vault).iter().map(|id| GString::from(id.as_str())).collect())
    }

    /// What is known, and what is being researched. See `ResearchReport`.
    #[func]
    fn research(&self) -> VarDictionary {
        self.look(|vault| dictionary(research::research(vault)))
    }

    /// The queue, and how many of each item there are. See `WorkshopReport`.
    #[func]
    fn workshop(&self) -> VarDictionary {
        self.look(|vault| dictionary(research::workshop(vault)))
    }

    /// A dweller's id → their items, for those who have any.
    #[func]
    fn gear(&self) -> VarDictionary {
        self.look(|vault| {
            let mut gear = VarDictionary::new();
            for one in vault.dwellers().iter().filter(|one| !one.gear.is_empty()) {
                let items: PackedStringArray =
                    one.gear.iter().map(|id| GString::from(id.as_str())).collect();
                gear.set(one.id.0, &items);
            }
            gear
        })
    }

    /// The decision that waits for an answer, or `{}`. See `DecisionReport`.
    #[func]
    fn question(&self) -> VarDictionary {
        self.look(|vault| dictionary(story::question(vault)))
    }

    /// What has happened, the oldest first. See `JournalEntryReport`.
    #[func]
    fn journal(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(story::journal(vault)))
    }

    /// The entry of the journal with that number, or `{}`.
    #[func]
    fn entry(&self, number: i64) -> VarDictionary {
        self.look(|vault| dictionary(story::entry(vault, number)))
    }

    /// The journal's newest entry about an expedition to `place`, or `{}`.
    #[func]
    fn last_expedition(&self, place: GString) -> VarDictionary {
        self.look(|vault| dictionary(story::last_expedition(vault, &LocationId::new(&place))))
    }

    /// The progress of each current objective. See `GoalReport`.
    #[func]
    fn goals(&self) -> VarDictionary {
        self.look(|vault| dictionary(goals::goals(vault)))
    }

    /// The scenario's own conditions of a win and of a defeat. See `TermsReport`.
    #[func]
    fn terms(&self) -> VarDictionary {
        self.look(|vault| dictionary(goals::terms(vault)))
    }

    /// The great project's stages, and the endings that it can bring. See `ProjectReport`.
    #[func]
    fn project(&self) -> VarDictionary {
        self.look(|vault| dictionary(project::project(vault)))
    }

    /// The finished project's charge, or `{}` outside the finale. See `FinaleReport`.
    #[func]
    fn finale(&self) -> VarDictionary {
        self.look(|vault| dictionary(project::finale(vault)))
    }

    /// The act and its test, or `{}` in a scenario with no acts. See `ActReport`.
    #[func]
    fn act(&self) -> VarDictionary {
        self.look(|vault| dictionary(acts::act(vault)))
    }

    /// This vault's story once it has won, or `{}`. See `EndingReport`.
    #[func]
    fn ending(&self) -> VarDictionary {
        self.look(|vault| dictionary(goals::ending(vault)))
    }
}

impl VaultCampaign {
    fn look<R: Default>(&self, look: impl FnOnce(&Vault) -> R) -> R {
        self.grid.bind().look(look)
    }
}
