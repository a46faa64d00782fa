class_name RuinsLog
extends RichTextLabel
## The latest events as sentences. The newest turn's lines are bright, and older ones are dimmed.

const COLORS: Dictionary[String, Color] = {
	RuinsEvent.HURT: Color("#f79a72"),
	RuinsEvent.HARMED: Color("#f79a72"),
	RuinsEvent.READIED: RuinsArt.LIGHT,
	RuinsEvent.CHOSE: RuinsArt.STORY,
	RuinsEvent.SPOTTED: RuinsArt.LIGHT,
	RuinsEvent.TOOK: RuinsArt.HEALING,
	RuinsEvent.GREW: RuinsArt.WAY_OUT,
}
const PLAIN: Color = Color("#dbe7f0")
## How bright an old line is.
const FADED: float = 0.62
## How far the right stick scrolls in a second.
const STICK_SPEED: float = 300.0

## The level's story, which has the words for the choice that was made. It may be null.
var room: StoryRoomReport

var _events: Array[RuinsEvent] = []
var _fresh: int = 0


func _process(delta: float) -> void:
	if is_visible_in_tree() and Devices.is_listening() and Input.get_axis("pan_up", "pan_down"):
		get_v_scroll_bar().value += Input.get_axis("pan_up", "pan_down") * STICK_SPEED * delta


## The last [param fresh] of [param events] are new.
func show_events(events: Array[RuinsEvent], fresh: int) -> void:
	_events = events
	_fresh = fresh
	write()


func write() -> void:
	clear()
	_add(tr("You light the lantern. Find the exit."), PLAIN, _events.is_empty())
	for index: int in _events.size():
		var color: Color = COLORS.get(_events[index].type, PLAIN)
		var line: String = RuinsLogText.line(_events[index], room)
		if line:
			newline()
			_add(line, color, index >= _events.size() - _fresh)


func turn_page(way: int) -> void:
	get_v_scroll_bar().value += way * size.y * 0.8


func _add(line: String, color: Color, is_fresh: bool) -> void:
	push_color(Color(color, 1.0 if is_fresh else FADED))
	add_text(line)
	pop()
