class_name Cues
extends CueWriter
## Writes the [Cue] for each of the [Guide]'s opening steps.

## The step that is shown once every other is done.
const CLOSING: String = "closing"
## A stock that will last longer than this is not said to be running out.
const SOON_HOURS: float = 240.0


func of(step: String) -> Cue:
	var writers: Dictionary[String, Callable] = {
		"build": _build,
		"assign": _assign,
		"hire": _hire,
		"staff": _staff,
		"speed": _speed,
		"widen": _widen,
		"learn": _learn,
		CLOSING: _closing,
	}
	_cue = Cue.new()
	writers[step].call()
	return _cue


## What the game is about, or an empty string in a scenario with no acts and no terms.
func aim() -> String:
	if TermsText.is_own_game(_grid) or Reports.terms(_grid).lose:
		return " ".join(TermsText.summary(_grid))
	var act: ActReport = Reports.act(_grid)
	if not act or not act.has_test:
		return ""
	return (
		tr_n(
			"Aim: in %d act, build the Spire and clear the sky.",
			"Aim: in %d acts, build the Spire and clear the sky.",
			act.count
		)
		% act.count
	)


func _build() -> void:
	var site: SiteReport = _sites.remedy()
	var hours: float = Reports.stocks(_grid)[site.resource].hours_left
	var title: String = Names.resource(_grid, site.resource)
	_cue.icon = Looks.resource_icon(site.resource)
	_cue.reason = tr("%s will last only %s") % [title, Phrases.hours(hours)]
	if hours > SOON_HOURS:
		_cue.reason = tr("%s: more is used than is made.") % title
	_ask_to_build(site)


func _assign() -> void:
	var room: RoomStateReport = Advice.post(_grid)
	# The room has been undone or demolished.
	if not room:
		_build()
		return
	var area: Rect2 = Cells.rect_of_room(room)
	var idle_dweller: int = _idle_dweller()
	_cue.icon = Looks.alert_icon(AlertKindCode.UNSTAFFED)
	_cue.reason = tr("A room makes nothing until somebody works in it.")
	if room.crew:
		_cue.reason = tr("This room has a job for one more.")
	if _game.selection.tool != Selection.NO_TOOL:
		_ask_to_drop_tool()
	elif _game.selection.holds(room.cell):
		_ask_in_panel(tr("Assign…"))
	elif Devices.is_mouse() and idle_dweller != Selection.NOBODY:
		_cue.ask(tr("Drag a dweller with no job into the marked room."), [idle_dweller, area])
	elif Devices.is_touch():
		_cue.ask(tr("Tap the marked room."), [area])
	elif Devices.is_mouse():
		_cue.ask(tr("Click the marked room."), [area])
	else:
		_ask_to_aim(tr("Move the cursor to the marked room, and press %s."), area)


func _hire() -> void:
	var door: Vector2i = _game.cursor.door()
	_cue.icon = Looks.alert_icon(AlertKindCode.VISITORS)
	_cue.reason = tr("Somebody is at the door. More hands are welcome!")
	if Reports.summary(_grid).free_beds <= 0:
		_cue.reason = tr("A newcomer needs a free bed, and there is none.")
		_ask_to_build(_sites.housing())
	elif Reports.visitors(_grid).is_empty():
		_cue.reason = tr("Visitors come to the door now and then.")
		_cue.ask(tr("Wait for the next one, and take them in."), [_faster_button()])
	elif _game.selection.is_door:
		_ask_in_panel(tr("Take in"))
	elif Devices.is_touch():
		_cue.ask(tr("Tap the visitor."), [_visitor_target()])
	elif Devices.is_mouse():
		_cue.ask(tr("Click the visitor."), [_visitor_target()])
	else:
		_ask_to_aim(tr("Move the cursor up to the door, and press %s."), Cells.rect_of(door))


func _staff() -> void:
	_cue.icon = Looks.alert_icon(AlertKindCode.IDLE)
	_cue.reason = tr("One button puts everyone where they do most good.")
	_ask_to_press("staff", tr("Staff everyone"), _hud.toolbar.get_node("%Staff") as Control)


func _speed() -> void:
	var button: Button = _hud.top_bar.speed_button(2)
	_cue.icon = Looks.ui_icon("day")
	_cue.reason = tr("No need to wait: time can be sped up, or stopped.")
	_ask_to_press(GameClock.SPEED_ACTIONS[2], button.text, button)


func _widen() -> void:
	var site: SiteReport = _sites.widening()
	_cue.icon = Looks.room_icon(site.kind)
	_cue.reason = tr("Widen a room: build the same kind right beside it.")
	_ask_to_build(site)


func _learn() -> void:
	var help: Control = _hud.top_bar.help_button
	var gauge: Control = _hud.top_bar.gauges()[-1]
	_cue.icon = Looks.ui_icon("help")
	_cue.reason = tr("Numbers explain themselves. The reference has the rest.")
	if Devices.is_touch():
		_cue.ask(tr("Hold a finger on a number, or tap “?”."), [gauge, help])
	elif Devices.is_mouse():
		_cue.ask(tr("Hold the pointer over a number, or click “?”."), [gauge, help])
	else:
		_ask_to_press("help", tr("Reference"), help)


func _closing() -> void:
	var advice: VaultAdvice = VaultAdvice.of(_grid)
	var next: String = advice.next_unlock()
	var maker: String = advice.maker_of(Reports.data(_grid).rules.building.currency)
	var aims: PackedStringArray = []
	_cue.icon = Looks.room_icon(next) if next else Looks.ui_icon("check")
	_cue.reason = tr("You know the basics! The guide will be back when something new arrives.")
	if maker in KindText.listed(_grid) and Reports.offers(_grid)[maker].cells == 0:
		aims.append(tr("Build “%s” to grow faster.") % Names.kind(_grid, maker))
	if next in KindText.in_play(_grid):
		var count: int = Reports.kinds(_grid)[next].unlock
		aims.append(
			tr("Bring the population to %d to unlock “%s”.") % [count, Names.kind(_grid, next)]
		)
	_cue.ask("\n".join(aims) if aims else tr("Keep every stock rising, and your people content."))


## The first visitor, or the door while they are still too far from it to be clicked.
func _visitor_target() -> Variant:
	var id: int = Reports.visitors(_grid)[0].id
	var point: Vector2 = _view.screen_point_of_dweller(id)
	if point.is_finite() and _view.is_door_at(point):
		return id
	return Cells.rect_of(_game.cursor.door())


## A dweller with no job, or [constant Selection.NOBODY]. The selected one is preferred, so that the
## pointer follows the player's choice.
func _idle_dweller() -> int:
	for alert: AlertReport in Reports.alerts(_grid):
		if alert.trouble == AlertKindCode.IDLE:
			var chosen: int = _game.selection.dweller
			return chosen if chosen in alert.dwellers else alert.dwellers[0]
	return Selection.NOBODY
