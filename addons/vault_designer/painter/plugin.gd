@tool
extends EditorPlugin
## Paints a scenario over the preview in `vault.tscn`. Strokes go to the dock's document, and never
## to the scene.

const Brush := preload("brush.gd")
const Canvas := preload("canvas.gd")
const ScenarioMap := preload("scenario_map.gd")
const PainterBar := preload("toolbar.gd")
const Document := preload("../document.gd")
const DockText := preload("../dock_text.gd")

const SCENARIOS: String = "scenarios.json"
const PLAY_HERE: String = "res://addons/vault_designer/painter/play_here.tscn"
## The environment variable that `play_here.gd` reads.
const REQUEST: String = "GWORLD_PLAY_HERE"

var _document: Document
var _preview: VaultPreview
var _toolbar: PainterBar
var _canvas: Canvas


func _ready() -> void:
	# A headless import or export has no dock, and so no document.
	set_process(DisplayServer.get_name() != "headless")
	set_force_draw_over_forwarding_enabled()


func _exit_tree() -> void:
	_attach(null, null)


# The dock's plugin may be switched on after this one, and a scene may be reloaded at any time.
func _process(_delta: float) -> void:
	var root: Node = EditorInterface.get_edited_scene_root()
	var document: Document = Document.current
	var preview: VaultPreview = root.get_node_or_null(VaultPreview.NAME) if root else null
	if not document or not preview:
		if _toolbar:
			_attach(null, null)
	elif document != _document or not is_instance_valid(_preview) or preview != _preview:
		_attach(document, preview)


# The editor calls this whenever its view moves, with the control that takes the view's clicks.
func _forward_canvas_force_draw_over_viewport(view: Control) -> void:
	if not _canvas:
		return
	if not _canvas.get_parent():
		view.add_child.call_deferred(_canvas, false, INTERNAL_MODE_FRONT)
	_canvas.queue_redraw()


func _attach(document: Document, preview: VaultPreview) -> void:
	if _toolbar:
		remove_control_from_container(CONTAINER_CANVAS_EDITOR_MENU, _toolbar)
		_toolbar.queue_free()
		_canvas.queue_free()
		_toolbar = null
		_canvas = null
		_document.changed.disconnect(_redraw)
		if is_instance_valid(_preview):
			_preview.drawn.disconnect(_on_drawn)
			_preview.make_grid = Callable()
	_document = document
	_preview = preview
	if not preview:
		return
	_toolbar = PainterBar.new()
	_canvas = Canvas.new()
	add_control_to_container(CONTAINER_CANVAS_EDITOR_MENU, _toolbar)
	_toolbar.scenario_chosen.connect(preview.show_scenario)
	_toolbar.brush_chosen.connect(func() -> void: _canvas.brush = _toolbar.brush)
	_toolbar.play_requested.connect(_play)
	_canvas.brush_dropped.connect(_toolbar.put_brush_down)
	_canvas.stroke_made.connect(_commit)
	document.changed.connect(_redraw)
	preview.drawn.connect(_on_drawn)
	preview.make_grid = _make_grid
	_redraw()
	update_overlays()


func _redraw() -> void:
	if is_instance_valid(_preview):
		_preview.redraw()


func _make_grid() -> VaultGrid:
	RoomMaker.mod_folder = _document.mod_folder
	var grid: VaultGrid = _document.make_grid()
	if not grid:
		for mistake: MistakeReport in _document.mistakes().slice(0, 1):
			_preview.mistake = mistake.text
	return grid


func _on_drawn() -> void:
	_toolbar.show_preview(_preview, _document.mod_folder)
	_canvas.show_preview(_preview, _toolbar.deposits)


func _commit(map: ScenarioMap, cells: Array[Vector2i]) -> void:
	var entry: Dictionary = _document.entries(SCENARIOS)[_preview.scenario]
	# The history merges steps with one title, so each stroke names its cell.
	var title: String = DockText.translate("%s: column %d, floor %d")
	title %= [_toolbar.brush.title, cells[0].x, cells[0].y]
	_document.edit(SCENARIOS, _preview.scenario, map.written_into(entry), title)


func _play() -> void:
	if not _document.save():
		var text: String = DockText.translate("The data can't be saved. The dock says why.")
		EditorInterface.get_editor_toaster().push_toast(text, EditorToaster.SEVERITY_ERROR)
		return
	var request: Dictionary = {
		"scenario": _preview.scenario,
		"seed": Reports.about(_preview.grid).seed,
		"position": Canvas.view().affine_inverse() * (_canvas.size / 2.0),
		"zoom": Canvas.view().get_scale().x / EditorInterface.get_editor_scale(),
	}
	# The editor passes a game no arguments but those of the project's settings.
	OS.set_environment(REQUEST, Marshalls.variant_to_base64(request))
	EditorInterface.play_custom_scene(PLAY_HERE)
