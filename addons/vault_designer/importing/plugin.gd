@tool
extends EditorPlugin
## Has each new SVG of the art imported as a [DPITexture], which the atlas needs.
##
## It names no script of the game, so that it loads before a project's first import.

const PATTERNS: Array[String] = ["res://godot/art/*.svg", "res://mods/*/art/*.svg"]
const SETTINGS: String = '[remap]\n\nimporter="svg"\ntype="DPITexture"\n'


func _enter_tree() -> void:
	EditorInterface.get_resource_filesystem().resources_reimporting.connect(_prepare)


func _exit_tree() -> void:
	EditorInterface.get_resource_filesystem().resources_reimporting.disconnect(_prepare)


## The engine has no setting for a folder's importer, but it heeds a file's own settings, and fills
## in the rest of them. A file that has some already keeps them.
func _prepare(paths: PackedStringArray) -> void:
	for path: String in paths:
		var is_art: bool = PATTERNS.any(func(pattern: String) -> bool: return path.match(pattern))
		if is_art and not FileAccess.file_exists(path + ".import"):
			var file: FileAccess = FileAccess.open(path + ".import", FileAccess.WRITE)
			if file:
				file.store_string(SETTINGS)
