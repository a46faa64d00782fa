class_name ModTranslations
extends Object
## Gives the engine the mods' translations of the interface.
##
## The engine has no order among the translations of one language. So a language has only one: a
## copy of the game's own, if there is one, with the mods' lines written over it.

## By language.
static var _merged: Dictionary[String, Translation] = {}
## The game's own translations that a copy stands in for.
static var _replaced: Array[Translation] = []


## A line whose placeholders are wrong would be an engine error. Without it, English is shown.
static func erase_broken_lines() -> void:
	for line: MessageReport in ModReports.broken_messages():
		for own: Translation in TranslationServer.find_translations(line.language, true):
			own.erase_message(line.id, line.context)


## Replaces the last mods' lines with those of the mods that are loaded now.
static func install() -> void:
	for merged: Translation in _merged.values():
		TranslationServer.remove_translation(merged)
	for own: Translation in _replaced:
		TranslationServer.add_translation(own)
	_merged.clear()
	_replaced.clear()
	var form_counts: Dictionary[String, int] = {}
	for language: String in GameMods.languages():
		if language not in _merged:
			_merged[language] = _take_over(language)
			form_counts[language] = (
				TranslationServer.get_plural_rules(language).get_slice(";", 0).to_int()
			)
	for line: MessageReport in ModReports.messages():
		# The engine asks for any of the language's plural forms, however few the file gives.
		var forms: PackedStringArray = []
		for index: int in maxi(form_counts[line.language], 1):
			forms.append(line.forms[mini(index, line.forms.size() - 1)])
		_merged[line.language].add_plural_message(line.id, forms, line.context)


static func _take_over(language: String) -> Translation:
	var merged: Translation = Translation.new()
	for own: Translation in TranslationServer.find_translations(language, true):
		merged = own.duplicate(true)
		TranslationServer.remove_translation(own)
		_replaced.append(own)
	merged.locale = language
	TranslationServer.add_translation(merged)
	return merged
