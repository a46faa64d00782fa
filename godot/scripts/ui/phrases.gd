class_name Phrases
extends Object
## Turns codes, data and numbers into text in the player's language.

const REFUSALS: Dictionary[String, String] = {
	"unknown_kind": "There is no such room",
	"out_of_bounds": "Outside the vault",
	"shaft": "The lift shaft runs here",
	"occupied": "There is already a room here",
	"not_connected": "No way in: build outward from the shaft",
	"no_room": "Nothing to demolish here",
}

const FAILURES: Dictionary[String, String] = {
	"empty": "The slot is empty.",
	"damaged": "The file is damaged, and has no sound backup.",
	"unreadable": "The file cannot be read.",
	"too_large": "The save is larger than 32 MiB.",
	"too_deep": "The save's data is nested more than 64 deep.",
	"newer": "This was saved by a newer version of the game. Update the game to open it.",
	"unknown_kind": "The save has a kind of room that this game lacks. The file is untouched.",
	"bad_scene": "The save names a scene that the game cannot return to.",
	"bad_data": "There is a mistake in the game's data files.",
	"bad_save_data": "The scene holds something that cannot be saved.",
	"write_failed":
	"The file could not be changed. Check the free space and the folder's permissions.",
	"internal_error": "Something went wrong inside the game. Your saves are untouched.",
}

## Keys whose Godot names would mean little to a player.
const KEY_NAMES: Dictionary[Key, String] = {
	KEY_NONE: "Not set",
	KEY_LEFT: "Left arrow",
	KEY_RIGHT: "Right arrow",
	KEY_UP: "Up arrow",
	KEY_DOWN: "Down arrow",
	KEY_SPACE: "Space",
}
const KEY_CAPS: Dictionary[Key, String] = {
	KEY_ESCAPE: "Esc",
	KEY_KP_ADD: "Num +",
	KEY_KP_SUBTRACT: "Num -",
	KEY_KP_MULTIPLY: "Num *",
	KEY_KP_DIVIDE: "Num /",
}


static func refusal(code: String) -> String:
	return _tr(REFUSALS[code]) if code in REFUSALS else failure(code)


static func failure(code: String) -> String:
	return _tr(FAILURES[code if code in FAILURES else "internal_error"])


## A data entry's own [code]{ru, en}[/code] text.
static func of(entry: Dictionary, field: String = "name") -> String:
	var text: Dictionary = entry[field]
	return text.get(TranslationServer.get_locale().get_slice("_", 0), text["en"])


static func signed(number: int) -> String:
	return "0" if number == 0 else ("%+d" % number).replace("-", "−")


static func playtime(seconds: float) -> String:
	var minutes: int = floori(seconds / 60.0)
	if minutes < 60:
		return _tr("%d min %02d s") % [minutes, int(seconds) % 60]
	return _tr("%d h %02d min") % [floori(minutes / 60.0), minutes % 60]


## When a slot was saved, from its [method SaveService.slot_info].
static func saved_at(info: Dictionary) -> String:
	var time: Dictionary = info["local_time"]
	var padded: Dictionary = {}
	for unit: String in time:
		padded[unit] = "%02d" % time[unit]
	return _tr("{year}-{month}-{day} {hour}:{minute}").format(padded)


## What is printed on a physical key.
static func key_name(physical: Key) -> String:
	if physical in KEY_NAMES:
		return _tr(KEY_NAMES[physical])
	if physical in KEY_CAPS:
		return KEY_CAPS[physical]
	if physical >= KEY_SPECIAL:
		return OS.get_keycode_string(physical).replace("Kp ", "Num ")
	var key: Key = physical
	if DisplayServer.get_name() != "headless":
		key = DisplayServer.keyboard_get_keycode_from_physical(physical)
	# Keys on a Cyrillic keyboard carry the Latin letters too.
	return String.chr(key if key > KEY_SPACE and key <= KEY_ASCIITILDE else physical)


static func _tr(message: String) -> String:
	return TranslationServer.translate(message)
