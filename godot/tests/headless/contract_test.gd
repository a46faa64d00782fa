extends "res://godot/tests/support/scene_test.gd"
## The scene contract, in a scene that has no vault.

const CHEST = "res://godot/tests/support/chest.tscn"


func before_each():
	super()
	await open(CHEST)


func round_trip(data):
	scene.contents = data
	equal(SaveManager.save_slot(1), "")
	var old = scene.get_instance_id()
	await load_slot(1)
	check(scene.get_instance_id() != old)
	equal(scene.contents, data)
	return scene.contents


func test_values_come_back_equal_and_of_their_own_type():
	await round_trip(
		{
			"ints": [9223372036854775807, -9223372036854775807 - 1, 9007199254740993, 0],
			"floats": [1.0, 0.1 + 0.2, 1e300, INF, -INF],
			"text": ["", 'Жилой "отсек"\n', "Object(Node)", "Vector2(1, 2)", &"name", ^"a/b:c"],
			"keys": {1: "int", "1": "text", 1.5: null, Vector2i(3, 0): [true, {-7: {}}]},
			"like a tag": {"$Vector2": [1, 2]},
			"space": [Vector2(0.1, -3), Vector2.INF, Vector2i.MIN, Vector3(1, 2, 3), Vector3i.UP],
			"shapes": [Rect2(1, 2, 3, 4), Rect2i(1, 2, 3, 4), Transform2D(0.5, Vector2(7, 8))],
			"solids": [Vector4.ONE, Vector4i.MAX, Plane.PLANE_XY, AABB(Vector3.UP, Vector3.ONE)],
			"turns": [Quaternion.IDENTITY, Basis(Vector3.UP, 1), Transform3D.FLIP_X, Projection()],
			"clouds": [PackedVector3Array([Vector3.UP]), PackedVector4Array([Vector4.ONE])],
			"color": Color(0.1, 0.2, 2.5, 0.4),
			"bytes":
			[PackedByteArray([0, 255]), PackedInt32Array([-1]), PackedInt64Array([1 << 60])],
			"reals": [PackedFloat32Array([0.1]), PackedFloat64Array([0.1])],
			"lists": [PackedStringArray(["a"]), PackedVector2Array([Vector2.ONE])],
			"colors": PackedColorArray([Color.TEAL]),
			7: "a top-level integer key",
		}
	)


func test_not_a_number_stays_so():
	scene.contents = {"rate": NAN}
	SaveManager.save_slot(1)
	await load_slot(1)
	check(is_nan(scene.contents.rate))


func test_typed_containers_stay_typed():
	var cells: Array[Vector2i] = [Vector2i(1, 2)]
	var prices: Dictionary[int, float] = {1: 2.0}
	var loose: Dictionary[StringName, Variant] = {&"a": [1]}
	var back = await round_trip({"cells": cells, "prices": prices, "loose": loose, &"name": 1})
	check(back.cells.is_same_typed(cells))
	check(back.prices.is_same_typed(prices) and back.loose.is_same_typed(loose))


func test_what_cannot_be_saved_is_refused_with_the_node_s_path_and_the_old_save_stays():
	SaveManager.save_slot(1)
	var old = read(slot_path(1))
	var circle = []
	circle.append(circle)
	var freed = Node.new()
	freed.free()
	for value in [self, RefCounted.new(), {self: 1}, freed, frames, circle]:
		scene.contents = {"bag": [value]}
		equal(SaveManager.save_slot(1), "bad_save_data")
		contains(SaveManager.last_error, "/root/Chest")
	circle.clear()
	equal(read(slot_path(1)), old)


func test_data_too_deep_to_load_is_not_saved():
	for depth in 40:
		scene.contents = {depth: scene.contents}
	equal(SaveManager.save_slot(1), "bad_save_data")
	contains(SaveManager.last_error, "/root/Chest: save_data() would nest the file more than 64")
	equal(SaveManager.slot_info(1).state, "empty")


func test_a_node_without_save_data_is_named():
	var mute = Node.new()
	mute.name = "Mute"
	mute.add_to_group("persistent")
	scene.add_child(mute)
	equal(SaveManager.save_slot(1), "bad_save_data")
	contains(SaveManager.last_error, "/root/Chest/Mute")


func test_a_node_made_by_load_data_gets_its_data_too():
	scene.add_pocket().coins = 12
	await round_trip({"spawns": true})
	equal(at("Pocket").coins, 12)


func test_loading_restores_the_playtime_first_and_unpauses():
	await frames(5)
	get_tree().paused = true
	var playtime = SaveManager.playtime
	check(playtime > 0.0)
	await frames(5)
	equal(SaveManager.playtime, playtime)
	SaveManager.save_slot(6)
	await load_slot(6)
	equal([scene.playtime_at_load, get_tree().paused], [playtime, false])


func test_any_node_s_change_is_unsaved_progress():
	check(not SaveManager.has_unsaved_progress())
	scene.contents = {"gold": 1}
	check(SaveManager.has_unsaved_progress())
	SaveManager.save_slot(1)
	check(not SaveManager.has_unsaved_progress())
	SaveManager.delete_slot(1)
	check(SaveManager.has_unsaved_progress())
