@tool
class_name Takings
extends Node2D
## The numbers that float up from a room. Each shows what the room has made since the one before.

const TEXT_SIZE: int = 14
const ICON: float = 16.0

@export var rooms: VaultRooms
## The background of a number. Its middle is stretched to fit.
@export var plate: Texture2D

@export_group("Numbers")
## Animation time between two numbers of one room.
@export_range(1.0, 60.0, 0.5, "suffix:s") var period: float = 8.0
## How long a number is seen.
@export_range(0.2, 10.0, 0.1, "suffix:s") var lifetime: float = 1.8
## The share of that time that it takes to appear.
@export_range(0.01, 0.5) var fade_in: float = 0.1
## The share of that time that it takes to fade away.
@export_range(0.01, 0.5) var fade_out: float = 0.33
## How far it rises.
@export_range(0.0, 100.0) var rise: float = 20.0
## The curve of its rising.
@export_exp_easing("positive_only") var rise_easing: float = 0.5
## Below this zoom no numbers appear, since they would be too small to read.
@export_range(0.0, 3.0) var least_zoom: float = 0.6

var numbers: Array[Number] = []

var _grid: VaultGrid
var _time: VaultClock
var _frame: WorldFrame
var _lettering: Lettering = Lettering.new()
## By room id, the tick up to which its output has been shown.
var _shown_until: Dictionary[int, int] = {}
var _turn: float = 0.0


class Number:
	var icon: Texture2D
	var color: Color
	var amount: int
	var width: float
	var at: Vector2
	var age: float = 0.0


func _draw() -> void:
	for number: Number in numbers:
		var along: float = number.age / lifetime
		var lift: float = 0.0 if _frame.is_motion_reduced else rise * ease(along, rise_easing)
		var at: Vector2 = number.at - Vector2(0.0, lift)
		var alpha: float = minf(minf(along / fade_in, (1.0 - along) / fade_out), 1.0)
		var text: String = "+%d" % number.amount
		at.x -= number.width / 2.0
		var tint: Color = Color(Color.WHITE, alpha)
		Plate.draw(self, plate, Rect2(at, Vector2(number.width, plate.get_height())), tint)
		draw_texture_rect(
			number.icon, Rect2(at + Vector2(3.0, 2.0), Vector2(ICON, ICON)), false, tint
		)
		_lettering.add(text, at + Vector2(ICON + 4.0, 15.0), TEXT_SIZE, Color(number.color, alpha))
	_lettering.draw_on(self)


func show_vault(grid: VaultGrid, frame: WorldFrame) -> void:
	_grid = grid
	_time = VaultClock.of(grid)
	_frame = frame
	Atlas.adopt(self)
	rooms.changed.connect(_forget_unseen)


func advance() -> void:
	if numbers and (_frame.is_turn(1) or numbers[-1].age + _frame.delta >= lifetime):
		queue_redraw()
	for number: Number in numbers:
		number.age += _frame.delta
	while numbers and numbers[0].age >= lifetime:
		numbers.pop_front()
	# The rooms take turns, so that their numbers don't all come at once.
	var count: int = rooms.on_screen.size()
	var before: int = floori(_turn)
	_turn += _frame.animation_delta * count / period
	for turn: int in range(before, floori(_turn)):
		_show_output(rooms.on_screen[turn % count])


func _forget_unseen() -> void:
	var seen: Dictionary[int, int] = {}
	for room: RoomView in rooms.on_screen:
		if room.scene.is_working:
			var since: int = _shown_until.get(room.id, _time.tick())
			# Loading a save can set the clock back.
			seen[room.id] = mini(since, _time.tick())
	_shown_until = seen


func _show_output(room: RoomView) -> void:
	var id: int = room.id
	if id not in _shown_until:
		return
	if _frame.zoom < least_zoom:
		_shown_until[id] = _time.tick()
		return
	var days: float = float(_time.tick() - _shown_until[id]) / _time.ticks_per_day()
	var rates: Dictionary[String, float] = Reports.rates_at(_grid, room.cells.position)
	var at: Vector2 = room.area.get_center() - Vector2(0.0, 14.0)
	for resource: String in rates:
		var made: float = rates[resource] * days
		if made >= 1.0:
			var number: Number = Number.new()
			var entry: ResourceData = Reports.resources(_grid)[resource]
			number.icon = Atlas.of(Looks.resource_icon(resource))
			number.color = Looks.color_of(resource, entry.color).lightened(0.45)
			number.amount = roundi(made)
			number.width = ICON + _lettering.width_of("+%d" % number.amount, TEXT_SIZE) + 11.0
			number.at = at
			numbers.append(number)
			at.y += plate.get_height()
			_shown_until[id] = _time.tick()
