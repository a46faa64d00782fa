extends SceneTree
## Writes the engine's licence, and those of its parts, to the file that its argument names.


func _initialize() -> void:
	var lines: PackedStringArray = ["Godot Engine, https://godotengine.org", ""]
	lines.append(Engine.get_license_text())
	for component: Dictionary in Engine.get_copyright_info():
		lines.append("\n==== %s" % component["name"])
		for part: Dictionary in component["parts"]:
			for holder: String in part["copyright"]:
				lines.append("Copyright " + holder)
			lines.append("Licence: %s" % part["license"])
	var licences: Dictionary = Engine.get_license_info()
	for licence: String in licences:
		lines.append("\n==== Licence: %s\n\n%s" % [licence, licences[licence]])
	var file: FileAccess = FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE)
	quit(0 if file and file.store_string("\n".join(lines)) else 1)
