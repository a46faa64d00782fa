class_name Toolbar
extends VBoxContainer
## The bottom bar: tabs with a button for each kind, locked or not, and a button for demolition.
## The [ToolbarActions] share it.
##
## The first tab has the data's first kinds, one for each number key, so that a new player needs no
## other. A tab for each category follows, and then one for any kinds that are left.

## Another tab is shown.
signal turned

@export var tool_scene: PackedScene
@export var tab_scene: PackedScene
## The least and the most space between two kinds' buttons. A crowded tab gets less.
@export var gaps: Vector2i = Vector2i(1, 14)

var tabs: Array[ToolbarTab] = []
## The tab whose kinds are shown.
var tab: ToolbarTab

var _game: Session
var _currency_stock: float = 0.0
## The prices are kept until the model says that the layout has changed.
var _offers: Dictionary[String, OfferReport] = {}
var _buttons: Dictionary[String, ToolButton] = {}
## The values that each kind's button last showed, so that an unchanged one is not rewritten.
var _written: Dictionary[String, Array] = {}
## The kinds that have been unlocked, until the player chooses them or turns away from their tab.
var _new_kinds: Array[String] = []

@onready var _settings: GameSettingsService = get_node("/root/GameSettings")
@onready var _categories: Control = %Categories
@onready var _shelf: ScrollContainer = %Shelf
@onready var _kinds: Control = %Kinds
@onready var _demolish: ToolButton = %Demolish
@onready var _map_button: Control = %ShowSurface
@onready var _keys: ToolbarKeys = %Keys


func _ready() -> void:
	if Sample.is_wanted_by(self):
		SampleGame.replace(self)


func show_game(game: Session) -> void:
	_game = game
	_add_tabs()
	_add_tool(Selection.DEMOLISH, _demolish)
	_keys.show_game(game)
	game.selection.tool_changed.connect(_show_tool)
	game.grid.topics_changed.connect(_on_topics_changed)
	game.grid.happened.connect(_on_happened)
	_shelf.resized.connect(_fit)
	turn_to(tabs[0])


## [param currency_stock] is how much there is to pay for rooms with.
func refresh(currency_stock: float) -> void:
	_currency_stock = currency_stock
	for button: Control in _kinds.get_children():
		button.visible = str(button.name) in tab.kinds
	for kind: String in tab.kinds:
		var offer: OfferReport = offer_of(kind)
		var can_pay: bool = not offer.price or offer.price.total <= currency_stock
		var state: Array = [offer.raw, can_pay, key_of(kind), TranslationServer.get_locale()]
		button_of(kind).show_new(kind in _new_kinds)
		if state != _written.get(kind, []):
			_written[kind] = state
			_write(kind, offer, can_pay)
	for other: ToolbarTab in tabs:
		other.set_pressed_no_signal(other == tab)
		other.refresh(_new_kinds.any(other.kinds.has))
	var key: String = Phrases.action_key("demolish")
	_demolish.describe("", key if key.length() == 1 else "", "")
	_demolish.tooltip_text = "%s (%s)" % [tr("Demolish"), key]
	_fit()


func turn_to(other: ToolbarTab) -> void:
	if tab and other != tab:
		for kind: String in tab.kinds:
			_new_kinds.erase(kind)
	tab = other
	refresh(_currency_stock)
	turned.emit()


## The tab that is shown, if it has [param kind], or else the first that has.
func tab_of(kind: String) -> ToolbarTab:
	var has_it: Callable = func(other: ToolbarTab) -> bool: return kind in other.kinds
	return tab if kind in tab.kinds else tabs[tabs.find_custom(has_it)]


func offer_of(kind: String) -> OfferReport:
	if _offers.is_empty():
		_offers = Reports.offers(_game.grid)
	return _offers[kind]


## A button is made when it is first needed, so that a vault opens sooner.
func button_of(kind: String) -> ToolButton:
	if kind not in _buttons:
		var button: ToolButton = tool_scene.instantiate()
		button.name = kind
		button.picture = Looks.room_icon(kind)
		button.visible = kind in tab.kinds
		_kinds.add_child(button)
		_add_tool(kind, button)
	return _buttons[kind]


## The key that chooses [param kind] in the tab that is shown, or an empty string.
func key_of(kind: String) -> String:
	var index: int = tab.kinds.find(kind)
	var keys: Array[Key] = GameSettingsService.KIND_KEYS
	if index < 0 or index >= keys.size() or _settings.key_owner(keys[index]):
		return ""
	return OS.get_keycode_string(keys[index])


