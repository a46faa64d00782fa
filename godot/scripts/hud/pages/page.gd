@abstract class_name Page
extends RefCounted
## The content of the [SidePanel] for one sort of subject, such as a room or a dweller.

## [method write] may set this to replace the panel's usual picture.
var picture: Texture2D

## Writes the scrolling rows and the line of buttons above them, and returns the title.
@abstract func write(game: Session, rows: RowWriter, actions: RowWriter) -> String


func _add_resource_icon(row: InfoRow, resource: String) -> void:
	row.with_icon(Looks.resource_icon(resource))


## A row for one of [constant KindText.EFFECTS], with its amount for one cell.
func _write_effect(effect: EffectReport, rows: RowWriter) -> void:
	var row: InfoRow = rows.row(KindText.label_of(effect), KindText.value_of(effect))
	row.with_icon(KindText.icon_of(effect))


func _write_seam(days_left: float, rows: RowWriter) -> void:
	var about: String = tr("A seam is used up only while a room works on it.")
	var row: InfoRow = rows.row(tr("The seam will last"), Phrases.hours(days_left * 24.0), about)
	row.with_icon(Looks.alert_icon("spent_seam"))
