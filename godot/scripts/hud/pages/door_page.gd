class_name DoorPage
extends Page
## Those who wait at the door, when the next will come, and what keeps raiders out.

const VISITOR_CARD: PackedScene = preload("res://scenes/hud/visitor_card.tscn")


func write(game: Session, rows: RowWriter, actions: RowWriter) -> String:
	_write_trader(game, actions)
	write_visitors(game, rows)
	if game.campaign.is_on():
		_write_defence(game, rows, actions)
	if Reports.surface(game.grid).graves > 0:
		var visit: Callable = game.headquarters_requested.emit.bind("memorial")
		_make_minor(actions.button(tr("Visit the memorial"), Looks.ui_icon("memorial"), visit))
	return tr("The door")


func write_visitors(game: Session, rows: RowWriter) -> void:
	var summary: PopulationReport = Reports.summary(game.grid)
	var visitors: Array[VisitorReport] = Reports.visitors(game.grid)
	var wait: String = (
		Phrases.hours(summary.hours_to_visitor) if summary.has_hours_to_visitor else "—"
	)
	rows.row(
		tr("Free beds"),
		Phrases.number(summary.free_beds),
		Explanation.text(tr("Beds"), summary.beds)
	)
	rows.row(
		tr("Next visitor in"), wait, Explanation.text(tr("Visitors in a day"), summary.arrivals)
	)
	if visitors and summary.free_beds <= 0:
		rows.warning(tr("To take anyone in, build or upgrade housing."))
	for visitor: VisitorReport in visitors:
		_write_visitor(game, visitor, rows)
	if visitors.is_empty():
		rows.note(tr("Nobody is waiting."))


func _write_trader(game: Session, actions: RowWriter) -> void:
	var faction: String = Reports.surface(game.grid).trader
	if faction:
		var hours: String = Phrases.hours(Reports.factions(game.grid)[faction].hours_to_leave)
		var label: String = tr("Trade: %s · %s") % [Names.faction(game.grid, faction), hours]
		var tip: String = tr("Will wait for another %s") % hours
		_make_minor(
			actions.button(
				label,
				Looks.ui_icon("trade"),
				game.headquarters_requested.emit.bind("factions"),
				tip
			)
		)


func _write_defence(game: Session, rows: RowWriter, actions: RowWriter) -> void:
	var risks: RisksReport = Reports.dangers(game.grid)
	var levels: Array[GateLevelData] = Reports.data(game.grid).incidents.door.levels
	rows.heading(tr("Defence"), tr("level %d") % risks.door_level)
	rows.sum(tr("The door's strength"), Phrases.number(risks.door.total), risks.door)
	rows.row(tr("Guards"), str(risks.guards), tr("Only guards go to the door unasked."))
	if risks.door_level < levels.size():
		var about: String = tr("The door's strength %s")
		about %= Phrases.signed(
			levels[risks.door_level].strength - levels[risks.door_level - 1].strength
		)
		var command: Dictionary = Command.reinforce()
		_make_minor(actions.command_button(tr("Reinforce"), "reinforce", command, about))


## The focus then enters the panel at a visitor's button, and not at this one.
func _make_minor(button: Button) -> void:
	button.add_to_group(HudFocus.MINOR_GROUP)


func _write_visitor(game: Session, visitor: VisitorReport, rows: RowWriter) -> void:
	var card: VisitorCard = rows.add(VISITOR_CARD)
	card.show_visitor(game.grid, visitor)

	var refusal: String = game.people.check_hire(visitor.id)
	var pack: String = PeopleText.gains(game.grid, Reports.data(game.grid).rules.door.pack)
	var tip: String = Phrases.refusal(refusal) if refusal else tr("Brings: %s") % pack
	var label: String = CampaignText.with_spill(
		tr("Take in"), game.grid, game.people.hire_spill(visitor.id)
	)
	var buttons: RowWriter = rows.buttons()
	buttons.button(
		label, Looks.ui_icon("check"), game.people.hire.bind(visitor.id), tip, refusal != ""
	)
	buttons.button(tr("Turn away"), Looks.ui_icon("close"), game.people.turn_away.bind(visitor.id))
	# After the buttons, which must be in sight however little height the panel has.
	CharacterRows.write_fully(game.grid, visitor, visitor.story, rows)
