@tool
class_name GameTheme
extends Theme
## The screens' theme, with its accent colour as one setting.
##
## A change of [member accent] rewrites the theme's own items, so the saved file is a plain theme
## and the game has nothing to work out when it starts.

const PATH: String = "res://themes/main_menu.theme.tres"
const BOX_COLORS: Array[StringName] = [&"bg_color", &"border_color", &"shadow_color"]

## Every colour of the theme that was the old accent becomes the new one, and keeps its opacity.
@export_color_no_alpha var accent: Color = Color.TRANSPARENT:
	set(value):
		# It is transparent until the file has been read, and in the Inspector's “revert”.
		if value.a > 0.0:
			accent = _repaint(value) if accent.a > 0.0 else value


## The accent, for a script that draws with it.
static func accent_color() -> Color:
	return load(PATH).get(&"accent")


## Returns the colour that it used. One that the theme has for something else is shifted by a step
## too small to see, or the next change would take those items along.
func _repaint(color: Color) -> Color:
	var slots: Dictionary[Callable, Color] = _slots()
	var taken: Array = slots.values().map(func(one: Color) -> String: return one.to_html(false))
	var old: String = accent.to_html(false)
	var step: int = 1 if color.b < 0.5 else -1
	while color.to_html(false) != old and color.to_html(false) in taken:
		color.b8 += step
	for write: Callable in slots:
		if slots[write].to_html(false) == old:
			write.call(Color(color, slots[write].a))
	return color


## A setter for each of the theme's colours, with its present value.
func _slots() -> Dictionary[Callable, Color]:
	var slots: Dictionary[Callable, Color] = {}
	for type: String in get_type_list():
		for item: String in get_color_list(type):
			slots[func(new: Color) -> void: set_color(item, type, new)] = get_color(item, type)
		for item: String in get_stylebox_list(type):
			var box: StyleBox = get_stylebox(item, type)
			for property: StringName in BOX_COLORS:
				if property in box:
					slots[func(new: Color) -> void: box.set(property, new)] = box.get(property)
	return slots
