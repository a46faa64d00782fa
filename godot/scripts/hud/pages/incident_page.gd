class_name IncidentPage
extends Page
## The incident in the selected room or at the door, and those who fight it.

var _incident: Dictionary
var _affected: Dictionary
## The incident's entry in the data.
var _kind: Dictionary


func _init(incident: Dictionary, affected: Dictionary) -> void:
	_incident = incident
	_affected = affected


func write(game: Session, rows: RowWriter, actions: RowWriter) -> String:
	var grid: VaultGrid = game.grid
	var cell: Vector2i = _affected["cell"]
	_kind = grid.DATA["incidents"]["kinds"][_incident["kind"]]
	picture = Looks.icon("incidents", str(_incident["kind"]))
	rows.note(Phrases.place(grid, cell), Phrases.of(_kind, "description"))
	_write_state(game, rows)
	_write_spread(game, rows)
	_write_fighters(game, rows)
	_write_losses(grid, rows)
	if "room" not in _affected:
		rows.heading(tr("Visitors"))
		DoorPage.new().write_visitors(game, rows)
	_write_orders(game, cell, actions)
	return Phrases.of(_kind)


func _write_state(game: Session, rows: RowWriter) -> void:
	var strength: float = _affected["strength"]
	if _affected["hours_to_come"] > 0.0:
		rows.warning(tr("It begins in %s") % Phrases.hours(_affected["hours_to_come"]))
	if "faction" in _incident:
		var faction: String = _incident["faction"]
		var row: InfoRow = rows.row(tr("Sent by"), Phrases.named(game.grid, "factions", faction))
		row.with_icon(Looks.icon("factions", faction))
	var force: float = _incident["force"]
	var about: String = tr("It is over when the fighters bring this down to nothing.")
	rows.row(tr("Strength"), str(ceili(strength)), about).with_bar(strength / force)
	if "room" not in _affected:
		var door: float = _incident["door"]
		var full: float = _incident["full_door"]
		rows.row(tr("The door's strength"), str(maxi(ceili(door), 0))).with_bar(
			door / maxf(full, 1.0)
		)


func _write_spread(game: Session, rows: RowWriter) -> void:
	if _affected["is_sealed"]:
		rows.note(tr("Sealed: it cannot spread, and nobody can go in."))
	elif "next" not in _affected:
		rows.note(tr("It is not spreading now."))
	else:
		var next: Vector2i = _affected["next"]
		var is_held: bool = "room" not in _affected and _incident["door"] > 0.0
		var when: String = tr("Spreads in %s, to:") % Phrases.hours(_affected["hours_to_spread"])
		rows.warning(tr("Once the door falls:") if is_held else when)
		var row: InfoRow = rows.row(Phrases.place(game.grid, next))
		row.with_icon(Looks.room_icon(str(game.grid.room_at(next)["kind"])))
		row.as_link(game.selection.visit.bind(next))


func _write_fighters(game: Session, rows: RowWriter) -> void:
	var fighters: Array = _affected["fighters"]
	var rules: Dictionary = game.grid.DATA["incidents"]["fighting"]
	var skill: String = _kind["skill"]
	var about: PackedStringArray = [
		tr("Skill: %s") % Phrases.named(game.grid, "skills", skill),
		tr("The bar is a fighter's health, and the number is the strength taken off in an hour."),
		tr("A fighter falls back below %d health.") % rules["retreat"],
	]
	var count: String = tr("%d of %d") % [fighters.size(), rules["most_fighters"]]
	rows.heading(tr("Fighters"), count, "\n".join(about)).with_icon(Looks.skill_icon(skill))
	for fighter: Dictionary in fighters:
		var might: Dictionary = fighter["might"]
		var health: float = fighter["health"]
		var tip: String = "%s: %d\n" % [tr("Health"), ceili(health)]
		tip += Explanation.of(tr("Takes off in an hour"), might)
		var value: String = Phrases.signed(-might["total"]) if fighter["is_engaged"] else tr("runs")
		var row: InfoRow = rows.row(Phrases.of(fighter), value, tip)
		row.as_link(game.selection.select_dweller.bind(fighter["id"])).with_bar(health / 100.0)
	if fighters.is_empty() and not _affected["is_sealed"]:
		rows.note(tr("Nobody is fighting. Send help, or drag a dweller here."))


func _write_losses(grid: VaultGrid, rows: RowWriter) -> void:
	var losses: Dictionary = _incident["losses"]
	var lost: Array = losses.keys().filter(func(id: String) -> bool: return losses[id] >= 1.0)
	if lost:
		rows.heading(tr("Lost so far"))
	for resource: String in lost:
		_mark(rows.row(Phrases.resource(grid, resource), "%d" % losses[resource]), resource)


func _write_orders(game: Session, cell: Vector2i, actions: RowWriter) -> void:
	var send: Dictionary = {"type": "send", "cell": cell}
	actions.command_button(tr("Send help"), "people", send, tr("The fittest one goes."))
	var is_shut: bool = game.campaign.check(send) in ["sealed", "room_full"]
	actions.button(
		tr("Choose who…"),
		Looks.ui_icon("assign"),
		game.assignments.choose_fighter.bind(cell),
		"",
		is_shut
	)
	var seal: Dictionary = {"type": "seal", "cell": cell, "on": not _affected["is_sealed"]}
	if not game.campaign.check(seal):
		var about: String = tr("A sealed room spreads nothing, but nobody can fight in it.")
		actions.command_button(tr("Seal") if seal["on"] else tr("Unseal"), "seal", seal, about)
	var pay: Dictionary = {"type": "pay_off"}
	if game.campaign.bill(pay):
		actions.command_button(tr("Pay off"), "trade", pay, tr("They turn back, with no fight."))
