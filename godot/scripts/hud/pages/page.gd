@abstract class_name Page
extends RefCounted
## What the [SidePanel] says about one sort of thing.

## Once written, what stands in for the panel's usual picture; or null.
var picture: Texture2D

## Writes the scrolling rows and the line of buttons above them, and returns the title.
@abstract func write(game: Session, rows: RowWriter, actions: RowWriter) -> String


func _mark(row: InfoRow, resource: String) -> void:
	row.with_icon(Looks.resource_icon(resource))
