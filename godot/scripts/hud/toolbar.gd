class_name Toolbar
extends PanelContainer
## A button for each kind that is unlocked or soon will be, and one for demolition.

## How many locked kinds are shown, as something to grow toward.
const TEASERS: int = 1

@export var tool_scene: PackedScene
## About what a button takes with its name. Where they would not all fit so, they go without.
@export var full_width: float = 104.0

var _game: VaultScene
var _buttons: Dictionary[String, ToolButton] = {}
var _shown_tool: String = Builder.NO_TOOL

@onready var _settings: GameSettingsService = get_node("/root/GameSettings")
@onready var _shelf: ScrollContainer = %Shelf


func show_game(game: VaultScene) -> void:
	_game = game
	for kind: String in game.grid.KINDS:
		var entry: Dictionary = game.grid.KINDS[kind]
		_buttons[kind] = tool_scene.instantiate()
		_buttons[kind].name = kind
		_buttons[kind].icon = Looks.room_icon(kind)
		_buttons[kind].tint(Looks.color(kind, entry))
		%Kinds.add_child(_buttons[kind])
	_buttons[Builder.DEMOLISH] = %Demolish
	for tool: String in _buttons:
		_buttons[tool].pressed.connect(game.builder.toggle.bind(tool))


## [param stocks] comes from [method VaultGrid.stocks].
func refresh(stocks: Dictionary) -> void:
	var offers: Dictionary = _game.grid.offers()
	var currency: Dictionary = stocks.get(_game.grid.DATA["rules"]["building"]["currency"], {})
	var purse: float = currency.get("stock", 0.0)
	var keys: Array[Key] = Builder.KIND_KEYS.duplicate()
	var teased: Array = _next_to_unlock(offers)
	var shown: int = (
		offers.values().filter(func(offer: Dictionary) -> bool: return offer["is_unlocked"]).size()
	)
	var is_crowded: bool = (shown + teased.size() + 1) * full_width > get_viewport_rect().size.x
	for kind: String in offers:
		var key: Key = keys.pop_front() if keys else KEY_NONE
		var has_key: bool = key != KEY_NONE and not _settings.key_owner(key)
		var offer: Dictionary = offers[kind]
		_buttons[kind].describe(
			Phrases.kind(_game.grid, kind), OS.get_keycode_string(key) if has_key else ""
		)
		_buttons[kind].visible = offer["is_unlocked"] or kind in teased
		_show_offer(kind, offer, purse)
		_buttons[kind].shrink(is_crowded)
	_buttons[Builder.DEMOLISH].describe(tr("Demolish"), Phrases.action_key("demolish"))
	for tool: String in _buttons:
		_buttons[tool].set_pressed_no_signal(tool == _game.builder.tool)
	if _shown_tool != _game.builder.tool and _game.builder.tool in offers:
		_shelf.ensure_control_visible(_buttons[_game.builder.tool])
	_shown_tool = _game.builder.tool


func _next_to_unlock(offers: Dictionary) -> Array:
	var kinds: Dictionary = _game.grid.KINDS
	var locked: Array = offers.keys().filter(
		func(id: String) -> bool: return not offers[id]["is_unlocked"]
	)
	locked.sort_custom(
		func(a: String, b: String) -> bool: return kinds[a]["unlock"] < kinds[b]["unlock"]
	)
	return locked.slice(0, TEASERS)


func _show_offer(kind: String, offer: Dictionary, purse: float) -> void:
	var button: ToolButton = _buttons[kind]
	var price: Dictionary = offer["price"]
	button.modulate.a = 1.0 if offer["is_unlocked"] else 0.55
	if offer["is_unlocked"]:
		var total: float = price["total"]
		button.show_price(Phrases.number(total) if total else "", total <= purse)
		button.tooltip_text = Explanation.of(tr("Price, before digging"), price) if total else ""
	else:
		button.show_price("", true)
		button.text += " · " + tr("from %d ppl") % _game.grid.KINDS[kind]["unlock"]
		button.tooltip_text = PlanText.unlocks_at(_game.grid, kind)
