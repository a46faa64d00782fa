class_name TopBar
extends HBoxContainer
## The stocks, the population and its mood, the goal or act, the weather, the clock and the speed.

@export var gauge_scene: PackedScene
@export var people_icon: Texture2D
@export var mood_icon: Texture2D
## A falling stock gets a warning sign once it will last fewer hours than this.
@export var low_hours: float = 24.0
## A gauge says how long a falling stock will last once that is fewer hours than this.
@export var sight_hours: float = 240.0
## With more resources than this, or beside buttons for a finger, the gauges leave out the limit and
## the unit, to fit on one line.
@export var most_wide_gauges: int = 6
## What the bar leaves free of the screen's width.
@export var margins: float = 8.0

var _game: Session
var _stocks: Dictionary[String, Gauge] = {}

@onready var help_button: Button = %Help
@onready var weather: WeatherButton = %Weather
@onready var act: ActButton = %Act
@onready var _terms: TermsButton = %Terms
@onready var _fingers: FingerTargets = $FingerTargets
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
	for resource: String in Reports.resources(game.grid):
		var entry: ResourceData = Reports.resources(game.grid)[resource]
		var gauge: Gauge = gauge_scene.instantiate()
		gauge.name = resource
		gauge.hide()
		gauge.pressed.connect(game.graphs_requested.emit)
		_totals.add_child(gauge)
		_totals.move_child(gauge, _stocks.size())
		gauge.show_icon(Looks.resource_icon(resource), Looks.color_of(resource, entry.color))
		_stocks[resource] = gauge
	var color: Color = get_theme_color("font_color", "Label")
	_population.show_icon(people_icon, color)
	_mood.show_icon(mood_icon, color)
	_population.pressed.connect(game.roster_requested.emit)
	_mood.pressed.connect(game.roster_requested.emit)
	help_button.pressed.connect(game.reference_requested.emit)
	for button: Button in [act, _terms]:
		button.pressed.connect(game.headquarters_requested.emit.bind("goals"))
	weather.pressed.connect(game.headquarters_requested.emit.bind("weather"))
	for gauge: Gauge in _totals.get_children():
		gauge.minimum_size_changed.connect(_fit)
		gauge.visibility_changed.connect(_fit)
	get_viewport().size_changed.connect(_fit)
	_fingers.changed.connect(_on_fingers_changed)
	(%Time as Control).minimum_size_changed.connect(_fit)
	game.clock.speed_changed.connect(_show_speed)
	GameSettings.changed.connect(_show_speed)
	_fit()
	_show_speed()
	for level: int in _speed_buttons.size():
		_speed_buttons[level].pressed.connect(game.clock.choose_speed.bind(level))
		_speed_buttons[level].text = "%d×" % game.clock.speed_of(level) if level > 0 else ""


## A resource has no gauge until the vault first has, makes or uses some.
func refresh_stocks(stocks: Dictionary[String, StockReport]) -> void:
	for resource: String in stocks:
		var gauge: Gauge = _stocks[resource]
		if gauge.visible or StockStrip.is_in_play(stocks[resource]):
			gauge.show()
			_show_stock(gauge, Names.resource(_game.grid, resource), stocks[resource])


func refresh_date() -> void:
	var date: DateReport = Reports.date(_game.grid)
	if date:
		_day.text = tr("Day %d") % date.day
		_hour.text = "%02d:%02d" % [date.hour, date.minute]


func refresh_people() -> void:
	_show_people(Reports.summary(_game.grid))


## The vault's name, the weather, the act and a scenario's own goal.
func refresh_outlook() -> void:
	var about: AboutReport = Reports.about(_game.grid)
	if about:
		_day.tooltip_text = "%s\n%s" % [Phrases.local(about.name), tr("Seed: %s") % about.seed]
	weather.refresh(_game)
	act.refresh(_game.grid)
	_terms.refresh(_game.grid)


func gauges() -> Array[Node]:
	return _totals.get_children().filter(func(gauge: Gauge) -> bool: return gauge.visible)


func speed_button(level: int) -> Button:
	return _speed_buttons[level]


## The gauges keep to one line for as long as the screen has room for it.
func _fit() -> void:
	if not is_inside_tree():
		return
	var width: float = 0.0
	for gauge: Gauge in gauges():
		width += gauge.get_combined_minimum_size().x + _totals.get_theme_constant("h_separation")
	var others: float = get_combined_minimum_size().x - _totals.get_combined_minimum_size().x
	var room: float = floorf(get_viewport_rect().size.x - others - margins)
	Sizing.fit_width(_totals, minf(width, room))
	# The parent may have grown for a wider clock already. The engine won't tell it to shrink again,
	# because this bar's least width ends up as it was.
	minimum_size_changed.emit()


