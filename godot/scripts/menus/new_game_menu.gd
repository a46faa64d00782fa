class_name NewGameMenu
extends Overlay
## Starts a game with the chosen scenario, difficulty, name, seed and founders, guided or not.

## One of these is suggested.
const NAMES: Array[String] = ["Daybreak", "Hearth", "Wellspring", "Beacon", "Burrow", "Haven"]
## A seed that the menu rolls is below this, so that it is easy to pass on.
const SEEDS: int = 1_000_000

@export_file("*.tscn") var game_scene: String
@export var scenario_scene: PackedScene

var _scenario: String = ""
var _scenarios: Dictionary[String, ScenarioData] = {}
var _difficulty: String = ""
var _campaign: CampaignRulesData
var _wants_guide: bool = false
var _founders: FounderChoice = FounderChoice.new()

@onready var _list: Container = %Scenarios
@onready var _description: Label = %Description
@onready var _aim: Label = %Aim
@onready var _difficulties: Container = %Difficulties
@onready var _about_difficulty: Label = %AboutDifficulty
@onready var _name: LineEdit = %VaultName
@onready var _seed: LineEdit = %Seed
@onready var _guided: CheckButton = %Guided
@onready var _problem: Label = %Problem
@onready var _choose_founders: Button = %ChooseFounders
@onready var _founders_screen: FoundersScreen = %FoundersScreen


func _ready() -> void:
	# It starts visible only when its scene is run alone.
	if visible:
		open()


func open() -> void:
	var data: GameData = Reports.data(VaultGrid.new())
	_scenarios = data.scenarios
	_campaign = data.campaign
	_wants_guide = _is_first_game()
	var difficulties: Dictionary[String, String] = {}
	for id: String in _campaign.difficulties:
		difficulties[id] = Phrases.local(_campaign.difficulties[id].name)
	var scenarios: Dictionary[String, String] = {}
	for id: String in _scenarios:
		if not _scenarios[id].hidden:
			scenarios[id] = Phrases.local(_scenarios[id].name)
	_add_buttons(_difficulties, difficulties, _on_difficulty_toggled, _campaign.difficulty)
	_add_buttons(_list, scenarios, _on_scenario_toggled, "")
	_name.text = tr(str(NAMES.pick_random()))
	_problem.hide()
	super()


## [param labels] has each button's text by id. [param chosen] is pressed, or else the first.
func _add_buttons(
	list: Container, labels: Dictionary[String, String], on_toggled: Callable, chosen: String
) -> void:
	for old: Node in list.get_children():
		old.free()
	var group: ButtonGroup = ButtonGroup.new()
	for id: String in labels:
		var button: Button = scenario_scene.instantiate()
		button.name = id
		button.text = labels[id]
		button.button_group = group
		button.toggled.connect(on_toggled.bind(id))
		list.add_child(button)
		if id == chosen or not group.get_pressed_button():
			button.button_pressed = true


func _on_scenario_toggled(is_on: bool, id: String) -> void:
	if is_on:
		var entry: ScenarioData = _scenarios[id]
		_scenario = id
		_founders.reset()
		_choose_founders.disabled = entry.dwellers == 0 and entry.founders.is_empty()
		_description.text = Phrases.local(entry.description)
		_guided.disabled = entry.free_
		_guided.set_pressed_no_signal(_wants_guide and not _guided.disabled)
		_aim.text = _aim_of(id)
		# The difficulties are disabled rather than hidden, so that the scenarios' buttons don't
		# move under the pointer.
		_about_difficulty.modulate.a = 1.0 if entry.campaign else 0.0
		for button: Button in _difficulties.get_children():
			button.disabled = not entry.campaign


func _aim_of(id: String) -> String:
	var entry: ScenarioData = _scenarios[id]
	if not entry.campaign:
		return tr("No campaign: no incidents, weather, neighbours or ending.")
	var lines: PackedStringArray = [""]
	# The terms may name what only this scenario's data has.
	if entry.has_win or entry.has_lose:
		var trial: VaultGrid = VaultGrid.new()
		if not trial.start(id, "", "1"):
			lines = TermsText.summary(trial)
	if not entry.has_win:
		var project: ProjectData = entry.project if entry.project else _campaign.project
		var parts: Array = [Phrases.local(project.name), Phrases.local(project.description)]
		lines[0] = tr("The aim: %s. %s") % parts
	return "\n".join(lines)


func _on_difficulty_toggled(is_on: bool, id: String) -> void:
	if is_on:
		_difficulty = id
		_about_difficulty.text = Phrases.local(_campaign.difficulties[id].description)


func _on_guided_toggled(is_on: bool) -> void:
	_wants_guide = is_on


func _on_seed_changed() -> void:
	_founders.reset()


func _on_founders_pressed() -> void:
	# The real vault must have the same people as the one that is shown.
	if not _seed.text.strip_edges():
		_seed.text = str(randi() % SEEDS)
	_founders_screen.show_choice(_founders, _start_vault.bind(""))


func _start_vault(grid: VaultGrid, vault_name: String) -> String:
	var difficulty: String = _difficulty if _scenarios[_scenario].campaign else ""
	return grid.start(_scenario, vault_name, _seed.text, difficulty)


func _is_first_game() -> bool:
	for slot: int in range(1, SaveManagerService.SLOT_COUNT + 1):
		if SaveReports.slot_info(SaveManager, slot).state != "empty":
			return false
	return SaveManager.autosaved_vaults().is_empty()


func _start() -> void:
	var packed: PackedScene = load(game_scene)
	var game: Session = packed.instantiate()
	var code: String = _start_vault(game.grid, _name.text)
	if code:
		_problem.text = Phrases.refusal(code) if code in Phrases.REFUSALS else game.grid.last_error
		_problem.show()
		game.free()
		return
	_founders.apply_to(game.grid)
	game.is_new = true
	game.wants_opening = true
	game.is_guided = _guided.button_pressed
	get_tree().change_scene_to_node(game)
