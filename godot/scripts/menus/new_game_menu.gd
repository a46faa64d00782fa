class_name NewGameMenu
extends Overlay
## A scenario, a difficulty, a name, a seed, and whether to be guided.

## One of these is suggested.
const NAMES: Array[String] = ["Daybreak", "Hearth", "Wellspring", "Beacon", "Burrow", "Haven"]

@export_file("*.tscn") var game_scene: String
@export var scenario_scene: PackedScene

var _scenario: String = ""
var _scenarios: Dictionary = {}
var _difficulty: String = ""
var _campaign: Dictionary = {}
var _wants_guide: bool = false

@onready var _list: Container = %Scenarios
@onready var _description: Label = %Description
@onready var _aim: Label = %Aim
@onready var _difficulties: Container = %Difficulties
@onready var _about_difficulty: Label = %AboutDifficulty
@onready var _name: LineEdit = %VaultName
@onready var _seed: LineEdit = %Seed
@onready var _guided: CheckButton = %Guided
@onready var _problem: Label = %Problem


func _ready() -> void:
	# Only when the scene is run alone.
	if visible:
		open()


func open() -> void:
	var data: Dictionary = VaultGrid.new().DATA
	_scenarios = data["scenarios"]
	_campaign = data["campaign"]
	_wants_guide = _is_first_game()
	var difficulties: Dictionary = _campaign["difficulties"]
	_offer(_difficulties, difficulties, _on_difficulty_toggled, str(_campaign["difficulty"]))
	_offer(_list, _scenarios, _on_scenario_toggled, "")
	_name.text = tr(str(NAMES.pick_random()))
	_problem.hide()
	super()


## A button for each entry that is not hidden. [param chosen] is pressed, or else the first.
func _offer(list: Container, entries: Dictionary, on_toggled: Callable, chosen: String) -> void:
	for old: Node in list.get_children():
		old.free()
	var group: ButtonGroup = ButtonGroup.new()
	for id: String in entries:
		var entry: Dictionary = entries[id]
		if not entry.get("hidden"):
			var button: Button = scenario_scene.instantiate()
			button.name = id
			button.text = Phrases.of(entry)
			button.button_group = group
			button.toggled.connect(on_toggled.bind(id))
			list.add_child(button)
			if id == chosen or not group.get_pressed_button():
				button.button_pressed = true


func _on_scenario_toggled(is_on: bool, id: String) -> void:
	if is_on:
		var entry: Dictionary = _scenarios[id]
		var project: Dictionary = _campaign["project"]
		_scenario = id
		_description.text = Phrases.of(entry, "description")
		_guided.disabled = entry["free"]
		_guided.set_pressed_no_signal(_wants_guide and not _guided.disabled)
		_aim.text = (
			tr("The aim: %s. %s") % [Phrases.of(project), Phrases.of(project, "description")]
			if entry["campaign"]
			else tr("No campaign: no incidents, weather, neighbours or ending.")
		)
		# They keep their places, so that the scenarios' buttons stay under the pointer.
		_about_difficulty.modulate.a = 1.0 if entry["campaign"] else 0.0
		for button: Button in _difficulties.get_children():
			button.disabled = not entry["campaign"]


func _on_difficulty_toggled(is_on: bool, id: String) -> void:
	if is_on:
		var entry: Dictionary = _campaign["difficulties"][id]
		_difficulty = id
		_about_difficulty.text = Phrases.of(entry, "description")


func _on_guided_toggled(is_on: bool) -> void:
	_wants_guide = is_on


func _is_first_game() -> bool:
	for slot: int in range(1, SaveManagerService.SLOT_COUNT + 1):
		if SaveManager.slot_info(slot)["state"] != "empty":
			return false
	return SaveManager.autosaved_vaults().is_empty()


func _start() -> void:
	var packed: PackedScene = load(game_scene)
	var game: Session = packed.instantiate()
	var difficulty: String = _difficulty if _scenarios[_scenario]["campaign"] else ""
	var code: String = game.grid.start(_scenario, _name.text, _seed.text, difficulty)
	if code:
		_problem.text = Phrases.refusal(code) if code in Phrases.REFUSALS else game.grid.last_error
		_problem.show()
		game.free()
		return
	game.is_new = true
	game.is_guided = _guided.button_pressed
	get_tree().change_scene_to_node(game)
