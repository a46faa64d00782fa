extends "res://godot/tests/support/scene_test.gd"
## Planted faults. `cargo xtask test` runs each alone, and fails unless it is caught.


func test_engine_error():
	equal(get_node("Nothing"), null)


func test_script_error():
	equal(checks, 0)
	get_node_or_null("Nothing").queue_free()


func test_untyped_declaration():
	await make_warnings_errors()
	var script = GDScript.new()
	script.resource_path = "res://godot/scripts/planted.gd"
	script.source_code = "var untyped = 1"
	script.reload()
	check(script.has_source_code())


func test_leak():
	check(Node.new() != null)


func test_wrong_value():
	equal([1], [1.0])
