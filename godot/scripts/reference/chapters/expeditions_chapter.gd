class_name ExpeditionsChapter
extends Chapter
## The rules of expeditions, and the places that they go to.

var _expeditions: ExpeditionRulesData


func _write() -> void:
	_expeditions = Reports.data(_grid).expeditions
	var lead: String = tr(
		"An airlock sends a dweller to the ruins. Steer them turn by turn, or let them go alone."
	)
	_begin("expeditions/rules", tr("Expeditions"), Looks.ui_icon("map"), lead)
	_write_setting_out()
	_write_traveller()
	_write_foes()
	_write_return()
	lead = tr("A win at a place opens the roads that lead on from it.")
	_begin("expeditions/places", tr("The surface"), ExpeditionText.place_icon("default"), lead)
	for id: String in _expeditions.places:
		_write_place(id)


func _write_setting_out() -> void:
	_page.block(tr("Travellers for each cell"))
	for kind: String in _kinds:
		if _kinds[kind].expeditions > 0:
			_kind_row(kind, str(_kinds[kind].expeditions))
	_page.row(tr("Health needed to go"), _percent(_expeditions.traveller.fit))
	_page.note(Phrases.refusal(RefusalCode.DOOR_SHUT))
	_page.block(tr("On a neighbour's land"))
	_page.row(
		tr("The road, among friends"),
		_bonus(_expeditions.road.friendly),
		-_expeditions.road.friendly
	)
	_page.row(
		tr("The road, among enemies"), _bonus(_expeditions.road.hostile), -_expeditions.road.hostile
	)
	_page.note(
		tr("Taking anything costs standing: %s") % Phrases.signed(_expeditions.road.trespass)
	)
	_page.note(tr("Friends may take what they find."))


func _write_traveller() -> void:
	_page.block(tr("A traveller starts with"))
	for number: String in ExpeditionText.NUMBERS:
		var base: String = str(Reports.data(_grid).ruins.hero[number])
		var row: Article.Row = _page.row(tr(ExpeditionText.NUMBERS[number]), base)
		row.icon = ExpeditionText.number_icon(number)
	_page.note(tr("Skills, gear and constitution add to these. Wounds go along."))
	_page.block(tr("Each point of a skill above the first"))
	for skill: String in _expeditions.skills:
		_skill_row(skill)
		_page.note("\n".join(CampaignText.lines(ExpeditionText.edge(_expeditions.skills[skill]))))


func _write_foes() -> void:
	var foes: BreedsData = Reports.data(_grid).ruins.foes
	_page.block(tr("The machines"))
	for breed: String in foes.raw:
		var title: String = RuinsText.foe(breed)
		var strength: StrengthData = foes[breed]
		var parts: Array = [title, strength.health, strength.damage]
		_page.row(tr("%s: health %d, damage %d") % parts).icon = Looks.icon("ruins/foes", breed)
		_page.note(RuinsText.habit(breed))


func _write_return() -> void:
	_page.block(tr("Coming home"))
	_page.row(tr("Alone, they turn back at health"), _percent(_expeditions.traveller.caution))
	_page.row(tr("Salvage and medicine kept in a retreat"), _percent(_expeditions.haul.kept))
	_page.note(tr("Whoever falls in the ruins is lost for good, with their finds and gear."))


func _write_place(id: String) -> void:
	var entry: LocationData = _expeditions.places[id]
	_page.block(Phrases.local(entry.name))
	_page.note(Phrases.local(entry.description))
	_page.row(tr("Level of the ruins"), str(entry.depth)).icon = ExpeditionText.place_icon(id)
	_page.row(tr("Hours of one way"), str(entry.hours))
	_page.row(tr("Days until it is worth another visit"), str(entry.rest_days))
	for find: String in entry.finds:
		var count: String = "×%d" % entry.finds[find]
		var row: Article.Row = _page.row(RuinsText.thing(find), count)
		row.icon = Looks.icon("ruins/things", find)
	if entry.has_secret:
		var secret: String = Names.discovery(_grid, entry.secret)
		_page.row(tr("Discovery: %s") % secret).icon = Looks.icon("discoveries", entry.secret)
