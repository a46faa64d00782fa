class_name Sample
extends Object
## What a screen shows when its scene is run alone, as by F6.

const SCENARIO: String = "showcase"
## Nobody manages it, so it starves.
const DOOMED_SCENARIO: String = "standard"
## Enough for the graphs to have a shape.
const DAYS: int = 3
const MOST_DAYS: int = 100


static func is_wanted_by(screen: Node) -> bool:
	return screen.get_tree().current_scene == screen


static func vault() -> VaultGrid:
	return live(VaultGrid.new(), SCENARIO, DAYS)


static func lost_vault() -> VaultGrid:
	return live(VaultGrid.new(), DOOMED_SCENARIO, MOST_DAYS)


## Starts [param scenario] in [param grid], and lets so many [param days] pass.
static func live(grid: VaultGrid, scenario: String, days: int) -> VaultGrid:
	if grid.start(scenario, "", "1"):
		push_error("The sample vault cannot start: " + grid.last_error)
	var time: VaultClock = VaultClock.of(grid)
	time.advance(time.ticks_per_day() * days)
	return grid
