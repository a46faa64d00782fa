@tool
extends RefCounted
## The addon's texts. They follow the editor's language, and are kept apart from the game's.

const Values := preload("values.gd")

const DOMAIN: StringName = &"vault_designer"
const FOLDER: String = "res://addons/vault_designer"


static func install() -> void:
	for file: String in DirAccess.get_files_at(FOLDER):
		if file.get_extension() == "po":
			var translation: Translation = load(FOLDER.path_join(file))
			TranslationServer.get_or_add_domain(DOMAIN).add_translation(translation)


static func uninstall() -> void:
	TranslationServer.remove_domain(DOMAIN)


static func translate(message: String, context: String = "") -> String:
	return TranslationServer.get_or_add_domain(DOMAIN).translate(message, context)


## What a file or a field is called. `fields.ru.po` translates it by its key.
static func label(key: String) -> String:
	var text: String = translate(key, "key")
	return text if text != key else key.left(1).to_upper() + key.substr(1).replace("_", " ")


## The name of any table's entry, or its id if it has none.
static func name_of(table: Dictionary, id: String) -> String:
	for key: String in ["name", "title", "text"]:
		var text: String = local(Values.at(table.get(id), key))
		if text:
			return text
	return id


## A text of the data in a language, which is the editor's unless it is given.
static func local(text: Variant, language: String = "") -> String:
	var wordings: Dictionary = Values.dict(text)
	var locale: String = language if language else TranslationServer.get_locale()
	for code: String in [locale, locale.get_slice("_", 0), "en", "ru"] + wordings.keys():
		if wordings.get(code) is String:
			return wordings[code]
	return ""
