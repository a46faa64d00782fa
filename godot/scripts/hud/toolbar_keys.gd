class_name ToolbarKeys
extends Node
## Chooses the [Toolbar]'s tools and tabs by the keyboard and the gamepad.

@export var toolbar: Toolbar

var _game: Session


func _unhandled_input(event: InputEvent) -> void:
	if not _game or not event.is_pressed() or event.is_echo():
		return
	if not HudFocus.is_free(get_viewport()):
		return
	var key: InputEventKey = event as InputEventKey
	var step: int = -1 if event.is_action("previous_tool") or (key and key.shift_pressed) else 1
	if event.is_action("next_tool") or event.is_action("previous_tool"):
		_step_tool(step)
		if not key:
			_game.cursor.summon()
	elif event.is_action("next_category"):
		toolbar.turn_to(toolbar.tabs[posmod(_tab_index() + step, toolbar.tabs.size())])
	elif event.is_action("demolish"):
		_game.selection.toggle_tool(Selection.DEMOLISH)
	elif key and not GameSettingsService.ACTION_LABELS.keys().any(event.is_action):
		var index: int = GameSettingsService.KIND_KEYS.find(_plain_key(key))
		if index >= 0 and index < toolbar.tab.kinds.size() and not Devices.has_modifier(key):
			_game.selection.toggle_tool(toolbar.tab.kinds[index])


func show_game(game: Session) -> void:
	_game = game


## Steps through the unlocked kinds of every tab, and meets each kind once.
func _step_tool(step: int) -> void:
	var offers: Dictionary[String, OfferReport] = Reports.offers(_game.grid)
	var tools: Array[String] = [Selection.NO_TOOL]
	var first_of_tab: int = 1
	for tab: ToolbarTab in toolbar.tabs:
		var start: int = tools.size()
		for kind: String in tab.kinds:
			if offers[kind].is_unlocked and kind not in tools:
				tools.append(kind)
		if tab == toolbar.tab and tools.size() > start:
			first_of_tab = start
	tools.append(Selection.DEMOLISH)
	var next: int = posmod(tools.find(_game.selection.tool) + step, tools.size())
	if _game.selection.tool == Selection.NO_TOOL and step > 0:
		next = first_of_tab
	elif next == 0:
		# Otherwise the next round would begin in the last tab, and never reach the others.
		toolbar.turn_to(toolbar.tabs[0])
	_game.selection.choose_tool(tools[next])


func _tab_index() -> int:
	return toolbar.tabs.find(toolbar.tab)


## The top row's key for a digit of the number pad. Without Num Lock, those are arrows and the like.
func _plain_key(key: InputEventKey) -> int:
	var code: Key = key.physical_keycode
	var is_digit: bool = code >= KEY_KP_0 and code <= KEY_KP_9 and key.keycode in [KEY_NONE, code]
	return code - KEY_KP_0 + KEY_0 if is_digit else code
