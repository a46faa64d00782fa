@tool
extends VBoxContainer
## Lets the steward bot play the edited data, and plots the run over the one before it.

const Book := preload("book.gd")
const RunPlot := preload("run_plot.gd")
const Words := preload("words.gd")

var _book: Book
var _run: StewardRun
## What the running game was asked for, in words.
var _asked: String = ""
## Results of [StewardRun], each with its `asked`.
var _latest: Dictionary = {}
var _previous: Dictionary = {}

@onready var _scenario: OptionButton = %Scenario
@onready var _seed: LineEdit = %Seed
@onready var _minutes: SpinBox = %Minutes
@onready var _button: Button = %Run
@onready var _progress: ProgressBar = %Progress
@onready var _plots: GridContainer = %Plots
@onready var _latest_label: Label = %Latest
@onready var _previous_label: Label = %Previous


func _ready() -> void:
	set_process(false)


func _process(_delta: float) -> void:
	_progress.value = _run.progress()
	var result: Dictionary = _run.result()
	if result.is_empty():
		return
	_set_run(null)
	if "error" in result:
		_latest_label.text = Words.say("The steward could not play: %s") % result.error
		return
	_previous = _latest
	_latest = result.merged({"asked": _asked})
	_show_runs()


func open(book: Book) -> void:
	_book = book
	_book.changed.connect(_refresh)
	_button.pressed.connect(_on_pressed)
	_refresh()
	_set_run(null)


func _refresh() -> void:
	var chosen: Variant = _scenario.get_selected_metadata()
	var scenarios: Dictionary = _book.labels("scenarios")
	_scenario.clear()
	for id: String in scenarios:
		_scenario.add_item(str(scenarios[id]))
		_scenario.set_item_metadata(-1, id)
		if id == chosen:
			_scenario.select(_scenario.item_count - 1)
	_button.disabled = not _run and not _book.mistake.is_empty()


func _on_pressed() -> void:
	if _run:
		_set_run(null)
		return
	_asked = Words.say("%s, seed %s") % [_scenario.text, _seed.text]
	var scenario: String = str(_scenario.get_selected_metadata())
	_set_run(_book.draft.run_steward(scenario, _seed.text, int(_minutes.value)))


## Letting go of a run stops it.
func _set_run(run: StewardRun) -> void:
	_run = run
	set_process(run != null)
	_progress.value = 0.0
	_progress.self_modulate.a = 1.0 if run else 0.0
	_button.custom_minimum_size.x = _button.size.x if run else 0.0
	_button.text = Words.say("Stop") if run else Words.say("Run the steward")
	_button.icon = get_theme_icon("Stop" if run else "Play", "EditorIcons")
	_refresh()


func _show_runs() -> void:
	for plot: Node in _plots.get_children():
		plot.free()
	_add_plot(
		Words.say("Population"), Color.TRANSPARENT, _population(_latest), _population(_previous)
	)
	var resources: Dictionary = _book.tables["resources"]
	for id: String in _latest.stocks:
		var resource: Dictionary = resources.get(id, {})
		var color: Color = Color.from_string(str(resource.get("color")), Color.TRANSPARENT)
		_add_plot(Words.name_of(resources, id), color, _stock(_latest, id), _stock(_previous, id))
	_latest_label.text = "━ " + Words.say("This run: %s") % _outcome(_latest)
	_previous_label.text = ""
	if _previous:
		_previous_label.text = "─ " + Words.say("Previous run: %s") % _outcome(_previous)


func _add_plot(
	title: String, color: Color, latest: PackedVector2Array, previous: PackedVector2Array
) -> void:
	var plot: RunPlot = RunPlot.new()
	plot.title = title
	plot.color = color
	plot.latest = latest
	plot.previous = previous
	plot.pointed.connect(_on_pointed)
	_plots.add_child(plot)


func _on_pointed(minute: float) -> void:
	for plot: RunPlot in _plots.get_children():
		plot.mark(minute)


static func _outcome(run: Dictionary) -> String:
	var end: Vector2 = _population(run)[-1]
	var text: String = Words.say("alive after %d min")
	if run.outcome == "lost":
		text = Words.say("lost after %d min")
	var figures: String = Words.say("population %d, deaths %d") % [end.y, run.deaths]
	return "%s, %s (%s)" % [text % roundi(end.x), figures, run.asked]


static func _population(run: Dictionary) -> PackedVector2Array:
	var samples: Array = run.get("population", [])
	return _points(run, samples)


static func _stock(run: Dictionary, id: String) -> PackedVector2Array:
	var stocks: Dictionary = run.get("stocks", {})
	var samples: Array = stocks.get(id, [])
	return _points(run, samples)


static func _points(run: Dictionary, samples: Array) -> PackedVector2Array:
	var points: PackedVector2Array = []
	for index: int in samples.size():
		var minute: float = run.minutes[index]
		var value: float = samples[index]
		points.append(Vector2(minute, value))
	return points
