class_name DwellerPage
extends Page
## The selected dweller.


func write(game: Session, rows: RowWriter, actions: RowWriter) -> String:
	var id: int = game.selection.dweller
	var dweller: DwellerDetailReport = Reports.dweller(game.grid, id)
	rows.note(PeopleText.traits(game.grid, dweller), PeopleText.explain_traits(game.grid, dweller))
	rows.row(PeopleText.activity(dweller))
	_write_job(game, dweller, rows)
	_write_state(game.grid, dweller, rows)
	if not dweller.is_child:
		_write_gear(game, dweller, rows)
	_write_skills(game, dweller, rows)
	_write_ties(game, dweller, rows)
	if dweller.is_away:
		var place: String = ExpeditionText.trip_of(game.grid, id).place
		actions.button(
			tr("Expeditions…"), Looks.ui_icon("map"), game.surface_requested.emit.bind(place)
		)
	elif not dweller.is_child:
		var about_pins: String = tr("“Staff everyone” leaves a pinned dweller where they are.")
		actions.button(tr("Job…"), Looks.ui_icon("assign"), game.assignments.choose_job.bind(id))
		actions.button(
			tr("Unpin") if dweller.is_pinned else tr("Pin"),
			Looks.ui_icon("pin"),
			game.people.pin.bind(id, not dweller.is_pinned),
			about_pins
		)
		if dweller.job:
			actions.button(
				tr("Take off the job"), Looks.ui_icon("close"), game.people.unassign.bind(id)
			)
	return Phrases.local(dweller.name)


func _write_job(game: Session, dweller: DwellerDetailReport, rows: RowWriter) -> void:
	if dweller.is_child:
		rows.row(tr("Grows up in"), Phrases.hours(dweller.childhood_hours))
	elif dweller.is_away:
		var trip: TripReport = ExpeditionText.trip_of(game.grid, dweller.id)
		var where: InfoRow = rows.row(ExpeditionText.place(game.grid, trip.place))
		where.with_icon(ExpeditionText.place_icon(trip.place))
		rows.note(ExpeditionText.progress(trip))
	elif dweller.job:
		var hours: int = Reports.data(game.grid).rules.routine.work_hours
		var row: InfoRow = rows.row(
			PeopleText.job(game.grid, dweller),
			"%d–%d" % [dweller.shift_starts, (dweller.shift_starts + hours) % 24],
			tr("The hours of the shift")
		)
		row.as_link(game.selection.visit.bind(dweller.job.cell))
		row.with_icon(Looks.shift_icon(dweller))
		rows.row(
			tr("Adds in a day"),
			PeopleText.adds(game.grid, dweller.prospect),
			PeopleText.explain_prospect(dweller.prospect)
		)


func _write_state(grid: VaultGrid, dweller: DwellerDetailReport, rows: RowWriter) -> void:
	var row: InfoRow = rows.row(
		tr("Health"),
		str(ceili(dweller.health)),
		Explanation.text(tr("Change in a day"), dweller.health_trend)
	)
	row.with_icon(Looks.ui_icon("health")).with_bar(dweller.health / 100.0)
	row = rows.row(
		tr("Mood"),
		str(roundi(dweller.mood)),
		Explanation.text(tr("Heading for"), dweller.mood_target)
	)
	row.with_icon(Looks.ui_icon("mood")).with_bar(dweller.mood / 100.0)
	var needs: Dictionary[String, NeedData] = Reports.data(grid).rules.needs
	for resource: String in needs:
		if resource in dweller.lacks:
			var need: NeedData = needs[resource]
			var about: String = (
				tr("It follows the share of rations that is missing, and harms health above %d.")
				% need.tolerance
			)
			row = rows.row(Phrases.local(need.name), Phrases.number(dweller.lacks[resource]), about)
			row.with_icon(Looks.resource_icon(resource)).with_bar(dweller.lacks[resource] / 100.0)
	if dweller.is_treated:
		rows.warning(tr("Is ill, and being treated"))
	elif dweller.is_ill:
		rows.warning(
			tr("Is ill, with no care, for another %s") % Phrases.hours(dweller.illness_hours)
		)
	if dweller.pregnancy_hours > 0:
		rows.row(tr("Gives birth in"), Phrases.hours(dweller.pregnancy_hours))


func _write_gear(game: Session, dweller: DwellerDetailReport, rows: RowWriter) -> void:
	var worn: Dictionary[String, String] = {}
	for item: String in dweller.gear:
		worn[Reports.data(game.grid).items[item].slot] = item
	rows.heading(tr("Gear"))
	for slot: String in ItemText.SLOTS:
		var item: String = worn.get(slot, "")
		var title: String = Names.item(game.grid, item) if item else tr("none")
		var tip: String = "\n".join(ItemText.effects(game.grid, item)) if item else ""
		var row: InfoRow = rows.row(tr(ItemText.SLOTS[slot]), title, tip)
		row.with_icon(Looks.icon("items", item) if item else Looks.ui_icon("gear"))
		if not dweller.is_away:
			row.as_link(game.assignments.choose_item.bind(dweller.id, slot, item))


func _write_skills(game: Session, dweller: DwellerDetailReport, rows: RowWriter) -> void:
	var worked: String = tr("Hours worked: %d") % dweller.experience
	if dweller.has_next_level:
		worked += "\n" + tr("The next level comes at %d") % dweller.next_level
	rows.heading(tr("Skills"), tr("level %d") % dweller.level, worked)
	var is_student: bool = dweller.prospect and dweller.prospect.learning
	for skill: String in dweller.skills:
		var label: String = Names.skill(game.grid, skill)
		if is_student and skill == dweller.subject:
			label = tr("%s (studying)") % label
		var row: InfoRow = rows.row(
			label,
			str(dweller.skills[skill]),
			Explanation.text(tr("Effort"), dweller.efforts[skill], "%")
		)
		row.with_icon(Looks.skill_icon(skill)).with_bar(dweller.skill_points[skill] / 10.0)
		if is_student:
			row.as_link(game.people.study.bind(dweller.id, skill))
	if is_student:
		rows.note(tr("Choose another skill to study it instead."))


func _write_ties(game: Session, dweller: DwellerDetailReport, rows: RowWriter) -> void:
	var partners: Array = [dweller.partner] if dweller.partner else []
	var ties: Dictionary[String, Array] = {
		tr("partner"): partners, tr("parent"): dweller.parents, tr("friend"): dweller.friends
	}
	if partners or dweller.parents or dweller.friends:
		rows.heading(tr("Close ones"))
	var listed: Array = []
	for tie: String in ties:
		for other: RelationReport in ties[tie]:
			if other.id not in listed:
				listed.append(other.id)
				rows.row(Phrases.local(other.name), tie).as_link(
					game.selection.visit_dweller.bind(other.id)
				)
