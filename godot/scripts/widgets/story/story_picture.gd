class_name StoryPicture
extends Control
## Shows a decision's [StoryScene], or another scene of its size, cropped to fill the control.
##
## The scene has a viewport of its own, which paints its SVG files for the size that they are shown
## at. It is loaded when it comes onto the screen, and dropped when it is hidden.

## How much of what is cropped from the height comes off the top, where there is least to see.
const TOP_CROP: float = 0.75
## A part of the scene is painted as it is first drawn, so only this many are added in a frame.
const PARTS_A_FRAME: int = 2

## Otherwise the scene is drawn once, and stays still.
@export var is_lively: bool = true

## Null until it is on the screen.
var scene: Node

var _compose: Callable
var _subject: Array = []
var _viewport: SubViewport
var _time: float = 0.0
var _unpainted: Array[Node] = []


func _ready() -> void:
	visibility_changed.connect(_on_visibility_changed)
	_on_visibility_changed()


func _process(delta: float) -> void:
	if not is_visible_in_tree():
		return
	if not scene:
		if not _compose or not get_global_rect().intersects(get_viewport_rect()):
			return
		Pacer.wait_for_picture()
		if not Pacer.take_turn():
			return
		_load()
	elif _unpainted:
		_paint_more()
	_fit()
	if is_lively and not Motion.is_reduced():
		_time += delta
		_move()


func _draw() -> void:
	if _viewport and _unpainted.is_empty():
		draw_texture_rect(_viewport.get_texture(), Rect2(Vector2.ZERO, size), false)


## Costs nothing if that is what is shown already.
func show_story(
	grid: VaultGrid, event: String, picture: String, cast: Dictionary[String, ActorReport]
) -> void:
	var subject: Array = [event, picture]
	for actor: ActorReport in cast.values():
		subject.append(actor.raw)
	show_scene(StoryScene.compose.bind(grid, event, picture, cast), subject)


## [param compose] returns the scene, which is made again whenever [param subject] changes.
func show_scene(compose: Callable, subject: Array) -> void:
	_compose = compose
	if subject != _subject:
		_subject = subject
		_drop()


func _load() -> void:
	scene = _compose.call()
	if Pacer.is_on():
		_unpainted = scene.get_children().filter(
			func(part: Node) -> bool: return part.get("visible") == true
		)
		for part: Node in _unpainted:
			part.set("visible", false)
	_viewport = SubViewport.new()
	_viewport.disable_3d = true
	_viewport.gui_disable_input = true
	_viewport.size = Vector2i(2, 2)
	_viewport.add_child(scene)
	add_child(_viewport)
	_time = 0.0
	_move()
	queue_redraw()


func _paint_more() -> void:
	Pacer.wait_for_picture()
	if not Pacer.take_turn():
		return
	for part: Node in _unpainted.slice(0, PARTS_A_FRAME):
		part.set("visible", true)
	_unpainted = _unpainted.slice(PARTS_A_FRAME)
	_viewport.render_target_update_mode = SubViewport.UPDATE_ONCE
	queue_redraw()


func _drop() -> void:
	_unpainted.clear()
	if _viewport:
		_viewport.queue_free()
		_viewport = null
		scene = null
		queue_redraw()


func _fit() -> void:
	var stretch: Vector2 = get_viewport().get_final_transform().get_scale()
	var pixels: Vector2i = Vector2i((size * stretch).round()).maxi(2)
	if pixels == _viewport.size:
		return
	var fit: Vector2 = Vector2(pixels) / StoryScene.SIZE
	var zoom: float = maxf(fit.x, fit.y)
	var corner: Vector2 = (Vector2(pixels) - StoryScene.SIZE * zoom) * Vector2(0.5, TOP_CROP)
	_viewport.size = pixels
	_viewport.canvas_transform = Transform2D(0.0, Vector2(zoom, zoom), 0.0, corner)
	_viewport.oversampling_override = zoom * AtlasService.OVERSAMPLING
	scene.propagate_call(&"queue_redraw")
	_viewport.render_target_update_mode = SubViewport.UPDATE_ONCE


# Figures and the rooms' movers both have this method.
func _move() -> void:
	scene.propagate_call(&"move", [_time])
	_viewport.render_target_update_mode = SubViewport.UPDATE_ONCE


func _on_visibility_changed() -> void:
	set_process(is_visible_in_tree())
	if not is_visible_in_tree():
		_drop()
