class_name Lessons
extends CueWriter
## What the [Guide] teaches after the opening: the table, and each lesson's conditions and words.
##
## A lesson about a field, a resource or a room that the data lacks is never due.

const INCIDENT: String = "incident"
const WARMTH: String = "warmth"
const AIR: String = "air"
const PARTS: String = "parts"
## By this day the player has seen the scrap thin out.
const SCRAP_DAY: int = 4
## The events of a room's being made safer where it stands, or moved.
const REFITS: Array[String] = [VaultEvent.INSULATED, VaultEvent.REBUILT]

## By id. Of two that are due, the earlier goes first.
var table: Dictionary[String, Lesson] = {}

## What the player has done since the lesson was shown.
var _has_responded: bool = false
var _has_built_relief: bool = false


func _init(game: Session, hud: Hud, view: VaultView, sites: SuggestedSites) -> void:
	super(game, hud, view, sites)
	_grid.changed.connect(_on_command)
	_grid.built.connect(_on_built)
	var is_seam_spent: Callable = _has_alert.bind(AlertKindCode.SPENT_SEAM)
	var is_design_asked: Callable = _has_alert.bind(AlertKindCode.CHOICE)
	for lesson: Lesson in [
		Lesson.new(INCIDENT, _is_incident, _incident).until(_is_answered).urgent(),
		Lesson.new("forecast", _is_threat_ahead, _forecast).until(_is_worst_day_shown).urgent(),
		(
			Lesson
			. new("warmth", _needs_relief, _relief)
			. until(_is_relieved)
			. until_event(REFITS)
			. urgent()
		),
		Lesson.new("switch", _is_charged, _switch).urgent(),
		Lesson.new("charge", _is_finale, _charge).until(_is_charging).urgent(),
		_dweller_lesson("strain", AlertKindCode.STRAINED, _strain),
		_room_lesson("scrap", _scrap_maker, _scrap),
		Lesson.new("winter", _is_winter, _winter).until(_is_relieved).until_event(REFITS),
		_room_lesson("air", _air_maker, _air),
		Lesson.new("seam", is_seam_spent, _seam).until_event([VaultEvent.REBUILT]),
		Lesson.new("design", is_design_asked, _design).until_event([VaultEvent.CHOSEN]),
		_room_lesson("parts", _parts_maker, _parts),
		_room_lesson("winch", _hauler, _winch),
		Lesson.new("rivals", _is_rival_offered, _rivals).until(_has_subject),
		Lesson.new("survey", _can_survey, _survey).until_event([VaultEvent.SURVEYED]),
		_dweller_lesson("wish", AlertKindCode.WISH, _wish),
		Lesson.new("charter", _has_alert.bind(AlertKindCode.CHARTER), _charter),
	]:
		table[lesson.id] = lesson


func of(id: String) -> Cue:
	_cue = Cue.new()
	table[id].write.call()
	return _cue


## Another lesson is shown, or none, so what the player did before doesn't count for it.
func begin() -> void:
	_has_responded = false
	_has_built_relief = false


## A lesson that is due once [param find_kind] names a kind, and is done once that is built.
func _room_lesson(id: String, find_kind: Callable, explain: Callable) -> Lesson:
	var lesson: Lesson = Lesson.new(id, _is_named.bind(find_kind), _room.bind(find_kind, explain))
	return lesson.until(_is_built.bind(find_kind))


## A lesson that is due with an alert about dwellers, and is done once one of them is selected.
func _dweller_lesson(id: String, trouble: String, write: Callable) -> Lesson:
	return Lesson.new(id, _has_alert.bind(trouble), write).until(_is_looked_into.bind(trouble))


func _is_looked_into(trouble: String) -> bool:
	var alert: AlertReport = _hud.alerts.alert_of(trouble)
	return alert and _game.selection.dweller in alert.dwellers


func _is_named(find_kind: Callable) -> bool:
	return _game.campaign.is_on() and find_kind.call() != ""


func _is_built(find_kind: Callable) -> bool:
	var kind: String = find_kind.call()
	return kind != "" and _hud.toolbar.offer_of(kind).cells > 0


