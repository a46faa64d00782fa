extends Object
## Compiles the game's classes in one go.
##
## Godot parses all that a script names again for each script that is loaded. Under one script that
## names them all, it parses each only twice.


## Keep the result, or the classes are unloaded again.
static func compile_classes():
	var lines = ["extends Object"]
	for entry in ProjectSettings.get_global_class_list():
		if entry.path.begins_with("res://godot/scripts"):
			lines.append("var _%d: %s" % [lines.size(), entry["class"]])
	# Godot compiles what a script depends on only if the script has a file.
	var path = "user://classes_%d.gd" % OS.get_process_id()
	FileAccess.open(path, FileAccess.WRITE).store_string("\n".join(lines))
	var script = load(path)
	DirAccess.remove_absolute(path)
	return script
