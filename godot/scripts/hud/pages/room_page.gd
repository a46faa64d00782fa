class_name RoomPage
extends Page
## The selected room: its figures, its crew, and what can be done with it.


## What a worker's row shows.
class Worker:
	extends RefCounted
	var name: String
	var value: String
	var tooltip: String
	var icon: Texture2D
	## Why they work badly, if it is a strike or a rival.
	var trouble: String


## What [method read_ahead] has left for the next [method write].
var _room: RoomDetailReport
## The crew by id, the oldest first. A dweller's report is slow, so each refresh updates one worker.
var _crew: Dictionary[int, Worker] = {}
## Planning insulation is slow, so that is done only when the day or its refusal has changed.
var _insulation: PlanReport
var _insulation_gains: String
var _insulation_day: int


func write(game: Session, rows: RowWriter, actions: RowWriter) -> String:
	var grid: VaultGrid = game.grid
	var room: RoomDetailReport = _room if _room else _read_room(game)
	_room = null
	var caption: String = tr_n(
		"Floor %d, %d cell, level %d", "Floor %d, %d cells, level %d", room.width
	)
	rows.note(caption % [room.cell.y + 1, room.width, room.level])
	if room.down_hours > 0.0:
		rows.warning(tr("Out of use for another %s") % Phrases.hours(room.down_hours))
	elif room.has_lacks:
		rows.warning(tr("Stopped. It lacks: %s") % Tr.in_sentence(Names.resource(grid, room.lacks)))
	elif not room.is_wanted:
		rows.warning(tr("Nobody works here"))
	for warning: String in FieldText.warnings(grid, room.kind, room.fields):
		rows.warning(warning)
	_write_figures(grid, room, rows)
	_write_effects(grid, room, rows)
	if room.has_seam_days:
		_write_seam(room.seam_days, rows)
	_write_fields(game, room, rows)
	_write_wear(grid, room, rows)
	if Reports.kinds(grid)[room.kind].expeditions > 0:
		_write_travellers(game, rows)
		actions.button(
			tr("Expeditions…"), Looks.ui_icon("map"), game.surface_requested.emit.bind("")
		)
	if Reports.kinds(grid)[room.kind].terminal > 0:
		_offer_terminal(game, room, actions)
	if room.jobs > 0:
		_write_crew(game, room, rows)
		actions.button(
			tr("Assign…"), Looks.ui_icon("assign"), game.assignments.choose_worker.bind(room.cell)
		)
	_write_actions(game, room, actions)
	_write_campaign_actions(game, room, actions)
	return Names.kind(grid, room.kind)


## Does the slowest part of the next [method write], so that the two can take different frames.
func read_ahead(game: Session) -> void:
	_room = _read_room(game)
	if _room and _insulation and _insulation_day != Reports.date(game.grid).day:
		_plan_insulation(game.grid, _room)


func _read_room(game: Session) -> RoomDetailReport:
	var room: RoomDetailReport = Reports.room_report(game.grid, game.selection.cell)
	if _crew:
		_crew.erase(_crew.keys()[0])
	for id: int in room.crew if room else []:
		if id not in _crew:
			_crew[id] = _describe_worker(game.grid, id)
	return room


func _write_figures(grid: VaultGrid, room: RoomDetailReport, rows: RowWriter) -> void:
	var entry: KindData = Reports.kinds(grid)[room.kind]
	rows.sum(tr("Efficiency"), Phrases.number(room.efficiency.total) + "%", room.efficiency, "%")
	for resource: String in room.rates:
		var rate: SumReport = room.rates[resource]
		_add_resource_icon(
			rows.sum(Names.resource(grid, resource), Phrases.per_day(rate.total), rate), resource
		)
	if room.signal_:
		rows.sum(tr("Visitors"), Phrases.per_day(room.signal_.total), room.signal_)
	for resource: String in room.stores:
		var label: String = tr("Holds: %s") % Tr.in_sentence(Names.resource(grid, resource))
		var space: SumReport = room.stores[resource]
		_add_resource_icon(rows.sum(label, Phrases.number(space.total), space), resource)
	if entry.hosts:
		var taken: String = tr("%d of %d") % [room.guests, room.places]
		rows.sum(tr(KindText.SEATS[entry.hosts.activity]), taken, room.capacity)
		if entry.hosts.activity != ActivityCode.HEAL:
			rows.sum(tr("Mood"), Phrases.signed(room.comfort.total), room.comfort)


