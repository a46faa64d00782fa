class_name Lesson
extends RefCounted
## One row of [Lessons]: something that the [Guide] comes back to teach, once.

var id: String
## Returns whether the moment for it has come. Once that has passed, its card goes away.
var is_due: Callable
## Fills in the [Cue].
var write: Callable
## Returns whether the vault shows that the player has done it. It is optional.
var is_done: Callable
## The types of event that finish it while it is shown.
var events: Array[String] = []
## It can't wait, so it takes the place of a lesson that can.
var is_urgent: bool = false


func _init(its_id: String, due: Callable, writer: Callable) -> void:
	id = its_id
	is_due = due
	write = writer


func until(done: Callable) -> Lesson:
	is_done = done
	return self


func until_event(types: Array[String]) -> Lesson:
	events = types
	return self


func urgent() -> Lesson:
	is_urgent = true
	return self


func has_been_done() -> bool:
	return is_done.is_valid() and is_done.call()
