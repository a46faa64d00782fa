class_name Phrases
extends Object
## Turns codes, data and numbers into text in the player's language.
##
## The main menu's first frame compiles this script, so it must not name [Reports].

const REFUSALS: Dictionary[String, String] = {
	RefusalCode.UNKNOWN_KIND: "There is no such room",
	RefusalCode.OUT_OF_BOUNDS: "Outside the vault",
	RefusalCode.SHAFT: "The lift shaft runs here",
	RefusalCode.OCCUPIED: "There is already a room here",
	RefusalCode.NOT_CONNECTED: "No way in: build outward from the shaft",
	RefusalCode.NO_ROOM: "There is no room here",
	RefusalCode.LOCKED: "It has not been unlocked yet",
	RefusalCode.TOO_EXPENSIVE: "The stores can't pay for it yet",
	RefusalCode.OVER_LIMIT: "It costs more than the stores hold: build storage first",
	RefusalCode.NOTHING_TO_EXTEND: "There is no upgraded room to extend here",
	RefusalCode.TOP_LEVEL: "The room is at its highest level",
	RefusalCode.NO_HIGHER_TIER: "Nothing replaces this room",
	RefusalCode.NO_COLD: "There is no cold here to keep out",
	RefusalCode.INSULATED: "The room is insulated already",
	RefusalCode.SURVEYED: "Nothing on this floor is unknown",
	RefusalCode.SAME_PLACE: "The room is already here",
	RefusalCode.NOTHING_TO_UNDO: "There is nothing to undo",
	RefusalCode.NOTHING_TO_REDO: "There is nothing to redo",
	RefusalCode.BED_IN_USE: "Somebody has been given one of those beds",
	RefusalCode.NOTHING_TO_RUSH: "There is nobody here to work",
	RefusalCode.NOT_RUNNING: "The room has stopped",
	RefusalCode.STORES_FULL: "The stores are full",
	RefusalCode.NO_VISITOR: "The visitor has gone",
	RefusalCode.NO_BED: "There is no free bed",
	RefusalCode.NO_DWELLER: "Nobody like that lives here",
	RefusalCode.TOO_YOUNG: "Children don't work",
	RefusalCode.NO_JOBS: "There is no work in this room",
	RefusalCode.ROOM_FULL: "Every place in the room is taken",
	RefusalCode.UNKNOWN_SKILL: "There is no such skill",
	RefusalCode.BAD_NAME: "A name is one line of 1 to 40 characters",
	RefusalCode.STRICKEN: "Not while an incident is going on there",
	RefusalCode.NO_INCIDENT: "All is quiet there",
	RefusalCode.SEALED: "The room is sealed",
	RefusalCode.CANNOT_SEAL: "No bulkhead holds raiders",
	RefusalCode.UNFIT: "Nobody fit to fight can be sent",
	RefusalCode.TOO_LATE: "It is too late to pay them off",
	RefusalCode.NO_REMEDY: "Nothing can be spent against this",
	RefusalCode.CANNOT_ABANDON: "This room cannot be given up",
	RefusalCode.NOT_WORN: "Nothing needs servicing",
	RefusalCode.UNKNOWN_DISCOVERY: "There is no such discovery",
	RefusalCode.UNDISCOVERED: "It needs a discovery first",
	RefusalCode.ALREADY_KNOWN: "It has been discovered",
	RefusalCode.EXCLUDED: "Another discovery has ruled it out",
	RefusalCode.UNKNOWN_DEPOSIT: "There is no such ground",
	RefusalCode.ALREADY_THERE: "The room already stands on that",
	RefusalCode.UNKNOWN_ITEM: "There is no such item",
	RefusalCode.NO_WORKSHOP: "It needs a workshop",
	RefusalCode.QUEUE_FULL: "The workshops' queue is full",
	RefusalCode.NO_SPARE: "There is no spare one",
	RefusalCode.NO_DEAL: "There is no such deal",
	RefusalCode.HOSTILE: "An enemy doesn't trade",
	RefusalCode.NO_TRADER: "Their trader is not here",
	RefusalCode.ROADS_CLOSED: "The roads are closed, and no trade gets through",
	RefusalCode.SOLD_OUT: "That deal has been struck",
	RefusalCode.NO_QUESTION: "The matter has been settled",
	RefusalCode.NOT_READY: "Its conditions are not met yet",
	RefusalCode.NO_PROJECT: "There is nothing more to build",
	RefusalCode.LOAD_ON_ITS_WAY: "The last load is still going up",
	RefusalCode.NO_DESIGN: "That design is not on offer now",
	RefusalCode.UNDECIDED: "Choose the stage's design first",
	RefusalCode.NOT_BUILT: "There is nothing to charge now",
	RefusalCode.NOT_CHARGED: "It is not fully charged",
	RefusalCode.NO_WINTER: "No winter can be called now",
	RefusalCode.NO_GOAL: "There is no other objective just now",
	RefusalCode.TOO_SOON: "An objective was swapped too lately",
	RefusalCode.NOT_CRAFTABLE: "No workshop can make it",
	RefusalCode.AWAY: "They are out on an expedition",
	RefusalCode.NOT_AWAY: "They are not in the ruins",
	RefusalCode.UNKNOWN_PLACE: "There is no such place",
	RefusalCode.UNCHARTED: "The way there has not been found",
	RefusalCode.PLACE_TAKEN: "Somebody has gone there already",
	RefusalCode.PICKED_CLEAN: "It was searched too lately",
	RefusalCode.NO_AIRLOCK: "No airlock is running",
	RefusalCode.AIRLOCK_FULL: "Every place in the airlocks is taken",
	RefusalCode.DOOR_SHUT: "Nobody goes out during an incident",
	RefusalCode.TOO_WEAK: "The ill, the wounded and the expecting stay at home",
	RefusalCode.LAST_ADULT: "Some adult has to stay",
	RefusalCode.STEERING: "You are steering another expedition",
	RefusalCode.NO_RUN: "Nobody is being steered",
	RefusalCode.WALL: "A wall is in the way",
	RefusalCode.NO_KNIFE: "No knife is left",
	RefusalCode.ENGAGED: "A foe is too close to turn back",
	RefusalCode.NO_TOOL: "You have none of those",
	RefusalCode.NO_STORY: "There is nothing to choose here",
	RefusalCode.CANNOT_PAY: "You can't pay for this",
	RefusalCode.ONLY_FOUND: "Only found in the ruins",
	RefusalCode.NO_TERMINAL: "This room has no terminal",
	RefusalCode.NO_WISH: "They have made no wish",
	RefusalCode.NOT_FOR_SALE: "Paying won't grant this wish",
	RefusalCode.NOT_FOUNDING: "Founders can be changed only before time starts",
	RefusalCode.NO_CANDIDATE: "There is no such candidate",
	RefusalCode.UNKNOWN_LAW: "There is no such law",
	RefusalCode.MATTER_SETTLED: "A law on this matter is in force: repeal it first",
	RefusalCode.MOTION_OPEN: "Another law is being passed or repealed",
	RefusalCode.NO_MOTION: "No law is being passed or repealed",
	RefusalCode.NOT_IN_FORCE: "The law is not in force",
	RefusalCode.FALLEN: "They did not survive the winter",
	RefusalCode.ENVOY_AWAY: "Your envoy has not come back yet",
	RefusalCode.NO_CREDIT: "They don't think well enough of you",
	RefusalCode.NOT_FRIENDS: "Only a friend signs a pact",
	RefusalCode.PACT_SIGNED: "The pact has been signed",
	RefusalCode.NO_PACT: "There is no pact with them",
	RefusalCode.NAMED_FOUNDER: "This founder is part of the story",
	RefusalCode.NO_CAMPAIGN: "This scenario has no campaign",
	RefusalCode.BAD_OUTCOME: "The outcome names something that the data lacks",
	RefusalCode.UNKNOWN_EVENT: "There is no such decision",
	RefusalCode.QUESTION_OPEN: "Another decision is waiting for its answer",
	RefusalCode.NO_CAST: "The vault lacks the people that this decision is about",
	RefusalCode.UNKNOWN_INCIDENT: "There is no such incident",
	RefusalCode.INCIDENT_ON: "Another incident is going on",
	RefusalCode.GAME_OVER: "The game is over",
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
	"bad_code": "That code is wrong. Check each sign, and that your version and mods are the same.",
	"bad_setup": "A game cannot start with that set-up.",
	"unknown_world_trait": "The game has no such world trait.",
	"bad_save_data": "The scene holds something that cannot be saved.",
	"disk_full": "The disk is full. Free some space and try again; the earlier file is intact.",
	"read_only": "The game may not write to its folder. Check the folder's permissions.",
	"file_in_use": "Another program, such as an antivirus, is using the file. Try again shortly.",
	"write_failed":
	"The file could not be changed. Check the free space and the folder's permissions.",
	"internal_error": "Something went wrong inside the game. Your saves are untouched.",
}

