class_name OddsView
extends VBoxContainer
## Shows a traveller's odds at a place, as the outcomes of trial runs that a bot plays. Only a few
## are run in each frame, so the screen never stalls.

@export var trials: int = 100
## No more trials are begun in a frame once they have taken this long.
@export_range(1.0, 16.0, 0.5, "suffix:ms") var budget: float = 3.0
## The most trials that are run in one frame.
@export var most_a_frame: int = 10

## How many trials have ended with each outcome.
var counts: Dictionary[String, int] = {}
var done: int = 0

var _grid: VaultGrid
var _place: String = ""
var _dweller: int = Selection.NOBODY
var _hero: HeroReport
var _colors: Dictionary[String, Color] = {
	RuinsOutcomeCode.WON: GameTheme.good_color(),
	RuinsOutcomeCode.TURNED_BACK: GameTheme.warning_color(),
	RuinsOutcomeCode.DIED: GameTheme.bad_color()
}

@onready var _bar: Control = %OddsBar
@onready var _figures: Dictionary[String, Label] = {
	RuinsOutcomeCode.WON: %Won,
	RuinsOutcomeCode.TURNED_BACK: %TurnedBack,
	RuinsOutcomeCode.DIED: %Died
}


func _ready() -> void:
	_bar.draw.connect(_draw_bar)
	for outcome: String in _figures:
		_figures[outcome].add_theme_color_override("font_color", _colors[outcome])


func _process(_delta: float) -> void:
	if not _place or done >= trials or not is_visible_in_tree() or not Pacer.take_turn():
		return
	var deadline: int = Time.get_ticks_usec() + int(budget * 1000.0)
	for trial: int in mini(most_a_frame, trials - done):
		var odds: OddsReport = Reports.odds(_grid, _place, _dweller, done, 1)
		done += 1
		if odds:
			counts[RuinsOutcomeCode.WON] += odds.won
			counts[RuinsOutcomeCode.TURNED_BACK] += odds.turned_back
			counts[RuinsOutcomeCode.DIED] += odds.died
		if Time.get_ticks_usec() > deadline:
			break
	_write()


func forget() -> void:
	_place = ""


## Starts the trials again, unless the place and the hero's numbers are the same as before.
func show_odds(grid: VaultGrid, place: String, traveller: TravellerReport) -> void:
	_dweller = traveller.dweller
	if place == _place and traveller.hero.raw == _hero.raw:
		return
	_grid = grid
	_place = place
	_hero = traveller.hero
	counts = {RuinsOutcomeCode.WON: 0, RuinsOutcomeCode.TURNED_BACK: 0, RuinsOutcomeCode.DIED: 0}
	done = 0
	_write()


func _write() -> void:
	var phrases: Dictionary[String, String] = {
		RuinsOutcomeCode.WON: tr("Win %s"),
		RuinsOutcomeCode.TURNED_BACK: tr("Retreat %s"),
		RuinsOutcomeCode.DIED: tr("Death %s")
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
		_bar.draw_rect(Rect2(left, 0.0, width, _bar.size.y), _colors[outcome])
		left += width
