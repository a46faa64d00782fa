class_name RuinsHelp
extends Overlay
## The rules of the ruins on one card.

@export var row_scene: PackedScene
## What the card leaves free above and below, on a screen that is too short for it.
@export var margin: float = 12.0

@onready var _rows: Container = %Rows
@onready var _pane: ScrollContainer = %Pane
@onready var _panel: Control = $Panel
@onready var _top: float = _panel.offset_top
@onready var _bottom: float = _panel.offset_bottom


func _ready() -> void:
	resized.connect(_fit)
	if Sample.is_wanted_by(self):
		explain(RuinsReports.state(RuinsRun.drawn("@")).rules)


func explain(rules: RunRulesReport) -> void:
	for row: Node in _rows.get_children():
		row.free()
	var turns: String = tr(
		"Reach it to win. Foes act after each of your turns, if they see you or were called."
	)
	_add("exit", tr("The way out"), turns)
	for breed: String in BreedCode.ALL:
		_add("foes/" + breed, RuinsText.foe(breed), RuinsText.habit(breed))
	var warning: String = tr("A striped tile is hit next turn. A dazed foe takes double damage.")
	_add("marks/dazed", tr("Warnings"), warning)
	for id: String in HazardCode.ALL:
		if id != HazardCode.SNARE:
			_add("hazards/" + id, RuinsText.hazard(id), RuinsText.danger(id, rules))
	_add("story", tr("A room with a story"), RuinsText.story_hint())
	var blow: String = tr(
		"Step toward a foe to strike it. You face the way you last went or threw."
	)
	_add("icons/damage", tr("Damage"), blow)
	var knife: String = (
		RuinsText.use(ThingCode.KNIFE, rules) + " " + tr("One that misses can be picked up.")
	)
	_add("things/knife", RuinsText.thing(ThingCode.KNIFE), knife)
	for id: String in [ThingCode.PLATE, ThingCode.BANDAGE] + RuinsPouch.TOOLS.values():
		_add("things/" + id, RuinsText.thing(id), RuinsText.use(id, rules))
	var growth: String = tr("Foes to destroy for each: %d. It adds health, and at times damage.")
	_add("icons/level", tr("Hero's level"), growth % rules.growth.kills)
	_pane.scroll_vertical = 0
	_fit()
	open()


func _add(picture: String, title: String, text: String) -> void:
	var row: Control = row_scene.instantiate()
	var icon: TextureRect = row.get_node("Icon")
	var heading: Label = row.get_node("Title")
	var words: Label = row.get_node("Text")
	icon.texture = RuinsArt.icon(picture)
	heading.text = title
	words.text = text
	_rows.add_child(row)


func _fit() -> void:
	_panel.offset_top = maxf(_top, margin - size.y * _panel.anchor_top)
	_panel.offset_bottom = minf(_bottom, size.y * (1.0 - _panel.anchor_bottom) - margin)
