extends "res://godot/tests/support/scene_test.gd"
## The base of a test of the editor's dock, on a copy of the data.

const Document = preload("res://addons/vault_designer/document.gd")
const Form = preload("res://addons/vault_designer/form/form.gd")
const Ids = preload("res://addons/vault_designer/form/ids.gd")
const ModFiles = preload("res://addons/vault_designer/mod_files.gd")

const ADDON = "res://addons/vault_designer"
const FOLDER = "user://dock_data"
const ROOMS = FOLDER + "/rooms.json"

var document
var ids
var form
var original
var steps = []
## The file and the key of the entry in the form.
var place = []


func before_each():
	super()
	DirAccess.make_dir_absolute(FOLDER)
	for file in VaultDraft.files():
		DirAccess.copy_absolute("res://godot/data/" + file, FOLDER.path_join(file))
	ModFiles.sources = FOLDER + "/mods"
	ModFiles.zips = FOLDER + "/dist"
	original = read(ROOMS)
	document = Document.new(FOLDER)
	document.step_made.connect(func(_title, before, after): steps.append([before, after]))
	ids = Ids.new(document)
	form = Form.new()
	add_child(form)
	form.open(document, ids)


func after_each():
	await super()
	form.free()
	erase(FOLDER)


## Adds a kind by hand, so that these tests don't depend on the balance.
func add_by_hand(members):
	var entry = '{\n  "hut": {\n    "name": { "ru": "Изба", "en": "Hut" },\n    %s\n  },'
	original = entry % ",\n    ".join(members) + original.substr(1)
	write(ROOMS, original)
	document.reread()
	place = ["rooms.json", "hut"]


func entry():
	return document.table(place[0]).get(place[1])


## The row at a path such as `rates.water`.
func row(path):
	form.show_entry.callv(place)
	var found = form.reveal(path.split(".", false))
	equal(form.field_of(found).path, path)
	return found


## Does what typing in a row does.
func enter(path, text):
	var item = row(path)
	item.set_text(Form.Column.VALUE, str(text))
	form.enter(item)


## Presses one of a row's buttons, and answers with `key` if that asks for one.
func click(path, action, key = ""):
	var item = row(path)
	var buttons = range(3).map(func(column): return item.get_button_by_id(column, action))
	check(buttons.max() >= 0, "%s has no button %d" % [path, action])
	form.act(item, action)
	if key:
		answer(key)


func pick(path, id):
	form.offer(row(path))
	answer(id)


func answer(id):
	var filter = form.picker.find_children("", "LineEdit", true, false)[0]
	filter.text_changed.emit(id)
	filter.text_submitted.emit(id)


func undo():
	var step = steps.pop_back()
	document.apply(step[1], step[0])


func mistakes():
	return document.mistakes().map(func(mistake): return mistake.text)


func saves_with(from, to):
	contains(original, from)
	equal([document.save(), document.save_errors], [true, PackedStringArray()])
	var at = original.find(from)
	original = original.left(at) + to + original.substr(at + from.length())
	equal(read(ROOMS), original)
