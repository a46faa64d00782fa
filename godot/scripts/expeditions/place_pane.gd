class_name PlacePane
extends CardPage
## What is known of the chosen place: its foes, its finds and the way there.

signal report_requested(entry: int)

var place: String = ""


func _write() -> void:
	var entry: LocationData = ExpeditionText.places(_grid)[place]
	var state: LocationReport = Reports.places(_grid)[place]
	var cards: RowWriter = _writer("PlaceCards")
	cards.card().part(_write_place.bind(entry, state)).part(_write_last_report)
	cards.card().part(_write_foes.bind(entry)).part(_write_road.bind(entry, state))
	cards.card().part(_write_finds.bind(entry)).part(_write_prizes.bind(entry, state))


func _write_place(card: RowWriter, entry: LocationData, state: LocationReport) -> void:
	var head: InfoRow = card.row(Phrases.local(entry.name)).as_title(
		ExpeditionText.place_icon(place)
	)
	head.with_note(
		ExpeditionText.status(_grid, place, state), &"WarningRow" if state.refusal else &"RowNote"
	)
	card.note(Phrases.local(entry.description))
	if entry.has_faction:
		_write_owner(card, entry.faction)


func _write_last_report(card: RowWriter) -> void:
	var last: JournalEntryReport = Reports.last_expedition(_grid, place)
	if last:
		var link: InfoRow = card.row(tr("The last report, day %d") % last.date.day)
		link.with_icon(Looks.ui_icon("journal"), muted_color)
		link.as_link(report_requested.emit.bind(last.number))


func _write_foes(card: RowWriter, entry: LocationData) -> void:
	var ruins: RuinsRulesData = Reports.data(_grid).ruins
	var counts: Dictionary[String, int] = ruins.levels[entry.depth - 1].foes
	var foes: Array[EffectLine] = []
	var lines: PackedStringArray = []
	for breed: String in counts:
		var title: String = RuinsText.foe(breed)
		var strength: StrengthData = ruins.foes[breed]
		var text: String = "%s ×%d" % [title, counts[breed]]
		foes.append(EffectLine.neutral(Looks.icon("ruins/foes", breed), text))
		lines.append(tr("%s: health %d, damage %d") % [title, strength.health, strength.damage])
	var level: String = tr("%d of %d") % [entry.depth, len(ruins.levels)]
	card.row(tr("Level of the ruins"), level, "\n".join(lines)).styled(&"NameLabel")
	card.effects(foes)


func _write_road(card: RowWriter, entry: LocationData, state: LocationReport) -> void:
	var tip: String = Explanation.text(tr("Hours of one way"), state.road) + "\n"
	card.row(
		tr("Alone, there and back"), tr("%d h") % (state.hours * 2), tip + tr("It is walked twice.")
	)
	card.row(tr("Steered"), tr("%d h") % state.hours, tip + tr("Only the way home takes time."))
	if entry.supplies:
		card.heading(tr("Supplies for the road"))
		card.effects(CampaignText.stocks(_grid, entry.supplies, -1))


func _write_owner(card: RowWriter, faction: String) -> void:
	var row: InfoRow = card.row(tr("Whose land: %s") % Names.faction(_grid, faction))
	row.with_icon(Looks.icon("factions", faction)).as_stop()
	if not _campaign.is_on():
		return
	if Reports.factions(_grid)[faction].stance == StanceCode.FRIENDLY:
		row.with_note(tr("Friends may take what they find."))
	else:
		var shift: String = Phrases.signed(Reports.data(_grid).expeditions.road.trespass)
		row.with_note(tr("Taking anything costs standing: %s") % shift, &"WarningRow")


func _write_finds(card: RowWriter, entry: LocationData) -> void:
	card.heading(tr("What may be found"))
	for find: String in RuinsText.FINDS:
		if find in entry.finds:
			var title: String = RuinsText.thing(find)
			var worth: String = ExpeditionText.worth(_grid, entry, find)
			var row: InfoRow = card.row(title, "×%d" % entry.finds[find], worth)
			row.with_icon(Looks.icon("ruins/things", find))


func _write_prizes(card: RowWriter, entry: LocationData, state: LocationReport) -> void:
	if entry.has_secret and entry.secret not in Reports.research(_grid).known:
		var secret: DiscoveryData = Reports.data(_grid).discoveries[entry.secret]
		card.heading(tr("A win here brings a secret"))
		var row: InfoRow = card.row(
			Phrases.local(secret.name), "", Phrases.local(secret.description)
		)
		row.with_icon(Looks.icon("discoveries", entry.secret))
	var reward: Array[EffectLine] = ExpeditionText.reward(_grid, place)
	if reward and state.wins == 0:
		card.heading(tr("For the first win")).as_stop()
		card.effects(reward)
