class_name SiteCard
extends Button
## A scenario's picture and name, under New game. A closed one can be chosen too, to be read about.

@export var closed_tint: Color = Color(0.38, 0.4, 0.48)

@onready var _lines: Control = %Lines
@onready var _picture: TextureRect = %Picture
@onready var _lock: Control = %Lock
@onready var _title: Label = %Caption


func _ready() -> void:
	_lines.minimum_size_changed.connect(_fit)
	_fit()


func show_site(id: String, entry: ScenarioData, is_closed: bool) -> void:
	_picture.texture = Looks.icon_or_default("sites", id)
	_picture.self_modulate = closed_tint if is_closed else Color.WHITE
	_lock.visible = is_closed
	_title.text = Phrases.local(entry.name)


# A button doesn't grow with its children, and a long name takes another line.
func _fit() -> void:
	var margins: float = _lines.offset_top - _lines.offset_bottom
	Sizing.fit_height(self, _lines.get_combined_minimum_size().y + margins)
