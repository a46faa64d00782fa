class_name DwellerPage
extends Page
## The selected dweller.


func write(game: Session, rows: RowWriter, actions: RowWriter) -> String:
	var id: int = game.selection.dweller
	var dweller: Dictionary = game.people.dweller(id)
	rows.note(PeopleText.traits(game.grid, dweller), PeopleText.explain_traits(game.grid, dweller))
	rows.row(PeopleText.activity(dweller))
	_write_job(game, dweller, rows)
	_write_state(game.grid, dweller, rows)
	if not dweller["is_child"]:
		_write_gear(game, dweller, rows)
	_write_skills(game, dweller, rows)
	_write_ties(game, dweller, rows)
	if dweller["is_away"]:
		var place: String = ExpeditionText.trip_with(game.grid, "dweller", id)["place"]
		actions.button(
			tr("Expeditions…"), Looks.ui_icon("map"), game.surface_requested.emit.bind(place)
		)
	elif not dweller["is_child"]:
		var is_pinned: bool = dweller["is_pinned"]
		var about_pins: String = tr("“Staff everyone” leaves a pinned dweller where they are.")
		actions.button(tr("Job…"), Looks.ui_icon("assign"), game.assignments.choose_job.bind(id))
		actions.button(
			tr("Unpin") if is_pinned else tr("Pin"),
			Looks.ui_icon("pin"),
			game.people.pin.bind(id, not is_pinned),
			about_pins
		)
		if "job" in dweller:
			actions.button(
				tr("Take off the job"), Looks.ui_icon("close"), game.people.unassign.bind(id)
			)
	return Phrases.of(dweller)


func _write_job(game: Session, dweller: Dictionary, rows: RowWriter) -> void:
	if dweller["is_child"]:
		rows.row(tr("Grows up in"), Phrases.hours(dweller["childhood_hours"]))
	elif dweller["is_away"]:
		var trip: Dictionary = ExpeditionText.trip_with(game.grid, "dweller", dweller["id"])
		var where: InfoRow = rows.row(ExpeditionText.place(game.grid, trip["place"]))
		where.with_icon(ExpeditionText.place_icon(trip["place"]))
		rows.note(ExpeditionText.progress(trip))
	elif "job" in dweller:
		var prospect: Dictionary = dweller["prospect"]
		var starts: int = dweller["shift_starts"]
		var hours: int = game.grid.DATA["rules"]["routine"]["work_hours"]
		var row: InfoRow = rows.row(
			PeopleText.job(game.grid, dweller),
			"%d–%d" % [starts, (starts + hours) % 24],
			tr("The hours of the shift")
		)
		row.as_link(game.selection.visit.bind(dweller["job"]["cell"]))
		row.with_icon(Looks.shift_icon(dweller))
		rows.row(
			tr("Adds in a day"),
			PeopleText.adds(game.grid, prospect),
			PeopleText.explain_prospect(prospect)
		)


func _write_state(grid: VaultGrid, dweller: Dictionary, rows: RowWriter) -> void:
	var trend: Dictionary = dweller["health_trend"]
	var target: Dictionary = dweller["mood_target"]
	var health: float = dweller["health"]
	var mood: float = dweller["mood"]
	var row: InfoRow = rows.row(
		tr("Health"), str(ceili(health)), Explanation.of(tr("Change in a day"), trend)
	)
	row.with_icon(Looks.ui_icon("health")).with_bar(health / 100.0)
	row = rows.row(tr("Mood"), str(roundi(mood)), Explanation.of(tr("Heading for"), target))
	row.with_icon(Looks.ui_icon("mood")).with_bar(mood / 100.0)
	var needs: Dictionary = grid.DATA["rules"]["needs"]
	for resource: String in needs:
		if resource in dweller["lacks"]:
			var need: Dictionary = needs[resource]
			var about: String = (
				tr("It follows the share of rations that is missing, and harms health above %d.")
				% need["tolerance"]
			)
			row = rows.row(Phrases.of(need), Phrases.number(dweller["lacks"][resource]), about)
			var lack: float = dweller["lacks"][resource]
			row.with_icon(Looks.resource_icon(resource)).with_bar(lack / 100.0)
	if dweller["is_treated"]:
		rows.warning(tr("Is ill, and being treated"))
	elif dweller["is_ill"]:
		rows.warning(
			tr("Is ill, with no care, for another %s") % Phrases.hours(dweller["illness_hours"])
		)
	if dweller["pregnancy_hours"] > 0:
		rows.row(tr("Gives birth in"), Phrases.hours(dweller["pregnancy_hours"]))


func _write_gear(game: Session, dweller: Dictionary, rows: RowWriter) -> void:
	var id: int = dweller["id"]
	var worn: Dictionary[String, String] = {}
	for item: String in game.campaign.gear().get(id, []):
		worn[game.grid.DATA["items"][item]["slot"]] = item
	rows.heading(tr("Gear"))
	for slot: String in ItemText.SLOTS:
		var item: String = worn.get(slot, "")
		var title: String = Phrases.named(game.grid, "items", item) if item else tr("none")
		var tip: String = "\n".join(ItemText.effects(game.grid, item)) if item else ""
		var row: InfoRow = rows.row(tr(ItemText.SLOTS[slot]), title, tip)
		row.with_icon(Looks.icon("items", item) if item else Looks.ui_icon("gear"))
		if not dweller["is_away"]:
			row.as_link(game.assignments.choose_item.bind(id, slot, item))


func _write_skills(game: Session, dweller: Dictionary, rows: RowWriter) -> void:
	var worked: String = tr("Hours worked: %d") % dweller["experience"]
	if "next_level" in dweller:
		worked += "\n" + tr("The next level comes at %d") % dweller["next_level"]
	rows.heading(tr("Skills"), tr("level %d") % dweller["level"], worked)
	var is_student: bool = "learning" in dweller.get("prospect", {})
	for skill: String in dweller["skills"]:
		var effort: Dictionary = dweller["efforts"][skill]
		var label: String = Phrases.named(game.grid, "skills", skill)
		if is_student and skill == dweller.get("subject"):
			label = tr("%s (studying)") % label
		var row: InfoRow = rows.row(
			label, str(dweller["skills"][skill]), Explanation.of(tr("Effort"), effort, "%")
		)
		var points: float = dweller["skill_points"][skill]
		row.with_icon(Looks.skill_icon(skill)).with_bar(points / 10.0)
		if is_student:
			row.as_link(game.people.study.bind(dweller["id"], skill))
	if is_student:
		rows.note(tr("Choose another skill to study it instead."))


func _write_ties(game: Session, dweller: Dictionary, rows: RowWriter) -> void:
	var partners: Array = [dweller["partner"]] if "partner" in dweller else []
	var ties: Dictionary[String, Array] = {
		tr("partner"): partners, tr("parent"): dweller["parents"], tr("friend"): dweller["friends"]
	}
	if partners or dweller["parents"] or dweller["friends"]:
		rows.heading(tr("Close ones"))
	var listed: Array = []
	for tie: String in ties:
		for other: Dictionary in ties[tie]:
			if other["id"] not in listed:
				listed.append(other["id"])
				rows.row(Phrases.of(other), tie).as_link(
					game.selection.visit_dweller.bind(other["id"])
				)
