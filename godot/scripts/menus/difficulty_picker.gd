class_name DifficultyPicker
extends VBoxContainer
## The preset difficulties, the ladder of those that have to be opened, and a slider for each dial.

signal changed

@export var button_scene: PackedScene
@export var slider_scene: PackedScene

## The id of the difficulty whose button is down.
var chosen: String = ""

var _entries: Dictionary[String, DifficultyData] = {}
var _buttons: Dictionary[String, Button] = {}
var _sliders: Dictionary[String, DialSlider] = {}

@onready var _presets: Container = %Presets
@onready var _ladder: Container = %Ladder
@onready var _about: Label = %AboutDifficulty


func _ready() -> void:
	for dial: String in SetupText.DIALS:
		var slider: DialSlider = slider_scene.instantiate()
		slider.name = dial
		slider.moved.connect(changed.emit)
		%Dials.add_child(slider)
		_sliders[dial] = slider


## Starts afresh, at the usual difficulty.
func offer(rules: CampaignRulesData, locks: Dictionary[String, AchievementReport]) -> void:
	for old: Button in _buttons.values():
		old.free()
	_buttons.clear()
	_entries = rules.difficulties
	var group: ButtonGroup = ButtonGroup.new()
	for id: String in _entries:
		var button: Button = button_scene.instantiate()
		button.name = id
		button.text = Phrases.local(_entries[id].name)
		button.icon = Looks.ui_icon("lock") if id in locks else null
		button.button_group = group
		button.toggled.connect(_on_toggled.bind(id))
		# Pressed again, it puts the sliders back.
		button.pressed.connect(_on_toggled.bind(true, id))
		(_ladder if _entries[id].has_opened_by else _presets).add_child(button)
		_buttons[id] = button
	for dial: String in _sliders:
		_sliders[dial].describe(dial)
	choose(rules.difficulty)


## [param own] replaces the difficulty's percentages. It doesn't emit [signal changed].
func choose(id: String, own: Dictionary = {}) -> void:
	chosen = id
	for other: String in _buttons:
		_buttons[other].set_pressed_no_signal(other == id)
	for dial: String in _sliders:
		var percent: Variant = own.get(dial, _entries[id].raw.get(dial))
		_sliders[dial].percent = 100 if percent == null else percent


func dials() -> Dictionary:
	var percents: Dictionary = {}
	for dial: String in _sliders:
		percents[dial] = _sliders[dial].percent
	return percents


## Follows the vault that would be founded. [param lock] is null unless the difficulty is closed.
func show_vault(grid: VaultGrid, lock: AchievementReport) -> void:
	var has_campaign: bool = TermsText.scenario(grid).campaign
	# They are disabled rather than hidden, so that nothing moves under the pointer.
	for button: Button in _buttons.values():
		button.disabled = not has_campaign
	for dial: String in _sliders:
		var matters: bool = dial != "project" or TermsText.has_project(grid)
		_sliders[dial].set_enabled(has_campaign and matters)
	_about.modulate.a = float(has_campaign)
	_about.theme_type_variation = &"WarningRow" if lock else &"RowNote"
	_about.text = Phrases.local(_entries[chosen].description)
	if lock:
		_about.text += " " + SetupText.lock(lock)
	elif Reports.about(grid).has_own_dials:
		_about.text = tr(
			"Custom difficulty. It counts as any that it matches or exceeds on all five."
		)


func _on_toggled(is_on: bool, id: String) -> void:
	if is_on:
		choose(id)
		changed.emit()
