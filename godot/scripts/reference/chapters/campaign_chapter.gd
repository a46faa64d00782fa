class_name CampaignChapter
extends Chapter
## The campaign's rules in short, with its weather, neighbours, discoveries and items.

var _campaign: CampaignRulesData


func _write() -> void:
	_campaign = Reports.data(_grid).campaign
	_include(AimsChapter.new(_grid))
	_include(WorldChapter.new(_grid))
	_part(_write_decisions)
	_include(LawsChapter.new(_grid))
	_part(_write_factions)
	_part(_write_weather)
	if ResearchText.is_possible(_grid):
		_part(_write_discoveries)
	_part(_write_items)
	_include(ExpeditionsChapter.new(_grid))
	_include(IncidentsChapter.new(_grid))


func _write_decisions() -> void:
	var lead: String = tr(
		"Answers are remembered: some stories go on, and the ending recalls them."
	)
	_begin("campaign/decisions", tr("Decisions"), Looks.ui_icon("journal"), lead)
	_page.block(tr("When they come"))
	_page.row(tr("From day"), str(_campaign.decisions.first_day))
	_page.row(tr("Hours between them"), _span(_campaign.decisions.gap_hours))
	_page.row(tr("An answer can wait for"), _hours(_campaign.decisions.patience_hours))
	_page.note(tr("If you stay silent, the last answer is taken."))
	_page.block(tr("Objectives"))
	_page.row(tr("At a time"), str(_campaign.goals.count))
	_page.row(tr("One can be swapped every"), _hours(_campaign.goals.swap_hours))


func _write_factions() -> void:
	var lead: String = tr(
		"Decisions and trade change your standing. Friends help, and enemies raid."
	)
	_begin("campaign/factions", tr("Neighbours"), Looks.ui_icon("factions"), lead)
	_page.block(tr("Standing and trade"))
	_page.row(
		CampaignText.stance(StanceCode.FRIENDLY), Phrases.signed(_campaign.trade.friendly), 1.0
	)
	_page.row(
		CampaignText.stance(StanceCode.HOSTILE), Phrases.signed(_campaign.trade.hostile), -1.0
	)
	_page.row(tr("Each deal"), Phrases.signed(_campaign.trade.goodwill), _campaign.trade.goodwill)
	_page.row(tr("Days between traders"), str(_campaign.trade.every_days))
	_page.row(tr("A trader stays for"), _hours(_campaign.trade.stay_hours))
	_write_diplomacy()
	for faction: FactionData in Reports.data(_grid).factions.values():
		_page.block(Phrases.local(faction.name))
		_page.note(Phrases.local(faction.description))
		_page.row(tr("As friends they give:"))
		_write_perks(faction.help)
		_write_terms(faction)


func _write_diplomacy() -> void:
	var trade: TradeRulesData = _campaign.trade
	if trade.envoy_hours > 0:
		_page.block(tr("Gifts, help and pacts"))
		_page.row(tr("Between gifts or requests to one neighbour"), _hours(trade.envoy_hours))
		_page.note(tr("Only friends sign a pact. It ends if you can't spare its dues."))
		_page.row(tr("Standing with their rival, on signing"), Phrases.signed(-trade.jealousy), -1)
		_page.row(tr("Standing with them, on ending it"), Phrases.signed(-trade.breach), -1)
		_page.note(tr("These amounts of goods grow with your population."))
	if trade.winter_toll[1] > 0 and ActText.has_winter(_grid):
		_page.block(tr("Their winter"))
		_page.note(tr("The Long Winter drains their strength of 100. At 0 they fall for good."))
		_page.row(tr("In a usual game"), Phrases.per_day(-trade.winter_toll[0]), -1)
		_page.row(tr("The one that is hit hardest"), Phrases.per_day(-trade.winter_toll[1]), -1)


func _write_terms(faction: FactionData) -> void:
	if faction.gift:
		_page.row(tr("A gift to them:"))
		var gift: String = tr("%s. Standing %s, their strength %s.")
		var goods: String = CampaignText.bill(_grid, faction.gift.goods)
		var standing: String = Phrases.signed(faction.gift.standing)
		_page.note(gift % [goods, standing, Phrases.signed(faction.gift.strength)])
	if faction.aid:
		_page.row(tr("Their help, if you ask:"))
		var goods: String = CampaignText.bill(_grid, faction.aid.goods)
		_page.note(tr("%s. Standing %s.") % [goods, Phrases.signed(-faction.aid.standing)])
	if faction.pact:
		_page.row(tr("The pact “%s”:") % Phrases.local(faction.pact.name))
		for resource: String in faction.pact.dues:
			_resource_row(resource, Phrases.per_day(-faction.pact.dues[resource]), -1.0)
		_write_perks(faction.pact.perks)
	if faction.has_rival:
		_page.row(tr("Their rival"), Names.faction(_grid, faction.rival))


