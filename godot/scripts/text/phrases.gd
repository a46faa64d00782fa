class_name Phrases
extends Object
## Turns codes, data and numbers into text in the player's language.

const REFUSALS: Dictionary[String, String] = {
	"unknown_kind": "There is no such room",
	"out_of_bounds": "Outside the vault",
	"shaft": "The lift shaft runs here",
	"occupied": "There is already a room here",
	"not_connected": "No way in: build outward from the shaft",
	"no_room": "There is no room here",
	"locked": "It needs more dwellers",
	"too_expensive": "The stores can't pay for it yet",
	"over_limit": "It costs more than the stores hold: build storage first",
	"nothing_to_extend": "There is no upgraded room to extend here",
	"top_level": "The room is at its highest level",
	"no_higher_tier": "Nothing replaces this room",
	"same_place": "The room is already here",
	"nothing_to_undo": "There is nothing to undo",
	"nothing_to_redo": "There is nothing to redo",
	"bed_in_use": "Somebody has been given one of those beds",
	"nothing_to_rush": "There is nobody here to work",
	"not_running": "The room has stopped",
	"stores_full": "The stores are full",
	"no_visitor": "The visitor has gone",
	"no_bed": "There is no free bed",
	"no_dweller": "Nobody like that lives here",
	"too_young": "Children don't work",
	"no_jobs": "There is no work in this room",
	"room_full": "Every place in the room is taken",
	"unknown_skill": "There is no such skill",
	"bad_name": "A name is one line of 1 to 40 characters",
	"stricken": "Not while an incident is going on there",
	"no_incident": "All is quiet there",
	"sealed": "The room is sealed",
	"cannot_seal": "No bulkhead holds raiders",
	"unfit": "Nobody fit to fight can be sent",
	"too_late": "It is too late to pay them off",
	"not_worn": "Nothing needs servicing",
	"unknown_discovery": "There is no such discovery",
	"undiscovered": "It needs a discovery first",
	"already_known": "It has been discovered",
	"unknown_deposit": "There is no such ground",
	"already_there": "The room already stands on that",
	"unknown_item": "There is no such item",
	"no_workshop": "It needs a workshop",
	"queue_full": "The workshops' queue is full",
	"no_spare": "There is no spare one",
	"no_deal": "There is no such deal",
	"hostile": "An enemy doesn't trade",
	"no_trader": "Their trader is not here",
	"sold_out": "That deal has been struck",
	"no_question": "The matter has been settled",
	"not_ready": "Its conditions are not met yet",
	"no_project": "There is nothing more to build",
	"load_on_its_way": "The last load is still going up",
	"no_goal": "There is no other objective just now",
	"too_soon": "An objective was swapped too lately",
	"not_craftable": "No workshop can make it",
	"away": "They are out on an expedition",
	"not_away": "They are not in the ruins",
	"unknown_place": "There is no such place",
	"uncharted": "The way there has not been found",
	"place_taken": "Somebody has gone there already",
	"picked_clean": "It was searched too lately",
	"no_airlock": "No airlock is running",
	"airlock_full": "Every place in the airlocks is taken",
	"door_shut": "Nobody goes out during an incident",
	"too_weak": "The ill, the wounded and the expecting stay at home",
	"last_adult": "Some adult has to stay",
	"steering": "You are steering another expedition",
	"no_run": "Nobody is being steered",
	"wall": "A wall is in the way",
	"no_knife": "No knife is left",
	"engaged": "A foe is too close to turn back",
	"no_terminal": "This room has no terminal",
	"game_over": "Nobody is left in the vault",
}

const FAILURES: Dictionary[String, String] = {
	"empty": "There is no such save.",
	"no_session": "There is no game to save.",
	"damaged": "The file is damaged, and has no sound backup.",
	"unreadable": "The file cannot be read. Another program may be using it, so try again.",
	"too_large": "The save is larger than 32 MiB.",
	"too_deep": "The save's data is nested more than 64 deep.",
	"newer": "This was saved by a newer version of the game. Update the game to open it.",
	"bad_scene": "The save names a scene that the game cannot return to.",
	"bad_data": "There is a mistake in the game's data files.",
	"bad_save_data": "The scene holds something that cannot be saved.",
	"disk_full": "The disk is full. Free some space and try again; the earlier file is intact.",
	"read_only": "The game may not write to its folder. Check the folder's permissions.",
	"file_in_use": "Another program, such as an antivirus, is using the file. Try again shortly.",
	"write_failed":
	"The file could not be changed. Check the free space and the folder's permissions.",
	"internal_error": "Something went wrong inside the game. Your saves are untouched.",
}

const OWN_NAME: String = "The name of this language"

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
	return Tr.text(REFUSALS[code]) if code in REFUSALS else failure(code)


static func failure(code: String) -> String:
	return Tr.text(FAILURES[code if code in FAILURES else "internal_error"])


## A data entry's own [code]{ru, en}[/code] text.
static func of(entry: Dictionary, field: String = "name") -> String:
	var text: Dictionary = entry[field]
	return text.get(TranslationServer.get_locale().get_slice("_", 0), text["en"])


