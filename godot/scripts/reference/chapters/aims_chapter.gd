class_name AimsChapter
extends Chapter
## What a campaign is played for: a scenario's own goal, the acts, and the great project.

var _campaign: CampaignRulesData


func _write() -> void:
	_campaign = Reports.data(_grid).campaign
	_write_terms()
	_write_acts()
	if TermsText.has_project(_grid):
		_write_project()


func _write_terms() -> void:
	var entry: ScenarioData = TermsText.scenario(_grid)
	if not entry or not (entry.has_win or entry.has_lose):
		return
	var lead: String = Phrases.local(entry.description)
	_begin("campaign/goal", Phrases.local(entry.name), Looks.ui_icon("goals"), lead)
	_page.block(tr("Defeat and victory"))
	for line: String in TermsText.summary(_grid):
		_page.row(line)
	if not TermsText.has_project(_grid):
		_write_outcomes()


func _write_acts() -> void:
	var acts: Dictionary[String, ActData] = Reports.data(_grid).acts
	var ids: Array = ActText.ids(_grid) if TermsText.is_own_game(_grid) else acts.keys()
	if ids.is_empty():
		return
	var lead: String = tr(
		"Each act brings a new problem, and ends in a test. The top bar counts down to it."
	)
	_begin("campaign/acts", tr("Acts"), Looks.ui_icon("goals"), lead)
	for id: String in ids:
		_write_act(id, acts[id])
	_page.block(tr("Defeat and victory"))
	_page.note(tr("Each act's start is kept as an autosave, to go back to after a defeat."))
	var winter: LongWinterData = Reports.data(_grid).weather.long_winter
	if winter and winter.again and not ActText.is_winterless(_grid):
		_page.note(tr("After a win the sky stays clear, unless you call a harder winter."))


func _write_act(id: String, act: ActData) -> void:
	_page.block(Phrases.local(act.name))
	_page.row(Phrases.local(act.question)).icon = Looks.icon("acts", id)
	_page.note(Phrases.local(act.description))
	_page.row(tr("Days to the test, in a usual game"), str(act.days))
	if act.floors:
		_page.row(tr("New floors to dig: %d") % act.floors).icon = Looks.ui_icon("drill")
	_write_perks(act.perks)
	for test: ActTestData in act.tests:
		var title: String = tr("The test: %s") % Names.storm(_grid, test.storm)
		var days: String = tr("%d d") % test.days if test.has_days else ""
		_page.row(title, days).icon = Looks.icon("weather", test.storm)


func _write_project() -> void:
	var lead: String = Phrases.local(_campaign.project.description)
	_begin(
		"campaign/project", Phrases.local(_campaign.project.name), ProjectText.glyph(_grid), lead
	)
	_write_makers(EffectReport.HAULING)
	for stage: StageData in _campaign.project.stages:
		_page.block(Phrases.local(stage.name))
		_page.note(Phrases.local(stage.description))
		_page.row(tr("Loads, each at this price"), str(stage.loads))
		_write_price(stage.cost)
		_write_perks(stage.perks)
		for choice: ChoiceData in stage.choices.values():
			_write_choice(stage, choice)
	var finale: FinaleData = _campaign.project.finale
	if finale:
		_page.block(Phrases.local(finale.name))
		_page.note(Phrases.local(finale.description))
		_page.row(tr("With a full crew, it takes"), _hours(finale.hours))
		for resource: String in finale.uses:
			_resource_row(resource, Phrases.per_day(-finale.uses[resource]), -1.0)
	_write_outcomes()


func _write_outcomes() -> void:
	if _campaign.endings.size() > 1:
		_page.block(tr("Endings"))
		for ending: EndingData in _campaign.endings.values():
			_page.row(Phrases.local(ending.name))
			_page.note(Phrases.local(ending.hint))
	_page.block(tr("Difficulty"))
	for difficulty: DifficultyData in _campaign.difficulties.values():
		_page.row(Phrases.local(difficulty.name))
		_page.note(Phrases.local(difficulty.description))


func _write_choice(stage: StageData, choice: ChoiceData) -> void:
	_page.block("%s: %s" % [Phrases.local(stage.name), Tr.in_sentence(Phrases.local(choice.name))])
	for design: DesignData in choice.designs.values():
		_page.row(Phrases.local(design.name)).icon = Looks.ui_icon("fork")
		var lines: PackedStringArray = [Phrases.local(design.description)]
		if design.price:
			var price: String = Tr.in_sentence(CampaignText.bill(_grid, design.price))
			lines.append("%s: %s" % [tr("Paid once"), price])
		if design.cost:
			var cost: String = Tr.in_sentence(CampaignText.bill(_grid, design.cost))
			lines.append("%s: %s" % [tr("With each load"), cost])
		_page.note("\n".join(lines))
		_write_perks(design.perks)
