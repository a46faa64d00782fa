class_name ModsMenu
extends Overlay
## The main menu's screen of mods.

@onready var _page: ModsPage = %Installed
@onready var _status: Label = %Status


func _ready() -> void:
	if Sample.is_wanted_by(self):
		open()


func open() -> void:
	_tell("")
	super()
	_page.refresh()


func _tell(text: String) -> void:
	_status.text = text
	_status.visible = text != ""


## [param code] is the result of writing the player's choice, which holds until quitting even so.
func _on_chosen(code: String) -> void:
	Mods.apply()
	_tell("%s. %s" % [tr("Could not save the settings"), Phrases.failure(code)] if code else "")
	_page.refresh()


func _on_rescan_pressed() -> void:
	GameMods.rescan()
	_on_chosen("")
	_tell(tr("The folder has been read again."))


func _on_folder_pressed() -> void:
	var path: String = ProjectSettings.globalize_path(ModService.FOLDER)
	DirAccess.make_dir_recursive_absolute(path)
	# Not every system has a file manager to ask.
	_tell(tr("The mods' folder: %s") % path)
	if DisplayServer.get_name() != "headless":
		OS.shell_open(path)
