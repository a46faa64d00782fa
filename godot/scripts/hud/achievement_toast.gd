class_name AchievementToast
extends PanelContainer
## Tells of achievements one after another, over whatever screen is open. It takes no input.

@export_range(1.0, 20.0, 0.5, "suffix:s") var seconds: float = 7.0
@export_range(0.0, 1.0, 0.05, "suffix:s") var fade_time: float = 0.3

var _waiting: Dictionary[String, AchievementReport] = {}

@onready var _icon: TextureRect = %Icon
@onready var _title: Label = %Title
@onready var _about: Label = %About
@onready var _opens: Label = %Opens


func _ready() -> void:
	minimum_size_changed.connect(Sizing.shrink.bind(self))
	if Sample.is_wanted_by(self):
		hide()
		tell(ChronicleReports.report(GameChronicle.new()).achievements)


func tell(earned: Dictionary[String, AchievementReport]) -> void:
	_waiting.merge(earned)
	if not visible:
		_show_next()


func _show_next() -> void:
	visible = not _waiting.is_empty()
	if not visible:
		return
	var id: String = _waiting.keys()[0]
	var entry: AchievementReport = _waiting[id]
	_waiting.erase(id)
	_icon.texture = Looks.enlarged(Looks.icon_or_default("achievements", id), 2.0)
	_title.text = tr("Achievement: %s") % Phrases.local(entry.name)
	_about.text = Phrases.local(entry.description)
	_opens.text = ChronicleText.opens(entry)
	_opens.visible = _opens.text != ""
	Sounds.play("achievement")
	var tween: Tween = create_tween()
	tween.tween_property(self, "modulate:a", 1.0, Motion.time(fade_time)).from(0.0)
	tween.tween_property(self, "modulate:a", 0.0, Motion.time(fade_time)).set_delay(seconds)
	tween.tween_callback(_show_next)