const NUMERALS: Array[String] = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"]
const FALLBACK_LANGUAGE: String = "en"
const OWN_NAME: String = "The name of this language"
## A mod can give a language any name, and a button has to hold it.
const LONGEST_OWN_NAME: int = 24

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

## The keycodes of physical keys in the player's layout. Asking for one waits for the X server, so
## they are kept until the window next gains or loses the focus.
static var layout: Dictionary[Key, Key] = {}


static func refusal(code: String) -> String:
	return Tr.text(REFUSALS[code]) if code in REFUSALS else failure(code)


static func failure(code: String) -> String:
	return Tr.text(FAILURES[code if code in FAILURES else "internal_error"])


## Picks the player's language from a text of the data, which is [code]{ru, en}[/code].
static func local(text: Dictionary) -> String:
	var locale: String = TranslationServer.get_locale()
	return text.get(locale, text.get(locale.get_slice("_", 0), text[FALLBACK_LANGUAGE]))


## A language's name in that language, which its translation gives.
static func language(locale: String) -> String:
	for translation: Translation in TranslationServer.find_translations(locale, true):
		if translation.get_message(OWN_NAME):
			return translation.get_message(OWN_NAME).left(LONGEST_OWN_NAME)
	return TranslationServer.get_locale_name(locale)


