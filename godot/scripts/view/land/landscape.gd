@tool
class_name Landscape
extends Node2D
## All of the world but rooms and people: the sky, the ruins, the entrance, the rock and the shaft.

## The grid or the great project may have changed size.
signal surveyed

const SCENE: String = "res://scenes/game/landscape.tscn"
const SITES: String = "res://scenes/game/land/sites/%s.tscn"
## The events after which the surface may look different.
const EVENTS: Array[String] = [
	VaultEvent.NEW_HOUR,
	VaultEvent.DIED,
	VaultEvent.LOAD_SENT,
	VaultEvent.STAGE_BUILT,
	VaultEvent.WON,
	VaultEvent.STANCE_CHANGED,
	VaultEvent.ANSWERED
]
## How far past the screen's edge the land is kept ready, so that a moving camera finds no gap.
const MARGIN: float = 80.0
## How far below the ground the surface's pictures reach.
const SURFACE_DEPTH: float = 40.0
## A win between these hours is shown as it is. At any other, the picture runs on to the first.
const DAYTIME: Vector2 = Vector2(9.0, 18.0)

## What takes the place of the Spire and its ash, in a scenario's own landscape.
@export var site: Site

## The tint for whoever stands outside, at the hour last shown.
var daylight: Color = Color.WHITE

var _grid: VaultGrid
var _campaign: VaultCampaign
var _stages: int = 0
var _hour: float = 12.0
var _seconds: float = 0.0
var _has_won: bool = false
## After a win in the dark, the picture is this far ahead of the clock, and waits for it.
var _hours_ahead: float = 0.0

@onready var _sky: SkyView = %Sky
@onready var _surface: Node2D = %Surface
@onready var _ground: Node2D = %Ground
@onready var _entrance: Entrance = %Entrance
@onready var _weather: Weather = %Weather
@onready var _scenery: Scenery = %Scenery
@onready var _cover: GroundCover = %Cover
@onready var _spire: Spire = %Spire
@onready var _trading_post: TradingPost = %TradingPost
@onready var _memorial: Memorial = %Memorial
@onready var _underground: Underground = %Underground
@onready var _friezes: Array[Node] = find_children("*", "Frieze")


func _ready() -> void:
	# In the editor it may be the scene that is being edited, and must then stay as it was saved.
	set_process(not Engine.is_editor_hint())
	if not Engine.is_editor_hint():
		_set_up()


# The view is followed here, since a window can be resized while the game is paused.
func _process(delta: float) -> void:
	var view: Rect2 = get_global_transform_with_canvas().affine_inverse() * get_viewport_rect()
	show_area(view.grow(MARGIN), Motion.is_reduced(), delta)


## The scene for the scenario that [param grid] plays: its own, or else the usual one.
static func scene_for(grid: VaultGrid) -> String:
	var about: AboutReport = Reports.about(grid)
	var path: String = SITES % (about.scenario if about else "")
	return path if ResourceLoader.exists(path) else SCENE


## [param delta] is the real seconds that have passed.
func show_area(view: Rect2, is_still: bool, delta: float = 0.0) -> void:
	_underground.show_area(view)
	_sky.visible = view.position.y < LandPlan.GROUND + SURFACE_DEPTH
	_surface.visible = _sky.visible
	if not _sky.visible:
		return
	view.position -= _surface.position
	var pan: float = 0.0 if is_still else view.get_center().x
	var seconds: float = 0.0 if is_still else _seconds
	_weather.advance(delta)
	_show_light()
	_sky.show_area(view, pan, seconds)
	for frieze: Frieze in _friezes:
		if frieze.visible:
			frieze.show_area(view, pan, seconds)
	_entrance.animate(seconds)
	_weather.show_area(view, seconds)
	_trading_post.advance(seconds)
	_scenery.advance(delta, seconds)
	if site:
		site.advance(delta, seconds)
	if _memorial.visible:
		_memorial.animate(seconds)
	if _spire.visible:
		_spire.advance(delta, seconds)
		_sky.lightning.spire_top = _spire.top()
	_sky.lightning.advance(view, seconds, delta)


func show_vault(grid: VaultGrid) -> void:
	if _grid:
		_grid.changed.disconnect(_on_changed)
		_grid.happened.disconnect(_on_happened)
	elif Engine.is_editor_hint():
		_set_up()
	_grid = grid
	_campaign = VaultCampaign.of(grid)
	grid.changed.connect(_on_changed)
	grid.happened.connect(_on_happened)
	_on_changed()


## [param hour] is from 0 to 24. [param seconds] is animation time, which stops in a pause.
func show_time(hour: float, seconds: float) -> void:
	_entrance.advance(maxf(seconds - _seconds, 0.0))
	_seconds = seconds
	_hours_ahead = maxf(_hours_ahead - fposmod(hour - _hour, SkyView.HOURS), 0.0)
	_hour = hour
	_show_light()


## Gives a vault that has no campaign this weather. Call it before [method show_vault].
func show_plain_look(look: WeatherLook) -> void:
	_weather.plain_look = look


