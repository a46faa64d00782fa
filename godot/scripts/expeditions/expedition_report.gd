class_name ExpeditionReport
extends Overlay
## How an expedition ended, and what it brought home.

@export var outcome_styles: Dictionary[String, StringName] = {
	"won": &"EntryGain", "turned_back": &"WarningLabel", "died": &"EntryLoss"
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
		var reports: Array[Dictionary] = VaultCampaign.of(grid).journal().filter(
			func(entry: Dictionary) -> bool: return entry["type"] == "expedition"
		)
		var number: int = reports[-1]["number"]
		show_entry(grid, number)


## [param number] is the report's in the journal. Nothing opens for one that it has forgotten.
func show_entry(grid: VaultGrid, number: int) -> void:
	var report: Dictionary = VaultCampaign.of(grid).entry(number)
	if report.get("type") != "expedition" or is_in_group(OPEN_GROUP):
		return
	var traveller: Dictionary = report["traveller"]
	var date: Dictionary = report["date"]
	var outcome: String = report["outcome"]
	_show_face(grid, traveller, outcome)
	_who.text = Phrases.of(traveller)
	_where.text = "%s · %s" % [ExpeditionText.place(grid, report["place"]), Phrases.date(date)]
	_outcome.text = tr(ExpeditionText.OUTCOMES[outcome])
	_outcome.theme_type_variation = outcome_styles[outcome]
	_emblem.texture = ExpeditionText.place_icon(report["place"])
	var writer: RowWriter = RowWriter.new(grid, _lines)
	_write(grid, writer, report)
	writer.finish()
	_pane.scroll_vertical = 0
	open()


func _show_face(grid: VaultGrid, traveller: Dictionary, outcome: String) -> void:
	var moods: Dictionary[String, Figure.Mood] = {
		"won": Figure.Mood.GLAD, "turned_back": Figure.Mood.CALM, "died": Figure.Mood.SAD
	}
	var look: int = traveller["look"]
	var is_female: bool = traveller["sex"] == "female"
	var gear: PackedStringArray = VaultCampaign.of(grid).gear().get(traveller["id"], [])
	_face.show_person(look, is_female, false, false, moods[outcome], gear)
	_face.modulate = Color.GRAY if outcome == "died" else Color.WHITE


func _write(grid: VaultGrid, writer: RowWriter, report: Dictionary) -> void:
	var card: RowWriter = writer.card()
	var kills: InfoRow = card.row(tr("Machines destroyed"), str(report["kills"])).as_stop()
	kills.with_icon(ExpeditionText.number_icon("damage"))
	if report["outcome"] == "died":
		card.note(tr("The finds and the gear are lost too."))
		return
	var health: float = report["health"]
	var row: InfoRow = card.row(tr("Health on return"), "%d%%" % health)
	row.with_icon(ExpeditionText.number_icon("health")).with_bar(health / 100.0)
	var haul: Array[EffectLine] = ExpeditionText.haul(grid, report)
	card = writer.card()
	card.heading(tr("Brought home") if haul else tr("Nothing was brought home")).as_stop()
	card.effects(haul, 400.0)
	if report["is_first_win"]:
		card = writer.card()
		card.heading(tr("For the first win")).as_stop()
		card.effects(ExpeditionText.reward(grid, report["place"]) + _opened(grid, report), 400.0)


func _opened(grid: VaultGrid, report: Dictionary) -> Array[EffectLine]:
	var effects: Array[EffectLine] = []
	for id: String in ExpeditionText.places(grid):
		if report["place"] in ExpeditionText.places(grid)[id]["after"]:
			var text: String = tr("The way is open: %s") % ExpeditionText.place(grid, id)
			effects.append(EffectLine.new(ExpeditionText.place_icon(id), text, true))
	return effects


# A scroll container asks for no height, so it is given its lines', up to half the screen.
func _fit() -> void:
	_pane.custom_minimum_size.y = minf(_lines.get_combined_minimum_size().y, size.y / 2.0)
