@tool
class_name Spire
extends Node2D
## The tower of the great project: a wreck at first, and lit after the ending. Its origin is on the
## ground, over the shaft.

const ENDINGS: String = "res://scenes/game/land/endings/%s.tscn"

## The area of the wreck, and that of the tower up to its deck.
@export var wreck_area: Rect2 = Rect2(-188.0, -172.0, 428.0, 172.0)
@export var tower_area: Rect2 = Rect2(-188.0, -156.0, 376.0, 156.0)
## The share of the first stage by which the wreck is gone.
@export_range(0.1, 1.0) var cleared_by: float = 0.75
@export_range(0.01, 2.0, 0.01, "suffix:stages/s") var growth: float = 0.12
@export_range(0.1, 10.0, 0.1, "suffix:s") var lighting_time: float = 2.0
## How long it waits for the camera before it lights.
@export_range(0.0, 10.0, 0.1, "suffix:s") var lighting_delay: float = 2.5

## How many stages are shown as built. The fraction is the share of the one being built.
var progress: float = 0.0

var _target_progress: float = 0.0
var _is_loading: bool = false
var _ending: String = ""
var _lit: float = 0.0
var _until_lighting: float = 0.0
var _height: float = 0.0
var _movers: Array[Node] = []

@onready var _stages: Array[Node] = $Tower/Stages.get_children()
@onready var _wreck: Array[Node] = $Tower/Wreck.get_children()
@onready var _hoist: Hoist = $Hoist
@onready var _scaffolding: Scaffolding = $Scaffolding
@onready var _welding: Node2D = $Welding
@onready var _lamps: Node2D = $Lamps
@onready var _trimmings: Node2D = $Trimmings
@onready var _glory: Node2D = $Glory
@onready var _charge: Node2D = $Charge
@onready var _current: Node2D = $Current
@onready var _daylit: Array[Node2D] = [$Tower, _hoist, _scaffolding, _trimmings]


## [param stages] is how many the project has in the data. They are spread evenly over the scene's
## stages, of which there may be more or fewer. It is lit for [param ending], unless that is blank.
func show_state(surface: SurfaceReport, stages: int, ending: String, at_once: bool) -> void:
	_charge.modulate.a = 1.0 if ending else surface.charge
	_charge.visible = _charge.modulate.a > 0.0
	_current.visible = surface.is_charging
	var done: float = surface.built + surface.share
	var wanted: float = _stages.size()
	if not ending:
		wanted = minf(done * wanted / maxi(stages, 1), wanted)
	if _movers and [wanted, surface.is_loading, ending] == [_target_progress, _is_loading, _ending]:
		return
	_target_progress = wanted
	_is_loading = surface.is_loading
	if ending != _ending:
		_ending = ending
		_until_lighting = lighting_delay
		_load_trimmings()
	if at_once or Motion.is_reduced():
		progress = wanted
	if at_once or not ending:
		_lit = 1.0 if ending else 0.0
	_build()


## [param delta] is in real seconds, and [param seconds] is animation time.
func advance(delta: float, seconds: float) -> void:
	_until_lighting -= delta
	if progress != _target_progress:
		progress = move_toward(progress, _target_progress, growth * delta)
		_build()
	if _ending and _lit < 1.0 and progress == _target_progress and _until_lighting <= 0.0:
		_lit = minf(_lit + delta / lighting_time, 1.0)
		_build()
	if _welding.visible:
		_hoist.animate(seconds)
	for mover: Mover in _movers:
		if mover.is_visible_in_tree():
			mover.move(seconds)


func show_light(daylight: Color, darkness: float) -> void:
	for part: Node2D in _daylit:
		part.modulate = Color(daylight.lerp(Color.WHITE, _lit / 2.0), part.modulate.a)
	_lamps.modulate.a = darkness
	_lamps.visible = darkness > 0.0


## The area of what is built so far, in this node's coordinates.
func area() -> Rect2:
	var base: Rect2 = wreck_area if progress < cleared_by else tower_area
	return base.expand(Vector2(0.0, -maxf(_height, _hoist.height() if _hoist.visible else 0.0)))


## The top of what stands, where lightning strikes.
func top() -> Vector2:
	return Vector2(0.0, -maxf(_height, tower_area.size.y))


## The height that the stage under way will reach. Unlike [method area], it never shrinks.
func reach() -> float:
	return _stages.slice(0, floori(_target_progress) + 1).reduce(
		func(most: float, stage: SpireStage) -> float: return maxf(most, stage.top), 0.0
	)


func _build() -> void:
	_height = 0.0
	for index: int in _stages.size():
		var stage: SpireStage = _stages[index]
		var share: float = clampf(progress - index, 0.0, 1.0)
		stage.show_share(share)
		if share > 0.0:
			_height = maxf(_height, stage.height_at(share))
	for index: int in _wreck.size():
		var piece: Node2D = _wreck[index]
		piece.visible = progress < cleared_by * (index + 1.0) / _wreck.size()
	for lamp: Node2D in _lamps.get_children():
		lamp.visible = -lamp.position.y <= _height
	for part: Node2D in [_glory, _trimmings]:
		part.modulate.a = _lit
		part.visible = _lit > 0.0
	_show_work()
	if not _movers:
		_movers = find_children("*", "Mover", true, false)


func _show_work() -> void:
	var share: float = fmod(progress, 1.0)
	var is_at_work: bool = progress < _stages.size() and (share > 0.0 or _is_loading)
	_scaffolding.visible = is_at_work
	_hoist.visible = is_at_work
	_welding.visible = is_at_work and _is_loading
	if is_at_work:
		var stage: SpireStage = _stages[floori(progress)]
		var work: float = stage.height_at(share)
		_scaffolding.show_work(stage, work)
		# The hoist stands on the ground until the first stage gives it a deck.
		_hoist.show_work(work - _hoist.clearance if progress >= 1.0 else 0.0, work, _is_loading)
		_welding.position.y = -work


func _load_trimmings() -> void:
	_movers = []
	for old: Node in _trimmings.get_children():
		old.free()
	if _ending:
		var scene: PackedScene = LandPlan.load_or_default(ENDINGS, _ending)
		_trimmings.add_child(scene.instantiate())
		Atlas.adopt(_trimmings)
