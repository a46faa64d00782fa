class_name RoomPage
extends Page
## The selected room: its figures, its crew, and what can be done with it.

## The crew's rows, the oldest first. Their reports are dear, so each writing renews only one.
var _crew_rows: Dictionary[int, Dictionary] = {}


func write(game: Session, rows: RowWriter, actions: RowWriter) -> String:
	var grid: VaultGrid = game.grid
	var room: Dictionary = grid.room_report(game.selection.cell)
	var cell: Vector2i = room["cell"]
	var width: int = room["width"]
	var caption: String = tr_n("Floor %d, %d cell, level %d", "Floor %d, %d cells, level %d", width)
	rows.note(caption % [cell.y + 1, width, room["level"]])
	if room["down_hours"] > 0.0:
		rows.warning(tr("Out of use for another %s") % Phrases.hours(room["down_hours"]))
	elif "lacks" in room:
		rows.warning(
			tr("Stopped. It lacks: %s") % Phrases.resource(grid, str(room["lacks"])).to_lower()
		)
	elif not room["is_wanted"]:
		rows.warning(tr("Nobody works here"))
	_write_figures(grid, room, rows)
	_write_work(game, room, rows)
	_write_wear(grid, room, rows)
	if grid.KINDS[room["kind"]]["expeditions"] > 0:
		_write_travellers(game, rows)
		actions.button(
			tr("Expeditions…"), Looks.ui_icon("map"), game.surface_requested.emit.bind("")
		)
	if grid.KINDS[room["kind"]]["terminal"] > 0:
		_offer_terminal(game, room, actions)
	if room["jobs"] > 0:
		_write_crew(game, room, rows)
		actions.button(
			tr("Assign…"), Looks.ui_icon("assign"), game.assignments.choose_worker.bind(cell)
		)
	_write_actions(game, room, actions)
	_write_orders(game, room, actions)
	return Phrases.kind(grid, str(room["kind"]))


func _write_figures(grid: VaultGrid, room: Dictionary, rows: RowWriter) -> void:
	var entry: Dictionary = grid.KINDS[room["kind"]]
	rows.sum(
		tr("Efficiency"), Phrases.number(room["efficiency"]["total"]) + "%", room["efficiency"], "%"
	)
	for resource: String in room["rates"]:
		var rate: Dictionary = room["rates"][resource]
		_mark(
			rows.sum(Phrases.resource(grid, resource), Phrases.per_day(rate["total"]), rate),
			resource
		)
	if "signal" in room:
		rows.sum(tr("Visitors"), Phrases.per_day(room["signal"]["total"]), room["signal"])
	for resource: String in room["stores"]:
		var label: String = tr("Holds: %s") % Phrases.resource(grid, resource).to_lower()
		var space: Dictionary = room["stores"][resource]
		_mark(rows.sum(label, Phrases.number(space["total"]), space), resource)
	if "hosts" in entry:
		var taken: String = tr("%d of %d") % [room["guests"], room["places"]]
		rows.sum(tr(KindText.SEATS[entry["hosts"]["activity"]]), taken, room["capacity"])
		if entry["hosts"]["activity"] != "heal":
			rows.sum(tr("Mood"), Phrases.signed(room["comfort"]["total"]), room["comfort"])


func _write_work(game: Session, room: Dictionary, rows: RowWriter) -> void:
	var labels: Dictionary[String, String] = {
		"research": tr("Research"), "crafting": tr("Work on items")
	}
	for field: String in labels:
		if field in room:
			var rate: Dictionary = room[field]
			var row: InfoRow = rows.sum(labels[field], Phrases.per_day(rate["total"]), rate)
			row.with_icon(KindText.icon_of(field))
	if game.grid.KINDS[room["kind"]]["guard"] > 0:
		rows.note(tr("Its crew meets raiders at the door."))


func _write_travellers(game: Session, rows: RowWriter) -> void:
	var expeditions: VaultExpeditions = VaultExpeditions.of(game.grid)
	var trips: Array[Dictionary] = expeditions.away()
	var count: String = tr("%d of %d") % [trips.size(), expeditions.capacity()]
	rows.heading(tr("Out on expeditions"), count, tr("Through all the airlocks that are running"))
	for trip: Dictionary in trips:
		var id: int = trip["dweller"]
		var who: String = Phrases.of(game.people.dweller(id))
		var where: String = ExpeditionText.place(game.grid, trip["place"])
		var row: InfoRow = rows.row(who, Phrases.hours(trip["hours_left"]), where)
		row.with_icon(ExpeditionText.place_icon(trip["place"]))
		row.as_link(game.selection.select_dweller.bind(id))


func _offer_terminal(game: Session, room: Dictionary, actions: RowWriter) -> void:
	var cell: Vector2i = room["cell"]
	var refusal: String = game.people.check_cheer(cell)
	var mood: String = Phrases.signed(game.grid.KINDS[room["kind"]]["terminal"])
	var hours: String = Phrases.hours(game.grid.DATA["rules"]["mood"]["record_hours"])
	var tip: String = tr("The vault waits while you play. A new record: %s to every mood for %s.")
	tip = Phrases.refusal(refusal) if refusal else tip % [mood, hours]
	actions.button(
		tr("Terminal…"),
		Looks.ui_icon("terminal"),
		game.terminal_requested.emit.bind(cell),
		tip,
		refusal != ""
	)


func _write_wear(grid: VaultGrid, room: Dictionary, rows: RowWriter) -> void:
	if "wear" in room:
		var wear: float = room["wear"]
		var about: String = tr("Work wears a machine by %d%% a day, and wear brings incidents.")
		about %= grid.DATA["incidents"]["upkeep"]["wear"]
		var row: InfoRow = rows.row(tr("Wear"), "%d%%" % wear, about)
		row.with_icon(Looks.alert_icon("worn")).with_bar(wear / 100.0)


