@tool
class_name Speech
extends Node2D
## Now and then has a dweller on screen say a thought in a bubble. Its origin is the tail's tip.

const TEXT_SIZE: int = 11
const LINE_HEIGHT: float = 13.0
## From the top of a line down to its baseline.
const BASELINE: float = 9.5
const PADDING: Vector2 = Vector2(7.0, 4.0)
## The tip, in the tail's picture, and how much of the tail lies over the bubble.
const TIP: Vector2 = Vector2(3.0, 5.5)
const OVERLAP: float = 2.0
## The flags of those who say nothing.
const SILENT: int = VaultPeople.VISITOR | VaultPeople.FOR_BED | VaultPeople.FOR_FIGHT
## At most this many are asked for their thoughts in one turn.
const MOST_ASKED: int = 4

@export var crowd: Crowd
@export var bubble: Texture2D
@export var tail: Texture2D
@export var text_color: Color = Color("#1b1a2e")

@export_group("Turns")
## Real time from one turn to the next, while the game's time runs.
@export_range(1.0, 120.0, 0.5, "suffix:s") var period: float = 12.0
## How long a bubble is seen.
@export_range(1.0, 10.0, 0.1, "suffix:s") var lifetime: float = 4.5
## How long it takes to appear, and to fade away.
@export_range(0.01, 1.0, 0.01, "suffix:s") var fade_time: float = 0.2
## The turns before a dweller can speak again, and before a line can be said again.
@export_range(0, 100) var speaker_turns: int = 3
@export_range(0, 100) var line_turns: int = 30
## A speaker is chosen in this share of the screen, where the HUD won't hide the bubble.
@export var stage: Rect2 = Rect2(0.27, 0.3, 0.46, 0.52)

@export_group("Size")
## A longer thought is wrapped.
@export_range(60.0, 400.0) var line_width: float = 160.0
## From the speaker's head up to the tail's tip, and the same over a selected one's pointer.
@export var gaps: Vector2 = Vector2(3.0, 18.0)
## From further away, nobody speaks.
@export_range(0.0, 3.0) var least_zoom: float = 0.75
## On screen, a bubble is always as large as it would be at a zoom within this range.
@export var zooms: Vector2 = Vector2(1.3, 1.9)

var speaker: int = Selection.NOBODY
var text: String = ""

var _grid: VaultGrid
var _frame: WorldFrame
var _lettering: Lettering = Lettering.new()
var _lines: PackedStringArray = []
## The bubble, without its tail.
var _area: Rect2
var _waited: float = 0.0
var _age: float = 0.0
## An entry for each recent turn, the latest first.
var _recent_speakers: Array[int] = []
var _recent_lines: Array[String] = []


func _draw() -> void:
	if speaker == Selection.NOBODY:
		return
	Plate.draw(self, bubble, _area, Color.WHITE)
	draw_texture(tail, -TIP)
	for index: int in _lines.size():
		var baseline: float = _area.position.y + PADDING.y + BASELINE + LINE_HEIGHT * index
		_lettering.add_centred(_lines[index], Vector2(0.0, baseline), TEXT_SIZE, text_color, false)
	_lettering.draw_on(self)


func show_vault(grid: VaultGrid, frame: WorldFrame) -> void:
	_grid = grid
	_frame = frame
	Atlas.adopt(self)


func advance() -> void:
	if _frame.ticks > 0.0:
		_waited += _frame.delta
	if speaker != Selection.NOBODY:
		_age += _frame.delta
		_follow()
	elif _waited >= period:
		_waited = 0.0
		_take_turn()


func _take_turn() -> void:
	if _frame.zoom >= least_zoom:
		_choose()
	# A silent turn counts too, so that a vault of few people never falls silent for good.
	_recent_speakers.push_front(speaker)
	_recent_speakers.resize(mini(_recent_speakers.size(), speaker_turns))
	_recent_lines.push_front(text)
	_recent_lines.resize(mini(_recent_lines.size(), line_turns))


func _choose() -> void:
	var view: Rect2 = _frame.view
	var area: Rect2 = Rect2(view.position + view.size * stage.position, view.size * stage.size)
	var able: Array[Walker] = []
	for walker: Walker in crowd.walkers.values():
		var is_still: bool = walker.pose not in Walker.GAITS and not walker.has(VaultPeople.RIDING)
		if is_still and _can_speak(walker) and area.has_point(walker.middle()):
			if walker.id not in _recent_speakers:
				able.append(walker)
	able.shuffle()
	for walker: Walker in able.slice(0, MOST_ASKED):
		for thought: Dictionary in Reports.thoughts(_grid, walker.id):
			if Phrases.local(thought) not in _recent_lines:
				_begin(walker.id, Phrases.local(thought))
				return


func _can_speak(walker: Walker) -> bool:
	return walker and walker.visible and not walker.has(SILENT)


func _begin(id: int, thought: String) -> void:
	speaker = id
	text = thought
	_age = 0.0
	_lines = _lettering.lines_of(text, TEXT_SIZE, line_width)
	var size: Vector2 = Vector2(0.0, LINE_HEIGHT * _lines.size())
	for line: String in _lines:
		size.x = maxf(size.x, _lettering.width_of(line, TEXT_SIZE))
	size = (size + PADDING * 2.0).max(bubble.get_size())
	_area = Rect2(Vector2(-size.x / 2.0, OVERLAP - TIP.y - size.y), size)
	queue_redraw()
	_follow()


## The bubble goes with its speaker, and ends rather than be cut by the screen's edge.
func _follow() -> void:
	var walker: Walker = crowd.walkers.get(speaker)
	var goes_on: bool = _age < lifetime and _can_speak(walker) and _frame.zoom >= least_zoom
	if goes_on:
		var gap: float = gaps.y if speaker == crowd.selected else gaps.x
		position = walker.position - Vector2(0.0, walker.height() + gap)
		scale = Vector2.ONE * clampf(_frame.zoom, zooms.x, zooms.y) / _frame.zoom
		self_modulate.a = minf(minf(_age, lifetime - _age) / fade_time, 1.0)
	visible = goes_on and _frame.view.encloses(transform * _area)
	if not visible:
		speaker = Selection.NOBODY
		text = ""
