class_name GoalTracker
extends PanelContainer
## The current objectives and their progress, above the side panel.

signal pressed

@export var row_scene: PackedScene
## What it leaves between itself and the side panel.
@export var gap: float = 4.0

## Folded, it shows only the objective that is nearest to being met, and leaves the rest of the
## space to the side panel.
var is_folded: bool = false:
	set(value):
		if value != is_folded:
			is_folded = value
			_fold()

var _written: Array = []
## The index of the objective with the most progress.
var _nearest: int = 0

@onready var _button: Button = %OpenGoals
@onready var _rows: BoxContainer = %Goals


func _ready() -> void:
	_button.pressed.connect(pressed.emit)
	Sizing.shrink(self)
	if Sample.is_wanted_by(self):
		SampleGame.replace(self, Sample.CAMPAIGN, 0)


func refresh(grid: VaultGrid, goals: Dictionary[String, GoalReport]) -> void:
	var state: Array = [
		goals.keys(),
		goals.values().map(func(goal: GoalReport) -> Dictionary: return goal.raw),
		TranslationServer.get_locale()
	]
	if state == _written:
		return
	_written = state
	visible = not goals.is_empty()
	while _rows.get_child_count() > goals.size():
		_rows.get_child(-1).free()
	var lines: PackedStringArray = []
	for index: int in goals.size():
		if index == _rows.get_child_count():
			_rows.add_child(row_scene.instantiate())
		var id: String = goals.keys()[index]
		lines.append_array(_write(_rows.get_child(index), grid, id, goals[id]))
	var shares: Array = goals.values().map(
		func(goal: GoalReport) -> float: return float(goal.progress) / goal.count
	)
	_nearest = shares.find(shares.max())
	_button.tooltip_text = "\n".join(lines)
	_fold()


## Returns the objective's lines of the tooltip.
func _write(row: Node, grid: VaultGrid, id: String, goal: GoalReport) -> PackedStringArray:
	var title: Label = row.get_node("%Objective")
	var count: Label = row.get_node("%Count")
	var bar: Meter = row.get_node("%Bar")
	var gains: String = ", ".join(CampaignText.lines(CampaignText.reward(grid, id, goal)))
	title.text = Names.objective(grid, id)
	count.text = "%d/%d" % [goal.progress, goal.count]
	bar.share = float(goal.progress) / goal.count
	var lines: PackedStringArray = ["%s   %s" % [title.text, count.text]]
	if gains:
		lines.append("    " + tr("Reward: %s") % gains)
	return lines


func _fold() -> void:
	for row: Control in _rows.get_children():
		row.visible = not is_folded or row.get_index() == _nearest
