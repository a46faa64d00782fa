class_name IncidentPage
extends Page
## The incident in the selected room or at the door: what it will do, the responses, and the fight.

var _incident: IncidentReport
var _affected: AffectedRoomReport
## The incident's entry in the data.
var _kind: IncidentKindData


func _init(incident: IncidentReport, affected: AffectedRoomReport) -> void:
	_incident = incident
	_affected = affected


func write(game: Session, rows: RowWriter, _actions: RowWriter) -> String:
	var grid: VaultGrid = game.grid
	_kind = Reports.data(grid).incidents.kinds[_incident.kind]
	picture = Looks.icon("incidents", _incident.kind)
	rows.note(Names.place(grid, _affected.cell), Phrases.local(_kind.description))
	_write_outlook(rows)
	_write_spread(game, rows)
	_write_responses(grid, rows)
	_write_state(game, rows)
	_write_fighters(game, rows)
	_write_losses(grid, rows)
	if not _affected.room:
		rows.heading(tr("Visitors"))
		DoorPage.new().write_visitors(game, rows)
	return Phrases.local(_kind.name)


## What will happen if the player does nothing.
func _write_outlook(rows: RowWriter) -> void:
	var left: String = Phrases.hours(_affected.hours_to_end)
	if _affected.hours_to_come > 0.0:
		rows.warning(tr("It begins in %s") % Phrases.hours(_affected.hours_to_come))
	elif _affected.is_being_beaten:
		var winning: String = tr("It is being beaten, with %s to go") % left
		rows.status(EffectLine.new(Looks.ui_icon("check"), winning, true))
	elif not _affected.is_sealed:
		rows.warning(tr("It is not being beaten, with %s to go") % left)
	if _affected.is_sealed:
		return
	var harms: PackedStringArray = []
	if _kind.ruins:
		harms.append(tr("the room loses a cell"))
	if _affected.toll > 0:
		harms.append(tr("its people lose up to %d health") % _affected.toll)
	if not _affected.room:
		rows.note(tr("If the door holds for %s, they give up.") % left)
	elif harms:
		rows.row(tr("If time runs out: %s.") % ", ".join(harms))
	else:
		rows.note(tr("If time runs out, it ends by itself."))


## Each response that can apply, with its price and its risk under it.
func _write_responses(grid: VaultGrid, rows: RowWriter) -> void:
	var cell: Vector2i = _affected.cell
	var squad: int = Reports.data(grid).incidents.fighting.squad
	rows.command_button(tr("Rally"), "rally", Command.rally(cell), "")
	rows.note(tr("Free. Up to %d go in, and can die.") % squad)
	if _kind.remedy:
		var cure: Dictionary = Command.remedy(cell)
		rows.command_button(Phrases.local(_kind.remedy.name), "douse", cure, "")
		rows.note(tr("%s. It ends here at once.") % _bill(grid, cure))
	var seal: Dictionary = Command.seal(cell, not _affected.is_sealed)
	if not grid.check_command(seal):
		rows.command_button(tr("Unseal") if _affected.is_sealed else tr("Seal"), "seal", seal, "")
		if not _affected.is_sealed:
			rows.note(tr("The room is spared, but stands idle."))
	var abandon: Dictionary = Command.abandon(cell)
	if not grid.check_command(abandon):
		var button: ActionButton = rows.command_button(tr("Abandon"), "abandon", abandon, "")
		button.add_to_group(HudFocus.MINOR_GROUP)
		rows.note(tr("A cell is lost now. Nobody is hurt."))
	var pay: Dictionary = Command.pay_off()
	if Reports.bill(grid, pay):
		rows.command_button(tr("Pay off"), "trade", pay, "")
		rows.note("%s. %s" % [_bill(grid, pay), tr("They turn back, with no fight.")])


func _bill(grid: VaultGrid, command: Dictionary) -> String:
	return CampaignText.bill(grid, Reports.bill(grid, command))


func _write_state(game: Session, rows: RowWriter) -> void:
	if _incident.has_faction:
		var row: InfoRow = rows.row(tr("Sent by"), Names.faction(game.grid, _incident.faction))
		row.with_icon(Looks.icon("factions", _incident.faction))
	var about: String = tr("It is over when the fighters bring this down to nothing.")
	rows.row(tr("Strength"), str(ceili(_affected.strength)), about).with_bar(
		_affected.strength / _incident.force
	)
	if not _affected.room:
		rows.row(tr("The door's strength"), str(maxi(ceili(_incident.door), 0))).with_bar(
			_incident.door / maxf(_incident.full_door, 1.0)
		)


func _write_spread(game: Session, rows: RowWriter) -> void:
	if _affected.is_sealed:
		rows.note(tr("Sealed: it cannot spread, and nobody can go in."))
	elif _affected.has_next:
		var is_held: bool = not _affected.room and _incident.door > 0.0
		var when: String = tr("Spreads in %s, to:") % Phrases.hours(_affected.hours_to_spread)
		rows.warning(tr("Once the door falls:") if is_held else when)
		var row: InfoRow = rows.row(Names.place(game.grid, _affected.next))
		row.with_icon(Looks.room_icon(Reports.room_at(game.grid, _affected.next).kind))
		row.as_link(game.selection.visit.bind(_affected.next))


func _write_fighters(game: Session, rows: RowWriter) -> void:
	var rules: FightingRulesData = Reports.data(game.grid).incidents.fighting
	var about: PackedStringArray = [
		tr("Skill: %s") % Names.skill(game.grid, _kind.skill),
		tr("The bar is a fighter's health, and the number is the strength taken off in an hour."),
		tr("A fighter falls back below %d health.") % rules.retreat,
	]
	var count: String = tr("%d of %d") % [_affected.fighters.size(), rules.most_fighters]
	rows.heading(tr("Fighters"), count, "\n".join(about)).with_icon(Looks.skill_icon(_kind.skill))
	for fighter: FighterReport in _affected.fighters:
		var tip: String = "%s: %d\n" % [tr("Health"), ceili(fighter.health)]
		tip += Explanation.text(tr("Takes off in an hour"), fighter.might)
		var value: String = (
			Phrases.signed(-fighter.might.total) if fighter.is_engaged else tr("runs")
		)
		var row: InfoRow = rows.row(Phrases.local(fighter.name), value, tip)
		row.as_link(game.selection.select_dweller.bind(fighter.id)).with_bar(fighter.health / 100.0)
	if _affected.fighters.is_empty() and not _affected.is_sealed:
		rows.note(tr("Nobody is fighting. Send help, or drag a dweller here."))
	_write_help(game, _affected.cell, rows.buttons())


func _write_losses(grid: VaultGrid, rows: RowWriter) -> void:
	var lost: Array = _incident.losses.keys().filter(
		func(id: String) -> bool: return _incident.losses[id] >= 1.0
	)
	if lost:
		rows.heading(tr("Lost so far"))
	for resource: String in lost:
		_add_resource_icon(
			rows.row(Names.resource(grid, resource), "%d" % _incident.losses[resource]), resource
		)


func _write_help(game: Session, cell: Vector2i, actions: RowWriter) -> void:
	var send: Dictionary = Command.send(cell)
	actions.command_button(
		tr("Send help"), "people", send, tr("The fittest one goes, and can die.")
	)
	var is_shut: bool = game.grid.check_command(send) in [RefusalCode.SEALED, RefusalCode.ROOM_FULL]
	actions.button(
		tr("Choose who…"),
		Looks.ui_icon("assign"),
		game.assignments.choose_fighter.bind(cell),
		"",
		is_shut
	)
