class_name SaveText
extends Object
## Phrases about a save, from [method SaveService.slot_info].

const STATES: Dictionary[String, String] = {
	"empty": "Empty",
	"recovered": "Damaged. The backup will load",
	"damaged": "The file is damaged",
	"unreadable": "The file cannot be opened",
	"newer": "From a newer version of the game",
}


## Which vault a save holds, and how far it has come. Empty for a scene with no vault.
static func vault_text(info: Dictionary) -> String:
	var vault: Dictionary = info["vault"]
	if vault.is_empty():
		return ""
	return Tr.text("%s, day %d") % [Phrases.of(vault), vault["date"]["day"]]


## Empty for a sound save.
static func state_text(info: Dictionary) -> String:
	var state: String = info["state"]
	return Tr.text(STATES[state]) if state in STATES else ""
