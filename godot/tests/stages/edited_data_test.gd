extends "res://godot/tests/support/scene_test.gd"
## A pack laid over `res://` stands in for an edit, so that the checkout is untouched.

const ROOMS = "res://godot/data/rooms.json"
const SAUNA = '{\n"sauna": {"name": {"ru": "Баня", "en": "Sauna"}, "rates": {"water": -3}},'


func add_kind(entry):
	write("user://rooms.json", entry + read(ROOMS).trim_prefix("{"))
	var packer = PCKPacker.new()
	packer.pck_start("user://edit.pck")
	packer.add_file(ROOMS, "user://rooms.json")
	packer.flush()
	check(ProjectSettings.load_resource_pack("user://edit.pck"))


func test_new_kind():
	add_kind(SAUNA)
	await open(VAULT)
	equal([at("Kinds/sauna").text, at("Kinds/sauna").icon], ["Баня", Looks.DEFAULT_ICON])
	await press("Kinds/sauna")
	equal(scene.grid.build(at("Builder").tool, Vector2i(3, 0)), "")
	equal(at("Totals/water/Rate").text, "−3")
	SaveManager.save_slot(1)
	await load_slot(1)
	equal(scene.grid.rooms()[0].kind, "sauna")


func test_data_mistake():
	await open(VAULT)
	add_kind(SAUNA.replace("water", "steam"))
	equal(SaveManager.save_slot(1), "")
	equal(SaveManager.load_slot(1), "bad_data")
	await open(MAIN_MENU)
	contains(at("Dialog/Detail").text, "rooms.json:2:68: kind `sauna`, field `rates.steam`")
	check(at("NewGame").disabled and at("Continue").disabled)
