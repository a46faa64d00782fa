class_name Roster
extends Overlay
## Every dweller, in a table that sorts by any column and can be filtered.

signal dweller_chosen(id: int)

## The columns after the name. The skills follow them.
enum { JOB = 1, HEALTH, MOOD, LEVEL }

## So many dwellers are read in one of the pacer's pieces.
const BATCH: int = 10
## In a larger vault, the roster opens sorted by name and unfiltered, since any other list is known
## only once everybody has been read, which takes seconds.
const MOST_TO_READ: int = 500
const FILTERS: Dictionary[String, String] = {
	"all": "Everyone",
	"idle": "Without a job",
	"unwell": "Ill or weak",
	"unhappy": "Unhappy or strained",
	"rivals": "Beside a rival",
	"wishing": "With a wish",
	"pinned": "Pinned",
	"children": "Children",
}

var _grid: VaultGrid
var _limits: AlertRulesData
## Every dweller, in the order of their names.
var _ids: Array[int] = []
## By id. Each is made when it is first needed, so that a large vault's list opens at once.
var _rows: Dictionary[int, TableRow] = {}
var _sort_column: int = 0
var _is_descending: bool = false

@onready var _table: Table = %Table
@onready var _search: LineEdit = %Search
@onready var _filter: OptionButton = %Filter
@onready var _count: Label = %Count
@onready var _nobody: Label = %Nobody
@onready var _face: Portrait = %Face


func _ready() -> void:
	for filter: String in FILTERS:
		_filter.add_item(FILTERS[filter])
	if Sample.is_wanted_by(self):
		show_vault(Sample.vault())


func show_vault(grid: VaultGrid) -> void:
	_grid = grid
	_limits = Reports.data(grid).rules.alerts
	_ids = VaultPeople.of(grid).ids_by_name(TranslationServer.get_locale())
	if _ids.size() > MOST_TO_READ:
		_sort_column = 0
		_is_descending = false
		_search.text = ""
		_filter.selected = 0
	_rows.clear()
	_table.clear_rows()
	_refresh()
	open()


func _row_of(id: int) -> TableRow:
	if id not in _rows:
		_rows[id] = _make_row(Reports.dweller_brief(_grid, id))
	return _rows[id]


func _make_row(dweller: DwellerReport) -> TableRow:
	var job: String = PeopleText.job(_grid, dweller)
	var character: String = PeopleText.character(_grid, dweller, "\n")
	var cells: Array = [
		Phrases.local(dweller.name), tr("%s (pinned)") % job if dweller.is_pinned else job
	]
	cells += [ceili(dweller.health), roundi(dweller.mood), dweller.level]
	var row: TableRow = TableRow.new(dweller.id, cells + dweller.skills.values() + [character])
	if dweller.is_on_strike or dweller.is_beside_rival:
		row.warnings.append(JOB)
	if _passes("unwell", dweller):
		row.warnings.append(HEALTH)
	if _passes("unhappy", dweller):
		row.warnings.append(MOOD)
	return row


func _on_row_seen(row: TableRow) -> void:
	var id: int = row.value
	var dweller: DwellerDetailReport = Reports.dweller(_grid, id)
	_face.show_report(dweller)
	row.icons[0] = _face.picture(_table.face_size)
	var past: TraitData = PeopleText.past(_grid, dweller)
	var about: String = PeopleText.explain_trait(_grid, past) + "\n" if past else ""
	row.tooltip = Wrapping.tooltip(about + PeopleText.explain_traits(_grid, dweller))
	row.tooltips[JOB] = PeopleText.activity(dweller)
	if dweller.prospect and dweller.prospect.ties:
		row.tooltips[JOB] += "\n" + TieText.explain(dweller.prospect.ties)
	row.tooltips[HEALTH] = Explanation.text(tr("Change in a day"), dweller.health_trend)
	row.tooltips[MOOD] = Explanation.text(tr("Heading for"), dweller.mood_target)
	if dweller.is_strained:
		row.tooltips[MOOD] += "\n" + PeopleText.strain(_grid, dweller)
	row.tooltips[LEVEL] = tr("Hours worked: %d") % dweller.experience
	var column: int = LEVEL
	for skill: String in dweller.skills:
		column += 1
		row.tooltips[column] = Explanation.text(tr("Effort"), dweller.efforts[skill], "%")