func _room(find_kind: Callable, explain: Callable) -> void:
	var kind: String = find_kind.call()
	_cue.icon = Looks.room_icon(kind)
	_cue.reason = explain.call()
	if _game.selection.tool == kind:
		_cue.ask(tr("Build it in a lit cell. The preview shows what it will do there."))
	else:
		_ask_to_choose(kind)


func _scrap_maker() -> String:
	if not Reports.act(_grid) or Reports.date(_grid).day < SCRAP_DAY:
		return ""
	return _maker_of(Reports.data(_grid).rules.building.currency)


func _scrap() -> String:
	return tr("The scrap outside thins out every day. Make materials of your own.")


func _air_maker() -> String:
	if AIR not in FieldText.in_play(_grid):
		return ""
	return _unlocked(func(kind: String) -> bool: return FieldText.purpose(_grid, kind) == AIR)


func _air() -> String:
	return tr("People and machines foul the air, most of all deep down. Bring fresh air near them.")


func _parts_maker() -> String:
	return _maker_of(PARTS)


func _parts() -> String:
	if not TermsText.has_project(_grid):
		return tr("The later rooms need parts, which are made of materials.")
	var text: String = tr("%s and the later rooms need parts, which are made of materials.")
	return text % Names.project(_grid)


func _hauler() -> String:
	if not TermsText.has_project(_grid):
		return ""
	return _unlocked(func(kind: String) -> bool: return Reports.kinds(_grid)[kind].hauling > 0)


func _winch() -> String:
	var text: String = tr("%s needs a crew to haul its loads. They work best on the top floor.")
	return text % Names.project(_grid)


func _maker_of(resource: String) -> String:
	var kinds: Dictionary[String, KindData] = Reports.kinds(_grid)
	return _unlocked(func(kind: String) -> bool: return kinds[kind].rates.get(resource, 0) > 0)


## The first unlocked kind that [param is_wanted] accepts, or an empty string.
func _unlocked(is_wanted: Callable) -> String:
	for kind: String in KindText.listed(_grid):
		if is_wanted.call(kind) and _hud.toolbar.offer_of(kind).is_unlocked:
			return kind
	return ""


func _is_incident() -> bool:
	return Reports.incident(_grid) != null


func _is_answered() -> bool:
	return _has_responded


func _incident() -> void:
	_cue.icon = Looks.icon("incidents", Reports.incident(_grid).kind)
	_cue.reason = tr("An incident that is left alone can ruin a room, and hurt its people.")
	if _hud.card.page is not IncidentPage:
		_ask_for_alert(AlertKindCode.INCIDENT)
	elif Devices.is_mouse() or _hud.focus.zone == _hud.card:
		var text: String = tr("Choose a response. Each has its price under it.")
		_cue.ask(text, [_hud.card])
	else:
		_ask_in_panel(tr("Rally"))


## The field that the site is about: the first that its first act brings, or else warmth.
func _threat() -> String:
	var acts: Array[String] = ActText.ids(_grid)
	if acts and Reports.data(_grid).acts[acts[0]].fields:
		return Reports.data(_grid).acts[acts[0]].fields[0]
	return WARMTH


## What the threat is called if it is too much of something, or an empty string.
func _bane() -> String:
	var field: FieldData = FieldText.entry(_grid, _threat())
	return Phrases.local(field.troubles[1]) if FieldText.is_bane(field) else ""


## The first act's test is in the forecast, or the threat has reached a room or soon will.
func _is_threat_ahead() -> bool:
	var act: ActReport = Reports.act(_grid)
	if not act or _threat() not in Reports.data(_grid).fields:
		return false
	for trouble: String in [AlertKindCode.EXPOSURE_AHEAD, AlertKindCode.EXPOSED]:
		if _hud.alerts.alert_of(trouble, _threat()):
			return true
	var is_test: Callable = func(day: WeatherDayReport) -> bool: return day.storm == act.test
	return act.number == 1 and act.has_test and Reports.weather_days(_grid).any(is_test)