func _write_effects(grid: VaultGrid, room: RoomDetailReport, rows: RowWriter) -> void:
	for effect: EffectReport in KindText.simple_effects(grid, room.kind):
		match effect.type:
			EffectReport.RESEARCH:
				_write_rate(effect, room.research, rows)
			EffectReport.CRAFTING:
				_write_rate(effect, room.crafting, rows)
			EffectReport.HAULING:
				_write_rate(effect, room.hauling, rows)
			EffectReport.GUARD:
				rows.note(tr("Its crew meets raiders at the door."))
			# These have a place of their own on the page.
			EffectReport.SIGNAL, EffectReport.EXPEDITIONS, EffectReport.TERMINAL:
				pass
			_:
				_write_effect(effect, rows)


func _write_fields(game: Session, room: RoomDetailReport, rows: RowWriter) -> void:
	var grid: VaultGrid = game.grid
	var entry: KindData = Reports.kinds(grid)[room.kind]
	var bands: Dictionary[String, Array] = FieldText.bands(grid, entry)
	for id: String in room.fields:
		var state: RoomFieldReport = room.fields[id]
		var label: String = FieldText.title(grid, id)
		var tip: PackedStringArray = ["%s: %s" % [label, FieldText.outlook(grid, id, state)]]
		if id in bands:
			var band: String = FieldText.band(grid, id, bands[id])
			label += " (%s)" % band
			tip.append(tr("The room works in full at %s") % band)
		if FieldText.holds_people(entry):
			var comfort: String = FieldText.band(grid, id, FieldText.entry(grid, id).band)
			tip.append(tr("People are comfortable at %s") % comfort)
		if id in entry.fields:
			tip.append(tr("Each cell adds %s") % FieldText.change(grid, id, entry.fields[id]))
		var row: InfoRow = rows.row(label, FieldText.value(grid, id, state.value), "\n".join(tip))
		row.with_icon(FieldText.icon(id)).as_link(game.overlay.choose.bind(id, false))
		if state.worst != state.value:
			var day: String = tr("Worst day: %s") % state.worst_day
			row = rows.row(day, FieldText.value(grid, id, state.worst))
			row.with_icon(Looks.ui_icon("weather")).as_link(game.overlay.choose.bind(id, true))
	if room.is_insulated:
		rows.row(FieldText.insulated_label(grid)).with_icon(Looks.ui_icon("insulate"))


## The label has what insulation would gain on the worst day.
func _offer_insulation(grid: VaultGrid, room: RoomDetailReport, actions: RowWriter) -> void:
	var command: Dictionary = Command.insulate(room.cell)
	var refusal: String = grid.check_command(command)
	if refusal in [RefusalCode.INSULATED, RefusalCode.NO_COLD]:
		return
	if not _insulation or _insulation.refusal != refusal:
		_plan_insulation(grid, room)
	var about: String = tr("Keeps out part of the weather. It stays here if the room is moved.")
	var details: String = PlanText.of(grid, _insulation, "")
	actions.button(
		PlanText.priced(FieldText.insulate_label(grid) + _insulation_gains, _insulation),
		Looks.ui_icon("insulate"),
		grid.apply_command.bind(command),
		"\n".join([Wrapping.tooltip(about), tr("The gain is for the worst day."), details]),
		refusal != ""
	)


func _plan_insulation(grid: VaultGrid, room: RoomDetailReport) -> void:
	_insulation = Reports.plan_command(grid, Command.insulate(room.cell))
	_insulation_day = Reports.date(grid).day
	_insulation_gains = ""
	for id: String in _insulation.fields:
		var gain: int = _insulation.fields[id].worst - room.fields[id].worst
		if gain != 0:
			_insulation_gains += " " + FieldText.change(grid, id, gain)


