class_name PagedPage
extends HeadquartersPage
## A long list, the newest first, that is shown a page at a time so that it opens quickly.
##
## Its scene has a bar with a [code]Count[/code] and a [code]Pager[/code], over a
## [code]Scroll[/code].

@export var page_size: int = 15

var _page: int = 0

@onready var _scroll: ScrollContainer = %Scroll
@onready var _count: Label = %Count


func _start() -> void:
	_page = 0


# The bar's controls are so far apart that the engine would move the focus to an entry.
func _link(all_stops: Array[Control]) -> void:
	super(all_stops)
	var bar: Array[Control] = all_stops.filter(_count.get_parent().is_ancestor_of)
	for at: int in bar.size():
		bar[at].focus_neighbor_left = bar[maxi(at - 1, 0)].get_path()
		bar[at].focus_neighbor_right = bar[mini(at + 1, bar.size() - 1)].get_path()


## Writes the bar, and returns the part of [param listed] that is on the present page.
func _write_pager(listed: Array) -> Array:
	var last: int = _last_page(listed)
	_page = clampi(_page, 0, last)
	var first: int = _page * page_size
	var shown: Array = listed.slice(first, first + page_size)
	_count.text = (
		tr("%d–%d of %d") % [first + 1, first + shown.size(), listed.size()] if last else ""
	)
	var pager: RowWriter = _writer("Pager")
	if last:
		_write_turn(pager, tr("Newer"), -1, tr("These are the newest entries") if not _page else "")
		_write_turn(
			pager, tr("Older"), 1, tr("These are the oldest entries") if _page == last else ""
		)
	return shown


func _last_page(listed: Array) -> int:
	return maxi(ceili(float(listed.size()) / page_size) - 1, 0)


func _write_turn(writer: RowWriter, label: String, way: int, refusal: String) -> void:
	writer.button(label, null, _turn_to.bind(_page + way), refusal).disabled = refusal != ""


func _turn_to(page: int) -> void:
	_page = page
	refresh()
	_scroll.scroll_vertical = 0
