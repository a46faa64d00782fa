@tool
extends RefCounted
## The data being edited, with undoable steps. [VaultDraft] checks and writes it.
##
## A step is two dictionaries, before and after, of file → key → entry, where null means no entry.
## Only their difference is applied, so a field that was edited by hand meanwhile is kept.

signal changed
## A step was made, for the undo history.
signal step_made(title: String, before: Dictionary, after: Dictionary)
## Another mod is open, or the game.
signal opened

const DockText := preload("dock_text.gd")
const ModFiles := preload("mod_files.gd")
const Values := preload("values.gd")

## The document that the dock has open, or null.
static var current: RefCounted

## The mod that takes the changes, or "" for the game's own files. Unsaved changes stay.
var mod_folder: String = "":
	set = _open_mod
## Why the last save failed, a line for each cause. The next change clears it.
var save_errors: PackedStringArray = []

var _folder: String
## File → key → the unsaved entry.
var _changes: Dictionary[String, Dictionary] = {}
## The files that have been read. While one is not valid JSON, it keeps its last valid contents.
var _saved: Dictionary[String, Dictionary] = {}
## Each file's checksum when it was last looked at.
var _stamps: Dictionary[String, String] = {}
# These are worked out when they are first needed after a change.
var _tables: Dictionary[String, Dictionary] = {}
var _draft: VaultDraft
var _mistakes: Array[MistakeReport] = []
var _is_checked: bool = false


func _init(folder: String) -> void:
	_folder = folder
	_merge_files()


## The data's files. A mod's manifest counts as one more, with a single entry.
func files() -> PackedStringArray:
	var names: PackedStringArray = VaultDraft.files()
	names.sort()
	return PackedStringArray([ModFiles.MANIFEST]) + names if mod_folder else names


## A copy of a file's entries or sections by key, as edited, with no defaults filled in.
func entries(file: String) -> Dictionary:
	return table(file).duplicate(true)


## The same without the copy, so it must not be changed.
func table(file: String) -> Dictionary:
	if file not in _tables:
		var own: Dictionary = _changes.get(file, {})
		_tables[file] = saved(file).merged(own, true)
		for key: String in own:
			if own[key] == null:
				_tables[file].erase(key)
	return _tables[file]


## What the file holds. It must not be changed.
func saved(file: String) -> Dictionary:
	if file not in _saved:
		_saved[file] = _read(file)
	return _saved[file]


## File → key → the entry that saving would write. It must not be changed.
func unsaved() -> Dictionary[String, Dictionary]:
	return _changes


## The step from the files to what is edited, as `[before, after]`.
func unsaved_step() -> Array[Dictionary]:
	return [_entries_like(_changes, saved), _entries_like(_changes, table)]


## One undoable step. Null removes the entry.
func edit(file: String, key: String, entry: Variant, action: String) -> void:
	edit_all({file: {key: entry}}, action)


## One undoable step, of file → key → entry.
func edit_all(edits: Dictionary, action: String) -> void:
	var before: Dictionary = _entries_like(edits, table)
	var after: Dictionary = Values.plain(edits)
	# Unlike the dictionaries, their texts differ when only the order of keys does.
	if str(before) != str(after) or before != after:
		apply(before, after)
		step_made.emit(action, before, after)


func revert() -> void:
	edit_all(unsaved_step()[0], DockText.translate("Revert the data"))


## Applies or reverses a step without adding to the history.
func apply(before: Dictionary, after: Dictionary) -> void:
	_merge_files()
	for file: String in after:
		for key: String in after[file]:
			var now: Variant = table(file).get(key)
			_put(file, key, Values.with_change(now, before[file][key], after[file][key]))
	_announce([])


## Rereads the files, which may have been edited by hand, and tells whether any has changed.
func reread() -> bool:
	var has_changed: bool = _merge_files()
	if has_changed:
		_announce([])
	return has_changed


## A number that changes whenever the files do.
func stamp() -> int:
	return _stamps.hash()


## The model's view of the data as edited. Any change makes a new one.
func draft() -> VaultDraft:
	if not _draft:
		_draft = _blank_draft()
		for file: String in _changes:
			for key: String in _changes[file]:
				_draft.set_entry(file, key, _changes[file][key])
	return _draft


## The mistakes with which the game would not start.
func mistakes() -> Array[MistakeReport]:
	if not _is_checked:
		_mistakes = DesignerReports.mistakes(draft())
		_is_checked = true
	return _mistakes


## An empty sandbox on the data as edited, or null if that has a mistake.
func make_grid() -> VaultGrid:
	return draft().make_grid()


## Writes the changes, and packs and installs an open mod. See [member save_errors].
func save() -> bool:
	var has_changed: bool = _merge_files() or not _changes.is_empty()
	var errors: PackedStringArray = _write() if _changes else PackedStringArray()
	_merge_files()
	if mod_folder and errors.is_empty():
		errors = ModFiles.install(mod_folder)
	if has_changed or errors != save_errors:
		_announce(errors)
	return errors.is_empty()


func _write() -> PackedStringArray:
	if draft().save():
		return [draft().last_error]
	if ModFiles.MANIFEST not in _changes:
		return []
	return ModFiles.write_manifest(mod_folder, table(ModFiles.MANIFEST).get(ModFiles.KEY))


func _open_mod(folder: String) -> void:
	mod_folder = folder
	_changes.erase(ModFiles.MANIFEST)
	_saved.erase(ModFiles.MANIFEST)
	_stamps.clear()
	_merge_files()
	opened.emit()
	_announce([])


func _announce(errors: PackedStringArray) -> void:
	save_errors = errors
	changed.emit()


## Moves the unsaved changes onto each file that has changed. They are whole entries, and would
## otherwise overwrite what was edited by hand.
func _merge_files() -> bool:
	var before: int = stamp()
	for file: String in files():
		var sum: String = FileAccess.get_md5(_folder.path_join(file))
		if mod_folder:
			sum += FileAccess.get_md5(ModFiles.path_of(mod_folder, file))
		if file not in _stamps or sum != _stamps[file]:
			_stamps[file] = sum
			_forget(file)
			if file in _saved:
				_merge(file, _read(file))
	return before != stamp()


func _merge(file: String, fresh: Dictionary) -> void:
	if fresh.is_empty() and (file == ModFiles.MANIFEST or _blank_draft().mistakes()):
		return
	var old: Dictionary = _saved[file]
	var own: Dictionary = Values.dict(_changes.get(file)).duplicate()
	_saved[file] = fresh
	for key: String in own:
		_put(file, key, Values.with_change(fresh.get(key), old.get(key), own[key]))


func _put(file: String, key: String, entry: Variant) -> void:
	var own: Dictionary = _changes.get_or_add(file, {})
	own[key] = entry
	if Values.same(entry, saved(file).get(key)):
		own.erase(key)
	if own.is_empty():
		_changes.erase(file)
	_forget(file)


func _forget(file: String) -> void:
	_tables.erase(file)
	_draft = null
	_is_checked = false


func _read(file: String) -> Dictionary:
	if file == ModFiles.MANIFEST:
		return ModFiles.read_manifest(mod_folder)
	return Values.plain(_blank_draft().table(file))


func _blank_draft() -> VaultDraft:
	var blank: VaultDraft = VaultDraft.of(_folder)
	blank.set_mod(mod_folder)
	return blank


## The files and keys of `step`, with the entries that `source` gives for each file.
static func _entries_like(step: Dictionary, source: Callable) -> Dictionary:
	var result: Dictionary = {}
	for file: String in step:
		result[file] = {}
		for key: String in step[file]:
			result[file][key] = Values.at(source.call(file), key)
	return result