func _is_worst_day_shown() -> bool:
	return _game.overlay.id == _threat() and _game.overlay.is_worst


func _forecast() -> void:
	_cue.icon = FieldText.icon(_threat())
	_cue.reason = tr("Frost is coming. See which rooms will be cold on its worst day.")
	if _bane():
		_cue.reason = (
			tr("%s will get worse. See which rooms it reaches on the worst day.") % _bane()
		)
	_ask_for_worst_day()


func _ask_for_worst_day() -> void:
	var bar: OverlayBar = _hud.overlays
	if _game.overlay.id == OverlayChoice.NONE:
		_ask_to_press("overlay", tr("Overlays"), bar.get_node("%ShowOverlay") as Control)
	elif _game.overlay.id != _threat():
		var button: Control = bar.get_node("%OverlayChoices").get_node_or_null(_threat())
		_ask_to_press("overlay", FieldText.title(_grid, _threat()), button)
	else:
		var button: Button = bar.get_node("%WorstDay")
		_ask_to_press("overlay_day", button.text, button)


func _needs_relief() -> bool:
	return _is_threat_ahead() and _best_relief() != null


## The best relief, unless that is a room for another field.
func _best_relief() -> SiteReport:
	var site: SiteReport = _sites.relief()
	return site if site and FieldText.purpose(_grid, site.kind) in ["", _threat()] else null


func _is_relieved() -> bool:
	return _has_built_relief


func _relief() -> void:
	_cue.icon = FieldText.icon(_threat())
	_cue.reason = tr("A cold room can be insulated, heated from next door, or moved deeper.")
	if _bane():
		var advice: String = tr(
			"%s: insulate a room, move it, or build a room that fights it nearby."
		)
		_cue.reason = advice % _bane()
	_ask_for_relief(_best_relief())


func _is_winter() -> bool:
	var act: ActReport = Reports.act(_grid)
	var has_begun: bool = act and act.has_test and act.winter and act.winter.hours_to_come <= 0.0
	return has_begun and _threat() in Reports.data(_grid).fields and not _bane()


func _winter() -> void:
	_cue.icon = FieldText.icon(_threat())
	_cue.reason = tr("The cold now deepens daily. Choose which floors to heat, and which to leave.")
	if not _is_worst_day_shown():
		_ask_for_worst_day()
	elif _best_relief():
		_ask_for_relief(_best_relief())
	else:
		_cue.ask(tr("Look again every few days, and move people down in time."))


func _ask_for_relief(site: SiteReport) -> void:
	var type: String = site.command["type"]
	if type == "build":
		_ask_to_build(site)
	elif _grid.check_command(site.command):
		_cue.ask(tr("Save up materials: let time run."), [_faster_button()])
	elif type == "move" and _game.selection.tool == Selection.MOVE:
		var to: Vector2i = site.command["to"]
		_ask_for_cell(Cells.rect_of(to, _game.selection.moved_room.width))
	else:
		var labels: Dictionary = {"insulate": FieldText.insulate_label(_grid), "move": tr("Move")}
		_ask_in_panel_of(site.cell, str(labels.get(type, tr("Upgrade"))))


func _seam() -> void:
	_cue.icon = Looks.alert_icon(AlertKindCode.SPENT_SEAM)
	_cue.reason = tr("Seams run out. A room can be moved to a fresh one, with its crew.")
	if _game.selection.tool == Selection.MOVE:
		_cue.ask(tr("Put it on a fresh deposit. The preview shows what it will make there."))
	else:
		_ask_in_panel_of(_hud.alerts.alert_of(AlertKindCode.SPENT_SEAM).cells[0], tr("Move"))


func _design() -> void:
	_cue.icon = Looks.alert_icon(AlertKindCode.CHOICE)
	_cue.reason = tr("%s waits for you to choose a design. The choice is for good.")
	_cue.reason %= Names.project(_grid)
	_ask_for_alert(AlertKindCode.CHOICE)


