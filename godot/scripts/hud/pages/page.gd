@abstract class_name Page
extends RefCounted
## What the [SidePanel] says about one sort of thing.

## The places that a room can have, by what they are for.
const PLACES: Dictionary[String, String] = {
	"sleep": "Beds",
	"eat": "Seats at table",
	"rest": "Seats for leisure",
	"heal": "Sickbeds",
}

## Fills the two sheets, and returns the title.
@abstract func write(game: VaultScene, rows: Sheet, actions: Sheet) -> String


func _mark(row: FigureRow, resource: String) -> void:
	row.with_icon(Looks.resource_icon(resource))
