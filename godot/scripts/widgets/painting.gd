class_name Painting
extends Texture2D
## A large SVG picture that is painted on another thread, at the size that it is drawn at.
##
## A [DPITexture] is painted as it is first drawn, which for a large one takes several frames' time.

static var _extent: RegEx = RegEx.create_from_string(
	r'<svg[^>]*?\swidth="([\d.]+)"[^>]*?\sheight="([\d.]+)"'
)

var _source: String
var _size: Vector2
var _painted: ImageTexture
## Pixels to a unit, in the picture that was last asked for.
var _scale: float = 0.0
var _task: int = -1
## The picture that is on order, if any.
var _image: Image


## Returns [param picture] itself unless it is an SVG that states its size.
static func of(picture: Texture2D) -> Texture2D:
	var drawing: DPITexture = picture as DPITexture
	var found: RegExMatch = _extent.search(drawing.get_source()) if drawing else null
	if not found:
		return picture
	var painting: Painting = Painting.new()
	painting._source = drawing.get_source()
	painting._size = Vector2(found.get_string(1).to_float(), found.get_string(2).to_float()).maxf(
		1.0
	)
	return painting


## Costs nothing if that is what is shown already.
static func show_in(rect: TextureRect, picture: Texture2D) -> void:
	var shown: Painting = rect.texture as Painting
	var drawing: DPITexture = picture as DPITexture
	if not (shown and drawing and shown._source == drawing.get_source()):
		rect.texture = of(picture)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _task >= 0:
		WorkerThreadPool.wait_for_task_completion(_task)


func _get_width() -> int:
	return int(_size.x)


func _get_height() -> int:
	return int(_size.y)


func _draw_rect(item: RID, rect: Rect2, _tile: bool, tint: Color, is_transposed: bool) -> void:
	_draw_rect_region(item, rect, Rect2(Vector2.ZERO, _size), tint, is_transposed, true)


func _draw_rect_region(
	item: RID, rect: Rect2, region: Rect2, tint: Color, is_transposed: bool, clips: bool
) -> void:
	var wanted: float = rect.size.x / region.size.x * _tree().root.get_oversampling()
	if not _image and rect.has_area() and absf(wanted - _scale) * _size.x > 1.0:
		_order(wanted)
	if _painted:
		var fit: Transform2D = Transform2D(0.0, _painted.get_size() / _size, 0.0, Vector2.ZERO)
		_painted.draw_rect_region(item, rect, fit * region, tint, is_transposed, clips)


# It starts in the next frame. The engine paints one SVG at a time, so this frame's icons would
# have to wait for it. For the same reason no pacer has a turn until it is done.
func _order(scale: float) -> void:
	if DisplayServer.get_name() == "headless":
		return
	_scale = scale
	_image = Image.new()
	Pacer.wait_for_picture()
	_tree().process_frame.connect(_follow_order)


func _follow_order() -> void:
	Pacer.wait_for_picture()
	Pacer.take_turn()
	if _task < 0:
		_task = WorkerThreadPool.add_task(_image.load_svg_from_string.bind(_source, _scale))
	if Pacer.is_on() and not WorkerThreadPool.is_task_completed(_task):
		return
	_tree().process_frame.disconnect(_follow_order)
	WorkerThreadPool.wait_for_task_completion(_task)
	_task = -1
	_painted = null if _image.is_empty() else ImageTexture.create_from_image(_image)
	_image = null
	emit_changed()


func _tree() -> SceneTree:
	return Engine.get_main_loop()