func _show_speed() -> void:
	help_button.tooltip_text = "%s (%s)" % [tr("Reference"), Phrases.action_key("help")]
	for level: int in _speed_buttons.size():
		var action: String = GameClock.SPEED_ACTIONS[level]
		var label: String = tr(GameSettingsService.ACTION_LABELS[action])
		_speed_buttons[level].set_pressed_no_signal(level == _game.clock.speed_level)
		_speed_buttons[level].tooltip_text = "%s (%s)" % [label, Phrases.action_key(action)]


func _show_stock(gauge: Gauge, title: String, stock: StockReport) -> void:
	var most: float = stock.limit.total
	var net: float = stock.rate.total
	var is_narrow: bool = _stocks.size() > most_wide_gauges or _fingers.is_large
	var trend: String = Phrases.signed(net) if is_narrow else tr("%s/d") % Phrases.signed(net)
	if stock.has_hours_left and stock.hours_left < sight_hours:
		# The time takes the place of the unit, or six such gauges would need a second line.
		trend = Phrases.hours(stock.hours_left)
		trend = trend if is_narrow else "%s · %s" % [Phrases.signed(net), trend]
	var is_low: bool = stock.has_hours_left and stock.hours_left < low_hours
	var value: String = str(floori(stock.stock)) + ("" if is_narrow else "/%d" % most)
	gauge.show_figure(value, stock.stock / maxf(most, 1.0), trend, net, is_low)
	gauge.describe(title, _explain_stock.bind(title, stock))


func _explain_stock(title: String, stock: StockReport) -> String:
	var parts: PackedStringArray = ["%s: %s" % [title, Phrases.number(stock.stock, 1)]]
	if stock.has_hours_left:
		parts[0] += "\n" + tr("Runs out in %s") % Phrases.hours(stock.hours_left)
	parts.append(Explanation.text(tr("Net in a day"), stock.rate))
	parts.append(Explanation.text(tr("Limit"), stock.limit))
	return "\n\n".join(parts)


func _show_people(summary: PopulationReport) -> void:
	if not summary:
		return
	var count: int = summary.population
	var beds: float = summary.beds.total
	var kept: float = beds - count - summary.free_beds
	var spare: String = (
		(tr("beds free: %d") if summary.free_beds >= 0 else tr("beds short: %d"))
		% absi(summary.free_beds)
	)
	_population.show_figure(
		"%d+%d/%d" % [count, kept, beds] if kept > 0 else "%d/%d" % [count, beds],
		count / maxf(beds, 1.0),
		spare,
		mini(summary.free_beds, 0),
		summary.free_beds < 0
	)
	_population.describe(tr("Dwellers"), _explain_population.bind(summary, kept))

	var heading: float = summary.mood_target.total
	var drift: float = roundf(heading) - roundf(summary.mood)
	var trends: Array[String] = [tr("falling"), tr("steady"), tr("rising")]
	var is_low: bool = summary.mood < Reports.data(_game.grid).rules.alerts.mood
	_mood.show_figure(
		str(roundi(summary.mood)),
		summary.mood / 100.0,
		trends[int(signf(drift)) + 1],
		minf(drift, 0.0) if is_low else drift,
		is_low
	)
	_mood.describe(tr("Average mood"), _explain_mood.bind(summary))


func _explain_population(summary: PopulationReport, kept: float) -> String:
	var counts: String = tr("Dwellers: %d, of whom children: %d")
	counts %= [summary.population, summary.children]
	if kept > 0:
		counts += "\n" + tr("Beds kept for children on the way: %d") % kept
	return "%s\n\n%s" % [counts, Explanation.text(tr("Beds"), summary.beds)]


func _explain_mood(summary: PopulationReport) -> String:
	var now: String = "%s: %d" % [tr("Average mood"), roundi(summary.mood)]
	return "%s\n\n%s" % [now, Explanation.text(tr("Heading for"), summary.mood_target)]


func _on_fingers_changed() -> void:
	refresh_stocks(Reports.stocks(_game.grid))
	for gauge: Gauge in _stocks.values():
		gauge.shrink()


func _on_menu_pressed() -> void:
	if _game:
		_game.pause_requested.emit()
