extends "res://godot/tests/support/scene_test.gd"
## The editor's tools, as far as they work without the editor.

const LookWriter = preload("res://addons/vault_designer/looks/look_writer.gd")
const ScenarioMap = preload("res://addons/vault_designer/painter/scenario_map.gd")
const Brush = preload("res://addons/vault_designer/painter/brush.gd")

const MOD = "user://workshop/looks"
const SHOWN = (
	"position rotation scale z_index modulate texture offset flip_h from_level to_level shown "
	+ "cycle period phase turn travel swell fade use pose faces_left "
	+ "walls floors ceilings wall_color floor_color back_color"
)


func after_each():
	erase(MOD.get_base_dir())
	await super()


func add_scene(kind, room):
	var packed = PackedScene.new()
	packed.pack(room)
	room.free()
	DirAccess.make_dir_recursive_absolute(MOD + "/scenes/rooms")
	equal(ResourceSaver.save(packed, "%s/scenes/rooms/%s.tscn" % [MOD, kind]), OK)


## How `copy` differs from `node` in what the game shows of them.
func differences(node, copy):
	var found = []
	for key in SHOWN.split(" "):
		var value = node.get(key)
		var other = copy.get(key)
		var is_near = value is float and absf(value - other) < 0.001
		if value is Vector2 or value is Color:
			is_near = value.is_equal_approx(other)
		if value != null and not is_near and value != other:
			found.append("%s.%s" % [node.name, key])
	if node.get_child_count() != copy.get_child_count():
		return found + [node.name]
	for child in node.get_children():
		found += differences(child, copy.get_child(child.get_index()))
	return found


func map_of(grid, id = "standard"):
	return ScenarioMap.new(Reports.data(grid).scenarios[id])


func painted(map, type, id, columns, level = 1, floor_index = 3):
	var cells: Array[Vector2i] = []
	for column in columns:
		cells.append(Vector2i(column, floor_index))
	map.refusals.clear()
	map.paint(Brush.new(type, id, level), cells)
	var rooms = map.rooms.filter(func(room): return room.cell.y == floor_index)
	rooms.sort_custom(func(a, b): return a.cell < b.cell)
	return rooms.map(func(room): return "%s %d+%d" % [room.kind, room.cell.x, room.width])


func test_a_room_comes_back_from_its_look_unchanged():
	var kinds = ["generator", "quarters"]
	for kind in kinds:
		add_scene(kind, load(RoomMaker.path_of(kind)).instantiate())
	equal(LookWriter.write_all(MOD), PackedStringArray())
	for kind in kinds:
		var room = load(RoomMaker.path_of(kind)).instantiate()
		var look = JSON.parse_string(read("%s/rooms/%s.json" % [MOD, kind]))
		var copy = RoomLook.build(look, ModAssets.picture)
		equal(differences(room, copy), [])
		room.free()
		copy.free()
	write(MOD + "/mod.json", '{"name": {"en": "Looks"}, "version": "1"}')
	equal(GameMods.pack(MOD, MOD + ".zip"), [] as Array[Dictionary])


func test_what_a_look_cannot_hold_is_named_and_not_written():
	var room = load(RoomMaker.path_of("default")).instantiate()
	var label = Label.new()
	label.name = "Sign"
	room.get_node("Width1").add_child(label)
	label.owner = room
	room.get_node("Width2/Desk").skew = 0.2
	room.get_node("Width3/Desk").texture = GradientTexture2D.new()
	room.get_node("Width3/Toolbox").z_index = 5
	add_scene("odd", room)
	var mistakes = LookWriter.write_all(MOD)
	equal(mistakes.size(), 4)
	for part in ["odd.tscn: Width1/Sign", "`skew`", "Width3/Desk: a picture", "`z_index`"]:
		contains("\n".join(mistakes), part)
	check(not FileAccess.file_exists(MOD + "/rooms/odd.json"))


