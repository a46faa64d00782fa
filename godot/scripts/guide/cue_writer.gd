class_name CueWriter
extends RefCounted
## The base of [Cues] and [Lessons]: ways to ask for something that suit the player's device, tool
## and selection.

var _game: Session
var _hud: Hud
var _view: VaultView
var _grid: VaultGrid
var _sites: SuggestedSites
var _cue: Cue


func _init(game: Session, hud: Hud, view: VaultView, sites: SuggestedSites) -> void:
	_game = game
	_hud = hud
	_view = view
	_grid = game.grid
	_sites = sites


func _ask_to_build(site: SiteReport) -> void:
	if _grid.check_command(site.command):
		var title: String = Names.kind(_grid, site.kind)
		_cue.ask(tr("Save up for “%s”: let time run.") % title, [_faster_button()])
	elif _game.selection.tool != site.kind:
		_ask_to_choose(site.kind)
	elif Devices.is_touch():
		var text: String = tr("Tap the marked cell, and tap it again to build.")
		_cue.ask(text, [Cells.rect_of(site.cell)])
	elif Devices.is_mouse():
		_cue.ask(tr("Click the marked cell to build there."), [Cells.rect_of(site.cell)])
	else:
		_ask_for_cell(Cells.rect_of(site.cell))


func _ask_to_choose(kind: String) -> void:
	var title: String = Names.kind(_grid, kind)
	var tab: ToolbarTab = _hud.toolbar.tab_of(kind)
	var is_shown: bool = tab == _hud.toolbar.tab
	var button: Control = tab
	if is_shown:
		button = _hud.toolbar.button_of(kind)
	var key: String = _hud.toolbar.key_of(kind)
	var has_keys: bool = Devices.last == DeviceService.Device.KEYS
	if Devices.is_mouse() and is_shown:
		_cue.ask(tr("Choose “%s” in the bottom bar.") % title, [button])
	elif Devices.is_mouse():
		_cue.ask(tr("Open the tab “%s”, and choose “%s”.") % [tab.text, title], [button])
	elif has_keys and key:
		_cue.ask(tr("Press %s to choose “%s”.") % [key, title], [button])
	elif has_keys and not is_shown and InputText.button("next_category"):
		var text: String = tr("Press %s until the tab “%s” is open.")
		_cue.ask(text % [InputText.button("next_category"), tab.text], [button])
	else:
		var text: String = tr("Press %s until “%s” is chosen.")
		_cue.ask(text % [_button_name("next_tool"), title], [button])


func _ask_for_cell(area: Rect2) -> void:
	var middle: Vector2 = _view.get_global_transform_with_canvas() * area.get_center()
	if (
		Devices.is_mouse()
		and not (_hud.guide_pointer as GuidePointer).field.get_global_rect().has_point(middle)
	):
		_cue.ask(tr("Move the view after the arrow, to the marked cell."), [area])
	elif Devices.is_touch():
		_cue.ask(tr("Tap the marked cell."), [area])
	elif Devices.is_mouse():
		_cue.ask(tr("Click the marked cell."), [area])
	else:
		_ask_to_aim(tr("Move the cursor to the marked cell, and press %s."), area)


## Leads to the room or rock at [param cell], and then to a button of its panel.
func _ask_in_panel_of(cell: Vector2i, label: String) -> void:
	var room: RoomReport = Reports.room_at(_grid, cell)
	if _game.selection.tool != Selection.NO_TOOL:
		_ask_to_drop_tool()
	elif _game.selection.holds(cell):
		_ask_in_panel(label)
	else:
		_ask_for_cell(Cells.rect_of_room(room) if room else Cells.rect_of(cell))


func _ask_to_drop_tool() -> void:
	var cancel: Control = _hud.get_node("%CancelTool")
	if Devices.is_touch():
		_cue.ask(tr("First put the tool down: tap “%s”.") % tr("Cancel"), [cancel])
	elif Devices.is_mouse():
		_cue.ask(tr("First put the tool down: click “%s”.") % tr("Cancel"), [cancel])
	else:
		_cue.ask(tr("Press %s to finish building.") % _button_name("ui_cancel"))


## [param text] has a [code]%s[/code] for the name of the button to press.
func _ask_to_aim(text: String, area: Rect2) -> void:
	if _hud.focus.zone:
		_cue.ask(tr("Press %s to go back to the vault.") % _button_name("ui_cancel"), [area])
	else:
		_cue.ask(text % _button_name("interact"), [area])


func _ask_in_panel(label: String) -> void:
	var button: Control = _hud.card.button_labelled(label)
	if Devices.is_mouse():
		_ask_to_click(label, button)
	elif _hud.focus.zone == _hud.card:
		_cue.ask(tr("Choose “%s”, and press %s.") % [label, _button_name("interact")], [button])
	else:
		var text: String = tr("Press %s to go to the panel, and choose “%s”.")
		_cue.ask(text % [_button_name("next_panel"), label], [button])


## [param action] is empty for a button that has no shortcut.
func _ask_to_press(action: String, label: String, button: Control) -> void:
	var zone: Control = _hud.focus.zone
	if Devices.is_mouse():
		_ask_to_click(label, button)
	elif action and InputText.button(action):
		_cue.ask(tr("Press %s for “%s”.") % [InputText.button(action), label], [button])
	elif zone and button and zone.is_ancestor_of(button):
		_cue.ask(tr("Choose “%s”, and press %s.") % [label, _button_name("interact")], [button])
	else:
		var text: String = tr("Press %s until you reach the bar with “%s”.")
		_cue.ask(text % [_button_name("next_panel"), label], [button])


func _ask_to_click(label: String, button: Control) -> void:
	_cue.ask((tr("Tap “%s”.") if Devices.is_touch() else tr("Click “%s”.")) % label, [button])


## The button that would shorten a wait, or null if time is fast already.
func _faster_button() -> Control:
	return _hud.top_bar.speed_button(2) if _game.clock.speed_level < 2 else null


func _button_name(action: String) -> String:
	return (
		InputText.button(action)
		if InputText.button(action)
		else "“%s”" % Phrases.key_name(KEY_NONE)
	)
