class_name News
extends VBoxContainer
## What has just happened, in lines that fade.
##
## A line's type is its event's, or the occasion if it tells of a moment in a dweller's life.

## News that must not be missed is sent here, and is not shown as a fading line.
signal grave_news(text: String)

## With more than [constant CROWD] dwellers, these come too often to be news.
const MINOR: Array[String] = [
	VaultEvent.BEFRIENDED, VaultEvent.RECOVERED, VaultEvent.FELL_ILL, VaultEvent.LEARNT
]
const CROWD: int = 25
## The type of a line that no event brought.
const REFUSAL: String = "refusal"
const BAD: Array[String] = [
	OccasionCode.BREAK,
	VaultEvent.BROKE_DOWN,
	VaultEvent.GAVE_UP,
	VaultEvent.INCIDENT_BEGAN,
	VaultEvent.SPREAD,
	VaultEvent.DOOR_BROKE,
	VaultEvent.ASKED,
	VaultEvent.ANSWERED,
	VaultEvent.LEFT,
	VaultEvent.SEAM_SPENT,
]
## In a fast game, lesser news may not push out these lines, or those in [constant BAD].
const IMPORTANT: Array[String] = [
	OccasionCode.HIGH,
	OccasionCode.FOLLOW,
	VaultEvent.FUNERAL,
	VaultEvent.INCIDENT_ENDED,
	VaultEvent.DISCOVERED,
	VaultEvent.ACHIEVED,
	VaultEvent.STAGE_BUILT,
	VaultEvent.PACT_CHANGED,
	VaultEvent.LAW_CHANGED,
	VaultEvent.DEMAND_ENDED,
	VaultEvent.REVIVED,
	VaultEvent.FOUND,
	VaultEvent.EXPEDITION_ENDED,
	VaultEvent.CHEERED
]
## A line of one of these types replaces the previous line of the same type.
const REPLACING: Array[String] = [
	OccasionCode.STRAINED,
	VaultEvent.SPREAD,
	VaultEvent.CRAFTED,
	VaultEvent.WEATHER_TURNED,
	VaultEvent.CHEERED
]
## Deaths and famines are not here, since the [CatastropheBanner] tells of those.
const GRAVE: Array[String] = [
	VaultEvent.ROOM_LOST,
	VaultEvent.TEST_BEGAN,
	VaultEvent.CHARGED,
	VaultEvent.WINTER_ENDED,
	VaultEvent.FELL,
	VaultEvent.DEMANDED,
]

@export var line_scene: PackedScene
## How long a line takes to fade.
@export_range(0.0, 3.0, 0.05, "suffix:s") var fade_time: float = 0.6
@export var most_lines: int = 2
@export var seconds: float = 6.0
## A line that can be clicked stays so many times longer.
@export var link_patience: float = 3.0
## A moment in a dweller's life takes longer to read, and stays so many times longer.
@export var story_patience: float = 2.0

var _game: Session
var _grid: VaultGrid
var _people: VaultPeople
var _text: NewsText
var _backlog: Backlog


func _ready() -> void:
	get_parent_control().resized.connect(_wrap_lines)


func show_game(game: Session) -> void:
	_game = game
	_grid = game.grid
	_people = game.people
	_text = NewsText.new(_grid)
	_backlog = Backlog.new(_grid)
	_grid.happened.connect(_on_happened)


func warn(text: String) -> void:
	Sounds.play("refuse")
	_say(text, REFUSAL)


## For a traveller who is no longer steered. No event tells of that.
func tell_of_traveller(id: int) -> void:
	var trip: TripReport = ExpeditionText.trip_of(_grid, id)
	if trip and not trip.is_steered and trip.outcome != RuinsOutcomeCode.DIED:
		var who: String = Phrases.local(Reports.dweller_brief(_grid, id).name)
		_say("%s. %s" % [who, ExpeditionText.progress(trip)], VaultEvent.SET_OUT)


func _on_happened(fields: Dictionary) -> void:
	var event: VaultEvent = VaultEvent.new(fields)
	if event.type in MINOR and _people.population() > CROWD:
		return
	# The words are chosen now, while the vault is still as the event left it.
	var text: String = _text.describe(event)
	if text:
		_backlog.add(_show_event.bind(event, text))


func _show_event(event: VaultEvent, text: String) -> void:
	if event.type in GRAVE:
		grave_news.emit(text)
	elif event.type == VaultEvent.EXPEDITION_ENDED:
		_link(_say(text, VaultEvent.EXPEDITION_ENDED, seconds * link_patience), event.entry)
	elif event.type == VaultEvent.LIVED:
		_say(text, event.occasion, seconds * story_patience)
	else:
		_say(text, event.type)


func _is_important(type: String) -> bool:
	return type in BAD or type in IMPORTANT


## Removes an older line if it must and may. Returns whether a line of that type now fits.
func _make_space(type: String) -> bool:
	var least_important: Node = null
	for line: Node in get_children():
		var other: String = line.get_meta("type")
		if other == type and type in REPLACING:
			line.free()
		elif not least_important and not _is_important(other):
			least_important = line
	if get_child_count() < most_lines:
		return true
	# The answer to the player's own command is always shown.
	if (
		not least_important
		and not _is_important(type)
		and type not in [REFUSAL, VaultEvent.STAFFED]
	):
		return false
	(least_important if least_important else get_child(0)).free()
	return true


func _link(line: Label, entry: int) -> void:
	line.mouse_filter = MOUSE_FILTER_STOP
	line.mouse_default_cursor_shape = CURSOR_POINTING_HAND
	line.add_theme_color_override("font_color", get_theme_color("font_color", "LinkLabel"))
	line.gui_input.connect(_on_link_input.bind(entry))


func _on_link_input(event: InputEvent, entry: int) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		_game.report_requested.emit(entry)


## Returns the new line, or null if it did not fit.
func _say(text: String, type: String, stay: float = seconds) -> Label:
	if not _make_space(type):
		return null
	var line: Label = line_scene.instantiate()
	line.text = text
	line.theme_type_variation = &"WarningBadge" if type in BAD + [REFUSAL] else &"HintLabel"
	line.set_meta("type", type)
	add_child(line)
	_wrap_lines()
	var tween: Tween = line.create_tween()
	tween.tween_property(line, "modulate:a", 0.0, Motion.time(fade_time)).set_delay(stay)
	tween.tween_callback(line.queue_free)
	return line


func _wrap_lines() -> void:
	for line: Label in get_children():
		Wrapping.keep_within(line, get_parent_area_size().x)
