@tool
class_name Weather
extends Node2D
## Blends the looks of the season, the ash and the storm, and draws what falls. Its origin is on
## the ground.

## [member look] has changed.
signal changed

const FOLDER: String = "res://godot/art/climate/"
## How many days the spring after a win lasts.
const THAW_DAYS: int = 3

@export_range(0.0, 20.0, 0.1, "suffix:s") var blend_time: float = 4.0
## After a win, how long the ash waits for the Spire to light, and how long it then takes to clear.
@export_range(0.0, 20.0, 0.1, "suffix:s") var clearing_delay: float = 4.0
@export_range(0.1, 20.0, 0.1, "suffix:s") var clearing_time: float = 9.0
## The day of the Long Winter on which it looks its worst.
@export_range(2, 60) var deepest_day: int = 20
## How much of a storm's look shows after the ending.
@export_range(0.0, 1.0) var tamed_storm: float = 0.55

var look: WeatherLook = WeatherLook.new()
## The scene that the weather brings, or null.
var scenery: PackedScene
## The look of a vault that has no campaign. With none, its sky is clear.
var plain_look: WeatherLook
## If it is set, its looks take the place of the ash and of the clear sky.
var site: Site

var _key: Array = []
var _has_won: bool = false
var _from: WeatherLook = look
var _to: WeatherLook = look
## From 0 to 1, and negative while a blend waits to begin.
var _blended: float = 1.0
var _duration: float = 0.0
## For each material of rain, snow or ash: its target opacity, and the node that draws it.
var _wanted: Dictionary[ShaderMaterial, float] = {}
var _falls: Dictionary[ShaderMaterial, Fall] = {}
## Every look is loaded in advance. Otherwise a day's first frame, which also autosaves, would have
## to load one and compile its shader.
var _looks: Array[Resource] = []


func _ready() -> void:
	for folder: String in [FOLDER, FOLDER + "seasons/", FOLDER + "ash/", FOLDER + "storms/"]:
		for file: String in ResourceLoader.list_directory(folder):
			if file.ends_with(".tres"):
				_looks.append(load(folder + file))


## Whether the vault has just won. It is then spring, whatever the calendar says.
static func is_thaw(grid: VaultGrid, surface: SurfaceReport) -> bool:
	if not surface.has_ending or surface.long_winter > 0:
		return false
	return Reports.date(grid).day - Reports.ending(grid).date.day < THAW_DAYS


## [param opened] is the share of the Spire's stages that stand, or -1 with no campaign.
func show_state(
	surface: SurfaceReport, at_once: bool, opened: float = -1.0, thaws: bool = false
) -> void:
	var key: Array = [
		surface.season, surface.storm, surface.long_winter, surface.has_ending, opened, thaws
	]
	if key == _key:
		return
	_key = key
	_from = look
	_to = WeatherLook.new()
	_wanted = {}
	scenery = null
	if site:
		_lay_site(surface, thaws)
	elif thaws:
		_lay(_look_in("seasons", "spring"))
		_lay(_look_of("clear_sky"))
	elif opened < 0.0 and plain_look:
		_lay(plain_look)
	else:
		_lay_day(surface, opened)
	for fall: ShaderMaterial in _wanted:
		if fall not in _falls:
			_add_fall(fall)
	var is_clearing: bool = _to.ash < _from.ash or (surface.has_ending and not _has_won)
	_has_won = surface.has_ending
	_duration = clearing_time if is_clearing else blend_time
	_blended = -clearing_delay / _duration if is_clearing else 0.0
	advance(INF if at_once else 0.0)


## [param delta] is in real seconds, so that a pause doesn't leave it halfway.
func advance(delta: float) -> void:
	if _blended == 1.0:
		return
	var step: float = delta / _duration if _duration else 1.0
	_blended = minf(_blended + step, 1.0)
	if _blended < 0.0:
		return
	look = _from.toward(_to, smoothstep(0.0, 1.0, _blended))
	for fall: ShaderMaterial in _falls.keys():
		var wanted: float = _wanted.get(fall, 0.0)
		var sheet: Fall = _falls[fall]
		sheet.modulate.a = move_toward(sheet.modulate.a, wanted, step)
		if _blended == 1.0 and wanted == 0.0:
			sheet.free()
			_falls.erase(fall)
	changed.emit()


## [param view] is in this node's coordinates.
func show_area(view: Rect2, seconds: float) -> void:
	var air: Rect2 = Rect2(view.position, Vector2(view.size.x, maxf(-view.position.y, 0.0)))
	for sheet: Fall in _falls.values():
		sheet.show_air(air, seconds)


func _lay_site(surface: SurfaceReport, thaws: bool) -> void:
	if surface.has_season and site.has_seasons:
		_lay(_look_in("seasons", "spring" if thaws else surface.season))
	var own: WeatherLook = site.won_look if surface.has_ending else site.look
	if own:
		_lay(own)
	if not thaws:
		_lay_hardships(surface)


func _lay_day(surface: SurfaceReport, opened: float) -> void:
	if surface.has_season:
		_lay(_look_in("seasons", surface.season))
	if surface.has_ending:
		_lay(_look_of("clear_sky"))
		_to.overcast = 0.0
	elif opened >= 0.0:
		_lay(_look_in("ash", surface.season))
		_to.rift = opened
	_lay_hardships(surface)


func _lay_hardships(surface: SurfaceReport) -> void:
	if surface.long_winter > 0 and surface.has_ending:
		_lay(_look_of("clear_winter"))
	elif surface.long_winter > 0:
		_lay(_look_of("long_winter"))
		_lay(
			_look_of("long_winter_deep"),
			minf((surface.long_winter - 1.0) / (deepest_day - 1.0), 1.0)
		)
	if surface.has_storm:
		_lay(_look_in("storms", surface.storm), tamed_storm if surface.has_ending else 1.0)


## Lays [param layer] over the look to come. Its fall and its scenery replace the earlier ones.
func _lay(layer: WeatherLook, strength: float = 1.0) -> void:
	_to = _to.toward(_to.under(layer), strength)
	scenery = layer.scenery if layer.scenery else scenery
	if layer.fall:
		for fall: ShaderMaterial in _wanted:
			_wanted[fall] *= 1.0 - strength
		_wanted[layer.fall] = strength
		for fall: ShaderMaterial in _wanted.keys():
			if _wanted[fall] == 0.0:
				_wanted.erase(fall)


func _look_in(folder: String, id: String) -> WeatherLook:
	return LandPlan.load_or_default(FOLDER + folder + "/%s.tres", id)


func _look_of(file: String) -> WeatherLook:
	return load(FOLDER + file + ".tres")


func _add_fall(fall: ShaderMaterial) -> void:
	var sheet: Fall = Fall.new(fall)
	sheet.modulate.a = 0.0
	_falls[fall] = sheet
	add_child(sheet)
