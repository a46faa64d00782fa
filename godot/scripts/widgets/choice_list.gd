class_name ChoiceList
extends Overlay
## A table to pick one row from.

var _chosen: Variant = null
## The first rows, which are made before the list appears.
var _first_rows: Array[TableRow] = []

@onready var _title: Label = %Title
@onready var _table: Table = %Table
@onready var _empty: Label = %Empty


func _ready() -> void:
	if Sample.is_wanted_by(self):
		var row_of: Callable = func(one: DwellerReport) -> TableRow:
			return TableRow.new(one.id, [Phrases.local(one.name)])
		choose(tr("Who goes?"), [tr("Name")], Reports.dwellers(Sample.vault()), row_of, "")


## Lists a row for each of [param options]. Returns the value of the chosen row, or null.
## [param row_of] and [param spare_title] are as for [method Table.fill].
func choose(
	title: String,
	columns: Array[String],
	options: Array,
	row_of: Callable,
	if_empty: String,
	spare_title: String = ""
) -> Variant:
	_chosen = null
	_title.text = title
	_table.accessibility_name = title
	_table.clear_rows()
	_empty.text = if_empty
	_empty.visible = options.is_empty()
	_first_rows.clear()
	pacer.start()
	for option: Variant in options.slice(0, Table.FIRST_ROWS):
		pacer.add(func() -> void: _first_rows.append(row_of.call(option)))
	var row_at: Callable = func(index: int) -> TableRow:
		return _first_rows[index] if index < _first_rows.size() else row_of.call(options[index])
	pacer.add_alone(_table.fill.bind(columns, range(options.size()), row_at, spare_title))
	pacer.add(_redraw_headings)
	open()
	await closed
	return _chosen


# The engine measures the headings at the last list's widths, until it has drawn them once.
func _redraw_headings() -> void:
	if not _table.draw.is_connected(_table.queue_redraw):
		_table.draw.connect(_table.queue_redraw, CONNECT_ONE_SHOT | CONNECT_DEFERRED)


func _on_picked(value: Variant) -> void:
	_chosen = value
	close()
