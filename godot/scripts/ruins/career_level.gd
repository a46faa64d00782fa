class_name CareerLevel
extends MarginContainer
## One level's card in the ruins' menu.

signal chosen

## How many breeds are pictured. They are the last, which set the level apart.
const PICTURED: int = 3

@export var closed_tint: Color = Color(1.0, 1.0, 1.0, 0.65)
@export var icon_side: float = 24.0

@onready var _button: Button = %Choose
@onready var _lines: Control = %Lines
@onready var _number: Label = %Number
@onready var _state: Label = %State
@onready var _lock: Control = %Lock
@onready var _tick: Control = %Tick
@onready var _foes: Control = %Foes
@onready var _count: Label = %Count


static func title(depth: int) -> String:
	return Tr.text("Ruins, level %d") % depth


func _ready() -> void:
	_button.pressed.connect(chosen.emit)
	if Sample.is_wanted_by(self):
		var level: CareerLevelReport = RuinsReports.about(RuinsCareer.new()).levels[0]
		show_level(level, true, false)


func show_level(level: CareerLevelReport, is_won: bool, is_begun: bool) -> void:
	_number.text = str(level.depth)
	_button.disabled = not level.is_open
	_lock.visible = not level.is_open
	_tick.self_modulate = GameTheme.accent_color()
	_tick.visible = is_won
	_lines.modulate = Color.WHITE if level.is_open else closed_tint
	if is_begun:
		_state.text = tr("in progress")
	elif is_won:
		_state.text = tr("cleared")
	else:
		_state.text = tr("open") if level.is_open else tr("closed")
	var counts: PackedStringArray = []
	var total: int = 0
	for old: Node in _foes.get_children():
		old.free()
	for breed: String in level.foes:
		total += level.foes[breed]
		counts.append("%s: %d" % [RuinsText.foe(breed), level.foes[breed]])
	for breed: String in level.foes.keys().slice(-PICTURED):
		_add_foe(breed)
	_count.text = tr("Foes: %d") % total
	_button.accessibility_name = "%s, %s" % [title(level.depth), _state.text]
	_button.tooltip_text = "\n".join(counts)
	if not level.is_open:
		_button.tooltip_text += "\n" + tr("Win level %d to open it") % (level.depth - 1)


func _add_foe(breed: String) -> void:
	var picture: TextureRect = TextureRect.new()
	picture.texture = RuinsArt.icon("foes/" + breed)
	picture.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	picture.custom_minimum_size = Vector2.ONE * icon_side
	picture.mouse_filter = Control.MOUSE_FILTER_IGNORE
	_foes.add_child(picture)
