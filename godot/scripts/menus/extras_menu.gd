class_name ExtrasMenu
extends Overlay
## The games beside the vault. Each is a scene of its own, known here only by its path, so that
## none of it loads until it is chosen.


func _ready() -> void:
	if Sample.is_wanted_by(self):
		open()


func _go_to(path: String) -> void:
	get_tree().change_scene_to_file(path)
