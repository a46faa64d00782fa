class_name CareerMenu
extends Control
## The ruins' own menu: the ways to begin, the hero and the levels.

signal continue_chosen
signal new_game_chosen
signal level_chosen(depth: int)
signal back_chosen

@export var level_scene: PackedScene

var _career: RuinsCareer
## The level that the last one's end leads to, or 0.
var _next_depth: int = 0

@onready var _list: MenuList = %List
@onready var _continue: Button = %Continue
@onready var _next: Button = %Next
@onready var _new_game: Button = %NewGame
@onready var _back: Button = %Back
@onready var _status: Label = %Status
@onready var _levels: Container = %Levels


func _ready() -> void:
	_continue.pressed.connect(continue_chosen.emit)
	_next.pressed.connect(func() -> void: level_chosen.emit(_next_depth))
	_new_game.pressed.connect(new_game_chosen.emit)
	_back.pressed.connect(back_chosen.emit)
	if Sample.is_wanted_by(self):
		show_career(RuinsCareer.new())


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _career:
		_write.call_deferred()


func _unhandled_input(event: InputEvent) -> void:
	if is_visible_in_tree() and event.is_action_pressed("ui_cancel"):
		get_viewport().set_input_as_handled()
		back_chosen.emit()


func show_career(career: RuinsCareer) -> void:
	_career = career
	_write()
	for button: Button in _list.get_children():
		if button.visible and not button.disabled:
			button.grab_focus()
			break


func _write() -> void:
	var about: Dictionary = _career.about()
	var last: Dictionary = _career.run().state()
	var levels: Array = about["levels"]
	var depth: int = last.get("depth", 0)
	var outcome: String = last.get("outcome", "")
	var can_continue: bool = about["can_continue"]
	var is_won: bool = outcome == "won"
	_next_depth = depth + int(is_won) if outcome else 0
	_next.visible = _next_depth > 0 and _next_depth <= levels.size()
	_next.text = (tr("On to level %d") if is_won else tr("Level %d again")) % _next_depth
	_continue.visible = not _next.visible
	_continue.disabled = not can_continue
	_list.link_ends()
	_status.text = _status_text(last)
	var hero: Dictionary = last["hero"] if can_continue else about["hero"]
	_write_hero(hero)
	var won: int = about["won"]
	_write_levels(levels, won, depth if can_continue else 0)


func _status_text(last: Dictionary) -> String:
	if last.is_empty():
		return tr("Find the way out. The machines only move when they see you.")
	match last.get("outcome"):
		"won":
			return (
				tr("Level %d is won. The hero has rested, and keeps all that was gained.")
				% last["depth"]
			)
		"died":
			return tr("The hero fell on level %d, and a novice goes next.") % last["depth"]
		"turned_back":
			return tr("The hero turned back from level %d.") % last["depth"]
	return tr("Level %d, turn %d") % [last["depth"], last["turn"]]


func _write_hero(hero: Dictionary) -> void:
	for key: String in ["level", "health", "damage", "armour", "knives"]:
		var value: Label = get_node("%" + key.capitalize() + "Value")
		value.text = str(hero[key])
		if key == "health" and hero["health"] != hero["most_health"]:
			value.text += "/%d" % hero["most_health"]


func _write_levels(levels: Array, won: int, begun: int) -> void:
	for index: int in levels.size():
		var level: Dictionary = levels[index]
		var depth: int = level["depth"]
		if index == _levels.get_child_count():
			var fresh: CareerLevel = level_scene.instantiate()
			fresh.name = "Level%d" % depth
			fresh.chosen.connect(level_chosen.emit.bind(depth))
			_levels.add_child(fresh)
		var card: CareerLevel = _levels.get_child(index)
		card.show_level(level, depth <= won, depth == begun)
