class_name TableRow
extends RefCounted
## One row of a [Table].

## What the table reports when the row is picked.
var value: Variant
## Each is shown as text.
var cells: Array
## For each cell that has none in [member tooltips].
var tooltip: String = ""
## By column.
var tooltips: Dictionary[int, String] = {}
## By column.
var icons: Dictionary[int, Texture2D] = {}
## The columns that are framed, and in the colour of a warning.
var warnings: Array[int] = []


func _init(its_value: Variant, its_cells: Array) -> void:
	value = its_value
	cells = its_cells
