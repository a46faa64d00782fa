class_name Terminal
extends AbstractTerminal
## The list of cartridges to play. The main menu's extras also open it as a scene of its own.

## The list appears once it has so many covers, and the chosen one.
const FIRST_COVERS: int = 4

@export_file("*.tscn") var main_menu_scene: String
@export var blank_cover: Texture2D

var _entries: Array[CartridgeReport] = []
var _chosen: CartridgeReport
## The score addresses that have been saved since their entries were read.
var _new_urls: Dictionary[CartridgeReport, String] = {}

@onready var player: CartridgePlayer = %Player
@onready var _shelf: ItemList = %Shelf
@onready var _details: Control = %Details
@onready var _cover: TextureRect = %Cover
@onready var _name: Label = %Name
@onready var _about: Label = %About
@onready var _play: Button = %Play
@onready var _scores: Control = %Scores
@onready var _url: LineEdit = %ScoreUrl
@onready var _status: Label = %Status


func _ready() -> void:
	var backdrop: TextureRect = %Backdrop
	backdrop.texture = Painting.of(backdrop.texture)
	if Sample.is_wanted_by(self):
		closed.connect(_go_to_main_menu)
		open()


func _notification(what: int) -> void:
	# The player may have just edited a cartridge in another program.
	if what == NOTIFICATION_APPLICATION_FOCUS_IN and is_node_ready() and visible:
		if not player.visible:
			_list()


func open() -> void:
	_status.hide()
	pacer.start()
	pacer.add(_list)
	super()
	pacer.add(Sounds.play_music.bind("menu"))


func close() -> void:
	_keep_url()
	super()


func _list(wanted: String = "") -> void:
	if _chosen and not wanted:
		wanted = _chosen.path
	_entries = TerminalReports.list()
	_shelf.clear()
	var index: int = 0
	for entry: CartridgeReport in _entries:
		var added: int = _shelf.add_item(entry.title, blank_cover)
		index = added if entry.path == wanted else index
	_details.visible = not _entries.is_empty()
	if _entries:
		_shelf.select(index)
		_shelf.ensure_current_is_visible()
		_choose(index)
	for entry: CartridgeReport in _entries:
		if entry == _chosen or _entries.find(entry) < FIRST_COVERS:
			pacer.add_alone(_show_cover.bind(entry))
		else:
			pacer.add_last(_show_cover.bind(entry))


func _show_cover(entry: CartridgeReport) -> void:
	var cover: Texture2D = CartridgeShelf.cover(entry.path)
	# The list may have been read again meanwhile.
	if cover and entry in _entries:
		_shelf.set_item_icon(_entries.find(entry), cover)
		if entry == _chosen:
			_cover.texture = cover


func _choose(index: int) -> void:
	_keep_url()
	var is_chosen_again: bool = _chosen and _chosen.path == _entries[index].path
	_chosen = _entries[index]
	_cover.texture = _shelf.get_item_icon(index)
	_name.text = _chosen.title
	_about.text = _chosen.about
	_about.theme_type_variation = &"WarningLabel" if _chosen.has_mistake else &"MutedLabel"
	if _chosen.has_mistake:
		_about.text = tr("It cannot start: %s") % _chosen.mistake
	_play.disabled = _chosen.has_mistake
	_scores.visible = _chosen.submits_scores
	# The same cartridge keeps its field, since the player may have left to copy an address.
	if not is_chosen_again:
		_url.text = _saved_url()


## Saves the score address in the field if it has changed. Returns false if that fails.
func _keep_url() -> bool:
	if not _chosen or _url.text.strip_edges() == _saved_url():
		return true
	var mistake: String = CartridgeShelf.set_score_url(_chosen.path, _url.text)
	if mistake:
		_tell(tr("The address was not saved: %s") % mistake, true)
		return false
	_new_urls[_chosen] = _url.text.strip_edges()
	if _saved_url():
		_tell(tr("Your scores, and the name that you give, will be sent to this address."))
	else:
		_tell(tr("Your scores will stay on this computer."))
	return true


func _saved_url() -> String:
	return _new_urls.get(_chosen, _chosen.score_url)


func _tell(text: String, is_trouble: bool = false) -> void:
	_status.text = text
	_status.theme_type_variation = &"WarningLabel" if is_trouble else &"MutedLabel"
	_status.show()


func _go_to_main_menu() -> void:
	# The signal also comes when the whole scene is freed, and the terminal is then still visible.
	if not visible:
		get_tree().change_scene_to_file(main_menu_scene)


func _on_play_chosen() -> void:
	if not _play.disabled and _keep_url():
		_status.hide()
		player.play(_chosen)


func _on_new_pressed() -> void:
	var made: NewCartridgeReport = TerminalReports.create()
	if made.has_mistake:
		_tell(tr("The cartridge was not made: %s") % made.mistake, true)
		return
	_list(made.path)
	_on_folder_pressed()


func _on_folder_pressed() -> void:
	# Not every system has a file manager to ask.
	_tell(tr("The cartridge's folder: %s") % _chosen.path)
	if DisplayServer.get_name() != "headless":
		OS.shell_open(_chosen.path)


# The list is hidden under a running cartridge, to save drawing it.
func _on_player_shown() -> void:
	if is_node_ready():
		for covered: Control in [%Backdrop, %Panel]:
			covered.visible = not player.visible


func _on_player_closed() -> void:
	if not player.visible:
		Sounds.play_music("menu")
		_list()


func _on_record_set() -> void:
	record_set.emit()
