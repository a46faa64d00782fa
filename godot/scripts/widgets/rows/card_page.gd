class_name CardPage
extends BoxContainer
## A page of the [CampaignScreen]. Its scene has the containers, and [method _write] fills them.

signal cell_chosen(cell: Vector2i)
signal ending_requested
## Asks for another page, to [method point_at] that subject.
signal page_requested(id: String, subject: Variant)

const SAMPLE_SCENARIO: String = "standard"

@export var icon: Texture2D
@export var needs_campaign: bool = true
@export var accent_color: Color = Color("2ee6c5")
@export var good_color: Color = Color("7de39a")
@export var warning_color: Color = Color("ffb86b")
@export var bad_color: Color = Color("ff8a80")
@export var muted_color: Color = Color("8fa5ba")

var _grid: VaultGrid
var _campaign: VaultCampaign
var _writers: Array[RowWriter] = []


## The showcase has no campaign, so the desk has a sample of its own.
static func sample() -> VaultGrid:
	return Sample.live(VaultGrid.new(), SAMPLE_SCENARIO, Sample.DAYS)


func _ready() -> void:
	for cards: CardGrid in find_children("*", "CardGrid"):
		cards.columns_changed.connect(func() -> void: _link(stops()))
	if Sample.is_wanted_by(self):
		show_vault(sample())
		_grid.changed.connect(refresh)


func id() -> String:
	return name.to_snake_case()


## Shows the page from its top.
func show_vault(grid: VaultGrid) -> void:
	_grid = grid
	_campaign = VaultCampaign.of(grid)
	_start()
	refresh()
	for scroll: ScrollContainer in find_children("*", "ScrollContainer"):
		scroll.scroll_vertical = 0


## If what had the focus has gone, whatever now has its place takes it.
func refresh() -> void:
	var holder: Control = get_viewport().gui_get_focus_owner()
	var place: int = stops().find(holder)
	_write()
	for writer: RowWriter in _writers:
		writer.finish()
	_writers.clear()
	var left: Array[Control] = stops()
	_link(left)
	if place < 0 or left.is_empty():
		return
	if holder not in left:
		_go_to(left[mini(place, left.size() - 1)])
	elif not Devices.is_mouse():
		_go_to(holder)


## Whatever can take the focus, in reading order.
func stops() -> Array[Control]:
	var found: Array[Control] = []
	for control: Control in find_children("*", "Control", true, false):
		if control.focus_mode == FOCUS_ALL and control.is_visible_in_tree():
			found.append(control)
	return found


## Goes to what a link from another page names.
func point_at(_subject: Variant) -> void:
	pass


## Forgets what belonged to the last visit.
func _start() -> void:
	pass


func _write() -> void:
	pass


func _link(all_stops: Array[Control]) -> void:
	CardFocus.link(all_stops)


## A pen for the container with that unique name.
func _writer(box: String) -> RowWriter:
	var container: Control = get_node("%" + box)
	_writers.append(RowWriter.new(_grid, container))
	return _writers.back()


func _go_to(control: Control) -> void:
	control.grab_focus(Devices.is_mouse())
	for scroll: CardScroll in find_children("*", "CardScroll"):
		if scroll.is_ancestor_of(control):
			scroll.reveal_soon(control)


func _today() -> int:
	return VaultClock.of(_grid).date()["day"]


## Game hours from now until [param day] begins.
func _hours_until(day: int) -> float:
	var now: Dictionary = VaultClock.of(_grid).date()
	return (day - now["day"]) * 24.0 - now["hour"] - now["minute"] / 60.0


## How long [param amount] takes at the daily [param rate], which is a sum.
func _time_for(amount: float, rate: Dictionary) -> String:
	var total: float = rate["total"]
	if total <= 0.0:
		return tr("Nobody is working on it")
	return tr("Ready in about %s") % Phrases.hours(maxf(amount / total * 24.0, 1.0))


func _perks(entry: Variant) -> Array[Dictionary]:
	var perks: Dictionary = entry
	return CampaignText.perks(_grid, perks)


## Says so if no room does the [param work] that a kind has a field for, such as research.
func _write_missing_room(writer: RowWriter, work: String) -> bool:
	var offers: Dictionary = _grid.offers()
	var kinds: Array = offers.keys().filter(
		func(kind: String) -> bool: return _grid.KINDS[kind][work] > 0
	)
	if kinds.is_empty() or kinds.any(func(kind: String) -> bool: return offers[kind]["cells"] > 0):
		return false
	var first: String = kinds[0]
	var has_crew: bool = "work" in _grid.KINDS[first]
	var advice: String = tr("Build one, and give it a crew.") if has_crew else tr("Build one.")
	if not offers[first]["is_unlocked"]:
		var count: int = _grid.KINDS[first]["unlock"]
		advice = tr_n("Unlocks at %d dweller", "Unlocks at %d dwellers", count) % count
	var row: InfoRow = writer.row(tr("%s: none has been built") % Phrases.kind(_grid, first))
	row.as_title(Looks.room_icon(first)).styled(&"WarningLabel").with_note(advice)
	return true