## [param value] is an int or a float. A small one keeps more decimals, and trailing zeros are
## dropped.
static func number(value: Variant, decimals: int = 0) -> String:
	var exact: float = value
	var places: int = 2 if absf(exact) < 1.0 else (1 if absf(exact) < 10.0 else decimals)
	var text: String = String.num(absf(exact), places).trim_suffix(".0")
	text = text.replace(".", Tr.text("0.5").substr(1, 1))
	return "−" + text if exact < 0.0 and text != "0" else text


static func signed(value: Variant, decimals: int = 0) -> String:
	var text: String = number(value, decimals)
	return text if text == "0" or text.begins_with("−") else "+" + text


## [param count] is from 1. A large one stays in figures.
static func roman(count: int) -> String:
	return NUMERALS[count - 1] if count <= NUMERALS.size() else str(count)


## The first [param most] of a list, and the count of the rest.
static func few(items: PackedStringArray, most: int) -> String:
	var text: String = ", ".join(items.slice(0, most))
	return Tr.text("%s and %d more") % [text, items.size() - most] if items.size() > most else text


static func per_day(value: Variant) -> String:
	return Tr.text("%s a day") % signed(value)


static func date(moment: DateReport) -> String:
	return day_and_time(moment.day, moment.hour, moment.minute)


static func day_and_time(day: int, hour: int, minute: int) -> String:
	return Tr.text("Day %d, %02d:%02d") % [day, hour, minute]


## A span of game time.
static func hours(value: Variant) -> String:
	var exact: float = value
	var whole: int = ceili(exact)
	if whole < 48:
		return Tr.text("%d h") % whole
	return Tr.text("%d d") % floori(whole / 24.0)


static func file_size(bytes: int) -> String:
	var kilobytes: int = ceili(bytes / 1e3)
	if kilobytes < 1000:
		return Tr.text("%d kB") % kilobytes
	return Tr.text("%s MB") % number(snappedf(bytes / 1e6, 0.1))


static func playtime(seconds: float) -> String:
	var minutes: int = floori(seconds / 60.0)
	if minutes < 60:
		return Tr.text("%d min %02d s") % [minutes, int(seconds) % 60]
	return Tr.text("%d h %02d min") % [floori(minutes / 60.0), minutes % 60]


## What is printed on a physical key.
static func key_name(physical: Key) -> String:
	if physical in KEY_NAMES:
		return Tr.text(KEY_NAMES[physical])
	if physical in KEY_CAPS:
		return KEY_CAPS[physical]
	if physical >= KEY_SPECIAL:
		return OS.get_keycode_string(physical).replace("Kp ", "Num ")
	if physical not in layout and DisplayServer.get_name() != "headless":
		layout[physical] = DisplayServer.keyboard_get_keycode_from_physical(physical)
	var key: Key = layout.get(physical, physical)
	# Keys on a Cyrillic keyboard carry the Latin letters too.
	return String.chr(key if key > KEY_SPACE and key <= KEY_ASCIITILDE else physical)


## The first key that is bound to an action.
static func action_key(action: String) -> String:
	for event: InputEvent in InputMap.action_get_events(action):
		var key: InputEventKey = event as InputEventKey
		if key:
			return key_name(key.physical_keycode)
	return key_name(KEY_NONE)
