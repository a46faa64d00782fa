class_name ModText
extends Object
## Phrases about mods. The main menu uses it, so it names no class of the vault.

const MOST_LISTED: int = 4
const LONGEST_NAME: int = 40


## As much of a mod's own text as there is room for, on one line.
static func cut(text: String, most: int) -> String:
	var line: String = text.left(most).replace("\n", " ").strip_escapes()
	return line + "…" if text.length() > most else line


static func short_name(name: Dictionary) -> String:
	return cut(Phrases.local(name), LONGEST_NAME)


static func and_more(count: int) -> String:
	return Tr.text("…and %d more") % count


## How the mods of a save differ from those that are [param installed].
static func difference(
	saved: Array[ModStampReport], installed: Dictionary[String, ModReport]
) -> String:
	var lines: PackedStringArray = [
		Tr.text("It was saved with these mods:") if saved else Tr.text("It was saved with no mods.")
	]
	# Those that need a remark come first, since a long list is cut short.
	var plain: PackedStringArray = []
	for stamp: ModStampReport in saved:
		var line: String = "•  %s %s" % [short_name(stamp.name), cut(stamp.version, 12)]
		var mod: ModReport = installed.get(stamp.id)
		var remark: String = _remark(stamp, mod)
		if remark:
			lines.append("%s (%s)" % [line, remark])
		else:
			plain.append(line)
	lines = (lines + plain).slice(0, MOST_LISTED + 1)
	if saved.size() > MOST_LISTED:
		lines.append(and_more(saved.size() - MOST_LISTED))
	if saved:
		lines.append(Tr.text("Whatever came from a mod that is not in the game will be set aside."))
	else:
		lines.append(Tr.text("Loaded as it is, it goes on with the mods that are switched on now."))
	return "\n".join(lines)


static func _remark(stamp: ModStampReport, mod: ModReport) -> String:
	if not mod:
		return Tr.text("not installed")
	if mod.is_on and not mod.is_loaded:
		return Tr.text("has mistakes")
	if mod.version != stamp.version:
		return Tr.text("you have version %s") % cut(mod.version, 12)
	return "" if mod.is_on else Tr.text("switched off")