## The old list stays until the new one is known.
func _refresh() -> void:
	if not _grid:
		return
	pacer.start()
	var filter: String = FILTERS.keys()[_filter.selected]
	var search: Search = Search.new(_search.text)
	var groups: Dictionary[String, Array] = {}
	if filter == "all" and search.is_blank() and _sort_column == 0:
		groups[""] = _ids.duplicate()
		for id: int in _ids.slice(0, Table.FIRST_ROWS):
			pacer.add(_row_of.bind(id))
	else:
		for first: int in range(0, _ids.size(), BATCH):
			pacer.add(_sift.bind(_ids.slice(first, first + BATCH), filter, search, groups))
	pacer.add_alone(_fill.bind(groups))


func _fill(groups: Dictionary[String, Array]) -> void:
	var titles: Array[String] = [tr("Name"), tr("Job"), tr("Health"), tr("Mood"), tr("Lvl")]
	_table.heading_icons = {HEALTH: Looks.ui_icon("health"), MOOD: Looks.ui_icon("mood")}
	for skill: String in Reports.data(_grid).skills:
		_table.heading_icons[titles.size()] = Looks.skill_icon(skill)
		titles.append(Names.skill(_grid, skill))
	_table.sorted_column = _sort_column
	_table.is_descending = _is_descending
	var ids: Array[int] = _sorted(groups)
	_table.fill(titles, ids, _row_of, tr("Past and traits"))
	_count.text = tr("%d of %d") % [ids.size(), _ids.size()]
	_nobody.visible = ids.is_empty()


## Adds those who are to be listed to [param groups], by their text in the sorted column.
func _sift(
	ids: Array[int], filter: String, search: Search, groups: Dictionary[String, Array]
) -> void:
	for id: int in ids:
		var passes: bool = filter == "all" or _passes(filter, Reports.dweller_brief(_grid, id))
		if passes and (search.is_blank() or _is_found(id, search)):
			var key: String = (
				Search.plain(str(_row_of(id).cells[_sort_column])) if _sort_column else ""
			)
			var group: Array = groups.get_or_add(key, [])
			group.append(id)


func _is_found(id: int, search: Search) -> bool:
	var cells: Array = _row_of(id).cells
	return search.finds(" ".join([cells[0], cells[JOB], cells[-1]]))


func _sorted(groups: Dictionary[String, Array]) -> Array[int]:
	var keys: Array[String] = groups.keys()
	keys.sort_custom(_comes_first)
	var ids: Array[int] = []
	for key: String in keys:
		if _sort_column > 0:
			groups[key].sort()
		elif _is_descending:
			groups[key].reverse()
		ids.append_array(groups[key])
	return ids


func _passes(filter: String, dweller: DwellerReport) -> bool:
	var passes: bool = true
	match filter:
		"idle":
			passes = dweller.is_idle
		"unwell":
			passes = dweller.is_ill or dweller.health < _limits.health
		"unhappy":
			passes = dweller.mood < _limits.mood or dweller.is_strained or dweller.is_on_strike
		"rivals":
			passes = dweller.is_beside_rival
		"wishing":
			passes = dweller.is_wishing
		"pinned":
			passes = dweller.is_pinned
		"children":
			passes = dweller.is_child
	return passes


func _comes_first(one: String, other: String) -> bool:
	var order: int = one.naturalcasecmp_to(other)
	return order > 0 if _is_descending else order < 0


func _on_title_clicked(column: int, _button: int) -> void:
	# A column of numbers is first sorted from the highest down.
	var is_numeric: bool = _ids and _row_of(_ids[0]).cells[column] is int
	_is_descending = not _is_descending if column == _sort_column else is_numeric
	_sort_column = column
	_refresh.call_deferred()


func _on_picked(id: int) -> void:
	close()
	dweller_chosen.emit(id)