func _write_crew(game: Session, room: Dictionary, rows: RowWriter) -> void:
	var crew: Array = room["crew"]
	var manning: Dictionary = room.get("manning", {})
	var tip: String = Explanation.of(tr("Crew"), manning, "%") if manning else ""
	var heading: InfoRow = rows.heading(
		tr("Crew") if manning else tr("Students"), tr("%d of %d") % [crew.size(), room["jobs"]], tip
	)
	if manning:
		heading.with_icon(Looks.skill_icon(str(game.grid.KINDS[room["kind"]]["work"]["skill"])))
	if _crew_rows:
		_crew_rows.erase(_crew_rows.keys()[0])
	for id: int in crew:
		if id not in _crew_rows:
			_crew_rows[id] = _crew_row(game, id)
		var known: Dictionary = _crew_rows[id]
		var icon: Texture2D = known["icon"]
		var row: InfoRow = rows.row(str(known["name"]), str(known["value"]), str(known["tip"]))
		row.as_link(game.selection.select_dweller.bind(id)).with_icon(icon)


func _crew_row(game: Session, id: int) -> Dictionary:
	var dweller: Dictionary = game.people.dweller(id)
	var prospect: Dictionary = dweller["prospect"]
	var value: String = PeopleText.adds(game.grid, prospect)
	if "effort" in prospect:
		value = Phrases.number(prospect["effort"]["total"]) + "%"
	return {
		"name": Phrases.of(dweller),
		"value": value,
		"tip": "%s\n%s" % [PeopleText.activity(dweller), PeopleText.explain_prospect(prospect)],
		"icon": Looks.shift_icon(dweller),
	}


func _write_actions(game: Session, room: Dictionary, actions: RowWriter) -> void:
	var grid: VaultGrid = game.grid
	var cell: Vector2i = room["cell"]
	_offer(grid, actions, tr("Upgrade"), "upgrade", cell, "")
	if "manning" in room and room["rush_batch"]:
		var refusal: String = grid.check_rush(cell)
		var label: String = tr("Rush · risk %s%%") % Phrases.number(room["rush_risk"]["total"])
		var tip: String = Phrases.refusal(refusal) if refusal else _explain_rush(grid, room)
		label = CampaignText.with_spill(label, grid, grid.plan("rush", [cell])["spill"])
		actions.button(label, Looks.ui_icon("rush"), grid.rush.bind(cell), tip, refusal != "")
	var hours: String = Phrases.hours(grid.DATA["rules"]["building"]["move_hours"])
	var about_moving: String = tr("It costs materials, and the room is out of use for %s.") % hours
	actions.button(
		tr("Move"),
		Looks.ui_icon("move"),
		game.selection.pick_up.bind(grid.room_at(cell)),
		about_moving
	)
	if "successor" in room and grid.check_replace(cell) != "locked":
		var successor: String = room["successor"]
		_offer(
			grid,
			actions,
			tr("Rebuild as: %s") % Phrases.kind(grid, successor).to_lower(),
			"replace",
			cell,
			successor
		)


func _write_orders(game: Session, room: Dictionary, actions: RowWriter) -> void:
	if "research" in room:
		actions.button(
			tr("Research…"),
			Looks.ui_icon("research"),
			game.headquarters_requested.emit.bind("research")
		)
	if "crafting" in room:
		actions.button(
			tr("Make gear…"), Looks.ui_icon("gear"), game.headquarters_requested.emit.bind("gear")
		)
	if "wear" in room:
		var service: Dictionary = {"type": "service", "cell": room["cell"]}
		actions.command_button(tr("Service"), "service", service, tr("Takes all wear away."))
	var sites: Dictionary = game.grid.KINDS[room["kind"]]["sites"]
	for deposit: String in sites:
		var drill: Dictionary = {"type": "drill", "cell": room["cell"], "deposit": deposit}
		if sites[deposit] > 0 and game.campaign.check(drill) in PlanText.FITS:
			var ground: String = Phrases.named(game.grid, "deposits", deposit).to_lower()
			var about: String = tr("Brings it up under the whole room, for %s%% efficiency.")
			about %= Phrases.signed(sites[deposit])
			actions.command_button(tr("Drill: %s") % ground, "drill", drill, about)


func _offer(
	grid: VaultGrid, actions: RowWriter, label: String, order: String, cell: Vector2i, kind: String
) -> void:
	var plan: Dictionary = grid.plan(order, [cell])
	if plan["refusal"] != "top_level":
		var is_off: bool = plan["refusal"] != ""
		var note: String = (
			"\n" + tr("It starts again at level 1, with the same crew.") if kind else ""
		)
		actions.button(
			CampaignText.with_spill(PlanText.priced(label, plan), grid, plan["spill"]),
			Looks.ui_icon("repair" if kind else "upgrade"),
			Callable(grid, order).bind(cell),
			PlanText.of(grid, plan, kind) + note,
			is_off
		)


func _explain_rush(grid: VaultGrid, room: Dictionary) -> String:
	var rules: Dictionary = grid.DATA["rules"]["rush"]
	var risk: Dictionary = room["rush_risk"]
	var batch: String = PeopleText.adds(grid, {"adds": room["rush_batch"]})
	var failure: String = tr("If not: %s out of use, and the crew loses %d health.")
	return (
		"\n"
		. join(
			[
				tr("If it works, at once: %s") % batch,
				failure % [Phrases.hours(rules["down_hours"]), rules["injury"]],
				Explanation.of(tr("Risk"), risk, "%"),
			]
		)
	)
