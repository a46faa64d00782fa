class_name ModsPage
extends CardPage
## A card for each installed mod, with its switch, its place in the order, and what is wrong.

## A mod has been switched or moved. [param code] is the error, or empty on success.
signal chosen(code: String)

## Of each list on a card. The rest are only counted.
const MOST_ROWS: int = 12
const LONGEST_TEXT: int = 500

var _mods: Array[ModReport] = []
## By a mod's id and a step, the button that moves it so.
var _movers: Dictionary[Array, Control] = {}


func _write() -> void:
	_mods = ModReports.list()
	_movers.clear()
	var cards: RowWriter = _writer("Cards")
	if _mods.is_empty():
		_write_advice(cards)
	elif _mods.size() > 1:
		cards.note(
			tr("Mods are applied from the top down. Where two disagree, the lower one wins.")
		)
	var conflicts: Array[ConflictReport] = ModReports.conflicts()
	for mod: ModReport in _mods:
		var is_left_out: bool = mod.is_on and not mod.is_loaded
		var card: RowWriter = cards.card(bad_color if is_left_out else Color.TRANSPARENT)
		_write_title(mod, card.line())
		_write_about(mod, card)
		if mod.mistakes or is_left_out:
			var title: String = tr("Left out of the game, for these mistakes:")
			_write_mistakes(title if is_left_out else tr("Mistakes:"), mod.mistakes, card)
		_write_conflicts(mod, conflicts, card)
		if mod.warnings:
			_write_mistakes(tr("Warnings, which don't stop it:"), mod.warnings, card)
	if ModAssets.unreadable:
		var card: RowWriter = cards.card(warning_color)
		card.warning(tr("These pictures and sounds cannot be read, so the game does without them:"))
		_write_list(Array(ModAssets.unreadable), _write_file, card)


func _write_advice(cards: RowWriter) -> void:
	var advice: PackedStringArray = [
		tr("A mod adds or changes rooms, stories, scenarios, pictures, sounds or a language."),
		tr("Open the folder, put the mod's archive or folder there, and press “Look again”."),
	]
	cards.notice(Looks.ui_icon("tool"), tr("No mods are installed"), "\n".join(advice))


func _write_title(mod: ModReport, line: RowWriter) -> void:
	var title: InfoRow = line.row(Phrases.local(mod.name))
	title.styled(&"EntryValue" if mod.is_loaded else &"MutedLabel")
	if mod.version:
		title.with_note(tr("Version %s") % mod.version)
	for step: int in [-1, 1] if _mods.size() > 1 else []:
		var label: String = tr("Move up") if step < 0 else tr("Move down")
		var refusal: String = _why_not_moved(mod, step)
		var move: Callable = _move.bind(mod, step)
		_movers[[mod.id, step]] = line.button(label, null, move, refusal, refusal != "")
	var switch: ActionSwitch = line.add(preload("res://scenes/widgets/rows/switch.tscn"))
	switch.text = tr("Switched on")
	switch.size_flags_vertical = SIZE_SHRINK_CENTER
	switch.set_pressed_no_signal(mod.is_on)
	switch.action = func(is_on: bool) -> void: chosen.emit(GameMods.set_on(mod.id, is_on))


func _write_about(mod: ModReport, card: RowWriter) -> void:
	var description: String = Phrases.local(mod.description)
	if description:
		card.row(ModText.cut(description, LONGEST_TEXT))


func _write_mistakes(title: String, mistakes: Array[MistakeReport], card: RowWriter) -> void:
	card.warning(title)
	_write_list(mistakes, _write_mistake, card)


func _write_mistake(mistake: MistakeReport, card: RowWriter) -> void:
	var place: String = mistake.file
	if mistake.line > 0:
		place = tr("%s, line %d") % [place, mistake.line]
	_write_at(place, ".".join(mistake.field), card).with_note(
		ModText.cut(mistake.message, LONGEST_TEXT)
	)


func _write_file(file: String, card: RowWriter) -> void:
	_write_at(file, "", card)


func _write_conflicts(mod: ModReport, all: Array[ConflictReport], card: RowWriter) -> void:
	var own: Array = all.filter(func(one: ConflictReport) -> bool: return one.later == mod.id)
	if own:
		card.warning(tr("It overrides other mods:"))
		_write_list(own, _write_conflict, card)


func _write_conflict(conflict: ConflictReport, card: RowWriter) -> void:
	for other: ModReport in _mods:
		if other.id == conflict.earlier:
			var note: String = tr("Overrides “%s”") % ModText.short_name(other.name)
			_write_at(conflict.file, conflict.field, card).with_note(note)


func _write_at(place: String, field: String, card: RowWriter) -> InfoRow:
	var text: String = "%s: %s" % [place, field] if field else place
	return card.row(ModText.cut(text, LONGEST_TEXT)).as_stop()


func _write_list(things: Array, write_one: Callable, card: RowWriter) -> void:
	for thing: Variant in things.slice(0, MOST_ROWS):
		write_one.call(thing, card)
	if things.size() > MOST_ROWS:
		card.note(ModText.and_more(things.size() - MOST_ROWS)).as_stop()


func _why_not_moved(mod: ModReport, step: int) -> String:
	var upper: int = _mods.find(mod) + mini(step, 0)
	if upper < 0 or upper + 1 >= _mods.size():
		return tr("It is at the end of the list")
	if _mods[upper].id not in _mods[upper + 1].after:
		return ""
	var names: Array = [_mods[upper + 1].name, _mods[upper].name].map(ModText.short_name)
	return tr("“%s” must come after “%s”") % names


# The cards stay where they are, so the focus has to follow the mod.
func _move(mod: ModReport, step: int) -> void:
	chosen.emit(GameMods.move_to(mod.id, _mods.find(mod) + step))
	_go_to(_movers[[mod.id, step]])
