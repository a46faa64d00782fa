class_name Pacer
extends RefCounted
## Spreads the filling of a screen over several frames, in small pieces, those in view first.
##
## Each [Overlay] has one. Until [method start], and once all is done, a piece is run as it is
## added. So the same code can open a screen gradually, and refresh it at once.

## All that is in view has been written and laid out, so it may be shown.
signal view_filled


class Piece:
	extends RefCounted

	var work: Callable
	var place: Control
	var is_last: bool = false
	var is_alone: bool = false


## No piece is begun in a frame once the pieces have taken this long. Laying out and drawing what
## they wrote takes about as long again. With [constant @GDScript.INF] nothing is ever put off,
## which suits the editor's pictures of screens, and most tests.
static var budget_msec: float = INF if OS.has_feature("sample") else 3.0

## The last frame in which a picture was unfinished.
static var _picture_frame: int = -2
## The last frame that has had its share of the work.
static var _busy_frame: int = -1

## Whether something in view is still to be written.
var is_filling_view: bool = false

var _is_pacing: bool = false
var _pieces: Array[Piece] = []
## Where the next piece goes in the queue. Those that a piece adds take its place.
var _next: int = 0
var _is_running_last: bool = false


static func is_on() -> bool:
	return is_finite(budget_msec)


## A picture that takes several frames calls this in each, so that no screen appears without it.
static func wait_for_picture() -> void:
	_picture_frame = Engine.get_process_frames()


## Whether a control may do some slow work of its own now. If not, it asks in the next frame.
static func take_turn() -> bool:
	var is_free: bool = _busy_frame != Engine.get_process_frames() or not is_on()
	_busy_frame = Engine.get_process_frames()
	return is_free


## Drops what was left to do, and puts off the pieces that are added from now on.
func start() -> void:
	stop()
	_is_pacing = is_on()
	is_filling_view = _is_pacing
	# The frame that opens a screen has enough to do.
	take_turn()


## Drops what was left to do.
func stop() -> void:
	_pieces.clear()
	_next = 0
	_is_pacing = false
	is_filling_view = false


func is_pacing() -> bool:
	return _is_pacing


## [param work] should take about 3 ms at most. If it adds to the bottom of a container, give that
## as its [param place], and the screen won't wait for it while that is below the view.
func add(work: Callable, place: Control = null) -> void:
	_queue(work).place = place


## For [param work] that needs all the earlier pieces done, and that the screen need not wait for.
func add_last(work: Callable) -> void:
	_queue(work).is_last = true


## For [param work] that takes a frame's whole share, or whose cost comes as it is drawn, as with
## the letters of a new font.
func add_alone(work: Callable) -> void:
	_queue(work).is_alone = true


## Does one frame's share.
func step() -> void:
	if not _is_pacing or _busy_frame == Engine.get_process_frames():
		return
	var deadline: float = Time.get_ticks_usec() + budget_msec * 1000.0
	# Only at the start of a frame has everything been laid out.
	if Engine.get_process_frames() > _picture_frame + 1 and not _pieces.any(_is_in_view):
		_tell_of_view()
	_is_pacing = is_filling_view or not _pieces.is_empty()
	while _pieces:
		var index: int = _pieces.find_custom(_is_in_view)
		if index < 0 and is_filling_view:
			break
		var is_alone: bool = _pieces[maxi(index, 0)].is_alone
		if not take_turn() and is_alone:
			break
		_run(maxi(index, 0))
		if is_alone or Time.get_ticks_usec() >= deadline:
			break


## Does all that is left, now.
func finish() -> void:
	while _pieces:
		_run(0)
	_is_pacing = false
	_tell_of_view()


func _queue(work: Callable) -> Piece:
	var piece: Piece = Piece.new()
	piece.work = work
	piece.is_last = _is_running_last
	if _is_pacing:
		_pieces.insert(_next, piece)
		_next += 1
	else:
		work.call()
	return piece


func _run(index: int) -> void:
	var piece: Piece = _pieces.pop_at(index)
	_next = index
	_is_running_last = piece.is_last
	piece.work.call()
	_is_running_last = false
	_next = _pieces.size()


func _is_in_view(piece: Piece) -> bool:
	if piece.is_last or not piece.place:
		return not piece.is_last
	var end: float = piece.place.global_position.y + piece.place.get_combined_minimum_size().y
	return end < piece.place.get_viewport_rect().size.y


func _tell_of_view() -> void:
	if is_filling_view:
		is_filling_view = false
		view_filled.emit()
