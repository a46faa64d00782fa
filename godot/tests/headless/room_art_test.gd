extends "res://godot/tests/support/game_test.gd"
## What each room's scene must have. A kind with no scene is no fault: it has the default look.


func drawn_kinds():
	return VaultGrid.new().KINDS.keys().filter(RoomMaker.has_scene)


## Calls `look` with each room and its title.
func each_room(look):
	var maker = RoomMaker.new()
	for kind in drawn_kinds():
		for width in [1, 2, 3]:
			for level in [1, 2, 3]:
				var room = maker.make(kind, width, level, Color.WHITE)
				add_child(room)
				look.call(kind, room, "%s, width %d, level %d" % [kind, width, level])
				room.free()


func sprites(room):
	return room.find_children("*", "Sprite2D")


func pose_of(room):
	return sprites(room).map(func(sprite): return [sprite.transform, sprite.modulate])


func test_every_room_has_props_of_its_own_light_and_motion():
	var look = func(kind, room, title):
		var own = {}
		for path in files_under("res://godot/art/world/" + kind, ".svg"):
			own[Atlas.of(load(path))] = path
		var shown = own.keys().filter(
			func(texture): return sprites(room).any(func(one): return one.texture == texture)
		)
		check(shown.size() >= 5, "%s has %d props of its own" % [title, shown.size()])
		var before = pose_of(room)
		room.animate(0.31)
		check(pose_of(room) != before, title + " stands still")
		var lit = sprites(room).filter(func(one): return one.visible).size()
		room.show_state(false, true)
		check(sprites(room).filter(func(one): return one.visible).size() < lit, title + " is unlit")
	each_room(look)


func test_every_room_has_a_spot_for_each_of_its_crew_and_some_for_guests():
	var kinds = VaultGrid.new().KINDS
	var look = func(kind, room, title):
		var uses = room.spots.map(func(spot): return spot.use)
		var jobs = kinds[kind].get("work", kinds[kind].get("training", {})).get("places", 0)
		check(uses.count(Spot.Use.CREW) >= jobs * room.width, title + " lacks spots for its crew")
		if "hosts" in kinds[kind]:
			check(uses.count(Spot.Use.GUEST) >= 2 * room.width, title + " lacks spots for guests")
		var box = Rect2(Vector2.ZERO, Shell.CELL * Vector2(room.width, 1))
		check(room.spots.all(func(spot): return box.has_point(spot.global_position)), title)
	each_room(look)


func test_no_two_widths_or_levels_look_alike():
	var seen = {}
	var look = func(_kind, room, title):
		var wall = room.get_node("Shell").walls
		var first_cell = sprites(room).filter(func(one): return one.position.x < 160)
		var picture = first_cell.map(func(one): return [one.texture, one.position])
		picture += [sprites(room).size(), wall[mini(room.level, wall.size()) - 1]]
		check(picture not in seen, "%s looks like %s" % [title, seen.get(picture)])
		seen[picture] = title
	each_room(look)


func test_a_kind_with_no_scene_has_the_default_look_in_its_own_colour():
	var maker = RoomMaker.new()
	var rooms = [maker.make("sauna", 2, 1, Color.RED), maker.make("pool", 2, 1, Color.BLUE)]
	check(sprites(rooms[0]).size() >= 5)
	var colors = rooms.map(func(room): return room.get_node("Shell").back_color)
	check(colors[0].r > colors[0].b and colors[1].b > colors[1].r)
	for room in rooms:
		room.free()


func test_the_gallery_shows_every_room_at_every_width_and_level():
	await open("res://scenes/game/room_gallery.tscn")
	var rooms = scene.get_children().filter(func(node): return node is RoomScene and node.is_lit)
	equal(rooms.size(), 9 * files_under(RoomMaker.FOLDER, ".tscn").size())


func test_the_atlas_holds_the_worlds_pictures_apart_and_leaves_others_as_they_are():
	var regions = []
	for path in files_under("res://godot/art/world", ".svg"):
		var packed = Atlas.of(load(path))
		check(packed is AtlasTexture, path + " is not imported as a DPITexture")
		if packed is AtlasTexture:
			equal(packed.get_size(), load(path).get_size())
			check(Rect2(Vector2.ZERO, packed.atlas.get_size()).encloses(packed.region), path)
			check(not regions.any(packed.region.grow(1).intersects), path + " touches another")
			regions.append(packed.region)
	var other = load("res://godot/art/icon.svg")
	equal([Atlas.of(other), Atlas.of(null)], [other, null])


func test_the_atlas_follows_the_zoom_and_its_regions_stay():
	var solid = Atlas.solid()
	var before = [solid.region, solid.atlas.get_size()]
	Atlas.follows_zoom = true
	for pixels in [0.4, 3.0, 1.0]:
		Atlas.sharpen(pixels)
		await until(Atlas.is_sharp)
		check(Atlas.painted_scale >= pixels and Atlas.painted_scale <= pixels * 2.0)
		equal([solid.region, solid.atlas.get_size()], before)
	Atlas.follows_zoom = false


func test_everything_has_an_icon():
	var grid = VaultGrid.new()
	var ids = {
		"rooms": drawn_kinds(),
		"resources": grid.RESOURCES.keys(),
		"skills": grid.DATA.skills.keys(),
		"deposits": grid.DATA.deposits.keys(),
		"alerts": AlertText.TITLES.keys(),
	}
	var pictures = []
	for folder in ids:
		for id in ids[folder]:
			var picture = read("res://godot/art/%s/%s.svg" % [folder, id])
			check(
				picture and picture not in pictures, "%s/%s has no icon of its own" % [folder, id]
			)
			pictures.append(picture)


func test_a_cutout_covers_all_that_its_picture_shows_and_little_else():
	var image = Image.create_empty(96, 80, false, Image.FORMAT_RGBA8)
	var shown = [Rect2i(0, 0, 20, 24), Rect2i(60, 50, 36, 30), Rect2i(95, 0, 1, 1)]
	for area in shown:
		image.fill_rect(area, Color.WHITE)
	var pieces = Cutout.pieces_of(image)
	var area = 0
	for piece in pieces:
		image.fill_rect(piece, Color.TRANSPARENT)
		area += piece.get_area()
		equal(pieces.filter(piece.intersects), [piece])
	check(image.is_invisible() and area < 96 * 80 / 2, str(pieces))
	image.fill(Color.WHITE)
	equal(Cutout.pieces_of(image), [])
