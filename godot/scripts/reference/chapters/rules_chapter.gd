class_name RulesChapter
extends Chapter
## The rules in short. Every number is read from the data.


func _write() -> void:
	_write_time()
	_write_work()
	_write_needs()
	_write_mood()
	_write_health()
	_write_door()
	_write_building()
	_write_moving()
	_write_rush()
	_write_power()


func _write_time() -> void:
	var speeds: Array[int] = _rules.time.speeds
	var lead: String = tr("Every order works while time is stopped, so there is no need to hurry.")
	_begin("rules/time", tr("Time and shifts"), Looks.ui_icon("day"), lead)
	_page.block(tr("The clock"))
	_page.row(tr("An hour at 1×"), tr("%d s") % _rules.time.seconds_per_hour)
	_page.row(tr("Speeds"), "×, ".join(speeds.map(Phrases.number)) + "×")
	_page.note(tr("Time waits while a list, the menu or this reference is open."))
	_page.block(tr("A dweller's day"))
	_page.row(tr("Work"), _hours(_rules.routine.work_hours))
	_page.row(tr("A meal"), _hours(_rules.routine.meal_hours))
	_page.row(tr("Leisure"), _hours(_rules.routine.rest_hours))
	_page.note(tr("The rest is sleep."))
	_page.block(tr("Shifts"))
	_page.row(tr("The first day shift starts"), "%02d:00" % _rules.routine.shift_starts)
	_page.note(tr("A crew splits into a day and a night shift by itself."))


func _write_work() -> void:
	var lead: String = tr("A room makes its rated output with every job filled at 100% effort.")
	_begin("rules/work", tr("Work"), Looks.ui_icon("assign"), lead)
	_page.block(tr("Effort"))
	_page.row(tr("Base"), _percent(_rules.effort.base))
	_page.row(
		tr("Each point of the room's skill"),
		_bonus(_rules.effort.per_skill),
		_rules.effort.per_skill
	)
	_page.row(tr("Each level gained"), _bonus(_rules.effort.per_level), _rules.effort.per_level)
	_page.row(tr("Each hour of overwork"), _bonus(_rules.effort.overwork), _rules.effort.overwork)
	_page.note(tr("Mood, health, traits, the past and ties count too."))
	_page.block(tr("Skills"))
	for skill: String in Reports.data(_grid).skills:
		_skill_row(skill)
	_page.block(tr("Staff everyone"))
	_page.note(tr("Gives out jobs for the best output today. Pinned dwellers stay put."))


func _write_needs() -> void:
	var lead: String = tr("Short rations spoil the mood at once, and health a while later.")
	_begin("rules/needs", tr("Needs"), Looks.alert_icon("deprived"), lead)
	for resource: String in _rules.needs:
		var need: NeedData = _rules.needs[resource]
		_page.block(Phrases.local(need.name))
		_resource_row(resource, Phrases.per_day(-need.ration))
		_page.row(tr("With no ration it grows"), Phrases.per_day(need.onset))
		_page.row(tr("It harms health above"), Phrases.number(need.tolerance))
		_page.row(tr("Health, at its worst"), Phrases.per_day(-need.harm), -1.0)
		_page.row(tr("Mood, at its worst"), Phrases.signed(-need.mood), -1.0)
	_page.block(tr("Children"))
	_page.row(tr("Share of an adult's ration"), _percent(_rules.family.child_ration))


func _write_mood() -> void:
	var lead: String = tr("Mood drifts toward %d plus all of these. Content people work better.")
	_begin("rules/mood", tr("Mood"), Looks.ui_icon("mood"), lead % _rules.mood.base)
	var terms: Dictionary[String, int] = {
		tr("Each friend in the crew"): _rules.mood.friend,
		tr("In love"): _rules.mood.partner,
		tr("No bed"): _rules.mood.no_bed,
		tr("Each rival in the crew"): _rules.lives.rival_mood,
		tr("Grief"): _rules.mood.grief,
		tr("Illness"): _rules.mood.ill,
		tr("Nothing to do"): _rules.mood.idle,
		tr("No light at home"): _rules.mood.dark_home,
		tr("Night shift"): _rules.mood.night,
		tr("Crowding, at its worst"): -_rules.mood.most_crowding,
	}
	for way: int in [-1, 1]:
		_page.block(tr("Helps") if way > 0 else tr("Hinders"))
		for label: String in terms:
			if terms[label] * way > 0:
				_page.row(label, Phrases.signed(terms[label]), way)
	for kind: String in _kinds:
		if _kinds[kind].hosts and _kinds[kind].hosts.mood > 0:
			_kind_row(kind, Phrases.signed(_kinds[kind].hosts.mood), 1.0)
		if _kinds[kind].terminal > 0:
			_page.row(tr("A record at the terminal"), Phrases.signed(_kinds[kind].terminal), 1)
	_page.note(tr("So does sleep in a home whose efficiency is high."))


func _write_health() -> void:
	var lead: String = tr("At no health a dweller dies. The game is lost with the last of them.")
	_begin("rules/health", tr("Health"), Looks.ui_icon("health"), lead)
	_page.block(tr("Illness"))
	_page.row(tr("Begins at a population of"), str(_rules.health.illness_from))
	_page.row(tr("Each dweller's daily chance"), _percent(_rules.health.illness_chance))
	_page.row(tr("Hours that it lasts"), _span(_rules.health.illness_hours))
	_page.row(tr("Health, with no care"), Phrases.per_day(-_rules.health.illness_harm), -1.0)
	_page.block(tr("Care"))
	_write_hosts(ActivityCode.HEAL)
	_resource_row(_rules.health.medicine, Phrases.per_day(-_rules.health.dose))
	_page.row(tr("Pace of recovery"), _percent(_rules.health.cure), 1.0)
	_page.block(tr("Conditions"))
	for id: String in Reports.data(_grid).fields:
		_field_row(id, FieldText.band(_grid, id, FieldText.safe_band(FieldText.entry(_grid, id))))
	_page.block(tr("Recovery"))
	_page.row(tr("When fed and well"), Phrases.per_day(_rules.health.recovery), 1.0)


