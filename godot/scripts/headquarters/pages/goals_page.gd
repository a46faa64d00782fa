class_name GoalsPage
extends HeadquartersPage
## The scenario's own terms, the objectives, the acts, and the present act's test or the winters
## that follow a win.


func _write() -> void:
	var act: ActReport = Reports.act(_grid)
	var is_won: bool = Reports.surface(_grid).has_ending
	var acts: RowWriter = _writer("Acts")
	var cards: RowWriter = _writer("Present")
	for at: int in act.count if act else 0:
		var present: int = act.count + 1 if is_won else act.number
		var card: RowWriter = acts.card(accent_color if at + 1 == present else Color.TRANSPARENT)
		card.part(_write_act.bind(at + 1, present))
	if is_won:
		cards.part(_write_winters.bind(act))
	elif act:
		cards.part(_write_present.bind(act))
	_writer("Terms").part(_write_terms.bind(is_won))
	_writer("Objectives").part(_write_objectives)
	var endings: RowWriter = _writer("Endings")
	# The project's page has them otherwise.
	if not TermsText.has_project(_grid) and Reports.data(_grid).campaign.endings.size() > 1:
		endings.part(_write_endings.bind(Reports.project(_grid)))


func _write_terms(writer: RowWriter, is_won: bool) -> void:
	var terms: TermsReport = Reports.terms(_grid)
	if TermsText.is_own_game(_grid):
		_write_goal(writer.card(accent_color), terms.win, is_won)
	if terms.lose and not is_won:
		var card: RowWriter = writer.card(warning_color)
		var row: InfoRow = card.row(TermsText.defeat(_grid, terms.lose))
		row.as_title(Looks.ui_icon("warning"), warning_color)
		row.with_note(TermsText.countdown(_grid, terms), &"WarningRow")
		for need: NeedReport in terms.lose:
			_write_term(card, TermsText.subject(_grid, need), need, warning_color)


func _write_goal(card: RowWriter, needs: Array[NeedReport], is_won: bool) -> void:
	var scenario: ScenarioData = TermsText.scenario(_grid)
	var row: InfoRow = card.row(Phrases.local(scenario.name)).as_title(icon, accent_color)
	row.with_note(Phrases.local(scenario.description))
	if is_won:
		card.row(tr("The goal is reached")).with_icon(Looks.ui_icon("check"), good_color)
		var book: Texture2D = Looks.ui_icon("journal")
		card.buttons().button(tr("Read the ending"), book, ending_requested.emit)
		return
	for need: NeedReport in needs:
		_write_term(card, TermsText.condition(_grid, need), need, accent_color)
	if needs.is_empty():
		var counts: Array[int] = [
			Reports.surface(_grid).built, Reports.data(_grid).campaign.project.stages.size()
		]
		var link: InfoRow = card.row(TermsText.summary(_grid)[0], "%d/%d" % counts)
		link.as_link(page_requested.emit.bind("project", null))
		link.with_bar(float(counts[0]) / maxi(counts[1], 1), accent_color).segments = counts[1]


func _write_term(card: RowWriter, label: String, need: NeedReport, color: Color) -> void:
	var row: InfoRow = card.row(label, TermsText.figure(need))
	if need.is_met:
		row.with_icon(Looks.ui_icon("check"), color)
	row.with_bar(TermsText.share(need), color)


## [param present] is the number of the act that is being played.
func _write_act(card: RowWriter, number: int, present: int) -> void:
	var act: String = ActText.ids(_grid)[number - 1]
	var entry: ActData = Reports.data(_grid).acts[act]
	var is_now: bool = number == present
	card.banner(Looks.icon("acts/banners", act), Color.WHITE if is_now else distant_tint)
	var state: String = tr("now") if is_now else (tr("over") if number < present else tr("ahead"))
	var row: InfoRow = card.row(ActText.title(_grid, act), state)
	row.as_title(Looks.icon("acts", act)).with_note(Phrases.local(entry.question))
	row.styled(&"EntryValue", &"NameLabel" if is_now else &"RowNote")


func _write_present(writer: RowWriter, act: ActReport) -> void:
	var entry: ActData = ActText.entry(_grid, act)
	var card: RowWriter = writer.card()
	card.row(Phrases.local(entry.question)).styled(&"CardTitle").as_stop()
	card.row(Phrases.local(entry.description))
	card.effects(CampaignText.perks(_grid, entry.perks), 300.0)
	if TermsText.has_project(_grid):
		var link: InfoRow = card.foot().row(Names.project(_grid))
		link.with_icon(ProjectText.icon(_grid))
		link.as_link(page_requested.emit.bind("project", null))
	if act.has_test:
		var test: RowWriter = writer.card(bad_color if ActText.is_testing(act) else warning_color)
		test.part(TestCard.write.bind(_grid, act))


func _write_winters(writer: RowWriter, act: ActReport) -> void:
	var winter: LongWinterData = Reports.data(_grid).weather.long_winter
	if not (act and winter and winter.again) or ActText.is_winterless(_grid):
		return
	var card: RowWriter = writer.card(warning_color if act.winter else Color.TRANSPARENT)
	var row: InfoRow = card.row(tr("Another winter")).as_title(Looks.icon("weather", "long_winter"))
	row.with_note(ActText.status(_grid, act), &"WarningRow" if act.winter else &"SmallLabel")
	var terms: String = tr(
		"It comes %d d after you ask, and lasts %d d. Each is harder than the one before."
	)
	card.note(terms % [winter.again.notice_days, winter.again.days])
	card.row(tr("Further winters survived"), str(act.winters))
	var about: String = tr("It cannot be called off.")
	card.buttons().command_button(tr("Call a winter"), "weather", Command.call_winter(), about)


func _write_objectives(writer: RowWriter) -> void:
	var goals: Dictionary[String, GoalReport] = Reports.goals(_grid)
	for objective: String in goals:
		writer.card().part(_write_objective.bind(objective, goals[objective]))
	if goals.is_empty():
		writer.card().note(Phrases.refusal(RefusalCode.NO_GOAL))


func _write_objective(card: RowWriter, objective: String, goal: GoalReport) -> void:
	var entry: ObjectiveData = Reports.data(_grid).objectives[objective]
	var counts: Array[int] = [goal.progress, goal.count]
	var tip: String = tr("Done: %d of %d. The reward comes by itself.") % counts
	var row: InfoRow = card.row(Phrases.local(entry.name), "%d / %d" % counts, tip)
	row.styled(&"EntryValue").with_icon(icon, accent_color)
	row.with_bar(float(goal.progress) / goal.count, accent_color)
	var wait: String = Phrases.hours(Reports.data(_grid).campaign.goals.swap_hours)
	var swapping: String = tr("Takes another objective in its place, once in %s.") % wait
	var line: RowWriter = card.foot().line()
	line.effects(CampaignText.reward(_grid, objective, goal), 130.0)
	line.command_button(tr("Swap"), "swap", Command.swap_goal(objective), swapping)
