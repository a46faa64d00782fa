extends "res://godot/tests/support/scene_test.gd"
## A pack laid over `res://` stands in for an edit, so that the checkout is untouched.

const ROOMS = "res://godot/data/rooms.json"
const ENTRY = '{\n"test_room": {"name": {"ru": "Баня", "en": "Sauna"}, "rates": {"water": -3}},'


func add_kind(entry):
	write("user://rooms.json", entry + read(ROOMS).trim_prefix("{"))
	var packer = PCKPacker.new()
	packer.pck_start("user://edit.pck")
	packer.add_file(ROOMS, "user://rooms.json")
	packer.flush()
	check(ProjectSettings.load_resource_pack("user://edit.pck"))


func test_new_kind():
	add_kind(ENTRY)
	await open(VAULT)
	equal(
		[at("Kinds/test_room").tooltip_text, at("Kinds/test_room").picture],
		["Баня", Looks.DEFAULT_ICON]
	)
	await press("Kinds/test_room")
	equal(scene.grid.build(at("Builder").tool, Vector2i(3, 0)), "")
	await until(scene.hud.is_fresh)
	contains(at("Totals/water/Rate").text, "−3/дн")
	SaveManager.save_slot(1)
	await load_slot(1)
	equal(scene.grid.rooms()[0].kind, "test_room")


func test_data_mistake():
	await open(VAULT)
	add_kind(ENTRY.replace("water", "no_such"))
	equal(SaveManager.save_slot(1), "")
	equal(SaveManager.load_slot(1), "bad_data")
	await open(MAIN_MENU)
	contains(at("Dialog/Detail").text, "rooms.json:2:74: kind `test_room`, field `rates.no_such`")
	check(at("NewGame").disabled and at("Continue").disabled)
