class_name DoorPage
extends Page
## Those who wait at the door, and when the next will come.


func write(game: VaultScene, rows: Sheet, _actions: Sheet) -> String:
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
	return tr("The door")


func _write_visitor(game: VaultScene, visitor: Dictionary, rows: Sheet) -> void:
	var id: int = visitor["id"]
	rows.visitor(game.grid, visitor)
	rows.note(PeopleText.traits(game.grid, visitor), PeopleText.explain_traits(game.grid, visitor))

	var refusal: String = game.people.check_hire(id)
	var pack: String = PeopleText.adds(game.grid, {"adds": game.grid.DATA["rules"]["door"]["pack"]})
	var tip: String = Phrases.refusal(refusal) if refusal else tr("Brings: %s") % pack
	rows.button(tr("Take in"), "check", game.people.hire.bind(id), tip, refusal != "")
	rows.button(tr("Turn away"), "close", game.people.turn_away.bind(id))
