class_name EffectList
extends HFlowContainer
## Shows [EffectLine]s side by side, over as many lines as they need.

@export var icon_size: float = 18.0
## The side of the thumb that tells good news from bad without colour.
@export var thumb_size: float = 13.0
@export var text_style: StringName = &"MutedLabel"
## A longer text wraps, so that a long name can't widen the screen.
@export var widest: float = 440.0

## The icon, text and tone of each effect shown, so that an unchanged list is not rebuilt.
var _shown: Array = []


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	add_theme_constant_override("h_separation", 14)
	add_theme_constant_override("v_separation", 2)


func show_effects(effects: Array[EffectLine]) -> void:
	visible = not effects.is_empty()
	var wanted: Array = effects.map(
		func(one: EffectLine) -> Array: return [one.icon, one.text, one.tone]
	)
	if wanted == _shown:
		return
	_shown = wanted
	for child: Node in get_children():
		remove_child(child)
		child.queue_free()
	for effect: EffectLine in effects:
		var pair: HBoxContainer = HBoxContainer.new()
		pair.add_theme_constant_override("separation", 4)
		pair.mouse_filter = MOUSE_FILTER_IGNORE
		add_child(pair)
		if effect.icon:
			_add_icon(pair, effect.icon, icon_size)
		var label: Label = _add_text(pair, effect.text)
		if effect.tone != EffectLine.Tone.NEUTRAL:
			var is_good: bool = effect.tone == EffectLine.Tone.GOOD
			var color: Color = GameTheme.good_color() if is_good else GameTheme.bad_color()
			var thumb: Texture2D = Looks.ui_icon("thumb_up" if is_good else "thumb_down")
			label.add_theme_color_override("font_color", color)
			_add_icon(pair, thumb, thumb_size).self_modulate = color


func _add_icon(pair: Control, texture: Texture2D, side: float) -> TextureRect:
	var icon: TextureRect = TextureRect.new()
	icon.texture = texture
	icon.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	icon.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
	icon.custom_minimum_size = Vector2.ONE * side
	icon.mouse_filter = MOUSE_FILTER_IGNORE
	pair.add_child(icon)
	return icon


func _add_text(pair: Control, text: String) -> Label:
	var label: Label = Label.new()
	label.text = text
	label.theme_type_variation = text_style
	pair.add_child(label)
	var room: float = widest - thumb_size - pair.get_theme_constant("separation")
	if label.get_minimum_size().x > room:
		Wrapping.keep_within(label, room)
	return label