## The laboratory is idle, and could begin a discovery that rules another out.
func _is_rival_offered() -> bool:
	if not _has_alert(AlertKindCode.RESEARCH):
		return false
	var research: ResearchReport = Reports.research(_grid)
	var discoveries: Dictionary[String, DiscoveryData] = Reports.data(_grid).discoveries
	for id: String in discoveries:
		var is_open: bool = id not in research.known and id not in research.ruled_out
		if is_open and discoveries[id].excludes and discoveries[id].after.all(research.known.has):
			return true
	return false


func _has_subject() -> bool:
	return Reports.research(_grid).has_subject


func _rivals() -> void:
	_cue.icon = Looks.alert_icon(AlertKindCode.RESEARCH)
	_cue.reason = tr("Some discoveries rule each other out. Read both before you choose.")
	_ask_for_alert(AlertKindCode.RESEARCH)


## The second act opens floors of which nothing is known.
func _can_survey() -> bool:
	var act: ActReport = Reports.act(_grid)
	return act and act.number > 1 and _survey_site() != Selection.NOWHERE


## The selected rock if it can be surveyed, or else the highest that can.
func _survey_site() -> Vector2i:
	var unknown: Array[Vector2i] = Reports.rock(_grid).unknown
	for cell: Vector2i in [_game.selection.cell] + Array(unknown):
		if cell in unknown and not _grid.check_command(Command.survey(cell)):
			return cell
	return Selection.NOWHERE


func _survey() -> void:
	_cue.icon = Looks.ui_icon("survey")
	_cue.reason = tr("Unknown rock may hide ore, a cave or gas. Survey a floor before you dig.")
	_ask_in_panel_of(_survey_site(), tr("Survey the floor"))


func _strain() -> void:
	_cue.icon = Looks.alert_icon(AlertKindCode.STRAINED)
	_cue.reason = tr("Long misery ends in a strike, a brawl or worse. See what spoils their mood.")
	_ask_for_alert(AlertKindCode.STRAINED)


func _wish() -> void:
	_cue.icon = Looks.alert_icon(AlertKindCode.WISH)
	_cue.reason = tr("Somebody has a wish. Grant it or refuse it: silence counts as a refusal.")
	_ask_for_alert(AlertKindCode.WISH)


func _charter() -> void:
	_cue.icon = Looks.alert_icon(AlertKindCode.CHARTER)
	_cue.reason = tr("You can now pass laws. Each has a price, and people for it and against it.")
	_ask_for_alert(AlertKindCode.CHARTER)


func _is_finale() -> bool:
	return _hud.finale.visible and Reports.project(_grid).finale != null


func _is_charging() -> bool:
	return _is_finale() and (Reports.project(_grid).finale.is_charging or _is_charged())


func _charge() -> void:
	var label: String = tr("Start charging")
	_cue.icon = Looks.alert_icon(AlertKindCode.SWITCH)
	_cue.reason = tr(
		"Charging comes before every room, so fill the stores and man the winch first."
	)
	_ask_to_press("", label, _finale_button())


func _is_charged() -> bool:
	return _is_finale() and ProjectText.is_charged(Reports.project(_grid).finale)


func _switch() -> void:
	_cue.icon = Looks.alert_icon(AlertKindCode.SWITCH)
	_cue.reason = tr("%s is charged. The last step is yours.") % Names.project(_grid)
	_ask_to_press("", tr("Throw the switch"), _finale_button())


## The panel shows one button at a time.
func _finale_button() -> Control:
	for button: Button in _hud.finale.find_children("*", "Button", true, false):
		if button.is_visible_in_tree():
			return button
	return null


func _has_alert(trouble: String) -> bool:
	return _hud.alerts.alert_of(trouble) != null


func _ask_for_alert(trouble: String) -> void:
	var button: Button = _hud.alerts.button_of(trouble)
	var key: String = "first_alert" if button and button.get_index() == 0 else ""
	_ask_to_press(key, button.text if button else "", button)


func _on_command() -> void:
	_has_responded = _has_responded or _hud.card.page is IncidentPage


func _on_built(cell: Vector2i) -> void:
	var room: RoomReport = Reports.room_at(_grid, cell)
	if room and FieldText.purpose(_grid, room.kind) == _threat():
		_has_built_relief = true
