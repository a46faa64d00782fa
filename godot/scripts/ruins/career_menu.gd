class_name CareerMenu
extends Control
## The ruins' own menu: the ways to begin, the hero and the levels.

signal continue_chosen
signal new_game_chosen
signal level_chosen(depth: int)
signal back_chosen

@export var level_scene: PackedScene

var _career: RuinsCareer
## The level that the button offers after the last one has ended, or 0 if there is none.
var _next_depth: int = 0

@onready var _list: MenuList = %List
@onready var _continue: Button = %Continue
@onready var _next: Button = %Next
@onready var _new_game: Button = %NewGame
@onready var _back: Button = %Back
@onready var _status: Label = %Status
@onready var _levels: Container = %Levels
@onready var _level: Label = %LevelValue
@onready var _health: Label = %HealthValue
@onready var _damage: Label = %DamageValue
@onready var _armour: Label = %ArmourValue
@onready var _knives: Label = %KnivesValue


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
	var about: CareerReport = RuinsReports.about(_career)
	var last: RunReport = RuinsReports.state(_career.run())
	var depth: int = last.depth if last else 0
	var outcome: String = last.outcome if last else ""
	var is_won: bool = outcome == RuinsOutcomeCode.WON
	_next_depth = depth + int(is_won) if outcome else 0
	_next.visible = _next_depth > 0 and _next_depth <= about.levels.size()
	_next.text = (tr("On to level %d") if is_won else tr("Level %d again")) % _next_depth
	_continue.visible = not _next.visible
	_continue.disabled = not about.can_continue
	_list.link_ends()
	_status.text = _status_text(last)
	_write_hero(last.hero if about.can_continue else about.hero)
	_write_levels(about.levels, about.won, depth if about.can_continue else 0)


func _status_text(last: RunReport) -> String:
	if not last:
		return tr("Find the way out. Each machine has a weakness.")
	match last.outcome:
		RuinsOutcomeCode.WON:
			return (
				tr("Level %d is won. The hero has rested, and keeps all that was gained.")
				% last.depth
			)
		RuinsOutcomeCode.DIED:
			return tr("The hero fell on level %d, and a novice goes next.") % last.depth
		RuinsOutcomeCode.TURNED_BACK:
			return tr("The hero turned back from level %d.") % last.depth
	return tr("Level %d, turn %d") % [last.depth, last.turn]


func _write_hero(hero: HeroReport) -> void:
	_level.text = str(hero.level)
	_health.text = str(hero.health)
	if hero.health != hero.most_health:
		_health.text += "/%d" % hero.most_health
	_damage.text = str(hero.damage)
	_armour.text = str(hero.armour)
	_knives.text = str(hero.knives)


func _write_levels(levels: Array[CareerLevelReport], won: int, begun: int) -> void:
	for index: int in levels.size():
		var level: CareerLevelReport = levels[index]
		if index == _levels.get_child_count():
			var fresh: CareerLevel = level_scene.instantiate()
			fresh.name = "Level%d" % level.depth
			fresh.chosen.connect(level_chosen.emit.bind(level.depth))
			_levels.add_child(fresh)
		var card: CareerLevel = _levels.get_child(index)
		card.show_level(level, level.depth <= won, level.depth == begun)
