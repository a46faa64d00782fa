class_name ChoiceList
extends Overlay
## A table to pick one row from.

var _chosen: Variant = null

@onready var _title: Label = %Title
@onready var _table: Table = %Table
@onready var _empty: Label = %Empty


func _ready() -> void:
	if Sample.is_wanted_by(self):
		var rows: Array[TableRow] = []
		for dweller: DwellerReport in Reports.dwellers(Sample.vault()):
			rows.append(TableRow.new(dweller.id, [Phrases.local(dweller.name)]))
		choose(tr("Who goes?"), [tr("Name")], rows, "")


## Lists the rows, the highest rank first. Returns the value of the chosen one, or null.
## [param spare_title] is as for [method Table.fill].
func choose(
	title: String,
	columns: Array[String],
	rows: Array[TableRow],
	if_empty: String,
	spare_title: String = ""
) -> Variant:
	rows.sort_custom(func(a: TableRow, b: TableRow) -> bool: return a.rank > b.rank)
	_chosen = null
	_title.text = title
	_table.accessibility_name = title
	_empty.text = if_empty
	_empty.visible = rows.is_empty()
	_table.fill(columns, rows, spare_title)
	# The engine measures the headings at the last list's widths, until it has drawn them once.
	if not _table.draw.is_connected(_table.queue_redraw):
		_table.draw.connect(_table.queue_redraw, CONNECT_ONE_SHOT | CONNECT_DEFERRED)
	open()
	await closed
	return _chosen


func _on_picked(value: Variant) -> void:
	_chosen = value
	close()
