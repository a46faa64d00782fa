class_name Toolbar
extends PanelContainer
## The bottom bar: a button for each kind that is unlocked or soon will be, and one for demolition.
## The [ToolbarActions] share it.

## How many locked kinds are shown, as something to grow toward.
const TEASERS: int = 1

@export var tool_scene: PackedScene
## Roughly the width of a button with its name. If they would not all fit, none shows its name.
@export var full_width: float = 132.0
## What stays free at each side of the screen.
@export var margin: float = 4.0

var _game: Session
var _currency_stock: float = 0.0
## The prices and the shown kinds are kept until the model says that the layout has changed.
var _offers: Dictionary[String, OfferReport] = {}
var _shown: Array = []
var _buttons: Dictionary[String, ToolButton] = {}
## The values that each kind's button last showed, so that an unchanged one is not rewritten.
var _written: Dictionary[String, Array] = {}

@onready var _settings: GameSettingsService = get_node("/root/GameSettings")
@onready var _shelf: ScrollContainer = %Shelf
@onready var _kinds: Control = %Kinds


func _ready() -> void:
	if Sample.is_wanted_by(self):
		SampleGame.replace(self)


func show_game(game: Session) -> void:
	_game = game
	for kind: String in Reports.kinds(game.grid):
		_buttons[kind] = tool_scene.instantiate()
		_buttons[kind].name = kind
		_buttons[kind].picture = Looks.room_icon(kind)
		_kinds.add_child(_buttons[kind])
	_buttons[Selection.DEMOLISH] = %Demolish
	for tool: String in _buttons:
		_buttons[tool].pressed.connect(game.selection.toggle_tool.bind(tool))
	game.selection.tool_changed.connect(_show_tool)
	game.grid.topics_changed.connect(_on_topics_changed)
	_kinds.minimum_size_changed.connect(_fit)
	get_viewport().size_changed.connect(_on_screen_resized)


## [param currency_stock] is how much there is to pay for rooms with.
func refresh(currency_stock: float) -> void:
	_currency_stock = currency_stock
	if _offers.is_empty():
		_read_offers()
	var kinds: Array = _offers.keys()
	var is_named: bool = _shown.size() * full_width <= _free_width()
	for index: int in kinds.size():
		var kind: String = kinds[index]
		var offer: OfferReport = _offers[kind]
		var can_pay: bool = offer.price.total <= currency_stock
		var state: Array = [
			offer.raw, can_pay, is_named, _key_for(index), TranslationServer.get_locale()
		]
		_buttons[kind].visible = kind in _shown
		if state != _written.get(kind, []):
			_written[kind] = state
			_write(kind, _key_for(index), offer, can_pay, is_named)
	var key: String = Phrases.action_key("demolish")
	_buttons[Selection.DEMOLISH].describe("", key if key.length() == 1 else "", tr("Demolish"))
	_fit()


func button_of(kind: String) -> Button:
	return _buttons[kind]


## The key that chooses [param kind], or an empty string.
func key_of(kind: String) -> String:
	return _key_for(Reports.kinds(_game.grid).keys().find(kind))


## The width that the kinds may take.
func _free_width() -> float:
	var others: float = get_combined_minimum_size().x - _shelf.get_combined_minimum_size().x
	return get_viewport_rect().size.x - others - margin * 2.0


func _fit() -> void:
	_shelf.custom_minimum_size.x = clampf(_free_width(), 0.0, _kinds.get_combined_minimum_size().x)


func _show_tool() -> void:
	for tool: String in _buttons:
		_buttons[tool].set_pressed_no_signal(tool == _game.selection.tool)
	if _game.selection.tool in Reports.kinds(_game.grid):
		_shelf.ensure_control_visible(_buttons[_game.selection.tool])


func _key_for(index: int) -> String:
	if (
		index >= GameSettingsService.KIND_KEYS.size()
		or _settings.key_owner(GameSettingsService.KIND_KEYS[index])
	):
		return ""
	return OS.get_keycode_string(GameSettingsService.KIND_KEYS[index])


func _read_offers() -> void:
	_offers = Reports.offers(_game.grid)
	_shown = _offers.keys().filter(func(id: String) -> bool: return _offers[id].is_unlocked)
	_shown += _next_to_unlock(_offers)


func _next_to_unlock(offers: Dictionary[String, OfferReport]) -> Array:
	var kinds: Dictionary[String, KindData] = Reports.kinds(_game.grid)
	var locked: Array = offers.keys().filter(
		func(id: String) -> bool: return not offers[id].is_unlocked
	)
	locked.sort_custom(func(a: String, b: String) -> bool: return kinds[a].unlock < kinds[b].unlock)
	return locked.slice(0, TEASERS)


func _write(kind: String, key: String, offer: OfferReport, can_pay: bool, is_named: bool) -> void:
	var title: String = Names.kind(_game.grid, kind)
	var is_locked: bool = not offer.is_unlocked
	var caption: String = ""
	var tip: PackedStringArray = [title]
	if is_locked:
		caption = tr("from %d ppl") % Reports.kinds(_game.grid)[kind].unlock
		tip.append(PlanText.unlocks_at(_game.grid, kind))
	elif offer.price.total:
		# A price out of reach is told by its brackets as well as by its colour.
		caption = ("%s" if can_pay else "(%s)") % Phrases.number(offer.price.total)
		tip.append(Explanation.text(tr("Price, before digging"), offer.price))
		if not can_pay:
			tip.append(Phrases.refusal(RefusalCode.TOO_EXPENSIVE))
	_buttons[kind].describe(title if is_named else "", key, caption, can_pay or is_locked)
	_buttons[kind].show_locked(is_locked)
	_buttons[kind].tooltip_text = "\n".join(tip)


func _on_screen_resized() -> void:
	refresh(_currency_stock)


func _on_topics_changed(topics: PackedStringArray) -> void:
	if TopicCode.LAYOUT in topics:
		_offers.clear()
