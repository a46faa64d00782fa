@tool
extends Node
## Saves every scene and resource, and the project's settings, as the editor would:
## [code]godot --headless --editor res://godot/tools/resave.tscn -- resave[/code].
## It fails if a node has a configuration warning.

## How long tool scripts get to change a scene before it is saved.
const FRAMES: int = 10
const WARNING_ICONS: Array[StringName] = [
	&"NodeWarning", &"NodeWarnings2", &"NodeWarnings3", &"NodeWarnings4Plus"
]

var _unsaved: PackedStringArray = []
var _has_failed: bool = false


# A scene starts it, since the editor leaks its own tree when it is given a `--script`.
func _ready() -> void:
	var root: Window = get_tree().root
	if get_parent() == root and Engine.is_editor_hint():
		_save_all()
	elif "resave" in OS.get_cmdline_user_args() and not root.has_node(NodePath(name)):
		# The copy outlives this scene's tab.
		root.add_child.call_deferred(duplicate())


func _save_all() -> void:
	var files: EditorFileSystem = EditorInterface.get_resource_filesystem()
	while files.is_scanning():
		await _wait()
	await _wait()
	while EditorInterface.close_scene() == OK:
		await get_tree().process_frame

	_unsaved = _find(files.get_filesystem())
	var count: int = _unsaved.size()
	while _unsaved:
		await _save(_unsaved[0])
	_expect(ProjectSettings.save(), "project.godot")
	print("resave: %d scenes and resources" % count)
	get_tree().quit(1 if _has_failed else 0)


# What a file uses goes first, so that it has a uid to be named by.
func _save(path: String) -> void:
	if not _unsaved.erase(path):
		return
	for dependency: String in ResourceLoader.get_dependencies(path):
		await _save(dependency.rsplit("::", true, 1)[-1])
	if path.ends_with(".tscn"):
		_expect(await _save_scene(path), path)
	else:
		_expect(ResourceSaver.save(load(path)), path)


func _save_scene(path: String) -> Error:
	EditorInterface.open_scene_from_path(path)
	await _wait()
	var scene: Node = EditorInterface.get_edited_scene_root()
	if not scene or scene.scene_file_path != path:
		return ERR_CANT_OPEN
	_report_warnings(path)
	# With no thumbnail, which a headless editor cannot draw.
	EditorInterface.save_scene_as(path, false)
	await get_tree().process_frame
	return EditorInterface.close_scene()


# A script can get at configuration warnings only through their signs in the Scene dock.
func _report_warnings(path: String) -> void:
	var editor: Control = EditorInterface.get_base_control()
	var signs: Array = WARNING_ICONS.map(editor.get_theme_icon.bind("EditorIcons"))
	var dock: Node = editor.find_children("*", "SceneTreeDock", true, false)[0]
	for tree: Tree in dock.find_children("*", "Tree", true, false):
		var item: TreeItem = tree.get_root()
		while item:
			for index: int in item.get_button_count(0):
				if item.get_button(0, index) in signs:
					var text: String = item.get_button_tooltip_text(0, index)
					_fail("%s, %s: %s" % [path, item.get_text(0), text])
			item = item.get_next_in_tree()


func _find(folder: EditorFileSystemDirectory) -> PackedStringArray:
	var found: PackedStringArray = []
	for index: int in folder.get_file_count():
		if folder.get_file(index).get_extension() in ["tscn", "tres"]:
			found.append(folder.get_file_path(index))
	for index: int in folder.get_subdir_count():
		found += _find(folder.get_subdir(index))
	return found


func _wait() -> void:
	for frame: int in FRAMES:
		await get_tree().process_frame


func _expect(result: Error, path: String) -> void:
	if result != OK:
		_fail("Cannot save %s: %s" % [path, error_string(result)])


func _fail(text: String) -> void:
	push_error(text)
	_has_failed = true
