class_name NewGameMenu
extends Overlay
## Starts a game with the chosen site, seed, difficulty, name and founders, guided or not.
##
## After each change it founds a trial vault, and shows what that has.

## One of these is suggested.
const NAMES: Array[String] = ["Daybreak", "Hearth", "Wellspring", "Beacon", "Burrow", "Haven"]
## A seed that the menu rolls is below this, so that it is easy to pass on.
const SEEDS: int = 1_000_000

@export_file("*.tscn") var game_scene: String
@export var site_scene: PackedScene
## The site's picture takes what room the words leave, unless that is lower than this.
@export var lowest_view: float = 100.0

## It rolls the seeds.
var dice: RandomNumberGenerator = RandomNumberGenerator.new()

var _scenario: String = ""
var _scenarios: Dictionary[String, ScenarioData] = {}
var _cards: Dictionary[String, SiteCard] = {}
var _locks: LocksReport
## The set-up of the last code that was entered, or null.
var _shared: AboutReport
var _wants_guide: bool = false
var _founders: FounderChoice = FounderChoice.new()

@onready var _list: Container = %Scenarios
@onready var _site_name: Label = %SiteName
@onready var _view: TextureRect = %View
@onready var _closed: Label = %Closed
@onready var _description: Label = %Description
@onready var _aim: Label = %Aim
@onready var _rising: Container = %Rising
@onready var _traits: Container = %Traits
@onready var _difficulties: DifficultyPicker = %Difficulties
@onready var _code: CodeLine = %CodeLine
@onready var _friend_code: LineEdit = %FriendCode
@onready var _name: LineEdit = %VaultName
@onready var _seed: LineEdit = %Seed
@onready var _guided: CheckButton = %Guided
@onready var _problem: Label = %Problem
@onready var _choose_founders: Button = %ChooseFounders
@onready var _start_button: Button = %Start
@onready var _founders_screen: FoundersScreen = %FoundersScreen


func _ready() -> void:
	# It starts visible only when its scene is run alone.
	if visible:
		open()


func open() -> void:
	var data: GameData = Reports.data(VaultGrid.new())
	var chronicle: GameChronicle = GameChronicle.new()
	var trouble: String = ChronicleText.trouble(chronicle.load())
	_locks = ChronicleReports.locks(chronicle)
	if GameSettings.get_value("open_all"):
		_locks = LocksReport.new({"is_newcomer": false, "scenarios": {}, "difficulties": {}})
	_scenarios = data.scenarios
	_shared = null
	_wants_guide = _is_first_game()
	_friend_code.clear()
	_name.text = tr(str(NAMES.pick_random()))
	_difficulties.offer(data.campaign, _locks.difficulties)
	_add_cards()
	_roll()
	_tell(trouble)
	(%Scroll as ScrollContainer).scroll_vertical = 0
	super()


## Sets everything as [param code] has it, whatever is closed. Returns whether the code is sound.
func use_code(code: String) -> bool:
	var trial: VaultGrid = VaultGrid.new()
	var failure: String = trial.start_from_code(code, "")
	if failure or Reports.about(trial).scenario not in _cards:
		_tell(Phrases.failure(failure if failure else "bad_code"))
		return false
	_shared = Reports.about(trial)
	_seed.text = _shared.seed
	if _shared.has_difficulty:
		_difficulties.choose(_shared.difficulty, _shared.dials.raw)
	_choose_site(_shared.scenario)
	_renew()
	return true


func _add_cards() -> void:
	for old: Node in _list.get_children():
		old.free()
	_cards.clear()
	var group: ButtonGroup = ButtonGroup.new()
	for id: String in _scenarios:
		if _scenarios[id].hidden:
			continue
		var card: SiteCard = site_scene.instantiate()
		card.name = id
		card.button_group = group
		card.toggled.connect(_on_site_toggled.bind(id))
		_list.add_child(card)
		card.show_site(id, _scenarios[id], id in _locks.scenarios)
		_cards[id] = card
	var ids: Array[String] = _cards.keys()
	var is_open: Callable = func(id: String) -> bool: return id not in _locks.scenarios
	_choose_site(ids[maxi(ids.find_custom(is_open), 0)])


func _choose_site(id: String) -> void:
	var entry: ScenarioData = _scenarios[id]
	_scenario = id
	for other: String in _cards:
		_cards[other].set_pressed_no_signal(other == id)
	_site_name.text = Phrases.local(entry.name)
	_view.texture = Looks.icon_or_default("sites", id)
	_description.text = Phrases.local(entry.description)
	_choose_founders.disabled = entry.dwellers == 0 and entry.founders.is_empty()
	_guided.disabled = entry.free_
	_guided.set_pressed_no_signal(_wants_guide and not _guided.disabled)


