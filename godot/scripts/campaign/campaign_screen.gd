class_name CampaignScreen
extends Overlay
## The overseer's desk: goals, dangers, weather, neighbours, research, gear and the journal.

## The player wants to see that cell. The screen has closed.
signal cell_chosen(cell: Vector2i)
## The player wants to read the ending again. The screen has closed.
signal ending_requested


## [param page] is goals, dangers, weather, factions, research, gear or journal; blank for the last one.
func show_vault(_grid: VaultGrid, _page: String = "") -> void:
	open()
