class_name NewGameMenu
extends Overlay
## A scenario, a name and a seed.

## One of these is suggested.
const NAMES: Array[String] = ["Daybreak", "Hearth", "Wellspring", "Beacon", "Burrow", "Haven"]

@export_file("*.tscn") var game_scene: String
@export var scenario_scene: PackedScene

var _scenario: String = ""
var _scenarios: Dictionary = {}

@onready var _list: Container = %Scenarios
@onready var _description: Label = %Description
@onready var _name: LineEdit = %VaultName
@onready var _seed: LineEdit = %Seed
@onready var _problem: Label = %Problem


func _ready() -> void:
	# Only when the scene is run alone.
	if visible:
		open()


func open() -> void:
	_scenarios = VaultGrid.new().DATA["scenarios"]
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
	get_tree().change_scene_to_node(game)
