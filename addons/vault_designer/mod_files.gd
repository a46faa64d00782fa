@tool
extends RefCounted
## Makes, packs and installs the project's mods. Whatever can fail returns its mistakes.

const LookWriter := preload("looks/look_writer.gd")
const Values := preload("values.gd")

const MANIFEST: String = "mod.json"
## The key under which the document holds the manifest.
const KEY: String = "mod"
const SCHEMA: String = "../../addons/vault_designer/generated/mod/mod.schema.json"
const INSTALLED: String = "user://mods"

## Where the mods' folders are, and where their zips go to be handed on.
static var sources: String = "res://mods"
static var zips: String = "res://dist"


static func ids() -> PackedStringArray:
	if not DirAccess.dir_exists_absolute(sources):
		return []
	return DirAccess.get_directories_at(sources)


static func folder_of(id: String) -> String:
	return sources.path_join(id) if id else ""


static func path_of(folder: String, file: String) -> String:
	return folder.path_join(file if file == MANIFEST else "data/" + file)


static func zip_of(folder: String) -> String:
	return zips.path_join(folder.get_file() + ".zip")


## The manifest under [constant KEY], or nothing if it can't be read.
static func read_manifest(folder: String) -> Dictionary:
	var json: JSON = JSON.new()
	var text: String = FileAccess.get_file_as_string(path_of(folder, MANIFEST))
	return {KEY: Values.plain(json.data)} if json.parse(text) == OK else {}


## It makes the folder of a new mod too.
static func write_manifest(folder: String, manifest: Variant) -> PackedStringArray:
	DirAccess.make_dir_recursive_absolute(folder.path_join("data"))
	var path: String = path_of(folder, MANIFEST)
	var fields: Dictionary = {"$schema": SCHEMA}.merged(Values.dict(manifest), true)
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	if file and file.store_string(JSON.stringify(fields, "  ", false) + "\n"):
		return []
	return ["%s: %s" % [path, error_string(ERR_FILE_CANT_WRITE)]]


## Packs the mod to where the game reads it, and switches it on.
static func install(folder: String) -> PackedStringArray:
	var mistakes: PackedStringArray = LookWriter.write_all(folder)
	if mistakes.is_empty():
		mistakes = pack(folder, INSTALLED.path_join(folder.get_file() + ".zip"))
	if mistakes.is_empty():
		GameMods.rescan()
		GameMods.set_on(folder.get_file(), true)
	return mistakes


static func pack(folder: String, zip: String) -> PackedStringArray:
	DirAccess.make_dir_recursive_absolute(zip.get_base_dir())
	var mistakes: PackedStringArray = []
	for fields: Dictionary in GameMods.pack(folder, zip):
		mistakes.append(MistakeReport.new(fields).text)
	return mistakes
