class_name LifeScreen
extends Overlay
## Who a dweller is, and all that has happened to them, day by day.

## The theme type variations of the entries that stand out.
const STYLES: Dictionary[String, StringName] = {
	OccasionCode.BREAK: &"EntryLoss", OccasionCode.HIGH: &"EntryGain"
}

@onready var _portrait: Portrait = %Portrait
@onready var _name: Label = %Name
@onready var _character: Label = %Character
@onready var _pane: ReadingPane = %Pane
@onready var _entries: Control = %Entries


func _ready() -> void:
	if Sample.is_wanted_by(self):
		var grid: VaultGrid = Sample.campaign_vault()
		show_dweller(grid, Reports.dwellers(grid)[0].id)


func show_dweller(grid: VaultGrid, id: int) -> void:
	var dweller: DwellerDetailReport = Reports.dweller(grid, id)
	# At a high speed, the dweller may be gone before their card is refreshed.
	if not dweller:
		return
	_portrait.show_report(dweller)
	_name.text = Phrases.local(dweller.name)
	_character.text = PeopleText.character(grid, dweller, " · ")
	pacer.start()
	var rows: RowWriter = RowWriter.new(grid, _entries, RowWriter.Layout.CARDS, pacer)
	if dweller.has_story:
		rows.part(_write_story.bind(dweller))
	var day: int = 0
	for memory: MemoryReport in dweller.life:
		rows.part(_write_memory.bind(memory, memory.date.day != day))
		day = memory.date.day
	rows.finish()
	_pane.scroll_vertical = 0
	open()


func _write_story(rows: RowWriter, dweller: DwellerDetailReport) -> void:
	rows.row(Phrases.local(dweller.story)).styled(&"StoryText")


func _write_memory(rows: RowWriter, memory: MemoryReport, begins_day: bool) -> void:
	if begins_day:
		rows.heading(tr("Day %d") % memory.date.day)
	var style: StringName = STYLES.get(memory.occasion, &"EntryText")
	rows.row(Phrases.local(memory.text)).styled(style)
