class_name ChoiceList
extends Overlay
## A table to pick one row from.

var _chosen: Variant = null

@onready var _title: Label = %Title
@onready var _table: Table = %Table
@onready var _empty: Label = %Empty


func _ready() -> void:
	if Sample.is_wanted_by(self):
		var game: VaultScene = SampleGame.replace(self)
		var id: int = game.people.dwellers()[0]["id"]
		game.staffer.choose_job(id)


## Each row is [code]{value, cells, tooltip, rank}[/code], and the highest rank comes first.
## Returns the chosen value, or null.
func choose(
	title: String, columns: Array[String], rows: Array[Dictionary], if_empty: String
) -> Variant:
	rows.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a["rank"] > b["rank"])
	_chosen = null
	_title.text = title
	_empty.text = if_empty
	_empty.visible = rows.is_empty()
	_table.fill(columns, rows)
	open()
	await closed
	return _chosen


func _on_picked(value: Variant) -> void:
	_chosen = value
	close()
