class_name DoorPage
extends Page
## Those who wait at the door, when the next will come, and what keeps raiders out.

const VISITOR_CARD: PackedScene = preload("res://scenes/hud/visitor_card.tscn")


func write(game: Session, rows: RowWriter, actions: RowWriter) -> String:
	_write_trader(game, actions)
	write_visitors(game, rows)
	if game.campaign.is_on():
		_write_defence(game, rows, actions)
	return tr("The door")


func write_visitors(game: Session, rows: RowWriter) -> void:
	var summary: Dictionary = game.people.summary()
	var visitors: Array[Dictionary] = game.people.visitors()
	var beds: Dictionary = summary["beds"]
	var arrivals: Dictionary = summary["arrivals"]
	var wait: String = (
		Phrases.hours(summary["hours_to_visitor"]) if "hours_to_visitor" in summary else "—"
	)
	rows.row(
		tr("Free beds"), Phrases.number(summary["free_beds"]), Explanation.of(tr("Beds"), beds)
	)
	rows.row(tr("Next visitor in"), wait, Explanation.of(tr("Visitors in a day"), arrivals))
	if visitors and summary["free_beds"] <= 0:
		rows.warning(tr("To take anyone in, build or upgrade housing."))
	for visitor: Dictionary in visitors:
		_write_visitor(game, visitor, rows)
	if visitors.is_empty():
		rows.note(tr("Nobody is waiting."))


func _write_trader(game: Session, actions: RowWriter) -> void:
	var faction: String = game.campaign.surface().get("trader", "")
	if faction:
		var hours: String = Phrases.hours(game.campaign.factions()[faction]["hours_to_leave"])
		var label: String = (
			tr("Trade: %s · %s") % [Phrases.named(game.grid, "factions", faction), hours]
		)
		var tip: String = tr("Will wait for another %s") % hours
		_set_aside(
			actions.button(
				label,
				Looks.ui_icon("trade"),
				game.headquarters_requested.emit.bind("factions"),
				tip
			)
		)


func _write_defence(game: Session, rows: RowWriter, actions: RowWriter) -> void:
	var outlook: Dictionary = game.campaign.dangers()
	var levels: Array = game.grid.DATA["incidents"]["door"]["levels"]
	var level: int = outlook["door_level"]
	rows.heading(tr("Defence"), tr("level %d") % level)
	rows.sum(tr("The door's strength"), Phrases.number(outlook["door"]["total"]), outlook["door"])
	rows.row(tr("Guards"), str(outlook["guards"]), tr("Only guards go to the door unasked."))
	if level < levels.size():
		var about: String = tr("The door's strength %s")
		about %= Phrases.signed(levels[level]["strength"] - levels[level - 1]["strength"])
		var order: Dictionary = {"type": "reinforce"}
		_set_aside(actions.command_button(tr("Reinforce"), "reinforce", order, about))


## The focus comes to a visitor first.
func _set_aside(button: Button) -> void:
	button.add_to_group(HudFocus.MINOR_GROUP)


func _write_visitor(game: Session, visitor: Dictionary, rows: RowWriter) -> void:
	var id: int = visitor["id"]
	var card: VisitorCard = rows.add(VISITOR_CARD)
	card.show_visitor(game.grid, visitor)
	rows.note(PeopleText.traits(game.grid, visitor), PeopleText.explain_traits(game.grid, visitor))

	var refusal: String = game.people.check_hire(id)
	var pack: String = PeopleText.adds(game.grid, {"adds": game.grid.DATA["rules"]["door"]["pack"]})
	var tip: String = Phrases.refusal(refusal) if refusal else tr("Brings: %s") % pack
	var label: String = CampaignText.with_spill(
		tr("Take in"), game.grid, game.people.hire_spill(id)
	)
	var buttons: RowWriter = rows.buttons()
	buttons.button(label, Looks.ui_icon("check"), game.people.hire.bind(id), tip, refusal != "")
	buttons.button(tr("Turn away"), Looks.ui_icon("close"), game.people.turn_away.bind(id))
