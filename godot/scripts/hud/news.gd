class_name News
extends VBoxContainer
## What has just happened, in lines that fade.

## What must not be missed goes here instead.
signal grave_news(text: String)

## Events that need no more than the names of those concerned.
const ABOUT_PEOPLE: Dictionary[String, String] = {
	"hired": "%s moves in",
	"fell_ill": "%s falls ill",
	"recovered": "%s is well again",
	"befriended": "%s and %s are friends now",
	"paired": "%s and %s are a couple now",
	"expecting": "%s is expecting a child",
	"born": "A child is born: %s",
	"grew_up": "%s is grown up, and can work",
}
const PLAIN: Dictionary[String, String] = {
	"knocked": "Somebody is coming to the door",
	"gave_up": "A visitor got tired of waiting, and left",
	"rushed": "The rush paid off",
	"broke_down": "A breakdown! The room has stopped, and its crew is hurt",
}
## In a crowd these come too often to be news.
const SMALL_TALK: Array[String] = ["befriended", "recovered", "fell_ill", "learnt"]
const CROWD: int = 25
const BAD: Array[String] = ["broke_down", "gave_up"]
const GRAVE: Array[String] = ["died", "ran_out"]

@export var line_scene: PackedScene
## How long a line takes to fade.
@export_range(0.0, 3.0, 0.05, "suffix:s") var fade_time: float = 0.6
@export var most_lines: int = 2
@export var seconds: float = 6.0

var _grid: VaultGrid
var _people: VaultPeople


func follow(grid: VaultGrid) -> void:
	_grid = grid
	_people = VaultPeople.of(grid)
	grid.happened.connect(_on_happened)


func warn(text: String) -> void:
	Sounds.play("refuse")
	_say(text, &"WarningBadge")


func _on_happened(event: Dictionary) -> void:
	if event["type"] in SMALL_TALK and _people.population() > CROWD:
		return
	var text: String = _describe(event)
	if event["type"] in GRAVE:
		grave_news.emit(text)
	elif text:
		_say(text, &"WarningBadge" if event["type"] in BAD else &"HintLabel")


func _describe(event: Dictionary) -> String:
	var type: String = event["type"]
	var names: Array[String] = []
	for role: String in ["dweller", "other"]:
		if role in event:
			var id: int = event[role]
			# At speed, somebody may be gone before their news is told.
			if _people.dweller(id).is_empty():
				return ""
			names.append(Phrases.of(_people.dweller(id)))
	var text: String = tr(PLAIN[type]) if type in PLAIN else ""
	match type:
		"died":
			text = tr("We have lost a dweller: %s. Cause: %s") % [Phrases.of(event), _cause(event)]
		"ran_out":
			text = (
				tr("%s has run out. Without it, people will weaken and die.")
				% Phrases.resource(_grid, str(event["resource"]))
			)
		"unlocked":
			text = tr("A new room can be built: %s") % Phrases.kind(_grid, str(event["kind"]))
		"learnt":
			text = (
				tr("%s gets better at: %s")
				% [names[0], Phrases.named(_grid, "skills", str(event["skill"]))]
			)
		"staffed" when event["moved"] == 0:
			text = tr("Everyone is already in the best place")
		"staffed":
			text = tr("Jobs changed: %d") % event["moved"]
	return tr(ABOUT_PEOPLE[type]) % names if type in ABOUT_PEOPLE else text


func _cause(death: Dictionary) -> String:
	var needs: Dictionary = _grid.DATA["rules"]["needs"]
	var need: Dictionary = needs.get(death.get("lacked"), {})
	return (Phrases.of(need) if need else tr("Illness")).to_lower()


func _say(text: String, style: StringName) -> void:
	if get_child_count() >= most_lines:
		get_child(0).free()
	var line: Label = line_scene.instantiate()
	line.text = text
	line.theme_type_variation = style
	add_child(line)
	var tween: Tween = line.create_tween()
	tween.tween_property(line, "modulate:a", 0.0, Motion.time(fade_time)).set_delay(seconds)
	tween.tween_callback(line.queue_free)