func _roll() -> void:
	_seed.text = str(dice.randi() % SEEDS)
	# It stands in while the field is blank, so that what is shown is what will be played.
	_seed.placeholder_text = _seed.text
	_renew()


## Another site or seed has other founders.
func _renew() -> void:
	_founders.reset()
	_refresh()


func _refresh() -> void:
	var trial: VaultGrid = VaultGrid.new()
	var failure: String = _start_vault(trial, "")
	_tell(_explain(failure, trial))
	_start_button.disabled = failure != ""
	if failure:
		return
	var about: AboutReport = Reports.about(trial)
	var is_shared: bool = _shared and _shared.code == about.code
	var site_lock: AchievementReport = null if is_shared else _locks.scenarios.get(_scenario)
	var step_lock: AchievementReport = (
		null if is_shared else _locks.difficulties.get(about.difficulty)
	)
	_start_button.disabled = site_lock != null or step_lock != null
	_closed.visible = site_lock != null
	_closed.text = SetupText.lock(site_lock) if site_lock else ""
	_aim.text = SetupText.aim(trial)
	_difficulties.show_vault(trial, step_lock)
	_code.show_code(about.code)
	# The code would be a way round the lock.
	_code.visible = not _start_button.disabled
	var rising: RowWriter = RowWriter.new(trial, _rising)
	if TermsText.scenario(trial).rising:
		SetupRows.write_rising(rising.card(), trial)
	rising.finish()
	_write_traits(trial, about.world_traits)


func _write_traits(trial: VaultGrid, ids: Array[String]) -> void:
	var writer: RowWriter = RowWriter.new(trial, _traits)
	for id: String in ids:
		SetupRows.write_trait(writer.card(), trial, id)
	if ids.is_empty():
		var card: RowWriter = writer.card()
		card.row(tr("An ordinary world")).as_title(Looks.icon_or_default("world_traits", "default"))
		if _locks.is_newcomer and _scenarios[_scenario].world_traits > 0:
			card.note(tr("A first game has no world traits."))
			card.note(tr("The seed will draw them once you earn an achievement or finish a game."))
		else:
			card.note(tr("This game has no world traits."))
	writer.finish()


func _tell(problem: String) -> void:
	_problem.text = problem
	_problem.visible = problem != ""


func _explain(failure: String, grid: VaultGrid) -> String:
	if failure in Phrases.REFUSALS or failure in Phrases.FAILURES:
		return Phrases.refusal(failure)
	return grid.last_error if failure else ""


func _start_vault(grid: VaultGrid, vault_name: String) -> String:
	var typed: String = _seed.text.strip_edges()
	var setup: Dictionary = {
		"scenario": _scenario, "seed": typed if typed else _seed.placeholder_text
	}
	if _scenarios[_scenario].campaign:
		setup.merge({"difficulty": _difficulties.chosen, "dials": _difficulties.dials()})
	if _shared and _shared.scenario == _scenario and _shared.seed == typed:
		setup["world_traits"] = _shared.world_traits
	elif _locks.is_newcomer:
		setup["world_traits"] = []
	return grid.start_setup(setup, vault_name)


func _is_first_game() -> bool:
	for slot: int in range(1, SaveManagerService.SLOT_COUNT + 1):
		if SaveReports.slot_info(SaveManager, slot).state != "empty":
			return false
	return SaveManager.autosaved_vaults().is_empty()


func _start() -> void:
	# Enter in a text field comes here too.
	if _start_button.disabled:
		return
	var packed: PackedScene = load(game_scene)
	var game: Session = packed.instantiate()
	var failure: String = _start_vault(game.grid, _name.text)
	if failure:
		_tell(_explain(failure, game.grid))
		game.free()
		return
	_founders.apply_to(game.grid)
	game.is_new = true
	game.wants_opening = true
	game.is_guided = _guided.button_pressed
	get_tree().change_scene_to_node(game)


func _on_site_toggled(is_on: bool, id: String) -> void:
	if is_on:
		_choose_site(id)
		_renew()


func _on_view_resized() -> void:
	var view: Control = %View
	view.self_modulate.a = float(view.size.y >= lowest_view)


func _on_guided_toggled(is_on: bool) -> void:
	_wants_guide = is_on


func _on_founders_pressed() -> void:
	_founders_screen.show_choice(_founders, _start_vault.bind(""))


# A gamepad can't type, so with a blank field the code is taken from the clipboard.
func _on_code_entered() -> void:
	if not _friend_code.text and DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
		_friend_code.text = DisplayServer.clipboard_get().strip_edges()
	if use_code(_friend_code.text):
		_friend_code.clear()
		_start_button.grab_focus()
