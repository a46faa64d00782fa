class_name NewGameMenu
extends Overlay
## A scenario, a name, a seed, and whether to be guided.

## One of these is suggested.
const NAMES: Array[String] = ["Daybreak", "Hearth", "Wellspring", "Beacon", "Burrow", "Haven"]

@export_file("*.tscn") var game_scene: String
@export var scenario_scene: PackedScene

var _scenario: String = ""
var _scenarios: Dictionary = {}
var _wants_guide: bool = false

@onready var _list: Container = %Scenarios
@onready var _description: Label = %Description
@onready var _name: LineEdit = %VaultName
@onready var _seed: LineEdit = %Seed
@onready var _guided: CheckButton = %Guided
@onready var _problem: Label = %Problem


func _ready() -> void:
	# Only when the scene is run alone.
	if visible:
		open()


func open() -> void:
	_scenarios = VaultGrid.new().DATA["scenarios"]
	_wants_guide = _is_first_game()
	for old: Node in _list.get_children():
		old.free()
	var group: ButtonGroup = ButtonGroup.new()
	for id: String in _scenarios:
		var entry: Dictionary = _scenarios[id]
		if not entry["hidden"]:
			var button: Button = scenario_scene.instantiate()
			button.name = id
			button.text = Phrases.of(entry)
			button.button_group = group
			button.toggled.connect(_on_scenario_toggled.bind(id))
			_list.add_child(button)
			if not group.get_pressed_button():
				button.button_pressed = true
	_name.text = tr(str(NAMES.pick_random()))
	_problem.hide()
	super()


func _on_scenario_toggled(is_on: bool, id: String) -> void:
	if is_on:
		var entry: Dictionary = _scenarios[id]
		_scenario = id
		_description.text = Phrases.of(entry, "description")
		_guided.disabled = entry["free"]
		_guided.set_pressed_no_signal(_wants_guide and not _guided.disabled)


func _on_guided_toggled(is_on: bool) -> void:
	_wants_guide = is_on


func _is_first_game() -> bool:
	for slot: int in range(1, SaveManagerService.SLOT_COUNT + 1):
		if SaveManager.slot_info(slot)["state"] != "empty":
			return false
	return SaveManager.autosaved_vaults().is_empty()


func _start() -> void:
	var packed: PackedScene = load(game_scene)
	var game: VaultScene = packed.instantiate()
	var code: String = game.grid.start(_scenario, _name.text, _seed.text)
	if code:
		_problem.text = Phrases.refusal(code) if code in Phrases.REFUSALS else game.grid.last_error
		_problem.show()
		game.free()
		return
	game.is_new = true
	game.is_guided = _guided.button_pressed
	get_tree().change_scene_to_node(game)
