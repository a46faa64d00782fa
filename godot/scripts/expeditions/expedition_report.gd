class_name ExpeditionReport
extends Overlay
## How an expedition ended, and what it brought home.

@export var outcome_styles: Dictionary[String, StringName] = {
	RuinsOutcomeCode.WON: &"EntryGain",
	RuinsOutcomeCode.TURNED_BACK: &"WarningLabel",
	RuinsOutcomeCode.DIED: &"EntryLoss"
}

@onready var _face: Portrait = %Face
@onready var _who: Label = %Who
@onready var _where: Label = %Where
@onready var _outcome: Label = %Outcome
@onready var _emblem: TextureRect = %Emblem
@onready var _pane: ScrollContainer = %Account
@onready var _lines: Control = %AccountLines


func _ready() -> void:
	_lines.minimum_size_changed.connect(_fit)
	resized.connect(_fit)
	if Sample.is_wanted_by(self):
		var grid: VaultGrid = Sample.exploring_vault()
		var reports: Array[JournalEntryReport] = Reports.journal(grid).filter(
			func(entry: JournalEntryReport) -> bool:
				return entry.type == JournalEntryReport.EXPEDITION
		)
		show_entry(grid, reports[-1].number)


## Shows the journal's entry with that number. Nothing opens if the journal no longer has it.
func show_entry(grid: VaultGrid, number: int) -> void:
	var report: JournalEntryReport = Reports.entry(grid, number)
	if not report or report.type != JournalEntryReport.EXPEDITION or is_in_group(OPEN_GROUP):
		return
	_show_face(grid, report.traveller, report.outcome)
	_who.text = Phrases.local(report.traveller.name)
	_where.text = "%s · %s" % [ExpeditionText.place(grid, report.place), Phrases.date(report.date)]
	_outcome.text = tr(ExpeditionText.OUTCOMES[report.outcome])
	_outcome.theme_type_variation = outcome_styles[report.outcome]
	_emblem.texture = ExpeditionText.place_icon(report.place)
	var writer: RowWriter = RowWriter.new(grid, _lines)
	_write(grid, writer, report)
	writer.finish()
	_pane.scroll_vertical = 0
	open()


func _show_face(grid: VaultGrid, traveller: ActorReport, outcome: String) -> void:
	var moods: Dictionary[String, Figure.Mood] = {
		RuinsOutcomeCode.WON: Figure.Mood.GLAD,
		RuinsOutcomeCode.TURNED_BACK: Figure.Mood.CALM,
		RuinsOutcomeCode.DIED: Figure.Mood.SAD
	}
	var is_female: bool = traveller.sex == SexCode.FEMALE
	var gear: PackedStringArray = VaultCampaign.of(grid).gear().get(traveller.id, [])
	_face.show_person(traveller.look, is_female, false, false, moods[outcome], gear)
	_face.modulate = Color.GRAY if outcome == RuinsOutcomeCode.DIED else Color.WHITE


func _write(grid: VaultGrid, writer: RowWriter, report: JournalEntryReport) -> void:
	var card: RowWriter = writer.card()
	var kills: InfoRow = card.row(tr("Machines destroyed"), str(report.kills)).as_stop()
	kills.with_icon(ExpeditionText.number_icon("damage"))
	if report.outcome == RuinsOutcomeCode.DIED:
		card.note(tr("The finds and the gear are lost too."))
		return
	var row: InfoRow = card.row(tr("Health on return"), "%d%%" % report.health)
	row.with_icon(ExpeditionText.number_icon("health")).with_bar(report.health / 100.0)
	var haul: Array[EffectLine] = ExpeditionText.haul(grid, report)
	card = writer.card()
	card.heading(tr("Brought home") if haul else tr("Nothing was brought home")).as_stop()
	card.effects(haul, 400.0)
	if report.is_first_win:
		card = writer.card()
		card.heading(tr("For the first win")).as_stop()
		card.effects(
			ExpeditionText.reward(grid, report.place) + _opened_places(grid, report), 400.0
		)


func _opened_places(grid: VaultGrid, report: JournalEntryReport) -> Array[EffectLine]:
	var effects: Array[EffectLine] = []
	for id: String in ExpeditionText.places(grid):
		if report.place in ExpeditionText.places(grid)[id].after:
			var text: String = tr("The way is open: %s") % ExpeditionText.place(grid, id)
			effects.append(EffectLine.new(ExpeditionText.place_icon(id), text, true))
	return effects


# A scroll container has no height of its own, so it gets that of its lines, up to half the screen.
func _fit() -> void:
	Sizing.fit_height(_pane, minf(_lines.get_combined_minimum_size().y, size.y / 2.0))