func _add_tool(tool: String, button: ToolButton) -> void:
	_buttons[tool] = button
	button.set_pressed_no_signal(tool == _game.selection.tool)
	button.pressed.connect(_game.selection.toggle_tool.bind(tool))


func _add_tabs() -> void:
	var kinds: Dictionary[String, KindData] = KindText.in_play(_game.grid)
	var categories: Dictionary[String, CategoryData] = Reports.data(_game.grid).rules.categories
	var basics: Array = kinds.keys().slice(0, GameSettingsService.KIND_KEYS.size())
	_add_tab("basics", basics, func() -> String: return tr("Basics"))
	for id: String in categories:
		var members: Array = kinds.keys().filter(
			func(kind: String) -> bool: return kinds[kind].category == id
		)
		_add_tab(id, members, Phrases.local.bind(categories[id].name))
	var rest: Array = kinds.keys().filter(
		func(kind: String) -> bool: return not kinds[kind].has_category and kind not in basics
	)
	_add_tab("other", rest, func() -> String: return tr("Other"))


func _add_tab(id: String, kinds: Array, title: Callable) -> void:
	if kinds.is_empty():
		return
	var added: ToolbarTab = tab_scene.instantiate()
	added.name = id
	added.icon = Looks.icon("categories", id)
	added.title = title
	added.kinds.assign(kinds)
	added.pressed.connect(turn_to.bind(added))
	tabs.append(added)
	_categories.add_child(added)


## The gap ignores the button of the map, so that the kinds stay put when that appears.
func _fit() -> void:
	var spare: float = _shelf.size.x
	if not _map_button.visible and _map_button.get_parent() == _shelf.get_parent():
		spare -= _map_button.custom_minimum_size.x + get_theme_constant("separation", "Strip")
	for kind: String in tab.kinds:
		spare -= button_of(kind).get_combined_minimum_size().x
	var gap: int = clampi(floori(spare / tab.kinds.size()), gaps.x, gaps.y)
	if gap != _kinds.get_theme_constant("separation"):
		_kinds.add_theme_constant_override("separation", gap)


func _show_tool() -> void:
	var chosen: String = _game.selection.tool
	for tool: String in _buttons:
		_buttons[tool].set_pressed_no_signal(tool == chosen)
	if chosen in Reports.kinds(_game.grid):
		_new_kinds.erase(chosen)
		turn_to(tab_of(chosen))
		_shelf.ensure_control_visible.call_deferred(_buttons[chosen])


func _write(kind: String, offer: OfferReport, can_pay: bool) -> void:
	var title: String = Names.kind(_game.grid, kind)
	var is_locked: bool = not offer.is_unlocked
	var caption: String = ""
	var tip: PackedStringArray = [title]
	if is_locked:
		caption = _short_need(offer.needs)
		tip.append(PlanText.unlocks_at(_game.grid, offer))
	elif offer.price and offer.price.total:
		# A price out of reach is told by its brackets as well as by its colour.
		caption = ("%s" if can_pay else "(%s)") % Phrases.number(offer.price.total)
		tip.append(Explanation.text(tr("Price, before digging"), offer.price))
		if not can_pay:
			tip.append(Phrases.refusal(RefusalCode.TOO_EXPENSIVE))
	else:
		caption = tr("free")
	_buttons[kind].describe(title, key_of(kind), caption, can_pay or is_locked)
	_buttons[kind].show_locked(is_locked)
	_buttons[kind].tooltip_text = "\n".join(tip)


## The first thing that a locked kind waits for, in a word or two. Its tooltip has the rest.
func _short_need(needs: Array[NeedReport]) -> String:
	for need: NeedReport in needs:
		if need.is_met:
			continue
		match need.measure.get_slice(".", 0):
			"peak", "population":
				return tr("at %d ppl") % need.least
			"act":
				return tr("in act %d") % need.least
			"day":
				return tr("on day %d") % need.least
			"discovered":
				return tr("research")
	return tr("locked")


func _on_happened(fields: Dictionary) -> void:
	if VaultEvent.type_of(fields) == VaultEvent.UNLOCKED:
		_new_kinds.append(VaultEvent.new(fields).kind)


func _on_topics_changed(topics: PackedStringArray) -> void:
	if TopicCode.LAYOUT in topics:
		_offers.clear()
