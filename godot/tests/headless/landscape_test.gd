extends "res://godot/tests/support/scene_test.gd"

const LANDSCAPE = preload("res://scenes/game/landscape.tscn")

var grid = VaultGrid.new()
var port
var land


func before_each():
	super()
	port = SubViewport.new()
	port.size = Vector2i(1280, 720)
	add_child(port)
	land = LANDSCAPE.instantiate()
	port.add_child(land)
	land.show_vault(grid)


func part(part_name):
	return land.find_child(part_name)


func look_at_point(centre, zoom):
	var corner = Vector2(port.size) / 2.0 - centre * zoom
	port.canvas_transform = Transform2D(0.0, Vector2(zoom, zoom), 0.0, corner)
	await frames()


func blocks():
	return part("Underground").get_children().filter(func(child): return child is Node2D)


func test_rock_covers_the_ground_once_and_skips_what_is_dug():
	grid.build("farm", Vector2i(3, 1))
	grid.build("farm", Vector2i(2, 1))
	grid.demolish(Vector2i(2, 1))
	var areas = Strata.bare_areas(LandPlan.new(grid), Rect2i(-1, -4, 12, 12))
	var covers = func(point): return areas.filter(func(area): return area.has_point(point)).size()
	for y in 8:
		for x in range(-1, 11):
			var is_dug = (x == 4 and y < 6) or (y == 1 and x in [2, 3])
			equal(covers.call(LandPlan.rect_of(Vector2i(x, y)).get_center()), 0 if is_dug else 1)
	equal([covers.call(Vector2(0, -27)), covers.call(Vector2(0, -29))], [1, 0])


func test_only_rock_near_the_view_is_kept():
	await look_at_point(Vector2(720, 300), 0.4)
	var far_out = blocks().size()
	await look_at_point(Vector2(720, 2000), 2.5)
	check(blocks().size() in range(1, 7) and blocks().size() < far_out)
	check(not part("Sky").visible and not part("Entrance").is_visible_in_tree())


func test_rock_is_painted_again_only_when_something_is_dug():
	await look_at_point(Vector2(720, 300), 1.0)
	var painted = []
	for block in blocks():
		block.draw.connect(func(): painted.append(block))
	grid.changed.emit()
	land.show_time(3.0, 1.0)
	await frames()
	equal(painted, [])
	grid.build("farm", Vector2i(3, 1))
	await frames()
	check(not painted.is_empty())


func test_the_entrance_follows_the_shaft_of_a_loaded_vault():
	equal(part("Entrance").global_position, Vector2(720, -28))
	equal(grid.load_json(grid.to_json().replace('"shaft_column":4', '"shaft_column":1')), "")
	equal(part("Entrance").global_position, Vector2(240, -28))


func test_the_door_shuts_two_seconds_after_the_last_call():
	var is_open_at = func(seconds):
		land.show_time(12.0, seconds)
		return part("Lower").position.y < 0.0
	check(not is_open_at.call(1.0))
	land.open_door()
	check(is_open_at.call(2.5))
	land.open_door()
	equal([4.0, 4.0, 5.5].map(is_open_at), [true, true, false])


func test_night_is_dark_and_lit_by_lamps():
	land.show_time(12.0, 0.0)
	equal([land.daylight, part("Night").visible, part("Sun").visible], [Color.WHITE, false, true])
	land.show_time(24.0, 0.0)
	check(land.daylight.get_luminance() < 0.7)
	equal([part("Night").visible, part("Moon").visible, part("Sun").visible], [true, true, false])


func test_reduced_motion_stops_drift_and_parallax():
	var places = func():
		return ["Far", "Low", "Heavens"].map(func(one): return part(one).position.x)
	land.show_time(12.0, 30.0)
	await look_at_point(Vector2(100, 0), 1.0)
	check(0.0 not in places.call())
	GameSettings.set_value("reduced_motion", true)
	await frames()
	equal(places.call(), [0.0, 0.0, 0.0])


func test_a_vein_joins_only_its_own_kind():
	var plan = LandPlan.new(grid)
	plan.deposits.assign({Vector2i(0, 0): "ore", Vector2i(1, 0): "ore", Vector2i(2, 0): "heat"})
	var quarters = [0, 1, 2].map(func(x): return Veins.quarters_of(plan, Vector2i(x, 0)))
	equal(quarters, [Vector2i(0, 1), Vector2i(2, 3), Vector2i(0, 3)])


func test_a_deposit_with_no_picture_gets_the_plain_one():
	var veins = part("Veins")
	for id in grid.DATA.deposits:
		check(veins.picture_of(id) is AtlasTexture and veins.picture_of(id) != veins.plain, id)
	equal(veins.picture_of("salt"), veins.plain)


func test_finds_are_sparse_and_varied():
	var found = []
	for y in 25:
		for x in range(-6, 15):
			found.append(part("Finds").find_in(Vector2i(x, y)))
	check(found.count(null) > found.size() * 0.8)
	var kinds = {}
	for picture in found.filter(func(one): return one != null):
		kinds[picture] = true
	check(kinds.size() >= 12)
