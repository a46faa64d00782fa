@tool
extends HBoxContainer
## The dock's top row. It chooses between the game and its mods, and writes their files.

## A file or a folder has been written that the editor doesn't know of yet.
signal files_written
signal save_requested

const Document := preload("document.gd")
const DockText := preload("dock_text.gd")
const IdDialog := preload("id_dialog.gd")
const ModFiles := preload("mod_files.gd")

const TEMPLATE: String = "res://godot/locale/generated/gworld.pot"

var _document: Document
## The last file that was written to be handed on.
var _written: String = ""

@onready var _source: OptionButton = %Source
@onready var _new_mod: Button = %NewMod
@onready var _pack: Button = %Pack
@onready var _template: Button = %Template
@onready var _news: Button = %News
@onready var _revert: Button = %Revert
@onready var _save: Button = %Save
@onready var _id_dialog: IdDialog = %IdDialog


func open(document: Document) -> void:
	_document = document
	_source.item_selected.connect(_on_source_selected)
	_source.get_popup().about_to_popup.connect(refresh)
	_new_mod.pressed.connect(_ask_for_mod.bind(false))
	_pack.pressed.connect(_on_pack_pressed)
	_template.pressed.connect(_write_template)
	_news.pressed.connect(func() -> void: OS.shell_show_in_file_manager(_written))
	_revert.pressed.connect(document.revert)
	_save.pressed.connect(save_requested.emit)
	document.changed.connect(_tell.bind("", ""))
	_tell("", "")


func refresh() -> void:
	var is_saved: bool = _document.unsaved().is_empty()
	_source.clear()
	for id: String in PackedStringArray([""]) + ModFiles.ids():
		var is_open: bool = ModFiles.folder_of(id) == _document.mod_folder
		_source.add_item(
			DockText.translate("Mod: %s") % id if id else DockText.translate("The game")
		)
		_source.set_item_metadata(-1, id)
		# Unsaved changes would go along, into files that they weren't meant for.
		_source.set_item_disabled(-1, not is_saved and not is_open)
		if is_open:
			_source.select(_source.item_count - 1)
	_new_mod.disabled = not is_saved and _document.mod_folder != ""
	_pack.disabled = is_saved and not _document.mod_folder
	_revert.disabled = is_saved
	_save.disabled = _pack.disabled


func _on_source_selected(index: int) -> void:
	var folder: String = ModFiles.folder_of(str(_source.get_item_metadata(index)))
	if folder != _document.mod_folder:
		_document.mod_folder = folder


func _on_pack_pressed() -> void:
	if _document.mod_folder:
		_write_zip()
	else:
		_ask_for_mod(true)


func _ask_for_mod(then_pack: bool) -> void:
	_id_dialog.ask("", Array(ModFiles.ids()), true, _make_mod.bind(then_pack))


func _make_mod(id: String, then_pack: bool) -> void:
	var language: String = "ru" if TranslationServer.get_locale().begins_with("ru") else "en"
	var manifest: Dictionary = {
		"name": {language: _id_dialog.mod_name.text.strip_edges()},
		"version": _id_dialog.mod_version.text.strip_edges(),
	}
	var errors: PackedStringArray = ModFiles.write_manifest(ModFiles.folder_of(id), manifest)
	if errors:
		_tell(errors[0], "")
		return
	_document.mod_folder = ModFiles.folder_of(id)
	files_written.emit()
	if then_pack:
		_write_zip()


func _write_zip() -> void:
	if not _document.save():
		_tell(DockText.translate("Not packed. The mistakes are listed below."), "")
		return
	var zip: String = ModFiles.zip_of(_document.mod_folder)
	var errors: PackedStringArray = ModFiles.pack(_document.mod_folder, zip)
	_tell("\n".join(errors), "" if errors else zip)


func _write_template() -> void:
	var folder: String = _document.mod_folder
	var path: String = ModFiles.zip_of(folder).get_basename() + ".pot" if folder else TEMPLATE
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	var draft: VaultDraft = _document.draft()
	var is_refused: bool = draft.write_template(path) != ""
	_tell(draft.last_error, "" if is_refused else path)


## Says what went wrong, or which file was written.
func _tell(error: String, path: String) -> void:
	_written = ProjectSettings.globalize_path(path)
	_news.text = DockText.translate("Written: %s") % path.trim_prefix("res://") if path else error
	_news.tooltip_text = _written if path else error
	_news.disabled = not path
	_news.add_theme_color_override("font_disabled_color", get_theme_color("error_color", "Editor"))
