class_name SidePanel
extends PanelContainer
## A card about the kind in hand, or about the selected room, dweller or door.

signal refused(text: String)

var _game: VaultScene
var _subject: Array = []

@onready var _title: Label = %Title
@onready var _name: LineEdit = %Name
@onready var _scroll: ScrollContainer = %Scroll
@onready var _rows: Sheet = %Rows
@onready var _actions: Sheet = %Actions


# A scroll container asks for no height, so it is given its rows', or as much as there is.
func _process(_delta: float) -> void:
	var spare: float = (
		get_parent_area_size().y
		- 8.0
		- (get_combined_minimum_size().y - _scroll.custom_minimum_size.y)
	)
	_scroll.custom_minimum_size.y = clampf(
		_rows.get_combined_minimum_size().y, 0.0, maxf(spare, 0.0)
	)
	offset_bottom = offset_top


func show_game(game: VaultScene) -> void:
	_game = game


func refresh() -> void:
	var selection: Selection = _game.selection
	var room: Dictionary = _game.grid.room_report(selection.cell)
	var dweller: Dictionary = _game.people.dweller(selection.dweller)
	var subject: Array = [_game.builder.tool, selection.cell, selection.dweller, selection.is_door]
	if subject != _subject:
		# This keeps a name that was being typed, for the dweller whom it was typed for.
		_name.release_focus()
		_subject = subject
		_scroll.scroll_vertical = 0

	var page: Page = _page(room, dweller)
	visible = page != null
	if not page:
		return
	_rows.begin()
	_actions.begin()
	_title.text = page.write(_game, _rows, _actions)
	_rows.end()
	_actions.end()
	_name.visible = page is DwellerPage
	_title.visible = not _name.visible
	if not _name.has_focus():
		_name.text = _title.text


func _page(room: Dictionary, dweller: Dictionary) -> Page:
	if _game.builder.tool in _game.grid.KINDS:
		return KindPage.new()
	if room:
		return RoomPage.new()
	if dweller:
		return DwellerPage.new()
	return DoorPage.new() if _game.selection.is_door else null


func _on_name_editing_toggled(is_editing: bool) -> void:
	if not is_editing:
		_name.release_focus.call_deferred()


func _on_name_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		_name.text = _title.text


func _on_name_focus_exited() -> void:
	if _game and _name.text != _title.text:
		_rename.call_deferred(_subject[2], _name.text)


func _rename(id: int, typed: String) -> void:
	var code: String = _game.people.rename(id, typed)
	if code:
		refused.emit(Phrases.refusal(code))
		refresh()


func _on_close_pressed() -> void:
	if _game:
		_game.builder.choose(Builder.NO_TOOL)
