class_name ActionButton
extends Button
## A button of a [RowWriter]. It shows a price at its right end, unless it is a compact one.

@export var chip_scene: PackedScene
## Between the text and the price.
@export var gap: float = 10.0

var action: Callable

@onready var _price: HBoxContainer = get_node_or_null("%Price")


func _ready() -> void:
	pressed.connect(_on_pressed)
	if _price:
		_price.minimum_size_changed.connect(_fit)


## [param price] and [param gain] are resource → units. With a gain, both are signed.
func show_price(grid: VaultGrid, price: Dictionary, gain: Dictionary = {}) -> void:
	if not _price:
		return
	var used: int = 0
	for id: String in price:
		var units: float = price[id]
		var figure: String = Phrases.number(-units if gain else units)
		if grid.stock(id) < units:
			# In brackets as on the bottom bar, so that it doesn't rest on the colour.
			_show_chip(used, id, "(%s)" % figure, &"EntryLoss")
		else:
			_show_chip(used, id, figure, &"RowLabel")
		used += 1
	for id: String in gain:
		_show_chip(used, id, Phrases.signed(gain[id]), &"EntryGain")
		used += 1
	for chip: Control in _price.get_children():
		chip.visible = chip.get_index() < used
	_price.modulate.a = 0.7 if disabled else 1.0
	_fit()


## For an icon that is a picture, which the theme would tint as it does a glyph.
func keep_icon_colors() -> void:
	for state: String in ["normal", "focus"]:
		add_theme_color_override("icon_%s_color" % state, Color.WHITE)


func _show_chip(at: int, resource: String, figure: String, style: StringName) -> void:
	if at == _price.get_child_count():
		_price.add_child(chip_scene.instantiate())
	var icon_rect: TextureRect = _price.get_child(at).get_node("Icon")
	var label: Label = _price.get_child(at).get_node("Figure")
	icon_rect.texture = Looks.resource_icon(resource)
	label.text = figure
	label.theme_type_variation = style


func _fit() -> void:
	var width: float = _price.get_combined_minimum_size().x
	Sizing.fit_width(self, get_minimum_size().x + width + gap if width else 0.0)


func _on_pressed() -> void:
	if action:
		action.call()
