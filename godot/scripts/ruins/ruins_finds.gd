class_name RuinsFinds
extends HFlowContainer
## A picture and a count for each sort of find that is carried.

## Whether each has its name beside it, and not only in a tooltip.
@export var has_names: bool = false
@export var icon_side: float = 20.0

var _counts: Dictionary[String, Label] = {}


func _ready() -> void:
	for id: String in RuinsText.FINDS:
		var chip: HBoxContainer = HBoxContainer.new()
		var picture: TextureRect = TextureRect.new()
		chip.name = id
		chip.theme_type_variation = &"Strip"
		picture.texture = RuinsArt.icon("things/" + id)
		picture.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
		picture.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
		picture.custom_minimum_size = Vector2.ONE * icon_side
		_counts[id] = Label.new()
		_counts[id].theme_type_variation = &"RowLabel"
		chip.add_child(picture)
		chip.add_child(_counts[id])
		add_child(chip)


func show_finds(carried: Dictionary[String, int]) -> void:
	visible = not carried.is_empty()
	for id: String in _counts:
		var chip: Control = _counts[id].get_parent()
		var count: int = carried.get(id, 0)
		chip.visible = count > 0
		chip.tooltip_text = RuinsText.thing(id)
		_counts[id].text = "%s: %d  " % [RuinsText.thing(id), count] if has_names else str(count)
