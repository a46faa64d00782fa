class_name CardPage
extends BoxContainer
## A page of cards that keeps its focus when it is rewritten.
##
## Its scene has the containers, and [method _write] fills them.

@export var icon: Texture2D
@export var muted_color: Color = Color("8fa5ba")

var accent_color: Color = GameTheme.accent_color()
var good_color: Color = GameTheme.good_color()
var warning_color: Color = GameTheme.warning_color()
var bad_color: Color = GameTheme.bad_color()

var _grid: VaultGrid
var _campaign: VaultCampaign
var _writers: Array[RowWriter] = []
var _pacer: Pacer = Pacer.new()
## The containers that a screen's pacer has filled.
var _paced_boxes: Array[Control] = []


func _ready() -> void:
	if Sample.is_wanted_by(self):
		show_vault(Sample.campaign_vault())
		_grid.changed.connect(refresh)


## Hides the cards that a pacer wrote, so that the frame that next shows the page doesn't draw them.
func put_away() -> void:
	for box: Control in _paced_boxes:
		for card: Control in box.get_children():
			card.hide()
	_paced_boxes.clear()


## Shows the page from its top. With a [param pacer] that has been started, it fills gradually.
func show_vault(grid: VaultGrid, pacer: Pacer = null) -> void:
	_grid = grid
	_campaign = VaultCampaign.of(grid)
	if pacer and pacer.is_pacing():
		_pacer = pacer
		pacer.add(_start)
		pacer.add_alone(_write_all)
		pacer.add_last(_relink)
	else:
		_start()
		refresh()
	for scroll: ScrollContainer in find_children("*", "ScrollContainer"):
		scroll.scroll_vertical = 0


## If the focused control has gone, the one that now has its index takes the focus.
func refresh() -> void:
	_pacer.finish()
	var holder: Control = get_viewport().gui_get_focus_owner()
	var before: Array[Control] = stops()
	var index: int = before.find(holder)
	_write_all()
	var left: Array[Control] = stops()
	_link(left)
	if index < 0 or left.is_empty():
		return
	# Stops further up may have come or gone, so the place is counted from the one just before.
	if index > 0 and before[index - 1] in left:
		index = left.find(before[index - 1]) + 1
	var heir: Control = holder if holder in left else left[mini(index, left.size() - 1)]
	if not Devices.is_mouse():
		_go_to(heir)
	elif heir != holder:
		_focus_in_place(heir)


## Whatever can take the focus, in reading order.
func stops() -> Array[Control]:
	var found: Array[Control] = []
	for control: Control in find_children("*", "Control", true, false):
		if control.focus_mode == FOCUS_ALL and control.is_visible_in_tree():
			found.append(control)
	return found


## Override it to reset the page's own state each time that it is shown.
func _start() -> void:
	pass


## Override it to fill the containers, through [method _writer].
func _write() -> void:
	pass


func _write_all() -> void:
	_write()
	for writer: RowWriter in _writers:
		writer.finish()
	_writers.clear()


func _link(all_stops: Array[Control]) -> void:
	CardFocus.link(all_stops)


func _relink() -> void:
	_link(stops())


## A writer for the container with that unique name.
func _writer(box: String) -> RowWriter:
	var container: Control = get_node("%" + box)
	if _pacer.is_pacing():
		_paced_boxes.append(container)
	_writers.append(RowWriter.new(_grid, _followed(container), RowWriter.Layout.CARDS, _pacer))
	return _writers.back()


## Returns [param container], and links the page again whenever its number of columns changes.
func _followed(container: Control) -> Control:
	var cards: CardGrid = container as CardGrid
	if cards and not cards.columns_changed.is_connected(_on_columns_changed):
		cards.columns_changed.connect(_on_columns_changed)
	return container


func _on_columns_changed() -> void:
	if _pacer.is_pacing():
		_pacer.add_last(_relink)
	else:
		_relink()


# A page must not scroll from under the pointer.
func _focus_in_place(control: Control) -> void:
	var tops: Dictionary[ScrollContainer, int] = {}
	for scroll: ScrollContainer in find_children("*", "ScrollContainer"):
		tops[scroll] = scroll.scroll_vertical
	control.grab_focus(true)
	for scroll: ScrollContainer in tops:
		scroll.scroll_vertical = tops[scroll]


func _go_to(control: Control) -> void:
	control.grab_focus(Devices.is_mouse())
	for scroll: CardScroll in find_children("*", "CardScroll"):
		if scroll.is_ancestor_of(control):
			scroll.reveal_soon(control)


## Adds a warning if no room with that type of [EffectReport] is built. Returns whether it did.
func _write_missing_room(writer: RowWriter, effect: String) -> bool:
	var offers: Dictionary[String, OfferReport] = Reports.offers(_grid)
	var kinds: Array = KindText.kinds_with(_grid, effect).keys()
	if kinds.is_empty() or kinds.any(func(kind: String) -> bool: return offers[kind].cells > 0):
		return false
	var first: String = kinds[0]
	var has_crew: bool = Reports.kinds(_grid)[first].work != null
	var advice: String = tr("Build one, and give it a crew.") if has_crew else tr("Build one.")
	if not offers[first].is_unlocked:
		advice = PlanText.unlocks_at(_grid, offers[first])
	var row: InfoRow = writer.row(tr("%s: none has been built") % Names.kind(_grid, first))
	row.as_title(Looks.room_icon(first)).styled(&"WarningLabel").with_note(advice)
	return true
