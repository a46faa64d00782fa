class_name Sample
extends Object
## What a screen shows when its scene is run alone, as by F6.

const SCENARIO: String = "showcase"
## A scenario with the campaign. Nobody manages it, so it starves in the end.
const CAMPAIGN: String = "standard"
## Enough for the graphs to have a shape.
const DAYS: int = 3
const MOST_DAYS: int = 100
const AIRLOCK_CELL: Vector2i = Vector2i(6, 0)


static func is_wanted_by(screen: Node) -> bool:
	return screen.get_tree().current_scene == screen


static func vault() -> VaultGrid:
	return live(VaultGrid.new(), SCENARIO, DAYS)


static func campaign_vault() -> VaultGrid:
	return live(VaultGrid.new(), CAMPAIGN, DAYS)


static func lost_vault() -> VaultGrid:
	return live(VaultGrid.new(), CAMPAIGN, MOST_DAYS)


## A vault at its first decision.
static func vault_with_decision() -> VaultGrid:
	var grid: VaultGrid = live(VaultGrid.new(), CAMPAIGN, 0)
	var time: VaultClock = VaultClock.of(grid)
	for day: int in MOST_DAYS:
		if not Reports.question(grid):
			time.advance(time.ticks_per_day())
	return grid


## A vault whose project has been built for it, and has that much [param charge].
static func charged_vault(charge: int) -> VaultGrid:
	var grid: VaultGrid = live(VaultGrid.new(), CAMPAIGN, DAYS)
	var stages: Array[StageData] = Reports.data(grid).campaign.project.stages
	var state: Dictionary = JSON.parse_string(grid.to_json())
	state["campaign"]["project"] = {"built": stages.size(), "charge": charge}
	if grid.load_json(JSON.stringify(state)):
		push_error("The sample vault cannot build its project: " + grid.last_error)
	return grid


static func won_vault() -> VaultGrid:
	var grid: VaultGrid = charged_vault(100)
	grid.apply_command(Command.throw_switch())
	return grid


## A young vault that has been given an airlock.
static func with_airlock(grid: VaultGrid) -> VaultGrid:
	var kinds: Dictionary[String, KindData] = Reports.kinds(grid)
	var state: Dictionary = JSON.parse_string(grid.to_json())
	for kind: String in kinds:
		if kinds[kind].expeditions > 0:
			state["history"]["peak"] = kinds[kind].unlock
			if grid.load_json(JSON.stringify(state)) or grid.build(kind, AIRLOCK_CELL):
				push_error("The sample vault cannot build an airlock: " + grid.last_error)
			break
	return grid


## A vault whose first traveller has just come home.
static func exploring_vault() -> VaultGrid:
	var grid: VaultGrid = with_airlock(live(VaultGrid.new(), CAMPAIGN, 0))
	var expeditions: VaultExpeditions = VaultExpeditions.of(grid)
	var time: VaultClock = VaultClock.of(grid)
	var dweller: int = Reports.travellers(grid)[0].dweller
	var place: String = expeditions.places().keys()[0]
	grid.apply_command(Command.set_out(dweller, place, false))
	while expeditions.away():
		time.advance(floori(time.ticks_per_day() / 24.0))
	return grid


## Starts [param scenario] in [param grid], and lets so many [param days] pass.
static func live(grid: VaultGrid, scenario: String, days: int) -> VaultGrid:
	if grid.start(scenario, "", "1"):
		push_error("The sample vault cannot start: " + grid.last_error)
	var time: VaultClock = VaultClock.of(grid)
	time.advance(time.ticks_per_day() * days)
	return grid
