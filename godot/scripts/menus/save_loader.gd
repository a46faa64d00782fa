class_name SaveLoader
extends Object
## Loads a save for any menu. If it was saved with other mods, it first offers to switch to them.


## [param load_it] loads the save, and returns the code. [param dialog] asks and reports.
static func load_save(info: SaveReport, load_it: Callable, dialog: Dialog) -> void:
	var code: String
	if SaveText.has_game(info) and info.has_other_mods:
		code = await _offer_mods(info.mods, load_it, dialog)
	else:
		code = load_it.call()
	if code:
		dialog.tell(Tr.text("Could not load"), Phrases.failure(code), SaveManager.last_error)


static func _offer_mods(saved: Array[ModStampReport], load_it: Callable, dialog: Dialog) -> String:
	var installed: Dictionary[String, ModReport] = {}
	var switched_on: PackedStringArray = []
	for mod: ModReport in ModReports.list():
		installed[mod.id] = mod
		if mod.is_on:
			switched_on.append(mod.id)
	var wanted: PackedStringArray = []
	for stamp: ModStampReport in saved:
		if stamp.id in installed:
			wanted.append(stamp.id)
	var title: String = Tr.text("This save has other mods")
	var switch: String = Tr.text("Switch mods") if wanted != switched_on else ""
	var text: String = ModText.difference(saved, installed)
	match await dialog.ask(title, text, switch, Tr.text("Load as it is")):
		Dialog.Answer.CONFIRM:
			GameMods.switch_to(wanted)
			var code: String = load_it.call()
			# After a failure the present scene stays, and so must its mods.
			if code:
				GameMods.switch_to(switched_on)
			else:
				Mods.apply()
			return code
		Dialog.Answer.OTHER:
			return load_it.call()
	return ""