func _write_weather() -> void:
	var weather: ClimateData = Reports.data(_grid).weather
	var lead: String = tr("The forecast is never wrong. Days in sight: %d.") % weather.forecast_days
	_begin("campaign/weather", tr("Weather"), Looks.ui_icon("weather"), lead)
	for season: SeasonData in weather.seasons.values():
		_write_sky(season.name, season.description, str(season.days), season.perks)
	for id: String in weather.storms:
		var storm: StormData = weather.storms[id]
		if storm.seasons.is_empty() and not _is_test(id):
			continue
		# A storm of no season comes only as a test, whose act says how long it lasts.
		var days: String = _span(storm.days) if storm.seasons else ""
		_write_sky(storm.name, storm.description, days, storm.perks)
	var winter: LongWinterData = weather.long_winter
	if winter and ActText.has_winter(_grid):
		_write_sky(winter.name, winter.description, "", winter.perks)


## Whether one of the scenario's acts can end in that storm.
func _is_test(storm: String) -> bool:
	var acts: Dictionary[String, ActData] = Reports.data(_grid).acts
	for id: String in ActText.ids(_grid) if TermsText.is_own_game(_grid) else acts.keys():
		if acts[id].tests.any(func(test: ActTestData) -> bool: return test.storm == storm):
			return true
	return false


func _write_sky(title: Dictionary, description: Dictionary, days: String, perks: PerksData) -> void:
	_page.block(Phrases.local(title))
	_page.note(Phrases.local(description))
	if days:
		_page.row(tr("Days that it lasts"), days)
	_write_perks(perks)


func _write_discoveries() -> void:
	var lead: String = tr("Choose a subject at headquarters, and the laboratories work on it.")
	_begin("campaign/research", tr("Discoveries"), Looks.ui_icon("research"), lead)
	_write_makers(EffectReport.RESEARCH)
	for id: String in Reports.data(_grid).discoveries:
		_part(_write_discovery.bind(id))


func _write_discovery(id: String) -> void:
	var entry: DiscoveryData = Reports.data(_grid).discoveries[id]
	_page.block(Phrases.local(entry.name))
	_page.note(Phrases.local(entry.description))
	if entry.has_cost:
		_page.row(tr("Research"), str(entry.cost)).icon = Looks.icon("discoveries", id)
	else:
		_page.row(tr("Only found in the ruins")).icon = Looks.icon("discoveries", id)
		_page.note(ExpeditionText.secret_source(_grid, id))
	for earlier: String in entry.after:
		_write_prerequisite(earlier)
	var rivals: Array[String] = ResearchText.rivals(Reports.data(_grid).discoveries, id)
	if rivals:
		var warning: String = tr("It rules out for good:")
		_page.row(warning + " " + ResearchText.names(_grid, rivals)).icon = Looks.ui_icon("fork")
	for kind: String in ResearchText.kinds_opened(_grid, id):
		_kind_row(kind)
	_write_perks(entry.perks)
	if entry.decree:
		_write_perks(entry.decree)


func _write_items() -> void:
	var lead: String = tr("An adult has one tool, one weapon and one outfit.")
	_begin("campaign/gear", tr("Gear"), Looks.ui_icon("gear"), lead)
	_write_makers(EffectReport.CRAFTING)
	for id: String in Reports.data(_grid).items:
		_part(_write_item.bind(id))


func _write_item(id: String) -> void:
	var entry: ItemData = Reports.data(_grid).items[id]
	_page.block(Phrases.local(entry.name))
	_page.row(tr(ItemText.SLOTS[entry.slot])).icon = Looks.icon("items", id)
	_page.note("\n".join(ItemText.effects(_grid, id)))
	if not entry.has_work:
		_page.row(tr("Only found in the ruins")).icon = Looks.ui_icon("map")
		_page.note(ExpeditionText.sources(_grid, id))
		return
	_write_price(entry.cost)
	_page.row(tr("Work on items"), str(entry.work))
	if entry.has_discovery:
		_write_prerequisite(entry.discovery)


func _write_prerequisite(discovery: String) -> void:
	var label: String = tr("It needs: %s") % Names.discovery(_grid, discovery)
	_page.row(label).icon = Looks.ui_icon("lock")
