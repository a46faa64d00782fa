class_name SidePanel
extends PanelContainer
## A card about the kind of room that is chosen for building, or about the selection.

## It has begun to show another room, dweller or page.
signal subject_changed

## So many rows are made in advance, so that a page that gains a line in play makes no nodes.
const POOLED_ROWS: int = 24

## Beyond this height its rows scroll. It gives up as much of the screen as the guide, the
## objectives and an overlay's legend take.
@export var tallest: float = 396.0
## Its rows keep this much height, however much it has to give up.
@export var least_rows_height: float = 88.0
## How far it slides in.
@export_range(0.0, 300.0, 1.0, "suffix:px") var slide: float = 24.0
## How long that takes.
@export_range(0.0, 1.0, 0.01, "suffix:s") var slide_time: float = 0.14

## Null while it is hidden.
var page: Page
## Takes an area of the screen. While it returns true, the panel folds to its heading and buttons.
var hides_site: Callable = func(_area: Rect2) -> bool: return false

var _game: Session
var _tracker: GoalTracker
var _guide_card: Control
var _overlays: Control
var _subject: Array = []
var _room_page: RoomPage = RoomPage.new()
var _entrance: Tween
## The offsets that its scene gives it, from its left and top to its right and bottom.
var _home: Rect2

@onready var _picture: TextureRect = %Picture
@onready var _portrait: Portrait = %Portrait
@onready var _rename_button: Button = %Rename
@onready var _help: Button = %About
@onready var _title: Label = %Title
@onready var _name: LineEdit = %Name
@onready var _scroll: ScrollContainer = %Scroll
@onready var _rows: Control = %Rows
@onready var _actions: Control = %Actions


func _ready() -> void:
	Sizing.shrink(self)
	_home = Rect2(get_begin(), get_end() - get_begin())
	if Sample.is_wanted_by(self):
		var game: Session = SampleGame.replace(self)
		var id: int = Reports.dwellers(game.grid)[0].id
		game.selection.select_dweller(id)


# A scroll container has no minimum height, so it is given that of its rows, as far as they fit.
func _process(_delta: float) -> void:
	if not visible or not _game:
		return
	var around: float = get_minimum_size().y - _scroll.custom_minimum_size.y
	var guide_area: float = _guide_card.get_rect().get_area() if _guide_card.visible else 0.0
	var legend_area: float = _overlays.get_rect().get_area() if _game.overlay.id else 0.0
	# An incident's responses must all be in sight.
	var given_up: float = 0.0 if page is IncidentPage else guide_area + legend_area
	var most: float = tallest - given_up / maxf(_home.size.x, custom_minimum_size.x)
	var lowered: float = _lowered()
	offset_top = _home.position.y + lowered
	offset_bottom = _home.end.y + lowered
	var spare: float = minf(maxf(most - around - lowered, least_rows_height), _room() - around)
	var height: float = clampf(_rows.get_combined_minimum_size().y, 0.0, maxf(spare, 0.0))
	var is_folded: bool = hides_site.call(Rect2(global_position, Vector2(size.x, around + height)))
	Sizing.fit_height(_scroll, 0.0 if is_folded else height)
	# A scroll bar has a least height, and would stick out of a folded panel.
	_scroll.vertical_scroll_mode = (
		ScrollContainer.SCROLL_MODE_SHOW_NEVER if is_folded else ScrollContainer.SCROLL_MODE_AUTO
	)


## The panel shares its part of the screen with the three controls.
func show_game(game: Session, tracker: GoalTracker, guide_card: Control, overlays: Control) -> void:
	_overlays = overlays
	_game = game
	_tracker = tracker
	_guide_card = guide_card
	_help.pressed.connect(game.reference_requested.emit)
	var pool: RowWriter = RowWriter.new(game.grid, _rows, RowWriter.Layout.COMPACT)
	for index: int in POOLED_ROWS:
		pool.row("").hide()


## Rewrites the whole panel. Call it after a command, or when the selection changes.
func refresh() -> void:
	forget()
	_update()


## Drops the slow figures that [method follow_time] would have kept.
func forget() -> void:
	_room_page = RoomPage.new()


## Call it a few frames before [method follow_time], which then has less to do.
func read_ahead() -> void:
	if page == _room_page:
		_room_page.read_ahead(_game)
	else:
		forget()


## A cheaper refresh, for when only time has passed.
func follow_time() -> void:
	# Time changes nothing about a kind but its unlocking.
	if page is not KindPage or (page as KindPage).is_locked:
		_update()


## The first button that is shown and whose text begins so, or null.
func button_labelled(label: String) -> Button:
	for button: Button in find_children("*", "Button", true, false):
		if button.text.begins_with(label) and button.is_visible_in_tree():
			return button
	return null


