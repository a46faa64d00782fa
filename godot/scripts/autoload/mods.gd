class_name ModService
extends Node
## The [code]Mods[/code] autoload. It keeps the engine's pictures, sounds and translations in step
## with [GameMods]. It is the first autoload, so that the settings know the mods' languages.

## The mods have changed, and whatever was built from the data or the art is stale.
signal changed

const FOLDER: String = "user://mods"

var _had_any: bool = false


func _ready() -> void:
	ModTranslations.erase_broken_lines()
	_had_any = has_any()
	if _had_any:
		ModAssets.install()
		ModTranslations.install()


## Whether anything lies in the mods' folder.
func has_any() -> bool:
	var folder: DirAccess = DirAccess.open(FOLDER)
	return folder and (folder.get_files() or folder.get_directories())


## The mods that are switched on, but have mistakes.
func left_out() -> Array[ModReport]:
	if not _had_any:
		return []
	return ModReports.list().filter(
		func(mod: ModReport) -> bool: return mod.is_on and not mod.is_loaded
	)


## Call it after any change to [GameMods], and then make the scene again.
func apply() -> void:
	if not _had_any and not has_any():
		return
	_had_any = has_any()
	var had_assets: bool = ModAssets.has_any()
	ModAssets.install()
	if had_assets or ModAssets.has_any():
		Atlas.forget()
		Sounds.forget()
	_apply_translations()
	changed.emit()


func _apply_translations() -> void:
	var before: PackedStringArray = TranslationServer.get_loaded_locales()
	ModTranslations.install()
	var after: PackedStringArray = TranslationServer.get_loaded_locales()
	var language: String = GameSettings.get_value("language")
	if language in before and language not in after:
		GameSettings.set_value("language", Phrases.FALLBACK_LANGUAGE)
	if before != after:
		GameSettings.read()
	get_tree().notification(MainLoop.NOTIFICATION_TRANSLATION_CHANGED)
