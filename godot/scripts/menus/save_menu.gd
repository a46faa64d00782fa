class_name SaveMenu
extends Overlay
## The six slots, for saving or for loading, and the autosaves.

## The game is about to be saved to a slot.
signal saving

@export var card_scene: PackedScene

## The vault that is being played, or null.
var running: VaultGrid

var _is_saving: bool = false
var _closes_after_save: bool = false
var _has_saved: bool = false
var _cards: Array[SlotCard] = []

@onready var _saves: SaveManagerService = get_node("/root/SaveManager")
@onready var _title: Label = %Title
@onready var _status: Label = %Status
@onready var _back: Button = %Back
@onready var _tabs: TabBar = %Tabs
@onready var _slots: Control = %Scroll
@onready var _autosaves: AutosaveList = %Autosaves
@onready var _dialog: Dialog = %Dialog


func _ready() -> void:
	# It starts visible only when its scene is run alone.
	if visible:
		open()


## Opens for loading.
func open() -> void:
	_open_to(false, false)


func open_to_save() -> void:
	_open_to(true, false)


## Closes after one save, and tells whether there was one.
func save_once() -> bool:
	_open_to(true, true)
	await closed
	return _has_saved


# The cards are made when the menu first opens, so that a vault opens sooner.
func _add_card(slot: int) -> void:
	var card: SlotCard = card_scene.instantiate()
	card.name = "Slot%d" % slot
	card.chosen.connect(_on_chosen.bind(slot))
	card.delete_requested.connect(_delete.bind(slot))
	%Cards.add_child(card)
	_cards.append(card)


func _open_to(save: bool, once: bool) -> void:
	pacer.start()
	_is_saving = save
	_closes_after_save = once
	_has_saved = false
	_title.text = tr("Save game") if save else tr("Load game")
	_status.text = ""
	for slot: int in range(1, SaveManagerService.SLOT_COUNT + 1):
		if slot > _cards.size():
			pacer.add(_add_card.bind(slot))
		pacer.add(_refresh.bind(slot))
	_autosaves.running = running
	_autosaves.forget()
	_tabs.visible = not save
	_tabs.current_tab = 0
	_on_tab_changed(0)
	super.open()
	pacer.add_alone(_focus_newest)


func _focus_newest() -> void:
	var newest: int = _saves.newest_slot()
	_focus(maxi(newest, 1))
	if _is_saving:
		return
	if newest == 0 and _saves.autosaved_vaults():
		_autosaves.read_ahead(pacer)
		pacer.add(_turn_to_autosaves)
	elif pacer.is_pacing():
		pacer.add_last(_autosaves.read_ahead.bind(pacer))


func _turn_to_autosaves() -> void:
	_tabs.current_tab = 1
	_autosaves.take_focus()


func _on_tab_changed(tab: int) -> void:
	_slots.visible = tab == 0
	_autosaves.visible = tab == 1
	if _autosaves.visible:
		_autosaves.refresh()


func _refresh(slot: int) -> void:
	_cards[slot - 1].show_slot(slot, SaveReports.slot_info(_saves, slot), _is_saving)


## Focuses this slot, or failing that any that can be chosen.
func _focus(slot: int) -> void:
	_back.grab_focus()
	for offset: int in _cards.size():
		if _cards[(slot - 1 + offset) % _cards.size()].take_focus():
			return


func _on_chosen(slot: int) -> void:
	if _is_saving:
		_save(slot)
	else:
		_load(SaveReports.slot_info(_saves, slot), _saves.load_slot.bind(slot))


func _save(slot: int) -> void:
	if SaveReports.slot_info(_saves, slot).state != "empty":
		var text: String = tr("The game saved in it will be replaced by this one.")
		if not await _dialog.confirms(tr("Overwrite slot %d?") % slot, text, tr("Overwrite")):
			return
	saving.emit()
	var code: String = _saves.save_slot(slot)
	_refresh(slot)
	_status.text = "" if code else tr("Saved to slot %d") % slot
	if code:
		_report(tr("Could not save"), code)
	elif _closes_after_save:
		_has_saved = true
		close()


func _load(info: SaveReport, load_it: Callable) -> void:
	if SaveText.has_game(info) and _saves.has_unsaved_progress():
		var text: String = tr("Everything done since the last save will be lost.")
		if not await _dialog.confirms(tr("The game is not saved"), text, tr("Load anyway")):
			return
	SaveLoader.load_save(info, load_it, _dialog)


func _on_autosave_chosen(autosave: String) -> void:
	_load(SaveReports.autosave_info(_saves, autosave), _saves.load_autosave.bind(autosave))


func _on_autosaves_delete_requested(
	vault: String, vault_name: String, lines: Array[PlayLine]
) -> void:
	var text: String = tr("All the autosaves of “%s” will be gone for good.") % vault_name
	if lines.size() > 1:
		text += "\n" + tr("Lines of play that will go: %d.") % lines.size()
	if lines.any(func(line: PlayLine) -> bool: return line.is_played):
		text += "\n" + tr("You are playing this vault now.")
	if await _dialog.confirms(tr("Delete the autosaves?"), text, tr("Delete")):
		_on_autosaves_deleted(_saves.delete_autosaves(vault))


func _on_line_delete_requested(line: PlayLine, vault_name: String) -> void:
	var text: PackedStringArray = [vault_name, line.contents(), ""]
	if line.is_played:
		text.append(tr("You are playing this line now."))
	elif line.is_latest:
		text.append(tr("This line has the vault's newest autosave."))
	text.append(tr("Its autosaves will be gone for good. The vault's other lines stay."))
	if await _dialog.confirms(tr("Delete line %d?") % line.number, "\n".join(text), tr("Delete")):
		_on_autosaves_deleted(_saves.delete_autosave_line(line.autosaves[0]))


func _on_autosaves_deleted(code: String) -> void:
	_autosaves.refresh(true)
	_back.grab_focus()
	if code:
		_report(tr("Could not delete"), code)


func _delete(slot: int) -> void:
	var text: String = tr("The save and its backup will be gone for good.")
	if not await _dialog.confirms(tr("Delete slot %d?") % slot, text, tr("Delete")):
		return
	var code: String = _saves.delete_slot(slot)
	_refresh(slot)
	_focus(slot)
	_status.text = "" if code else tr("Slot %d is deleted") % slot
	if code:
		_report(tr("Could not delete"), code)


func _report(title: String, code: String) -> void:
	_dialog.tell(title, Phrases.failure(code), _saves.last_error)
