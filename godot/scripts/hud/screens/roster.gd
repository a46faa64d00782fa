class_name Roster
extends Overlay
## Every dweller, in a table that sorts by any column and can be filtered.

signal dweller_chosen(id: int)

const FILTERS: Dictionary[String, String] = {
	"all": "Everyone",
	"idle": "Without a job",
	"unwell": "Ill or weak",
	"unhappy": "Unhappy",
	"pinned": "Pinned",
	"children": "Children",
}

var _grid: VaultGrid
var _rows: Array[TableRow] = []
var _dwellers: Dictionary[TableRow, DwellerReport] = {}
## The text that the search looks through.
var _words: Dictionary[TableRow, String] = {}
var _sort_column: int = 0
var _is_descending: bool = false

@onready var _table: Table = %Table
@onready var _search: LineEdit = %Search
@onready var _filter: OptionButton = %Filter
@onready var _count: Label = %Count


func _ready() -> void:
	for filter: String in FILTERS:
		_filter.add_item(FILTERS[filter])
	if Sample.is_wanted_by(self):
		show_vault(Sample.vault())


func show_vault(grid: VaultGrid) -> void:
	_grid = grid
	_rows.clear()
	_dwellers.clear()
	_words.clear()
	for brief: DwellerReport in Reports.dwellers(grid):
		_rows.append(_row(Reports.dweller(grid, brief.id)))
	_refresh()
	open()


func _row(dweller: DwellerDetailReport) -> TableRow:
	var job: String = PeopleText.job(_grid, dweller)
	var cells: Array = [
		Phrases.local(dweller.name), tr("%s (pinned)") % job if dweller.is_pinned else job
	]
	var tooltips: Dictionary[int, String] = {
		0: PeopleText.explain_traits(_grid, dweller), 1: PeopleText.activity(dweller)
	}
	tooltips[2] = Explanation.text(tr("Change in a day"), dweller.health_trend)
	tooltips[3] = Explanation.text(tr("Heading for"), dweller.mood_target)
	tooltips[4] = tr("Hours worked: %d") % dweller.experience
	cells += [ceili(dweller.health), roundi(dweller.mood), dweller.level]
	for skill: String in dweller.skills:
		tooltips[cells.size()] = Explanation.text(tr("Effort"), dweller.efforts[skill], "%")
		cells.append(dweller.skills[skill])
	var words: String = " ".join([cells[0], job, PeopleText.traits(_grid, dweller)])
	var row: TableRow = TableRow.new(dweller.id, cells)
	row.tooltips = tooltips
	_dwellers[row] = dweller
	_words[row] = _plain(words)
	return row


## People type «е» for «ё».
func _plain(text: String) -> String:
	return text.to_lower().replace("ё", "е").strip_edges()


func _refresh() -> void:
	if not _grid:
		return
	var titles: Array[String] = [tr("Name"), tr("Job"), tr("Health"), tr("Mood"), tr("Lvl")]
	_table.heading_icons = {2: Looks.ui_icon("health"), 3: Looks.ui_icon("mood")}
	for skill: String in Reports.data(_grid).skills:
		_table.heading_icons[titles.size()] = Looks.skill_icon(skill)
		titles.append(Names.skill(_grid, skill))
	_table.sorted_column = _sort_column
	_table.is_descending = _is_descending
	var rows: Array[TableRow] = _rows.filter(_is_shown)
	rows.sort_custom(_comes_first)
	_table.fill(titles, rows)
	_count.text = tr("%d of %d") % [rows.size(), _rows.size()]


func _is_shown(row: TableRow) -> bool:
	var dweller: DwellerReport = _dwellers[row]
	var limits: AlertRulesData = Reports.data(_grid).rules.alerts
	var passes: Dictionary[String, bool] = {
		"all": true,
		"idle": dweller.is_idle,
		"unwell": dweller.is_ill or dweller.health < limits.health,
		"unhappy": dweller.mood < limits.mood,
		"pinned": dweller.is_pinned,
		"children": dweller.is_child,
	}
	var wanted: String = _plain(_search.text)
	return passes[FILTERS.keys()[_filter.selected]] and (wanted.is_empty() or wanted in _words[row])


func _comes_first(one: TableRow, other: TableRow) -> bool:
	var a: Variant = one.cells[_sort_column]
	var b: Variant = other.cells[_sort_column]
	if a == b:
		return one.value < other.value
	var is_less: bool = _plain(str(a)).naturalcasecmp_to(_plain(str(b))) < 0
	return is_less != _is_descending


func _on_title_clicked(column: int, _button: int) -> void:
	# A column of numbers is first sorted from the highest down.
	_is_descending = not _is_descending if column == _sort_column else column > 1
	_sort_column = column
	_refresh.call_deferred()


func _on_picked(id: int) -> void:
	close()
	dweller_chosen.emit(id)
