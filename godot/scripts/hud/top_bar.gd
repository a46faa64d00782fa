class_name TopBar
extends HBoxContainer
## The stocks, the population and its mood, the weather, the clock and the speed.

@export var gauge_scene: PackedScene
@export var people_icon: Texture2D
@export var mood_icon: Texture2D
## A falling stock gets a warning sign once it will last fewer hours than this.
@export var low_hours: float = 24.0
## What the bar leaves free of the screen's width.
@export var margins: float = 8.0

var _game: Session
var _stocks: Dictionary[String, Gauge] = {}

@onready var help_button: Button = %Help
@onready var weather: WeatherButton = %Weather
@onready var _totals: Container = %Totals
@onready var _population: Gauge = %Population
@onready var _mood: Gauge = %Mood
@onready var _day: Label = %Day
@onready var _hour: Label = %Hour
@onready var _speed_buttons: Array[Button] = [%Gear0, %Gear1, %Gear2, %Gear3]


func _ready() -> void:
	if Sample.is_wanted_by(self):
		SampleGame.replace(self)


func show_game(game: Session) -> void:
	_game = game
	for resource: String in game.grid.RESOURCES:
		var entry: Dictionary = game.grid.RESOURCES[resource]
		var gauge: Gauge = gauge_scene.instantiate()
		gauge.name = resource
		gauge.pressed.connect(game.graphs_requested.emit)
		_totals.add_child(gauge)
		_totals.move_child(gauge, _stocks.size())
		gauge.show_icon(Looks.resource_icon(resource), Looks.color(resource, entry))
		_stocks[resource] = gauge
	var color: Color = get_theme_color("font_color", "Label")
	_population.show_icon(people_icon, color)
	_mood.show_icon(mood_icon, color)
	_population.pressed.connect(game.roster_requested.emit)
	_mood.pressed.connect(game.roster_requested.emit)
	help_button.pressed.connect(game.reference_requested.emit)
	weather.pressed.connect(game.headquarters_requested.emit.bind("weather"))
	for gauge: Gauge in _totals.get_children():
		gauge.minimum_size_changed.connect(_fit)
	get_viewport().size_changed.connect(_fit)
	%Time.connect("minimum_size_changed", _fit)
	game.clock.speed_changed.connect(_show_speed)
	GameSettings.changed.connect(_show_speed)
	_fit()
	_show_speed()
	for level: int in _speed_buttons.size():
		_speed_buttons[level].pressed.connect(game.clock.choose_speed.bind(level))
		_speed_buttons[level].text = "%d×" % game.clock.speed_of(level) if level > 0 else ""


## [param stocks] comes from [method VaultGrid.stocks].
func refresh_stocks(stocks: Dictionary) -> void:
	for resource: String in stocks:
		var stock: Dictionary = stocks[resource]
		_show_stock(_stocks[resource], Phrases.resource(_game.grid, resource), stock)


func refresh_date() -> void:
	var date: Dictionary = _game.time.date()
	var about: Dictionary = _game.grid.about()
	if date:
		_day.text = tr("Day %d") % date["day"]
		_hour.text = "%02d:%02d" % [date["hour"], date["minute"]]
		_day.tooltip_text = "%s\n%s" % [Phrases.of(about), tr("Seed: %s") % about["seed"]]


func refresh_people() -> void:
	_show_people(_game.people.summary())


func gauges() -> Array[Node]:
	return _totals.get_children()


func speed_button(level: int) -> Button:
	return _speed_buttons[level]


## The gauges keep to one line for as long as the screen has room for it.
func _fit() -> void:
	var width: float = 0.0
	for gauge: Gauge in _totals.get_children():
		width += gauge.get_combined_minimum_size().x + _totals.get_theme_constant("h_separation")
	var others: float = get_combined_minimum_size().x - _totals.get_combined_minimum_size().x
	_totals.custom_minimum_size.x = minf(width, get_viewport_rect().size.x - others - margins)


func _show_speed() -> void:
	help_button.tooltip_text = "%s (%s)" % [tr("Reference"), Phrases.action_key("help")]
	for level: int in _speed_buttons.size():
		var action: String = GameClock.SPEED_ACTIONS[level]
		var label: String = tr(GameSettingsService.ACTION_LABELS[action])
		_speed_buttons[level].set_pressed_no_signal(level == _game.clock.speed_level)
		_speed_buttons[level].tooltip_text = "%s (%s)" % [label, Phrases.action_key(action)]


func _show_stock(gauge: Gauge, title: String, stock: Dictionary) -> void:
	var limit: Dictionary = stock["limit"]
	var rate: Dictionary = stock["rate"]
	var amount: float = stock["stock"]
	var most: float = limit["total"]
	var net: float = rate["total"]
	var trend: String = tr("%s/d") % Phrases.signed(net)
	var parts: PackedStringArray = ["%s: %s" % [title, Phrases.number(amount, 1)]]
	if "hours_left" in stock:
		trend += " · " + Phrases.hours(stock["hours_left"])
		parts[0] += "\n" + tr("Runs out in %s") % Phrases.hours(stock["hours_left"])
	parts.append(Explanation.of(tr("Net in a day"), rate))
	parts.append(Explanation.of(tr("Limit"), limit))
	var is_low: bool = stock.get("hours_left", INF) < low_hours
	gauge.show_figure(
		"%d/%d" % [floori(amount), most], amount / maxf(most, 1.0), trend, net, is_low
	)
	gauge.tooltip_text = "\n\n".join(parts)


func _show_people(summary: Dictionary) -> void:
	if summary.is_empty():
		return
	var beds: Dictionary = summary["beds"]
	var count: float = summary["population"]
	var places: float = beds["total"]
	var free: int = summary["free_beds"]
	var spare: String = (tr("beds free: %d") if free >= 0 else tr("beds short: %d")) % absi(free)
	_population.show_figure(
		"%d/%d" % [count, places], count / maxf(places, 1.0), spare, mini(free, 0), free < 0
	)
	var counts: String = tr("Dwellers: %d, of whom children: %d") % [count, summary["children"]]
	if places - count > free:
		counts += "\n" + tr("Beds kept for children on the way: %d") % (places - count - free)
	_population.tooltip_text = "%s\n\n%s" % [counts, Explanation.of(tr("Beds"), beds)]

	var target: Dictionary = summary["mood_target"]
	var mood: float = summary["mood"]
	var heading: float = target["total"]
	var drift: float = roundf(heading) - roundf(mood)
	var trends: Array[String] = [tr("falling"), tr("steady"), tr("rising")]
	var is_low: bool = mood < _game.grid.DATA["rules"]["alerts"]["mood"]
	_mood.show_figure(str(roundi(mood)), mood / 100.0, trends[int(signf(drift)) + 1], drift, is_low)
	var now: String = "%s: %d" % [tr("Average mood"), roundi(mood)]
	_mood.tooltip_text = "%s\n\n%s" % [now, Explanation.of(tr("Heading for"), target)]


func _on_menu_pressed() -> void:
	if _game:
		_game.pause_requested.emit()
