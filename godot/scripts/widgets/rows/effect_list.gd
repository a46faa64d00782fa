class_name EffectList
extends HFlowContainer
## Effects from [CampaignText], each with its icon, flowing over as many lines as they need.
##
## One with no [code]icon[/code] is bare text, and one with no [code]is_good[/code] is muted.

@export var good_color: Color = Color("8fe3a8")
@export var bad_color: Color = Color("ff9d8a")
@export var icon_size: float = 18.0
@export var text_style: StringName = &"MutedLabel"
## A longer text wraps, so that a long name can't widen the screen.
@export var widest: float = 440.0

var _shown: Array[Dictionary] = []


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	add_theme_constant_override("h_separation", 14)
	add_theme_constant_override("v_separation", 2)


func show_effects(effects: Array[Dictionary]) -> void:
	visible = not effects.is_empty()
	if effects == _shown:
		return
	_shown = effects.duplicate(true)
	for child: Node in get_children():
		remove_child(child)
		child.queue_free()
	for effect: Dictionary in effects:
		var pair: HBoxContainer = HBoxContainer.new()
		pair.add_theme_constant_override("separation", 4)
		pair.mouse_filter = MOUSE_FILTER_IGNORE
		add_child(pair)
		if "icon" in effect:
			_add_icon(pair, effect)
		_add_text(pair, effect)


func _add_icon(pair: Control, effect: Dictionary) -> void:
	var icon: TextureRect = TextureRect.new()
	icon.texture = effect["icon"]
	icon.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	icon.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
	icon.custom_minimum_size = Vector2.ONE * icon_size
	icon.mouse_filter = MOUSE_FILTER_IGNORE
	pair.add_child(icon)


func _add_text(pair: Control, effect: Dictionary) -> void:
	var label: Label = Label.new()
	label.text = effect["text"]
	label.theme_type_variation = text_style
	if "is_good" in effect:
		label.add_theme_color_override("font_color", good_color if effect["is_good"] else bad_color)
	pair.add_child(label)
	if label.get_minimum_size().x > widest:
		label.custom_minimum_size.x = widest
		label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
