extends PanicWatch
## The [code]Panics[/code] autoload. Tells the player of a bug in the Rust code, and takes them out
## of a game that it has broken. In an export it also starts the [LogFile].

const DIALOG: String = "res://scenes/widgets/dialog.tscn"
## Over every screen, and under the tips.
const LAYER: int = 90

## The messages already shown, since a panic may repeat every frame.
var _told: PackedStringArray = []
var _layer: CanvasLayer


func _init() -> void:
	var path: String = ProjectSettings.get_setting("debug/file_logging/log_path")
	if not OS.is_debug_build() and FileAccess.file_exists(path):
		LogFile.new().take_over(path)


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	panicked.connect(_on_panicked)


func _on_panicked(message: String) -> void:
	var tree: SceneTree = get_tree()
	var is_lost: bool = _is_game_broken()
	if is_lost:
		tree.change_scene_to_file(str(ProjectSettings.get_setting("application/run/main_scene")))
		await tree.scene_changed
	elif _layer or message in _told:
		return
	_told.append(message)
	var lines: PackedStringArray = [Phrases.failure("internal_error")]
	if is_lost:
		lines.append(tr("This game had to be stopped. Go on from its latest save."))
	lines.append(tr("The log is in %s") % OS.get_user_data_dir().path_join("logs"))
	_tell("\n".join(lines), message)


func _is_game_broken() -> bool:
	var scene: Node = get_tree().current_scene
	if not scene or not scene.has_method("saved_vault"):
		return false
	# Any scene may have this method, as for the saves, so there is no class to cast to.
	var grid: VaultGrid = scene.call("saved_vault")
	return grid and grid.is_broken()


func _tell(text: String, detail: String) -> void:
	if _layer:
		_layer.free()
	var scene: PackedScene = load(DIALOG)
	var dialog: Dialog = scene.instantiate()
	dialog.hide()
	_layer = CanvasLayer.new()
	_layer.layer = LAYER
	_layer.add_child(dialog)
	add_child(_layer)
	dialog.tell(tr("Internal error"), text, detail)
	dialog.closed.connect(_on_closed.bind(get_tree().paused), CONNECT_ONE_SHOT)
	get_tree().paused = true


func _on_closed(was_paused: bool) -> void:
	get_tree().paused = was_paused
	_layer.queue_free()
	_layer = null
