extends SceneTree
## Prints the path of each file in the pack that its argument names. Run it in an empty folder.


func _initialize() -> void:
	var is_open: bool = ProjectSettings.load_resource_pack(OS.get_cmdline_user_args()[0])
	_list("res://")
	quit(0 if is_open else 1)


func _list(path: String) -> void:
	var folder: DirAccess = DirAccess.open(path)
	folder.include_hidden = true
	for file: String in folder.get_files():
		print(path.path_join(file))
	for inner: String in folder.get_directories():
		_list(path.path_join(inner))
