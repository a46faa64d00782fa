class_name CatastropheBanner
extends PanelContainer
## Names each [Catastrophe] and counts the dead, until it is dismissed or the trouble is over.
##
## At a high speed a fading line would be missed, so it also slows time down.

## It has been shown, and has its place on the screen.
signal appeared

## Glows for as long as the trouble lasts, even once the banner is dismissed.
@export var glow: EdgeGlow
@export var death_icon: Texture2D
## Trouble that comes back within so many game days is not announced again.
@export var quiet_days: float = 0.5

var _game: Session
var _current: Array[Catastrophe] = []
## The tick at which each catastrophe was last seen, by its id.
var _last_seen: Dictionary[String, int] = {}
## Those who have died since the banner was last dismissed.
var _dead: Array[DeathReport] = []
var _is_dismissed: bool = false

@onready var _icon: TextureRect = %Icon
@onready var _title: Label = %Title
@onready var _harm: Label = %Harm
@onready var _toll: Label = %Toll


func _ready() -> void:
	visibility_changed.connect(_on_visibility_changed)
	if Sample.is_wanted_by(self):
		SampleGame.replace(self)


func _unhandled_input(event: InputEvent) -> void:
	if visible and event.is_action_pressed("ui_cancel") and HudFocus.is_free(get_viewport()):
		get_viewport().set_input_as_handled()
		dismiss()


func show_game(game: Session) -> void:
	_game = game
	game.grid.happened.connect(_on_happened)


func refresh(alerts: Array[AlertReport]) -> void:
	var now: int = _game.time.tick()
	var quiet: float = quiet_days * _game.time.ticks_per_day()
	var is_new: bool = false
	_current = Catastrophe.all_in(_game.grid, alerts)
	for one: Catastrophe in _current:
		is_new = is_new or one.id not in _last_seen or now - _last_seen[one.id] > quiet
		_last_seen[one.id] = now
	if is_new:
		Sounds.play("catastrophe")
		_game.clock.react("on_catastrophe")
		_announce()
	_write()


func dismiss() -> void:
	_is_dismissed = true
	_dead.clear()
	_write()


func _on_happened(fields: Dictionary) -> void:
	match VaultEvent.type_of(fields):
		VaultEvent.DIED:
			_dead.append(DeathReport.new(fields))
			_announce()
			_write()
		VaultEvent.RAN_OUT:
			_announce()
			refresh(Reports.alerts(_game.grid))


func _on_visibility_changed() -> void:
	if visible and not get_tree().process_frame.is_connected(_tell_of_appearing):
		get_tree().process_frame.connect(_tell_of_appearing, CONNECT_ONE_SHOT | CONNECT_DEFERRED)


func _tell_of_appearing() -> void:
	appeared.emit()


func _announce() -> void:
	_is_dismissed = false
	glow.flare()


func _write() -> void:
	var is_grave: bool = not (_current.is_empty() and _dead.is_empty())
	glow.visible = is_grave
	visible = is_grave and not _is_dismissed
	if not visible:
		return
	var titles: PackedStringArray = []
	var harms: PackedStringArray = []
	for one: Catastrophe in _current:
		if one.title not in titles:
			titles.append(one.title)
		harms.append(one.harm)
	if _dead.is_empty() and _current.any(func(one: Catastrophe) -> bool: return one.is_deadly):
		harms.append(tr("People will weaken and die."))
	if titles.is_empty():
		titles.append(tr("People are dying") if _dead.size() > 1 else tr("A death"))
	_icon.texture = _current[0].icon if _current else death_icon
	_title.text = "  ·  ".join(titles)
	_harm.text = " ".join(harms)
	_harm.visible = not harms.is_empty()
	_toll.text = NewsText.toll(_game.grid, _dead) if _dead else ""
	_toll.visible = not _dead.is_empty()
