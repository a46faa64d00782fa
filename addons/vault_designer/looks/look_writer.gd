@tool
extends RefCounted
## Writes a mod's room looks. A mod may hold no scene, so each of its `scenes/rooms/KIND.tscn` is
## shipped as `rooms/KIND.json`.

const SceneLook := preload("scene_look.gd")

const SCENES: String = "scenes/rooms"
const LOOKS: String = "rooms"


## Returns the mistakes, each with its scene's path. A scene that has one is not written.
static func write_all(mod_folder: String) -> PackedStringArray:
	var mistakes: PackedStringArray = []
	var folder: String = mod_folder.path_join(SCENES)
	if not DirAccess.dir_exists_absolute(folder):
		return mistakes
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension() != "tscn":
			continue
		var scene: SceneLook = SceneLook.new(folder.path_join(file), mod_folder)
		for mistake: String in scene.mistakes:
			mistakes.append("%s: %s" % [folder.path_join(file), mistake])
		if scene.mistakes.is_empty():
			var path: String = mod_folder.path_join(LOOKS).path_join(file.get_basename() + ".json")
			var error: Error = _write(path, text_of(scene.look))
			if error != OK:
				mistakes.append("%s: %s" % [path, error_string(error)])
	return mistakes


## JSON with a line for each piece, so that a moved prop changes one line.
static func text_of(look: Dictionary) -> String:
	return _spread(look, "", 3) + "\n"


static func _write(path: String, text: String) -> Error:
	if FileAccess.file_exists(path) and FileAccess.get_file_as_string(path) == text:
		return OK
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	if not file:
		return FileAccess.get_open_error()
	return OK if file.store_string(text) else ERR_FILE_CANT_WRITE


## The outer `depth` levels take a line for each item. Lists of numbers never do.
static func _spread(value: Variant, indent: String, depth: int) -> String:
	var items: PackedStringArray = []
	var inner: String = indent + "  "
	if value is Dictionary:
		for key: String in value:
			items.append('"%s": %s' % [key, _spread(value[key], inner, depth - 1)])
	elif value is Array:
		for item: Variant in value:
			depth = 0 if item is float or item is int else depth
			items.append(_spread(item, inner, depth - 1))
	elif value is float:
		var number: float = value
		return String.num(snappedf(number, 0.0001) + 0.0, 4).trim_suffix(".0")
	else:
		return JSON.stringify(value)
	if depth <= 0 or items.is_empty():
		return ("{ %s }" if value is Dictionary else "[%s]") % ", ".join(items)
	var lines: String = "\n%s%s\n%s" % [inner, (",\n" + inner).join(items), indent]
	return ("{%s}" if value is Dictionary else "[%s]") % lines
