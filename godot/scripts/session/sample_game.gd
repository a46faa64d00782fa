class_name SampleGame
extends Object
## Starts a whole sample game for a part of the interface that is run alone, as by F6, but cannot
## work without the rest.

const VAULT: String = "res://scenes/game/vault.tscn"


## Plays a sample game in place of [param part]. The game has its own copy of the part's scene.
static func replace(
	part: Node, scenario: String = Sample.SCENARIO, days: int = Sample.DAYS
) -> Session:
	var game: Session = (load(VAULT) as PackedScene).instantiate()
	Sample.live(game.grid, scenario, days)
	# Under a plain node, the game is not hidden with the part.
	var holder: Node = Node.new()
	holder.name = "Sample"
	holder.process_mode = Node.PROCESS_MODE_PAUSABLE
	holder.add_child(game)
	part.add_child(holder)
	part.process_mode = Node.PROCESS_MODE_DISABLED
	part.set("visible", false)
	# A sample must not get among the player's saves.
	SaveManager.end_session()
	return game


## As [method replace], with a new vault and the guide at its first step.
static func replace_guided(part: Node) -> void:
	replace(part, "standard", 0).guide_requested.emit(true)