func _write_door() -> void:
	var lead: String = tr("Taking a visitor in needs a free bed. More dwellers unlock more rooms.")
	_begin("rules/door", tr("Visitors"), Looks.alert_icon("visitors"), lead)
	_page.block(tr("The door"))
	_page.row(tr("Visitors in a day"), Phrases.number(_rules.door.visitors))
	var few: String = tr("While the population is under %d") % _rules.door.few
	_page.row(few, Phrases.signed(_rules.door.visitors_when_few), 1.0)
	for kind: String in _kinds:
		if _kinds[kind].signal_ > 0.0:
			_kind_row(kind, Phrases.signed(_kinds[kind].signal_), 1.0)
	_page.row(tr("A visitor waits for"), _hours(_rules.door.patience_hours))
	_page.block(tr("Unlocks"))
	for kind: String in _kinds:
		for need: NeedReport in KindText.unlock_needs(_kinds[kind]):
			if need.measure == "peak":
				_kind_row(kind, tr("at %d ppl") % need.least)
	_page.block(tr("Beds"))
	_write_hosts(ActivityCode.SLEEP)


func _write_building() -> void:
	var levels: Array[LevelData] = _rules.building.levels
	var lead: String = tr("Build outward from the lift. Rooms of one kind and level merge.")
	_begin("rules/building", tr("Building"), Looks.ui_icon("upgrade"), lead)
	_page.block(tr("Price"))
	_resource_row(_rules.building.currency)
	_page.row(tr("Digging"), Phrases.number(_rules.building.dig))
	_page.row(tr("For each floor down"), Phrases.signed(_rules.building.dig_per_floor))
	_page.block(tr("Efficiency"))
	_page.note(tr("It scales all that a room does. Level, width, ground and neighbours count."))
	for id: String in Reports.data(_grid).fields:
		_field_row(id, "")
	_page.row(tr("Never below"), _percent(_rules.building.least_efficiency))
	for index: int in range(1, levels.size()):
		var level: LevelData = levels[index]
		_page.block("%s %d" % [tr("Level"), index + 1])
		_page.row(tr("Efficiency"), _bonus(level.efficiency), level.efficiency)
		_page.row(tr("Beds and seats"), _percent(level.places))
		_page.row(tr("What the room uses"), _percent(level.upkeep))
		_page.row(tr("Cost from level 1, of the room's price"), _percent(level.cost))


func _write_moving() -> void:
	var lead: String = tr("No mistake is for good: any room can be moved or demolished.")
	_begin("rules/moving", tr("Moving and undo"), Looks.ui_icon("move"), lead)
	_page.block(tr("Moving"))
	_page.row(tr("Share of the room's price"), _percent(_rules.building.move_cost))
	_page.row(tr("Out of use for"), _hours(_rules.building.move_hours))
	_page.note(tr("Rooms of one width can trade places."))
	_page.block(tr("Undo"))
	_page.row(tr("Wear in each hour"), _percent(_rules.building.undo_wear))
	_page.note(tr("While time stands still, everything comes back."))
	_page.note(tr("A room that has been of use can no longer be undone."))
	_page.block(tr("Demolish"))
	_page.row(tr("Refund"), _percent(_rules.building.refund))
	_page.note(tr("It leaves a tunnel, so nothing is cut off."))


func _write_rush() -> void:
	var lead: String = tr("If it works, the room makes its output for %s at once.")
	_begin(
		"rules/rush", tr("Rushing"), Looks.ui_icon("rush"), lead % _hours(_rules.rush.batch_hours)
	)
	_page.block(tr("Risk"))
	_page.row(tr("Base"), _percent(_rules.rush.risk))
	_page.row(
		tr("Each point of the crew's average skill"), _bonus(-_rules.rush.risk_per_skill), 1.0
	)
	_page.row(tr("Each recent rush"), _bonus(_rules.rush.strain), -1.0)
	_page.row(tr("That fades, in a day"), _bonus(-_rules.rush.calming), 1.0)
	_page.row(tr("Always within"), _span(_rules.rush.limits) + "%")
	_page.block(tr("If it fails"))
	_page.row(tr("Out of use for"), _hours(_rules.rush.down_hours), -1.0)
	_page.row(tr("The crew's health"), Phrases.signed(-_rules.rush.injury), -1.0)
	_page.note(tr("Nobody dies of it."))


func _write_power() -> void:
	var power: String = _rules.supply.power
	var lead: String = tr("When it runs short, rooms go dark one by one.")
	_begin("rules/power", Names.resource(_grid, power), Looks.ui_icon("power_order"), lead)
	_page.block(tr("Stopped rooms"))
	_resource_row(power)
	_page.note(tr("A room that lacks anything else stops too. An empty workplace uses nothing."))
	_page.row(tr("It restarts with a supply for"), _hours(_rules.supply.restart_hours))
	_page.block(tr("Power order"))
	_page.note(tr("The last goes dark first. The order is yours to change, in the bottom bar."))
	for kind: String in _grid.power_order():
		_kind_row(kind)


func _write_hosts(activity: String) -> void:
	for kind: String in _kinds:
		if _kinds[kind].hosts and _kinds[kind].hosts.activity == activity:
			_kind_row(kind, tr("places: %d") % _kinds[kind].hosts.places)
