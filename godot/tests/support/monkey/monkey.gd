extends RefCounted
## Does one random thing at a time: some blindly, and some aimed, so that it gets deep.

const TEXTS = ["7", "Ёж", " ", "%s", "{0}", "[b]", "Load", "\\", '"', "=1", "-1", "Щ", "а"]
const BUTTONS = [MOUSE_BUTTON_LEFT, MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, MOUSE_BUTTON_MIDDLE]
const MENU_KEYS = [KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_TAB, KEY_ENTER, KEY_SPACE, KEY_ESCAPE]
## It begins blindly on a new screen, or one that is all exits would be left at once.
const SHY_DEEDS = 20
## It tires of an overlay that has had more of its time than this.
const FAIR_SHARE = 0.05

var _hands
var _eyes
var _window
var _dice = RandomNumberGenerator.new()
var _keys = range(KEY_SPACE, KEY_QUOTELEFT + 1) + range(KEY_ESCAPE, KEY_F12 + 1)
var _clicks = {}
var _stays = {}
var _age = 0
var _device = 0
## How often it does each thing, with the mouse, the keyboard and a gamepad.
var _habits = [
	{
		_click_a_control: 16,
		_click_in_the_vault: 8,
		_drag_in_the_vault: 3,
		_click_anywhere: 14,
		_double_click: 3,
		_drag_anywhere: 4,
		_turn_the_wheel: 8,
	},
	{_tap_any_key: 16, _tap_a_bound_key: 5, _tap_a_menu_key: 10, _hold_a_key: 1, _type: 3},
	{_press_the_pad: 4, _lean_a_stick: 1},
]


func _init(hands, eyes, window, seed_number):
	_hands = hands
	_eyes = eyes
	_window = window
	_dice.seed = seed_number
	_keys += range(KEY_KP_MULTIPLY, KEY_KP_9 + 1) + [KEY_MENU, KEY_UNKNOWN]


func act():
	if _dice.randf() < 0.4:
		_hands.let_go()
	# It keeps to a device for a while, since a click ends whatever the keys had begun.
	if _dice.randf() < 0.15:
		_device = _dice.rand_weighted([5, 3, 1])
	var file = _eyes.files().back() if _eyes.screen() else ""
	_age += 1
	_stays[file] = _stays.get(file, 0) + 1
	# Esc does not leave the ruins: it would only open and shut their menu for ever.
	var can_tire = _eyes.overlay() and _eyes.overlay() is not RuinsScreen
	if _stays[file] <= SHY_DEEDS:
		_pick([_click_anywhere, _turn_the_wheel]).call()
	elif can_tire and _dice.randf() < 3.0 * (float(_stays[file]) / _age - FAIR_SHARE):
		if _eyes.overlay() is CartridgePlayer:
			_hands.tap(KEY_Q, [KEY_CTRL])
		else:
			_hands.tap(KEY_ESCAPE)
	else:
		var habits = _habits[_device]
		habits.keys()[_dice.rand_weighted(habits.values())].call()


func _click_a_control():
	_hands.click(_on_a_control())


func _click_in_the_vault():
	_hands.click(_in_the_vault())


func _drag_in_the_vault():
	_hands.drag(_in_the_vault(), _in_the_vault())


func _click_anywhere():
	_hands.click(_anywhere(), _pick(BUTTONS))


func _double_click():
	_hands.click(_somewhere(), _pick(BUTTONS), 2)


func _drag_anywhere():
	_hands.drag(_somewhere(), _anywhere(), _pick(BUTTONS))


func _turn_the_wheel():
	var way = _dice.randi_range(MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_RIGHT)
	_hands.click(_somewhere(), way, _dice.randi_range(1, 4))


func _tap_any_key():
	_hands.tap(_pick(_keys), _hands.MODIFIERS.filter(func(_key): return _dice.randf() < 0.15))


func _tap_a_bound_key():
	_hands.tap(_bound_key())


func _tap_a_menu_key():
	_hands.tap(_pick(MENU_KEYS), [KEY_SHIFT] if _dice.randf() < 0.1 else [])


func _hold_a_key():
	_hands.hold(_pick([_bound_key(), _pick(MENU_KEYS)]))


func _type():
	var is_in_a_field = _window.gui_get_focus_owner() is LineEdit
	_hands.type(_pick(TEXTS).repeat(_pick([1, 1, 1, 45]) if is_in_a_field else 1))


func _press_the_pad():
	_hands.pad(_dice.randi_range(JOY_BUTTON_A, JOY_BUTTON_DPAD_RIGHT))


func _lean_a_stick():
	var axis = _dice.randi_range(JOY_AXIS_LEFT_X, JOY_AXIS_TRIGGER_RIGHT)
	_hands.lean(axis, _dice.randf_range(-1.0 if axis < JOY_AXIS_TRIGGER_LEFT else 0.0, 1.0))


func _bound_key():
	var key = GameSettings.get_key(_pick(GameSettingsService.ACTION_LABELS.keys()), 0)
	return key if key else _pick(GameSettingsService.KIND_KEYS)


func _somewhere():
	return _pick([_anywhere, _on_a_control, _in_the_vault]).call()


func _anywhere():
	return _inside(_window.get_visible_rect())


## Of a few, it takes the one that it has clicked least.
func _on_a_control():
	var popup = _eyes.popup()
	if popup:
		return _inside(Rect2(popup.position, popup.size))
	# A long bar of buttons gets no more clicks than a lone one.
	var groups = {}
	for control in _eyes.controls():
		groups.get_or_add(control.get_parent(), []).append(control)
	if groups.is_empty():
		return _anywhere()
	var chosen = _pick(_pick(groups.values()))
	for other in [_pick(_pick(groups.values())), _pick(_pick(groups.values()))]:
		if _clicks.get(_title_of(other), 0) < _clicks.get(_title_of(chosen), 0):
			chosen = other
	_clicks[_title_of(chosen)] = _clicks.get(_title_of(chosen), 0) + 1
	return _inside(_eyes.area_of(chosen))


func _title_of(control):
	return control.text if control is Button and control.text else str(control.name)


## On a dweller, or in or beside a room or the door.
func _in_the_vault():
	var game = _eyes.screen()
	if game is not VaultScene:
		return _pick([_anywhere, _on_a_control]).call()
	var cells = game.grid.rooms().map(func(room): return room.cell) + [game.cursor.door()]
	var cell = _pick(cells) + _pick([Vector2i.ZERO, Vector2i.ZERO, Vector2i.LEFT, Vector2i.RIGHT])
	var area = _window.canvas_transform * Cells.rect_of(cell)
	area = area.intersection(_window.get_visible_rect())
	if not area.has_area():
		return _anywhere()
	for attempt in _pick([0, 12]):
		var point = _inside(area)
		if game.view.dweller_at_screen(point) != Selection.NOBODY:
			return point
	return _inside(area)


func _inside(area):
	return (area.position + area.size * Vector2(_dice.randf(), _dice.randf())).round()


func _pick(options):
	return options[_dice.randi() % options.size()]
