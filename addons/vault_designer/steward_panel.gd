@tool
extends VBoxContainer
## Lets the steward bot play the edited data, and plots the run over the one before it.

const Document := preload("document.gd")
const RunPlot := preload("run_plot.gd")
const DockText := preload("dock_text.gd")
const Values := preload("values.gd")

var _document: Document
var _run: StewardRun
var _is_allowed: bool = true
## The scenario and seed of the run in progress, in words.
var _caption: String = ""
## The results of the last two runs. Each is null until there has been such a run.
var _latest: StewardReport
var _previous: StewardReport
var _latest_summary: String = ""
var _previous_summary: String = ""

@onready var _scenario: OptionButton = %Scenario
@onready var _seed: LineEdit = %Seed
@onready var _minutes: SpinBox = %Minutes
@onready var _button: Button = %Run
@onready var _progress: ProgressBar = %Progress
@onready var _plots: GridContainer = %Plots
@onready var _latest_label: Label = %Latest
@onready var _previous_label: Label = %Previous
@onready var _works: RichTextLabel = %Works


func _ready() -> void:
	set_process(false)


func _process(_delta: float) -> void:
	_progress.value = _run.progress()
	var result: StewardReport = DesignerReports.result(_run)
	if not result:
		return
	_set_run(null)
	if result.has_error:
		_latest_label.text = DockText.translate("The steward could not play: %s") % result.error
		return
	_previous = _latest
	_previous_summary = _latest_summary
	_latest = result
	_latest_summary = _summary(result)
	_show_runs()


func open(document: Document) -> void:
	_document = document
	_button.pressed.connect(_on_pressed)
	_works.custom_minimum_size *= get_theme_default_base_scale()
	_set_run(null)


## Call it after each check of the data. Data with a mistake can't be played.
func allow(is_allowed: bool) -> void:
	_is_allowed = is_allowed
	_refresh()


func _refresh() -> void:
	var chosen: Variant = _scenario.get_selected_metadata()
	var scenarios: Dictionary = _document.table("scenarios.json")
	_scenario.clear()
	for id: String in scenarios:
		_scenario.add_item(DockText.name_of(scenarios, id))
		_scenario.set_item_metadata(-1, id)
		if id == chosen:
			_scenario.select(_scenario.item_count - 1)
	_button.disabled = not _run and not _is_allowed


func _on_pressed() -> void:
	if _run:
		_set_run(null)
		return
	_caption = DockText.translate("%s, seed %s") % [_scenario.text, _seed.text]
	var scenario: String = str(_scenario.get_selected_metadata())
	_set_run(_document.draft().run_steward(scenario, _seed.text, int(_minutes.value)))


## A run stops when its last reference is dropped.
func _set_run(run: StewardRun) -> void:
	_run = run
	set_process(run != null)
	_progress.value = 0.0
	_progress.self_modulate.a = 1.0 if run else 0.0
	_button.custom_minimum_size.x = _button.size.x if run else 0.0
	_button.text = DockText.translate("Stop") if run else DockText.translate("Run the steward")
	_button.icon = get_theme_icon("Stop" if run else "Play", "EditorIcons")
	_refresh()


func _show_runs() -> void:
	for plot: Node in _plots.get_children():
		plot.free()
	_add_plot(
		DockText.translate("Population"),
		Color.TRANSPARENT,
		_population(_latest),
		_population(_previous)
	)
	var resources: Dictionary = _document.table("resources.json")
	for id: String in _latest.stocks:
		var code: String = str(Values.at(resources.get(id), "color"))
		var color: Color = Color.from_string(code, Color.TRANSPARENT)
		_add_plot(
			DockText.name_of(resources, id), color, _stock(_latest, id), _stock(_previous, id)
		)
	_latest_label.text = "━ " + DockText.translate("This run: %s") % _latest_summary
	_previous_label.text = ""
	if _previous:
		_previous_label.text = "─ " + DockText.translate("Previous run: %s") % _previous_summary
	_show_works()


func _show_works() -> void:
	var built: PackedStringArray = []
	for id: String in _latest.built:
		built.append("%s ×%d" % [_kind_name(id), _latest.built[id]])
	var lists: Dictionary[String, PackedStringArray] = {
		DockText.translate("Built: %s"): built,
		DockText.translate("Never built: %s"):
		PackedStringArray(_latest.never_built.map(_kind_name)),
		DockText.translate("Never unlocked: %s"):
		PackedStringArray(_latest.never_unlocked.map(_kind_name)),
	}
	var lines: PackedStringArray = []
	for line: String in lists:
		lines.append(line % (", ".join(lists[line]) if lists[line] else "–"))
	_works.text = "\n".join(lines)
	_works.show()


func _kind_name(id: String) -> String:
	return DockText.name_of(_document.table("rooms.json"), id)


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


func _summary(run: StewardReport) -> String:
	var end: Vector2 = _population(run)[-1]
	var text: String = DockText.translate("alive after %d min")
	if run.outcome == "lost":
		text = DockText.translate("lost after %d min")
	elif run.outcome == "won":
		text = DockText.translate("won within %d min")
	var figures: String = DockText.translate("population %d, deaths %d") % [end.y, run.deaths]
	return "%s, %s (%s)" % [text % roundi(end.x), figures, _caption]


static func _population(run: StewardReport) -> PackedVector2Array:
	return _points(run, run.population) if run else PackedVector2Array()


static func _stock(run: StewardReport, id: String) -> PackedVector2Array:
	return _points(run, run.stocks[id]) if run and id in run.stocks else PackedVector2Array()


static func _points(run: StewardReport, samples: Array) -> PackedVector2Array:
	var points: PackedVector2Array = []
	for index: int in samples.size():
		var value: float = samples[index]
		points.append(Vector2(run.minutes[index], value))
	return points
