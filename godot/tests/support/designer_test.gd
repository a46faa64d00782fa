extends "res://godot/tests/support/scene_test.gd"
## The base of a test of the editor's dock, on a copy of the data.

const Document = preload("res://addons/vault_designer/document.gd")
const Fields = preload("res://addons/vault_designer/fields.gd")
const InspectedKind = preload("res://addons/vault_designer/inspected_kind.gd")

const ADDON = "res://addons/vault_designer"
const FOLDER = "user://dock_data"
const ROOMS = FOLDER + "/rooms.json"

var document
var kind
var original
var steps = []


func before_each():
	super()
	for path in files_under("res://godot/data", ".json"):
		write(FOLDER.path_join(path.get_file()), read(path))
	original = read(ROOMS)
	document = Document.new(FOLDER)
	document.step_made.connect(func(_title, before, after): steps.append([before, after]))
	kind = InspectedKind.new(document)


func after_each():
	await super()
	erase(FOLDER)


## Adds a kind by hand, so that these tests don't depend on the balance.
func add_by_hand(members):
	var entry = '{\n  "hut": {\n    "name": { "ru": "Изба", "en": "Hut" },\n    %s\n  },'
	original = entry % ",\n    ".join(members) + original.substr(1)
	write(ROOMS, original)
	document.reread()
	kind.open("hut")


## Does what the Inspector does.
func enter(property, value):
	kind.set(property, value)
	kind.commit(property)


func pick(property, id):
	enter(property, kind.fields[property].choices.keys().find(id))


func undo():
	var step = steps.pop_back()
	document.apply(step[1], step[0])
	kind.open(kind.id)


func saves_with(from, to):
	contains(original, from)
	equal(document.save(), "")
	var at = original.find(from)
	original = original.left(at) + to + original.substr(at + from.length())
	equal(read(ROOMS), original)
