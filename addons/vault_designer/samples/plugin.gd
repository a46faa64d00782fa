@tool
extends EditorPlugin
## Covers a screen's scene in the 2D view with a picture of that screen as the game fills it.
##
## A screen's scripts don't run in the editor, so the picture comes from `studio.gd`. It lies beside
## the edited scene and not in it, so it can't be saved.

const Studio := preload("studio.gd")
const DockText := preload("../dock_text.gd")

const METADATA_SECTION: String = "vault_designer"
## Seconds without an edit, after which a new picture is taken.
const PAUSE: float = 0.25
## The scene's own nodes show through a picture that is out of date.
const STALE_ALPHA: float = 0.4

var _studio: Studio
var _picture: Sprite2D
var _switch: CheckBox
var _pause: Timer


func _enter_tree() -> void:
	if DisplayServer.get_name() == "headless":
		return
	_studio = Studio.new()
	_studio.answered.connect(_show_picture)
	add_child(_studio)
	_pause = Timer.new()
	_pause.one_shot = true
	_pause.timeout.connect(_ask)
	add_child(_pause)
	_picture = Sprite2D.new()
	_picture.centered = false
	_picture.texture_filter = CanvasItem.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	_picture.z_index = RenderingServer.CANVAS_ITEM_Z_MAX
	EditorInterface.get_editor_viewport_2d().add_child(_picture, false, INTERNAL_MODE_BACK)
	_switch = CheckBox.new()
	_switch.button_pressed = _settings().get_project_metadata(METADATA_SECTION, "samples", true)
	_switch.toggled.connect(_on_toggled)
	_switch.hide()
	add_control_to_container(CONTAINER_CANVAS_EDITOR_MENU, _switch)
	for change: Signal in _edits():
		change.connect(_on_edited)
	for change: Signal in _saves():
		change.connect(_on_saved)
	scene_changed.connect(_start_over.unbind(1))
	_start_over.call_deferred()


func _exit_tree() -> void:
	if not _studio:
		return
	for change: Signal in _edits():
		change.disconnect(_on_edited)
	for change: Signal in _saves():
		change.disconnect(_on_saved)
	remove_control_from_container(CONTAINER_CANVAS_EDITOR_MENU, _switch)
	for node: Node in [_studio, _pause, _picture, _switch]:
		node.queue_free()


func _edits() -> Array[Signal]:
	return [get_undo_redo().history_changed, get_undo_redo().version_changed]


func _saves() -> Array[Signal]:
	return [resource_saved, EditorInterface.get_resource_filesystem().resources_reimported]


## The edited scene's root, if it is a control that a script of the game fills.
func _screen() -> Control:
	var root: Control = EditorInterface.get_edited_scene_root() as Control
	if not root or not root.scene_file_path.begins_with("res://scenes/"):
		return null
	var script: Script = root.get_script()
	return root if script and not script.is_tool() else null


func _start_over() -> void:
	_picture.texture = null
	_switch.visible = _screen() != null
	_switch.text = DockText.translate("Sample")
	_switch.tooltip_text = DockText.translate("Shows this screen as the game fills it")
	_on_saved(null)


# The studio holds on to the themes, scripts and pictures that it has loaded, so it starts afresh.
func _on_saved(_what: Variant) -> void:
	_studio.stop()
	_on_edited()


func _on_edited() -> void:
	_picture.modulate.a = STALE_ALPHA
	_pause.start(PAUSE)


func _on_toggled(is_on: bool) -> void:
	_settings().set_project_metadata(METADATA_SECTION, "samples", is_on)
	_start_over()


func _ask() -> void:
	var screen: Control = _screen()
	var scene: PackedScene = PackedScene.new()
	if not screen or not _switch.button_pressed or scene.pack(screen) != OK:
		return
	_studio.ask(scene, screen.scene_file_path)


func _show_picture(image: Image) -> void:
	_picture.texture = ImageTexture.create_from_image(image) if image else null
	_picture.modulate.a = 1.0 if _pause.is_stopped() else STALE_ALPHA
	if not image:
		var text: String = DockText.translate(
			"This screen gave no sample. Run it with F6 to see why."
		)
		EditorInterface.get_editor_toaster().push_toast(text, EditorToaster.SEVERITY_WARNING)


func _settings() -> EditorSettings:
	return EditorInterface.get_editor_settings()
