extends "res://godot/tests/support/scene_test.gd"
## The example mod is shipped as it is committed, so its looks must follow its scenes.

const LookWriter = preload("res://addons/vault_designer/looks/look_writer.gd")
const SceneLook = preload("res://addons/vault_designer/looks/scene_look.gd")
const MOD = "res://mods/salt_road"


func test_each_look_of_the_example_is_written_from_its_scene_as_it_is_now():
	var scenes = files_under(MOD + "/scenes/rooms", ".tscn")
	equal(scenes.size(), 2)
	equal(files_under(MOD + "/rooms", ".json").size(), scenes.size())
	for path in scenes:
		var room = SceneLook.new(path, MOD)
		equal(room.mistakes, PackedStringArray())
		var look = "%s/rooms/%s.json" % [MOD, path.get_file().get_basename()]
		check(read(look) == LookWriter.text_of(room.look), look + " is stale; save the mod again")