func _write_rate(effect: EffectReport, rate: SumReport, rows: RowWriter) -> void:
	if rate:
		var row: InfoRow = rows.sum(KindText.label_of(effect), Phrases.per_day(rate.total), rate)
		row.with_icon(KindText.icon_of(effect))


func _write_travellers(game: Session, rows: RowWriter) -> void:
	var expeditions: VaultExpeditions = VaultExpeditions.of(game.grid)
	var trips: Array[TripReport] = Reports.away(game.grid)
	var count: String = tr("%d of %d") % [trips.size(), expeditions.capacity()]
	rows.heading(tr("Out on expeditions"), count, tr("Through all the airlocks that are running"))
	for trip: TripReport in trips:
		var who: String = Phrases.local(Reports.dweller_brief(game.grid, trip.dweller).name)
		var where: String = ExpeditionText.place(game.grid, trip.place)
		var row: InfoRow = rows.row(who, Phrases.hours(trip.hours_left), where)
		row.with_icon(ExpeditionText.place_icon(trip.place))
		row.as_link(game.selection.select_dweller.bind(trip.dweller))


func _offer_terminal(game: Session, room: RoomDetailReport, actions: RowWriter) -> void:
	var refusal: String = game.people.check_cheer(room.cell)
	var mood: String = Phrases.signed(Reports.kinds(game.grid)[room.kind].terminal)
	var hours: String = Phrases.hours(Reports.data(game.grid).rules.mood.record_hours)
	var tip: String = tr("The vault waits while you play. A new record: %s to every mood for %s.")
	tip = Phrases.refusal(refusal) if refusal else tip % [mood, hours]
	actions.button(
		tr("Terminal…"),
		Looks.ui_icon("terminal"),
		game.terminal_requested.emit.bind(room.cell),
		tip,
		refusal != ""
	)


func _write_wear(grid: VaultGrid, room: RoomDetailReport, rows: RowWriter) -> void:
	if room.has_wear:
		var about: String = tr("Work wears a machine by %d%% a day, and wear brings incidents.")
		about %= Reports.data(grid).incidents.upkeep.wear
		var row: InfoRow = rows.row(tr("Wear"), "%d%%" % room.wear, about)
		row.with_icon(Looks.alert_icon("worn")).with_bar(room.wear / 100.0)


func _write_crew(game: Session, room: RoomDetailReport, rows: RowWriter) -> void:
	var tip: String = Explanation.text(tr("Crew"), room.manning, "%") if room.manning else ""
	var heading: InfoRow = rows.heading(
		tr("Crew") if room.manning else tr("Students"),
		tr("%d of %d") % [room.crew.size(), room.jobs],
		tip
	)
	if room.manning:
		heading.with_icon(Looks.skill_icon(Reports.kinds(game.grid)[room.kind].work.skill))
	for id: int in room.crew:
		var worker: Worker = _crew[id]
		var label: String = worker.name + ("\n" + worker.trouble if worker.trouble else "")
		var row: InfoRow = rows.row(label, worker.value, worker.tooltip)
		row.as_link(game.selection.select_dweller.bind(id)).with_icon(worker.icon)
		if worker.trouble:
			row.styled(&"WarningRow")


func _describe_worker(grid: VaultGrid, id: int) -> Worker:
	var dweller: DwellerDetailReport = Reports.dweller(grid, id)
	var prospect: ProspectReport = dweller.prospect
	var worker: Worker = Worker.new()
	worker.name = Phrases.local(dweller.name)
	worker.value = (
		Phrases.number(prospect.effort.total) + "%"
		if prospect.effort
		else PeopleText.adds(grid, prospect)
	)
	worker.tooltip = (
		"%s\n%s" % [PeopleText.activity(dweller), PeopleText.explain_prospect(prospect)]
	)
	worker.icon = Looks.shift_icon(dweller)
	if dweller.is_on_strike:
		worker.trouble = tr("On strike")
		worker.icon = Looks.ui_icon("discontent")
	elif dweller.is_beside_rival:
		worker.trouble = tr("Beside a rival")
		worker.icon = Looks.ui_icon("rival")
	return worker


