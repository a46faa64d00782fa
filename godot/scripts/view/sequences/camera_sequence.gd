class_name CameraSequence
extends Overlay
## Plays a list of [Shot]s over the world, with the HUD put away. Any key, click or button skips it.
##
## It has a camera of its own, so a save made meanwhile holds the player's view. With reduced
## motion it cuts from shot to shot.

## It has played to its end or been skipped. [method close] alone only abandons it.
signal finished

@export var view: VaultView
@export var camera: VaultCamera
@export var hud: Control
## A press doesn't skip it sooner than this.
@export_range(0.0, 5.0, 0.05, "suffix:s") var skip_after: float = 0.0
## How long it takes to come out of black.
@export_range(0.0, 5.0, 0.05, "suffix:s") var reveal_time: float = 0.0
@export_range(0.05, 2.0, 0.05, "suffix:s") var caption_fade: float = 0.5

var _shots: Array[Shot] = []
var _seconds: float = 0.0

@onready var _lens: Camera2D = %Lens
@onready var _veil: Control = %Veil
@onready var _top: Control = %Top
@onready var _bottom: Control = %Bottom
@onready var _caption: Label = %Caption
@onready var _skip: Button = %Skip


func _ready() -> void:
	if Sample.is_wanted_by(self):
		_veil.hide()
		open()


func _process(delta: float) -> void:
	super(delta)
	if _shots:
		advance(minf(delta, GameClock.LONGEST_FRAME))


func _input(event: InputEvent) -> void:
	if not _shots or not event.is_pressed():
		return
	get_viewport().set_input_as_handled()
	if _seconds >= skip_after and _is_meant(event):
		skip()


func play(shots: Array[Shot]) -> void:
	_shots = shots
	_seconds = 0.0
	hud.hide()
	view.stage(true)
	open()
	_skip.grab_focus(true)
	_lens.enabled = true
	_lens.make_current()
	advance(0.0)


func advance(delta: float) -> void:
	_seconds += delta
	_veil.modulate.a = 1.0 - smoothstep(0.0, reveal_time, _seconds) if reveal_time else 0.0
	_veil.visible = _veil.modulate.a > 0.0
	_skip.modulate.a = float(_seconds >= skip_after)
	var from: Vector3 = _framing_of(Rect2())
	var into: float = _seconds
	for shot: Shot in _shots:
		var to: Vector3 = _framing_of(shot.area)
		var left: float = shot.travel + shot.hold - into
		if left > 0.0:
			var travel: float = Motion.time(shot.travel)
			_aim(from.lerp(to, smoothstep(0.0, travel, into) if travel else 1.0))
			_caption.text = shot.caption
			_caption.modulate.a = minf(minf(into, left) / caption_fade, 1.0)
			return
		from = to
		into = -left
	skip()


## Leaves the player's camera on the last shot.
func skip() -> void:
	if not _shots:
		return
	var last: Vector3 = _framing_of(_shots[-1].area)
	camera.load_data({"position": Vector2(last.x, last.y), "zoom": 1.0 / last.z})
	close()
	finished.emit()


func close() -> void:
	if _shots:
		_shots = []
		_lens.enabled = false
		camera.make_current()
		view.stage(false)
		hud.show()
	super()


## Not a wheel, a stick, a held key, Alt+Tab, or the rest of the double click that began the game.
func _is_meant(event: InputEvent) -> bool:
	var click: InputEventMouseButton = event as InputEventMouseButton
	var key: InputEventKey = event as InputEventKey
	if click:
		return click.button_index in VaultCamera.PAN_BUTTONS and not click.double_click
	if key:
		return not key.echo and key.keycode != KEY_ALT and not Devices.has_modifier(key)
	return event is InputEventJoypadButton


## The centre, and then the units to a pixel, that fit [param area] between the bars.
func _framing_of(area: Rect2) -> Vector3:
	if not area.has_area():
		return Vector3(camera.position.x, camera.position.y, 1.0 / camera.zoom.x)
	var bars: Vector2 = Vector2(_top.custom_minimum_size.y, _bottom.custom_minimum_size.y)
	var fit: Vector2 = area.size / (get_viewport_rect().size - Vector2(0.0, bars.x + bars.y))
	var units: float = maxf(fit.x, fit.y)
	var centre: Vector2 = area.get_center()
	return Vector3(centre.x, centre.y + (bars.y - bars.x) / 2.0 * units, units)


func _aim(framing: Vector3) -> void:
	_lens.position = Vector2(framing.x, framing.y)
	_lens.zoom = Vector2.ONE / framing.z
	_lens.force_update_scroll()
