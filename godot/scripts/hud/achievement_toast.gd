class_name AchievementToast
extends PanelContainer
## Tells of achievements one after another, over most screens. It takes no input.

## It waits, unseen, while one of these is open, since it would cover what must be read at once.
@export var yields_to: Array[Control]
@export_range(1.0, 20.0, 0.5, "suffix:s") var seconds: float = 7.0
@export_range(0.0, 1.0, 0.05, "suffix:s") var fade_time: float = 0.3

var _waiting: Dictionary[String, AchievementReport] = {}
var _tween: Tween

@onready var _icon: TextureRect = %Icon
@onready var _title: Label = %Title
@onready var _about: Label = %About
@onready var _opens: Label = %Opens


func _ready() -> void:
	minimum_size_changed.connect(Sizing.shrink.bind(self))
	for screen: Control in yields_to:
		screen.visibility_changed.connect(_yield)
	if Sample.is_wanted_by(self):
		hide()
		tell(ChronicleReports.report(GameChronicle.new()).achievements)


func tell(earned: Dictionary[String, AchievementReport]) -> void:
	_waiting.merge(earned)
	if not _tween:
		_show_next()


func _show_next() -> void:
	_tween = null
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
	modulate.a = 0.0
	_tween = create_tween()
	_tween.tween_callback(Sounds.play.bind("achievement"))
	_tween.tween_property(self, "modulate:a", 1.0, Motion.time(fade_time))
	_tween.tween_property(self, "modulate:a", 0.0, Motion.time(fade_time)).set_delay(seconds)
	_tween.tween_callback(_show_next)
	_yield()


func _yield() -> void:
	if not _tween:
		return
	visible = not yields_to.any(func(screen: Control) -> bool: return screen.visible)
	if visible:
		_tween.play()
	else:
		_tween.pause()
