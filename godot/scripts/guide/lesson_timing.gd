class_name LessonTiming
extends RefCounted
## Decides which of the [Lessons] is shown. There is one at a time, with a rest between two.

## The game hours between two lessons that can wait.
const REST_HOURS: int = 6
## The game hours after which a lesson that is ignored goes away, unless it is urgent.
const PATIENCE_HOURS: int = 36

var _game: Session
var _lessons: Lessons
var _shown: Lesson
## The tick at which a lesson last came or went.
var _since: int = 0


func _init(game: Session, lessons: Lessons) -> void:
	_game = game
	_lessons = lessons


func reset() -> void:
	_shown = null
	_since = _game.time.tick() - _ticks(REST_HOURS)


## The id of the lesson to show, or an empty string. Those that need no more showing are added to
## [param done].
func choose(done: Array[String]) -> String:
	if _shown and _shown.id not in done and _has_lapsed(_shown):
		done.append(_shown.id)
	if _shown and _shown.id in done:
		_show(null)
	if Reports.incident(_game.grid):
		_show(null if Lessons.INCIDENT in done else _lessons.table[Lessons.INCIDENT])
	elif not (_shown and _shown.is_urgent) and not _is_player_busy():
		var has_rested: bool = not _shown and _game.time.tick() >= _since + _ticks(REST_HOURS)
		for lesson: Lesson in _lessons.table.values():
			if lesson.id in done or not (lesson.is_urgent or has_rested):
				continue
			if not lesson.is_due.call():
				continue
			if not lesson.has_been_done():
				_show(lesson)
				break
			done.append(lesson.id)
	return _shown.id if _shown else ""


func _has_lapsed(lesson: Lesson) -> bool:
	var is_old: bool = _game.time.tick() >= _since + _ticks(PATIENCE_HOURS)
	return (is_old and not lesson.is_urgent) or not lesson.is_due.call()


func _is_player_busy() -> bool:
	return _game.get_tree().has_group(Overlay.OPEN_GROUP) or Reports.question(_game.grid) != null


func _show(lesson: Lesson) -> void:
	if lesson != _shown:
		_shown = lesson
		_since = _game.time.tick()
		_lessons.begin()


func _ticks(hours: int) -> int:
	return roundi(_game.time.ticks_per_day() * hours / 24.0)
