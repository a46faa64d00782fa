class_name PartyPane
extends CardPage
## Lists the dwellers who are out on expeditions, and the one who is chosen to go next.

signal choice_requested
signal gear_requested(slot: String, worn: String)
## The player has chosen a [Command] for a traveller who is out.
signal command_chosen(command: Dictionary)

## The dweller who is chosen to go next, or null.
var traveller: TravellerReport


func _write() -> void:
	var expeditions: VaultExpeditions = VaultExpeditions.of(_grid)
	var trips: Array[TripReport] = Reports.away(_grid)
	var cards: RowWriter = _writer("PartyCards")
	if expeditions.capacity() == 0:
		_write_missing(cards.card(warning_color))
	for trip: TripReport in trips:
		cards.card(accent_color).part(_write_trip.bind(trip))
	if traveller:
		cards.card().part(_write_traveller.bind(expeditions, trips.size()))


func _write_missing(card: RowWriter) -> void:
	if not _write_missing_room(card, EffectReport.EXPEDITIONS):
		var row: InfoRow = card.row(Phrases.refusal(RefusalCode.NO_AIRLOCK)).as_title(
			icon, warning_color
		)
		row.with_note(tr("It lacks power, or is out of use."))


func _write_trip(card: RowWriter, trip: TripReport) -> void:
	var who: String = Phrases.local(Reports.dweller_brief(_grid, trip.dweller).name)
	var where: String = ExpeditionText.place(_grid, trip.place)
	var row: InfoRow = card.row(who).as_title(ExpeditionText.place_icon(trip.place))
	row.with_note("%s. %s" % [where, ExpeditionText.progress(trip)])
	if trip.has_outcome:
		return
	var buttons: RowWriter = card.buttons()
	var steer: Callable = command_chosen.emit.bind(Command.steer(trip.dweller))
	var recall: Callable = command_chosen.emit.bind(Command.recall(trip.dweller))
	var about: String = tr("The vault waits while you steer.")
	buttons.button(tr("Take over"), Looks.ui_icon("gamepad"), steer, about)
	about = tr("They turn back as soon as they can, and the supplies are not returned.")
	buttons.button(tr("Recall"), Looks.ui_icon("undo"), recall, about)


func _write_traveller(card: RowWriter, expeditions: VaultExpeditions, out: int) -> void:
	var dweller: DwellerDetailReport = Reports.dweller(_grid, traveller.dweller)
	var face: Portrait = %Sitter
	face.show_report(dweller)
	var head: InfoRow = card.row(Phrases.local(dweller.name))
	head.as_title(face.picture(int(head.title_icon_size)))
	if traveller.refusal:
		head.with_note(Phrases.refusal(traveller.refusal), &"WarningRow")
	else:
		head.with_note(PeopleText.job(_grid, dweller))
	var count: String = tr("Out now: %d of %d") % [out, expeditions.capacity()]
	card.button(tr("Choose another…"), Looks.ui_icon("roster"), choice_requested.emit, count)
	card.part(_write_numbers).part(_write_gear.bind(dweller))


func _write_numbers(card: RowWriter) -> void:
	var level: InfoRow = card.row(tr("Hero's level"), str(traveller.hero.level))
	level.with_icon(ExpeditionText.number_icon("level"))
	var sums: HeroSumsReport = Reports.explain_hero(_grid, traveller.dweller)
	for number: String in ExpeditionText.NUMBERS:
		card.part(_write_number.bind(number, sums))


func _write_number(card: RowWriter, number: String, sums: HeroSumsReport) -> void:
	var label: String = tr(ExpeditionText.NUMBERS[number])
	var figure: String = ExpeditionText.figure(traveller.hero, number)
	var row: InfoRow = card.row(label, figure, ExpeditionText.explain(sums, number))
	row.with_icon(ExpeditionText.number_icon(number))


func _write_gear(card: RowWriter, dweller: DwellerReport) -> void:
	var worn: Dictionary[String, String] = {}
	for item: String in dweller.gear:
		worn[Reports.data(_grid).items[item].slot] = item
	for slot: String in ItemText.SLOTS:
		_write_slot(card, slot, str(worn.get(slot, "")))


func _write_slot(card: RowWriter, slot: String, item: String) -> void:
	var title: String = Names.item(_grid, item) if item else tr("none")
	var tip: String = "\n".join(ItemText.effects(_grid, item)) if item else ""
	var row: InfoRow = card.row(
		"%s: %s" % [tr(ItemText.SLOTS[slot]), Tr.in_sentence(title)], "", tip
	)
	row.with_icon(ItemText.icon(item, slot))
	row.as_link(gear_requested.emit.bind(slot, item))
