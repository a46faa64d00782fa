extends Node
## The game's side of `studio.gd`. It runs each screen that the editor sends as F6 would, and writes
## its picture.

const Studio := preload("studio.gd")

## It quits after so many seconds with no request, so that it can't outlive the editor for long.
const IDLE_TIME: float = 120.0
const POLL_TIME: float = 0.05
## Frames in which containers and wrapped texts find their sizes. The last few are drawn, since a
## picture within a screen needs a frame of its own.
const FRAMES: int = 16
const DRAWN_FRAMES: int = 3

var _folder: String


func _ready() -> void:
	var arguments: PackedStringArray = OS.get_cmdline_user_args()
	if not OS.has_feature(Studio.FEATURE) or arguments.size() != 2:
		return
	_folder = arguments[0]
	process_mode = PROCESS_MODE_ALWAYS
	RenderingServer.render_loop_enabled = false
	Atlas.follows_zoom = false
	GameSettings.try_value("reduced_motion", true)
	TranslationServer.set_locale(arguments[1])
	var window: Window = get_window()
	# The screen keeps its usual size, however small the window is.
	window.content_scale_mode = Window.CONTENT_SCALE_MODE_VIEWPORT
	window.content_scale_aspect = Window.CONTENT_SCALE_ASPECT_IGNORE
	window.min_size = Vector2i.ZERO
	window.size = Vector2i.ONE
	_serve.call_deferred()


func _serve() -> void:
	# It outlives the scenes that it opens.
	get_tree().current_scene = null
	var request: String = _folder.path_join(Studio.REQUEST)
	var idle: float = 0.0
	while idle < IDLE_TIME and DirAccess.dir_exists_absolute(_folder):
		idle += POLL_TIME
		if FileAccess.file_exists(request):
			var path: String = FileAccess.get_file_as_string(request)
			DirAccess.remove_absolute(request)
			if not await _take_picture(path):
				break
			idle = 0.0
		OS.delay_msec(roundi(POLL_TIME * 1000.0))
		await get_tree().process_frame
	get_tree().quit()


func _take_picture(path: String) -> bool:
	var file: String = _folder.path_join(Studio.SCENE)
	var scene: PackedScene = ResourceLoader.load(file, "", ResourceLoader.CACHE_MODE_IGNORE)
	if not scene:
		return false
	# A part of the HUD starts a whole game, which must have the edited part in it.
	scene.take_over_path(path)
	if get_tree().change_scene_to_packed(scene) != OK:
		return false
	await get_tree().scene_changed
	await _arrange(get_tree().current_scene)
	for frame: int in FRAMES:
		await get_tree().process_frame
		if frame >= FRAMES - DRAWN_FRAMES:
			RenderingServer.force_draw(false)
	var picture: String = _folder.path_join(Studio.PICTURE)
	var error: Error = get_window().get_texture().get_image().save_png(picture + ".png")
	get_tree().unload_current_scene()
	get_tree().paused = false
	return error == OK and DirAccess.rename_absolute(picture + ".png", picture) == OK


## Brings out what a screen shows only later.
func _arrange(screen: Node) -> void:
	while screen is MainMenu and not (screen as MainMenu).is_complete():
		await get_tree().process_frame
	if screen is Hud:
		var game: Session = screen.get_node("Sample").get_child(0)
		game.selection.select_dweller(Reports.dwellers(game.grid)[0].id)
