extends "res://godot/tests/support/scene_test.gd"
## Which scripts may name which. A script depends on each class, autoload and script that it names.

const ROOT = "res://godot/scripts/"
const LARGEST_CYCLE = 5
## What every screen may use. Each of these may use only those before it.
const BASE = ["generated", "text", "widgets", "session"]
## What a folder may use besides. Every folder may use the autoloads.
const ALSO = {
	# The dialog that tells of a panic.
	"autoload": ["generated", "text", "widgets"],
	# It joins them all.
	"game":
	[
		"view",
		"hud",
		"headquarters",
		"expeditions",
		"ruins",
		"reference",
		"guide",
		"terminal",
		"menus"
	],
	# It points at buttons and at rooms.
	"guide": ["hud", "view"],
	# The pause menu holds a copy of the reference.
	"menus": ["reference"],
	# A room's page shows the room's own scene.
	"reference": ["view"],
}


## Path under `ROOT` → the paths that it depends on.
func dependencies():
	var paths = {}
	for entry in ProjectSettings.get_global_class_list():
		paths[str(entry["class"])] = entry.path
	for autoload in get_tree().root.get_children():
		if ProjectSettings.has_setting("autoload/" + autoload.name):
			paths[str(autoload.name)] = autoload.get_script().resource_path
	# Strings, comments and node paths are matched too, so that no name is found inside one.
	var skipped = '"(?:[^"\\\\]|\\\\.)*"|#.*|class_name \\w+|[%$.][\\w/]+'
	var token = RegEx.create_from_string('preload\\(\\s*"([^"]+)"|' + skipped + "|(\\w+)")
	var graph = {}
	for path in files_under(ROOT.trim_suffix("/"), ".gd"):
		var named = {}
		for hit in token.search_all(read(path)):
			for other in scripts_in(paths.get(hit.get_string(2), hit.get_string(1))):
				if other.begins_with(ROOT):
					named[other.trim_prefix(ROOT)] = true
		graph[path.trim_prefix(ROOT)] = named.keys()
	return graph


## A script itself, or the scripts of a scene and of the scenes in it.
func scripts_in(path):
	if not path.ends_with(".tscn"):
		return [path] if path.ends_with(".gd") else []
	var found = []
	for dependency in ResourceLoader.get_dependencies(path):
		found += scripts_in(dependency.split("::")[-1])
	return found


func reachable(graph, start):
	var seen = {start: true}
	var waiting = [start]
	while waiting:
		for next in graph[waiting.pop_back()]:
			if next not in seen:
				seen[next] = true
				waiting.append(next)
	return seen


## The largest set of scripts of which each depends on every other, directly or not.
func largest_cycle(graph):
	var reach = {}
	for path in graph:
		reach[path] = reachable(graph, path)
	var largest = []
	for path in graph:
		var cycle = reach[path].keys().filter(func(other): return path in reach[other])
		if cycle.size() > largest.size():
			largest = cycle
	return largest


func allowed_for(folder):
	var base = BASE.slice(0, BASE.find(folder)) if folder in BASE else BASE
	return [folder, "autoload"] + ALSO.get(folder, []) + ([] if folder == "autoload" else base)


func test_no_cycle_of_scripts_is_large():
	equal(largest_cycle({"a": ["b"], "b": ["c"], "c": ["a", "d"], "d": []}).size(), 3)
	var cycle = largest_cycle(dependencies())
	check(cycle.size() <= LARGEST_CYCLE, "these depend on one another: %s" % [cycle])


func test_a_folder_uses_only_the_folders_that_it_may():
	var graph = dependencies()
	check("session/session.gd" in graph["hud/hud.gd"], "a class's name was missed")
	check("widgets/meter.gd" in graph["widgets/rows/row_writer.gd"], "a scene was missed")
	var wrong = []
	for path in graph:
		for other in graph[path]:
			if other.get_slice("/", 0) not in allowed_for(path.get_slice("/", 0)):
				wrong.append("%s uses %s" % [path, other])
	equal(wrong, [])


## At exit, Godot 4.6 walks the scripts that are still held by a cycle, and frees each. If that also
## frees a base class that comes next in its list, it stops there, and the rest leak.
func test_a_script_with_a_scripted_base_never_depends_on_itself():
	var graph = dependencies()
	var wrong = []
	for path in graph:
		if load(ROOT + path).get_base_script():
			if graph[path].any(func(other): return path in reachable(graph, other)):
				wrong.append(path)
	equal(wrong, [])
