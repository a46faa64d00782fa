class_name CampaignChapter
extends Chapter
## The campaign's rules in short, with its weather, neighbours, discoveries and items.

var _campaign: Dictionary


func _write() -> void:
	_campaign = _grid.DATA["campaign"]
	_write_project()
	_write_decisions()
	_write_factions()
	_write_weather()
	_write_discoveries()
	_write_items()
	_articles.append_array(ExpeditionsChapter.new(_grid).articles())
	_articles.append_array(IncidentsChapter.new(_grid).articles())


func _write_project() -> void:
	var project: Dictionary = _campaign["project"]
	var lead: String = Phrases.of(project, "description")
	_begin("campaign/project", Phrases.of(project), Looks.ui_icon("project"), lead)
	for stage: Dictionary in project["stages"]:
		_page.block(Phrases.of(stage))
		_page.note(Phrases.of(stage, "description"))
		_page.row(tr("Loads, each at this price"), str(stage["loads"]))
		_write_price(stage["cost"])
		_write_perks(stage["perks"])
	_page.block(tr("Endings"))
	for ending: Dictionary in _entries(_campaign["endings"]):
		_page.row(Phrases.of(ending))
		_page.note(Phrases.of(ending, "hint"))
	_page.block(tr("Difficulty"))
	for difficulty: Dictionary in _entries(_campaign["difficulties"]):
		_page.row(Phrases.of(difficulty))
		_page.note(Phrases.of(difficulty, "description"))


func _write_decisions() -> void:
	var rules: Dictionary = _campaign["decisions"]
	var lead: String = tr(
		"Answers are remembered: some stories go on, and the ending recalls them."
	)
	_begin("campaign/decisions", tr("Decisions"), Looks.ui_icon("journal"), lead)
	_page.block(tr("When they come"))
	_page.row(tr("From day"), str(rules["first_day"]))
	_page.row(tr("Hours between them"), _span(rules["gap_hours"]))
	_page.row(tr("An answer can wait for"), _hours(rules["patience_hours"]))
	_page.note(tr("If you stay silent, the last answer is taken."))
	_page.block(tr("Objectives"))
	_page.row(tr("At a time"), str(_campaign["goals"]["count"]))
	_page.row(tr("One can be swapped every"), _hours(_campaign["goals"]["swap_hours"]))


func _write_factions() -> void:
	var rules: Dictionary = _campaign["trade"]
	var lead: String = tr(
		"Decisions and trade change your standing. Friends help, and enemies raid."
	)
	_begin("campaign/factions", tr("Neighbours"), Looks.ui_icon("factions"), lead)
	_page.block(tr("Standing and trade"))
	_page.row(CampaignText.stance("friendly"), Phrases.signed(rules["friendly"]), 1.0)
	_page.row(CampaignText.stance("hostile"), Phrases.signed(rules["hostile"]), -1.0)
	_page.row(tr("Each deal"), Phrases.signed(rules["goodwill"]), rules["goodwill"])
	_page.row(tr("Days between traders"), str(rules["every_days"]))
	_page.row(tr("A trader stays for"), _hours(rules["stay_hours"]))
	for faction: Dictionary in _entries(_grid.DATA["factions"]):
		_page.block(Phrases.of(faction))
		_page.note(Phrases.of(faction, "description"))
		_page.row(tr("As friends they give:"))
		_write_perks(faction["help"])


func _write_weather() -> void:
	var weather: Dictionary = _grid.DATA["weather"]
	var lead: String = (
		tr("The forecast is never wrong. Days in sight: %d.") % weather["forecast_days"]
	)
	_begin("campaign/weather", tr("Weather"), Looks.ui_icon("weather"), lead)
	var entries: Array = _entries(weather["seasons"]) + _entries(weather["storms"])
	for entry: Dictionary in (
		entries + ([weather["long_winter"]] if "long_winter" in weather else [])
	):
		_page.block(Phrases.of(entry))
		_page.note(Phrases.of(entry, "description"))
		if "days" in entry:
			var days: Variant = entry["days"]
			_page.row(tr("Days that it lasts"), _span(days) if days is Array else str(days))
		_write_perks(entry["perks"])


func _write_discoveries() -> void:
	var lead: String = tr("Choose a subject at headquarters, and the laboratories work on it.")
	_begin("campaign/research", tr("Discoveries"), Looks.ui_icon("research"), lead)
	_write_makers("research")
	for id: String in _grid.DATA["discoveries"]:
		var entry: Dictionary = _grid.DATA["discoveries"][id]
		_page.block(Phrases.of(entry))
		_page.note(Phrases.of(entry, "description"))
		_page.row(tr("Research"), str(entry["cost"])).icon = Looks.icon("discoveries", id)
		for earlier: String in entry["after"]:
			_write_prerequisite(earlier)
		if "decree" in entry:
			_write_perks(entry["decree"])


func _write_items() -> void:
	var lead: String = tr("An adult has one tool, one weapon and one outfit.")
	_begin("campaign/gear", tr("Gear"), Looks.ui_icon("gear"), lead)
	_write_makers("crafting")
	for id: String in _grid.DATA["items"]:
		var entry: Dictionary = _grid.DATA["items"][id]
		_page.block(Phrases.of(entry))
		_page.row(tr(ItemText.SLOTS[entry["slot"]])).icon = Looks.icon("items", id)
		_page.note("\n".join(ItemText.effects(_grid, id)))
		if "work" not in entry:
			_page.row(tr("Only found in the ruins")).icon = Looks.ui_icon("map")
			_page.note(ExpeditionText.sources(_grid, id))
			continue
		_write_price(entry["cost"])
		_page.row(tr("Work on items"), str(entry["work"]))
		if "discovery" in entry:
			_write_prerequisite(str(entry["discovery"]))


## [param field] is a field of a kind.
func _write_makers(field: String) -> void:
	_page.block(tr("Each cell, with a full crew"))
	for kind: String in _kinds:
		if _kinds[kind][field] > 0:
			_kind_row(kind, Phrases.per_day(_kinds[kind][field]), 1.0)


func _entries(table: Variant) -> Array:
	var entries: Dictionary = table
	return entries.values()


func _write_prerequisite(discovery: String) -> void:
	var label: String = tr("It needs: %s") % Phrases.named(_grid, "discoveries", discovery)
	_page.row(label).icon = Looks.ui_icon("lock")


func _write_price(goods: Variant) -> void:
	for resource: String in goods:
		_resource_row(resource, Phrases.number(goods[resource]))


func _write_perks(perks: Variant) -> void:
	var entry: Dictionary = perks
	for effect: EffectLine in CampaignText.perks(_grid, entry):
		_page.row(effect.text).icon = effect.icon
