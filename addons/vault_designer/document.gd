@tool
extends RefCounted
## The kinds of room being edited, with undoable steps. [VaultDraft] checks and writes them.
##
## A step is two dictionaries of entries by id, before and after, where `{}` means no entry. Only
## their difference is applied, so a field that was edited by hand meanwhile is kept.

signal changed
## A step was made, for the undo history. Steps in quick succession with one `title` are merged.
signal step_made(title: String, before: Dictionary, after: Dictionary)

const Fields := preload("fields.gd")
const DockText := preload("dock_text.gd")

const ROOMS: String = "rooms.json"
## The other files, which are read only for their ids, names and colours.
const TABLES: Array[String] = [
	"resources", "deposits", "skills", "scenarios", "incidents", "fields", "rules", "discoveries"
]
## The sets that are only one key of their file: the file, and the key.
const INNER_SETS: Dictionary[String, Array] = {
	"incidents": ["incidents", "kinds"], "categories": ["rules", "categories"]
}

var draft: VaultDraft
## The kinds as edited, the kinds as saved, and the other files. While a file is not valid JSON,
## each keeps its last valid contents.
var kinds: Dictionary = {}
var saved: Dictionary = {}
var tables: Dictionary[String, Dictionary] = {}
## The first mistake in the data, or null.
var mistake: MistakeReport
## Why the last save failed. The next change clears it.
var save_error: String = ""

var _folder: String


func _init(folder: String) -> void:
	_folder = folder
	draft = VaultDraft.of(folder)
	reread()


## Rereads the files, which may have been edited by hand, and tells whether anything changed.
func reread() -> bool:
	var before: int = _disk_hash()
	for table: String in TABLES:
		var json: JSON = JSON.new()
		var text: String = FileAccess.get_file_as_string(_folder.path_join(table + ".json"))
		if json.parse(text) == OK and json.data is Dictionary:
			tables[table] = json.data
		tables.get_or_add(table, {})
	apply({}, {})
	return before != _disk_hash()


## Applies or reverses a step without adding to the history.
func apply(before: Dictionary, after: Dictionary) -> void:
	_merge_file()
	for id: String in after:
		_put(id, _with_change(entry(id), _entry_of(before, id), _entry_of(after, id)))
	_check("")


func entry(id: String) -> Dictionary:
	return _entry_of(kinds, id)


func saved_entry(id: String) -> Dictionary:
	return _entry_of(saved, id)


## The label of each id in a set: `kinds`, or one of [constant TABLES], [constant INNER_SETS] or
## `Fields.SETS`.
func labels(set_name: String) -> Dictionary:
	var result: Dictionary = {}
	if set_name in Fields.SETS:
		for id: String in Fields.SETS[set_name]:
			result[id] = DockText.translate(str(Fields.SETS[set_name][id]))
		if set_name == "measures":
			for id: String in tables["discoveries"]:
				result["discovered." + id] = DockText.name_of(tables["discoveries"], id)
		return result
	var table: Dictionary = kinds if set_name == "kinds" else tables.get(set_name, {})
	if set_name in INNER_SETS:
		var place: Array = INNER_SETS[set_name]
		table = _entry_of(tables[place[0]], str(place[1]))
	for id: String in table:
		result[id] = DockText.name_of(table, id)
	return result


## What is wrong, in one line, or "".
func problem() -> String:
	if save_error:
		return DockText.translate("Not saved: %s") % save_error
	return mistake.text if mistake else ""


## The kind that has the first mistake, or "".
func faulty_kind() -> String:
	return mistake.field[0] if mistake and mistake.file == ROOMS and mistake.field else ""


## The step from the file to the draft, as `[before, after]`.
func unsaved_step() -> Array[Dictionary]:
	var step: Array[Dictionary] = [{}, {}]
	for id: String in draft.unsaved():
		step[0][id] = saved_entry(id)
		step[1][id] = entry(id)
	return step


func edit(id: String, edited: Dictionary, property: String) -> void:
	# An empty entry would remove the kind.
	if edited and edited != entry(id):
		_step(DockText.translate("Set %s of %s") % [property, id], {id: edited})


## Adds a kind: a copy of `original`, or with none a kind that has only a name.
func add(id: String, original: String = "") -> void:
	var added: Dictionary = entry(original) if original else {"name": {"ru": id, "en": id}}
	_step(DockText.translate("Add %s") % id, {id: added})


## Removes a kind, and other kinds' references to it.
func remove(id: String) -> void:
	var after: Dictionary = {id: {}}
	for other: String in kinds:
		var rest: Dictionary = Fields.without_kind(entry(other), id)
		if other != id and rest != entry(other):
			after[other] = rest
	_step(DockText.translate("Remove %s") % id, after)


func revert() -> void:
	_step(DockText.translate("Revert the rooms"), unsaved_step()[0])


## Returns why the save failed, or "".
func save() -> String:
	_merge_file()
	var is_refused: bool = draft.save() != ""
	_check(draft.last_error if is_refused else "")
	return save_error


func _step(title: String, after: Dictionary) -> void:
	var before: Dictionary = {}
	for id: String in after:
		before[id] = entry(id)
	apply(before, after)
	step_made.emit(title, before, after)


func _disk_hash() -> int:
	return [saved, tables, mistake.raw if mistake else {}].hash()


func _check(new_save_error: String) -> void:
	_merge_file()
	mistake = DesignerReports.mistake(draft)
	save_error = new_save_error
	changed.emit()


## Merges edits by hand into the kinds with unsaved changes. The draft holds whole entries, so it
## would otherwise overwrite those edits.
func _merge_file() -> void:
	var fresh: Dictionary = VaultDraft.of(_folder).kinds()
	if fresh.is_empty():
		return
	for id: String in draft.unsaved():
		_put(id, _with_change(_entry_of(fresh, id), saved_entry(id), entry(id)))
	saved = fresh
	kinds = draft.kinds()


func _put(id: String, new_entry: Dictionary) -> void:
	draft.set_kind(id, Fields.ordered(new_entry))
	if new_entry:
		kinds[id] = new_entry
	else:
		kinds.erase(id)


## `onto`, with the change from `before` to `after` made to it.
static func _with_change(onto: Dictionary, before: Dictionary, after: Dictionary) -> Dictionary:
	if onto.is_empty() or after.is_empty():
		return after
	var result: Dictionary = onto.duplicate()
	for key: String in after.merged(before):
		if [before.get(key)] == [after.get(key)]:
			continue
		if key not in after:
			result.erase(key)
		elif after[key] is Dictionary:
			result[key] = _with_change(
				_entry_of(onto, key), _entry_of(before, key), _entry_of(after, key)
			)
		else:
			result[key] = after[key]
	return result


static func _entry_of(table: Dictionary, id: String) -> Dictionary:
	var found: Dictionary = table[id] if table.get(id) is Dictionary else {}
	return found.duplicate(true)