func _write_actions(game: Session, room: RoomDetailReport, actions: RowWriter) -> void:
	var grid: VaultGrid = game.grid
	_offer(grid, actions, tr("Upgrade"), Command.upgrade(room.cell), "")
	var hours: String = Phrases.hours(Reports.data(grid).rules.building.move_hours)
	var about_moving: String = tr("It costs materials, and the room is out of use for %s.") % hours
	actions.button(
		tr("Move"),
		Looks.ui_icon("move"),
		game.selection.pick_up.bind(Reports.room_at(grid, room.cell)),
		about_moving
	)
	_offer_insulation(grid, room, actions)
	# Its label grows and shrinks with the stocks, and would move the buttons that came after it.
	if room.manning and room.rush_batch:
		var refusal: String = grid.check_rush(room.cell)
		var label: String = tr("Rush · risk %s%%") % Phrases.number(room.rush_risk.total)
		var tip: String = Phrases.refusal(refusal) if refusal else _explain_rush(grid, room)
		label = CampaignText.with_spill(
			label, grid, Reports.plan_command(grid, Command.rush(room.cell)).spill
		)
		actions.button(label, Looks.ui_icon("rush"), grid.rush.bind(room.cell), tip, refusal != "")
	if room.has_successor and grid.check_replace(room.cell) != RefusalCode.LOCKED:
		_offer(
			grid,
			actions,
			tr("Rebuild as: %s") % Tr.in_sentence(Names.kind(grid, room.successor)),
			Command.replace(room.cell),
			room.successor
		)


func _write_campaign_actions(game: Session, room: RoomDetailReport, actions: RowWriter) -> void:
	if room.research:
		actions.button(
			tr("Research…"),
			Looks.ui_icon("research"),
			game.headquarters_requested.emit.bind("research")
		)
	if room.crafting:
		actions.button(
			tr("Make gear…"), Looks.ui_icon("gear"), game.headquarters_requested.emit.bind("gear")
		)
	if room.has_wear:
		var service: Dictionary = Command.service(room.cell)
		actions.command_button(tr("Service"), "service", service, tr("Takes all wear away."))
	var sites: Dictionary[String, int] = Reports.kinds(game.grid)[room.kind].sites
	for deposit: String in sites:
		var drill: Dictionary = Command.drill(room.cell, deposit)
		var is_hidden: bool = Reports.data(game.grid).deposits[deposit].hidden
		if sites[deposit] > 0 and not is_hidden and game.grid.check_command(drill) in PlanText.FITS:
			var ground: String = Tr.in_sentence(Names.deposit(game.grid, deposit))
			var about: String = tr("Brings it up under the whole room, for %s%% efficiency.")
			about %= Phrases.signed(sites[deposit])
			actions.command_button(tr("Drill: %s") % ground, "drill", drill, about)


## A button that upgrades the room, or rebuilds it as [param kind] if that isn't blank.
func _offer(
	grid: VaultGrid, actions: RowWriter, label: String, command: Dictionary, kind: String
) -> void:
	var plan: PlanReport = Reports.plan_command(grid, command)
	if plan.refusal == RefusalCode.TOP_LEVEL:
		return
	var note: String = "\n" + tr("It starts again at level 1, with the same crew.") if kind else ""
	actions.button(
		CampaignText.with_spill(PlanText.priced(label, plan), grid, plan.spill),
		Looks.ui_icon("repair" if kind else "upgrade"),
		grid.apply_command.bind(command),
		PlanText.of(grid, plan, kind) + note,
		plan.refusal != ""
	)


func _explain_rush(grid: VaultGrid, room: RoomDetailReport) -> String:
	var rules: RushRulesData = Reports.data(grid).rules.rush
	var batch: String = PeopleText.gains(grid, room.rush_batch)
	var failure: String = tr("If not: %s out of use, and the crew loses %d health.")
	var lines: PackedStringArray = [
		tr("If it works, at once: %s") % batch,
		failure % [Phrases.hours(rules.down_hours), rules.injury],
		Explanation.text(tr("Risk"), room.rush_risk, "%"),
	]
	return "\n".join(lines)
