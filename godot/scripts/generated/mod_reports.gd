# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ModReports
extends Object
## Reads the mods that are installed.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")


## The result of [method GameMods.list].
static func list() -> Array[ModReport]:
	var typed: Array[ModReport] = []
	for _item: Variant in GameMods.list():
		typed.append(ModReport.new(_item))
	return typed


## The result of [method GameMods.conflicts].
static func conflicts() -> Array[ConflictReport]:
	var typed: Array[ConflictReport] = []
	for _item: Variant in GameMods.conflicts():
		typed.append(ConflictReport.new(_item))
	return typed


## The result of [method GameMods.messages].
static func messages() -> Array[MessageReport]:
	var typed: Array[MessageReport] = []
	for _item: Variant in GameMods.messages():
		typed.append(MessageReport.new(_item))
	return typed


## The result of [method GameMods.broken_messages].
static func broken_messages() -> Array[MessageReport]:
	var typed: Array[MessageReport] = []
	for _item: Variant in GameMods.broken_messages():
		typed.append(MessageReport.new(_item))
	return typed


## The result of [method GameMods.pack].
static func pack(folder: String, zip: String) -> Array[MistakeReport]:
	var typed: Array[MistakeReport] = []
	for _item: Variant in GameMods.pack(folder, zip):
		typed.append(MistakeReport.new(_item))
	return typed
