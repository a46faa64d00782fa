class_name PlayLine
extends RefCounted
## One of a vault's lines of play, and the words for it.

const GAP: String = "  ·  "

## Counts from 1, the oldest line, so that playing never changes it.
var number: int
## The ids of its autosaves, the newest first, and what each holds.
var autosaves: PackedStringArray
var infos: Array[AutosaveReport] = []
## Whether its newest autosave is the newest of the vault.
var is_latest: bool = false
## Whether the running game goes on from its newest autosave.
var is_played: bool = false


## The lines of [param vault], the youngest first. [param running] is null in the main menu.
## [param info_of] gives an autosave's [AutosaveReport].
static func all_of(
	saves: SaveManagerService, vault: String, running: VaultGrid, info_of: Callable
) -> Array[PlayLine]:
	var lines: Array[PlayLine] = []
	for ids: PackedStringArray in saves.autosave_lines(vault):
		var line: PlayLine = PlayLine.new()
		line.autosaves = ids
		for autosave: String in ids:
			line.infos.append(info_of.call(autosave))
		line.is_latest = lines.is_empty()
		lines.append(line)
	for line: PlayLine in lines:
		if running and line._leads_to(running):
			line.is_played = true
			break
	lines.sort_custom(func(a: PlayLine, b: PlayLine) -> bool: return a._start() > b._start())
	for index: int in lines.size():
		lines[index].number = lines.size() - index
	return lines


func heading() -> String:
	var parts: PackedStringArray = [tr("Line %d") % number]
	if is_played or is_latest:
		parts.append(tr("being played") if is_played else tr("saved last"))
	parts.append(contents())
	return GAP.join(parts)


## How many autosaves it has, how far they go, and their size.
func contents() -> String:
	var parts: PackedStringArray = [tr_n("%d save", "%d saves", infos.size()) % infos.size()]
	var last_day: int = 0
	var bytes: int = 0
	for info: AutosaveReport in infos:
		var day: int = info.vault.date.day if info.vault else 0
		last_day = maxi(last_day, day)
		bytes += info.size
	if last_day:
		parts.append(tr("to day %d") % last_day)
	parts.append(Phrases.file_size(bytes))
	return GAP.join(parts)


## When it split off from an older line. Empty for the oldest, or if that can't be told.
func origin() -> String:
	var oldest: SavedVaultReport = infos[-1].vault
	if number == 1 or not oldest:
		return ""
	# A line is first autosaved at the midnight after it splits off, or sooner if the player leaves.
	if autosaves[-1].get_slice("-", 1).to_int() != _start():
		return tr("Split off on day %d or earlier") % oldest.date.day
	var is_midnight: bool = oldest.date.hour == 0 and oldest.tick > 0
	return tr("Split off on day %d") % (oldest.date.day - int(is_midnight))


## The number of its first autosave, which ends each id. It is 0 for autosaves of format 1.
func _start() -> int:
	return autosaves[0].get_slice("-", 3).to_int()


# A game is autosaved each midnight, so the autosave that it goes on from is of the same day.
func _leads_to(running: VaultGrid) -> bool:
	var newest: SavedVaultReport = infos[0].vault
	if not newest or newest.id != Reports.about(running).id:
		return false
	var is_today: bool = newest.date.day == Reports.date(running).day
	return is_today and newest.tick <= VaultClock.of(running).tick()
