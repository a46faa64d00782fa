class_name OddsView
extends VBoxContainer
## How the bot's trial runs end. They are gathered a few each frame, so the screen never stalls.

@export var trials: int = 100
## No trial is begun once a frame has given them this long.
@export_range(1.0, 16.0, 0.5, "suffix:ms") var budget: float = 14.0
## And no more than so many are run in a frame.
@export var most_a_frame: int = 10
@export var colors: Dictionary[String, Color] = {
	"won": Color("7de39a"), "turned_back": Color("ffb86b"), "died": Color("ff8a80")
}

## Outcome → how many trials have ended so.
var counts: Dictionary[String, int] = {}
var done: int = 0

var _expeditions: VaultExpeditions
var _place: String = ""
var _dweller: int = Selection.NOBODY
var _hero: Dictionary = {}

@onready var _bar: Control = %OddsBar
@onready
var _figures: Dictionary[String, Label] = {"won": %Won, "turned_back": %TurnedBack, "died": %Died}


func _ready() -> void:
	_bar.draw.connect(_draw_bar)
	for outcome: String in _figures:
		_figures[outcome].add_theme_color_override("font_color", colors[outcome])


func _process(_delta: float) -> void:
	if not _place or done >= trials or not is_visible_in_tree():
		return
	var deadline: int = Time.get_ticks_usec() + int(budget * 1000.0)
	for trial: int in mini(most_a_frame, trials - done):
		var odds: Dictionary = _expeditions.odds(_place, _dweller, done, 1)
		done += 1
		for outcome: String in odds:
			counts[outcome] += odds[outcome]
		if Time.get_ticks_usec() > deadline:
			break
	_write()


func forget() -> void:
	_place = ""


## [param traveller] is one of [method VaultExpeditions.travellers].
func weigh(expeditions: VaultExpeditions, place: String, traveller: TravellerReport) -> void:
	_dweller = traveller.dweller
	if place == _place and traveller.hero.raw == _hero:
		return
	_expeditions = expeditions
	_place = place
	_hero = traveller.hero.raw
	counts = {"won": 0, "turned_back": 0, "died": 0}
	done = 0
	_write()


func _write() -> void:
	var phrases: Dictionary[String, String] = {
		"won": tr("Win %s"), "turned_back": tr("Retreat %s"), "died": tr("Death %s")
	}
	for outcome: String in phrases:
		var share: String = "%d%%" % roundi(100.0 * counts[outcome] / trials)
		_figures[outcome].text = phrases[outcome] % (share if done >= trials else "…")
	tooltip_text = tr("From %d trial runs on maps like this one.") % trials
	_bar.queue_redraw()


func _draw_bar() -> void:
	_bar.draw_rect(Rect2(Vector2.ZERO, _bar.size), get_theme_color("track", "Meter"))
	var left: float = 0.0
	for outcome: String in counts:
		var width: float = _bar.size.x * counts[outcome] / trials
		_bar.draw_rect(Rect2(left, 0.0, width, _bar.size.y), colors[outcome])
		left += width
