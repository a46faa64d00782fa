class_name VisitorCard
extends HBoxContainer
## Somebody at the door: their face, name, patience and skills.

@export var skill_scene: PackedScene

@onready var _portrait: Portrait = %Portrait
@onready var _name: Label = %Name
@onready var _wait: Label = %Wait
@onready var _skills: Container = %Skills


func _ready() -> void:
	if Sample.is_wanted_by(self):
		var grid: VaultGrid = Sample.live(VaultGrid.new(), Sample.SCENARIO, 0)
		for visitor: VisitorReport in Reports.visitors(grid).slice(0, 1):
			show_visitor(grid, visitor)


func show_visitor(grid: VaultGrid, visitor: VisitorReport) -> void:
	var wait: String = Phrases.hours(visitor.hours_left)
	var lines: PackedStringArray = []
	for skill: String in visitor.skills:
		if _skills.get_child_count() == lines.size():
			_skills.add_child(skill_scene.instantiate())
		var icon: TextureRect = _skills.get_child(lines.size()).get_node("Icon")
		var level: Label = _skills.get_child(lines.size()).get_node("Level")
		icon.texture = Looks.skill_icon(skill)
		level.text = str(visitor.skills[skill])
		lines.append("%s: %d" % [Names.skill(grid, skill), visitor.skills[skill]])
	_portrait.show_report(visitor)
	_name.text = Phrases.local(visitor.name)
	_wait.text = wait
	accessibility_name = _name.text
	tooltip_text = "%s\n\n%s" % ["\n".join(lines), tr("Will wait for another %s") % wait]