func _update() -> void:
	var selection: Selection = _game.selection
	var room: RoomReport = Reports.room_at(_game.grid, selection.cell)
	var dweller: DwellerDetailReport = Reports.dweller(_game.grid, selection.dweller)
	var subject: Array = [
		_game.selection.tool, selection.cell, selection.dweller, selection.is_door
	]
	var is_new_subject: bool = subject != _subject
	if is_new_subject:
		# Losing the focus applies a name that was being typed, while the old dweller is the subject.
		_name.release_focus()
		_subject = subject
		_scroll.scroll_vertical = 0

	var had_incident: bool = page is IncidentPage
	page = _page(room, dweller)
	# The focus must not stay on a button that now gives another command.
	is_new_subject = is_new_subject or had_incident != (page is IncidentPage)
	if page and not visible:
		_slide_in()
	visible = page != null
	_tracker.is_folded = visible
	if page:
		_write(dweller)
	if is_new_subject:
		subject_changed.emit()


func _write(dweller: DwellerDetailReport) -> void:
	var rows: RowWriter = RowWriter.new(_game.grid, _rows, RowWriter.Layout.COMPACT)
	var actions: RowWriter = RowWriter.new(_game.grid, _actions, RowWriter.Layout.COMPACT)
	_title.text = page.write(_game, rows, actions)
	rows.finish()
	actions.finish()
	_name.visible = page is DwellerPage
	_rename_button.visible = _name.visible
	_title.visible = not _name.visible
	_picture.visible = not _name.visible
	_portrait.visible = _name.visible
	if _portrait.visible:
		_portrait.show_report(dweller)
	var kind: String = _game.selection.kind()
	_help.visible = kind != ""
	_picture.texture = Looks.room_icon(kind) if kind else Looks.alert_icon("visitors")
	if page.picture:
		_picture.texture = page.picture
	if not _name.has_focus():
		_name.text = _title.text


func _slide_in() -> void:
	if _entrance:
		_entrance.kill()
	_show_entrance(1.0 if Motion.is_reduced() else 0.0)
	if not Motion.is_reduced():
		_entrance = create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
		_entrance.tween_method(_show_entrance, 0.0, 1.0, slide_time)


func _show_entrance(share: float) -> void:
	modulate.a = share
	offset_left = _home.position.x + slide * (1.0 - share)
	offset_right = offset_left + _home.size.x


## How far the objectives push it down from its place.
func _lowered() -> float:
	var top: float = anchor_top * get_parent_area_size().y + _home.position.y
	if not _is_in_line(_tracker) or _tracker.position.y > top:
		return 0.0
	return maxf(_tracker.get_rect().end.y + _tracker.gap - top, 0.0)


## The height that it may take, from the edge that it grows from.
func _room() -> float:
	var screen: float = get_parent_area_size().y
	if grow_vertical == GROW_DIRECTION_BEGIN:
		return anchor_bottom * screen + offset_bottom
	var is_over_legend: bool = _is_in_line(_overlays) and _overlays.get_rect().end.y > position.y
	return (_overlays.position.y if is_over_legend else screen) - position.y


## Whether [param other] is shown above or below it.
func _is_in_line(other: Control) -> bool:
	var area: Rect2 = other.get_rect()
	return other.visible and area.position.x < get_rect().end.x and position.x < area.end.x


func _page(room: RoomReport, dweller: DwellerDetailReport) -> Page:
	if _game.selection.tool in Reports.kinds(_game.grid):
		return KindPage.new()
	var selection: Selection = _game.selection
	if room or selection.is_door:
		var cell: Vector2i = room.cell if room else _game.cursor.door()
		var incident: IncidentReport = Reports.incident(_game.grid)
		for affected: AffectedRoomReport in incident.outbreaks if incident else []:
			if (affected.room.cell if affected.room else affected.cell) == cell:
				return IncidentPage.new(incident, affected)
	if room:
		return _room_page
	if dweller:
		return DwellerPage.new()
	if selection.is_rock():
		return RockPage.new()
	return DoorPage.new() if selection.is_door else null


func _on_name_editing_toggled(is_editing: bool) -> void:
	if not is_editing:
		_name.release_focus.call_deferred()


func _on_name_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		_name.text = _title.text
	# The text field ends its editing only on keys, so a gamepad is handled here.
	if event is InputEventJoypadButton and event.is_pressed():
		_name.accept_event()
		_name.release_focus()


func _on_rename_pressed() -> void:
	_name.grab_focus()
	_name.edit()
	_name.select_all()
	Typing.offer(_name)


func _on_name_focus_exited() -> void:
	if _game and _name.text != _title.text:
		_rename.call_deferred(_subject[2], _name.text)


func _rename(id: int, typed: String) -> void:
	var code: String = _game.people.rename(id, typed)
	if code:
		_game.report_refusal(code)
		refresh()


func _on_close_pressed() -> void:
	if _game:
		_game.selection.choose_tool(Selection.NO_TOOL)