## A language's name in that language, which its translation gives.
static func language(locale: String) -> String:
	for translation: Translation in TranslationServer.find_translations(locale, true):
		if translation.get_message(OWN_NAME):
			return translation.get_message(OWN_NAME)
	return TranslationServer.get_locale_name(locale)


static func kind(grid: VaultGrid, id: String) -> String:
	var entry: Dictionary = grid.KINDS[id]
	return of(entry)


static func resource(grid: VaultGrid, id: String) -> String:
	var entry: Dictionary = grid.RESOURCES[id]
	return of(entry)


## The name of an entry of [member VaultGrid.DATA].
static func named(grid: VaultGrid, table: String, id: String) -> String:
	var entry: Dictionary = grid.DATA[table][id]
	return of(entry)


## [param entry] comes from [method VaultGrid.rooms].
static func room(grid: VaultGrid, entry: Dictionary) -> String:
	var cell: Vector2i = entry["cell"]
	return Tr.text("%s, floor %d") % [kind(grid, str(entry["kind"])), cell.y + 1]


## The room at [param cell], or else the door.
static func place(grid: VaultGrid, cell: Vector2i) -> String:
	var entry: Dictionary = grid.room_at(cell)
	return room(grid, entry) if entry else Tr.text("The door")


## What somebody died of, from the event or from the history.
static func death(grid: VaultGrid, entry: Dictionary) -> String:
	if "is_unexplained" in entry:
		return Tr.text("cause unknown")
	if "place" in entry:
		var ruins: Dictionary = grid.DATA["expeditions"]["places"][entry["place"]]
		return Tr.text("an expedition to “%s”") % of(ruins)
	var needs: Dictionary = grid.DATA["rules"]["needs"]
	var incidents: Dictionary = grid.DATA["incidents"]["kinds"]
	var cause: Dictionary = incidents.get(entry.get("incident"), needs.get(entry.get("lacked"), {}))
	return (of(cause) if cause else Tr.text("Illness")).to_lower()


## [param value] is any number. A small one keeps more of its fraction, and none shows idle zeros.
static func number(value: Variant, decimals: int = 0) -> String:
	var exact: float = value
	var places: int = 2 if absf(exact) < 1.0 else (1 if absf(exact) < 10.0 else decimals)
	var text: String = String.num(absf(exact), places).trim_suffix(".0")
	text = text.replace(".", Tr.text("0.5").substr(1, 1))
	return "−" + text if exact < 0.0 and text != "0" else text


static func signed(value: Variant, decimals: int = 0) -> String:
	var text: String = number(value, decimals)
	return text if text == "0" or text.begins_with("−") else "+" + text


static func per_day(value: Variant) -> String:
	return Tr.text("%s a day") % signed(value)


## [param moment] comes from [method VaultClock.date].
static func date(moment: Dictionary) -> String:
	return Tr.text("Day %d, %02d:%02d") % [moment["day"], moment["hour"], moment["minute"]]


## A span of game time.
static func hours(value: Variant) -> String:
	var exact: float = value
	var whole: int = ceili(exact)
	if whole < 48:
		return Tr.text("%d h") % whole
	return Tr.text("%d d") % floori(whole / 24.0)


static func file_size(bytes: int) -> String:
	return Tr.text("%s MB") % number(maxf(snappedf(bytes / 1e6, 0.1), 0.1))


static func playtime(seconds: float) -> String:
	var minutes: int = floori(seconds / 60.0)
	if minutes < 60:
		return Tr.text("%d min %02d s") % [minutes, int(seconds) % 60]
	return Tr.text("%d h %02d min") % [floori(minutes / 60.0), minutes % 60]


## When a slot was saved, from its [method SaveService.slot_info].
static func saved_at(info: Dictionary) -> String:
	var time: Dictionary = info["local_time"]
	var padded: Dictionary = {}
	for unit: String in time:
		padded[unit] = "%02d" % time[unit]
	return Tr.text("{year}-{month}-{day} {hour}:{minute}").format(padded)


## What is printed on a physical key.
static func key_name(physical: Key) -> String:
	if physical in KEY_NAMES:
		return Tr.text(KEY_NAMES[physical])
	if physical in KEY_CAPS:
		return KEY_CAPS[physical]
	if physical >= KEY_SPECIAL:
		return OS.get_keycode_string(physical).replace("Kp ", "Num ")
	var key: Key = physical
	if DisplayServer.get_name() != "headless":
		key = DisplayServer.keyboard_get_keycode_from_physical(physical)
	# Keys on a Cyrillic keyboard carry the Latin letters too.
	return String.chr(key if key > KEY_SPACE and key <= KEY_ASCIITILDE else physical)


## The first key that is bound to an action.
static func action_key(action: String) -> String:
	for event: InputEvent in InputMap.action_get_events(action):
		var key: InputEventKey = event as InputEventKey
		if key:
			return key_name(key.physical_keycode)
	return key_name(KEY_NONE)
