class_name Graphs
extends Overlay
## The population, its mood and each stock, over the days that the vault remembers.

@export var plot_scene: PackedScene

@onready var _plots: CardGrid = %Plots


func _ready() -> void:
	if Sample.is_wanted_by(self):
		show_vault(Sample.vault())


func show_vault(grid: VaultGrid) -> void:
	pacer.start()
	pacer.add_alone(_add_plots.bind(grid))
	open()


func _add_plots(grid: VaultGrid) -> void:
	var history: HistoryReport = Reports.history(grid)
	var stocks: Dictionary[String, StockReport] = Reports.stocks(grid)
	var date: DateReport = Reports.date(grid)
	var step: int = Reports.data(grid).rules.history.every_hours
	var hour: int = (date.day - 1) * 24 + date.hour
	var last_hour: int = hour - (hour - Reports.data(grid).rules.time.first_hour) % step
	for old: Node in _plots.get_children():
		old.free()
	var plain: Color = get_theme_color("font_color", "Label")
	_add("Population", Looks.ui_icon("people")).show_series(
		tr("Dwellers"), plain, history.population, last_hour, step
	)
	if history.mood:
		var mood: Plot = _add("Mood", Looks.ui_icon("mood"))
		mood.least_top = 100
		mood.show_series(tr("Mood"), plain, history.mood, last_hour, step)
	for resource: String in history.stocks:
		var entry: ResourceData = Reports.resources(grid)[resource]
		var samples: Array = history.stocks[resource]
		# As in the top bar, a resource that the vault has never had is left out.
		if not samples.max() and not StockStrip.is_in_play(stocks[resource]):
			continue
		_add(resource, Looks.resource_icon(resource)).show_series(
			Phrases.local(entry.name),
			Looks.color_of(resource, entry.color),
			samples,
			last_hour,
			step
		)
	_plots.most_columns = ceili(_plots.get_child_count() / 2.0)


func _add(id: String, icon: Texture2D) -> Plot:
	var plot: Plot = plot_scene.instantiate()
	plot.name = id
	plot.icon = icon
	_plots.add_child(plot)
	# Left and right move a plot's mark, so up and down must reach every plot.
	if plot.get_index() > 0:
		var before: Control = _plots.get_child(plot.get_index() - 1)
		plot.focus_neighbor_top = plot.get_path_to(before)
		before.focus_neighbor_bottom = before.get_path_to(plot)
	return plot
