class_name FoundersPage
extends CardPage
## A card for each founder of a trial vault, with a button that brings their next candidate.

const FACE_SIZE: int = 56

var _choice: FounderChoice
var _start_vault: Callable

@onready var _face: Portrait = %Face


## [param start_vault] starts the [VaultGrid] that it is given, as the real one will be started.
func show_choice(choice: FounderChoice, start_vault: Callable) -> void:
	_choice = choice
	_start_vault = start_vault
	show_vault(VaultGrid.new())


func _write() -> void:
	# No command brings the first founder back, so the vault is started afresh each time.
	_start_vault.call(_grid)
	_choice.apply_to(_grid)
	var cards: RowWriter = _writer("Cards")
	for founder: DwellerReport in Reports.dwellers(_grid):
		_write_founder(Reports.dweller(_grid, founder.id), cards.card())


func _write_founder(founder: DwellerDetailReport, card: RowWriter) -> void:
	var line: RowWriter = card.line()
	var title: InfoRow = line.row(Phrases.local(founder.name))
	_face.show_report(founder)
	title.title_icon_size = FACE_SIZE
	title.as_title(_face.picture(FACE_SIZE)).with_note(_best_skill(founder))
	var step: Callable = _step.bind(founder.id)
	var refusal: String = _grid.check_command(Command.choose_founder(founder.id, 1))
	if refusal:
		line.button("", Looks.ui_icon("lock"), step, Phrases.refusal(refusal), true)
	else:
		var count: int = FounderChoice.count(_grid, founder.id)
		var label: String = "%d/%d" % [_choice.candidate(founder.id) + 1, count]
		line.button(label, Looks.ui_icon("swap"), step, tr("The next candidate"))
	CharacterRows.write_fully(_grid, founder, founder.story, card)


func _best_skill(founder: DwellerReport) -> String:
	var points: int = founder.skills.values().max()
	var skill: String = founder.skills.find_key(points)
	return "%s %d" % [Names.skill(_grid, skill), points]


func _step(id: int) -> void:
	_choice.step(_grid, id)
	refresh()
