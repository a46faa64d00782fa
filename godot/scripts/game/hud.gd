class_name Hud
extends Control
## The balance, the tools, and a card about the chosen tool or the selected room.

signal menu_requested

@export var rate_scene: PackedScene
@export var tool_scene: PackedScene

var _grid: VaultGrid
var _builder: Builder
var _totals: Dictionary[String, RateLabel] = {}
var _buttons: Dictionary[String, ToolButton] = {}

@onready var _settings: GameSettingsService = get_node("/root/GameSettings")
@onready var _saves: SaveManagerService = get_node("/root/SaveManager")
@onready var _card: RoomCard = %Card
@onready var _hint: Label = %Hint
@onready var _notice: Control = %Notice
@onready var _notice_text: Label = %NoticeText
@onready var _shelf: ScrollContainer = %Shelf


func _unhandled_input(event: InputEvent) -> void:
	if _notice.visible and event.is_action_pressed("ui_cancel"):
		get_viewport().set_input_as_handled()
		_notice.hide()


func show_vault(grid: VaultGrid, builder: Builder) -> void:
	_grid = grid
	_builder = builder
	for resource: String in grid.RESOURCES:
		_totals[resource] = rate_scene.instantiate()
		_totals[resource].name = resource
		%Totals.add_child(_totals[resource])
	for kind: String in grid.KINDS:
		_buttons[kind] = tool_scene.instantiate()
		_buttons[kind].name = kind
		%Kinds.add_child(_buttons[kind])
	_buttons[Builder.DEMOLISH] = %Demolish
	for tool: String in _buttons:
		_buttons[tool].pressed.connect(builder.toggle.bind(tool))
	builder.changed.connect(_refresh)
	_settings.changed.connect(_refresh)
	_refresh()


func tell_of_backup(slot: int) -> void:
	var when: String = Phrases.saved_at(_saves.slot_info(slot))
	_notice_text.text = tr("Slot %d was damaged, so its backup from %s was loaded.") % [slot, when]
	_notice.show()


func _refresh() -> void:
	var balance: Dictionary = _grid.balance()
	for resource: String in _totals:
		var rate: int = balance.get(resource, 0)
		_totals[resource].show_rate(_grid, resource, rate)
	_refresh_tools()
	if _builder.tool in _grid.KINDS:
		_card.show_kind(_grid, _builder.tool)
	else:
		_card.show_room(_grid, _builder.selected)
	_hint.text = _hint_text()


func _refresh_tools() -> void:
	var keys: Array[Key] = Builder.KIND_KEYS.duplicate()
	for kind: String in _grid.KINDS:
		var key: Key = keys.pop_front() if keys else KEY_NONE
		var has_key: bool = key != KEY_NONE and not _settings.key_owner(key)
		var entry: Dictionary = _grid.KINDS[kind]
		_buttons[kind].icon = Looks.room_icon(kind)
		_buttons[kind].tint(Looks.color(kind, entry))
		_buttons[kind].describe(Phrases.of(entry), OS.get_keycode_string(key) if has_key else "")
	_buttons[Builder.DEMOLISH].describe(tr("Demolish"), _key_of("demolish"))
	for tool: String in _buttons:
		_buttons[tool].set_pressed_no_signal(tool == _builder.tool)
	if _builder.tool in _grid.KINDS:
		_shelf.ensure_control_visible(_buttons[_builder.tool])


func _hint_text() -> String:
	var use: String = _key_of("interact") if _builder.aims_by_keys else tr("Left click")
	if _builder.tool == Builder.DEMOLISH:
		return tr("%s: demolish one cell  ·  Esc: put the tool down") % use
	if _builder.tool != Builder.NO_TOOL:
		return tr("%s: build on a marked cell  ·  Esc: put the tool down") % use
	if _builder.aims_by_keys:
		return tr("%s: select a room  ·  %s: next tool") % [use, _key_of("next_tool")]
	if _grid.rooms().is_empty():
		return tr("Choose a room below, and build it beside the lift")
	return (
		tr("Right drag: move  ·  Wheel: zoom  ·  %s: aim with the keyboard") % _key_of("interact")
	)


func _key_of(action: String) -> String:
	var key: Key = _settings.get_key(action, 0)
	return Phrases.key_name(key if key != KEY_NONE else _settings.get_key(action, 1))


func _on_menu_pressed() -> void:
	menu_requested.emit()
