@tool
class_name Weather
extends Node2D
## Blends the looks of the season and the storm, and draws rain, snow or ash. Its origin is on the
## ground.

## [member look] has changed.
signal changed

const FOLDER: String = "res://godot/art/climate/"
## A shader's clock loses its precision as it grows, so it starts again after so many seconds.
const LAP: float = 900.0

@export_range(0.0, 20.0, 0.1, "suffix:s") var blend_time: float = 4.0
## The day of the Long Winter on which it looks its worst.
@export_range(2, 60) var deepest_day: int = 12
## How much of a storm's look shows after the ending.
@export_range(0.0, 1.0) var tamed_storm: float = 0.55

var look: WeatherLook = WeatherLook.new()

var _key: Array = []
var _from: WeatherLook = look
var _to: WeatherLook = look
var _blended: float = 1.0
## For each material of rain, snow or ash: its target opacity, and the node that draws it.
var _wanted: Dictionary[ShaderMaterial, float] = {}
var _falls: Dictionary[ShaderMaterial, Node2D] = {}
var _air: Rect2
## Every look is loaded in advance. Otherwise a day's first frame, which also autosaves, would have
## to load one and compile its shader.
var _looks: Array[Resource] = []


func _ready() -> void:
	for folder: String in [FOLDER, FOLDER + "seasons/", FOLDER + "storms/"]:
		for file: String in ResourceLoader.list_directory(folder):
			if file.ends_with(".tres"):
				_looks.append(load(folder + file))


func show_state(surface: SurfaceReport, at_once: bool) -> void:
	var key: Array = [surface.season, surface.storm, surface.long_winter, surface.has_ending]
	if key == _key:
		return
	_key = key
	_from = look
	_wanted = {}
	_to = _long_winter(surface.long_winter) if surface.long_winter > 0 else _day(surface)
	for fall: ShaderMaterial in _wanted:
		if fall and fall not in _falls:
			_add_fall(fall)
	_blended = 0.0
	advance(INF if at_once else 0.0)


## [param delta] is in real seconds, so that a pause doesn't leave it halfway.
func advance(delta: float) -> void:
	if _blended == 1.0:
		return
	var step: float = delta / blend_time if blend_time else 1.0
	_blended = minf(_blended + step, 1.0)
	look = _from.toward(_to, smoothstep(0.0, 1.0, _blended))
	for fall: ShaderMaterial in _falls.keys():
		var wanted: float = _wanted.get(fall, 0.0)
		var sheet: Node2D = _falls[fall]
		sheet.modulate.a = move_toward(sheet.modulate.a, wanted, step)
		if _blended == 1.0 and wanted == 0.0:
			sheet.free()
			_falls.erase(fall)
	changed.emit()


## [param view] is in this node's coordinates.
func show_area(view: Rect2, seconds: float) -> void:
	var air: Rect2 = Rect2(view.position, Vector2(view.size.x, maxf(-view.position.y, 0.0)))
	for sheet: Node2D in _falls.values():
		var fall: ShaderMaterial = sheet.material
		fall.set_shader_parameter(&"seconds", fmod(seconds, LAP))
		if air != _air:
			sheet.queue_redraw()
	_air = air


func _day(surface: SurfaceReport) -> WeatherLook:
	var sum: WeatherLook = WeatherLook.new()
	if surface.has_season:
		var season: WeatherLook = LandPlan.load_or_default(
			FOLDER + "seasons/%s.tres", surface.season
		)
		sum = sum.under(season)
		_wanted = {season.fall: 1.0}
	if surface.has_ending:
		sum = sum.under(_look_of("clear_sky"))
		sum.overcast = 0.0
	if surface.has_storm:
		var storm: WeatherLook = LandPlan.load_or_default(FOLDER + "storms/%s.tres", surface.storm)
		var strength: float = tamed_storm if surface.has_ending else 1.0
		sum = sum.toward(sum.under(storm), strength)
		_wanted = {storm.fall: strength}
	return sum


func _long_winter(day: int) -> WeatherLook:
	var first: WeatherLook = _look_of("long_winter")
	var worst: WeatherLook = _look_of("long_winter_deep")
	var share: float = minf((day - 1.0) / (deepest_day - 1.0), 1.0)
	_wanted = {first.fall: 1.0 - share, worst.fall: share}
	return first.toward(worst, share)


func _look_of(file: String) -> WeatherLook:
	return load(FOLDER + file + ".tres")


func _add_fall(fall: ShaderMaterial) -> void:
	var sheet: Node2D = Node2D.new()
	# The time is set on a copy, since the editor would save it in the original.
	sheet.material = fall.duplicate()
	sheet.modulate.a = 0.0
	sheet.draw.connect(func() -> void: sheet.draw_rect(_air, Color.WHITE))
	_falls[fall] = sheet
	add_child(sheet)
