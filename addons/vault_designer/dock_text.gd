@tool
extends RefCounted
## The dock's texts. They follow the editor's language, and are kept apart from the game's.

const DOMAIN: StringName = &"vault_designer"
const RUSSIAN: String = "res://addons/vault_designer/ru.po"


static func install() -> void:
	var russian: Translation = load(RUSSIAN)
	TranslationServer.get_or_add_domain(DOMAIN).add_translation(russian)


static func uninstall() -> void:
	TranslationServer.remove_domain(DOMAIN)


static func translate(message: String) -> String:
	return TranslationServer.get_or_add_domain(DOMAIN).translate(message)


## The name of any table's entry, or its id if it has none.
static func name_of(table: Dictionary, id: String) -> String:
	var entry: Variant = table.get(id)
	if entry is not Dictionary or not "name" in entry or entry["name"] is not Dictionary:
		return id
	var texts: Dictionary = entry["name"]
	var language: String = TranslationServer.get_locale().get_slice("_", 0)
	var text: String = str(texts.get(language, texts.get("en", "")))
	return text if text else id
