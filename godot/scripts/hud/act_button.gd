class_name ActButton
extends Button
## The act, and the time to its test. The tooltip says what the test will do.

## The time to the test is marked as a warning once it is fewer hours than this.
@export var near_hours: float = 48.0

var _written: Array = []

@onready var _title: Label = %Title
@onready var _status: Label = %Status
@onready var _bar: Meter = %Bar
@onready var _lines: Control = %Lines


func _ready() -> void:
	_lines.minimum_size_changed.connect(_fit)


func refresh(grid: VaultGrid) -> void:
	var act: ActReport = Reports.act(grid)
	visible = act != null
	if not act:
		return
	var status: String = ActText.status(grid, act)
	_bar.share = _share(act)
	if [act.id, act.test, status] == _written:
		return
	_written = [act.id, act.test, status]
	var spell: SpellReport = act.test_spell if act.has_test else act.winter
	var is_near: bool = spell and spell.hours_to_come < near_hours
	_title.text = ActText.title(grid, act.id)
	_status.text = status
	_status.theme_type_variation = &"LossRate" if is_near else &"Rate"
	_bar.color = _status.get_theme_color("font_color") if is_near else Color.TRANSPARENT
	_bar.queue_redraw()
	tooltip_text = Wrapping.tooltip(_describe(grid, act))


## How much of the time to the test has gone.
func _share(act: ActReport) -> float:
	if not act.has_test:
		return 1.0
	return 1.0 - act.test_spell.hours_to_come / (act.days * 24.0)


func _describe(grid: VaultGrid, act: ActReport) -> String:
	var parts: PackedStringArray = [Phrases.local(ActText.entry(grid, act).question)]
	if ActText.delay(grid, act):
		parts.append(ActText.delay(grid, act))
	if act.has_test:
		var storm: PackedStringArray = WeatherText.describe(grid, false, act.test, "")
		parts.append(tr("The test: %s") % "\n".join(storm))
	return "\n\n".join(parts)


func _fit() -> void:
	var margins: float = _lines.offset_left - _lines.offset_right
	Sizing.fit_width(self, _lines.get_combined_minimum_size().x + margins)
