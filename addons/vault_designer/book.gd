@tool
extends RefCounted
## The kinds as edited, and the steps that change them. [VaultDraft] checks and writes them.
##
## A step is two dictionaries of id → entry, before and after, in which `{}` is no entry. Only what
## differs between them is applied, so a field that was edited by hand meanwhile is kept.

signal changed
## A step has been taken, for the history to keep. Quick steps with one `title` are merged.
signal stepped(title: String, before: Dictionary, after: Dictionary)

const Fields := preload("fields.gd")
const Words := preload("words.gd")

const ROOMS: String = "rooms.json"
## The other files, which are read only for their ids, names and colours.
const TABLES: Array[String] = ["resources", "deposits", "skills", "scenarios", "incidents"]

var draft: VaultDraft
## These hold what was last legible, while a file is not JSON.
var kinds: Dictionary = {}
var written: Dictionary = {}
var tables: Dictionary[String, Dictionary] = {}
## See [method VaultDraft.mistake].
var mistake: Dictionary = {}
## Why the save that was last tried failed, until the next change.
var refusal: String = ""

var _folder: String


func _init(folder: String) -> void:
	_folder = folder
	draft = VaultDraft.of(folder)
	look_again()


## Takes in what has been edited by hand, and tells whether there was any.
func look_again() -> bool:
	var before: int = [written, tables, mistake].hash()
	for table: String in TABLES:
		var json: JSON = JSON.new()
		var text: String = FileAccess.get_file_as_string(_folder.path_join(table + ".json"))
		if json.parse(text) == OK and json.data is Dictionary:
			tables[table] = json.data
		tables.get_or_add(table, {})
	apply({}, {})
	return before != [written, tables, mistake].hash()


## Takes a step, or takes one back, without adding to the history.
func apply(before: Dictionary, after: Dictionary) -> void:
	_follow_file()
	for id: String in after:
		_put(id, _carry(entry(id), _entry_of(before, id), _entry_of(after, id)))
	_check("")


func entry(id: String) -> Dictionary:
	return _entry_of(kinds, id)


func written_entry(id: String) -> Dictionary:
	return _entry_of(written, id)


## Id → label, for `kinds`, one of [constant TABLES], or one of the fields' own sets.
func labels(set_name: String) -> Dictionary:
	var result: Dictionary = {}
	if set_name in Fields.SETS:
		for id: String in Fields.SETS[set_name]:
			result[id] = Words.say(str(Fields.SETS[set_name][id]))
		return result
	var table: Dictionary = kinds if set_name == "kinds" else tables[set_name]
	# That file holds rules too.
	if set_name == "incidents":
		table = table["kinds"] if table.get("kinds") is Dictionary else {}
	for id: String in table:
		result[id] = Words.name_of(table, id)
	return result


## What is wrong, in one line, or "".
func trouble() -> String:
	return Words.say("Not saved: %s") % refusal if refusal else mistake.get("text", "")


## The kind that has the first mistake, or "".
func faulty_kind() -> String:
	return mistake.field[0] if mistake and mistake.file == ROOMS and mistake.field else ""


## The step from the file to the draft, as `[before, after]`.
func unsaved_step() -> Array[Dictionary]:
	var step: Array[Dictionary] = [{}, {}]
	for id: String in draft.unsaved():
		step[0][id] = written_entry(id)
		step[1][id] = entry(id)
	return step


func edit(id: String, edited: Dictionary, property: String) -> void:
	# An empty entry would remove the kind.
	if edited and edited != entry(id):
		_step(Words.say("Set %s of %s") % [property, id], {id: edited})


## Adds a kind: a copy of `original`, or with none a kind that has only a name.
func add(id: String, original: String = "") -> void:
	var added: Dictionary = entry(original) if original else {"name": {"ru": id, "en": id}}
	_step(Words.say("Add %s") % id, {id: added})


## Removes a kind, and what other kinds say of it.
func remove(id: String) -> void:
	var after: Dictionary = {id: {}}
	for other: String in kinds:
		var rest: Dictionary = Fields.without_kind(entry(other), id)
		if other != id and rest != entry(other):
			after[other] = rest
	_step(Words.say("Remove %s") % id, after)


func revert() -> void:
	_step(Words.say("Revert the rooms"), unsaved_step()[0])


## Gives [member refusal].
func save() -> String:
	_follow_file()
	var is_refused: bool = draft.save() != ""
	_check(draft.last_error if is_refused else "")
	return refusal


func _step(title: String, after: Dictionary) -> void:
	var before: Dictionary = {}
	for id: String in after:
		before[id] = entry(id)
	apply(before, after)
	stepped.emit(title, before, after)


func _check(new_refusal: String) -> void:
	_follow_file()
	mistake = draft.mistake()
	refusal = new_refusal
	changed.emit()


## The draft holds whole entries, which would hide an edit by hand to a kind with unsaved changes.
func _follow_file() -> void:
	var fresh: Dictionary = VaultDraft.of(_folder).kinds()
	if fresh.is_empty():
		return
	for id: String in draft.unsaved():
		_put(id, _carry(_entry_of(fresh, id), written_entry(id), entry(id)))
	written = fresh
	kinds = draft.kinds()


func _put(id: String, new_entry: Dictionary) -> void:
	draft.set_kind(id, Fields.ordered(new_entry))
	if new_entry:
		kinds[id] = new_entry
	else:
		kinds.erase(id)


## `onto`, with the change from `before` to `after` made to it.
static func _carry(onto: Dictionary, before: Dictionary, after: Dictionary) -> Dictionary:
	if onto.is_empty() or after.is_empty():
		return after
	var result: Dictionary = onto.duplicate()
	for key: String in after.merged(before):
		if [before.get(key)] == [after.get(key)]:
			continue
		if key not in after:
			result.erase(key)
		elif after[key] is Dictionary:
			result[key] = _carry(
				_entry_of(onto, key), _entry_of(before, key), _entry_of(after, key)
			)
		else:
			result[key] = after[key]
	return result


static func _entry_of(table: Dictionary, id: String) -> Dictionary:
	var found: Dictionary = table[id] if table.get(id) is Dictionary else {}
	return found.duplicate(true)