## Ends every change that is under way, such as the clearing of the sky.
func settle() -> void:
	_weather.advance(INF)
	_spire.advance(INF, _seconds)
	_scenery.advance(INF, _seconds)
	if site:
		site.advance(INF, _seconds)


## The door shuts by itself, [member Entrance.open_time] after the last call.
func open_door() -> void:
	_entrance.open()


## The great project as it stands, in this node's coordinates. It is empty if there is none.
func project_rect() -> Rect2:
	if site:
		return _surface.transform * site.works if _stages > 0 else Rect2()
	return _surface.transform * _spire.area() if _spire.visible else Rect2()


## A point on the bunker or the queue, which stand in front of the project, doesn't count.
func is_project_at(point: Vector2) -> bool:
	return (
		project_rect().has_point(point) and not _entrance.area.has_point(point - _surface.position)
	)


func is_trader_at(point: Vector2) -> bool:
	return _trading_post.has_point(point - _surface.position - _trading_post.position)


func is_memorial_at(point: Vector2) -> bool:
	return _memorial.has_point(point - _surface.position - _memorial.position)


## How far above the grid the camera must reach to show the project, with the stage being built.
func headroom() -> float:
	if site:
		return -site.vista.position.y - LandPlan.GROUND
	return _spire.reach() - LandPlan.GROUND if _spire.visible else 0.0


func _set_up() -> void:
	_weather.changed.connect(_on_weather_changed)
	_weather.site = site
	if site:
		site.take_over(_sky, _ground)
	Atlas.adopt(self)
	for frieze: Frieze in _friezes:
		frieze.take_over()
	show_time(12.0, 0.0)


func _show_light() -> void:
	var dawn: float = 1.0 if Motion.is_reduced() else 1.0 - pow(_weather.look.ash, 2.5)
	var hour: float = site.hour_shown(_hour, _hours_ahead) if site else _hour + _hours_ahead * dawn
	if _sky.visible and _sky.show_hour(hour):
		daylight = _sky.daylight
		_ground.modulate = daylight
		if site:
			site.show_light(daylight)
		_weather.modulate = daylight
		_scenery.show_light(daylight)
		_entrance.show_light(daylight, _sky.darkness)
		_spire.show_light(daylight, _sky.darkness)
		_trading_post.show_light(daylight, _sky.darkness)
		_memorial.show_light(daylight, _sky.darkness)


func _on_weather_changed() -> void:
	_sky.show_weather(_weather.look)
	_cover.show_weather(_weather.look)
	_entrance.show_weather(_weather.look)


# A command's events arrive before this, and have started their transitions. Any change that is
# still left comes from a loaded save, so it is shown at once.
func _on_changed() -> void:
	_refresh()
	_stages = Reports.data(_grid).campaign.project.stages.size()
	_show_surface(true)


func _on_happened(fields: Dictionary) -> void:
	var type: String = VaultEvent.type_of(fields)
	if type in [VaultEvent.DUG, VaultEvent.ROOM_LOST]:
		SlowWork.add(_refresh)
		surveyed.emit()
	elif type in EVENTS:
		var is_win: bool = not _has_won and Reports.surface(_grid).has_ending
		if is_win:
			_bring_morning()
		# The camera comes up to watch a win, so that is never shown at once.
		_show_surface(not _sky.visible and not is_win)


func _bring_morning() -> void:
	var date: DateReport = Reports.date(_grid)
	_hour = date.hour + date.minute / 60.0
	if _hour < DAYTIME.x or _hour > DAYTIME.y:
		_hours_ahead = fposmod(DAYTIME.x - _hour, SkyView.HOURS)


func _show_surface(at_once: bool) -> void:
	var surface: SurfaceReport = Reports.surface(_grid)
	_entrance.show_level(surface.door)
	_memorial.graves = surface.graves
	_has_won = surface.has_ending
	_hours_ahead = _hours_ahead if _has_won else 0.0
	var opened: float = float(surface.built) / maxi(_stages, 1) if _campaign.is_on() else -1.0
	_weather.show_state(surface, at_once, opened, Weather.is_thaw(_grid, surface))
	_scenery.show_scene(_weather.scenery, at_once)
	_spire.visible = _campaign.is_on() and _stages > 0 and not site
	if site:
		site.show_state(_grid, surface, at_once)
	# A scenario's own goal can be reached with its project unfinished.
	var is_lit: bool = _has_won and (surface.built >= _stages or not TermsText.has_goal(_grid))
	_spire.show_state(surface, _stages, surface.ending if is_lit else "", at_once)
	_trading_post.show_faction(_grid, surface.trader, at_once)
	surveyed.emit()


func _refresh() -> void:
	SlowWork.cancel(_refresh)
	var plan: LandPlan = LandPlan.new(_grid)
	_surface.position = Vector2((plan.shaft + 0.5) * LandPlan.CELL.x, LandPlan.GROUND)
	_sky.position = _surface.position
	_underground.show_plan(plan)
	_cover.show_weather(_weather.look)
