@tool
class_name GameTheme
extends Theme
## The screens' theme, with its accent colour as one setting.
##
## A change of [member accent] rewrites the theme's own items, so the saved file is a plain theme
## and the game has nothing to work out when it starts.

const PATH: String = "res://themes/main_menu.theme.tres"
const DARK: Color = Color("#0a1018")
const BOX_COLORS: Array[StringName] = [&"bg_color", &"border_color", &"shadow_color"]

## Every colour that was the old accent, or its shade, follows it and keeps its opacity.
@export_color_no_alpha var accent: Color = Color.TRANSPARENT:
	set(value):
		# It is transparent until the file has been read, and in the Inspector's “revert”.
		if value.a > 0.0:
			accent = _repaint(value) if accent.a > 0.0 else value


## The accent, for a script that draws with it.
static func accent_color() -> Color:
	return load(PATH).get(&"accent")


## The colours of good news, a warning and bad news, which are those of three styles of label.
static func good_color() -> Color:
	return _font_color(&"EntryGain")


static func warning_color() -> Color:
	return _font_color(&"WarningRow")


static func bad_color() -> Color:
	return _font_color(&"EntryLoss")


static func _font_color(style: StringName) -> Color:
	return (load(PATH) as Theme).get_color(&"font_color", style)


## Returns the colour that it used. One that the theme has for something else is shifted by a step
## too small to see, or the next change would take those items along.
func _repaint(color: Color) -> Color:
	var slots: Dictionary[Callable, Color] = _slots()
	var taken: Array = slots.values().map(_code)
	var old: Array = _tones(accent).map(_code)
	var is_taken: Callable = func(code: String) -> bool: return code in taken and code not in old
	var step: int = 1 if color.b < 0.5 else -1
	while _tones(color).map(_code).any(is_taken):
		color.b8 += step
	for write: Callable in slots:
		var tone: int = old.find(_code(slots[write]))
		if tone >= 0:
			write.call(Color(_tones(color)[tone], slots[write].a))
	return color


## An accent, and the dark shade of it that fills a pressed button.
static func _tones(color: Color) -> Array[Color]:
	return [color, DARK.lerp(color, 0.23)]


static func _code(color: Color) -> String:
	return color.to_html(false)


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
