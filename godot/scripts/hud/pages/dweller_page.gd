class_name DwellerPage
extends Page
## The selected dweller: who they are, how they are, and what they can do.


func write(game: Session, rows: RowWriter, actions: RowWriter) -> String:
	var id: int = game.selection.dweller
	var dweller: DwellerDetailReport = Reports.dweller(game.grid, id)
	CharacterRows.write_briefly(game.grid, dweller, rows)
	_write_warnings(game.grid, dweller, rows)
	for wish: WishReport in dweller.wish:
		_write_wish(game.grid, id, wish, rows)
	for thought: Dictionary in dweller.thoughts:
		rows.row(Phrases.local(thought)).with_icon(Looks.ui_icon("thought"))
	rows.heading(PeopleText.activity(dweller))
	_write_job(game, dweller, rows)
	_write_state(game.grid, dweller, rows)
	_write_ties(game, dweller, rows)
	_write_laws(game.grid, dweller, rows)
	if not dweller.is_child:
		_write_gear(game, dweller, rows)
	_write_skills(game, dweller, rows)
	if not (dweller.is_child or dweller.is_away):
		_write_exile(game, id, rows)
	_write_actions(game, dweller, actions)
	return Phrases.local(dweller.name)


func _write_actions(game: Session, dweller: DwellerDetailReport, actions: RowWriter) -> void:
	var id: int = dweller.id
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
	if dweller.life:
		actions.button(tr("Life…"), Looks.ui_icon("life"), game.life_requested.emit.bind(id))


func _write_warnings(grid: VaultGrid, dweller: DwellerDetailReport, rows: RowWriter) -> void:
	if dweller.is_on_strike:
		rows.warning(tr("On strike"))
	if dweller.is_strained:
		var about: String = tr(
			"Strain builds up while their mood is below %d, and wears off above it."
		)
		about %= Reports.data(grid).rules.lives.moods[0]
		var causes: String = Explanation.text(tr("Heading for"), dweller.mood_target)
		var row: InfoRow = rows.row(PeopleText.strain(grid, dweller), "", causes)
		row.styled(&"WarningRow").with_icon(Looks.alert_icon(AlertKindCode.STRAINED))
		rows.note(about)


func _write_wish(grid: VaultGrid, id: int, wish: WishReport, rows: RowWriter) -> void:
	var about: String = tr("A wish that is not granted in time counts as refused.")
	var heading: InfoRow = rows.heading(
		Phrases.local(wish.name), Phrases.hours(wish.hours_left), about
	)
	heading.with_icon(Looks.alert_icon(AlertKindCode.WISH))
	rows.row(Phrases.local(wish.text))
	if not wish.has_price:
		rows.note(tr("Do this, and the wish is granted."))
	elif wish.price:
		rows.note("%s: %s" % [tr("Price"), Tr.in_sentence(CampaignText.bill(grid, wish.price))])
	var buttons: RowWriter = rows.buttons()
	if wish.has_price:
		buttons.command_button(tr("Grant"), "check", Command.answer_wish(id, true), "")
	buttons.command_button(tr("Refuse"), "close", Command.answer_wish(id, false), "")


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
		row.with_icon(ItemText.icon(item, slot))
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
	var ties: Array[RelationReport] = TieText.all_of(dweller)
	if ties:
		rows.heading(tr("Ties"))
	for other: RelationReport in ties:
		var row: InfoRow = rows.row(Phrases.local(other.name), TieText.name_of(other))
		row.as_link(game.selection.visit_dweller.bind(other.id)).with_icon(TieText.icon(other))
		if other.tie == TieCode.RIVAL:
			row.styled(row.link_style, &"WarningRow")


func _write_laws(grid: VaultGrid, dweller: DwellerDetailReport, rows: RowWriter) -> void:
	var felt: Array[String] = Reports.laws(grid).filter(
		func(law: String) -> bool: return law in dweller.favours or law in dweller.opposes
	)
	if felt:
		rows.heading(tr("Laws"))
	for law: String in felt:
		var is_against: bool = law in dweller.opposes
		var row: InfoRow = rows.row(
			Names.law(grid, law), tr("against") if is_against else tr("for")
		)
		row.with_icon(Looks.ui_icon("law"))
		if is_against:
			row.styled(row.text_style, &"WarningRow")


func _write_exile(game: Session, id: int, rows: RowWriter) -> void:
	var refusal: String = game.grid.check_command(Command.exile(id))
	var tip: String = Phrases.refusal(refusal) if refusal else ""
	var ask: Callable = game.assignments.send_away.bind(id)
	rows.button(tr("Send away…"), Looks.ui_icon("exile"), ask, tip, refusal != "")
