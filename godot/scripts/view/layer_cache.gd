@tool
class_name LayerCache
extends Node2D
## While some nodes and the camera stand still, draws those nodes once into a texture, and then only
## copies that. The picture is the same either way.
##
## The nodes stay where they are in the tree. They are put on a visibility layer, which is drawn
## either by this node's own viewport or by the one that shows the world.

const SHADER: Shader = preload("res://shaders/layer_cache.gdshader")

## The visibility layer, counted from 0. Each cache needs one of its own.
@export_range(1, 19) var layer: int = 1

var is_in_use: bool = false

var _viewport: SubViewport
var _areas: Array[Rect2] = []
var _changes: int = 0
## What the last frame's picture depended on.
var _inputs: Array = []


func _ready() -> void:
	if Engine.is_editor_hint():
		return
	var copier: ShaderMaterial = ShaderMaterial.new()
	copier.shader = SHADER
	material = copier
	_viewport = SubViewport.new()
	_viewport.disable_3d = true
	_viewport.transparent_bg = true
	_viewport.canvas_cull_mask = 1 << layer
	_viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED
	add_child(_viewport)
	# Sharing the World2D would not do, since the world may be in a CanvasLayer.
	RenderingServer.viewport_attach_canvas(_viewport.get_viewport_rid(), get_canvas())
	_use_cache(false)
	# The camera can move at any point in a frame, so the choice is made last of all.
	RenderingServer.frame_pre_draw.connect(_before_drawing)


func _exit_tree() -> void:
	if _viewport:
		_use_cache(false)


func _draw() -> void:
	if _viewport:
		for area: Rect2 in _areas:
			draw_texture_rect(_viewport.get_texture(), area, false)


## [param item] must have no children that draw, and must be in the tree.
func add(item: CanvasItem) -> void:
	if not _viewport:
		return
	item.visibility_layer = 1 << layer
	# A viewport skips all that is under a node which is not on one of its layers.
	var above: CanvasItem = item.get_parent() as CanvasItem
	while above and not above.get_visibility_layer_bit(layer):
		above.set_visibility_layer_bit(layer, true)
		above = above.get_parent() as CanvasItem


## [param areas] must hold all that the nodes draw on the screen, and must not overlap.
func cover(areas: Array[Rect2]) -> void:
	_areas = areas
	queue_redraw()
	refresh()


## Call it when one of the nodes has changed its look.
func refresh() -> void:
	_changes += 1


func _before_drawing() -> void:
	if not is_inside_tree():
		return
	var stretch: Transform2D = get_viewport().get_stretch_transform()
	var to_screen: Transform2D = stretch * get_canvas_transform()
	var size: Vector2i = stretch.basis_xform(get_viewport_rect().size).round()
	var is_shown: bool = (get_parent() as CanvasItem).is_visible_in_tree()
	var inputs: Array = [to_screen, global_transform, size, is_shown, Atlas.painted_scale, _changes]
	var is_still: bool = inputs == _inputs and not _areas.is_empty()
	_inputs = inputs
	if is_still and not is_in_use:
		_viewport.size = size
		var viewport: RID = _viewport.get_viewport_rid()
		RenderingServer.viewport_set_canvas_transform(viewport, get_canvas(), to_screen)
		_viewport.render_target_update_mode = SubViewport.UPDATE_ONCE
	_use_cache(is_still)


func _use_cache(is_used: bool) -> void:
	is_in_use = is_used
	# Showing a hidden node would draw it only in the next frame.
	visibility_layer = int(is_used)
	get_viewport().set_canvas_cull_mask_bit(layer, not is_used)
