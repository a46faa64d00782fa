extends "res://godot/tests/support/scene_test.gd"
## Adds ways to start a vault, to change it, and to read its interface.


func start(scenario = "standard", vault_name = "Заря"):
	var game = load(VAULT).instantiate()
	equal(game.grid.start(scenario, vault_name, "1"), "")
	game.is_new = true
	get_tree().change_scene_to_node(game)
	await get_tree().scene_changed
	scene.clock.gear = 0
	await frames()


## Changes the running vault as an edit to its save would.
func rewrite(change):
	var vault = JSON.parse_string(scene.grid.to_json())
	change.call(vault)
	equal([scene.grid.load_json(JSON.stringify(vault)), scene.grid.last_error], ["", ""])


## The visible button or label under `path` whose text starts with `text`.
func labelled(path, text):
	for node in at(path).find_children("*", "Control", true, false):
		if (
			(node is Button or node is Label)
			and node.is_visible_in_tree()
			and node.text.begins_with(text)
		):
			return node
	check(false, "nothing in %s says `%s`" % [path, text])


func table_rows(path):
	var table = at(path + "/Table")
	var cells = func(item): return range(table.columns).map(item.get_text)
	return table.get_root().get_children().map(cells)