func test_strokes_merge_rooms_and_keep_them_joined_to_the_shaft():
	var map = map_of(VaultGrid.new())
	equal(painted(map, Brush.Type.ROOM, "farm", [2, 4, 9]), [])
	contains(map.refusals[Vector2i(2, 3)], "Not joined")
	contains(map.refusals[Vector2i(4, 3)], "The shaft")
	contains(map.refusals[Vector2i(9, 3)], "outside")
	check(not map.has_changed())
	equal(painted(map, Brush.Type.ROOM, "farm", [0, 1, 2, 3]), ["farm 0+1", "farm 1+3"])
	equal(painted(map, Brush.Type.ROOM, "farm", [2], 2), ["farm 0+2", "farm 2+1", "farm 3+1"])
	equal(painted(map, Brush.Type.ERASER, "", [2]).size(), 3)
	contains(map.refusals[Vector2i(2, 3)], "cut the next room off")
	painted(map, Brush.Type.DEPOSIT, "ore", [1])
	equal(painted(map, Brush.Type.ERASER, "", [2, 1, 0]), ["farm 3+1"])
	equal(map.deposits.size(), 1)
	painted(map, Brush.Type.ERASER, "", [1])
	equal(map.deposits.size(), 0)


func test_a_scenario_like_another_takes_its_own_copy_of_what_is_painted():
	var draft = VaultDraft.of("res://godot/data")
	var entry = {"like": "standard", "name": {"en": "Twin"}}
	draft.set_entry("scenarios.json", "twin", entry)
	var grid = draft.make_grid()
	var deposit = grid.DATA.deposits.keys()[0]
	var map = map_of(grid, "twin")
	painted(map, Brush.Type.DEPOSIT, deposit, [7])
	equal(map.written_into(entry).keys(), ["like", "name", "deposits"])
	painted(map, Brush.Type.ROOM, "quarters", [6, 7, 8], 1, 0)
	draft.set_entry("scenarios.json", "twin", map.written_into(entry))

	var preview = VaultPreview.new()
	preview.make_grid = draft.make_grid
	add_child(preview)
	preview.show_scenario("twin", "1")
	await preview.drawn
	equal(preview.grid.deposits()[Vector2i(7, 3)], deposit)
	equal([preview.grid.rooms().size(), map.rooms.size()], [5, 5])
	for room in map.rooms:
		equal(preview.grid.room_at(room.cell).width, room.width)
	preview.queue_free()


func test_the_hud_and_the_screens_keep_the_layout_of_their_scenes():
	var game = load(VAULT).instantiate()
	game.grid.start("standard", "", "1")
	var card = game.get_node("%Hud").get_node("%Card")
	card.offset_top = 150.0
	card.offset_left = -400.0
	card.offset_right = -40.0
	var panel = game.get_node("%NewAct").get_node("%Panel")
	panel.custom_minimum_size.x = 1200.0
	GameSettings.set_value("reduced_motion", true)
	get_tree().change_scene_to_node(game)
	await get_tree().scene_changed
	check(not card.visible)
	game.selection.select_dweller(game.people.dwellers()[0].id)
	await frames(4)
	var area = card.get_parent_area_size()
	equal([card.position, card.size.x], [Vector2(area.x - 400.0, 150.0), 360.0])
	check(card.get_rect().end.y <= game.hud.overlays.position.y, "it stops above the overlays")
	game.hud.tracker.offset_top = 140.0
	await frames(3)
	check(card.position.y > game.hud.tracker.get_rect().end.y, "the objectives push it down")
	game.get_node("%NewAct").show_vault(game.grid)
	await frames()
	equal(panel.size.x, 1200.0)

	var rules = load("res://scenes/ruins/rules.tscn").instantiate()
	rules.get_node("Panel").offset_top = -100.0
	game.get_node("Interface").add_child(rules)
	rules.resized.emit()
	equal(rules.get_node("Panel").offset_top, -100.0)
