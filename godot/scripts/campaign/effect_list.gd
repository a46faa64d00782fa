class_name EffectList
extends HFlowContainer
## Effects from [CampaignText], each with its icon, flowing over as many lines as they need.

@export var good_color: Color = Color("8fe3a8")
@export var bad_color: Color = Color("ff9d8a")
@export var icon_size: float = 18.0


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	add_theme_constant_override("h_separation", 14)
	add_theme_constant_override("v_separation", 2)


func show_effects(effects: Array[Dictionary]) -> void:
	for child: Node in get_children():
		remove_child(child)
		child.queue_free()
	for effect: Dictionary in effects:
		var icon: TextureRect = TextureRect.new()
		icon.texture = effect["icon"]
		icon.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
		icon.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
		icon.custom_minimum_size = Vector2.ONE * icon_size
		var label: Label = Label.new()
		label.text = effect["text"]
		label.theme_type_variation = &"MutedLabel"
		label.add_theme_color_override("font_color", good_color if effect["is_good"] else bad_color)
		var pair: HBoxContainer = HBoxContainer.new()
		pair.add_theme_constant_override("separation", 4)
		for part: Control in [icon, label]:
			pair.add_child(part)
		for part: Control in [icon, pair]:
			part.mouse_filter = MOUSE_FILTER_IGNORE
		add_child(pair)
	visible = not effects.is_empty()
