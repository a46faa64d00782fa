@abstract class_name Page
extends RefCounted
## The content of the [SidePanel] for one sort of subject, such as a room or a dweller.

## [method write] may set this to replace the panel's usual picture.
var picture: Texture2D

## Writes the scrolling rows and the line of buttons above them, and returns the title.
@abstract func write(game: Session, rows: RowWriter, actions: RowWriter) -> String


func _add_resource_icon(row: InfoRow, resource: String) -> void:
	row.with_icon(Looks.resource_icon(resource))
